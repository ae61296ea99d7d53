#!/usr/bin/env bats
# Nothing that goes wrong around a saved game damages it, or misleads its player.
load helpers

new_game() {
	scenario --side both --size division | wg-game new -g game >/dev/null
	cp game start
}

@test "any closed descriptor is harmless" {
	new_game
	for closed in '2>&-' '>&-' '<&-' '>&- 2>&-' '<&- >&- 2>&-'; do
		cp start game
		run -65 sh -c "wg-game set -g game U1.1 foo=1 men=abc $closed"
		cmp game start
		sh -c "wg-game set -g game U1.1 foo=1 $closed" || true
		expect 1 'select(.id == "U1.1").foo' wg-show --json -g game
	done
}

@test "output that fails after the game is saved says so" {
	new_game
	refused 74 'the game was saved' sh -c 'wg-game next -g game >/dev/full'
	expect 2 'select(.type == "game").turn' cat game
	refused 74 'the game was saved' sh -c 'wg-game new -g other <start >/dev/full'
	refused 74 'No space left on device' sh -c 'wg-game log -g game >/dev/full'
	run ! grep saved stderr
}

@test "saving keeps the access list, and adds none" {
	new_game
	chmod 600 game
	setfacl -m u:12345:rw game || skip 'this file system has no access lists'
	setfacl -d -m u:54321:rw .
	for saved in game start; do
		getfacl "$saved" >before
		wg-game next -g "$saved"
		getfacl "$saved" | diff before -
	done
}

@test "a command that waits for another says so, and then goes on" {
	new_game
	exec 8<game
	flock 8
	wg-game next -g game 2>said 8<&- &
	until [ -s said ]; do sleep 0.05; done
	grep -q 'game: waiting for another command' said
	cmp game start
	exec 8<&-
	wait $!
	expect 2 'select(.type == "game").turn' cat game
}

@test "a verb that would wait for a roster on the terminal says so" {
	for command in wg-show 'wg-oob rate' 'wg-game log'; do
		assert_regex "$(on_terminal "$command" </dev/null)" 'waiting for you to type records'
	done
	assert_equal "$(on_terminal 'wg-show </dev/null')" ''
}
