#!/usr/bin/env bats
# The whole battle file on the board: outlines, exits, arrivals, waits and zones; and the game retold.
load helpers

# field LINE...: "R1 infantry 10,10 n" is a unit. Any other line is the file's own.
field() {
	{
		echo "battle Test table=36x36 turns=${TURNS-9} first=red"
		printf '%s\n' "$@" |
			sed -E 's/^([RB])([0-9]) (\S+) (\S+) (\S+)/unit \1\2 side=\1 troop=\3 at=\4 facing=\5/; s/side=R/side=red/; s/side=B/side=blue/'
	} >t.battle
	wg-board new t.battle -g game --overwrite --seed s >/dev/null
}

turn() {
	wg-board turn -g game "$@" 2>/dev/null
}

allowed() {
	wg-board options -g game "$1" | holds 'length == 1'
}

barred() {
	refused 65 "$2" wg-board options -g game "$1"
}

winner() {
	expect "$1" 'select(.type == "game").winner' cat game
}

@test "an outline bars moves and sight just where it lies" {
	field 'woods 10,10 20,10 10,20' 'R1 infantry 19,16 sw' 'R2 artillery 8,23 se' 'R3 artillery 14,6 n' 'B1 infantry 23,8 n' 'B2 infantry 14,30 s'
	allowed 'R1 move 16,15'
	barred 'R1 move 15,15' 'cannot enter woods'
	allowed 'R2 shoot B1'
	barred 'R3 shoot B2' 'blocked by woods'
}

@test "a winding river is crossed at a point's bridge, and a road leads through a wood" {
	field 'river 0,14 18,18 36,14 width=3' 'bridge 18,18' 'woods 2,2 8x8' 'road 6,0 6,12' \
		'R1 infantry 18,15 n' 'R2 infantry 27,13 n' 'R3 cavalry 6,0 n' 'B1 infantry 36,36 s'
	allowed 'R1 move 18,21'
	barred 'R1 move 18,18' 'cannot stop in bridge'
	barred 'R2 move 27,19' 'only by a bridge or ford'
	allowed 'R3 move 6,6'
	barred 'R3 move 9,6' 'cannot enter woods'
}

@test "works shelter a unit behind them from the front alone" {
	field 'works 6,19 14,19' 'R1 infantry 10,10 n' 'R2 infantry 10,30 s' 'B1 infantry 10,20 s'
	expect '2 3' 'select(.target).result' turn 'R1 shoot B1' 'R2 shoot B1' --dice 3,3,12
}

@test "a hill is held by standing in it, and a bridge by touching it" {
	for case in 'red 10,10 Knoll' 'draw 9,10 Knoll' 'red 22,18 Span' 'draw 22,17 Span'; do
		read -r side at place <<<"$case"
		TURNS=1 field 'hill Knoll 10,10 4x4' 'river 0,20 36x2' 'bridge Span 20,20 4x2' "R1 infantry $at n" 'B1 infantry 36,36 s' "aim red hold $place"
		turn && turn
		winner "$side"
	done
}

@test "a unit leaves by its side's way, if it can reach it, and is not lost" {
	field 'road Pike 10,0 10,36' 'R1 infantry 10,30 n' 'R2 infantry 20,30 n' 'R3 cavalry 4,27 n' 'B1 infantry 36,2 s' 'aim red exit 2 by=Pike edge=north sudden=yes'
	barred 'R2 exit' 'it must reach the Pike in this move'
	wg-play game <<<$'r1 exit\nturn' | holds 'any(.result == "exit")'
	wg-game score -g game | holds '.[0].aims[0].count == 1'
	barred 'B1 exit' 'no aim to leave'
	turn
	refused 65 'it has left the table' wg-board turn -g game 'R1 face s'
	wg-board options -g game R3 | holds 'any(.action == "exit")'
	turn 'R3 exit'
	winner red
	wg-game losses -g game | holds 'map(.lost) | add == 0'
}

@test "a column comes on one roll, by its road, and its player may say where" {
	field 'road Pike 10,0 10,36' 'side red edge=south' 'R1 infantry 30,2 n' 'B1 infantry 36,36 s' 'unit R2 side=red troop=infantry' \
		'unit R3 side=red troop=cavalry' 'arrive R2,R3 turn=2 by=Pike roll=5+'
	refused 65 'outside its zone, which is the end of the Pike' wg-board deploy -g game R2 20,1
	turn
	result 'delayed played' turn --dice 4
	wg-board deploy -g game R2 11,1 ne
	turn
	result 'comes arrives arrives played' turn --dice 5
	expect '11 1 ne' 'select(.id == "R2") | .x, .y, .facing' cat game
}

@test "units wait for an attack, a turn or an enemy, and a formation wakes together" {
	field 'R1 artillery 10,2 n' 'R2 cavalry 30,8 n' 'unit B side=blue type=formation' 'B1 infantry 10,30 s parent=B' 'B2 infantry 4,30 s parent=B' \
		'B3 infantry 30,30 s' 'B4 infantry 20,34 s' 'wait B until=attacked' 'wait B3 within=10' 'wait B4 turn=2'
	turn 'R2 move n 11'
	barred 'B2 face e' 'it waits until it is attacked'
	barred 'B3 face e' 'within 10 inches'
	expect B4 'select(.result == "wakes").unit' turn
	expect 'B B3' 'select(.result == "wakes").unit' turn 'R1 shoot B1' 'R2 move n 1' --dice 1
	allowed 'B2 face e'
}

@test "the computer deploys a roster in its zone, and the player may do so until the first move" {
	printf '%s\n' Name,Troop,Men 'Fusiliers,grenadier,500' 'Hussars,cavalry,300' 'Line,infantry,600' >red.csv
	field 'area Camp 4,26 14x8' 'woods 0,0 12x8' 'side red edge=south setup=8 forces=red.csv' 'side blue setup=Camp' \
		'unit B1 side=blue troop=infantry' 'unit B2 side=blue troop=artillery' 'B3 infantry 30,30 s'
	holds 'map(select(.troop and .side == "red")) | length == 3 and all(.y <= 8 and .x > 12)' game
	holds 'map(select(.deployed_by and .side == "blue")) | length == 2 and all(.y >= 26 and .y <= 34 and .x >= 4 and .x <= 18)' game
	refused 65 'within 8 inches of the south edge' wg-board deploy -g game Hussars 20,9
	refused 65 'gives it its place' wg-board deploy -g game B3 10,30
	result 'makes-room deploys' wg-board deploy -g game B1 "$(gojq -r 'select(.id == "B2") | "\(.x),\(.y)"' game)"
	turn
	refused 65 'too late to deploy' wg-board deploy -g game B1 10,30
	wg-board export t.battle >again.battle
	wg-board export again.battle | diff - again.battle
	run -65 field 'area Nook 0,0 2x2' 'side red setup=Nook' 'unit R1 side=red troop=infantry' 'unit R2 side=red troop=infantry' 'unit B1 side=blue troop=infantry'
	assert_line --index 0 --partial 't.battle:5: there is no room for R2'
	assert_line --index 1 --partial 't.battle:6: B1 needs at='
}

# bats test_tags=long
@test "unopposed on random ground, both skills meet any aim that a legal path allows in time" {
	"$BUILD/unit/board_ways"
}

@test "the computer gets a whole column over a long ford, hunts across it, and does not shuffle" {
	for aim in 'aim red exit 4 by=north' 'aim red destroy B1'; do
		TURNS=18 field 'river 0,15 36x6' 'ford 26,15 4x6' 'R1 infantry 4,8 n' 'R2 infantry 10,8 n' 'R3 infantry 16,4 n' 'R4 cavalry 4,2 n' \
			'B1 skirmisher 2,36 n' 'wait B1 within=1' "$aim"
		wg-board trials t.battle --trials 20 --seed s | holds '.[0].p == 1'
	done
	wg-board new ridge -g game --overwrite --seed s
	while wg-board auto -g game --skill quick >>events; do :; done
	holds 'map(select(.action == "move")) | length > 10 and all(pow(.x - .from[0]; 2) + pow(.y - .from[1]; 2) >= 4)' events
}

@test "of several orders the legal ones are kept, and a turn with none says so" {
	field 'R1 infantry 10,10 n' 'R2 infantry 30,2 n' 'B1 infantry 10,20 s'
	run -0 wg-play game <<<'r1,r2 sh b1'
	assert_output --partial 'R2 shoot B1: refused by the range rule'
	expect '["R1"]' '.orders_given // empty | keys' cat game
	turn
	run -0 wg-board turn -g game
	assert_output --partial 'blue has given no orders'
}

@test "the screen has the dice and the enemy's move beside the board, and draws a unit on its own ground" {
	field 'hill 8,15 8x6' 'R1 artillery 10,2 n' 'B1 infantry 10,22 s' 'B2 infantry 14,19 s' 'B3 cavalry 30,36 s'
	wg-board draw -g game | grep -E '│[ ·]+B1↓[ ·]+│'
	field 'R1 artillery 10,2 n' 'B1 infantry 17,20 s' 'B3 cavalry 30,36 s'
	# The square root of 373 is 19.31.
	wg-board order -g game 'R1 shoot B1' --text | grep -F '19.3 inches'
	wg-board turn -g game --reply --skill quick --dice 3,9 --text >screen
	grep -F 'Artillery at 19.3 inches' screen
	tail -n 23 screen | grep -E 'R1 .* shot B1=3$'
	tail -n 23 screen | grep -E 'B1 .* 2h test=9'
	tail -n 23 screen | grep -E 'B3 .* from 30,36$'
}

@test "an earlier turn is drawn with its moves and fire, and captions tell the story" {
	field 'hill Knoll 16,14 6x4' 'R1 infantry 18,10 n name=Buffs' 'R2 infantry 6,10 n' 'B1 skirmisher 6,20 s' 'B2 infantry 30,34 s' 'aim both hold Knoll'
	turn 'R1 move n 5' 'R2 shoot B1' --dice 3,2
	turn 'B2 move s 6'
	turn 'R1 move n 2'
	run -0 wg-board draw -g game --turn 1
	assert_line --regexp 'R1 +inf 18,15 '
	assert_line 'Buffs reaches Knoll.'
	assert_line 'Red infantry R2 fires on Blue skirmisher B1: it breaks and flees the field.'
	assert_line 'Red now holds Knoll.'
	wg-board draw -g game --turn 0 | grep -E 'B1 +ski +6,20'
	# One path each for two moves, and one for the shot.
	wg-board draw -g game --turn 1 --svg >one.svg
	assert_equal "$(grep -c 'stroke-opacity=".25"' one.svg) $(grep -c 'dasharray="6 4"' one.svg)" '2 1'
	refused 65 'the last is 2' wg-board draw -g game --turn 3
	wg-board replay -g game | grep '^<li>' >captions
	run -1 grep -E 'inch|bearing|roll|[0-9],[0-9]' captions
}

@test "an aim that the terrain rules out is pointed out" {
	field 'river 0,18 36,18' 'R1 infantry 4,8 n' 'B1 infantry 30,30 s' 'aim red exit 1 by=north' 2>said
	grep -F 'the aim to leave by the north edge cannot be met' said
}

@test "a long ford of any shape is crossed straight over" {
	for ford in '16,15 4x6' '16,15 4.5x6' '16,15 20,15 20,21 16,21'; do
		field 'river 0,18 36,18' "ford $ford" 'R1 infantry 18,14 n' 'B1 infantry 36,36 s'
		allowed 'R1 move 18,22'
	done
}

@test "an exit counts for the way that is named, and the enemy plays on while he could spoil an aim" {
	field 'area Gap 10,32 6x4' 'town T 28,28 4x4' 'R1 infantry 12,30 n' 'B1 infantry 30,24 n' \
		'aim red exit 1 by=north points=5' 'aim red exit 1 by=Gap' 'aim red clear T points=2'
	wg-board order -g game 'R1 exit north'
	turn
	expect 7 'select(.side == "red").points' wg-game score -g game
	turn 'B1 move n 5'
	expect 5 'select(.side == "red").points' wg-game score -g game
	winner red
}
