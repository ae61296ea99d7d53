#!/usr/bin/env bats
load helpers
load map

# set_out: begins the case's game, unless it has begun.
set_out() {
	[ -z "$begun" ] || return 0
	begun=yes
	plain "${ground[@]}"
	nations 1805-05 "Aix$west" "Zug$east"
}

# rule_on KEYWORD WORD...: one line of map-cases.txt.
rule_on() {
	case $1 in
	city)
		ground+=("$4 town \"$3\"")
		if [ "$2" = West ]; then west+=",$3"; else east+=",$3"; fi
		;;
	land) ground+=("$2 $3") ;;
	army) set_out && army "${@:2}" ;;
	set) wg-game set -g game.jsonl "${@:2}" >/dev/null ;;
	do) set_out && campaign "${@:2}" >events ;;
	told) assert_equal "$(gojq -r "select(.name == \"$2\").result" events | xargs)" "${*:3}" ;;
	battles)
		# shellcheck disable=SC2016 # jq's variables
		assert_equal "$(gojq -nr --slurpfile all game.jsonl '
			def name($id): first($all[] | select(.id == $id or .unit == $id).name | values);
			[inputs | select(.rounds) | "\(name(.attacker))>\(name(.defender))"] | unique | join(" ")' events)" "${2#-}"
		;;
	then)
		if [ "$3" = gone ]; then
			has "$2" id ''
		else
			expect "$4" "select(.type != \"event\" and (.name // .id) == \"$2\").$3" cat game.jsonl
		fi
		;;
	*) fail "no such line: $*" ;;
	esac
}

@test "the referee rules as the cases say" {
	cases=0
	while IFS= read -r -u 4 line; do
		read -ra words <<<"$line"
		if [[ $line == [A-Z]* ]]; then
			echo "$line"
			begun='' west='' east='' ground=() cases=$((cases + 1))
		elif [[ $line == '  '[a-z]* ]]; then
			rule_on "${words[@]}"
		fi
	done 4<"$ROOT/tests/map-cases.txt"
	assert_equal "$cases" "$(grep -c '^[A-Z]' "$ROOT/tests/map-cases.txt")"
}

# The long run is make test-wars.
@test "the seven things hold after every week of random wars" {
	for map in small europe america; do
		"$BUILD/unit/wars" $map 10 >tally
		holds '.[0] | .faults == 0 and .battles > 20 and .captures > 20 and .sieges > 0' tally
	done
}

@test "a year in one command is the same as in twelve" {
	sh "$ROOT/share/examples/1805.sh" game.jsonl austerlitz
	order Napoleon pursue Brünn || order Napoleon march Cracow
	order Masséna stance attack
	order Masséna march Venice,Buda
	cp game.jsonl whole
	wg-campaign advance -g whole --fight --years 1 --force | gojq -c 'select(.unit or .rounds).text' >at-once
	for _ in {1..12}; do campaign advance --fight --force; done | gojq -c 'select(.unit or .rounds).text' | diff - at-once
	grep -q wins at-once
}

@test "the historical orders bring the French to Vienna by December" {
	for seed in ulm austerlitz wertingen; do
		sh "$ROOT/share/examples/1805.sh" $seed.jsonl $seed
		holds 'any(.result == "captured" and .city == "Vienna" and .nation == "France" and .date <= "1805-12")' $seed.jsonl
	done
}

@test "North America has the article's scale and farmland, and 1861 is ready to play" {
	wg-map export --map america >america.txt
	assert_equal "$(grep -c '^[0-9]\{4\} ' america.txt) $(grep -c ' town' america.txt) $(grep -c ' river "' america.txt)" \
		"$((42 * 27)) 78 14"
	expect '["3110","3011"]' '[.hexes[0], .hexes[-1]]' wg-map route Washington Richmond --map america
	result 200 wg-map route Washington Richmond --map america --engineers
	expect 'true false' .farmland sh -c 'wg-map hex 1909 --map america; wg-map hex 1707 --map america'
	sh "$ROOT/share/examples/1861.sh" game.jsonl
	holds 'map(select(.type == "nation") | [.id, .tech, .war]) == [["Union", 4, true], ["Confederacy", 4, true]]' game.jsonl
	campaign audit
	campaign advance --fight --years 1 | holds 'all(.result != "attrition")'
}

@test "a defender is dug in after two weeks, and works in his hex take part" {
	plain
	nations
	army West Main 0501
	army East Line 0502
	army East Keep 0502 fortress
	expect '[false,["Eas1","Eas2"]]' 'select(.rounds) | [.dug_in, (.defender_armies | map(.unit))]' campaign battle Main Line
	wg-game undo -g game.jsonl
	campaign advance
	expect true 'select(.rounds).dug_in' campaign battle Main Line
	wg-game undo -g game.jsonl
	order Line stance attack
	expect false 'select(.rounds).dug_in' campaign battle Main Line
}

@test "a unit at half strength rolls half its dice, and a skirmish leaves a nation green" {
	plain
	nations
	army West Guns 0501 artillery-brigade
	army East Foot 0502 infantry-battalion
	wg-game set -g game.jsonl Guns men=1250
	# Five dice of ten hit with the last, and the battalion's one misses.
	campaign battle Guns Foot --dice 1,1,1,1,6,1 | holds '.[0] | .result == "attacker" and .rounds == 1'
	expect 'true true' 'select(.type == "nation").green' cat game.jsonl
	army West Main 0801 infantry-division:4
	army East Line 0802 infantry-division:4
	campaign battle Main Line
	expect 'null null' 'select(.type == "nation").green' cat game.jsonl
}

@test "replacements take three months, and wait for supply" {
	plain
	nations
	army West Main Aix infantry-division
	wg-game set -g game.jsonl Main men=3000
	order Main replace
	refused 65 'on the way' campaign order Main replace
	happens reinforced .men_change '' --months 2
	wg-game set -g game.jsonl Main hex=1505
	happens reinforced .men_change ''
	wg-game set -g game.jsonl Main hex=Aix
	happens reinforced .men_change 2000
}

@test "a corps is an army of its own, and two large armies merge from the next hex only once" {
	plain
	nations
	army West Main 0501
	refused 65 'has 3 of cavalry-division ready, and not 4' campaign order Main detach cavalry-division:4
	order Main detach infantry-division:2,cavalry-division --name Left
	assert_equal "$(men_of Left) $(men_of Main)" '12500 54000'
	refused 65 'is taken' campaign order Main detach depot --name Left
	order Left march 0503
	happens marched .name Left
	army West Second 0601
	army West Third 0701
	order Main merge Second
	refused 65 'distance rule' campaign order Second merge Third
}

@test "the capital has four shares of the income, an occupier gets half, and a treaty moves them" {
	plain '0503 town "Ulm"' '0506 town "Linz"'
	nations 1805-12 Aix Ulm,Zug,Linz
	wg-game set -g game.jsonl East income=60
	army West Main 0502
	army East Keep Linz fortress
	order Main march Ulm
	happens income '[.nation, .amount]' '["East",20] ["West",20]'
	# Five shares and 66,500 men; two shares and 1,000.
	expect '["West",2,66500,20,93] ["East",2,1000,20,20]' '[.nation, .cities, .men, .income, .score]' campaign standing
	expect '["West",null] ["East",1000]' '[.nation, .men]' sh -c 'wg-campaign standing -g game.jsonl --nation East | sort -r'
	refused 65 "Aix (0105) is not East's to cede" campaign treaty West East --cede Aix
	campaign treaty West East --cede Linz --pay 15 | holds 'any(.nation == "West" and .amount == 15)'
	has Keep side West
	expect 'East' .holder wg-map hex Ulm -g game.jsonl
	expect '["West",10] ["East",50]' 'select(.type == "nation") | [.id, .income]' cat game.jsonl
	refused 65 'not at war' campaign treaty West East
	campaign audit
}

@test "an estimate errs anew each month" {
	plain
	nations
	army West Main 0501
	army East Line 0503 grand-army
	for _ in {1..8}; do
		campaign advance >/dev/null
		wg-show --json -g game.jsonl --view West | gojq '.estimate | values'
	done >guesses
	holds 'length == 8 and (unique | length) > 2 and all(. >= 100000 and . <= 170000)' guesses
}

@test "a released war knows its capitals, and whose each taken city is" {
	# In it West has taken Zug, which was East's capital, and East still holds Ulm.
	cp "$ROOT/tests/formats/1/occupation.jsonl" game.jsonl
	expect '["West","0101",{"0104":"East"}] ["East","0104",null]' 'select(.type == "nation") | [.id, .capital, .occupied]' \
		wg-show --json -g game.jsonl
	expect '["West",20] ["East",10]' '[.nation, .income]' campaign standing
	expect Zug 'select(.result == "restored").city' campaign treaty West East
}

@test "the Union and the Confederacy go by their names, and each hears of its own battles" {
	sh "$ROOT/share/examples/1861.sh" game.jsonl manassas
	order McDowell march Richmond
	campaign advance --fight
	campaign gazette | includes 'Union under McDowell attacks Confederacy under Beauregard'
	campaign report --nation Confederacy | includes 'Army of Northern Virginia had 66,500 men'
}

@test "nothing is raised in a besieged city, and an army overseas sails home after a peace" {
	plain '0503 town "Walled"' '0111 port "Isle"' '0110 sea'
	nations 1805-05 Isle,Aix Zug,Walled
	army East Keep Walled fortress
	army West Main 0502
	army West Far 2805 expeditionary-army
	order Main besiege Walled
	# The siege closes with the month, so it does not matter which nation's orders came first.
	campaign raise fort --nation East --at Walled
	campaign advance
	refused 65 'siege rule' campaign raise field-army --nation East --at Walled
	campaign treaty West East
	has Main destination 0105
	has Far sailing 0111
}
