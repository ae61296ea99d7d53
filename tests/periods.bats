#!/usr/bin/env bats
# One-Hour rules files. The numbers follow from each file by arithmetic.
load helpers

rules() {
	printf '%s\n' "$@" >my.rules
}

book() {
	rules 'game die=d6 eliminated=12 morale=no cover=half melee=locked road=2' 'troop lancer move=10 melee=+1' \
		'troop bowman move=5 range=15 shoot=+1 melee=-2 enters=woods,town' 'troop pikeman move=5 melee=0 armour=yes' \
		'troop scout move=14 range=8 shoot=-2 shoots-moving=yes passes=yes' 'troop cavalry move=9'
}

# field LINE...: a game by my.rules. "R1 lancer 10,10 n" is a unit, and each side has one more in a corner.
field() {
	{
		echo 'battle Test table=36x36 turns=9 first=red'
		printf '%s\n' 'R9 infantry 36,0 n' 'B9 infantry 36,36 s' "$@" |
			sed -E 's/^([RB])([0-9]) (\S+) (\S+) (\S+)/unit \1\2 side=\1 troop=\3 at=\4 facing=\5/; s/side=R/side=red/; s/side=B/side=blue/'
	} >t.battle
	wg-board new t.battle --variant my.rules -g game --overwrite --seed s >/dev/null
}

hits() {
	expect "$1" 'select(.target).result' wg-board turn -g game "${@:2}"
}

@test "a melee is locked until one is gone, each side striking in its turn, and the game carries its rules" {
	book
	field 'R1 lancer 10,10 n' 'B1 pikeman 10,20 s'
	rm my.rules
	# 2 to 7, halved and rounded up, are 1, 2, 2, 3, 3 and 4.
	expect 2.5 'select(.order == "R1 charge B1").mean_hits' wg-board options -g game
	# 4 and 1, halved for armour and rounded up.
	hits 3 'R1 charge B1' --dice 4
	expect 'cavalry lancer 10 16 B1' 'select(.id == "R1") | .troop, .troop_type, .x, .y, .locked_with' cat game
	refused 65 'locked in melee with R1' wg-board turn -g game 'B1 move n 3'
	hits 6 --dice 6
	hits 4 --dice 6
	hits 6 --dice 6
	expect eliminated 'select(.id == "R1").state' cat game
	wg-board turn -g game
	wg-board turn -g game 'B1 move n 3'
}

@test "a flank doubles until its target turns, which it cannot do while its front is held" {
	book
	field 'R1 lancer 10,10 n' 'R2 lancer 18,20 w' 'B1 pikeman 10,20 s'
	hits '1 2' 'R1 charge B1' 'R2 charge B1' --dice 1,1
	hits 1 'B1 charge R2' --dice 1
	hits '1 2' --dice 1,1
	field 'R2 lancer 18,20 w' 'B1 infantry 10,20 s'
	hits 4 'R2 charge B1' --dice 1
	# Infantry have no melee, so they strike back at -1.
	hits 2 --dice 3
	hits 2 --dice 1
}

@test "only a troop with a melee charges, as far as it moves, and its shooting is no part of that" {
	book
	field 'R1 scout 4,10 n' 'R2 bowman 10,15 n' 'R3 cavalry 20,10 n' 'B1 infantry 10,20 s' 'B2 infantry 20,20 s'
	refused 65 'scout cannot charge' wg-board turn -g game 'R1 charge B1'
	refused 65 'centre to centre at 9' wg-board turn -g game 'R3 charge B2'
	hits 3 'R2 charge B1' --dice 5
}

@test "cover halves, some troops shoot on the move, and a road adds to a move that keeps to it" {
	book
	field 'woods 8,18 4x4' 'road 30,0 30,36' 'R1 scout 20,4 n' 'R2 bowman 10,10 n' 'R3 bowman 30,4 n' \
		'B1 bowman 10,20 s' 'B2 infantry 20,24 s'
	refused 65 'one-order rule' wg-board turn -g game 'R2 move n 1' 'R2 shoot B1'
	refused 65 'its move is 5' wg-board turn -g game 'R3 move 27,10'
	refused 65 'its move is 7' wg-board turn -g game 'R3 move 30,12'
	wg-board order -g game 'R1 move n 14'
	wg-board order -g game 'R1 shoot B2'
	hits '3 4' 'R2 shoot B1' 'R3 move 30,11' --dice 5,6
}

@test "a line changes only what it names, in any order, and a terrain says who may enter" {
	rules 'troop hussar like=light-horse move=14' 'terrain woods enters=infantry,hussar cover=no blocks=no' \
		'troop "Light horse" like=cavalry range=6 shoot=-1' 'troop cavalry melee=+2' 'troop artillery enters=woods' 'terrain marsh enters=all' 'troop fort move=0 barred=marsh'
	result barred wg-combat move fort --terrain marsh --variant my.rules
	for case in '6 infantry' '14 hussar' 'barred skirmisher' '6 artillery' 'barred light-horse'; do
		result "${case% *}" wg-combat move "${case#* }" --terrain woods --variant my.rules
	done
	result 5 wg-combat charge --troop hussar --variant my.rules --dice 3
	field 'woods 8,13 4x12' 'woods 18,13 4x2' 'R1 infantry 10,10 n' 'R2 infantry 20,10 n' 'B1 infantry 10,20 s' 'B2 infantry 20,20 s'
	hits '1 1' 'R1 shoot B1' 'R2 shoot B2' --dice 1,1,7,7
}

@test "the look-ups and a turn on a real table take a rules file, beside the article's variants" {
	book
	result 3 wg-combat shoot bowman --range 15 --cover --variant my.rules --dice 4
	result 2 wg-combat shoot bowman --range 15 --cover --armour --variant my.rules --dice 4
	odds 'carries-on=1/1' wg-morale test infantry --hits 11 --variant my.rules
	result eliminated wg-morale test infantry --hits 12 --variant extra-hit,my.rules
	refused 64 '"bowman" is unknown' wg-combat shoot bowman --range 3
	refused 64 'did you mean shieldwall' wg-combat charge --variant shieldwal
	wg-game new -g game <<<'{"id":"A","side":"red","troop":"cavalry","troop_type":"lancer"}
{"id":"B","side":"blue","troop":"infantry","troop_type":"pikeman"}'
	result '3 carries-on locked' wg-combat turn -g game A:B --variant my.rules --dice 5
	result '5 carries-on locked' wg-combat turn -g game B:A:locked --dice 5
}

@test "every fault of a rules file is told by its line, and nothing is made" {
	rules 'game die=d7 cover=half' 'troop cavalary move=9' 'troop ghost range=3' 'troop a like=b' 'troop b like=a' \
		'terain woods cover=no' 'terrain woods enters=archer' 'troop cavalry armor=yes' 'game cover=minus' 'troop mob move=4 shoot=1'
	run -65 wg-board new ridge --variant my.rules -g game
	assert_equal "$(grep -o 'my.rules:[0-9]*' <<<"$output" | cut -d: -f2 | xargs)" '1 2 3 4 5 6 7 8 9 10'
	assert_equal "${#lines[@]}" 10
	assert_line --partial 'a slip for cavalry'
	[ ! -e game ]
}

@test "trials compare a file with none or another, and refuse a change that these troops would not feel" {
	printf '%s\n' 'battle T table=24x24 turns=9 first=red' 'unit R side=red troop=grenadier at=12,6 facing=n' \
		'unit B side=blue troop=infantry at=12,18 facing=s' >t.battle
	rules 'troop grenadier shoot=+8'
	echo 'troop grenadier range=0' >other.rules
	# Nine hits or more at the first shot; and with no weapon it can never win.
	wg-board trials - --variant my.rules --against other.rules --trials 50 <t.battle | holds '.[0] | .p == 1 and .against == 0'
	wg-board trials t.battle --variant none --against my.rules --trials 200 | holds '.[0] | .against == 1 and .difference < 0'
	rules 'troop cavalry move=9' 'troop infantry move=6' 'game road=3'
	refused 64 'the same game' wg-board trials t.battle --variant my.rules --against none
}

@test "a battle names its own rules, and each of our periods plays every scenario" {
	mkdir book
	wg-board export shieldwall >book/mine.rules
	printf '%s\n' 'battle T table=24x24 turns=9 first=red variant=mine.rules' 'unit R side=red troop=berserker at=12,10 facing=n' \
		'unit B side=blue troop=levy at=12,18 facing=s' >book/t.battle
	wg-board new book/t.battle -g game
	hits 6 'R charge B' --dice 4
	wg-board export book/t.battle --variant extra-hit | includes 'variant="\?mine.rules,extra-hit'
	for name in $(wg-board scenarios | gojq -r .name); do
		wg-board trials "$name" --variant shieldwall --against breechloader --trials 5 | holds 'length == 4'
	done
}

@test "a melee is fought over a bridge whose far end is held" {
	book
	field 'river 0,18 36,18' 'bridge 18,18' 'R1 lancer 18,16 n' 'R2 lancer 8,16 n' 'B1 pikeman 18,21 s' 'B2 pikeman 8,20 s'
	refused 65 'only by a bridge or ford' wg-board turn -g game 'R2 charge B2'
	hits 3 'R1 charge B1' --dice 5
	hits 2 --dice 2
}

@test "a roster may name a period's troops, and they keep their own fire in a town if it says so" {
	rules 'game own-in-town=yes' 'troop zouave like=infantry shoot=+2'
	printf '%s\n' id,name,troop 'Z,Horse Guards,Zouave' 'G,Guard,grenadier' >red.csv
	field 'side red edge=south forces=red.csv' 'R1 zouave 20,20 n'
	expect 'infantry zouave' 'select(.id == "Z") | .troop, .troop_type' cat game
	wg-show status -g game | includes -i 'zouave'
	result 5 wg-combat shoot zouave --range 9 --from-town --variant my.rules --dice 3
}
