#!/usr/bin/env bats
# What a seat is shown, and what it may do.
load helpers

# battle [OPTION...]: Gettysburg, in which Davis is hidden and has a name that nobody else may read.
battle() {
	wg-scenario --from "$ROOT/share/examples/gettysburg.battle" --charts "$ROOT/share/examples/brigade" \
		--seed Mumsword -g game.jsonl "$@" >/dev/null
	set_on C1.2 hidden=true name=Ambush
	set_on C1.1 commander=Incognito rating=crack
}

set_on() {
	wg-game set -g game.jsonl "$@" >/dev/null
}

at() { # SEAT LINE [OPTION...]
	wg-play game.jsonl --seat "$1" --line "${@:2}"
}

screen() {
	wg-play game.jsonl --seat "$1" --screen
}

# denied SEAT LINE...: each is refused, and leaves the game as it was.
denied() {
	local line
	cp game.jsonl before
	for line in "${@:2}"; do
		if at "$1" "$line" >said 2>&1; then fail "\"$line\" was allowed"; fi
		cmp game.jsonl before
	done
}

@test "sides, players and the umpire have seats, but not a side that plays itself" {
	battle --enemy confederate
	set_on U1 player=Ann
	refused 64 'there are umpire, union, Ann' at confederate status
	at ann 'gamble -1'
	denied Ann 'U2.4 -1' 'union manoeuvre' 'U1.1,U2.4 disordered'
	expect 'U1.1 U1.2 U1.3' '.sides[0].cards[] | select(.is_commanded).id' screen Ann
}

@test "nothing that a seat is sent, answers and errors alike, has the other side's secrets" {
	battle
	at confederate 'ambush -1'
	at confederate 'archer musketry gamble 3 = 10' >/dev/null
	at confederate 'note Ambush at dawn'
	at umpire 'note Ambush is real'
	printf '%s\n' view status 'status confederate' log 'log 1' briefing 'briefing confederate' map score help \
		archer 'archer secrets' why history losses report C1.2 c1.2\ reveal ambus incog 'C1.3 -1' 'status C1' \
		'gamble musketry ambus 3' 'gamble charge archer?' 'gamble charge archer' 'gamble musketry archer 3 = 10' \
		'gamble musketry C1.2 3 secrets' 'undo 1' 'log secrets' 'status view=confederate' >lines
	{
		screen union
		wg-play game.jsonl --seat union <lines || true
		wg-play game.jsonl --seat union --text <lines || true
	} >said 2>&1
	grep -q 'Musketry at U1.1' said
	run -1 grep -E 'Ambush|Incognito|Mumsword|Brockenbrough|Heth|for crack|game\.jsonl' said
	screen umpire | includes Ambush
	# A hidden unit is refused in the same words as one that does not exist.
	run -65 at union 'C1.2 -1'
	at umpire 'C1.2 drop'
	refused 65 "$output" at union 'C1.2 -1'
}

@test "a seat hears its own dice, and sees the enemy come and go" {
	battle
	result 7 at union '2d6 = 3,4'
	at union 'manoeuvre Steady' | holds '.[0].rule == "roll-table"'
	at confederate 'ambush reveal'
	at confederate 'archer exits'
	at umpire next && at umpire next
	expect 'C1.2 C1.1' 'select(.side == "confederate" and (.result | IN("revealed", "exits"))).unit' at union log
	at union log | includes 'C1.3'
	# A die for his check would be taken only if one were due, which turns on his secrets.
	refused 65 'your roll and then his' at union 'gamble charge C1.3 = 1,6,99'
	refused 65 'one roll' at union 'gamble musketry C1.3 3 = 6,6'
}

@test "a seat changes only its own units' losses and markers, and an enemy only through a chart" {
	battle
	denied union 'archer -1' 'archer disordered' 'archer check' 'archer manoeuvre' 'all manoeuvre' 'archer reveal' \
		'archer exits' 'gamble,archer -1' 'gamble rating=crack' 'gamble side=confederate' 'gamble hidden=true' \
		'gamble parent=C1' 'iron arrives=' 'gamble drop' 'gamble reroll' 'gamble add X men=9000' next overnight end \
		orders go redo 'game enemy=confederate' 'hold seminary union' 'gamble musketry archer 3 rating=crack' \
		'gamble musketry archer 3,stands=20' 'gamble musketry archer 3 column=12+' 'gamble +1' 'gamble men=9000' \
		'gamble men+=200' 'gamble men-=-200' 'gamble state=none' 'status men=100'
	at union 'devin eliminated'
	denied union 'devin state=' 'devin +1 ok'
	at union 'gamble musketry archer 3 cover = 10,...'
	holds 'any(.id == "C1.1" and .disordered)' game.jsonl
}

@test "no seat names a file or a seed, in any spelling, and only the umpire overrules" {
	battle
	for seat in union umpire; do
		for word in seed=x --seed=x see=x game=other -gother tables=. tab=. charts=. ask; do
			denied $seat "gamble check $word" "status $word" "2d6 --${word#--}" "gamble -1 --${word#--}"
		done
		denied $seat 'gamble check =' "gamble musketry archer 3 seed=x" 'view game.jsonl' '2d6 --table=/dev/null'
	done
	denied umpire 'game charts=.' 'gamble add X --seed=x'
	denied union 'iron check force' 'iron check --force' 'iron check forc' 'iron musketry archer 3 force' 'gamble own=1 force'
	at umpire 'iron check force'
}

@test "a seat takes back only its own last line, and not one that has rolled or revealed" {
	battle
	denied union undo
	at union 'gamble -1'
	at union 'devin disordered'
	denied confederate undo
	result undone at union undo
	at confederate 'archer -1'
	denied union undo 'undo 3'
	for line in 'archer check' 'archer check = 47' 'ambush reveal' 'archer musketry gamble 3 = 1'; do
		at confederate "$line" >/dev/null
		refused 65 'only the umpire can take it back' at confederate undo
		denied confederate 'undo force'
		at umpire undo
	done
	expect true .may_undo screen confederate
}

@test "a solo player has the enemy's orders, and rolls for him, but sees no more of him" {
	battle --enemy confederate
	{ at union go && at union 'archer check' && at union 'archer -1' && screen union; } >said
	grep -q '"unit":"C1.1"' said
	run -1 grep -E 'Ambush|Incognito|Mumsword' said
	denied union 'archer check ?' 'archer secrets' 'C1.2 -1' end 'C1 reveal' 'C1 exits' 'C1 eliminated' 'C1 check'
	at union 'orders near C1' >/dev/null
}

@test "every button of every card plays, under each of the rules" {
	for rules in richmond johnny-reb fire-fury; do
		wg-scenario --size brigade --rules $rules --charts "$ROOT/share/examples/regiment" --seed cards --overwrite -g game.jsonl >/dev/null
		cp game.jsonl start
		screen union | gojq -r '.sides[0].cards | map(select(.is_on_table))[0] | .losses, ., .deeds | .buttons[].line' >lines
		(($(wc -l <lines) > 6))
		while read -r line; do cp start game.jsonl && at union "$line" >/dev/null; done <lines
	done
}

@test "on the board a seat orders its own units in its own move, and its orders are secret until then" {
	wg-board new ridge -g game.jsonl >/dev/null
	at red 'R1 move 10,9 ne'
	denied blue 'R2 face e' 'B1 face e' turn auto hint options undo
	denied red 'B1 face e' 'R1 hits=0' 'R1 place 18,18' 'B1 deploy 20,33' go 'R1 ok'
	run -1 grep -E '10,9|\[10, ?9\]' <(screen blue && at blue view && at blue log && at blue draw)
	at red turn >/dev/null
	denied red turn undo
	at umpire 'game enemy=blue'
	at red auto >/dev/null
	at umpire 'game enemy=none'
	expect false .is_own_move screen blue
}

@test "to set up neither shows nor drops the other side's orders, and nobody moves a team-mate's units" {
	wg-board new crossroads -g game.jsonl >/dev/null
	at blue 'B1 move s 5'
	run -1 grep B1\ move <(at red 'R3 deploy 20,1' 2>&1)
	holds '.[0].orders_given | has("B1")' game.jsonl
	set_on B1 player=Ann
	denied Ann auto 'B2 face e'
	wg-board new "$ROOT/share/examples/cowpens.battle" -g game.jsonl --overwrite >/dev/null
	screen american | includes 'The river is behind you'
	run -1 grep 'The river is behind you' <(at british log && screen british)
}

@test "the board offers only what it will take, whatever has been ordered before" {
	for name in ridge crossroads; do
		wg-board new $name -g game.jsonl --seed offers --overwrite >/dev/null
		for _ in 1 2 3 4; do wg-board auto -g game.jsonl --skill quick >/dev/null; done
		for step in {1..16}; do
			# shellcheck disable=SC2016 # jq's variables
			line=$(screen umpire | gojq -r --argjson step "$step" '[.pieces[] | . as $piece | .buttons[].line,
				(.moves[0, -1] // empty | "\($piece.id) move \(join(",")) \($piece.facing_after)")] | .[$step * 37 % length]')
			at umpire "$line" >/dev/null 2>said
			[ ! -s said ]
		done
	done
}

@test "a nation's seat sends in its form, and only the referee plays the month" {
	sh "$ROOT/share/examples/1861.sh" game.jsonl seats >/dev/null
	wg-campaign raise expeditionary-army -g game.jsonl --nation Confederacy --at Mobile --name 'Standing Ambush' --ready --force >/dev/null
	at Union "$(screen Union | gojq -r .form)"$'\nArmy of the Ohio: march to Louisville' | includes Louisville
	at Confederacy 'Standing Ambush: march to Atlanta' | includes Atlanta
	# Nothing is done until the month, so that he who posts last has seen nothing more.
	screen Confederacy >unseen
	at Union 'Army of the Potomac: detach 2 infantry divisions as Scouts' | includes Scouts
	screen Confederacy | gojq 'del(.may_undo)' | cmp - <(gojq 'del(.may_undo)' unseen)
	screen Union | gojq -r .form | grep -c 'Louisville\|Scouts' | includes -x 2
	at Union $'# July\nArmy of the Ohio: march to Columbus\nArmy of the Potomac: detach 2 infantry divisions as Scouts' >/dev/null
	at Confederacy 'pay 1 to Union' >/dev/null
	denied Union month 'battle winner=attacker losses=1,99' 'report nation=Confederacy' 'Standing Ambush march Mobile' undo
	at umpire month >/dev/null
	expect 'Scouts 1 0' '(map(select(.type == "formation" and .name == "Scouts")) | .[].name, length), (map(select(.kept_post)) | length)' gojq -s . game.jsonl
	run -1 grep -q 'Is to march to Louisville' <(at Union report)
	{ screen Union && for line in view report map ledger standing gazette hint; do at Union $line; done; } >said
	run -1 grep -E 'Ambush|"seed"' said
	screen Confederacy | includes Ambush
}
