#!/usr/bin/env bats
# wg-play: its lines, its secrets, and its prompt on a real terminal.
load helpers

# new_game OPTION...: a division and a battery against a brigade.
new_game() {
	wg-game new -g game --seed s --enemy confederate "$@" >/dev/null <<-'END'
		{"id":"U","type":"formation","side":"union","echelon":"division","year":1863}
		{"id":"U.1","parent":"U","name":"Meredith","side":"union","arm":"infantry","men":1400,"rating":"veteran","quality":"jaded","weapon":"smoothbore"}
		{"id":"U.2","parent":"U","name":"2nd Brigade","commander":"Lysander Cutler","side":"union","arm":"infantry","men":1000,"rating":"green"}
		{"id":"Ua","parent":"U","name":"Hall","side":"union","arm":"artillery","men":120,"guns":6}
		{"id":"C","name":"Archer","side":"confederate","echelon":"brigade","men":1200,"rating":"crack","quality":"old-lag","weapon":"repeater","commander":"Sam Secret","status":"exceptional","character":9,"grade":"rash"}
	END
}

play() {
	printf '%s\n' "$@" | wg-play game --text
}

# answers WANTED LINE...
answers() {
	assert_equal "$(play "${@:2}")" "$1"
}

teardown() {
	tmux -S "$BATS_TEST_TMPDIR/tmux" kill-server 2>/dev/null || true
}

open_terminal() {
	# Ctrl-C reaches the shell too, which must outlive it.
	tmux -S "$BATS_TEST_TMPDIR/tmux" -f /dev/null new -d -x 80 -y 24 \
		"trap : INT; PATH='$PATH' wg-play game; echo left with \$?; sleep 60"
	shows 'turn 1>'
}

types() {
	tmux -S "$BATS_TEST_TMPDIR/tmux" send-keys "$@"
}

# shows TEXT: the screen comes to have the text, and is left in the file "screen".
shows() {
	for _ in {1..400}; do
		tmux -S "$BATS_TEST_TMPDIR/tmux" capture-pane -p >screen
		grep -qF -- "$1" screen && return
		sleep 0.05
	done
	fail "no \"$1\" in: $(cat screen)"
}

@test "a line counts what the player counts, and says what is left" {
	new_game
	answers 'U.1 Meredith 6/7 fresh, disordered' 'mer -1 dis'
	answers 'U.1 Meredith 4/7 worn, routed, disordered' 'u.1 -2 routed'
	answers 'U.1 Meredith 5/7 fresh' 'meredith +1 ok'
	answers 'U.2 Cutler 3/5 spent' 'cut men=600'
	answers $'Ua Hall 4/6 guns\nC Archer 4/6 fresh' 'hall,arch -2'
	answers 'Ua Hall 0/6 guns eliminated' 'hall -9'
	answers 'Ua Hall 0/6 guns eliminated' 'hall ok'
}

@test "a verb goes by its name, with your dice, the odds or a main number" {
	new_game
	result half-speed wg-play game <<<'mer check = 47'
	expect '[47]' .dice wg-play game <<<'mer check =4 7'
	expect -10 '.modifiers[].value' wg-play game <<<'mer check -10'
	assert_equal "$(wg-play game <<<'mer check?')" "$(wg-morale check -g game --unit U.1 --odds)"
	result -2 wg-play game <<<'mer fire 3'
	expect -1 .modified_roll wg-play game <<<'mer fire 3 = 1'
	result 10 wg-play game <<<'2d6+1 = 4 5'
}

@test "a slip gets a suggestion and changes nothing, and a script goes on to exit 65" {
	new_game
	cp game start
	refused 65 'line 1: "meridith" is no unit, command or chart; did you mean Meredith?' play 'meridith -1'
	refused 65 'did you mean disordered?' play 'mer -1 disorderd'
	refused 65 'did you mean rating?' play 'mer ratng=crack'
	refused 65 'could be' play 'mer re'
	refused 65 'a loss is a whole number' play 'mer 2'
	cmp game start
	refused 65 'line 2' play next 'nonsense' next
	expect 3 'select(.type == "game").turn' cat game
}

@test "a line is never run by a shell, and a name stays text" {
	new_game
	# shellcheck disable=SC2016 # it must not be expanded
	play 'u add "$(touch run); x" men=200' $'mer name="\e[2J"' status >said
	[ ! -e run ]
	assert_equal "$(grep -c $'\e' said)" 0
}

@test "the enemy's secrets show only when the player asks" {
	new_game
	secrets='[Oo]ld.lag|repeater|crack|Secret|exceptional|rash|character'
	for form in --text --json; do
		printf '%s\n' status archer 'archer check' orders next orders log help | wg-play game $form >said
		assert_equal "$(grep -E "$secrets" said)" ''
		wg-game undo -g game --to 0
	done
	play 'archer rating=green' 'archer fire 3 = 1 2' secert >said 2>&1 || true
	assert_equal "$(grep -cE "$secrets" said)" 0
	play 'archer check = 50' why | includes -i 'old.lag'
	play 'archer secrets' | includes 'weapon repeater'
	play 'archer fire 3' archer | includes 'weapon repeater'
}

@test "with no enemy on record, the orders are for the side that is named or near" {
	new_game
	sed -i 's/,"enemy":"confederate"//' game
	refused 65 'whose orders' play orders
	expect confederate 'select(.rule == "orders-army").side' wg-play game <<<'orders near archer'
}

@test "under Johnny Reb one line fires and checks for smoke, and one undo takes it back" {
	new_game --rules johnny-reb
	result 0 wg-play game <<<'hall fire 6'
	play next
	cp game before
	result '0 smoky' wg-play game <<<'hall fire 6 = 1 5 7'
	play undo
	cmp game before
	answers $'Ua Hall 6/6 guns out of ammo\nUa Hall 6/6 guns out of ammo: It cannot fire until it has ammunition' \
		'hall out' 'hall fire 6'
}

@test "help fits a screen, and is about this game's rules" {
	for rules in fire-fury richmond johnny-reb one-hour fire-fury,richmond,johnny-reb,one-hour; do
		new_game --rules $rules --overwrite
		play help >$rules
		[ "$(wc -l <$rules)" -le 23 ] && [ "$(wc -L <$rules)" -le 80 ] || fail "$(cat $rules)"
	done
	assert_equal "$(grep -lw misfire fire-fury richmond johnny-reb one-hour)" johnny-reb
	# There is an enemy to be given orders, whatever the rules.
	assert_equal "$(grep -lw orders fire-fury richmond johnny-reb one-hour | wc -l)" 4
}

@test "every look-up about a unit is at the prompt" {
	grep -oP '^wg-\w+ \w+(?= --unit)' "$ROOT/tests/barred.txt" | sort -u >verbs
	[ "$(wc -l <verbs)" -gt 25 ]
	while read -r tool verb; do
		tr -d ' \t\n' <"$ROOT/cmd/wg-play/phrases.c" | includes -F "\"$tool\",\"$verb\"" ||
			[ "$verb" = reserve ] || fail "no phrase has $tool $verb"
	done <verbs
}

@test "eight solo turns of two divisions a side take under 600 keystrokes" {
	wg-oob generate --side both --year 1863 --men 10000 --seed oak | wg-oob rate | wg-orders profile |
		wg-weapons issue | wg-morale assign |
		wg-game new -g game --rules fire-fury,richmond --enemy confederate
	printf '%s\n' orders next orders next \
		orders 'u1.1.1 fire 6' 'c1.1.1 -1' 'c1.1.1 check = 60' next \
		orders 'c1.1.2 fire 4' 'u1.1.1 -1 dis' 'u1.1.1 check = 60' 'c1.1.1 -1' next \
		orders 'u1.1.2 fire 3' 'c1.1.2 -2 dis' undo 'c1.1.2 -1 dis' 'c1.1.2 check = 61' 'u1.1.1a -1' next \
		orders 'c1.2.1 fire 5' 'u1.2.1 -1' 'u1.2.1 check = 62' 'c1.2.1 -1' status next \
		orders 'u1.2.2 -2' 'u1.2.2 check = 63' 'c1.2.2 -1' next \
		orders 'u1.1.2 -1' 'c1.1.3 -1' 'c1.1.3 check = 64' 'c1.2.3 -1' status >lines
	[ "$(wc -c <lines)" -lt 600 ]
	wg-play game <lines >/dev/null
	expect 8 'select(.type == "game").turn' cat game
	# Eleven of the twelve losses are 12 stands of 200 men, and the other is a sixth of 144.
	wg-game losses -g game | holds 'map(.lost) | add == 12 * 200 + 24'
}

@test "on a terminal: the turn, completion, history, Ctrl-C and Ctrl-D" {
	new_game
	open_terminal
	types mer Tab '-1 diso' Tab
	shows 'turn 1> meredith -1 disordered'
	types Enter
	shows 'U.1 Meredith 6/7 fresh, disordered'
	types Up Enter
	shows 'U.1 Meredith 5/7 fresh, disordered'
	types 'hall -5'
	shows 'turn 1> hall -5'
	types C-c
	sleep 0.2
	types 'n' Enter
	shows 'turn 2>'
	types 'hall r' Tab
	shows 'routed'
	types C-u C-d
	shows 'left with 0'
	expect '1000 6' 'select(.id == "U.1").men, select(.id == "Ua").guns' cat game
}

@test "on a terminal: two divisions a side and the prompt fit 80 by 24" {
	wg-oob generate --side both --year 1863 --men 10000 --seed oak |
		wg-game new -g game --enemy union
	wg-game set -g game U1,C1 disordered=true
	open_terminal
	types status Enter
	shows 'Confederate:'
	shows C1.2.3a
	gojq -r 'select(.type == "unit").id' game >ids
	[ "$(wc -l <ids)" -ge 22 ]
	while read -r id; do grep -qF "$id " screen || fail "no $id in: $(cat screen)"; done <ids
	assert_equal "$(grep -oE 'Union|Confederate' screen | paste -sd ' ')" 'Union Confederate'
}

@test "a rule of a set that the game does not use is named as such" {
	scenario --side union --size brigade | wg-game new -g own --rules fire-fury,richmond --overwrite
	wg-play own --text <<<'u1a fire 6' 2>stderr
	assert_regex "$(cat stderr)" 'by the johnny-reb rules, which the game does not use'
	wg-play own --text <<<'u1 fire 3' 2>stderr
	assert_equal "$(cat stderr)" ''
}

@test "stands that are typed after a loss keep the start, however the field is spelled" {
	echo '{"id":"A","men":1400}' | wg-game new -g own --overwrite --title 'La bataille de la fortÉÉÉ'
	wg-game set -g own A men-=400
	wg-game set -g own A Stands=3
	assert_regex "$(wg-show status own)" '^La bataille de la fortÉÉ, turn 1.*3/7'
}
