#!/bin/sh
# draw.sh DIR: draws the README's two maps there.
set -eu

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

{
	sh "$(dirname "$0")/../examples/1805.sh" "$work/1805" austerlitz
	# Back to the start of December, with that month's orders given.
	wg-game undo -g "$work/1805"
} >/dev/null
wg-scenario --from "$(dirname "$0")/../examples/gettysburg.battle" | wg-scenario draw --svg >"$1/battle.svg"
wg-map draw -g "$work/1805" --around Salzburg --svg >"$1/map.svg"
