# What every bats file loads. Each test starts in an empty directory, with the built tools on PATH.
bats_require_minimum_version 1.5.0
# Their own loaders would start fifteen processes for each test.
for library in bats-support bats-assert; do
	find_in_bats_lib_path loader "$library"
	# shellcheck disable=SC1090,SC2154 # that has set it
	for part in "${loader%/*}"/src/*.bash; do source "$part"; done
done

ROOT=${BATS_TEST_DIRNAME%/*}
BUILD=${WG_BUILD:-$ROOT/build}
PATH=$BUILD/bin:$PATH
unset WG_TABLES NO_COLOR
export LC_ALL=C.UTF-8

setup() {
	set -o pipefail
	# Bats notes each command, to name the line that fails. The test's own lines are enough.
	set +T
	declare -ft "$BATS_TEST_NAME"
	cd "$BATS_TEST_TMPDIR" || return
}

# gojq starts ten times as quickly as jq 1.6, so use it unless the order of keys matters.

# expect WANTED FILTER COMMAND...: the jq filter gives WANTED for the command's records, which are
# joined by spaces.
expect() {
	local wanted=$1 filter=$2 got
	shift 2
	got=$("$@" | gojq -rc "$filter")
	assert_equal "${got//$'\n'/ }" "$wanted"
}

# result WANTED COMMAND...: the results of the command's events.
result() {
	expect "$1" 'select(.type == "event") | .result' "${@:2}"
}

# odds WANTED COMMAND...: its exact odds, as "result=fraction ...".
odds() {
	expect "$1" '"\(.result)=\(.fraction)"' "${@:2}" --odds
}

# holds FILTER [FILE]: the filter is true of the array of all the records, of which there are some.
holds() {
	assert_equal "$(gojq -s "length > 0 and ($1)" "${@:2}")" true
}

# includes GREP-ARGUMENT...: its input has a match. With -q, grep would close the pipe on its writer.
includes() {
	grep "$@" >/dev/null
}

# refused STATUS TEXT COMMAND...: it fails with that status, and one line that holds the text.
refused() {
	local wanted=$1 text=$2 got=0 said
	shift 2
	"$@" >stdout 2>stderr || got=$?
	mapfile said <stderr
	assert_equal "$got ${#said[@]}" "$wanted 1" || return
	[[ ${said[0]} == *"$text"*$'\n' ]] || fail "no whole line with \"$text\" in: ${said[0]}"
}

# on_terminal COMMAND: what a shell command shows on a terminal of 80 columns.
on_terminal() {
	TERM=xterm script -qec "stty cols 80; $1" /dev/null | tr -d '\r'
}

# scenario OPTION...: the main job, as JSON lines.
scenario() {
	wg-oob generate --year 1863 --seed gettysburg "$@" |
		wg-oob rate | wg-orders profile | wg-weapons issue | wg-morale assign
}

# all_verbs: "TOOL VERB" for each verb that a tool's help lists, and "TOOL" for a verb with no name.
# It fails unless there are as many as the source declares.
all_verbs() {
	local verbs
	verbs=$(for tool in "$BUILD"/bin/*; do
		"$tool" --help | sed -n "/^Verbs:/,/^\$/s/^  \([a-z]\+\) .*/${tool##*/} \1/p
			s/^Example:.*/${tool##*/}/p"
	done)
	assert_equal "$(wc -l <<<"$verbs")" "$(cat "$ROOT"/cmd/*/*.c | grep -c 'const struct verb .* = {')" &&
		echo "$verbs"
}
