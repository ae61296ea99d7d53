#!/usr/bin/env bash
# Runs the examples of a man page or Markdown file, in order, in the current directory.
#
# An example is a literal block. "$ " begins a command and "> " continues it. Every other line must
# be among those that the command shows on a terminal of 80 columns, in that order; "..." stands
# for lines left out. Blocks that do not begin with "$ " are not examples. Every stage of a command
# must succeed, unless the example shows a tool's error message.
# "turn N> " begins a line for the game that the last "$ wg-play" named.
set -euo pipefail

page=$1
command=
game=
shown=()
count=0

run_example() {
	[ -n "$command" ] || return 0
	local output status=0
	printf 'set -eo pipefail\nstty cols 80\n%s\n' "$command" >.example
	output=$(NO_COLOR=1 SHELL=$BASH script -qec '. ./.example' /dev/null </dev/null) || status=$?
	output=${output//$'\r'/}
	# A stage that head cut short has not failed.
	if ((status != 0 && status != 128 + 13)) && ! printf '%s\n' "${shown[@]}" | grep -q '^wg-[a-z]*: '; then
		printf '%s: this exits %d:\n%s\n%s\n' "$page" "$status" "$command" "$output"
		exit 1
	fi
	local rest=$'\n'$output$'\n'
	for line in "${shown[@]}"; do
		if [[ $rest != *$'\n'"$line"$'\n'* ]]; then
			printf '%s: this:\n%s\ndoes not show:\n%s\nbut:\n%s\n' "$page" "$command" "$line" "$output"
			exit 1
		fi
		rest=$'\n'${rest#*$'\n'"$line"$'\n'}
	done
	command=
	shown=()
	count=$((count + 1))
}

while IFS= read -r text; do
	case $text in
	'$ wg-play '*) run_example && game=${text#* * } ;;
	'$ '*) run_example && command=${text:2} ;;
	'turn '[0-9]*'> '*) run_example && command="echo '${text#*> }' | wg-play $game" ;;
	'> '*) [ -z "$command" ] || command+=$'\n'${text:2} ;;
	'.Ed' | '```'*) run_example ;;
	'' | '...') ;;
	*) [ -z "$command" ] || shown+=("$text") ;;
	esac
done < <(sed -e 's/\\&//g; s/\\-/-/g; s/\\(aq/'"'"'/g; s/\\(dq/"/g; s/\\e/\\/g' "$page")
run_example

echo "$count examples"
