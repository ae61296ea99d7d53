#!/usr/bin/env bats
# The solo enemy with a mission.
load helpers

# battle AIMS...: the Confederates, of character 6, set up in the north. Their own hill is there too.
battle() {
	cat >b.battle <<EOF
battle Test table=72x48 turns=10 first=union
hill Home 36,42 10x6
hill Far 36,6 10x6
woods Side 8,24 8x8
side union edge=south setup=12
side confederate edge=north setup=12
unit U side=union men=2000
unit C side=confederate echelon=division status=average character=6 grade=bold
$(for n in 1 2 3 4; do echo "unit C$n parent=C echelon=brigade men=$((800 + 200 * n)) rating=veteran"; done)
$(printf 'aim %s\n' "$@")
EOF
	wg-scenario --from b.battle --enemy confederate --rules fire-fury --seed s -g game --overwrite >/dev/null 2>&1
}

turn() {
	wg-orders turn -g game --side confederate "$@"
}

order() {
	expect "$1" 'select(.type == "game").orders.confederate.order' cat game
}

thought() {
	expect "$1" 'select(.rule == "orders-again").result' turn --next "${@:2}"
}

# bats test_tags=long
@test "over 200 seeds of every mission, no opening order is against his aims" {
	"$BUILD/unit/solo"
}

@test "the card is drawn again until it suits his aims, unless the player says otherwise" {
	battle 'confederate hold Far points=3'
	turn --dice 1,AS,KH,5D,...
	order advance
	battle 'confederate hold Home points=3' 'confederate hold Far'
	turn --dice 1,AS,5D,KH,...
	order hold
	battle 'confederate exit 50% by=north'
	turn --text | includes 'withdraws toward the north edge'
	battle 'confederate exit 50% by=south'
	expect 'the south edge' 'select(.unit == "C4").making_for' turn --dice 1,5D,6,...
	battle 'union hold Home'
	turn
	order hold
	turn --order advance
	order advance
	battle 'confederate hold Home'
	turn --not hold --dice 1,AS,5D,...
	order advance
}

@test "his orders say where each brigade is going, and nothing else does" {
	battle 'confederate hold Far points=3'
	turn --dice 1,5D,1,... >first
	# A roll of 1 against 6 would keep back 60%, and half is the most.
	holds 'map(select(.making_for).text) == ["advance toward Far", "advance toward Far"]' first
	turn --next
	turn --next --release --dice 1,2S,KH,3D,AS | holds 'map(select(.rule == "orders-unit").outcome) ==
		["advance half a move toward Far", "hold position", "advance a full move toward Far", "withdraw a full move"]'
	printf '%s\n' status c briefing | wg-play game --text >seen
	run -1 grep -c 'making' seen
}

@test "he makes his own change to the line" {
	battle 'confederate hold Far'
	turn --dice 9,...
	expect 'true' 'select(.id == "C4") | .position == 2 or .position == 3' cat game
}

@test "he thinks again when he loses his place, until he counterattacks" {
	battle 'confederate hold Home'
	turn
	thought ''
	wg-game hold Home --side union -g game
	thought keep-on --dice 6,...
	order hold
	thought counterattack --dice 5,...
	order advance
	thought ''
}

@test "he commits his reserve when he gains his place, or late in the day" {
	battle 'confederate hold Far'
	turn --dice 1,5D,1,...
	cp game start
	wg-game hold Far --side confederate -g game
	thought commit --dice 5,...
	holds 'all(.reserve != true)' game
	cp start game
	for _ in 2 3 4; do thought ''; done
	thought keep-on --dice 6,...
	thought commit --dice 1,...
	thought ''
}

@test "with a third of his brigades spent he fights on or withdraws, and decides only once" {
	battle 'confederate hold Far'
	turn --dice 1,5D,1,...
	wg-game set -g game C1 men=400
	thought ''
	wg-game set -g game C2 state=eliminated
	cp game spent
	thought commit --dice 5,...
	thought ''
	cp spent game
	thought withdraw --dice 6,...
	order withdraw
}

@test "a game with no aims keeps to the article's cards" {
	scenario --side confederate --size division | wg-game new -g game
	turn --dice 1,AS,... | holds 'all(.making_for == null) and any(.result == "withdraw")'
}

@test "he favours the nearest, the worn, and one that is under fire" {
	printf '%s\n' '{"id":"C","side":"confederate","men":900}' '{"id":"A","side":"union","men":2000}' \
		'{"id":"B","side":"union","men":1200,"start_men":2000}' '{"id":"D","side":"union","men":900}' |
		wg-game new -g game --enemy confederate --charts "$ROOT/share/examples/brigade"
	pick=(wg-orders pick -g game --unit C --secrets --target 'A,B,D')
	odds 'A=1/2 B=1/3 D=1/6' "${pick[@]}"
	wg-combat chart musketry -g game --unit C --target D --with 3 --dice 1
	wg-game next -g game
	odds 'A=3/8 B=1/4 D=3/8' "${pick[@]}"
	wg-game next -g game
	odds 'A=1/2 B=1/3 D=1/6' "${pick[@]}"
	wg-play game <<<'c musketry a,b 3' | holds '.[0].rule == "orders-pick" and .[1].targets == [.[0].result]'
}

@test "a battery that starts for the rear is told nothing else" {
	scenario --side confederate --size division | wg-game new -g game
	turn --not hold,withdraw
	for _ in {1..8}; do turn --next; done >events
	holds '[.[:-1], .[1:]] | transpose | map(select(.[0].result == "detach-rearward") | .[0].unit != .[1].unit) | length > 0 and all' events
}

@test "a corps' orders and its status each fit on one screen, with their headings" {
	wg-scenario --mission attack --attacker confederate --enemy confederate --seed s -g game \
		--charts "$ROOT/share/examples/brigade" >/dev/null
	turn >/dev/null
	for _ in 1 2 3; do
		(($(on_terminal 'echo go | wg-play game' | wc -l) <= 23))
		(($(on_terminal 'wg-orders turn -g game --side confederate --next' | wc -l) <= 23))
	done
	wg-scenario --mission meeting --cavalry 2 --seed s -g club >/dev/null
	on_terminal 'wg-show status -g club' >screen
	(($(wc -l <screen) <= 23))
	grep -q 'batteries with no loss' screen
	expect 'U1.2 U1.2.1 U1.2.1a' 'select(.id | test("^U1.2(.1|$)"))? | .id' wg-show status -g club --under U1.2 --json
	wg-play club --text <<<'status u1.2.1' | grep -c '^[UC]1\.' | includes -x 2
}

@test "a shot before his first order does not send him home" {
	battle 'confederate hold Far'
	wg-game set -g game U has_fired=true
	turn --dice 1,AS,5D,...
	order advance
}

@test "his hidden units come out when he moves, and a wait ends in time for that turn's orders" {
	battle 'confederate hold Far'
	wg-game set -g game C1 hidden=true
	wg-game set -g game C2 waits_for_turn=2
	turn --dice 1,5D,6,... >events
	turn --next --release >>events
	holds 'any(.unit == "C1" and .result == "revealed") and
		(map(select(.unit == "C2" and .rule == "orders-turn").result) == ["wait", "advance"])' events
}

@test "once he has his main place, his other divisions go for the rest" {
	battle 'confederate hold Far points=9'
	printf '%s\n' 'woods Flank 8,8 8x8' 'aim confederate hold Flank' \
		'unit D side=confederate echelon=brigade men=900' >>b.battle
	wg-scenario --from b.battle --enemy confederate --seed s -g game --overwrite >/dev/null 2>&1
	wg-game set -g game D making_for=Far
	turn --order advance
	wg-game hold Far --side confederate -g game
	turn --next
	expect 'C Far D Flank' 'select(.id and .making_for) | .id, .making_for' cat game
}

@test "regiments are spent too, and a division that he fires at is several targets" {
	wg-scenario --rules johnny-reb --size brigade --mission attack --attacker confederate --enemy confederate \
		--charts "$ROOT/share/examples/regiment" --seed s -g game >/dev/null
	wg-play game <<<go 2>said
	[ ! -s said ]
	wg-combat chart volley -g game --unit C1.1 --target U1 --with 3 | holds 'map(.targets // empty)[0] | length == 1'
	wg-game set -g game C1 figures-=45
	expect 1 'select(.rule == "orders-again") | .outcome | scan("^[0-9]")' turn --next
}

@test "the tutorial's nine turns take at most 40 lines and 450 keystrokes" {
	sed -n 's/^turn [0-9]*> //p' "$ROOT/man/wg-tutorial.7" >lines
	grep -q '^turn 9> ' "$ROOT/man/wg-tutorial.7"
	(($(wc -l <lines) <= 40 && $(wc -c <lines) <= 450))
}
