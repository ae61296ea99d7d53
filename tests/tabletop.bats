#!/usr/bin/env bats
# A campaign's battle, to the table and back.
load helpers
load map

# contact [LINE...]: Main, from the west, comes upon Foe at Ulm, and the month stops.
contact() {
	plain '0405 town "Ulm"' "$@"
	nations 1805-05 Aix Zug,Ulm
	army West Main 0205 field-army --commander Ney --great-captain
	army East Foe Ulm infantry-division:4,cavalry-division,artillery-brigade --class elite --force
	order Foe stance defend
	order Main march Ulm
}

stop() {
	campaign month --stop 2>said | gojq -r 'select(.result == "stopped") | .hex' >stopped
	assert_equal "$(cat stopped)" 0405
}

set_up() {
	campaign scenario "$@" >field.battle
	wg-scenario --from field.battle -g table --overwrite >/dev/null
}

men_on_table() {
	# shellcheck disable=SC2016 # jq's variables
	gojq -s --arg side "$1" 'map(select(.type == "unit" and .side == $side).men) | add' table
}

@test "the table has the same men, rated by class, with the ground and edges of the hex" {
	contact '0405 forest' '0401-0409 river "Iller"'
	wg-game set -g game.jsonl Foe weeks_here=2
	army East Friend 0404 infantry-division
	order Friend stance defend
	wg-game set -g game.jsonl West green=
	stop
	for rules in johnny-reb richmond fire-fury; do
		set_up --rules $rules
		assert_equal "$(men_on_table West) $(men_on_table East)" '66500 30000'
	done
	grep -q '^side West edge=west' field.battle
	grep -q '^side East edge=east' field.battle
	grep -qx 'arrive D2 turn=5 by=north' field.battle
	grep -q '^river "The Iller"' field.battle
	assert_equal "$(grep -c ^woods field.battle) $(grep -c ^works field.battle)" '4 3'
	# East's elites are green in this war, and so a grade lower.
	expect 'exceptional veteran veteran green' 'select(.type != "event" and (.id | IN("A1", "A1.1.1", "D1.1.1", "D2.1.1"))) | .status // .rating' cat table
	holds 'map(select(.side == "East").guns) | add == 48' table
}

@test "each unit loses what its pieces lost, and the loser is shaken and falls back" {
	contact
	stop
	set_up
	wg-game set -g table A1.1.1 men=1500
	wg-game set -g table D1.2.1 state=eliminated
	wg-game set -g table D1.6 --lose 12
	refused 65 'is not over' campaign battle --played table
	wg-game end -g table --winner West
	expect 'attacker table 1000 3125' 'select(.model) | .result, .model, .attacker_lost, (.defender_lost / 25 | round * 25)' campaign battle --played table
	expect '4000 2500' 'select(.type == "unit" and (.id | IN("Wes1.1", "Eas1.2"))).men' cat game.jsonl
	has Foe state shaken
	has Main hex 0405
	campaign gazette | includes 'West under Ney attacks East at Ulm (0405), and wins'
	refused 65 'no battle is waiting' campaign battle --played table
	expect 1805-06 'select(.unit == null and .rule == "campaign-advance").result' campaign month
	holds 'map(select(.model)) | length == 1' game.jsonl
}

@test "a battery that has lost its guns is lost, though its men are not crossed off" {
	contact
	stop
	set_up
	wg-game set -g table D1.6.1 guns=0 state=
	wg-game end -g table --winner West
	campaign battle --played table | holds 'any(.defender_lost > 0)'
}

@test "the result of another battle is refused" {
	contact
	stop
	set_up
	wg-game end -g table --winner East
	wg-game set -g game.jsonl Wes1.1 men=4000
	cp game.jsonl before
	refused 65 'is another battle' campaign battle Main Foe --played table
	wg-board new ridge -g board
	refused 65 'not set up from wg-campaign scenario' campaign battle --played board
	refused 66 nowhere campaign battle --played nowhere
	echo junk >junk
	refused 65 junk campaign battle --played junk
	cmp game.jsonl before
}

@test "a winner and two percentages stand for a game, and panic follows as usual" {
	contact
	stop
	cp game.jsonl before
	refused 64 'Main is the attacker' campaign battle East West --winner attacker --losses 12,30
	for losses in 12 12,30,4 12,101 -1,3 a,b; do
		refused 64 'as 12,30' campaign battle --winner attacker --losses=$losses
	done
	refused 64 'go together' campaign battle --winner attacker
	cmp game.jsonl before
	expect 'defender 7980 2500 shaken steady' 'select(.model) | .result, .attacker_lost, .defender_lost, .attacker_state, .defender_state' \
		campaign battle West East --winner East --losses '12%, 10%'
	has Foe hex 0405
	cp before game.jsonl
	expect panicked 'select(.model) | .defender_state' campaign battle Main Foe --winner attacker --losses 5,60 --dice 12,...
}

@test "the board has six to eight units in the army's mix, and an eliminated one costs two fifths" {
	contact
	stop
	campaign scenario --rules one-hour >field.battle
	wg-board new field.battle -g board --seed mix
	# 66,500 men have 7 units, and 25,000 have 3. The values are 90, 30 and 30 against 40, 10 and 10.
	expect 'infantry infantry infantry infantry infantry cavalry artillery infantry infantry cavalry' 'select(.type == "unit").troop' cat board
	wg-game set -g board A6 state=eliminated
	wg-game set -g board D1 hits=6
	wg-game end -g board --winner East
	campaign battle --played board
	# The horse lose 40%, and East's foot 12% of a half.
	expect '5000 1500 4700' 'select(.type == "unit" and (.id | IN("Wes1.1", "Wes1.10", "Eas1.1"))).men' cat game.jsonl
}

@test "a month that goes on fights what is left with the dice, and the computer's own battles never stop it" {
	contact
	cp game.jsonl start
	stop
	refused 65 'orders must wait' campaign post --line 'Main hold' --nation West
	campaign report --nation East | includes 'Foe has a battle to fight at Ulm'
	expect written 'select(.model).model' campaign month
	cp start game.jsonl
	wg-game set -g game.jsonl West,East computer=true
	campaign post --line 'Main carry on' --nation West
	campaign post --line 'Foe carry on' --nation East
	campaign month --stop >events
	holds 'any(.model) and all(.result != "stopped")' events
}
