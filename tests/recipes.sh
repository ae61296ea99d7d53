#!/usr/bin/env bash
# Applies the diff blocks of a Markdown file to the source in the current directory.
# "--- FILE" begins a change. Its unmarked and "-" lines are looked for; with none, it is appended.
set -euo pipefail

file='' old='' new=''

apply() {
	[ -n "$file" ] || return 0
	local text
	mkdir -p "${file%/*}"
	if [ -z "$old" ]; then
		printf '%s' "$new" >>"$file"
		return
	fi
	text=$(<"$file") old=${old%$'\n'} new=${new%$'\n'}
	[[ $text == *"$old"* ]] || { echo "$file lacks: $old" && exit 1; }
	printf '%s\n' "${text/"$old"/"$new"}" >"$file"
}

while IFS= read -r line; do
	case $line in
	'--- '*) apply && file=${line:4} old='' new='' ;;
	'+'*) new+=${line:1}$'\n' ;;
	'-'*) old+=${line:1}$'\n' ;;
	' '*) old+=${line:1}$'\n' new+=${line:1}$'\n' ;;
	esac
done < <(sed -n '/^\x60\{3\}diff$/,/^\x60\{3\}$/p' "$1")
apply
