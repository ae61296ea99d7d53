#!/bin/sh
# Includes point down the layers, no rule set includes another, and rules do no I/O or JSON.
set -eu

layers='base dice table rules record game import show cli'
faults=$(
	allowed=
	for layer in $layers; do
		allowed="${allowed:+$allowed|}$layer"
		grep -rn '^#include "' "lib/$layer" | grep -vE "#include \"($allowed)/" || true
	done
	for set in lib/rules/*/; do
		grep -rn '^#include "rules/.*/' "$set" | grep -v "\"${set#lib/}" || true
	done
	grep -n '^#include "rules/.*/' lib/rules/*.[ch] || true
	grep -rnE '#include [<"](jansson|stdio|argp|base/json|base/field|base/file)\.h' lib/rules || true
	# Only lib/cli may exit, or keep state outside a function.
	grep -rnE '\b_?exit\(|STDERR_FILENO|^static [^(]*[=;]' --include='*.c' --exclude-dir=cli lib |
		grep -v '^[^:]*:[0-9]*:static const ' || true
)
[ -z "$faults" ] || {
	printf 'These break the layers of lib/README.md:\n%s\n' "$faults"
	exit 1
}
