#!/usr/bin/env bats
# shellcheck disable=SC2016,SC1111,SC1112 # jq's variables, and curly quotes as data
# Reading and writing battle files.
load helpers
load battles

@test "a battle file gives the ground, the sides, the forces and the timetable" {
	ford
	begin
	expect '48 36 12 08:00 30 confederate' 'select(.type == "game") |
		.battlefield.width, .battlefield.depth, .last_turn, .start_time, .turn_minutes, .battlefield.first' cat game
	# The hill runs from 26,24 to 36,31, and the table has three rows of squares.
	expect '31 27.5 C1' '.battlefield.features[]? | select(.kind == "hill") | .x, .y, .square' cat game
	expect 'Iron 1800 crack Buford 1200 Archer 1100 Davis 1700 Lane 900' \
		'select(.men) | .name, .men, (select(.name == "Iron").rating)' cat game
	# Two hours are four turns, and the Union's end of the road is the north.
	expect '5 by The Pike, at C1' 'select(.name == "Buford" and .id) | .arrives, .entry' cat game
	holds 'map(select(.men)) | all(.rating and .weapon and .year == 1862)' game
}

@test "a file as a word processor saves it, in any order and case, is the same battle" {
	ford
	exported() { wg-scenario --from "$@" --seed same 2>/dev/null | wg-scenario export | sort; }
	exported ford.battle >clean
	sed -E 's/"([^"]*)"/“\1”/g; s/^(hill|aim|side)/\u&/; s/points=/Points = /; s/10x7/10 × 7/; s/ 26,24/\xc2\xa026, 24/
		s/hold “Signal/hold “SIGNAL/; s/$/ \r/; 1s/^/\xef\xbb\xbf/' ford.battle >saved.battle
	exported saved.battle | diff - clean
	tac ford.battle >saved.battle
	exported saved.battle | diff - clean
	sed 's/forces=[a-z.]*/& encoding=utf-8/' ford.battle | iconv -t utf-16 >wide.battle
	refused 65 utf-16 wg-scenario --from wide.battle
	exported wide.battle --encoding utf-16 | diff - clean
	printf '{\\rtf1 battle}' >rich.battle
	refused 65 'rich text' wg-scenario --from rich.battle
}

@test "every fault is listed by its line, and nothing is written" {
	ford 'wods 1,1 2x2' 'hill 40,30 10x2' 'ford 5,5' 'town Ashby 1,1 2x2' 'unit X side=unoin' 'unit Y side=union ratng=crack' \
		'arrive Nobody turn=2' 'arrive Iron time=19:00' 'aim union hold "Signal Hil"' 'aim union destroy 9' 'side third' \
		'wait Iron' 'aim union exit 1' 'woods "Open 1,1 2x2' 'road 3,3'
	run -65 wg-scenario --from ford.battle -g game --pack pack
	line=$(($(wc -l <ford.battle) - 15))
	for fault in 'did you mean woods' '50,32 is off the table' 'on no river' 'also on line' 'did you mean union' \
		'did you mean rating' Nobody '19:00 is not among them' 'did you mean Signal Hill' 'only 3' 'third side' \
		'needs until' 'needs by=' 'not closed' 'two points'; do
		assert_line --regexp "ford.battle:$((++line)): .*$fault"
	done
	assert_equal "$(grep -o 'ford.battle:[0-9]*' <<<"$output" | sort -u | wc -l)" 15
	[ ! -e game ] && [ ! -e pack ] || fail 'something was written'
}

@test "a battle file names only plain files beside it or below it" {
	mkdir -p friend/below
	(cd friend && ford && mv union.csv below && mkfifo pipe && ln -s ../mine.csv link.csv && ln -s .. up)
	printf 'Name,Men\nPrivate,1\n' >mine.csv
	for name in ../mine.csv "$PWD/mine.csv" below/../../mine.csv '..\\mine.csv' link.csv up/mine.csv pipe; do
		sed "s|forces=union.csv|forces=$name|" friend/ford.battle >friend/sly.battle
		run -65 wg-scenario --from friend/sly.battle
		assert_output --regexp 'sly.battle:[0-9]+: .*(beside it or below it|not a plain file)'
		refute_output --partial Private
	done
	sed -i 's|forces=union.csv|forces=below\\union.csv|' friend/ford.battle
	wg-scenario --from friend/ford.battle | holds 'any(.name == "Iron")'
	sed -i '1s|$| picture=../mine.csv|' friend/ford.battle
	refused 65 'beside it or below it' wg-scenario --from friend/ford.battle
}

@test "input past a limit is refused" {
	ford
	sed 's/48x36/241x36/' ford.battle >big.battle
	refused 65 '8 to 240' wg-scenario --from big.battle
	refused 64 '8 feet by 5 is 96x60' wg-scenario --table 8x5
	for each in '5001 #:5,000 lines' '501 hill 1,1 2x2:500 features' '61 aim both hold Ashby:60 aims'; do
		read -r count line <<<"${each%:*}"
		{ cat ford.battle && seq "$count" | sed "s/.*/$line/"; } >big.battle
		refused 65 "${each#*:}" wg-scenario --from big.battle
	done
}

@test "an export reads back to the same battle, whether it was rolled or typed" {
	same_again() {
		wg-scenario export game >one.battle
		wg-scenario --from one.battle >again
		wg-scenario export again | diff - one.battle
		essence() { gojq -c '(select(.type == "game") | .battlefield, .briefings, .title, .last_turn),
			(select(.id) | del(.seed, .draws, .rolls, .rulings))' "$1"; }
		diff <(essence game) <(essence again)
	}
	for each in meeting:8x8 attack:96x60 rearguard:72x48 crossing:240x240 flank-march:50x100 breakout:120x72 ambush:48x48; do
		wg-scenario --mission "${each%:*}" --table "${each#*:}" --seed "$each" --size division >game
		same_again
	done
	ford 'unit Z side=union men=5 name="The ""Old"" #1 = 2x" own.cost=12 own.tag="a, b" at=3.5,4' \
		'arrive Davis,Lane turn=3 roll=5+' 'wait Archer until=attacked within=9' 'aim union destroy Lane'
	wg-scenario --from ford.battle >game
	expect 'The "Old" #1 = 2x 12 a, b 3.5' 'select(.id == "Z") | .name, .cost, .tag, .x' cat game
	same_again
}

@test "a rolled battle takes its table, its attacker and its weather" {
	for side in union confederate; do
		wg-scenario --table 96x60 --attacker $side --weather mist --mission attack --seed same >game
		# A set-up of 10 inches in 48 is 12.5 in 60.
		expect "96 60 mist $side 13" "select(.type == \"game\") | .battlefield.width, .battlefield.depth,
			.battlefield.weather, .mission.attacker, .briefings.$side.depth" cat game
	done
	refused 64 'did you mean mist' wg-scenario --weather mits
	refused 64 'not both' wg-scenario --from x --table 96x60
}

@test "a seed has the forces, the mission and the objectives that the release gave it" {
	kept='(select(.type == "game") | .mission, .title, .battlefield.weather, .battlefield.objectives),
		(select(.id) | [.id, .name, .men, .arrives, .entry, .hidden])'
	wg-scenario --size division --seed format-1 --enemy confederate | gojq -c "$kept" |
		diff - <(gojq -c "$kept" "$ROOT/tests/formats/1/scenario.start")
}

@test "only a force that the file lacks is made up, and two files may share their ids" {
	ford
	sed 's/ forces=rebels.csv//; /exit/d' ford.battle >half.battle
	wg-scenario --from half.battle --size division >game
	holds 'map(select(.side == "union").men) == [1800, 1200] and any(.id == "C1" and .year == 1862)' game
	printf '{"id":"1","men":%s}\n' 300 >union.csv
	printf '{"id":"1","men":%s}\n' 400 >rebels.csv
	sed -i '/^arrive\|exit\|destroy/d' ford.battle
	expect '1 union confederate-1 confederate' 'select(.men) | .id, .side' wg-scenario --from ford.battle
	sed -i 's/side union.*/side prussian/; /^aim/d; s/otherwise=union//' ford.battle
	refused 65 'prussian has no units' wg-scenario --from ford.battle
}

@test "a club's kind of terrain is read, drawn and exported" {
	mkdir -p club/scenario
	echo '{"title": "Ours", "source": "The club", "rows": [{"name": "orchard", "like": "woods"}]}' >club/scenario/terrain.json
	ford 'orchard Peach 38,2 8x8'
	refused 65 '"orchard" is no keyword' wg-scenario --from ford.battle
	begin --tables club
	wg-scenario draw -g game --svg | includes '>orchard<'
	wg-scenario export -g game | includes -x 'orchard Peach 38,2 8x8'
}

@test "the board plays a battle file, and refuses a marker that it cannot play" {
	for name in $(wg-board scenarios | gojq -r .name); do
		wg-board export "$name" >mine
		diff <(wg-board trials mine --trials 20 --seed same) <(wg-board trials "$name" --trials 20 --seed same)
	done
	wg-board export "$ROOT/tests/formats/1/ridge.scenario" >mine
	diff <(wg-board trials mine --trials 200 --seed same) <(wg-board trials "$ROOT/tests/formats/1/ridge.scenario" --trials 200 --seed same)
	{ wg-board export ridge && echo 'unit R9 side=red troop=infantry at=2,9 hidden=yes'; } >mine
	refused 65 "mine:$(wc -l <mine): the board cannot play" wg-board new mine -g game
	{ wg-board export ridge && echo 'unit R9 side=red troop=infantry at=4,17'; } >mine
	refused 65 "mine:$(wc -l <mine): R9" wg-board new mine -g game
	[ ! -e game ] && [ ! -s stdout ] || fail "something was written"
}

@test "the three real actions set up" {
	for name in gettysburg cedar-mountain; do
		wg-scenario --from "$ROOT/share/examples/$name.battle" -g $name --pack $name.pack 2>said
		[ ! -s said ]
	done
	wg-board trials "$ROOT/share/examples/cowpens.battle" --trials 500 --seed fair |
		holds 'map(select(.type == "odds" and .result != "draw")) | length == 2 and all(.p > 0.25)'
}

@test "a game that is under way is exported as it began" {
	ford 'arrive Davis turn=2 roll=6+' 'wait Lane turn=2'
	begin
	wg-scenario export -g game >before
	play 'iron -2 disordered' 'archer exits' 'next = 1' 'lane eliminated' 'hold signal union'
	wg-scenario export -g game | diff - before
	wg-board new ridge -g board
	play() { wg-board auto -g board --skill quick >/dev/null; }
	for _ in $(seq 12); do play; done
	wg-scenario export -g board | diff - <(wg-board export ridge)
}

@test "numbers, times and inches may be written as people write them" {
	ford 'unit Z side=union men=1,500' 'arrive Z time=noon' 'wait Iron until=9:00am' 'hill Knoll 40,2 6"x4"' \
		$'woods "Long\u00a0Wood" 2,2, 8,2, 8,8'
	begin
	expect '1500 9' 'select(.id == "Z") | .men, .arrives' cat game
	expect 3 '.waits_for_turn // empty' cat game
	play 'hold wood union' 2>said && fail 'two woods were taken for one'
	grep -F 'Dark Wood or Long Wood' said
	sed -i 's/side union /side british /; s/side confederate /side Rebels /' ford.battle
	run -65 wg-scenario --from ford.battle
	assert_output --partial '"Rebels" always means confederate'
}

@test "a short name for a unit of a forces file makes no empty unit beside it" {
	printf '%s\n' 'Name,Commander,Arm,Men' "Gordon's Brigade,Gordon,infantry,1500" >own.csv
	printf '%s\n' 'battle Test table=48x48 turns=6 year=1863 first=union' 'side union forces=own.csv edge=north' 'side confederate edge=south' \
		'unit Foe side=confederate men=900' 'unit Gordon side=union hidden=yes' >own.battle
	refused 65 "Gordon's Brigade; give that id" wg-scenario --from own.battle
}
