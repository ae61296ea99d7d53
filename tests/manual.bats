#!/usr/bin/env bats
load helpers

# The examples name share/examples as it is in the source.
run_examples() {
	mkdir "${1##*/}" && (cd "${1##*/}" && ln -s "$ROOT/share" . && bash "$ROOT/tests/examples.sh" "$1")
}

@test "the README's examples show what it says" {
	run -0 run_examples "$ROOT/README.md"
	assert_output --regexp '^[1-9][0-9]* examples'
}

@test "the man pages' examples show what they say" {
	for page in "$ROOT"/man/*; do
		run -0 run_examples "$page"
		assert_output --regexp '^[1-9][0-9]* examples'
	done
}

@test "an example that is wrong is caught" {
	printf '.Bd -literal\n$ wg-roll 1+1\n3\n.Ed\n' >page
	run -1 bash "$ROOT/tests/examples.sh" page
}

@test "every example in --help runs" {
	for tool in "$BUILD"/bin/*; do
		for verb in '' $(verbs_of "$tool"); do
			mkdir -p "${tool##*/}/$verb"
			# shellcheck disable=SC2086 # no verb is no word
			"$tool" $verb --help | sed '1,/^Example:/d; s/^  //' >example
			(cd "${tool##*/}/$verb" && bash -eo pipefail "$BATS_TEST_TMPDIR/example" </dev/null)
		done
	done
}

@test "each verb and option is in its man page" {
	for tool in "$BUILD"/bin/*; do
		page=$ROOT/man/${tool##*/}.1
		for verb in '' $(verbs_of "$tool"); do
			[ -z "$verb" ] || grep -q "^\.Ss .*\b$verb\b" "$page" || fail "$page lacks $verb"
			# shellcheck disable=SC2086 # no verb is no word
			for option in $("$tool" --complete $verb --); do
				grep -qE -- "Fl ${option#-}( |$)" "$page" || fail "$page lacks $verb $option"
			done
		done
	done
}

@test "each field is in wg-records, and each tool in wg-intro" {
	grep -oP '(STORED\(|OWN\(|\.key = )"\K[a-z_]+' "$ROOT/lib/record/fields.c" >fields
	[ "$(wc -l <fields)" -gt 50 ]
	while read -r field; do
		grep -qw "$field" "$ROOT/man/wg-records.5" || fail "wg-records lacks $field"
	done <fields
	for tool in "$BUILD"/bin/*; do
		grep -q "Xr ${tool##*/} 1" "$ROOT/man/wg-intro.7" || fail "wg-intro lacks $tool"
	done
}
