#!/usr/bin/env bats
# Campaign battles. Expected values come from the article, its rulings and arithmetic.
# shellcheck disable=SC2016 # jq has variables too
load helpers

DIVISION=infantry-division
BATTALION=infantry-battalion

# dice WORD...: a list for --dice, in which 6x3 is three sixes. The attacker rolls first if both fire.
dice() {
	local word list='' i
	for word; do
		[[ $word == *x* ]] || word+=x1
		for ((i = 0; i < ${word#*x}; i++)); do
			list+=,${word%x*}
		done
	done
	echo "${list#,}"
}

# ends "RESULT ROUNDS LOSS STATE LOSS STATE" "DICE" ARGUMENT...: using exactly those dice.
ends() {
	local words options=()
	read -ra words <<<"$2"
	[ -z "$2" ] || options=(--dice "$(dice "${words[@]}")")
	expect "$1" 'select(.rule == "campaign-battle" and .rounds) | .result, .rounds,
		.attacker_loss, .attacker_state, .defender_loss, .defender_state' \
		wg-campaign battle "${@:3}" "${options[@]}"
}

# repulsed ROLL ARGUMENT...: the works pass their check at 10:1 on this roll, and are not stormed.
repulsed() {
	expect 'defender steady true' 'select(.rounds) | .result, .defender_state, .defender_loss < 30' \
		wg-campaign battle "${@:2}" --dice "$1,..."
}

# near '{RESULT: CHANCE, ...}' ARGUMENT...: 40,000 trials come within 0.01, four standard deviations.
near() {
	wg-campaign battle "${@:2}" --trials 40000 --seed near >chances
	holds "($1) as \$wanted | map(select(.type == \"odds\"))
		| length == (\$wanted | length) and all(.p - \$wanted[.result] | fabs < 0.01)" chances
}

# war: a saved game of two nations at war. force NATION ITEM OPTION... raises a force for one.
war() {
	wg-campaign found France --population 10000000 --treasury 500 --date 1805 |
		wg-campaign declare war | wg-game new -g game --seed war >/dev/null
	play found Prussia --population 10000000 --treasury 500
	play declare war --nation Prussia
}

force() {
	play raise --ready --nation "$@"
}

play() {
	wg-campaign "$@" -g game >/dev/null
}

# has ID WANTED FILTER: of that record in the saved game.
has() {
	expect "$2" "select(.id == \"$1\") | $3" cat game
}

@test "every face and check, exact odds, mirrors, advantages, and every man accounted for" {
	"$BUILD/unit/battle"
}

# Of a round's 36 throws, 5 let each side win, 1 destroys both and 25 lead to another round.
# Firing first, a side wins on 6 and loses on 5. Hitting on 5, it wins on 10, loses on 4, draws on 2.
@test "a battalion against a battalion has the odds that arithmetic gives" {
	near '{attacker: (5/11), defender: (5/11), draw: (1/11)}' $BATTALION $BATTALION
	near '{attacker: (5/11), defender: (6/11)}' $BATTALION $BATTALION --defender dug-in
	near '{attacker: (10/16), defender: (4/16), draw: (2/16)}' $BATTALION $BATTALION \
		--attacker great-captain
	# Firing first and hitting on 5: 12 throws against 4.
	near '{attacker: (3/4), defender: (1/4)}' $BATTALION $BATTALION --attacker tech=4
	near '{attacker: (1/3), defender: (1/3), draw: (1/3)}' $BATTALION $BATTALION --hit-on 4
}

@test "each unit rolls its printed dice, and takes its printed defense" {
	while read -r item attack defense; do
		# It fires first and misses; then comes a battery's one die, which hits.
		expect "$attack" '.dice | index(6)' wg-campaign battle artillery-battery "$item" \
			--defender dug-in --dice "$(dice "1x$attack" 6),..." --tables tables
		# Fire from better arms always hits, and nothing ends the battle but destruction.
		# A fortress, of 10, and a fortified area, of 50, end it at 30% of their defense.
		expect "$defense" .rounds wg-campaign battle artillery-battery "$item" --seed 1 \
			--attacker tech=6 --defender terrain=-5,elite,great-captain,dug-in,press-on \
			--tables tables
	done < <(
		# No 10:1 rule, and checks that the best troops cannot fail.
		mkdir -p tables/campaign
		jq '(.rows[] | select(.name == "overwhelming-odds")).value = 100' \
			"$ROOT/share/tables/campaign/battle.json" >tables/campaign/battle.json
		jq '(.rows[] | select(.name == "shaken")).value = 0' \
			"$ROOT/share/tables/campaign/morale-modifiers.json" \
			>tables/campaign/morale-modifiers.json
		jq '(.rows[] | select(.name == "long-odds-needs")).value = 6' \
			"$ROOT/share/tables/campaign/exceptions.json" >tables/campaign/exceptions.json
		cat <<-'END'
			infantry-division 5 10
			infantry-brigade 2 5
			infantry-regiment 1 3
			infantry-battalion 1 1
			cavalry-division 6 8
			cavalry-brigade 3 3
			cavalry-regiment 1 1
			artillery-brigade 10 5
			artillery-battalion 2 3
			artillery-battery 1 1
			supply-train 5 10
			depot 2 5
			fortress 5 3
			fortified-area 25 15
		END
	)
}

@test "an army is shaken and beaten at 30%, and both at once is a draw" {
	ends "attacker 2 20 steady 30 shaken" "6x2 5x3 6x2 5x3  6 5x4 5x5" $DIVISION $DIVISION
	ends "defender 1 40 shaken 0 steady" "1x5 6x4 1" $DIVISION $DIVISION
	ends "draw 1 30 shaken 40 shaken" "6x4 1 6x3 1x2" $DIVISION $DIVISION
}

@test "the reserve neither fires nor is hit until it fills a gap, and the longer line doubles up" {
	# Four of five battalions fire, twice each at two. The fifth then takes a place in the line.
	ends "attacker 2 20 steady 100 destroyed" "1x4 6 1  6 1x2 6 1x2" $BATTALION:5 $BATTALION:2 \
		--defender reserve=0
	ends "attacker 1 0 steady 100 destroyed" "1 6 1" $BATTALION:5 $BATTALION --attacker reserve=50
	# Trains stay out of the line, but count as men: 3 hits are 1,500 of 10,000.
	ends "attacker 2 0 steady 30 shaken" "6x3 1x7 6x3 1x7" $DIVISION $DIVISION,supply-train
}

@test "first fire sets the order, and a beaten army does not reply" {
	local first="defender 1 30 shaken 0 steady"
	ends "$first" "6x3 1x2" $DIVISION $DIVISION --defender dug-in
	ends "$first" "6x3 1x2" $DIVISION $DIVISION --attacker tech=4 --defender tech=4
	ends "$first" "6x3 1x2" $DIVISION $DIVISION --attacker volunteer
	ends "$first" "6x3 1x2" $DIVISION $DIVISION --attacker conscript
	ends "defender 2 30 shaken 10 steady" "1x5 6 1x4  6x3 1x2" $DIVISION $DIVISION --defender dug-in
	ends "attacker 1 0 steady 30 shaken" "6x3 1x2" $DIVISION $DIVISION --attacker tech=4 \
		--defender dug-in
	local together="draw 1 30 shaken 30 shaken"
	ends "$together" "6x3 1x2 6x3 1x2" $DIVISION $DIVISION --attacker volunteer --defender volunteer
	ends "$together" "6x3 1x2 6x3 1x2" $DIVISION $DIVISION --defender conscript
}

@test "technology 4 has +4 against technology 2, and a great captain +1" {
	ends "attacker 1 0 steady 30 shaken" "2x3 1x2" $DIVISION $DIVISION --attacker tech=4 \
		--defender tech=2
	ends "draw 1 30 shaken 30 shaken" "5x3 4x2 5x3 4x2" $DIVISION $DIVISION \
		--attacker great-captain --defender great-captain
}

@test "rifles have +1 against foot and guns, and cavalry +1 against them" {
	ends "attacker 1 0 steady 30 shaken" "5x3 4x2 5x5" rifle-division $DIVISION
	ends "attacker 1 0 steady 40 shaken" "5x2 4x3 5x10" rifle-division artillery-brigade
	ends "defender 1 30 shaken 0 steady" "5x5 5x3 4x3" rifle-division cavalry-division
}

@test "a river takes a share of the attacker's dice, and engineers halve that" {
	ends "attacker 1 0 steady 30 shaken" "6x3 1x3 1x5" artillery-brigade $DIVISION --attacker river=40
	ends "attacker 1 0 steady 30 shaken" "6x3 1x5 1x5" artillery-brigade $DIVISION \
		--attacker river=40,engineers
	ends "attacker 1 0 steady 30 shaken" "6x3 1x5 1x5" artillery-brigade,engineer-brigade $DIVISION \
		--attacker river=40
}

@test "at 10:1 the weaker side retreats or surrenders" {
	ends "attacker 0 0 steady 0 steady" 8 $DIVISION:2 infantry-regiment
	ends "attacker 0 0 steady 100 surrendered" 9 $DIVISION:2 infantry-regiment
	ends "defender 0 100 surrendered 0 steady" 9 infantry-regiment $DIVISION:2
	ends "attacker 0 0 steady 100 surrendered" 8 $DIVISION:2 infantry-regiment --defender shaken
	# 9,900 against 1,000 is a battle.
	ends "attacker 1 0 steady 33.3 shaken" "6 1x33" $BATTALION:33 infantry-regiment \
		--attacker reserve=0
	ends "attacker 1 0 steady 100 surrendered" "8 6 1x5" $DIVISION:2 infantry-regiment --defender cornered
}

@test "a fort falls at once to guns of its technology or better" {
	ends "attacker 0 0 steady 100 surrendered" "" artillery-battery fort
	ends "attacker 0 0 steady 100 surrendered" "" artillery-battery fort --attacker tech=4
	ends "defender 1 100 destroyed 0 steady" 5 artillery-battery fort --attacker tech=3
	ends "defender 1 100 destroyed 0 steady" 6 $BATTALION fort
	ends "defender 1 100 destroyed 0 steady" "6 1x4" artillery-battery fortress
}

@test "a fortress holds against any odds, until engineers have had four months" {
	repulsed 9 $DIVISION:2 fortress
	ends "attacker 0 0 steady 100 surrendered" 10 $DIVISION:2 fortress
	repulsed 9 $DIVISION:2 fortress --attacker engineers,siege=3
	repulsed 9 $DIVISION:2 fortress --attacker siege=12
	# As a field unit it has neither the +1 to morale nor the first fire.
	ends "attacker 0 0 steady 100 surrendered" 9 $DIVISION:2 fortress --attacker engineers,siege=4
	expect "attacker 1" '.result, .rounds' wg-campaign battle $DIVISION:2 fortress \
		--attacker engineers,siege=4 --dice "$(dice 8 6x3 1x7),..."
	ends "defender 1 30 shaken 0 steady" "6x3 1x22" $DIVISION fortified-area \
		--attacker engineers,siege=12
}

@test "an army that presses on checks at 30%, and each round from 50%" {
	local press=("$DIVISION" "$DIVISION" --attacker press-on --defender no-pursuit)
	ends "defender 1 30 panicked 0 steady" "1x5 6x3 1x2 8 12" "${press[@]}"
	ends "attacker 2 40 shaken 30 shaken" "1x5 6x3 1x2 7  6x3 1x2 6 1x4" "${press[@]}"
	ends "defender 3 50 panicked 0 steady" "1x5 6x3 1x2 7  1x5 6x2 1x3 7  1x10 8 12" "${press[@]}"
}

@test "a shaken army attacks only if ordered and willing, and a panicked one never" {
	ends "defender 0 0 shaken 0 steady" "" $DIVISION $DIVISION --attacker shaken
	ends "attacker 1 0 shaken 30 shaken" "7 6x3 1x7" $DIVISION $DIVISION --attacker shaken,press-on
	ends "defender 0 0 panicked 0 steady" "8 12" $DIVISION $DIVISION --attacker shaken,press-on \
		--defender no-pursuit
	ends "defender 0 0 panicked 0 steady" "" $DIVISION $DIVISION --attacker panicked,press-on
}

@test "a panicked army's reserve and rallied units cover it from the pursuit" {
	# A cavalry regiment and two battalions destroy three of five battalions, and the check fails.
	# The reserve has gone into the line, so there is a rear guard only if one battalion rallies.
	local battle=("cavalry-regiment,$BATTALION:2" "$BATTALION:5" --attacker reserve=0)
	ends "attacker 1 0 steady 80 panicked" "6x3 1x4 8  7" "${battle[@]}"
	ends "attacker 1 0 steady 60 panicked" "6x3 1x4 8  6 1x3 1" "${battle[@]}"
	ends "attacker 1 0 steady 100 destroyed" "6x3 1x4 8  6 6 1x2 1" "${battle[@]}"
	ends "attacker 1 0 steady 60 shaken" "6x3 1x4 7" "${battle[@]}"
	ends "attacker 1 0 steady 60 panicked" "6x3 1x4 8  7" "cavalry-regiment,$BATTALION:2" \
		$BATTALION:5 --attacker reserve=0,no-pursuit
	# Attacked again, it keeps its reserve, and loses a unit to each of the enemy's if that breaks.
	ends "attacker 0 0 steady 0 panicked" "12 1x2 1" $BATTALION:2 $BATTALION:5 \
		--attacker reserve=0 --defender panicked
	ends "attacker 0 0 steady 60 panicked" "12 6 1 1" $BATTALION:2 $BATTALION:5 \
		--attacker reserve=0 --defender panicked
}

@test "a pursuer who loses every man is destroyed" {
	# The attacker panics before it starts, and its reserve shoots down the one pursuer.
	ends "defender 0 0 panicked 100 destroyed" "12 12 1 6" $BATTALION:2 $BATTALION \
		--attacker shaken,press-on
}

@test "men:N comes to the nearest battalion of that number" {
	for men in 300 4321 13700 40000 66500 250000; do
		wg-campaign battle "men:$men" "men:$men" --seed 1 | gojq -c ".asked = $men"
	done >battles
	holds 'all(.attacker_men - .asked | fabs <= 150)' battles
	expect "66500 66500" '.attacker_men, .defender_men' wg-campaign battle men:66500 field-army
}

@test "a battle is written back to the game, and one undo reverses it all" {
	war
	force France artillery-brigade --name Guns
	force Prussia infantry-brigade,cavalry-regiment,depot:3 --name Elbe
	cp game before
	# The regiment is destroyed, and then the brigade from the reserve: 2,800 of 10,300 men.
	# So the depots have to fight, and one takes a hit.
	wg-campaign battle -g game Guns Elbe \
		--dice "$(dice 6 1x9 6  6x5 1x5 1x2  6 1x9 1x6)" >events
	expect "attacker 10300 7000 2300 1000" 'select(.rounds) | .result, .defender_men,
		.defender_standing, .defender_lost, .defender_stragglers' cat events
	result "attacker regrouped lost" cat events
	expect "artillery-brigade:2000 infantry-regiment:1000 depot:2000 depot:2500 depot:2500" \
		'select(.type == "unit") | "\(.item):\(.men)"' cat game
	has Pru1 "shaken null" '.state, .retreated'
	has Fra1 "null null" '.state, .retreated'
	holds 'map(select(.type == "nation")) | all(.green)' game
	wg-game undo -g game >/dev/null
	cmp game before
}

@test "the game keeps every man who stands or straggles back, under both models" {
	war
	force France field-army
	force Prussia men:50000
	cp game start
	for seed in 1 2 3 4 5 6; do
		for model in written historical; do
			cp start game
			wg-campaign battle -g game Fra1 Pru1 --seed "$seed" --model "$model" \
				--attacker press-on --defender press-on >/dev/null
			holds 'def men($side): map(select(.type == "unit" and .side == $side).men) | add // 0;
				(.[] | select(.rounds)) as $battle
				| men("France") == $battle.attacker_standing + $battle.attacker_stragglers
				and men("Prussia") == $battle.defender_standing + $battle.defender_stragglers
				and men("France") + $battle.attacker_lost == 66500' game
		done
	done
}

@test "a force brings its nation's technology, its commander, its class and its greenness" {
	war
	force France $DIVISION --great-captain
	force Prussia $DIVISION
	force Prussia $DIVISION --class volunteer
	cp game start
	# Green, and shaken: 6 - 1.
	ends "attacker 1 0 steady 50 panicked" "5x5 5x5 6 12" -g game Fra1 Pru1 --minor
	has Pru1 "2500 panicked" '.men, .state'
	has Prussia true .green
	ends "defender 1 30 shaken 0 steady" "5x3 1x2" -g game Pru2 Fra1
	has Prussia true .green
	cp start game
	wg-game set -g game Prussia tech=4.5 >/dev/null
	ends "attacker 1 0 steady 30 shaken" "4x3 3x2" -g game Pru1 Fra1
}

@test "a siege in the game counts towards the assault" {
	war
	force France $DIVISION:5,engineer-brigade
	force Prussia fortress
	play order Fra1 besiege Pru1
	play advance --months 3
	# Green, at 6, with +1 while the works stand.
	repulsed 7 -g game Fra1 Pru1
	wg-game undo -g game >/dev/null
	play advance
	ends "attacker 0 0 steady 100 surrendered" 7 -g game Fra1 Pru1
	has Pru1 "" .id
}

@test "a fortress or fortified area is never stormed, in either model" {
	for model in written historical; do
		for forces in 'field-army fortified-area' "$DIVISION fortress" \
			"field-army fortified-area,$DIVISION,fort"; do
			# shellcheck disable=SC2086 # two forces
			near '{defender: 1}' $forces --model $model --attacker tech=5
		done
	done
	# It is fought all the same: 3 hits of the fortress's 10 would be 30%, so it takes 2.
	ends "defender 1 10 steady 20 steady" "6 1x4 6x5" $DIVISION fortress
	# At 10:1 it falls on a 10 or more, against its morale of 8 + 1.
	near '{attacker: (6/36), defender: (30/36)}' $DIVISION:2 fortress
}

@test "more attackers never do worse against works" {
	for model in written historical; do
		for works in fort fortress fortified-area fort:3 "fortress --attacker engineers,siege=4" \
			"fortress,$BATTALION" "fort,$BATTALION" fortress,infantry-brigade fortress,infantry-regiment:2; do
			for force in $BATTALION $BATTALION:2 $BATTALION:4 $DIVISION $DIVISION:{2,3,4,8,32}; do
				# shellcheck disable=SC2086 # the works, and perhaps an option
				wg-campaign battle "$force" $works --model $model --trials 4000 --seed more
			done | gojq -s 'foreach .[] as $line ([]; if .[-1].type == "summary" then [$line] else . + [$line] end;
				select($line.type == "summary") | map(select(.result == "attacker").p) | add // 0)' >chances
			# The margin is four standard deviations of a difference between two samples.
			holds '[range(1; length) as $i | .[$i] - .[$i - 1]] | length == 8 and min > -0.045' chances ||
				fail "$model $works: $(paste -sd ' ' chances)"
		done
	done
}

@test "a beaten army does not give up its fortress, which does not dig it in" {
	war
	force France $DIVISION:3
	force Prussia $DIVISION,fortress
	# The fortress fires alone, then the attacker's two divisions, and then the other defender.
	wg-campaign battle -g game Fra1 Pru1 --minor --dice "$(dice 1x5 6x4 1x6 1x5)" >events
	result 'attacker holds-out' cat events
	holds '.[0].report | any(test("Pru1: .*morale 6"))' events
	has Pru1.2 'Prussia 1000 null' '.parent, .men, .state'
	has Pru1 'shaken null' '.state, .retreated'
}

@test "only troops who are driven from works or trenches have retreated" {
	war
	force France $DIVISION
	force Prussia $DIVISION
	ends "attacker 1 0 steady 30 shaken" "1x5 6x3 1x2" -g game Fra1 Pru1 --defender dug-in
	has Pru1 true .retreated
}

@test "each point that is needed beyond a 6 halves the chance" {
	# A battalion's one die destroys the other, who needs 7 or 8 to its 6. A round is drawn if both hit.
	near '{attacker: (5/17), defender: (11/17), draw: (1/17)}' $BATTALION $BATTALION --attacker terrain=-1
	near '{attacker: (5/29), defender: (23/29), draw: (1/29)}' $BATTALION $BATTALION --attacker terrain=-2
}

@test "a rear guard's report says where the reserve went" {
	wg-campaign battle $BATTALION:3 $BATTALION:3 --defender press-on --attacker no-pursuit \
		--dice "$(dice 6 1 1 1 12 12)" | holds '.[0].report | any(test("^300 men of the reserve have"))'
}

@test "a unit that is beaten apart from its army stays shaken" {
	war
	force France $DIVISION
	force Prussia $DIVISION:2
	ends "attacker 1 0 steady 30 shaken" "6x3 1x7" -g game Fra1 Pru1.1
	ends "defender 0 0 shaken 0 steady" "" -g game Pru1.1 Fra1
}

@test "the same seed gives the same battle, and so do its dice" {
	wg-campaign battle field-army men:60000 --seed jena >first
	wg-campaign battle field-army men:60000 --seed jena | cmp - first
	wg-campaign battle field-army men:60000 --seed eylau >other
	assert_not_equal "$(gojq -c .dice other)" "$(gojq -c .dice first)"
	expect "$(gojq -c .report first)" .report wg-campaign battle field-army men:60000 \
		--dice "$(gojq -r '.dice | join(",")' first)"
}

@test "trial 1 is the single battle, and trials change no game" {
	local facts='.result, .rounds, .attacker_loss, .defender_loss'
	war
	force France field-army
	force Prussia field-army
	for model in written historical written; do
		cp game before
		wg-campaign battle -g game Fra1 Pru1 --model "$model" --trials 1 --each \
			--attacker press-on >trial
		cmp game before
		expect "$(gojq -r "$facts" trial | paste -sd ' ')" "select(.rounds) | $facts" \
			wg-campaign battle -g game Fra1 Pru1 --model "$model" --attacker press-on
	done
}

@test "the number of threads changes nothing" {
	local battle=(wg-campaign battle men:30000 men:25000 --seed ulm --defender press-on)
	"${battle[@]}" --trials 20001 --threads 1 >one
	"${battle[@]}" --trials 20001 --threads 3 | cmp - one
	"${battle[@]}" --trials 1000 --each --model historical --threads 1 >one
	"${battle[@]}" --trials 1000 --each --model historical --threads 3 | cmp - one
	holds 'map(.trial) == [range(1; 1001)]' one
}

@test "the odds, margins, quartiles and panics are those of the trials" {
	local battle=(wg-campaign battle field-army field-army --attacker press-on --trials 1000 --seed 1)
	{ "${battle[@]}" --each && "${battle[@]}"; } >both
	holds 'map(select(.trial)) as $trials
		| def share(test): $trials | map(select(test)) | length / 1000;
		def quartiles(loss): $trials | map(loss) | sort | [.[249, 499, 749]];
		(map(select(.type == "odds")) | length == 3 and all(.result as $result
			| .p == share(.result == $result)
			and (.margin - 1.96 * (.p * (1 - .p) / 1000 | sqrt) | fabs < 0.001)))
		and (last | .attacker_loss_quartiles == quartiles(.attacker_loss)
			and .defender_loss_quartiles == quartiles(.defender_loss)
			and .attacker_panics == share(.attacker_panicked) and .attacker_panics > 0
			and .defender_panics == share(.defender_panicked))' both
}

@test "on a terminal, a battle is a report that owns up to the hit rule" {
	run -0 on_terminal "wg-campaign battle $DIVISION $DIVISION --dice $(dice 6 1x9 6x2 1x8)"
	assert_line --regexp '^Round 1: Defender takes 1 hit '
	assert_line --regexp '^Round 2: Defender takes 2 hits '
	assert_output --partial "hit rule is ours"
}

@test "mistakes are refused, and --odds points to --trials" {
	refused 64 --trials wg-campaign battle field-army field-army --odds
	refused 64 --trials wg-campaign battle field-army field-army --each
	refused 64 --dice wg-campaign battle field-army field-army --trials 2 --dice 6
	refused 64 "two forces" wg-campaign battle field-army
	refused 64 infantry-division wg-campaign battle field-army dragoons
	refused 64 "not a number" wg-campaign battle field-army men:0
	refused 64 great-captain wg-campaign battle fort fort --attacker brave
	refused 64 "one class" wg-campaign battle depot depot --attacker elite,militia
	refused 64 "only a defender" wg-campaign battle depot depot --attacker dug-in
	refused 64 river wg-campaign battle depot depot --defender river=50
	war
	force France depot:2
	play raise field-army --nation Prussia
	refused 64 "both forces" wg-campaign battle -g game Fra1.1 Fra1.2
	refused 65 ready wg-campaign battle -g game Pru1 Fra1
}

@test "the historical model meets its five targets over a spread of odds" {
	local pair
	for pair in 60:60 22:20 70:80 52:40 25:35 90:60 12:20 36:18 20:50 45:15; do
		wg-campaign battle "men:${pair%:*}000" "men:${pair#*:}000" --model historical \
			--trials 600 --each --seed "$pair" | gojq -c ".ratio = ${pair/:/ / }"
	done >trials
	gojq -s 'def percent(test): 100 * (map(select(test)) | length) / length;
		def median: sort | .[length / 2 | floor];
		map(select(.result != "draw") | [.attacker_loss, .defender_loss] as [$a, $d]
			| if .result == "attacker" then [$a, $d] else [$d, $a] end) as $losses
		| { winner: ($losses | map(.[0]) | median), loser: ($losses | map(.[1]) | median),
			ruined: ($losses | percent(.[1] >= 30)),
			both: percent(.attacker_loss >= 30 and .defender_loss >= 30),
			larger: (map(select(.ratio >= 1.25 or .ratio <= 0.8))
				| percent(.result == if .ratio > 1 then "attacker" else "defender" end)) }' \
		trials | tee figures
	holds '.[0] | .winner >= 7 and .winner <= 11 and .loser >= 16 and .loser <= 22
		and .ruined >= 20 and .ruined <= 36 and .both < 3 and .larger >= 55 and .larger <= 70' figures
}
