#!/usr/bin/env bats
# The campaign outside battle. Expected values come from the article, its rulings and arithmetic.
load helpers

# nation OPTION...: a new saved game, "game", with France in it. Options replace the defaults.
nation() {
	local -A given=([--population]=10000000 [--treasury]=1000 [--date]=1805)
	local options=() name
	while (($#)); do
		given[$1]=$2
		shift 2
	done
	for name in "${!given[@]}"; do
		options+=("$name" "${given[$name]}")
	done
	wg-campaign found France "${options[@]}" | wg-game new -g game --overwrite >/dev/null
}

# on VERB ARGUMENT...: on the saved game. play does the same, without the events.
on() {
	wg-campaign "$@" -g game
}

play() {
	on "$@" >/dev/null
}

edit() {
	wg-game set -g game "$@" >/dev/null
}

# has ID WANTED FILTER: of that record in the saved game.
has() {
	expect "$2" "select(.id == \"$1\") | $3" cat game
}

# costs POINTS VERB ARGUMENT...: what the command takes from the treasury.
costs() {
	expect "$1" 'select(.amount) | 0 - .amount' on "${@:2}"
}

# bills "POINTS..." OPTION...: the bill of each year that ends as the calendar advances.
bills() {
	expect "$1" 'select(.result == "year-ends") | .bill' on advance "${@:2}"
}

# happens "DATE=RESULT..." OPTION...: all but the accounts, as the calendar advances.
happens() {
	expect "$1" 'select(.nation and (.result | IN("income", "upkeep", "covered", "year-ends") | not))
		| "\(.date)=\(.result)"' on advance "${@:2}"
}

# priced "POINTS UPKEEP MEN MONTHS" ARGUMENT...
priced() {
	expect "$1" '.result, .upkeep, .manpower, .months' wg-campaign price "${@:2}"
}

# blocked STATUS TEXT VERB ARGUMENT...: it is refused, and the game is as it was.
blocked() {
	cp game before
	refused "$1" "$2" on "${@:3}"
	cmp game before
}

# overruled RULE SHORTFALL VERB ARGUMENT...: refused by name, and then allowed and logged by --force.
overruled() {
	blocked 65 "the $1 rule" "${@:3}"
	grep -qF -- "$2" stderr || fail "no \"$2\" in: $(cat stderr)"
	play "${@:3}" --force
	expect "$1" 'select(.result == "overruled") | .limit' wg-game log -g game
}

# breaches "RULE...": what the audit finds.
breaches() {
	run -1 on audit
	expect "$1" '.limit' echo "$output"
}

# limit RULE SHORTFALL VERB ARGUMENT...: a sound nation breaks this rule alone by the command.
limit() {
	result sound on audit
	overruled "$@"
	breaches "$1"
}

@test "every unit and fortification has its printed price" {
	wg-campaign price >list
	while read -r item figures; do
		expect "$figures" "select(.item == \"$item\") | .result, .upkeep, .manpower" cat list
	done <<-'END'
		infantry-division 5 1 5000
		infantry-brigade 3 0.25 2500
		infantry-regiment 1 0.1 1000
		infantry-battalion 0.25 0.03 300
		rifle-division 10 2 5000
		rifle-brigade 6 0.5 2500
		cavalry-division 5 1 2500
		cavalry-brigade 2 0.25 1000
		cavalry-regiment 1 0.1 300
		artillery-brigade 5 2 2500
		artillery-battalion 3 0.25 1000
		artillery-battery 1 0.1 250
		engineer-brigade 2 1 2500
		supply-train 2 0.25 5000
		support-train 1 0.1 2500
		depot 1 0.1 2500
		garrison-division 2 0.25 5000
		garrison-brigade 1 0.1 2500
	END
	priced "2 0.1 500 12" fort
	priced "4 0.25 1000 24" fortress
	priced "12 1 15000 24" fortified-area
	holds 'length == 24' list
}

@test "a unit in garrison is priced as one, and mobilizes for the difference" {
	wg-campaign price --action garrison >list
	wg-campaign price --action mobilize >>list
	while read -r item figures; do
		expect "$figures" "select(.item == \"$item\") | .result, .upkeep" cat list
	done <<-'END'
		infantry-division 2 0.25 3 1
		infantry-brigade 1 0.1 2 0.25
		rifle-division 2 0.25 8 2
		rifle-brigade 1 0.1 5 0.5
		cavalry-division 1 0.1 4 1
		cavalry-brigade 1 0.1 1 0.25
		artillery-brigade 1 0.1 4 2
		artillery-battalion 1 0.1 2 0.25
		engineer-brigade 1 0.1 1 1
		garrison-division 2 0.25 3 1
		garrison-brigade 1 0.1 2 0.25
		supply-train 2 0.25 0 0.25
		depot 1 0.1 0 0.1
		infantry-battalion 0.25 0.03 0 0.03
	END
	refused 64 "cannot be mobilized" wg-campaign price fortress --action mobilize
}

@test "each standard army has its printed prices and times" {
	priced "75 15 65000 6" field-army
	priced "27 3.25 65000 3" field-army --action garrison
	priced "48 15 65000 3" field-army --action mobilize
	priced "143 30 150000 6" grand-army
	priced "56 6.2 150000 3" grand-army --action garrison
	priced "87 30 150000 3" grand-army --action mobilize
	priced "25 5.5 25000 6" expeditionary-army
	priced "12 1.2 25000 3" expeditionary-army --action garrison
	priced "13 5.5 25000 3" expeditionary-army --action mobilize
	priced "75 15 65000 3" field-army --class volunteer
	priced "143 30 150000 3" grand-army --class conscript
}

@test "a standard army also shows the sum of its parts" {
	local parts='.parts | .points, .upkeep, .manpower'
	# 9 + 3 divisions at 5, 4 battalions of guns at 3, a brigade of them at 5, a train and a depot.
	expect "80 15.35 66500" "$parts" wg-campaign price field-army
	# 15 + 9 divisions, 5 battalions and 3 brigades of guns, engineers, 3 trains and 3 depots.
	expect "161 33.3 135000" "$parts" wg-campaign price grand-army
	# 3 + 1 divisions, a battalion of guns, a small train and a depot; or 4 divisions and no guns.
	expect "25 4.45 23500" "$parts" wg-campaign price expeditionary-army
	expect "22 4.2 25000" "$parts" wg-campaign price expeditionary-army --all-infantry
}

@test "elites double upkeep, and industry and the levée cut both figures" {
	priced "5 2 5000 6" infantry-division --elite
	priced "27 6.5 65000 3" field-army --action garrison --class elite
	priced "67.5 13.5 65000 6" field-army --industry 1
	priced "63.75 12.75 65000 6" field-army --industry 2
	priced "38.4 12 65000 3" field-army --industry 3 --action mobilize
	priced "3.75 0.75 65000 6" field-army --industry 18
	priced "0 0 65000 6" field-army --industry 25
	priced "37.5 7.5 65000 6" field-army --levee
	priced "2.25 0.9 5000 6" infantry-division --elite --levee --industry 1
	priced "2 0.1 500 12" fort --levee
	priced "3.6 0.225 1000 24" fortress --levee --industry 1
	priced "12 1 15000 24" fortified-area --levee
	# 0.03 x 85% x 50%, as it is written and not as jq would round it.
	run -0 wg-campaign price infantry-battalion --industry 2 --levee
	assert_output --partial '"upkeep":0.01275,'
}

@test "morale passes at the level of the class, and fails one above it" {
	while read -r level facts; do
		read -ra facts <<<"$facts"
		result pass wg-campaign morale "${facts[@]}" --dice "$level"
		result fail wg-campaign morale "${facts[@]}" --dice $((level + 1))
	done <<-'END'
		10 elite
		9 volunteer
		8 regular
		7 conscript
		6 militia
		8 elite --green
		6 volunteer --green
		6 regular --green
		6 conscript --green
		6 militia --green
		9 regular --dug-in
		7 regular --retreated
		7 regular --shaken
		9 regular --great-captain
		4 conscript --green --shaken --retreated
		11 volunteer --dug-in --great-captain
	END
	odds "pass=13/18 fail=5/18" wg-campaign morale regular
	odds "pass=1/1" wg-campaign morale elite --dug-in --great-captain
	odds "fail=1/1" wg-campaign morale elite --great-captain --panicked
}

@test "a unit's morale follows its army and its nation" {
	nation
	play raise infantry-division:2 --name Rhine --great-captain --ready
	# level N: the highest roll that Fra1.1 passes.
	level() {
		result pass on morale --unit Fra1.1 --dice "$1"
		result fail on morale --unit Fra1.1 --dice $(($1 + 1))
	}
	level 9
	play declare war
	level 7
	edit France green=
	edit Rhine state=shaken retreated=true
	level 7
	edit Rhine state= retreated=
	play declare conscription
	play advance --years 2
	level 9
	play declare hopeless
	level 8
}

@test "supply reaches 250 miles or 500, and rough hexes count double for wagons" {
	while read -r army map hexes figures; do
		expect "$figures" '.result, .miles, .range' \
			wg-campaign supply "$army" --map "$map" --hexes "$hexes"
	done <<-'END'
		field-army europe clear,clear,city,clear,clear supplied 250 250
		field-army europe clear,clear,city,clear,clear,clear unsupplied 300 250
		field-army europe mountain,forest,clear supplied 250 250
		field-army europe swamp,desert,woods unsupplied 300 250
		field-army other clear,clear supplied 200 250
		field-army other clear,mountain unsupplied 300 250
		grand-army europe mountain,mountain,mountain unsupplied 300 250
		expeditionary-army europe mountain,forest,swamp,desert,clear,city supplied 300 500
		expeditionary-army other mountain,forest,swamp,desert,clear supplied 500 500
		expeditionary-army other clear,clear,clear,clear,clear,clear unsupplied 600 500
	END
	refused 64 --hexes wg-campaign supply field-army
	refused 64 mountain wg-campaign supply field-army --hexes clear,lava
}

@test "a hex feeds a field army for a week and an expedition for a month, twice that abroad" {
	expect "1 week" '.result, .period' wg-campaign forage field-army
	expect "2 week" '.result, .period' wg-campaign forage field-army --map other
	expect "1 week" '.result, .period' wg-campaign forage grand-army
	expect "1 month" '.result, .period' wg-campaign forage expeditionary-army
	expect "2 month" '.result, .period' wg-campaign forage expeditionary-army --map other
}

@test "which hexes are farmland" {
	# soils OPTION...: for clear, city, mountain, forest, swamp and desert.
	soils() {
		for hex in clear city mountain forest swamp desert; do
			wg-campaign farmland "$hex" "$@"
		done
	}
	result "farmland farmland barren barren barren farmland" soils
	result "barren farmland barren barren barren barren" soils --map other
	result "farmland farmland barren barren barren barren" soils --map other --beside-city
	result "farmland farmland barren barren barren farmland" soils --map other --seaboard
}

@test "found records a nation, and its year for rifles" {
	nation --date 1805-03 --income 12.5 --tech 4 --industry 2
	has France "nation 10000000 1805-03 1000 12.5 4 2 false" \
		'.type, .population, .date, .treasury, .income, .tech, .industry, .war'
	for name in Britain "United States" Spain Prussia; do
		play found "$name" --population 1
	done
	play found Hanover --population 1 --rifles-from 1796
	expect "1797 1795 1795 1799 1800 1796" 'select(.type == "nation") | .rifles_from' cat game
	has Spain "1805-03 3.5" '.date, .tech'
	blocked 64 taken found France --population 1
	blocked 64 --nation raise depot
	refused 64 population wg-campaign found Spain --date 1805
	refused 64 --date wg-campaign found Spain --population 1 --date 1805-13
	refused 64 "half level" wg-campaign found Spain --population 1 --date 1805 --tech 3.2
}

@test "raise makes each standard army of its units" {
	# made_of ITEM OPTION...
	made_of() {
		nation
		on raise "$@" >/dev/null
		gojq -sc 'map(select(.type == "unit").item) | group_by(.)[] | "\(.[0]):\(length)"' game
	}
	expect "artillery-battalion:4 artillery-brigade:1 cavalry-division:3 depot:1 infantry-division:9 supply-train:1" \
		. made_of field-army
	expect "artillery-battalion:5 artillery-brigade:3 cavalry-division:9 depot:3 engineer-brigade:1 infantry-division:15 supply-train:3" \
		. made_of grand-army
	expect "artillery-battalion:1 cavalry-division:1 depot:1 infantry-division:3 support-train:1" \
		. made_of expeditionary-army
	expect "depot:1 infantry-division:4 support-train:1" . made_of expeditionary-army --all-infantry
	blocked 64 expeditionary raise field-army --all-infantry
}

@test "raise charges the nation's price, and names the force" {
	nation --industry 1
	costs 67.5 raise field-army --name Rhine --commander Moreau --great-captain
	has Fra1 "Rhine Moreau true 1805-07" '.name, .commander, .great_captain, .ready'
	# (2 x 5 + 3) x 90%
	costs 11.7 raise infantry-division:2,artillery-battalion --class militia --ready
	has Fra2.3 "artillery-battalion 1000 18 militia null" '.item, .men, .guns, .class, .ready'
	costs 0.9 raise cavalry-division --garrison --into Rhine
	has Fra1.20 "Fra1 true 1805-04" '.parent, .garrison, .ready'
	has France 919.9 .treasury
	blocked 64 infantry-division raise dragoons
	blocked 64 --into raise field-army --into Rhine
}

@test "mobilize costs the difference, takes a season and covers the year" {
	nation
	costs 27 raise field-army --name Rhine --garrison
	bills 3.25 --years 1
	costs 48 order Rhine mobilize
	blocked 65 "nothing in garrison" order Rhine mobilize
	happens 1806-04=ready --months 3
	bills "0 15" --years 2
	costs 1 raise garrison-brigade --name Posts --ready
	costs 2 order Posts mobilize
	has Fra2 "infantry-brigade null" '.item, .garrison'
}

@test "a garrison that is still being raised is mobilized afterwards" {
	nation
	play raise expeditionary-army --garrison
	blocked 65 "with its army" order Fra1.1 mobilize
	costs 13 order Fra1 mobilize
	happens 1805-07=ready --months 8
}

@test "rifles cost the difference, to convert and to keep" {
	nation
	play raise field-army --ready
	play raise infantry-brigade --ready
	costs 5 order Fra1.1 rifles
	costs 3 order Fra2 rifles
	has Fra1.1 rifle-division .item
	# The army's 15, 1 more for its rifles, and the brigade's 0.5.
	bills "0 16.5" --years 2
	blocked 65 "not an infantry" order Fra1.10 rifles
	play raise expeditionary-army --garrison --ready
	costs 0 order Fra3.1 rifles
	costs 18 order Fra3 mobilize
}

@test "attach and detach move a unit, and an army that loses one pays by its parts" {
	nation
	play raise field-army --name Rhine --ready
	play raise infantry-brigade --name Guard --ready
	result attached on order Guard attach Rhine
	has Fra2 Fra1 .parent
	bills "0 15.25" --years 2
	result detached on order Fra1.1 detach
	has Fra1.1 France .parent
	bills 15.6 --years 1
	blocked 65 "in no army" order Fra1.1 detach
	blocked 65 "is an army" order Rhine detach
	blocked 64 "needs the army" order Fra1.1 attach
	play found Spain --population 1000000 --treasury 10
	play raise depot:2 --nation Spain
	blocked 65 "its own nation" order Fra1.1 attach Spa1
}

@test "a unit that leaves a shaken army is still shaken" {
	nation
	play raise infantry-division:2 --ready
	edit Fra1 state=shaken
	play order Fra1.1 detach
	result fail on morale --unit Fra1.1 --dice 8
}

@test "break-down goes as printed, and shares out the men" {
	while read -r item pieces; do
		nation
		play raise "$item" --ready
		play order Fra1 break-down
		expect "$pieces" 'select(.type == "unit") | "\(.item):\(.men)"' cat game
	done <<-'END'
		infantry-division infantry-brigade:2500 infantry-brigade:2500
		infantry-brigade infantry-regiment:834 infantry-regiment:833 infantry-regiment:833
		cavalry-division cavalry-brigade:1250 cavalry-brigade:1250
		cavalry-brigade cavalry-regiment:500 cavalry-regiment:500
		artillery-battalion artillery-battery:500 artillery-battery:500
	END
	expect "9 9" 'select(.type == "unit") | .guns' cat game
	blocked 65 "does not break down" order Fra2 break-down
}

@test "replace costs the price in proportion, and disband ends the upkeep" {
	nation
	play raise infantry-division,cavalry-division --ready
	blocked 65 "full strength" order Fra1 replace
	edit Fra1.1 men=3500
	edit Fra1.2 men=2499
	# 5 x 1,500 / 5,000 + 5 x 1 / 2,500
	costs 1.502 order Fra1 replace
	play advance --months 3
	expect "5000 2500" 'select(.type == "unit") | .men' cat game
	result disbanded on order Fra1.2 disband
	bills "0 1" --years 2
	play order Fra1 disband
	holds 'all(.type != "unit" and .type != "formation")' game
	bills 0 --years 1
	has France 987.498 .treasury
}

@test "pay enters a payment or a receipt, to the millionth" {
	nation --treasury 0
	play pay -0.1
	play pay -0.2 --why Tolls
	grep -qF '"treasury":0.3,' game
	result paid on pay 0.000001
	expect "0 0.1 0.3 0.299999" .balance on ledger
	blocked 64 "six decimal places" pay 0.0000001
	run -0 on ledger --text
	assert_line --regexp '^1805-01 +0\.2 +0\.3 +Tolls$'
}

@test "declare changes the footing, and refuses what is so already" {
	nation
	blocked 65 "at peace" declare peace
	blocked 65 "at peace" declare hopeless
	result war on declare war
	blocked 65 "at war already" declare war
	result conscription on declare conscription
	blocked 65 already declare conscription
	result hopeless on declare hopeless
	has France "true true 1805-01 true" '.war, .green, .conscription, .hopeless'
	result peace on declare peace
	has France "false null null" '.war, .green, .hopeless'
}

@test "the levée halves troops but not works, for its own year, once" {
	nation
	play raise fortress --ready
	play declare war
	play declare levee
	costs 13.5 raise field-army --garrison
	costs 2 raise fort --ready
	# 3.25 / 2 + 0.25 + 0.1, and then in full.
	bills "1.975 3.6" --years 2
	costs 5 raise infantry-division
	overruled levee 1805 declare levee
	costs 2.5 raise infantry-division
}

@test "limit: the treasury" {
	nation --treasury 80
	play raise field-army
	play pay 5
	limit treasury "0.25 points short" raise infantry-battalion
	blocked 65 "1.25 points short" pay 1
	result received on pay -0.1
}

@test "limit: the treasury, as the year ends" {
	nation --treasury 28 --income 2
	play raise field-army --garrison
	bills 3.25 --dry-run
	limit treasury "0.25 points short" advance --years 1
}

@test "limit: 3% as regulars in peace" {
	nation --population 500000
	play raise infantry-division:3
	limit manpower "300 more" raise infantry-battalion
}

@test "limit: another 3% as militia in peace" {
	nation --population 500000
	play raise infantry-division:3
	play raise infantry-division:3 --class militia
	limit reserve "1,000 more" raise infantry-regiment --class militia
}

@test "limit: 10% in all at war, until peace comes" {
	nation --population 500000
	play declare war
	play raise infantry-division:6
	play raise infantry-division:4 --class militia
	limit manpower "500 more" raise fort
	play order Fra3 disband
	result sound on audit
	play declare peace
	breaches "manpower reserve"
}

@test "limit: replacements count as manpower" {
	nation --population 500000
	play raise infantry-division:3
	edit Fra1.1 men=4000
	play raise infantry-regiment
	limit manpower "1,000 more" order Fra1 replace
}

@test "limit: a tenth elite" {
	nation
	play raise infantry-division:9
	play raise infantry-division --class elite
	# 6,000 of 51,000
	limit elite "900 more" raise infantry-regiment --class elite
}

@test "limit: a third of the infantry with rifles" {
	nation
	play raise infantry-division:3,cavalry-division:4
	play order Fra1.1 rifles
	limit rifle-share "5,000 more" order Fra1.2 rifles
}

@test "limit: no rifles before the nation's year" {
	nation --date 1796-12
	play raise infantry-division
	limit rifle-year 1797 raise rifle-brigade
	play advance
	result sound on audit
}

@test "limit: engineers at one for 25,000 regulars" {
	nation
	play raise infantry-division:9,infantry-regiment:4
	play raise infantry-division:2 --class militia
	play raise engineer-brigade
	limit engineers "1 engineer brigade too many" raise engineer-brigade
	play raise infantry-regiment
	result sound on audit
}

@test "limit: one engineer brigade to an army" {
	nation
	play raise grand-army
	play raise engineer-brigade
	limit army-engineers "1 engineer brigade too many" order Fra2 attach Fra1
}

@test "limit: volunteers only at war" {
	nation
	limit volunteers "5,000 volunteers" raise infantry-division --class volunteer
	play declare war
	result sound on audit
}

@test "limit: conscripts only under conscription" {
	nation
	play declare war
	limit conscripts "5,000 conscripts" raise infantry-division --class conscript
	play declare conscription
	result sound on audit
}

@test "audit finds a treasury that has left its ledger, nation by nation" {
	nation
	play found Spain --population 1
	sed -i '/^{"type":"nation","id":"France"/s/"treasury":1000/"treasury":999/' game
	result sound on audit --nation Spain
	run -1 on audit --nation France
	expect ledger .limit echo "$output"
}

@test "advance pays income and charges upkeep as each year ends, for every nation" {
	nation --date 1805-11 --income 10 --industry 2
	play found Spain --population 1000000 --treasury 5 --income 0.5
	play raise infantry-division:9 --garrison --nation France
	play raise infantry-division --class elite --garrison --nation France
	play raise depot --garrison --nation Spain
	result 1805-12 on advance
	# France keeps 9 x 0.25 and 2 x 0.25, less 15%; she has 1,000 - 20 x 85% + 10 - 2.3375.
	bills "2.3375 0.1"
	has France "1806-01 990.6625" '.date, .treasury'
	has Spain "1806-01 4.4" '.date, .treasury'
	play advance --years 2 --months 3
	has Spain "1808-04 5.2" '.date, .treasury'
	expect "5 -1 0.5 -0.1 0.5 -0.1 0.5 -0.1" .amount on ledger --nation Spain
}

@test "advance completes building, and works cost nothing until then" {
	nation --date 1805-02
	play raise fortified-area
	play raise fort
	play raise field-army
	play raise garrison-brigade
	expect "Fra4=1805-05 Fra3=1805-08 Fra2=1806-02 Fra1=1807-02" \
		'select(.result == "ready") | "\(.unit)=\(.date)"' on advance --years 3
	expect "0.1 15.2 16.2" 'select(.result == "year-ends") | .bill' wg-game log -g game
	holds 'all(.ready == null)' game
}

@test "volunteers and conscripts are regulars after their year, and militia never" {
	nation
	play declare war
	play declare conscription
	for class in volunteer conscript militia; do
		play raise infantry-division --class "$class"
	done
	happens "1805-04=ready 1805-04=ready 1805-07=ready" --months 11
	expect "volunteer conscript militia" 'select(.type == "unit") | .class' cat game
	happens "1805-12=regulars 1805-12=regulars"
	expect "regular regular militia" 'select(.type == "unit") | .class' cat game
}

@test "after two years of conscription, new levies are regulars by the time they are ready" {
	nation
	play declare war
	play declare conscription
	play advance --years 1
	play raise infantry-division --class conscript
	play advance --months 3
	has Fra1 conscript .class
	play advance --months 9
	play raise infantry-division --class volunteer
	play advance --months 3
	has Fra2 regular .class
}

@test "a month's rest restores a shaken army, but not one on the march" {
	nation
	play raise expeditionary-army --name Rhine --ready
	edit Rhine state=panicked retreated=true
	happens "1805-02=shaken 1805-03=recovered" --months 3
	has Fra1 "null null" '.state, .retreated'
	edit Rhine state=panicked
	result marching on order Rhine march
	play advance --months 3
	has Fra1 panicked .state
	result resting on order Rhine rest
	has Fra1 shaken .state
	happens 1805-08=recovered
	blocked 65 "with its army" order Fra1.1 march
}

@test "advance counts the months of a siege, and engineers tell in the fourth" {
	nation
	play raise grand-army --name Rhine --ready
	play raise fort --name Home --ready
	play found Prussia --population 1000000 --treasury 20
	play raise fortress --name Kolberg --nation Prussia --ready
	play raise fortified-area --name Lines --nation Prussia --ready
	local reduced='select(.result == "siege") | .text | test("engineers")'
	blocked 65 "another nation's" order Rhine besiege Home
	result besieging on order Rhine besiege Kolberg
	expect "false false false true" "$reduced" on advance --months 4
	has Fra1 "Pru1 4" '.besieging, .siege_months'
	play order Rhine besiege Lines
	expect "false false false false false" "$reduced" on advance --months 5
	play order Lines disband
	happens 1805-11=siege-ends
}

@test "a hex is foraged once in twelve months, by anyone" {
	nation --date 1805-03
	play raise expeditionary-army --name Rhine --ready
	play found Spain --population 1000000 --treasury 20
	play raise depot:2 --name Tagus --nation Spain --ready
	run -0 on order Rhine forage Ulm --map other
	assert_output --partial "2 months"
	play advance --months 11
	blocked 65 "bare until 1806-03" order Tagus forage ulm
	happens 1806-03=hex-free
	run -0 on order Tagus forage Ulm
	assert_output --partial "1 week"
	overruled forage 1807-03 order Rhine forage Ulm
}

@test "--dry-run shows the coming year's bill and changes nothing" {
	nation --date 1805-06 --income 5
	play raise field-army --garrison
	cp game before
	bills 3.25 --dry-run
	bills "3.25 3.25" --dry-run --years 2
	cmp game before
}

@test "undo takes back each verb in turn" {
	nation --income 5
	local words commands=("raise field-army --garrison" "declare war" "order Fra1 mobilize"
		"advance --years 2" "order Fra1.1 break-down" "pay 3" "order Fra1 disband"
		"found Spain --population 1")
	for i in "${!commands[@]}"; do
		cp game "before$i"
		read -ra words <<<"${commands[i]}"
		play "${words[@]}"
		run -1 cmp -s game "before$i"
	done
	for ((i = ${#commands[@]} - 1; i >= 0; i--)); do
		wg-game undo -g game >/dev/null
		cmp game "before$i"
	done
}

@test "the same verbs work in a pipe" {
	wg-campaign found France --population 10000000 --treasury 100 --income 20 --date 1805 |
		wg-campaign raise field-army --name Rhine --garrison | wg-campaign advance --years 1 |
		wg-campaign declare war | wg-campaign order Rhine mobilize | wg-campaign pay 1.5 |
		wg-campaign advance --years 2 >roster
	expect "100 -27 20 -3.25 -48 -1.5 20 20 -15" .amount wg-campaign ledger roster
	expect "1808-01 65.25" 'select(.type == "nation") | .date, .treasury' cat roster
	result sound wg-campaign audit <roster
	refused 65 "9.75 points short" wg-campaign raise field-army <roster
	run -0 wg-show roster --text
	assert_line --regexp 'Rhine .* 66,500'
	wg-game new -g game <roster >/dev/null
	result sound on audit
	refused 65 "wg-campaign found" wg-campaign advance </dev/null
}

@test "after any sequence of commands, each treasury is the sum of its ledger" {
	local nations=(France Spain) classes=(regular regular elite militia volunteer)
	local items=(infantry-battalion infantry-division:3 expeditionary-army cavalry-division fort)
	local orders=(mobilize rifles break-down replace replace detach disband)
	local acts=(war peace levee conscription) state=1805 accepted=0 command
	# pick N: sets n below N, from a generator that is the same in every shell.
	pick() {
		state=$(((state * 1103515245 + 12345) % 2147483648))
		n=$((state / 65536 % $1))
	}
	# add ITEM...: adds one of them to the command.
	add() {
		pick $#
		command+=("${@:n+1:1}")
	}
	for industry in 0 2 7; do
		nation --treasury 150.000001 --income 7.333333 --industry "$industry"
		play found Spain --population 3000000 --treasury 60 --income 0.07 --industry 1
		play raise expeditionary-army --nation France --ready
		play raise expeditionary-army --nation Spain --ready --garrison
		for _ in {1..60}; do
			pick 10
			case $n in
			0 | 1) command=(raise) && add "${items[@]}" && add --garrison --ready --json &&
				add "${classes[@]/#/--class=}" && add "${nations[@]/#/--nation=}" ;;
			2 | 3 | 4) command=(order) && add {Fra,Spa}{1,1,1.1,1.2,1.4,2,3} && add "${orders[@]}" ;;
			5) command=(declare) && add "${acts[@]}" && add "${nations[@]/#/--nation=}" ;;
			6) command=(pay) && add 0.000001 -3.141592 17.7 500 && add "${nations[@]/#/--nation=}" &&
				add --force --json ;;
			7) command=(advance --force --months) && add 1 5 12 30 ;;
			8) command=(battle Fra1 Spa1 --seed "$state") ;;
			9) command=(undo) ;;
			esac
			status=0
			if [ "${command[0]}" = undo ]; then
				wg-game undo -g game >/dev/null 2>&1 || status=$?
			else
				play "${command[@]}" 2>/dev/null || status=$?
			fi
			((status == 0 || status == 64 || status == 65)) || fail "${command[*]}: $status"
			accepted=$((accepted + (status == 0)))
			{ grep '^{"type":"nation"' game && on ledger && echo '"end"'; } >>books
		done
	done
	((accepted > 90))
	# shellcheck disable=SC2016 # jq's variables
	holds 'def millionths: . * 1000000 | round;
		reduce .[] as $line ([[]]; if $line == "end" then . + [[]] else .[-1] += [$line] end)
		| length == 181 and (.[:-1] | all(any(.treasury))) and all(. as $books | all(.[] | select(.type == "nation");
			.id as $id | (.treasury | millionths)
			== ([$books[] | select(.nation == $id) | .amount | millionths] | add)))' books
}

# Every price is 90% of the printed one, for Prussia's one industrial centre.
#
#   1805  opening                                            120
#         army in garrison 27, guard 1, fortress 4  -28.8     91.2
#         income                                    +40      131.2
#         upkeep 3.25, and 2 x 0.1 for the guard     -3.105  128.095
#   1806  mobilizing the army 48, and the guard 2   -45       83.095
#         the guard's rifles, 6 - 3                  -2.7     80.395
#         volunteers, 25 halved by the levée        -11.25    69.145
#         income; nothing is due for upkeep         +40      109.145
#   1807  the bill: army 15, guard 2 x 0.5, volunteers 5.5, fortress 0.25 = 21.75, so 19.575
@test "the example takes a nation from peace in 1805 to 1807" {
	"$ROOT/share/examples/campaign.sh" game >/dev/null
	expect "120 -24.3 -0.9 -3.6 40 -2.925 -0.18 -43.2 -1.8 -2.7 -11.25 40" .amount on ledger
	has Prussia "1807-01 109.145 true" '.date, .treasury, .war'
	bills 19.575 --dry-run
	# 66,500 in the army, 2,500 in the guard, 1,000 in the fortress and 23,500 volunteers.
	holds 'map(select(.type == "unit")) | (map(.men) | add) == 93500
		and all(.ready == null and .garrison == null and .class != "volunteer")' game
	"$ROOT/share/examples/campaign.sh" >/dev/null
	expect 109.145 'select(.type == "nation") | .treasury' cat prussia.jsonl
}

@test "a force goes back into garrison, and fights as one while it mobilizes again" {
	nation
	play raise infantry-division --ready
	play order Fra1 garrison
	expect $((2 - 5)) 'select(.amount).amount' on order Fra1 mobilize
	refused 65 'is not ready yet' on order Fra1 garrison
	expect 5000 'select(.rounds).defender_men' on battle infantry-brigade Fra1
}

@test "fortifications neither march nor attack, and a game has one calendar" {
	nation
	play raise fort --ready
	refused 65 'stays where it is' on order Fra1 march
	refused 64 'cannot attack' wg-campaign battle fort depot
	refused 64 'one calendar' on found Spain --population 1 --date 1900
}

@test "the price list is a table, with the sum of its parts beneath each army" {
	run -0 wg-campaign price --text
	assert_line --regexp '^infantry-division +5 +1 +5,000 '
	assert_line --regexp '^expeditionary-army +25 +5\.5 +25,000 '
	assert_equal "$(grep -A1 -e '-army ' <<<"$output" | grep -c '^  the sum of its parts')" 3
}
