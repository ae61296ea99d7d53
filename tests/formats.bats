#!/usr/bin/env bats
# What a release stored opens whole, plays on, and can be taken back to its start.
load helpers

OLD=$ROOT/tests/formats/1

# What the upgrade may change is left out: the format, events' seeds, digests, starting strengths,
# aims, and a campaign's capitals, occupied cities, dates of wars and estimates.
essence() {
	gojq -c 'del(.format, .now, .entry_plan, (.board, .battlefield | objects | .aims, .otherwise, .open_aims), (.battlefield | objects | .sides, .first)) | if .type == "event" then del(.seed, .attacker_nation, .defender_nation) | with_entries(select(.key | endswith("_estimate") | not))
		else del(.capital, .occupied, .relations_since) | with_entries(select(.key | test("^start_(men|guns|stands|figures)") | not)) end' "$@"
}

# state FILE: all but its history, byte for byte.
state() {
	grep -vE '^."type":"(event|undo)"' "$1"
}

@test "every released game opens whole, and a look at it changes nothing" {
	for old in "$OLD"/{game,campaign,scenario,board,war,valley}.jsonl; do
		cp "$old" game
		diff <(essence game) <(wg-show --json -g game | essence)
		wg-show status -g game 2>said
		[ ! -s said ]
		cmp game "$old"
		wg-game new -g copy --overwrite <game
		holds '.[0].format == 2' copy
	done
	wg-oob rate "$OLD/roster.jsonl" | wg-orders profile | wg-weapons issue | wg-morale assign | cmp - "$OLD/roster.jsonl"
}

# plays_on NAME COMMAND...: a released game takes each command, and then goes back to its start.
plays_on() {
	local name=$1 before
	shift
	cp "$OLD/$name.jsonl" game
	before=$(wg-game history -g game | wc -l)
	for command; do sh -c "$command -g game" >/dev/null; done
	holds '.[0].format == 2 and all(.type != "event" or .seed == null)' game
	cp game end
	wg-game undo -g game --to "$before"
	diff <(state "$OLD/$name.jsonl") <(state game)
	wg-game undo -g game --to 0
	cp game start
	wg-game redo -g game --to $((before + $#))
	cmp game end
}

same_start() {
	diff <(state "$OLD/$1.start") <(state start)
	diff <(essence "$OLD/$1.start") <(essence start)
}

@test "a released scenario plays on with its charts" {
	plays_on scenario 'wg-roll --table musketry --column 6' 'wg-orders turn --side confederate' \
		'wg-game next' 'wg-game overnight'
	same_start scenario
}

@test "a club's copy of each released table is sound" {
	while read -r name table; do
		mkdir -p "club/${name%/*}"
		printf '%s\n' "$table" >"club/$name.json"
	done <"$OLD/tables.txt"
	result sound wg-rules check club
}

@test "a released scenario's redo file is still good" {
	cp "$OLD/scenario.jsonl" "$OLD/scenario.jsonl.redo" .
	before=$(wg-game history -g scenario.jsonl | wc -l)
	wg-game redo -g scenario.jsonl --to $((before + 2))
	diff <(gojq -r '.redo | reverse[].command' "$OLD/scenario.jsonl.redo") \
		<(wg-game history -g scenario.jsonl | tail -n 2 | gojq -r .command)
	wg-game log -g scenario.jsonl | holds 'all(.seed == null)'
}

@test "a released board game plays the order that was kept" {
	plays_on board 'wg-board turn' 'wg-board auto --skill quick'
	same_start board
	cp "$OLD/board.jsonl" game
	wg-board turn -g game | holds 'any(.unit == "R1" and .target == "B5")'
}

@test "released campaigns play on, and their books still balance" {
	for name in war valley; do
		plays_on $name 'wg-campaign advance --fight --months 2' 'wg-campaign advance'
		same_start $name
		wg-campaign audit -g end
	done
	plays_on campaign 'wg-campaign advance --years 1'
	wg-campaign audit -g end
}

@test "a released game keeps the rivers that it was played with, and a comment on another scale" {
	wg-map export -g "$OLD/valley.jsonl" | includes -x '0101-0200-0301-0400-0501 river'
	sed 's/"text":"# 50 miles/"text":"# 10 km a hex\\n# 50 miles/' "$OLD/valley.jsonl" >game
	wg-map export -g game | includes -x '# 10 km a hex'
}

@test "a released battle's losses, which were only in its history, are kept" {
	lost=$(gojq -s 'map(select(.defender_lost) | .attacker_lost + .defender_lost) | add' "$OLD/war.jsonl")
	cp "$OLD/war.jsonl" game
	wg-campaign pay -g game 1 --nation France
	wg-game losses -g game | holds "map(.lost) | add | . > 0 and . >= $lost / 2"
}

@test "the earliest saved game plays on, and goes back to the roster that it was made from" {
	plays_on game 'wg-orders turn --side union' 'wg-game next'
	diff "$OLD/roster.jsonl" <(grep '"id"' start)
}

@test "an old game goes through a filter whole" {
	diff <(essence "$OLD/scenario.jsonl") <(wg-oob rate "$OLD/scenario.jsonl" | essence)
	wg-oob rate "$OLD/scenario.jsonl" | holds '.[0].format == 2 and all(.type != "event" or .seed == null)'
}

@test "a player's own values under our keys are moved aside, and a unit in doubt is hidden" {
	printf '%s\n' '{"type":"game","format":1,"turn":1,"seed":"s","mission":"Take the mill","last_turn":"dusk"}' \
		'{"id":"A","side":"union","men":900,"arrives":"noon","start_men":"most","own_arrives":1}' \
		'{"id":"B","side":"union","men":900,"hidden":"no","entry":4,"hex":2721,"rating":"A+"}' >game
	cp game old
	wg-game next -g game 2>said
	assert_equal "$(grep -c 'cannot be read, and is kept as' said)" 5
	expect 'Take the mill dusk' 'select(.type == "game") | .own_mission, .own_last_turn' cat game
	expect '[1,"noon","most",true]' 'select(.id == "A") | [.own_arrives, .own_arrives_2, .own_start_men, .hidden]' cat game
	expect '[false,"4",2721,"A+"]' 'select(.id == "B") | [.hidden, .entry, .hex, .own_rating]' cat game
	wg-game undo -g game
	cmp game old
}
