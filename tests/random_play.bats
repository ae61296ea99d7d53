#!/usr/bin/env bats
# Random commands on each kind of game, from a fixed seed. Many are refused, and that is the point.
load helpers

# pick WORD...: one of them in PICKED. Bash's own generator differs between its versions.
pick() {
	STATE=$(((STATE * 1103515245 + 12345) % 2147483648))
	shift $((STATE / 65536 % $#))
	PICKED=$1
}

# fill COMMAND: each {A|B} becomes one of its choices, each @ a member's id, and SIDE a side.
fill() {
	local choices pattern='\{([^{}]*)\}'
	FILLED=$1
	while [[ $FILLED =~ $pattern ]]; do
		IFS='|' read -ra choices <<<"${BASH_REMATCH[1]}"
		pick "${choices[@]}"
		FILLED=${FILLED/"${BASH_REMATCH[0]}"/$PICKED}
	done
	while [[ $FILLED == *@* ]]; do
		pick "${IDS[@]}"
		FILLED=${FILLED/@/$PICKED}
	done
	pick "${SIDES[@]}"
	FILLED=${FILLED/SIDE/$PICKED}
}

# Whether a record is all that a side may see of another's unit, or of an event that is not its own.
# shellcheck disable=SC2016 # jq's variable
IS_PUBLIC='.seed == null and (.side == $side or
	if .type == "event" then keys - ["type", "rule", "result", "text", "turn", "date"] == [] and
		(.text | test("SECRET|ruling|rolls? [0-9]") | not)
	elif .type == "game" then keys - ["type", "format", "turn", "day"] == []
	else (.type // "unit") == "unit" and
		keys - ["type", "id", "name", "side", "arm", "troop", "echelon", "men", "figures", "stands",
			"guns", "state", "disordered", "retired", "hits", "smoke", "sight", "weapon", "ordnance"] == []
	end)'

# read_whole VARIABLE: gives it all of the game's file, to the last byte.
read_whole() {
	IFS= read -rd '' "$1" <game || [ "${!1}" ]
}

undo_all() {
	for _ in $(seq "$(grep -c '"command"' "$1")"); do
		wg-game undo -g "$1" >/dev/null
	done
}

# play_at_random COMMAND...: plays 60 of them on the game, viewing it after each, then undoes them.
play_at_random() {
	local status step side before after played=0
	STATE=1
	cp game start
	read_whole before
	mapfile -t IDS < <(gojq -r '.id // empty' game)
	mapfile -t SIDES < <(gojq -rs 'map(select(.id).side) | unique[]' game)
	for ((step = 0; step < 60; step++)); do
		pick "$@" "$@" 'wg-game undo' 'wg-game set @ {men-=300|state=routed|state=|note=SECRET|men=0}'
		fill "$PICKED"
		echo "$step: $FILLED"
		status=0
		$FILLED -g game >/dev/null || status=$?
		[[ $status == @(0|64|65) ]]
		read_whole after
		[ "$status" = 0 ] || [ "$after" = "$before" ]
		played=$((played + !status))
		((step == 0 || status == 0)) || continue # this game has been viewed already
		before=$after
		# A view has the side's log in it too, so the sides take turns to ask for that alone.
		for side in "${SIDES[@]}"; do wg-show --json -g game --view "$side" >"$side.$step"; done
		side=${SIDES[played % ${#SIDES[@]}]}
		wg-game log -g game --view "$side" >>"$side.$step"
	done
	[ "$played" -ge 25 ]
	for side in "${SIDES[@]}"; do
		wg-game log -g game --view "$side" >"$side.log"
		grep '^{"type":"event"' < <(wg-show --json -g game --view "$side") | cmp - "$side.log"
		gojq -c --arg side "$side" "select(($IS_PUBLIC) | not) | [input_filename, .]" "$side".* >secrets
		assert_equal "$(head -3 secrets)" ''
	done
	undo_all game
	undo_all start
	cmp game start
}

civil_war() {
	scenario --side both --size division |
		jq -c 'if .commander then .commander = "SECRET" else . end | . + '"$1" |
		wg-game new -g game --seed random >/dev/null
}

@test "solo Fire and Fury, with On To Richmond" {
	civil_war '{cv: 4}'
	play_at_random 'wg-game next' 'wg-orders turn --side SIDE {--json|--new-order|--release|--near @}' \
		'wg-orders {leader|ride|unit|battery|react} --unit @ {--json|--force}' \
		'wg-morale {check|receive|enthusiasm} --unit @' 'wg-weapons fire --unit @ --range {2|9}' \
		'wg-game set @ {officer=killed|quality=elan|weapon=repeater|reserve=true}'
}

@test "Johnny Reb" {
	civil_war '{training: "green", morale_point: 3}'
	play_at_random 'wg-game next' 'wg-combat officer --unit @ --range 1 --dice 6,...' \
		'wg-weapons {artillery|volley} --unit @ {--range 5|--force}' 'wg-smoke {check|sight} --unit @' \
		'wg-weapons {misfire|clear --arc 45|artillery --retaken far} --unit @' \
		'wg-morale merge --unit @ --unit @' 'wg-morale {surrender|modifiers} --unit @' \
		'wg-combat wound --all' 'wg-orders march --unit @'
}

@test "One-Hour Wargames" {
	jq -nc '{side: ("red", "blue"), troop: ("infantry", "grenadier", "cavalry", "artillery")} |
		.id = .side + "-" + .troop | .led = true' | wg-game new -g game --seed random >/dev/null
	play_at_random 'wg-game next' 'wg-combat turn @:@:{3|9} {--json|--force|--variant retire-is-move}' \
		'wg-combat turn red-{infantry|cavalry}:blue-{grenadier|artillery}:4' \
		'wg-combat {shoot --range 5|charge|move} --unit @' 'wg-morale test --unit @ --hits {2|6}'
}

@test "a campaign" {
	wg-campaign found France --population 30000000 --treasury 900 --date 1805 --tech 4 |
		wg-game new -g game --seed random >/dev/null
	for nation in Spain Prussia; do
		wg-campaign found -g game $nation --population 30000000 --treasury 900 >/dev/null
	done
	for nation in France Spain Prussia; do
		for force in infantry-division:2 fortress; do
			wg-campaign raise -g game $force --nation $nation --ready --commander Known >/dev/null
		done
		wg-game set -g game "${nation:0:3}1" name=SECRET-$nation >/dev/null
	done
	play_at_random 'wg-campaign advance --months {1|7}' 'wg-campaign battle {Fra|Spa|Pru}1 @' \
		'wg-campaign battle {Fra1 Spa1|Pru1 Fra2}' 'wg-campaign declare {war|peace} --nation SIDE' \
		'wg-campaign raise {cavalry-brigade|fort} --nation SIDE --name SECRET' \
		'wg-campaign order @ {march|rest|replace|detach|garrison|mobilize|break-down|besiege @|attach @}'
}

@test "a game that was saved by the first release" {
	cp "$ROOT/tests/formats/1/game.jsonl" game
	play_at_random 'wg-game next' 'wg-orders turn --side SIDE' 'wg-morale check --unit @' \
		'wg-weapons {fire|artillery} --unit @ --range 3'
}

@test "a campaign that was saved by the first release" {
	cp "$ROOT/tests/formats/1/campaign.jsonl" game
	play_at_random 'wg-campaign advance' 'wg-campaign battle @ @' 'wg-campaign pay 1 --why bribes --nation SIDE' \
		'wg-campaign order @ {march|rest|replace|garrison|mobilize}'
}
