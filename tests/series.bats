#!/usr/bin/env bats
# A club's players and regiments, and its brigades from one battle to the next.
load helpers

@test "every player has a command, and troops on the table by turn 2" {
	for case in 'meeting 3 corps' 'relief 4 corps' 'rearguard 3 division' 'ambush 2 division' 'relief 6 corps'; do
		read -r mission players size <<<"$case"
		for seed in 1 2 3; do
			# shellcheck disable=SC2016 # jq's variables
			wg-scenario --mission "$mission" --players "$players" --size "$size" --seed $seed |
				holds '(map(select(.id) | {(.id): .}) | add) as $by | def chain: ., (select(.parent) | $by[.parent] | chain);
					[$by[] | select(.type == "unit" and .arm == "infantry") |
						{player: first(chain | .player // empty), turn: ([chain | .arrives // 1] | max)}] |
					group_by(.player) | length == 2 * '"$players"' and all(map(.turn) | min <= 2)'
		done
	done
	refused 65 'too few for 9 players' wg-scenario --size division --players 9 --seed s
}

@test "a player's status, briefing, sheet and page have only his own command" {
	wg-scenario --mission attack --attacker union --players 3 --seed s -g game --pack pack >/dev/null
	own=$(gojq -r 'select(.player == "union-2").id' game)
	for view in status briefing sheet; do
		wg-show $view -g game --player union-2 | grep -oE '\b[UC]1\.[0-9]' | sort -u >ids
		assert_equal "$(cat ids)" "$own"
	done
	assert_equal "$(grep -oE '\b[UC]1\.[0-9]' pack/union-2.html | sort -u)" "$own"
	diff <(wg-play game --text <<<'status union-2') <(wg-show status -g game --player union-2)
	refused 64 'the players are union-1' wg-show status -g game --player bob
	wg-scenario --players 2 --enemy union | holds 'map(select(.player).side) | unique == ["confederate"]'
}

@test "Johnny Reb's regiments have figures, training and a morale point, and keep the user's own" {
	wg-scenario --rules johnny-reb --size division --seed s | holds 'map(select(.type == "unit")) |
		all(.rating == null and .quality == null and .morale_point == {militia: 6, green: 5, average: 4, elite: 2}[.training]) and
		(map(select(.arm == "infantry")) | length > 12 and all(.echelon == "regiment" and .stands <= 5 and .figures > 3))'
	printf '%s\n' '{"id":"A","side":"union","year":1861,"men":410}' '{"id":"B","side":"confederate","year":1863,"men":130}' \
		'{"id":"C","side":"union","men":400,"figures":12,"rating":"crack","morale_point":1}' >roster
	expect '[21,5,"militia",6] [7,3,"elite",2] [12,5,"elite",1]' '[.figures, .stands, .training, .morale_point]' \
		wg-oob train roster --dice 5,10
}

@test "the sheet shows a unit's own training and morale point, a box for each gun and figure, and its wear" {
	printf '%s\n' 'Name,Side,Men,Guns,Figures,Training,Morale point' 'Hunt,Union,120,6,,elite,2' 'Iron,Union,400,,20,green,5' \
		'Reb,Confederate,2000,,,,' >own.csv
	wg-scenario --roster own.csv --year 1863 --seed s | wg-show sheet >page
	grep Hunt page | grep 'crack, elite' | includes 'point 2'
	assert_equal "$(grep Hunt page | grep -o 'box gun' | wc -l) $(grep Iron page | grep -o 'box figure' | wc -l)" '6 20'
	grep -q 'his character (3 to 9' page
	# A veteran brigade of ten stands is worn with seven left, and spent with five.
	assert_equal "$(wg-show sheet <<<'{"id":"A","men":2000,"rating":"veteran"}' | grep -oP 'class="box">\K[WS]?<' | tr -d '\n')" '<<<<<S<<W<<<'
}

fought() {
	wg-game new -g game --seed s >/dev/null <<'EOF'
{"id":"U","side":"union","men":2000,"rating":"green"}
{"id":"C","side":"confederate","men":2000,"rating":"veteran"}
{"id":"Ran","side":"confederate","men":1000,"rating":"green"}
{"id":"Idle","side":"union","men":1000,"rating":"green"}
{"id":"Gone","side":"union","men":500}
{"id":"R","side":"confederate","figures":20,"training":"green","morale_point":6}
EOF
	printf '%s\n' 'u men-=1000 disordered' 'c men-=800' 'ran men-=100 routed' 'ran ok' 'gone eliminated' 'r -8' | wg-play game >/dev/null
}

@test "the South regains a share of its losses each month, and the North only its wounded" {
	fought
	cp game before
	strengths='select(.id) | .men // .figures'
	expect '1150 1400 925 1000 14' "$strengths" wg-oob refit game
	expect '1300 1800 975 1000 18' "$strengths" wg-oob refit game --months 3
	expect '1300 2000 1000 1000 20' "$strengths" wg-oob refit game --months 12
	wg-oob refit -g game | holds 'all(.type != "game" and .seed == null and .start_men == null and .disordered == null)'
	cmp game before
}

@test "a unit that fought without routing may rise a grade" {
	fought
	grades='select(.id) | .rating // [.training, .morale_point]'
	expect 'veteran crack green green ["average",5]' "$grades" wg-oob refit game --dice 4,6,4
	expect 'green veteran green green ["green",6]' "$grades" wg-oob refit game --dice 3,5,3
	wg-oob refit game --months 3 >survivors
	wg-scenario --roster survivors --year 1863 | wg-game losses | holds 'all(.lost == 0) and .[0].start == 1300'
}

@test "a roster for a scenario takes the importer's options, and times of arrival" {
	printf '%s\n' 'Who,Side,Bayonets,Arrives' 'Ames,Union,900,' 'Bell,Union,800,10:00' 'Cobb,Confederate,900,2:10 pm' \
		'Dole,Confederate,700,7:00' >own.csv
	columns=(--column name=Who --column men=Bayonets)
	expect 'null 5 14 null' 'select(.men).arrives' wg-scenario --roster own.csv "${columns[@]}" --year 1863 --start-time 8:00
	wg-oob import own.csv "${columns[@]}" >roster
	refused 64 'Bell arrives at 10:00, so the game needs --start-time' wg-game new -g game <roster
	expect Ames 'select(.side == "union").name' wg-show roster --view confederate --json
}

@test "a rolled day ends in the evening, and the second day's map has no set-up" {
	for roll in 1 6; do
		wg-scenario --size brigade --mission breakout --attacker union --weather clear --dice "1,$roll,..." -g game --overwrite >/dev/null 2>&1
		wg-show briefing -g game | includes -E 'The day ends with turn 12 \([4-7]:00 pm\)'
	done
	wg-scenario draw -g game --svg | includes set-up
	wg-game overnight -g game
	run -1 grep -c set-up <(wg-scenario draw -g game --svg)
}

@test "a game with two tables of one name is refused" {
	printf '%s\n' '{"type":"game","format":2}' '{"type":"house_table","name":"charts/a","file":"a","text":"1-6 x"}' \
		'{"type":"house_table","name":"charts/a","file":"a","text":"1-6 y"}' '{"id":"A"}' >game
	refused 65 'another table on line 2' wg-game next -g game
}
