#!/usr/bin/env bats
load helpers
load map

@test "Europe has its hexes, cities and rivers, and places go by any case or accent" {
	expect '["2921","clear","Ulm",["2920","3020","3021","2922","2821","2820"]]' \
		'[.hex, .terrain, .city, .neighbours]' wg-map hex ULM
	expect '["2819","2920","2921","2821","2721","2720"]' .neighbours wg-map hex 2820
	expect Brünn .city wg-map hex brunn
	expect 'St. Petersburg' .city wg-map hex 'st petersburg'
	wg-map export >europe.txt
	assert_equal "$(grep -c '^[0-9]\{4\} ' europe.txt) $(grep -c ' town' europe.txt) $(grep -c ' river "' europe.txt)" \
		"$((62 * 38)) 166 21"
	wg-map export --map europe.txt | cmp - europe.txt
	refused 64 'did you mean Munich?' wg-map hex Munick
	refused 64 'no hex 9999' wg-map hex 9999
	refused 65 'no way by land' wg-map route London Paris
}

@test "a route pays double for rough ground and a hex for a river, but not with the right army" {
	printf '%s\n' '0101 town "A"' '0102 mountains' '0103 plain' '0104 plain' '0105 town "B"' '0103-0104 river' >strip.txt
	route() { wg-map route A B --map strip.txt "$@"; }
	expect '[300,1,["0101","0102","0103","0104","0105"]]' '[.result, .months, .hexes]' route
	result 250 route --engineers
	result 250 route --army grand
	result 250 route --army expeditionary
	echo '# 100 miles a hex' >>strip.txt
	expect '[600,2]' '[.result, .months]' route
}

@test "a march on a plain is as long as the hexes between, however many goals have been asked for" {
	"$BUILD/unit/paths"
}

@test "a Text Mapper file is read as it is, with one note for what is ignored" {
	printf '%s\r\n' 'include /etc/passwd' 'water attributes fill="blue"' '<g id="x"/>' 'text font-size="20"' \
		'0101 dark-green fir-forest tower "Dark Wood" 20' '0201 light-green town "Léon"' '0301 blue-green marsh' \
		'0401 water' '0402 soil keep' '0101-0302-03-01 river "Wend"' '0101-0402 trail' | iconv -t cp1252 >own.txt
	refused 65 'own.txt: line 6 is not UTF-8' wg-map hex leon --map own.txt
	iconv -f cp1252 own.txt -o own.txt
	wg-map hex leon --map own.txt >found 2>notes
	holds '.[0] | .city == "Léon" and .river == "Wend"' found
	assert_equal "$(grep -c 'ignored: tower, keep, trail$' notes)" 1
	expect 'forest null' '.terrain, .city' wg-map hex 'dark wood' --map own.txt
	refused 65 'is sea' wg-map route 0101 0401 --map <(printf '%s\n' '0101 plain' '0401 water')
	echo '100.100 forest' >>own.txt
	refused 65 'own.txt:12: "100.100" is no hex or path' wg-map hex 0101 --map own.txt --encoding utf-8
}

# exported LINE...: the map of these lines as we write it, without its first and last lines.
exported() {
	printf '%s\n' "$@" | wg-map export --map - | sed '1d;$d' | paste -sd ';'
}

@test "a gap in a river is filled as Text Mapper fills it" {
	# Each step is to the neighbour nearest by columns and rows; in a tie, the first from the north-west.
	for course in 0101-0201-0301-0401-0501 0101-0102-0202-0303-0304 0504-0403-0303-0202-0102-0101; do
		assert_equal "$(exported '0909 sea' "${course%%-*}-${course##*-} river")" "0909 ocean;$course river"
	done
}

@test "labels, dotted hexes and the words of Text Mapper's other sets" {
	assert_equal "$(exported '01.01 "Quay" 20 town' '0102 size="3000" large_town name="Ely" "Fens"' \
		'0103 "a note" rotate(30) mountain' '010400 deep_sea' '0105 coast' '0106 capital_city')" \
		'0101 light-green town "Quay";0102 light-green town "Ely";0103 grey mountains;0104 ocean;0105 ocean;0106 light-green town'
}

@test "a map of any other scale is refused" {
	for scale in '10 km a hex' '1 hex = 50 km' 'Scale: 6 miles per hex' 'each hex is 12.5 miles' 'scale: 20' '100,000 miles a hex'; do
		printf '0101 town\n# %s\n' "$scale" >own.txt
		refused 65 'own.txt:2: a hex is 50 miles or 100' wg-map export --map own.txt
	done
	refused 65 'is no hex or path' wg-map export --map - <<<'0101="Ulm"'
	printf '0101 town\n# Ulm is 250 miles away, five hexes\n# 1 hex = 100 miles\n' >own.txt
	wg-map export --map own.txt | includes -x '# 100 miles a hex'
}

@test "a march is told by its true length, and by what it counts as" {
	plain '0201 mountain' '0202 mountain'
	nations
	army West Main 0101
	campaign order Main march 0201 --text | includes '50 miles that count as 100'
	happens marched .text 'Marches 50 miles that count as 100 from 0101 to 0201'
}

@test "each kind of army has its month's march, winter halves it, and miles carry over" {
	plain
	nations
	for kind in expeditionary field grand; do
		army West "$kind" Aix "$kind-army"
		order "$kind" march 2905
	done
	happens marched .miles '500 400 300'
	printf '%s\n' '0101 town "Aix"' '0109 town "Zug"' 010{2..8}' mountains' >plain.txt
	nations 1805-12
	army West Slow Aix grand-army
	order Slow march 0108
	happens marched .hex '0102 0104 0105 0108' --months 4
}

@test "a march goes by its stops, and the game carries its map" {
	plain
	nations
	rm plain.txt
	army West Main Aix
	order Main march 0101,0103
	happens marched .hexes '["0105","0104","0103","0102","0101","0102","0103"]'
	has Main destination null
}

@test "armies stop in contact, whoever was founded first, and neutrals pass" {
	plain
	for first in West East; do
		wg-campaign found "$first" --population 90000000 --treasury 900 --date 1805-05 --map plain.txt |
			wg-game new -g game.jsonl --seed map --overwrite >/dev/null
		nation "$([ "$first" = West ] && echo East || echo West)"
		army West Left 0501
		army East Right 0508
		order Left march 0508
		order Right march 0501
		happens marched .hex '0501 0508' --dry-run
		campaign declare war --nation West --on East
		campaign advance --fight | gojq -c 'select(.result != "marched" or .miles == 150) | .text' >"$first"
		grep -c 'Marches 150 miles' "$first" | includes -x 2
	done
	diff West East
}

@test "a small force beside the road stops only a small one" {
	plain
	nations
	army East Post 0604 infantry-brigade
	army West Main 0501
	army West Scouts 0501 cavalry-brigade
	order Main march 0508
	campaign advance
	has Main hex 0508
	order Scouts march 0508
	campaign advance
	has Scouts hex 0504
}

@test "a city falls to an enemy who stands in it, unless works hold it" {
	plain '0503 town "Open"' '0505 town "Walled"'
	nations 1805-05 Aix Zug,Open,Walled
	army East Keep Walled fortress
	army West Main 0501
	order Main march Walled
	happens captured '[.city, .other_nation]' '["Open","East"]'
	order Main besiege Walled
	happens siege .name Main
	expect West .holder wg-map hex Open -g game.jsonl
}

@test "supply has the article's ranges, ignores rivers, and cannot pass an enemy's control" {
	printf '%s\n' '0101 town "Aix"' '0901 town "Zug"' '0102 forest' 01{03..12}' plain' '0303 plain' '0203 plain' '0104-0104 river' >plain.txt
	nations
	army West Main Aix
	army West Light Aix expeditionary-army
	wg-game set -g game.jsonl Main hex=0105
	wg-game set -g game.jsonl Light hex=0111
	expect '["supplied",250,"0101"]' '[.result, .miles, .base]' campaign supply Main
	expect '["supplied",500]' '[.result, .miles]' campaign supply Light
	wg-game set -g game.jsonl Main hex=0106
	result unsupplied campaign supply Main
	wg-game set -g game.jsonl Main hex=0105
	army East Raider 0203
	expect '["unsupplied",null]' '[.result, .miles]' campaign supply Main
	army West Guard 0103 infantry-brigade
	army West Other 0104 infantry-brigade
	result supplied campaign supply Main
}

@test "a depot moves in a month to a friend's city, and an ally's works are a base" {
	plain '1505 town "Mid"' '2005 town "Far"'
	nations
	nation Friend --cities Mid
	army West Main Aix
	wg-game set -g game.jsonl Main hex=1605
	refused 65 'base rule' campaign order Main base Mid
	campaign declare alliance --nation West --with Friend
	order Main base Mid
	result unsupplied campaign supply Main
	happens based .base 1505
	result supplied campaign supply Main
	wg-game set -g game.jsonl Main hex=2405
	army Friend Keep Far fort
	expect 2005 .base campaign supply Main
}

@test "seven hexes feed an army for seven weeks, then hunger and partisans take 3% a week" {
	plain
	nations
	army West Main Aix infantry-division
	wg-game set -g game.jsonl Main hex=1505
	happens foraged '.hexes | length' 4
	happens attrition '[.weeks, .lost, .partisans]' '[1,150,true]'
	wg-game set -g game.jsonl Main men=5000
	campaign advance --months 10
	happens foraged '.hexes | length' 4
}

@test "where there is nothing to strip, hunger takes 2% a week" {
	printf '%s\n' '0101 town "Aix"' '0901 town "Zug"' '0505 mountains' >plain.txt
	nations
	army West Main Aix infantry-division
	wg-game set -g game.jsonl Main hex=0505
	campaign advance
	has Main men $((5000 - 100 - 98 - 96 - 94))
}

@test "a force sails between friendly ports, and only an expeditionary army lands elsewhere" {
	plain '0101 port "Home"' '2001 port "Away"' '1001 ocean'
	nations 1805-05 Aix,Home,Away
	army West Main Home
	army West Light Home expeditionary-army
	army West Inland Aix
	refused 65 'port rule' campaign order Inland sail Away
	refused 65 'landing rule' campaign order Main sail 1002
	refused 65 'not on the coast' campaign order Light sail 1005
	order Main sail Away
	order Light sail 1002
	happens landed .hex '2001 1002'
}

@test "the ground goes into a battle, and the loser falls back and recovers only in shelter" {
	plain '0505 forest' '0505-0506 river'
	nations
	army West Main 0501 field-army --great-captain
	army East Weak Zug expeditionary-army
	wg-game set -g game.jsonl Weak hex=0505
	refused 65 'contact rule' campaign battle Main Weak
	order Main march 0505
	happens contact '[.name, .hex, .terrain, .river]' '["Main","0505","forest",true]'
	campaign battle Main Weak >fought
	holds '.[0] | .result == "attacker" and (.report | join(" ") | test("hits on 6") and test("loses 25% of its dice"))' fought
	holds 'map(select(.result == "fell-back" and .name == "Weak")) | length == 1' fought
	wg-game set -g game.jsonl Weak state=shaken hex=2805
	happens recovered .name ''
	order Weak march Zug
	happens recovered .name ''
	happens recovered .name Weak
}

@test "a panicked army leaves a rear guard, and flees to the nearest city whatever its orders" {
	plain '1505 town "Near"'
	nations 1805-05 Aix Zug,Near
	army West Main 1005
	army East Broken Zug
	wg-game set -g game.jsonl Broken hex=1105 state=panicked
	campaign battle Main Broken --attacker no-pursuit --dice 12
	has Main hex 1105
	has 'Rear guard of Broken' hex 1204
	assert_equal "$(men_of 'Rear guard of Broken') $(men_of Broken)" '15000 51500'
	refused 65 'panic rule' campaign order Broken march Aix
	happens shaken .name Broken
	has Broken hex 1505
	refused 65 'distance rule' campaign order 'Rear guard of Broken' merge Broken
	order 'Rear guard of Broken' march Near
	campaign advance
	both=$(($(men_of Broken) + $(men_of 'Rear guard of Broken')))
	order 'Rear guard of Broken' merge Broken
	assert_equal "$(men_of Broken)" "$both"
}

@test "a beaten defender with no way out surrenders" {
	printf '%s\n' '0101 town "Aix"' '0102 town "Zug"' >plain.txt
	nations
	army West Main Aix
	army East Few Zug infantry-division:4
	expect surrendered '.defender_state // empty' campaign battle Main Few
}

@test "a dry run shows the month as it will be, and changes nothing" {
	plain
	nations
	army West Left 0501
	army East Right 0506
	order Left march 0506
	cp game.jsonl before
	campaign advance --fight --dry-run | sed '$d' >forecast
	cmp game.jsonl before
	grep -q campaign-battle forecast
	campaign advance --fight | sed '$d' | cmp - forecast
	wg-game undo -g game.jsonl
	cmp game.jsonl before
}

@test "a campaign with no map has no places" {
	wg-campaign found West --population 9000000 --treasury 90 --date 1805 | wg-game new -g game.jsonl
	refused 64 'has no map' campaign raise depot --at Ulm
	campaign raise depot --name Store --ready
	refused 64 'has no map' campaign order Store march Ulm
	has Store hex null
}

@test "the 1805 example has a coalition battle, and its pictures are well formed" {
	sh "$ROOT/share/examples/1805.sh" game.jsonl austerlitz
	holds 'any(.defender_armies // [] | map(.nation) | unique == ["Austria", "Russia"])' game.jsonl
	wg-game set -g game.jsonl Mack 'name=<b>&"[x]'
	wg-map draw -g game.jsonl --svg >map.svg
	python3 -c 'import sys, xml.dom.minidom; xml.dom.minidom.parse("map.svg")'
	grep -q '&lt;b&gt;&amp;' map.svg
	on_terminal 'wg-map draw -g game.jsonl --around Vienna' | sed 's/\x1b[^m]*m//g' >screen
	grep -q Vien screen
	[ "$(wc -L <screen)" -le 80 ]
}

@test "a neutral hears of a trespass, a ceded city sends depots home, and peace ends a siege" {
	plain '0503 town "Free"' '0505 town "Walled"'
	nations 1805-05 Aix Zug,Walled
	nation North --cities Free
	army West Main 0501
	army East Guard Walled infantry-brigade
	army East Keep Walled fortress
	order Main march 0504
	happens trespassed .other_nation North
	campaign report --nation North | includes 'Troops of West enter Free'
	order Main besiege Keep
	expect Main 'select(.result == "siege-ends").name' campaign declare peace --nation West
	campaign cede Walled --to West
	has Guard base 3005
}

@test "a panicked army is attacked alone, though a friend is near" {
	plain
	nations
	army West Main 0501
	army East Broken 0502 expeditionary-army
	army East Friend 0503 infantry-brigade
	wg-game set -g game.jsonl Broken state=panicked base=0502
	order Main stance attack
	expect '["Eas1",null]' 'select(.rounds and .occurrence == 1) | [.defender, .defender_armies]' campaign advance --fight
}

@test "enemy armies never share a hex, and a rear guard holds up the pursuit" {
	plain '0509 town "Home"'
	nations 1805-05 Aix Zug,Home
	army West Left 0501
	army East Right 0505 field-army
	order Left march 0505
	order Right march 0501
	happens marched .hex '0503 0502'
	wg-game set -g game.jsonl Right state=panicked
	campaign battle Left Right --attacker no-pursuit --dice 12
	order Left march 0503,Home
	happens halted .name Left
}

@test "an army takes a city from a battalion, and men move only by marching" {
	plain '0503 town "Open"'
	nations 1805-05 Aix Zug,Open
	army East Few Open infantry-battalion
	army West Main 0501
	army West Relay 0502 infantry-battalion:2
	refused 65 'distance rule' campaign order Main merge Relay
	order Main march Open
	happens captured .city Open
}

@test "with no map, a referee's own values under the map's keys are kept" {
	wg-campaign found West --population 9000000 --treasury 90 --date 1805 | wg-game new -g game.jsonl
	campaign raise infantry-division:2 --name Main --ready
	wg-game set -g game.jsonl Main hex=2721 destination=Ulm sailing=soon base=Metz
	wg-game set -g game.jsonl West cities=3
	order Main rest
	order Wes1.1 detach
	campaign advance
	holds 'map(select(.id) | [.hex, .destination, .sailing, .base, .cities] | map(values | tostring)) ==
		[["3"], ["2721", "Ulm", "soon", "Metz"], [], []]' game.jsonl
}

@test "an army rests where it is, and its nation's sheet counts it" {
	plain '1005 town "Ulm"'
	nations 1805-05 Aix,Ulm
	army West Main Ulm infantry-division:2
	wg-game set -g game.jsonl Main base=Aix
	expect 'Rests at Ulm (1005)' .text campaign order Main rest
	assert_equal "$(wg-show sheet -g game.jsonl | grep -o '<h1>West[^<]*</h1><p>[^,]*' | cut -d'>' -f4 | xargs)" '2 units 2 units'
}

@test "a river that leaves the map and comes back gains no hexes in a game" {
	plain '0102--0202--0208-0108 river "Loop"' '00'{01..09}' light-green'
	nations
	for map in '--map plain.txt' '-g game.jsonl'; do
		expect 'Loop null Loop' .river sh -c "for hex in 0102 0005 0108; do wg-map hex \$hex $map; done"
	done
}

@test "an army between an outpost and a host fights the host" {
	for outpost in 1404 1604; do
		plain
		nations
		army West Main 1505
		army East Outpost $outpost infantry-brigade
		army East Host $((3008 - outpost + 1))
		order Outpost march 1505
		order Host march 1505
		order Main march $outpost
		campaign advance --fight >events
		holds 'map(select(.rounds))[0] | [.attacker, .defender] | sort == ["Eas2", "Wes1"]' events
	done
}

@test "nations at peace fight no battle on the map, unless the referee forces it" {
	plain
	nations
	campaign declare peace --nation West --with East
	army West Main 1505
	army East Guard 1506
	refused 65 'the war rule: West is not at war with East' campaign battle Main Guard
	campaign battle Main Guard --trials 10 | holds 'any(.type == "summary")'
	campaign battle Main Guard --force | holds 'any(.limit == "war") and any(.rounds)'
}

@test "the same post is carried out once in a month" {
	plain
	nations
	echo 'Raise an infantry division' | campaign post - --nation West
	cp game.jsonl before
	refused 65 'West has given these orders already' campaign post - --nation West <<<$'Hello\r\n- raise an infantry division.\r'
	cmp game.jsonl before
	echo 'Raise an infantry division' >post
	result raised campaign post post --nation East
	result raised campaign post post --nation West --again
	campaign advance
	result raised campaign post post --nation West
}

@test "no two nations share a colour, though their usual ones are the same" {
	plain '0505 town "Metz"' '0905 town "Ulm"'
	wg-campaign found France --population 9000000 --date 1861-05 --map plain.txt --cities Aix | wg-game new -g game.jsonl >/dev/null
	nation Union --cities Metz
	nation Confederacy --cities Ulm
	nation Britain --cities Zug
	assert_equal "$(wg-map draw -g game.jsonl --svg | grep -o 'fill="#[0-9a-f]*" fill-opacity=".13"' | sort -u | wc -l)" 4
}

@test "Washington is on the Potomac" {
	expect Potomac .river wg-map hex Washington --map america
}
