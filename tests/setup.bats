#!/usr/bin/env bats
load helpers

FILTERS=('wg-oob rate' 'wg-orders profile' 'wg-weapons issue' 'wg-morale assign' 'wg-orders deploy')

# totals WANTED OPTION...: "units men guns" of a generated force.
totals() {
	local got
	got=$(wg-oob generate "${@:2}" | gojq -rs 'map(select(.type == "unit")) |
		"\(length) \(map(.men) | add) \(map(.guns // 0) | add)"')
	assert_equal "$got" "$1"
}

@test "the main job equips a corps" {
	scenario --side union --size corps >roster
	holds 'map(select(.type == "unit")) | length == 18 and
		all(.rating and .quality and (.weapon or .ordnance) and has("enthusiastic"))' roster
	holds 'map(select(.echelon != "battery")) | length == 13 and
		all(.commander and .rank and .status and .character and .grade)' roster
	run wg-show roster
	assert_line --index 0 'Union, 1863, east: 18 units, 13,896 men, 72 stands, 54 guns'
}

@test "generated forces add up to the article's strengths" {
	totals '1 350 0' --side union --year 1863 --size regiment
	totals '12 12480 0' --side cs --year 1864 --batteries none
	totals '48 12480 0' --side cs --year 1864 --batteries none --depth regiment
	totals '9 6570 0' --side union --year 1861 --arm cavalry --size division --batteries none --depth regiment
	totals '9 42228 0' --side union --year 1861 --arm cavalry --paper --batteries none
	totals '3 15336 0' --side union --year 1865 --arm cavalry --paper --size division --batteries none
	totals "30 $((3 * 12600 + 3840)) 0" --side union --year 1863 --size army --batteries none
	totals "5 590 20" --side cs --year 1862 --arm artillery --size battalion
	totals "12 $((12 * 155)) 72" --side union --year 1862 --arm artillery --regular
}

@test "batteries stack at each level, and shrink in the East from 1864" {
	totals "38 $((12600 + 29 * 144)) $((29 * 6))" --side union --year 1863 \
		--batteries brigade,division,corps --reserve-batteries 2
	totals "2 $((1600 + 96)) 4" --side union --year 1864 --size brigade
	totals "2 $((1600 + 144)) 6" --side union --year 1864 --size brigade --theatre west
	totals "2 $((1040 + 118)) 4" --side rebel --year 1864 --size brigade
}

@test "--men comes as near as whole brigades do, counting the gunners" {
	totals "26 $((13 * 1544)) 78" --side union --year 1863 --men 20000
	totals "1 1400 0" --side union --year 1863 --men 1 --batteries none
	totals "8 $((6 * 1400 + 2 * 1280)) 0" --side union --year 1863 --men 11000 --cavalry 2 --batteries none
}

@test "--vary keeps within its percentage" {
	wg-oob generate --side union --year 1863 --size army --cavalry 0 --batteries none --vary 20 --seed v |
		holds 'map(.men | values) | min >= 1120 and max <= 1680 and (unique | length > 20)'
}

@test "ids are short and unique, names are of the period, and parents come first" {
	wg-oob generate --side both --year 1863 --size army --batteries brigade,corps --reserve-batteries 30 >roster
	# shellcheck disable=SC2016 # jq's variables
	holds 'map(.id) as $ids | ($ids | unique | length) == length and all(.id | length <= 7) and
		all(. as $r | .parent == null or ($ids | index($r.parent) < index($r.id)))' roster
	expect '3rd Division 2nd Brigade' 'select(.id | IN("U1.3", "U1.3.2")).name' cat roster
	expect 'III Corps' 'select(.id == "U3").name' cat roster
	expect 'xU1 xU1a' .id wg-oob generate --side us --year 1863 --size brigade --id-prefix x
}

@test "generate refuses what the article has no figures for" {
	refused 64 '--year: 1873 is outside 1861-1865' wg-oob generate --side union --year 1873
	refused 64 'needs --side' wg-oob generate --year 1863
	refused 64 'only cavalry and artillery' wg-oob generate --side union --year 1863 --paper
	refused 64 'not both' wg-oob generate --side union --year 1863 --men 5 --size corps
}

@test "each filter changes nothing the second time" {
	scenario --side both | wg-orders deploy >once
	for filter in "${FILTERS[@]}"; do
		$filter once | cmp - once
	done
}

@test "filters keep what a typed roster gives, also after jq" {
	jq -s 'reverse[] | .note = {"a": [0.1, "é"]}' "$ROOT/share/examples/v-corps.jsonl" >roster
	for filter in "${FILTERS[@]}"; do
		$filter roster >next
		mv next roster
	done
	expect 'Maj. Gen. Sykes 7' 'select(.id == "V") | .commander, .character' cat roster
	holds 'map(select(.type == "unit")) | length == 3 and
		all(.firebrand and .rating and .weapon and .quality and .position and .note.a == [0.1, "é"])' roster
}

@test "a typed unit needs only the fields that the rule uses, and is given an id" {
	printf '{"side":"CSA","arm":"Cav"}\n{"side":"CSA","arm":"Cav"}\n' >roster
	expect 'crack green' .rating wg-oob rate roster --dice 10,2
	wg-oob rate roster | cat - roster | wg-orders profile | holds '(map(.id) | unique | length == 4) and all(.seed)'
	expect smoothbore .weapon wg-weapons issue --side union --year 1861 --dice 11 <<<'{}'
}

@test "a ruling is named on the unit that it decided, and on no other" {
	expect '["confederate-infantry-rating"] null' .rulings wg-oob rate --side cs --arm inf --dice 5,1 <<<$'{}\n{}'
}

@test "commanders roll status, character and grade, and names take no dice" {
	expect 'exceptional 9 wary' '.status, .character, .grade' wg-orders profile --dice 6,10,2 <<<'{}'
}

@test "enthusiasm looks to the division commander" {
	wg-oob generate --side union --year 1863 --size division --batteries none >roster
	wg-orders profile roster --dice 6,... >fiery
	expect 'true false false' 'select(.men).enthusiastic' \
		wg-morale assign fiery --level green --dice 1,4,1,5,1,6
	wg-orders profile roster --dice 5,... | wg-morale assign --level green --dice 1,1,1 |
		holds 'map(select(.men)) | all(.enthusiastic == false and .firebrand == null)'
}

@test "a level follows the rating or the quality, and must agree with it" {
	expect 'elite veteran' .morale wg-morale assign --side union <<<$'{"rating":"crack"}\n{"quality":"jaded"}'
	refused 65 'jaded is for veteran troops' wg-morale assign <<<'{"morale":"green","quality":"jaded"}'
}

@test "each army's guns keep its own limits" {
	wg-oob generate --side both --year 1863 --size army --seed g | wg-weapons issue |
		holds 'map(select(.ordnance)) | group_by(.side) |
			map((map({rifled: 1, mixed: 0.5, smoothbore: 0}[.ordnance]) | add) / length) |
			.[0] == 0.5 and .[1] >= 0.5 and .[1] <= 0.65'
}

@test "the randomiser loses units at the rate of its blanks, and mends the chain of command" {
	wg-oob generate --side union --year 1863 --men 1544000 --seed r >whole
	wg-oob randomize whole --blanks 0 | cmp - whole
	wg-oob randomize whole --blanks 100 >dealt
	# Of 2,000 units, 1,000 stay, with a standard deviation of 16.
	holds 'map(select(.type == "unit")) | length - 1000 | fabs < 64' dealt
	# shellcheck disable=SC2016 # jq's variables
	holds 'INDEX(.id) as $by | INDEX(.parent) as $under | all(.parent == null or $by[.parent]) and
		all(.type == "unit" or $under[.id]) and any(.guns and $by[.parent].echelon == "division")' dealt
}

@test "deployment numbers each army's line, and asks its senior commander" {
	scenario --side both --size division | wg-orders deploy --dice 1,10 >deployed
	holds 'map(select(.position)) | group_by(.side) |
		all((map(.position) | sort) == [range(1; length + 1)])' deployed
	expect 'U1 C1' 'select(.rule == "orders-alter").unit' cat deployed
}

@test "the example script sets up both sides" {
	sh "$ROOT/share/examples/battle.sh" | holds 'map(select(.type == "unit")) |
		(map(.side) | unique == ["confederate", "union"]) and all(.rating and .quality and .position)'
}
