#!/bin/sh
# layers.sh BUILD: holds the source in this directory, and its objects in BUILD, to lib/README.md.
set -eu

export LC_ALL=C # grep and sed are several times quicker so
build=$1
layers='base page dice table ground rules record game draw sets upgrade import club scenario show prompt screen cli'
sets=$(for folder in lib/rules/*/; do basename "$folder"; done)
any_set=$(echo "$sets" | paste -sd '|')

# forbid WHY PATTERN PATH...: lists each line of C that matches.
forbid() {
	why=$1 pattern=$2
	shift 2
	grep -rnP --include='*.[ch]' -- "$pattern" "$@" | sed "s|\$|  <- $why|"
}

check_includes() {
	below=
	for layer in $layers; do
		below="${below:+$below|}$layer"
		forbid 'a later layer' "^\s*#\s*include \"(?!($below)/)" "lib/$layer"
	done
	forbid "not lib's or this tool's own" \
		"^\s*#\s*include \"(?!($below)/|[a-z_]+\.h\")|cli/internal\.h" cmd
	forbid 'our own headers go in quotes' "^\s*#\s*include <($below)/" lib cmd
	forbid 'a way round the layers' '#\s*include "[^"]*\.\.' lib cmd
	forbid 'names a rule set' 'sets/links\.h' lib/show lib/cli
	for set in $sets; do
		forbid 'another rule set' "#\s*include \"((rules|sets)/(?!$set/)\w+/|sets/\w+\.h)" \
			"lib/rules/$set" "lib/sets/$set"
	done
	forbid 'names a rule set' "(?i)\b(rules|sets)/($any_set)/|$(echo "$any_set" | tr _ .)" \
		lib/rules/*.[ch] lib/ground lib/record lib/game lib/draw lib/show lib/prompt lib/cli
}

check_access() {
	forbid "the command line's own" 'struct call\b|\b_?exit\(|STD(OUT|ERR)_FILENO' lib |
		grep -v '^lib/cli/' || true
	forbid 'state outside a function' '^static (?!const )[^(]*[=;]' lib | grep -v '^lib/cli/' || true
	keys=$(grep -ohP '(STORED|OWN|KEPT_AS)\("\K\w+' lib/record/fields.c lib/game/battle/layout.c lib/sets/*/set.c | paste -sd '|')
	forbid 'a key, and not its declaration' "json, \"($keys)\"" lib/record lib/game lib/sets lib/import \
		lib/show lib/cli | grep -v '^lib/[a-z/_]*tables\?\.c' || true
	forbid 'logic that belongs in lib' '->json|\bEACH_|\brecord_(set|clear)|\bevent_begin' cmd
}

# A rule may call the layers below it, but for their JSON and files, and libc's strings and sums.
check_rules_are_pure() {
	allowed=$(find "$build/lib/base" "$build/lib/dice" "$build/lib/table" "$build/lib/ground" "$build/lib/rules" \
		-name '*.o' ! -name json.o ! -name file.o ! -name field.o ! -name args.o \
		-exec nm -g --defined-only -j {} + | sort -u)
	libc='free|qsort|l*abs|sqrt|(__)?(mem|str)[a-z_]+|_GLOBAL_OFFSET_TABLE_|__(stack_chk|popcount|[a-z]+di3|asan|ubsan).*'
	calls=$(find lib/ground lib/rules -name '*.c' | sed 's/c$/o/' | (cd "$build" && xargs nm -u -A)) ||
		echo 'lib/rules is not all built'
	echo "$calls" | sed 's/o: .* /c calls /' | grep -vE " calls ($(echo "$allowed" | paste -sd '|')|$libc)\$" |
		sed 's|$|  <- rules do no I/O or JSON|'
}

# Any file may then include any headers, since no two of them give one name to different things.
check_headers_agree() {
	find lib -name '*.h' | sort | sed 's|^lib/\(.*\)|#include "\1"|' |
		${CC:-cc} -std=gnu11 -D_GNU_SOURCE -Ilib -Werror -fsyntax-only -x c - 2>&1 |
		sed -n '/error/s|$|  <- the headers must compile together|p'
}

faults=$(check_includes && check_access && check_rules_are_pure && check_headers_agree)
[ -z "$faults" ] || {
	printf 'These break the layers of lib/README.md:\n%s\n' "$faults"
	exit 1
}
