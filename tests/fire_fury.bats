#!/usr/bin/env bats
# Solo Fire and Fury. Expected values come from the article, its rulings and arithmetic.
load helpers

SYKES=(--status average --character 7 --grade bold)
BARNES=(--status exceptional --character 8 --grade bold)

# men WANTED SIDE ARM YEAR ECHELON [OPTION...]
men() {
	result "$1" wg-oob strength --side "$2" --arm "$3" --year "$4" --echelon "$5" "${@:6}"
}

# Barnes's division, with Tilton's brigade and its battery, in the file "roster".
division() {
	gojq -c '.side = "union"' >roster <<-'END'
		{"type":"formation","id":"D","echelon":"division","status":"exceptional","character":8,"grade":"bold"}
		{"type":"unit","id":"B","parent":"D","echelon":"brigade","arm":"infantry","status":"average","character":5,"grade":"wary"}
		{"type":"unit","id":"G","parent":"B","echelon":"battery","arm":"artillery"}
	END
}

@test "every strength, rating, profile, decision and card" {
	"$BUILD/unit/fire_fury"
}

@test "worked example: Sykes rolls 8 and alters two positions" {
	result 2 wg-orders alter "${SYKES[@]}" --dice 8
}

@test "worked example: Sykes rolls 5 and keeps 30% in reserve" {
	result 30 wg-orders reserve "${SYKES[@]}" --dice 5
}

@test "worked example: a leader moves from 2 to 19 inches, and 19 is over his allowance" {
	result 2 wg-orders ride --character 3 --grade wary --dice 1
	local filter='[.result, (.text | test("allowance"))]'
	expect "[19,true]" "$filter" wg-orders ride --character 9 --grade rash --dice 10
	expect "[18,false]" "$filter" wg-orders ride --character 9 --grade rash --dice 9
}

@test "worked example: an army withdraws 8%, advances 69% and holds 23% of the time" {
	expect "8 69 23" '.p * 100 | round' wg-orders army --odds
	odds "withdraw=1/13 advance=9/13 hold=3/13" wg-orders army --black-suits 0
}

@test "strengths in the field, on paper and of an army" {
	men 1400 union infantry 1863 brigade
	men 4698 union cavalry 1861 brigade --paper
	men 955 confederate cavalry 1865 regiment --paper
	men 155 union artillery 1863 battery --regular
	men $((3 * 12600 + 3840)) union infantry 1863 army
	refused 64 --paper wg-oob strength --side union --arm infantry --year 1863 --echelon corps --paper
}

@test "a mended strength cites its ruling, and its neighbour does not" {
	local filter='[.result, (.rulings | length)]' rebel=(wg-oob strength --side confederate)
	expect "[12480,1]" "$filter" "${rebel[@]}" --arm infantry --year 1864 --echelon corps
	expect "[4160,0]" "$filter" "${rebel[@]}" --arm infantry --year 1864 --echelon division
	expect "[5775,1]" "$filter" "${rebel[@]}" --arm cavalry --year 1862 --echelon division
	expect "[42228,1]" "$filter" \
		wg-oob strength --side union --arm cavalry --year 1861 --echelon corps --paper
}

@test "Union batteries in the East drop to four guns in 1864" {
	local battery=(wg-oob strength --side union --arm artillery --echelon battery)
	expect "[144,6]" '[.result, .guns]' "${battery[@]}" --year 1863
	expect "[96,4]" '[.result, .guns]' "${battery[@]}" --year 1864
	expect "[144,6]" '[.result, .guns]' "${battery[@]}" --year 1864 --theater west
}

@test "a roll equal to the character counts as high, and 0 is 10" {
	odds "1=3/5 2=2/5" wg-orders alter --status average --character 7
	odds "2=7/10 3=3/10" wg-orders alter --status exceptional --character 8
	result 2 wg-orders alter --status average --character 9 --dice 0
}

@test "the reserve runs from 0 to 100%" {
	result 0 wg-orders reserve --status average --character 3 --grade rash --dice 4
	result 100 wg-orders reserve --status average --character 9 --grade wary --dice 1
	# Rolls of 1 to 10 give 70, 60, 50, 40, 30, 20, 30, 10, 20 and 30.
	odds "10=1/10 20=1/5 30=3/10 40=1/10 50=1/10 60=1/10 70=1/10" wg-orders reserve "${SYKES[@]}"
	# And 70, 60, 50, 40, 30, 20, 10, 50, 20 and 30.
	odds "10=1/10 20=1/5 30=1/5 40=1/10 50=1/5 60=1/10 70=1/10" wg-orders reserve "${BARNES[@]}"
}

@test "rash commanders raise a red order by a step, and wary ones lower a black one" {
	result hold wg-orders army --grade rash --dice AH
	result hold wg-orders army --grade wary --dice 10s
	# Of 52 cards: 2 black aces; 36 numbers and 6 red pictures; 2 red aces and 6 black pictures.
	odds "withdraw=1/26 advance=21/26 hold=2/13" wg-orders army --grade rash
	# 4 aces and 6 black pictures; 18 red numbers; 18 black numbers and 6 red pictures.
	odds "withdraw=5/26 advance=9/26 hold=6/13" wg-orders army --grade wary
}

@test "removing black suits makes orders more aggressive" {
	# Of 39 cards: 1, 27 + 6 and 2 + 3; then 3 + 3, 18 and 9 + 6.
	odds "withdraw=1/39 advance=11/13 hold=5/39" wg-orders army --grade rash --black-suits 1
	odds "withdraw=2/13 advance=6/13 hold=5/13" wg-orders army --grade wary --black-suits 1
	odds "advance=12/13 hold=1/13" wg-orders army --grade rash --black-suits 0
	odds "withdraw=1/13 advance=9/13 hold=3/13" wg-orders army --grade wary --black-suits 0
	refused 64 KS wg-orders army --black-suits 0 --dice KS
}

@test "an unwanted order is drawn again" {
	result hold wg-orders army --not withdraw --dice AS,AH,QD
	odds "advance=3/4 hold=1/4" wg-orders army --not withdraw
	odds "advance=3/7 hold=4/7" wg-orders army --grade wary --not withdraw
}

@test "a holding commander reacts by status" {
	odds "wait=2/5 line-of-battle=3/5" wg-orders react "${SYKES[@]}"
	odds "supported-line=3/10 counterattack=7/10" wg-orders react "${BARNES[@]}"
}

@test "unit cards have four odd numbers and five even ones to a suit" {
	odds "withdraw=1/13 advance-change-formation=2/13 advance=2/13 advance-half=5/26 \
advance-quarter=5/26 hold=3/13" wg-orders unit
	result advance-half wg-orders unit --dice 10C
}

@test "a leader attaches or stays attached under his character" {
	odds "attach-nearest=3/5 stay-behind=2/5" wg-orders leader "${SYKES[@]}" --detached
	odds "attach-leading=7/10 stay-in-sight=3/10" wg-orders leader "${BARNES[@]}" --detached
	odds "stay-attached=3/5 detach=2/5" wg-orders leader "${SYKES[@]}" --attached
}

@test "a battery attaches or stays attached under its commander's character" {
	odds "attach=3/5 close-up=2/5" wg-orders battery "${SYKES[@]}" --detached
	odds "attach=7/10 stay-detached=3/10" wg-orders battery "${BARNES[@]}" --detached
	odds "stay-attached=3/5 detach-rearward=2/5" wg-orders battery "${SYKES[@]}" --attached
	odds "stay-attached=7/10 detach=3/10" wg-orders battery "${BARNES[@]}" --attached
}

@test "a decision asks only for the facts that it needs" {
	refused 64 --grade wg-orders reserve --status average --character 7
	refused 64 --status wg-orders react --character 7
	refused 64 --character wg-orders ride --grade bold
	refused 64 --attached wg-orders leader "${SYKES[@]}"
}

@test "a battery answers to its brigade while attached, and then to its division" {
	division
	wg-orders battery --unit G --dice 5 <roster >detached
	result "detach-rearward attach" wg-orders battery --unit G --dice 7 <detached
	result "detach-rearward stay-detached" wg-orders battery --unit G --dice 8 <detached
}

@test "a leader's attachment and a brigade's order stay on the roster" {
	division
	wg-orders leader --unit D --dice 7 <roster >attached
	result "attach-leading detach" wg-orders leader --unit D --dice 8 <attached
	expect hold 'select(.id == "B") | .order' wg-orders unit --unit B --dice JD <roster
}
