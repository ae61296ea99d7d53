#!/usr/bin/env bats
# Aims, the score and the verdict; and those who come, wait and leave.
load helpers
load battles

@test "aims score as they are met, and the report ends with who won and why" {
	ford
	begin
	points '0 0'
	play 'hold signal confederate' 'archer exits' 'note Is the barn on fire? #1 = yes'
	points '0 3'
	wg-game exit -g game Davis --by pike
	points '0 5'
	assert_equal "$(wg-show status -g game | tail -n 1)" 'Score: Union 0, Confederate 5'
	refused 65 'it has left the table' wg-morale check -g game --unit Archer
	play 'hold signal both'
	points '0 2'
	play end
	winner confederate
	wg-show report -g game >told
	assert_equal "$(tail -n 1 told)" 'Confederate wins, by 2 points to 0: it got 2 of its units off the table by the north edge.'
	grep -F 'Is the barn on fire? #1 = yes' told
	grep -F 'Lost none' told
	for verb in next end overnight 'exit Lane' 'hold ashby --side union'; do
		# shellcheck disable=SC2086 # a verb and its arguments
		refused 65 'the game is over' wg-game $verb -g game
	done
	play undo
	winner null
}

@test "a unit that leaves by another way does not count" {
	ford
	begin
	play 'archer,davis exits by=south'
	points '0 0'
}

@test "a sudden aim ends the game at once, against more points" {
	ford
	begin
	play 'hold signal confederate' 'archer eliminated'
	winner null
	play 'davis -9'
	winner union
}

@test "equal points go by otherwise, and a side with no units loses" {
	for each in union:union draw:draw units:confederate; do
		ford
		sed -i "s/otherwise=union/otherwise=${each%:*}/" ford.battle
		begin
		play end
		winner "${each#*:}"
	done
	ford
	begin
	play 'iron,buford eliminated' end
	winner confederate
	play undo 'end winner=draw'
	winner draw
}

@test "a place is held for turns in a row, and stays won" {
	ford 'aim union hold Ashby turns=2 points=4'
	begin
	play 'hold ashby union' next 'hold ashby none' next 'hold ashby union' next
	points '0 0'
	play next 'hold ashby confederate' next
	points '4 0'
}

@test "a place is clear from the start only if the enemy does not set up there" {
	ford 'aim confederate clear Ashby' 'aim union clear "Dark Wood" points=4'
	begin
	points '4 0'
	play 'hold ashby none' 'hold dark both'
	points '0 1'
}

@test "the last turn brings a verdict, which a late word revises and a night sets aside" {
	ford
	sed -i 's/turns=12/turns=5/' ford.battle
	begin
	play next next next next
	winner null
	play next
	winner union
	play 'hold signal confederate'
	winner confederate
	play overnight
	winner null
}

@test "a breakout is won when half of the brigades have left, and else the defender wins" {
	wg-scenario --mission breakout --attacker union --seed out -g game
	mapfile -t brigades < <(gojq -r 'select(.side == "union" and .echelon == "brigade").id' game)
	half=$(((${#brigades[@]} + 1) / 2))
	for id in "${brigades[@]:1:half-1}"; do wg-game exit -g game "$id"; done
	play end
	winner confederate
	play undo "${brigades[0]} exits"
	winner union
	wg-show report -g game | tail -n 1 | grep '^Union wins outright: it got half of its brigades off the table'
}

@test "in every mission, the side that holds only the main objective wins or has not yet lost it" {
	for mission in meeting attack rearguard crossing flank-march relief ambush; do
		for side in union confederate; do
			wg-scenario --mission $mission --size division --attacker union -g game --overwrite >/dev/null
			wg-game hold -g game --side $side "$(gojq -r '.title // empty' game)"
			wg-game end -g game
			winner $side
		done
	done
}

@test "a released scenario and a released board are scored" {
	cp "$ROOT/tests/formats/1/scenario.jsonl" game
	# The Union's rearguard has the road clear, until the enemy is on it.
	points '3 0'
	play 'hold redbank confederate' end
	winner confederate
	cp "$ROOT/tests/formats/1/board.jsonl" game
	expect '1 1' '.aims | length' wg-game score -g game
}

@test "those who come on a roll come together, when the die says" {
	ford 'arrive Davis,Lane turn=2 roll=5+'
	begin
	result 'delayed 2' wg-game next -g game --dice 4
	refused 65 'until turn 3' wg-morale check -g game --unit Lane
	result 'comes arrives arrives 3' wg-game next -g game --dice 5
}

@test "those who wait take no orders until their turn, an attack or the player's word" {
	ford 'wait Archer turn=2' 'wait Davis until=attacked' 'wait Lane until within=12' 'wait Iron until=attacked'
	begin
	for each in 'Archer:turn 2' 'Davis:it is attacked' 'Lane:an enemy is within 12 inches'; do
		refused 65 "waits until ${each#*:}" wg-orders march -g game --unit "${each%:*}"
	done
	play next 'davis -1' 'lane wakes' 'iron receive 5'
	holds 'map(select(.men)) | all(.waits_for_attack or .waits_for_turn or .waits_for_range | not)' game
	refused 65 'is not waiting' wg-game wake -g game Lane
}

@test "a side is told nothing of the other's aims, areas, set-up or arrivals until the end" {
	told() {
		begin --seed same --pack "$1" "${@:2}"
		wg-game note -g game "$1" >/dev/null
		for verb in 'wg-game score' 'wg-game log' wg-show 'wg-show status' 'wg-show report' 'wg-scenario draw --svg'; do
			$verb -g game --view confederate --text && $verb -g game --view confederate --json
		done | cat - "$1/confederate.html" >"$1.told"
	}
	ford 'aim union clear Ashby'
	told one
	ford 'area "Secret way" 40,30 4x4' 'aim union exit 1 by="Secret way" points=7'
	sed -i 's/0,26 48x10/0,20 9x9/; s/time=10:00 by="The Pike"/turn=9 by=west/' ford.battle
	told two
	diff one.told two.told
	begin --enemy union
	printf '%s\n' score status map report | wg-play game --text >told
	run -1 grep -E 'Secret way|Union rear' told
	play end
	wg-game score -g game | includes 'Secret way'
}

@test "the board scores by the same aims" {
	board() {
		printf '%s\n' "battle B table=36x36 turns=3 first=red $1" 'town Ashby 2,2 4x4' 'place Mill 30,30' \
			'unit R1 side=red troop=infantry at=6,6' 'unit B1 side=blue troop=infantry at=30,24' \
			'unit B2 side=blue troop=infantry at=34,2' "${@:2}" >mine
		wg-board new mine -g game --overwrite >/dev/null
	}
	board '' 'aim red hold Ashby points=3' 'aim blue hold Mill points=2' 'aim blue clear Ashby'
	points '3 2'
	wg-board place -g game R1 7,6
	points '0 3'
	board otherwise=blue 'aim red hold Ashby turns=2 sudden=yes'
	play turn turn turn
	winner null
	play turn
	winner red
	board '' 'aim red destroy B2 sudden=yes' 'aim blue hold Mill'
	play 'B2 eliminated' turn
	winner red
	refused 65 'wg-board turn' wg-game hold -g game Mill --side red
}

@test "an exit is refused for a unit that is not there, or by a way that is not" {
	ford
	begin
	refused 64 'no place on the map' wg-game exit -g game Archer --by nowhere
	refused 65 'does not arrive' wg-game exit -g game Buford
	play 'archer exits'
	refused 65 'has left the table' wg-game exit -g game Archer
}

@test "a road's end counts for that end, and for its edge" {
	ford 'aim confederate exit 1 by="The Pike" edge=north points=10' 'aim confederate exit 1 by="The Pike" edge=south points=100'
	begin
	refused 64 'Give --by and --edge' wg-game exit -g game Archer --by pike
	play 'archer exits by=pike edge=north'
	points '0 10'
	play 'davis exits by=north'
	points '0 12'
}

@test "a formation of guns can be destroyed, but a brigade's guns do not save it" {
	ford 'unit Park side=union' 'unit A parent=Park guns=4' 'unit Foot side=union echelon=brigade' \
		'unit B parent=Foot guns=4' 'unit C parent=Foot men=400' 'aim confederate destroy Park points=10' 'aim confederate destroy Foot points=100'
	begin
	play 'A eliminated' 'C eliminated'
	points '0 110'
}

@test "what happens in a secret area is its side's secret, and so are aims until the very end" {
	ford 'area "Ambush Dell" 40,2 4x4' 'aim confederate hold "Ambush Dell"' 'aim confederate exit 1 by="Ambush Dell"'
	begin --last-turn 1
	play 'hold ambush confederate' 'lane exits by=ambush' next
	points '0 2'
	for verb in 'wg-game log' 'wg-game score' wg-show 'wg-show report'; do
		$verb -g game --view union --text && $verb -g game --view union --json
	done >told
	run -1 grep -i ambush told
	play 'game last-turn=3'
	winner null
	begin --enemy confederate
	refused 64 'no place on the map' wg-game hold -g game --side union 'Ambsh Dell'
	run -1 grep Ambush stderr
	refused 64 'add --secrets' wg-scenario export -g game
}

@test "to take off a marker, or to regain men, is no attack" {
	ford 'wait Davis until=attacked'
	begin
	wg-game set -g game Davis disordered=no men+=10
	holds 'any(.waits_for_attack)' game
}

@test "objectives that share a name are each scored" {
	{
		echo '{"type":"board","width":36,"depth":36}'
		printf '{"type":"objective","name":"%s","x":%s,"y":2}\n' 'Hill 3' 2 Hill 18 hill 34
		printf '{"id":"%s","side":"%s","troop":"cavalry","x":%s,"y":2}\n' R red 2 B blue 34
	} >mine
	wg-board new mine -g game
	points '1 1'
}

@test "a unit holds what it is put on, and a side that has left the table holds nothing" {
	ford 'unit Archer at=30,26' 'unit Davis at=20,30 hidden=yes' 'aim confederate hold Ashby'
	begin
	points '0 3'
	play 'archer,davis,lane exits by=south'
	points '0 0'
}

@test "to correct the loss that met a sudden aim reopens the game" {
	ford
	begin
	play 'archer,davis eliminated'
	winner union
	play 'davis state='
	winner null
	play next
}

@test "a solo enemy who is hidden, or has his place, is not dealt into line" {
	ford 'unit Archer at=30,4' 'unit Davis hidden=yes'
	begin --enemy confederate
	expect '["C3"]' '.line // empty' wg-orders turn -g game --side confederate
}
