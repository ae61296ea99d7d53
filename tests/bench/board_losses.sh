#!/usr/bin/env bash
# board_losses.sh GAMES [SKILL]: the computer fights a campaign's battles on the board, and each result goes
# back. Prints the quartiles of the losers' and the winners' losses, in percent.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

attackers=(field-army field-army grand-army expeditionary-army men:45000)
defenders=(field-army expeditionary-army men:45000 men:90000)
# Each pair is the attacker's hex and the defender's: plains, a river, mountains and a forest.
fields=('2120 2220' '2820 2921' '3021 3022' '2520 2521' '3520 3521' '3316 3215' '2725 2825')

for ((game = 0; game < $1; game++)); do
	read -r from to <<<"${fields[game % 7]}"
	{
		wg-campaign found Blue --population 30000000 --treasury 500 --date "$((1800 + game))" --cities Paris |
			wg-game new -g war --overwrite --seed "$game"
		wg-campaign found Red -g war --population 30000000 --treasury 500 --cities Berlin
		wg-campaign declare war -g war --nation Blue --on Red
		wg-campaign raise "${attackers[game % 5]}" -g war --nation Blue --at "$from" --ready
		wg-campaign raise "${defenders[game % 4]}" -g war --nation Red --at "$to" --ready
		((game % 3)) || wg-game set -g war Red1 weeks_here=2
		wg-campaign scenario -g war Blu1 Red1 --rules one-hour >field.battle
		wg-board new field.battle -g board --overwrite --seed "$game"
		until grep -q '"winner"' board; do wg-board auto -g board --skill "${2:-quick}"; done
	} >/dev/null
	wg-campaign battle -g war Blu1 Red1 --played board
done | jq -sc 'def quartiles: sort | [.[(length * (1, 2, 3) / 4) | floor]];
	map(select(.model == "table" and .result != "draw")) |
	{decided: length, attacker_won: map(select(.result == "attacker")) | length,
	 loser: map(if .result == "attacker" then .defender_loss else .attacker_loss end) | quartiles,
	 winner: map(if .result == "attacker" then .attacker_loss else .defender_loss end) | quartiles}'
