#!/usr/bin/env bats
# wg-board: the referee, the scenarios, the opponent, the trials and the pictures.
load helpers

# The lines of a case, on standard input, as a scenario.
# shellcheck disable=SC2016 # jq's variables
AS_SCENARIO='{type: "board", width: 36, depth: 36, first: "red"},
	{id: "R9", side: "red", troop: "infantry", x: 36, y: 0}, {id: "B9", side: "blue", troop: "infantry", x: 36, y: 36},
	(inputs | split(" ") | if .[0] | test("^[RB]") then (.[2] | split(",") | map(tonumber)) as [$x, $y] |
		{id: .[0], side: {R: "red", B: "blue"}[.[0][:1]], troop: .[1], $x, $y, facing: .[3]} +
		(.[4:] | map(split("=") | {(.[0]): (.[1] | fromjson)}) | add)
	else (.[1:] | map(tonumber)) as [$x, $y, $width, $depth] | {type: "terrain", kind: .[0], $x, $y, $width, $depth} end)'

# set_out LINE...: a new game of these lines, as in board-cases.txt.
set_out() {
	printf '%s\n' "$@" | gojq -nRc "$AS_SCENARIO" >scenario
	wg-board new scenario -g game --overwrite --seed cases "${VARIANT[@]}" >/dev/null
}

places() {
	gojq -r 'select(.id) | "\(.id) " + (.state // "\(.x),\(.y) \(.facing)" + if .hits then " hits \(.hits)" else "" end)' game
}

@test "the text lists every scenario" {
	assert_equal "$(wg-board scenarios --text | grep -o '^[a-z]*' | xargs)" "$(basename -as .battle "$ROOT"/share/boards/* | xargs)"
}

@test "the adjudication cases" {
	count=0
	while read -r first rest; do
		case $first in
		'' | '#') lines=() dice=() ;;
		[RB][0-9] | hill | woods | town | marsh | river | bridge | stream | difficult) lines+=("$first $rest") ;;
		orders) IFS=';' read -ra orders <<<"$rest" && set_out "${lines[@]}" ;;
		dice) dice=(--dice "$rest") ;;
		refused) cp game before && refused 65 "refused by the $rest" wg-board turn -g game "${orders[@]}" && cmp game before || fail "$title" ;;&
		then)
			wg-board turn -g game "${dice[@]}" "${orders[@]}" >/dev/null || fail "$title"
			! grep -vxFf <(places) <<<"${rest//; /$'\n'}" || fail "$title: $(places)"
			;;&
		refused | then) count=$((count + 1)) ;;
		*) title="$first $rest" ;;
		esac
	done <"$ROOT/tests/board-cases.txt"
	assert_equal $count "$(grep -c '^  orders' "$ROOT/tests/board-cases.txt")"
}

# bats test_tags=long
@test "thousands of random games: none sticks, and no unit stands where it cannot" {
	"$BUILD/unit/board_play"
}

@test "every option that is listed is accepted, with a point once and exact odds" {
	set_out 'woods 14 8 4 4' 'R1 infantry 10,10 n' 'R2 cavalry 4,12 n' 'B1 infantry 8,21 s hits=4'
	wg-board options -g game >listed
	holds 'map(select(.action == "move") | [.unit, .x, .y]) | length > 200 and length == (unique | length)' listed
	# 5, 6 or 7 hits fail on 10, 15 or 21 rolls in 36.
	expect 23/54 'select(.order == "R1 shoot B1").odds.retires.fraction' cat listed
	gojq -rs '.[range(0; length; 23)].order, (.[] | select(.target).order)' listed >orders
	run -0 wg-board options -g game R1 --text
	# A whole move of six inches north or south can end only on R1's own column.
	assert_equal "$(grep -cE '│ {10}░ +│' <<<"$output")" 2
	assert_line --regexp '^R1 shoot B1 .* 42\.6% \(23/54\)'
	cp game start
	while read -r order; do
		expect "$order" 'select(.action).order' wg-board turn -g game "$order"
		cp start game
	done <orders
}

@test "the variants are those of wg-combat" {
	VARIANT=(--variant 'extra-hit,retire-is-move')
	set_out 'R1 infantry 10,10 n' 'B1 infantry 10,16 s'
	wg-board turn -g game 'R1 shoot B1' --dice 3,2
	places | grep -x 'B1 10,22 s hits 4'
	refused 65 'retiring was their move' wg-board turn -g game 'B1 shoot R1'
	wg-board turn -g game
	wg-board turn -g game
	wg-board turn -g game 'B1 shoot R1'
	VARIANT=(--variant d6)
	set_out 'R1 grenadier 10,10 n' 'B1 infantry 10,16 s'
	result '7 carries-on played' wg-board turn -g game 'R1 shoot B1' --dice 5,4
}

@test "reinforcements arrive, objectives and then units decide, and undo goes back" {
	set_out 'R1 infantry 10,10 n' 'R2 infantry 10,10 n arrives=2' 'B1 infantry 24,24 s'
	gojq -c 'if .type == "board" then .turns = 2, {type: "objective", x: 24, y: 18} else . end' scenario >short
	wg-board new short -g game --overwrite
	refused 65 'does not arrive until turn 2' wg-board turn -g game 'R2 face e'
	wg-board turn -g game
	result 'arrives played' wg-board turn -g game
	wg-board turn -g game
	cp game before
	wg-board turn -g game
	expect blue '.winner // empty' cat game
	refused 65 'the game is over' wg-board auto -g game
	wg-game undo -g game
	cmp game before
	wg-board turn -g game 'B1 move 24,25'
	expect red '.winner // empty' cat game
}

@test "a user's scenario is checked, with each fault by its line" {
	printf '%s\n' '{"type":"board","width":36,"depth":36}' '{"type":"terrain","kind":"wods","x":0,"y":0,"width":4,"depth":4}' \
		'{"type":"terrain","kind":"lake","x":0,"y":0,"width":4,"depth":4}' '{"type":"objective","x":40,"y":3}' \
		'{"id":"A","side":"red","troop":"infantry","x":2,"y":2}' '{"id":"B","side":"blue","troop":"tank","x":9,"y":9}' \
		'{"id":"C","side":"blue","troop":"cavalry","x":20}' '{"type":"objetive","x":4,"y":3}' >mine
	run -65 wg-board new mine -g game
	assert_equal "$(grep -o 'mine:[0-9]*' <<<"$output" | sort | paste -sd ' ')" 'mine:2 mine:4 mine:5 mine:6 mine:7 mine:8'
	[ ! -e game ]
	refused 65 'stdin:1: width' wg-board new - -g game <<<'{"type":"board","width":121,"depth":36}'
	gojq -nc '{type: "board", width: 120, depth: 120}, (range(41) | {id: "U\(.)", side: "s\(. % 2)", troop: "infantry", x: (. % 20 * 5), y: (. / 20 | floor * 5)})' >mine
	refused 65 'mine:42: over the limit of 40 units' wg-board new mine -g game
}

@test "a club can add a troop type by a table, which the game carries" {
	mkdir -p club/one-hour
	gojq '.rows += [{name: "rifles", like: "skirmisher", move: 9, range: 18, shoot: 0, close: 0}]' \
		"$ROOT/share/tables/one-hour/troops.json" >club/one-hour/troops.json
	VARIANT=(--tables club)
	set_out 'woods 8 8 4 4' 'R1 rifles 10,10 n' 'B1 infantry 10,28 s'
	result '3 carries-on played' wg-board turn -g game 'R1 shoot B1' --dice 3,7
}

# bats test_tags=long
@test "our scenarios are fair between quick players, and armies can be rolled for each" {
	wg-board scenarios | holds 'length >= 8 and all(.briefing)'
	for name in $(wg-board scenarios | gojq -r .name); do
		wg-board trials "$name" --trials 2000 --seed fair | holds '.[0].p / (.[0].p + .[1].p) | . > 0.4 and . < 0.6'
		wg-board new "$name" -g game --overwrite --random-armies --seed "$name"
		wg-board auto -g game --skill quick
	done
	wg-board new ridge -g game --overwrite --random-armies --dice 5,6
	expect 'artillery artillery grenadier infantry infantry infantry' '.[]' gojq -s 'map(select(.id and .side == "red").troop) | sort' game
}

@test "trials do not depend on the threads, and two games that are the same are not compared" {
	wg-board trials ridge --trials 700 --seed a --threads 1 >one
	wg-board trials ridge --trials 700 --seed a --threads 3 | cmp - one
	holds '.[:3] | map(.result) == ["red", "blue", "draw"] and (map(.p) | add > 0.9999) and all(.margin > 0)' one
	refused 64 'same game, as no unit is led' wg-board trials ridge --variant commander-bonus --against none
	refused 64 'with no Americans' wg-board trials ridge --variant british-american --against extra-hit
	wg-rules export club
	refused 64 'house tables serve for both' wg-board trials ridge --tables club --against none
	jq -c 'if .id == "R1" then .led = true else . end' "$ROOT/tests/formats/1/ridge.scenario" >led
	wg-board trials led --trials 50 --variant commander-bonus --against none | holds '.[0].difference != null'
	wg-board trials town --trials 500 --seed a --variant d6 --against none | holds '.[0] | .difference != 0 and (.p - .against - .difference | fabs) < 1e-9'
}

@test "the strong opponent cannot see the game's dice, varies its play, and says what it is trying" {
	set_out 'R1 infantry 10,10 n' 'R2 cavalry 20,4 n' 'B1 infantry 10,22 s' 'B2 skirmisher 22,24 s'
	orders() { "$@" | gojq -r 'select(.action).order'; }
	cp game start
	orders wg-board hint -g game >hinted
	cmp game start
	# Moving every unit's count of rolls on gives the game quite other dice.
	jq -c 'if .id then .draws = {"combat-shoot": 9, "combat-charge": 9, "morale-test": 9} else . end' start >other
	orders wg-board auto -g other | diff - hinted
	wg-board auto -g game | holds '.[0].text | test("^Red means to ")'
	wg-board new ridge -g start --overwrite
	for seed in 1 2; do orders wg-board hint -g start --seed $seed | md5sum; done | sort -u >plans
	[ "$(wc -l <plans)" -gt 1 ]
}

# bats test_tags=long
@test "the strong opponent beats a style that it has never seen" {
	[ -z "${WG_SANITIZED-}" ] || skip 'it takes too long'
	read -r wins _ < <("$BUILD/unit/board_styles" 2 rush)
	[ "$wins" = 2 ]
}

@test "at the prompt, orders wait for go, the computer answers, and the umpire can place a unit" {
	wg-board new ridge -g game --seed prompt
	printf '%s\n' 'r1 move n 6' 'r2 face e' 'r2 stand' 'r3 place 20,10 nw' 'go skill=quick' | wg-play game >events
	expect 'R1 move' 'select(.action and .side == "red") | .unit, .action' cat events
	expect '2 red' 'select(.type == "game") | .turn, .to_move' cat game
	places | grep -x 'R3 20,10 nw'
	run -65 wg-play game <<<'r4 move 4,4'
	assert_output --partial 'inches away'
	refused 65 'cannot enter woods' wg-board place -g game R1 5,17
}

@test "every board fits the screen, and users' text stays text in the pictures" {
	for name in $(wg-board scenarios | gojq -r .name); do
		wg-board new "$name" -g game --overwrite >/dev/null
		wg-board draw -g game >screen
		[ "$(wc -l <screen)" -le 23 ] && [ "$(LC_ALL=C.UTF-8 wc -L <screen)" -le 80 ] || fail "$name"
	done
	jq -c '.[if .type == "board" then "title" else "name" end] = "<img src=x>" | if .id == "R1" then .id = "<img>" else . end' \
		"$ROOT/tests/formats/1/ridge.scenario" >mine
	wg-board new mine -g game --overwrite
	wg-board turn -g game --reply --skill quick
	wg-board draw -g game --svg | /usr/bin/python3 -c 'import sys, xml.dom.minidom as m; m.parse(sys.stdin)'
	wg-board replay -g game >page
	assert_equal "$(grep -c '^<section>' page)" 3
	run -1 grep -F '<img' page
}

two_a_side() {
	cat > small.jsonl <<-END
		{"type":"board","width":36,"depth":36${more-}}
		{"id":"R1","side":"red","troop":"infantry","x":10,"y":10,"facing":"n"}
		{"id":"R2","side":"red","troop":"infantry","x":10,"y":5,"facing":"n"}
		{"id":"B1","side":"blue","troop":"infantry","x":10,"y":22,"facing":"s"}
		{"id":"B2","side":"blue","troop":"infantry","x":10,"y":30,"facing":"s"}
	END
	wg-board new small.jsonl -g small-game.jsonl > /dev/null
}

@test "a changed order keeps its place, and one that the umpire spoils is dropped by name" {
	two_a_side
	wg-board order -g small-game.jsonl 'R1 move 10,16' 'R2 move 10,11'
	wg-board order -g small-game.jsonl 'R1 move 10,16 e'
	run -0 wg-board place -g small-game.jsonl --text B1 10,18
	[[ $output == *'"R1 move 10,16 e" is dropped'* ]]
	wg-board turn -g small-game.jsonl
}

@test "a blocked retreat says what was in the way, and one order has its odds or its refusal" {
	two_a_side
	run -65 wg-board options -g small-game.jsonl 'R1 shoot B2'
	[[ $output == *'range rule'* ]]
	[ "$(wg-board options -g small-game.jsonl 'R1 shoot B1' | gojq -r .target)" = B1 ]
	run -0 wg-board turn -g small-game.jsonl --text --no-board 'R1 shoot B1' --dice 3,2
	[[ $output == *'10,28 is 2 inches from B2'* && $output != *│* ]]
}

@test "a slip in a scenario's key is named, and play stops while two units overlap" {
	more=',"turn":3' run -65 two_a_side
	[[ $output == *'small.jsonl:1:'*'did you mean "turns"'* ]]
	two_a_side
	wg-game set -g small-game.jsonl R2 y=9
	run -65 wg-board turn -g small-game.jsonl
	[[ $output == *'put it right with place'* ]]
}

@test "a diagonal move goes to the nearest spot that is within the unit's move" {
	set_out 'R1 infantry 10,10 n' 'R2 cavalry 20,10 n'
	# Each step is 1.41 inches, and 9 of them would be over cavalry's 12.
	for case in 'R1 1 11,11' 'R1 4 13,13' 'R1 6 14,14' 'R2 11 28,18' 'R2 12 28,18'; do
		read -r unit inches spot <<<"$case"
		expect "$unit move $spot n" .order wg-board options -g game "$unit move ne $inches"
	done
	refused 65 'its move is 6' wg-board options -g game 'R1 move ne 7'
}

@test "the prompt of a board has no look-ups, and says what has no odds" {
	set_out 'R1 infantry 10,10 n'
	refused 65 '"check" is no verb or marker' wg-play game <<<'r1 check'
	for line in 'go?' 'r1 -1?' 'undo?'; do
		refused 65 'this has no odds' wg-play game <<<"$line"
	done
}

@test "the verbs for a game with no board are refused on one" {
	wg-board new ridge -g game
	cp game before
	for command in 'wg-combat turn R1:B1:3' 'wg-combat shoot --unit R1 --range 3' 'wg-weapons volley --unit R1' \
		'wg-morale test --unit B1 --hits 8' 'wg-game next' 'wg-game overnight'; do
		# shellcheck disable=SC2086 # a tool and its arguments
		refused 65 'wg-board turn' $command -g game
	done
	cmp game before
	wg-combat shoot --unit R1 --range 3 -g game --odds | holds 'length == 3'
}

@test "losses on the board are units and hits" {
	wg-board new ridge -g game
	wg-game set -g game R1 hits=15
	wg-game set -g game B1 hits=4
	expect 'R1 1 0 15 B1 0 1 4' 'select(.hits) | .unit, .lost, .left, .hits' wg-game losses -g game
	assert_regex "$(wg-game losses -g game --text | tr -s ' ')" 'All Red 6 1 5 15.*All Blue 6 0 6 4.*are in units'
	wg-game set -g game R1 hits-=14
	expect '[1,null]' 'select(.id == "R1") | [.hits, .state]' cat game
}

@test "a key that the board would ignore is refused, on any line" {
	for type in board terrain objective unit; do
		for key in frozen value; do
			jq -c --arg type $type --arg key $key 'if (.type // "unit") == $type then .[$key] = 2 else . end' \
				"$ROOT/tests/formats/1/ridge.scenario" >mine
			run -65 wg-board new mine -g game
			assert_line --index 0 --regexp "mine:[0-9]+: \"$key\" means nothing here"
		done
	done
	jq -c '.note = "a remark" | if .type == "board" then .title = null else . end' "$ROOT/tests/formats/1/ridge.scenario" >mine
	wg-board new mine -g game
}

@test "a club's cavalry add their shoot and close to a charge" {
	mkdir -p club/one-hour
	jq '.rows += [{name: "knights", like: "cavalry", move: 12, range: 0, shoot: 2, close: 1}]' \
		"$ROOT/share/tables/one-hour/troops.json" >club/one-hour/troops.json
	VARIANT=(--tables club)
	set_out 'R1 knights 10,10 n' 'B1 infantry 10,20 s'
	expect 4 'select(.rule == "combat-charge").result' wg-board turn -g game 'R1 charge B1' --dice 1,12
}

@test "an objective that both sides are near is nobody's" {
	winner_with() {
		{
			echo '{"type":"board","width":36,"depth":36,"turns":1} {"type":"objective","x":18,"y":18}'
			printf '{"id":"%s","side":"%s","troop":"cavalry","x":%s,"y":%s}' "$@"
		} | gojq -c . >scenario
		wg-board new scenario -g game --overwrite >/dev/null
		for _ in red blue; do wg-board turn -g game >/dev/null; done
		gojq -r '.winner // empty | strings' game | head -n 1
	}
	assert_equal "$(winner_with R1 red 18 16 B1 blue 18 34 B2 blue 2 34)" red
	assert_equal "$(winner_with R1 red 18 16 B1 blue 18 20)" draw
	assert_equal "$(winner_with R1 red 18 16 B1 blue 18 20 B2 blue 2 34)" blue
	assert_equal "$(winner_with R1 red 18 16 R2 red 2 2 B1 blue 18 20)" red
}

@test "a scenario in JSON refuses the same names for a side as a battle file" {
	for name in both none draw units; do
		printf '%s\n' '{"type":"board","width":36,"depth":36,"turns":5}' \
			"{\"type\":\"unit\",\"id\":\"A\",\"side\":\"$name\",\"troop\":\"infantry\",\"x\":5,\"y\":5,\"facing\":\"n\"}" >own.jsonl
		run -65 wg-board new own.jsonl -g game.jsonl
		assert_output --partial 'cannot be the name of a side'
	done
}
