#!/usr/bin/env bats
# Large inputs are shared among the cores, and nothing but the time shows it.
load helpers

# same_on_one_core COMMAND...: the output, the messages and the status. It leaves the output in "all".
same_on_one_core() {
	local status=0
	"$@" >all 2>said || status=$?
	echo $status >>said
	{ taskset -c "$(taskset -cp $$ | grep -oP ': \K\d+')" "$@" >one && echo 0 || echo $?; } &>said_by_one
	cmp one all
	cmp said_by_one said
}

large_roster() {
	wg-oob generate --side union --year 1863 --men 1500000 --seed cores >roster
	(($(wc -c <roster) > 400000))
}

@test "each filter gives the same bytes" {
	large_roster
	for filter in 'wg-oob rate' 'wg-orders profile' 'wg-morale assign' 'wg-oob randomize --blanks 20'; do
		# shellcheck disable=SC2086 # a tool and its verb
		same_on_one_core $filter roster
		(($(wc -l <all) > 1500))
		mv all roster
	done
}

@test "so it does with faults, notes, made-up ids, spread records and a game anywhere in the input" {
	large_roster
	for line in 'no JSON' '{"men":900,"side":"union","arm":"infantry","year":1863}' '{"id":"N","Men":1,"type":"Corps"}' \
		'{\n "type": "formation", "id": "F"\n}' '{"type":"game","format":2,"seed":"later"}' '\r'; do
		for at in 300 2000; do
			sed "s/,\"seed\":\"cores\"//; ${at}a $line
				\$a $line" roster >odd
			if [[ $line == *later* ]]; then
				wg-oob rate odd | tail -n +$((at + 1)) | holds 'map(.seed // empty) | unique == ["later"]'
			else
				same_on_one_core wg-oob rate odd --seed x
			fi
		done
	done
	wg-oob rate roster >rated
	tr '\n' '\r' <roster | wg-oob rate | cmp - rated
	sed 's/,"seed":"cores"//' roster | wg-oob rate | holds 'map(.seed // empty) | unique | length == 1'
}

@test "a slow producer's lines are passed on as they come" {
	coproc wg-oob rate 3>&-
	for id in A B; do
		echo "{\"id\":\"$id\",\"side\":\"union\",\"arm\":\"infantry\",\"year\":1863}" >&"${COPROC[1]}"
		read -r -t 20 line <&"${COPROC[0]}"
		holds ".[0].id == \"$id\" and .[0].rating != null" <<<"$line"
	done
	kill "$COPROC_PID"
}

@test "many rolls are the same, and stop at the same fault" {
	same_on_one_core wg-roll 4d6kh3 --count 40000 --seed cores
	holds 'map(.occurrence) == [range(1; 40001)]' all
	same_on_one_core wg-roll '1/(d9000-1)' --count 400000 --seed cores
	grep -q zero said
	[ -s all ]
}
