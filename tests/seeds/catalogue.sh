#!/bin/sh
# What seeds roll, which no release may change. `sh catalogue.sh >catalogue.txt` stores it; do that
# only to add lines, or after correcting a wrong result.
set -eu

show() {
	gojq -rc "$1" | paste -sd ' '
}

for seed in gettysburg 1 'Bull Run, Virginia (1861)' é; do
	echo "seed $seed"
	wg-oob generate --side both --year 1862 --theater west --size division --cavalry 1 --vary 20 \
		--seed "$seed" | wg-oob randomize --blanks 15 | wg-oob rate | wg-orders profile |
		wg-weapons issue | wg-morale assign | wg-orders deploy |
		gojq -rc 'select(.id) | [.id, .men, .rating, .commander, .status, .character, .grade,
			.weapon, .ordnance, .quality, .enthusiastic, .position] | map(values) | join(" ")'
	echo '{"side":"union","arm":"cavalry"}' | wg-oob rate --seed "$seed" | show '[.id, .rating]'
	grep -v '^#' "$(dirname "$0")/../rolling-rules.txt" | while read -r command; do
		# shellcheck disable=SC2086 # the line is the words of a command
		(set -f && $command --seed "$seed")
	done | show '[.result, .dice]'
	wg-roll '4d6kh3 + d66 + 2dAv! + d1000000000' --count 3 --seed "$seed" | show .dice
	for model in written historical; do
		wg-campaign battle field-army men:50000 --attacker press-on --model $model --seed "$seed"
	done | show '[.result, .rounds, .attacker_loss, .defender_loss]'
	wg-oob generate --side union --year 1863 --size division --seed "$seed" | wg-orders profile |
		wg-orders turn --side union --not hold | show 'select(.dice) | .result'
done
