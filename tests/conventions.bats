#!/usr/bin/env bats
load helpers

GOOD='{"id":"a","side":"union","arm":"infantry"}'

@test "a bad line is reported and passed on, and the rest are done" {
	local -A faults=(
		['{"id":']='column 6: bad JSON'
		['[1]']='not a JSON object'
		['{"id":"b","id":"c"}']='duplicate object key'
		['{"side":"union","arm":"infantry","men":"many"}']='men: "many" is not a whole number'
		['{"side":"prussia","arm":"infantry"}']='side: "prussia" is unknown; use union or confederate'
		['{"side":"union","arm":"infantry","year":1873}']='year: 1873 is outside 1861-1865'
		['{"side":"union"}']='arm: missing'
		['{"format":3}']='format: 3 is newer than format 2'
		[$'{"name":"\xe9"}']='not UTF-8'
	)
	for line in "${!faults[@]}"; do
		printf '%s\n' "$line" "$GOOD" >roster
		refused 65 "${faults[$line]}" wg-oob rate roster
		grep -q '^wg-oob: roster:1: ' stderr
		assert_equal "$(head -n 1 stdout)" "$line"
		tail -n +2 stdout | holds 'length == 1 and .[0].rating != null'
	done
}

@test "a bad line reaches the end of the pipe, through every filter" {
	{ echo 'not json' && wg-oob generate --side union --year 1863; } >roster
	for filter in 'wg-orders profile' 'wg-weapons issue' 'wg-morale assign' 'wg-orders deploy'; do
		# shellcheck disable=SC2086 # a tool and its verb
		refused 65 'roster:1:' $filter roster
		mv stdout roster
	done
	assert_equal "$(grep -c -e '^not json' -e '"position"' roster)" 19
}

@test "running out of dice loses no record" {
	refused 64 'b: --dice: too few' wg-oob rate --dice 10 <<<"$GOOD"$'\n'"${GOOD/\"a\"/\"b\"}"$'\n{"type":"note"}'
	expect 'crack null null' .rating cat stdout
}

@test "unknown fields and types pass through with their values intact" {
	local fields='"x":0.1,"y":[1.0,9007199254740993,1e+300,0.000001],"z":{"q":"\u0000\"é"},"n":null'
	run wg-oob rate <<<"${GOOD%\}},$fields}"$'\n{"type": "note", "x": 1.50}'
	assert_line --index 0 --partial "$fields"
	assert_line --index 1 '{"type": "note", "x": 1.50}'
}

@test "blank lines, line ends and BOMs are not errors, and UTF-16 is one" {
	scenario --side union --size brigade >clean
	sed 's/$/\r\n /' clean | wg-oob rate | cmp - clean
	wg-oob rate <(tr '\n' '\r' <clean) | cmp - clean
	sed 's/^/\xef\xbb\xbf/' clean | wg-oob rate | cmp - clean
	refused 65 ':1: not UTF-8, as JSON must be' wg-oob rate <(iconv -t UTF-16 clean)
	jq . clean | wg-oob rate | cmp - clean
}

@test "a repeated id and a loop of parents are errors where the roster is held" {
	refused 65 'stdin:2: id: a is also on line 1' wg-orders profile <<<"$GOOD"$'\n'"$GOOD"
	assert_equal "$(wc -l <stdout)" 2
	refused 65 'comes back to it' wg-show <<<$'{"id":"a","parent":"b"}\n{"id":"b","parent":"a"}'
}

@test "a missing file, a directory and a full disk have their statuses" {
	refused 66 'nowhere: No such file' wg-oob rate nowhere
	refused 66 nowhere wg-orders profile nowhere - <<<"$GOOD"
	holds '.[0].grade != null' stdout
	refused 64 'did you mean tree?' wg-show tre
	refused 74 'Is a directory' wg-oob rate .
	for command in 'wg-oob generate --side union --year 1863' 'wg-roll d6 --count 100000' \
		'wg-morale check elan' 'wg-rules list --text' 'wg-oob --help'; do
		refused 74 'stdout: No space left on device' sh -c "$command >/dev/full"
	done
}

@test "usage errors are one line, with the nearest name" {
	refused 64 'did you mean check?' wg-morale chekc
	refused 64 'needs a verb' wg-morale
	refused 64 'did you mean jaded?' wg-morale check jadde
	refused 64 'did you mean --markers?' wg-morale check jaded --marker-s 2
	refused 64 '--markers needs a value' wg-morale check jaded --markers
	refused 64 'unknown option -x' wg-morale check jaded -x
	refused 64 'one argument too many' wg-morale check jaded elan
	refused 64 'needs QUALITY: poorly-drilled' wg-morale check
	refused 64 'needs --character: 3-9' wg-orders ride --grade rash
	refused 64 'not both' wg-morale check jaded --dice 4 --odds
}

@test "names are forgiving on input" {
	for name in 'Old Lag' OL old_lag; do
		result deploy wg-morale check "$name" --dice 21
	done
	result stand wg-morale --dice 20 check Élan
	expect 'confederate west smoothbore' '.side, .theater, .weapon' \
		wg-weapons issue --dice 40 <<<'{"side":"Rebel","theatre":"West","year":1862}'
}

@test "text goes to a terminal and JSON into a pipe, unless told" {
	assert_equal "$(on_terminal 'wg-morale check jaded --dice 47')" 'Jaded veterans roll 47: move at half speed'
	assert_equal "$(wg-morale check jaded --dice 47 --text)" 'Jaded veterans roll 47: move at half speed'
	on_terminal 'wg-morale check jaded --json' | holds '.[0].type == "event"'
	run on_terminal 'wg-weapons misfire --odds'
	assert_line --regexp '^out-of-ammo +50.00% +1/2 +█+$'
}

@test "a look-up leaves standard input alone" {
	assert_equal "$({ wg-morale check jaded >/dev/null && cat; } <<<kept)" kept
}

@test "--unit takes an id, a name or a formation, and writes the roster and then its events" {
	scenario --side union --size division >roster
	expect 'U1.2 U1.3a' 'select(.result).unit' wg-morale check --unit '2nd brigade' --unit u1.3A <roster
	wg-morale check --unit U1 <roster | holds 'map(.type == "event") == [range(13) >= 7]'
	refused 64 'nothing in the roster' wg-morale check --unit U9 <roster
	refused 65 'U1.1a is not infantry or cavalry' wg-weapons fire --range 4 --unit U1.1a <roster
	refused 65 'quality: missing; run wg-morale assign first' wg-morale check --all <<<"$GOOD"
}

@test "every tool and verb has --help with an example, and --version" {
	for tool in "$BUILD"/bin/*; do
		assert_regex "$("$tool" --version)" "^${tool##*/} [0-9]+\.[0-9]+\.[0-9]+$"
		assert_equal "$("$tool" -h)" "$("$tool" --help)"
	done
	all_verbs >verbs
	while read -r verb; do
		assert_regex "$($verb --help)" "Example:.*$verb"
	done <verbs
}

@test "a closed pipe ends every tool quietly, even where SIGPIPE is ignored" {
	wg-oob generate --side union --year 1863 --men 1000000 | wg-orders profile | wg-game new -g big >/dev/null
	for signal in --default-signal=PIPE --ignore-signal=PIPE; do
		for command in 'wg-oob rate big' 'wg-orders deploy big' 'wg-weapons issue big' \
			'wg-morale assign big' 'wg-smoke sight --all' 'wg-combat charge --help' 'wg-show big' \
			'wg-roll d6 --count 1000000000' 'wg-rules rulings' 'wg-game log big' \
			'wg-campaign battle depot depot --trials 1000000000 --each'; do
			run --separate-stderr sh -c "env $signal $command <big | head -n 1"
			# shellcheck disable=SC2154 # run sets it
			assert_equal "${#lines[@]} $stderr" '1 '
		done
	done
}

@test "an option has one meaning, and --force never overwrites" {
	all_verbs >verbs
	while read -r verb; do $verb --help; done <verbs >help
	for option in force turn fired cover; do
		assert_equal "$option $(grep -E -- "^  --$option " help | sort -u | wc -l)" "$option 1"
	done
	echo '{"men": 1}' | wg-game new -g game
	cp game before
	refused 64 'unknown option --force' wg-game new -g game --force <<<'{"men": 2}'
	refused 64 'unknown option --force' wg-scenario -g game --force
	refused 64 'unknown option --force' wg-board new ridge -g game --force
	refused 64 'unknown option --force' wg-rules export . --force
	cmp game before
	refused 64 'unknown option --turn' wg-smoke check --turn 2
	wg-oob generate --side union --year 1863 --theatre west | holds 'all(.theater == "west")'
}

# bats test_tags=long
@test "every option that is given twice adds up or is refused" {
	local adding=' modifier attacker defender cities cede batteries unit near column keep skip not variant against skill rules shelter sheltered led american hexes target under '
	local tried=0
	all_verbs >verbs
	while read -r verb; do
		while read -r option; do
			[[ $adding == *" $option "* || "$verb $option" == 'wg-combat chart with' ]] && continue
			# The first of these that the option takes is then given twice.
			for value in 1 5 1863 100 $($verb "--$option=?" 2>&1 | grep -oP '; use \K[a-z0-9-]+'); do
				$verb "--$option=$value" "--$option=$value" --help >/dev/null 2>said || true
				grep -q 'given twice' said && break
			done
			grep -q -- "--$option: it is given twice" said || fail "$verb --$option: $(cat said)"
			((++tried))
		done < <($verb --help | grep -oP '^  --\K[a-z-]+(?= [A-Za-z])' | grep -vxE 'tables|seed|dice')
	done <verbs
	((tried > 200))
	refused 64 '--seed: it is given twice' wg-roll d6 --seed a --seed b
	odds 'hold=1/1' wg-orders army --not withdraw --not advance
	cmp <(wg-morale check jaded --modifier -10 --modifier 4 --odds) <(wg-morale check jaded --modifier -6 --odds)
	cmp <(wg-campaign battle depot depot --defender dug-in --defender green --seed s) \
		<(wg-campaign battle depot depot --defender dug-in,green --seed s)
	refused 64 'one for each' wg-board trials ridge --skill quick --skill quick --skill strong
	refused 64 '--column: men is given twice' wg-oob import - --column men=A --column Men=B <<<$'Name,A,B\nX,1,2'
}

@test "an option's value is never taken for the verb" {
	wg-scenario --seed a --pack pack --size brigade >/dev/null
	[ -s pack/umpire.html ]
	result half-speed wg-morale --modifier 0 --mark 0 check jaded --dice 47
}

@test "a verb that never rolls takes no dice" {
	for verb in 'wg-campaign price' 'wg-game undo' 'wg-morale modifiers' 'wg-weapons guns' 'wg-oob balance'; do
		# shellcheck disable=SC2086 # a tool and its verb
		run -0 $verb --help
		refute_output --regexp '--seed|--dice|--odds'
	done
	refused 64 '--seed: this verb has no use for it' wg-campaign price infantry-division --seed s
	refused 64 '--dice: this verb has no use for it' wg-oob generate --side union --year 1863 --dice 1
	for verb in generate randomize name; do
		assert_equal "$(wg-oob $verb --help | grep -oE '^  --(seed|dice)')" '  --seed'
	done
	refute_regex "$(wg-campaign battle --help)" --odds
}

@test "output waits for a reader who is slow, even if the pipe does not block" {
	python3 -c 'import os; os.set_blocking(1, False); os.execvp("wg-roll", ["wg-roll", "d6", "--count", "5000"])' |
		{ sleep 0.1 && wc -l; } >count
	assert_equal "$(cat count)" 5000
}

@test "a long name is shown whole, and a CSV has no character that turns text round" {
	long=$(printf 'é%.0s' {1..100})
	printf '{"name": "a\\u202eb", "side": "%s", "men": 5}\n' "$long" >roster
	wg-show roster | includes "$long"
	wg-show csv roster >sheet.csv
	run -1 grep $'\xe2\x80\xae' sheet.csv
	wg-oob import sheet.csv | holds '.[0].name == "a\u202eb"'
}
