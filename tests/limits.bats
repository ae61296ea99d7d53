#!/usr/bin/env bats
# Each limit just under and just over, with time and memory capped. roll.bats has those of dice.
load helpers

# The sanitizers reserve terabytes, so their runs are capped in time alone.
capped() {
	(
		[ -n "${WG_SANITIZED-}" ] || ulimit -v $((1024 * 1024))
		timeout 60 "$@"
	)
}

# line_of BYTES: a record of that length.
line_of() {
	printf '{"type":"note","x":"%*s"}\n' $(($1 - 22)) ''
}

@test "a line may be 1 MiB, and no more" {
	line_of 1048576 >under
	capped wg-oob rate under | cmp - under
	{ echo '{"type":"note"}' && line_of 1048577 && echo '{"type":"note"}'; } >over
	refused 65 'over:2: the line is over the limit of 1 MiB' capped wg-oob rate over
	assert_equal "$(cat stdout)" '{"type":"note"}'
	refused 65 'over the limit of 1 MiB' capped wg-show /dev/zero
}

# bats test_tags=long
@test "a roster may have 1,000,000 records, and no more" {
	# The line that is named shows that the one before it was taken.
	head -n 1000001 < <(yes '{"type":"x"}') >roster
	refused 65 'roster:1000001: the roster is over the limit of 1,000,000 records' capped wg-orders profile roster
	{ echo '{"type":"game"}' && echo '{"id":"A"}' && head -n 999998 < <(yes '{"type":"event","rule":"x"}'); } >game
	capped wg-oob name game | tail -n +3 | cmp - <(tail -n +3 game)
	refused 65 'would be over the limit of 1,000,000 records' capped wg-game next -g game
}

@test "a chain of command may be 64 deep, and no more" {
	chain() { gojq -nc "range($1 + 1) | {id: \"u\(.)\", parent: \"u\(. - 1)\"}"; }
	chain 64 | capped wg-orders profile | holds 'length == 65'
	refused 65 'over the limit of 64 levels' capped wg-orders profile <(chain 65)
}

@test "a force may have 5,000 units, and no more" {
	result attacker capped wg-campaign battle infantry-division:5000 depot --dice 12
	refused 64 'over the limit of 5,000 units' capped wg-campaign battle depot:5000,fort depot
}

@test "odds are worked out or refused within seconds and 1 GiB" {
	assert_equal "$(capped wg-roll 2000d6 --odds | wc -l)" 10001
	for dice in 100000d6 d1000000000 '1000d1000*1000d1000' 5000d100kh2500 '100d1000!'; do
		refused 64 'over the limit of a few seconds or 1 GiB' capped wg-roll "$dice" --odds
	done
}

# bats test_tags=long
@test "a spreadsheet may have 250,000 rows of 8 cells, and no more" {
	[ -z "${WG_SANITIZED-}" ] || skip 'the sanitizers cannot run under a memory cap'
	rows() {
		echo "Unit,Men$2"
		seq "$1" | sed "s/.*/&th Foot,500$2/"
	}
	assert_equal "$(rows 249999 ',A&,B&,C&,D&,E&,F&' | capped wg-oob import - --side union --year 1863 | wc -l)" 249999
	refused 65 'over the limit of 2,000,000 cells' capped wg-oob import <(rows 249999 ',A&,B&,C&,D&,E&,F&,G')
	refused 65 'over the limit of 250,000 rows' capped wg-oob import <(rows 250001 '')
}

@test "running out of memory is one line and status 71, in our code, jansson's or GMP's" {
	[ -z "${WG_SANITIZED-}" ] || skip 'the sanitizers cannot run under a memory cap'
	wg-oob generate --side union --year 1863 --men 9000000 | wg-game new -g game >/dev/null
	cp game start
	for command in 'wg-orders profile -g game' 'wg-show game' 'wg-roll 4000d6 --odds'; do
		refused 71 "${command%% *}: out of memory" bash -c "ulimit -v 9000; $command"
	done
	cmp game start
}
