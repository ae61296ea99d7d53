#!/usr/bin/env bash
# Runs the bats files, or those named, several at once, and ends with a count.
# WG_TAGS chooses among their tests, as "long" or "!long".
set -uo pipefail

# Working in memory saves a tenth of the time. It needs a gigabyte, and leave to run programs there.
memory=$(findmnt -nbo AVAIL,OPTIONS /dev/shm)
[[ $memory =~ ^\ *[0-9]{10} && $memory != *noexec* ]] && export TMPDIR=${TMPDIR:-/dev/shm}

results=$(mktemp -d)
trap 'rm -rf "$results"' EXIT
[ $# -gt 0 ] || set -- "$(dirname "$0")"/*.bats

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\0' "$@" | xargs -0 -n 1 -P $(($(nproc) + 1)) \
	sh -c 'LC_ALL=C bats --tap ${WG_TAGS:+--filter-tags "$WG_TAGS"} "$1" >"$0/${1##*/}" 2>&1 </dev/null' "$results"
status=$?

cat "$results"/* | awk '
	/^ok .*# skip/ { skipped++ }
	/^ok / && !/# skip/ { passed++ }
	/^not ok / { failed++ }
	!/^ok / && !/^1\.\./ { print }
	END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped }'
exit "$status"
