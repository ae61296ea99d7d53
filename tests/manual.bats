#!/usr/bin/env bats
load helpers

# The examples name share/examples as it is in the source.
run_examples() {
	mkdir "${1##*/}" && (cd "${1##*/}" && ln -s "$ROOT/share" . && bash "$ROOT/tests/examples.sh" "$1")
}

@test "the examples of the README and the man pages show what they say" {
	for page in "$ROOT/README.md" "$ROOT"/man/*; do
		run run_examples "$page"
		assert_success
		assert_output --regexp '^[1-9][0-9]* examples'
	done
}

@test "an example that is wrong, or fails at any stage, is caught and named" {
	for example in 'wg-roll 1+1\n3' 'wg-roll 1+ | cat' 'wg-campaign audit nowhere'; do
		printf '.Bd -literal\n$ %b\n.Ed\n' "$example" >page
		run -1 bash "$ROOT/tests/examples.sh" page
		assert_line "${example%\\n*}"
	done
}

# bats test_tags=long
@test "every example in --help runs" {
	all_verbs >verbs
	while read -r verb; do
		help=$($verb --help)
		[[ $help == *$'\nExample:\n  wg-'* || $help == *$'\nExample:\n  printf '* ]]
		example=${help#*$'\nExample:'}
		(mkdir "$verb" && cd "$verb" && exec bash -eo pipefail -c "${example//$'\n  '/$'\n'}" </dev/null) || fail "the example of $verb fails"
	done <verbs
}

@test "each verb and option is in its man page, or is a common option" {
	local -A described
	local common options
	common=$(sed -n '/^.Sh COMMON OPTIONS/,/^.El/{/^.It/p}' "$ROOT/man/wg-intro.7")
	for page in "$ROOT"/man/*.1; do
		described[$page]=$(grep -ohP '^\.Ss .*|Fl -[a-z-]+' "$page" - <<<"$common")$'\n'
	done
	all_verbs >verbs
	while read -r tool verb; do
		page=$ROOT/man/$tool.1
		[[ -z $verb || ${described[$page]} =~ \.Ss\ ([^$'\n']*[^[:alnum:]$'\n'])?${verb}[^[:alnum:]] ]] ||
			fail "$page lacks $verb"
		# shellcheck disable=SC2086 # no verb is no word
		options=$("$tool" --complete $verb --)
		[ "$options" ]
		for option in $options; do
			[[ ${described[$page]} == *"Fl ${option#-}"$'\n'* ]] || fail "$page lacks $verb $option"
		done
	done <verbs
}

@test "each field is in wg-records, and each tool in wg-intro" {
	grep -hoP '(STORED|OWN|KEPT_AS)\("\K[a-z_]+' "$ROOT"/lib/{record/fields.c,game/battle/layout.c,sets/*/set.c} >fields
	assert_equal "$(wc -l <fields)" "$(grep -rh '^const struct field field_' "$ROOT/lib" | wc -l)"
	grep -oP '\bVa \K.*' "$ROOT/man/wg-records.5" | tr ' ' '\n' >described
	assert_equal "wg-records lacks: $(grep -vxFf described fields)" 'wg-records lacks: '
	for tool in "$BUILD"/bin/*; do
		grep -q "Xr ${tool##*/} 1" "$ROOT/man/wg-intro.7" || fail "wg-intro lacks $tool"
	done
}

@test "the README's pictures are as the tools draw them" {
	sh "$ROOT/share/pictures/draw.sh" .
	cmp battle.svg "$ROOT/share/pictures/battle.svg"
	cmp map.svg "$ROOT/share/pictures/map.svg"
}
