#!/usr/bin/env bats
# wg-show. Expected values come from the rosters that the tests write, and arithmetic.
load helpers

# At 200 men to a stand: Law 6, Reilly's battery 1, Jenkins 3 and Webb 1. Benning is out of play.
armies() {
	cat >roster <<-'END'
		{"type":"formation","id":"D","name":"Hood","side":"confederate","echelon":"division","commander":"J. Hood","status":"exceptional","character":8,"grade":"rash"}
		{"type":"unit","id":"L","parent":"D","name":"Law","side":"confederate","arm":"infantry","men":1290,"quality":"elan","state":"routed"}
		{"type":"unit","id":"R","parent":"L","name":"Reilly","side":"confederate","arm":"artillery","echelon":"battery","men":420,"guns":6}
		{"type":"unit","id":"J","parent":"D","name":"Jenkins","side":"confederate","arm":"cavalry","men":500,"flag":"blue"}
		{"type":"unit","id":"B","parent":"D","name":"Benning","side":"confederate","men":400,"state":"eliminated"}
		{"type":"unit","id":"W","name":"Webb","side":"union","men":90,"quality":"jaded"}
	END
}

# named NAME...: a roster with a unit of 100 men for each name.
named() {
	jq -nc '$ARGS.positional | to_entries[] | {type: "unit", id: "U\(.key)", name: .value, men: 100}' \
		--args -- "$@" >roster
}

# everywhere TEXT: a roster with the text in every field that takes any.
everywhere() {
	jq -nc --arg text "$1" '{name: $text, side: $text, commander: $text, rank: $text, ($text): $text}
		| {type: "formation", id: "F\($text)", date: $text} + .,
		{type: "unit", id: $text, parent: "F\($text)", men: 100, state: $text} + .' >roster
}

# squeezed ARGUMENT...: what wg-show shows, with one space between columns.
squeezed() {
	wg-show "$@" | tr -s ' '
}

# boxes OPTION...: the sheet's tick boxes, as "id=count ...".
boxes() {
	wg-show sheet roster "$@" | gojq -Rr 'select(test("<td class=\"id\">"))
		| "\(capture("class=\"id\">(?<id>[^<]*)").id)=\([scan("class=\"box( gun)?\"")] | length)"' | paste -sd ' '
}

# labels OPTION...: the labels, as "id=count ...".
labels() {
	wg-show labels roster "$@" | sed -n 's/^<div class="label[" ].*<small><i>\([^<]*\)<.*/\1/p' |
		uniq -c | awk '{ print $2 "=" $1 }' | paste -sd ' '
}

@test "tree: the chain of command, with totals for each formation and side" {
	armies
	run squeezed tree roster
	assert_output - <<-END
		Confederate: 3 units, 2,210 men, 10 stands, 6 guns
		Id Name Kind Men Stands Guns State Morale Commander Profile
		D Hood division 2,210 10 6 J. Hood exceptional 8 rash
		L ├ Law 1,290 6 routed elan
		R │ └ Reilly 420 1 6
		J ├ Jenkins cavalry 500 3
		B └ Benning eliminated

		Union: 1 unit, 90 men, 1 stand
		Id Name Men Stands Morale
		W Webb 90 1 jaded
	END
}

@test "with no verb: a roster as a tree, events as sentences and odds as a chart" {
	armies
	assert_equal "$(wg-show <roster)" "$(wg-show tree roster)"
	assert_equal "$(wg-roll 2d6 --dice 3,4 | wg-show)" '2d6: [3 4] = 7'
	run squeezed <(wg-roll d4 --odds)
	assert_line --partial '3 25.00% 1/4 50.00%'
}

@test "several files, and units whose parents were filtered out" {
	armies
	grep Jenkins roster >first
	grep Reilly roster >second
	run squeezed tree first second
	assert_line 'Confederate: 2 units, 920 men, 4 stands, 6 guns'
	refused 66 missing wg-show tree missing
}

@test "a bad line is reported, and the rest is shown" {
	named Law
	echo 'not a record' >>roster
	refused 65 roster:2: wg-show tree roster
	grep -q Law stdout
}

@test "table: a row for each record, a column for each field, and totals" {
	armies
	run squeezed table roster
	assert_line --index 0 --regexp '^Id Name Side Arm Echelon Men Stands Guns .* Flag$'
	assert_line 'J Jenkins confederate cavalry 500 3 blue'
	assert_line 'Total: 4 units, 2,300 men, 11 stands, 6 guns'
	assert_equal "${#lines[@]}" 8
}

@test "events are left out of a roster's views, but alone they make rows" {
	named Law
	wg-roll d6 --count 2 --dice 3,5 >events
	for verb in tree table csv sheet labels; do
		wg-show "$verb" roster events | cmp - <(wg-show "$verb" roster)
	done
	run wg-show csv events
	assert_equal "${#lines[@]}" 3
	assert_line --partial 'd6: [5] = 5'
}

@test "csv: a BOM, CRLF, and quotes where a spreadsheet needs them" {
	named Légion 'Law, E.' 'a;b' '"Extra Billy"x' $'two\nlines'
	printf '%b\r\n' '\xef\xbb\xbftype,id,name,men' unit,U0,Légion,100 'unit,U1,"Law, E.",100' \
		'unit,U2,"a;b",100' 'unit,U3,"""Extra Billy""x",100' 'unit,U4,"two\nlines",100' >wanted
	wg-show csv roster | cmp - wanted
}

@test "csv: importing it gives back the same records" {
	scenario --side both --size corps >roster
	wg-show csv roster | wg-oob import - >back
	holds 'length > 30' back
	diff <(jq -cS . roster) <(jq -cS . back)
}

@test "csv: no cell or header is taken for a formula" {
	for formula in '=SUM(A1)' '+A1' '-A1' '@A1' ' =A1' $'\t=A1' $'\r=A1'; do
		everywhere "$formula"
		wg-show csv roster >saved.csv
		grep -q A1 saved.csv
		run ! grep -E '(^|,)"?[[:space:]]*[-=+@]' saved.csv
	done
	named '=SUM(A1)'
	wg-show csv roster | includes -F "'=SUM(A1)"
}

@test "csv: --men-per-stand gives the stands" {
	named Law
	run wg-show csv roster --men-per-stand 25
	assert_line --index 0 --partial stands
	assert_line --index 1 --regexp $',4(,|\r)'
}

@test "--men-per-stand rounds to the nearest stand, and leaves a battery as one" {
	armies
	# 1,290 and 500 men make 12.9 and 5 stands.
	run squeezed tree roster --men-per-stand 100
	assert_line 'Confederate: 3 units, 2,210 men, 19 stands, 6 guns'
	run squeezed table roster --men-per-stand 100
	assert_line 'Total: 4 units, 2,300 men, 20 stands, 6 guns'
	assert_equal "$(boxes --men-per-stand 100)" 'D=0 L=13 R=6 J=5 B=0 W=1'
	assert_equal "$(labels --men-per-stand 100)" 'D=1 L=13 R=1 J=5 W=1'
	refused 64 '--men-per-stand: 0 is outside' wg-show tree roster --men-per-stand 0
}

@test "a box for each stand or gun, a label for each stand, and a label for each commander" {
	armies
	assert_equal "$(boxes)" 'D=0 L=6 R=6 J=3 B=0 W=1'
	assert_equal "$(labels)" 'D=1 L=6 R=1 J=3 W=1'
	assert_equal "$(wg-show labels roster | grep Jenkins | grep -o '[0-9]/3' | paste -sd ' ')" '1/3 2/3 3/3'
	printf '%s\n' '{"id":"A","men":1000,"stands":2}' '{"id":"B","troop":"infantry"}' >roster
	assert_equal "$(boxes) $(labels)" 'A=2 B=1 A=2 B=1'
}

@test "sheet: a page for each army, with its commanders and the morale of its personalities" {
	armies
	wg-show sheet roster >sheet.html
	grep -q 'section + section { break-before: page }' sheet.html
	csplit -s sheet.html '/<section>/' '{*}'
	assert_equal "$(echo xx*)" 'xx00 xx01 xx02'
	run cat xx01
	assert_output --partial '3 units, 2,210 men, 10 stands, 6 guns; 200 men to a stand'
	assert_line --regexp 'J\. Hood.*exceptional 8 rash'
	assert_output --partial '<th>Elan</th>'
	refute_output --partial Jaded
	assert_line "<tr><th>Rout</th><td>$(gojq -r '.rows[] | select(.result == "rout") | .roll' \
		"$ROOT/share/tables/richmond/morale-elan.json")</td></tr>"
	run cat xx02
	assert_output --partial '<th>Jaded</th>'
	refute_output --partial Elan
}

@test "labels: a true size in millimetres, and a limit" {
	named Law
	wg-show labels roster | includes -F -- '--width: 25mm; --height: 10mm'
	wg-show labels roster --width 19.5 --height 6 | includes -F -- '--width: 19.5mm; --height: 6mm'
	run -1 grep '<style' <(wg-show labels roster | sed '1,/<body>/d')
	refused 64 '--width: 0 is outside' wg-show labels roster --width 0
	echo '{"id":"A","men":200001}' >roster
	refused 65 'limit of 200,000 labels' wg-show labels roster --men-per-stand 1
}

@test "the HTML stands alone, with no script" {
	scenario --side both --size corps >roster
	for verb in sheet labels; do
		run wg-show "$verb" roster
		assert_line --index 0 '<!DOCTYPE html>'
		assert_line '<meta charset="utf-8">'
		assert_equal "${lines[-1]}" '</html>'
		refute_output --regexp '<script|<link|<img|src=|href=|url\(|@import| on[a-z]+='
	done
}

@test "markup stays text" {
	local markup="<script>'a'&\"b\"</script>"
	everywhere "$markup"
	for verb in sheet labels; do
		run -0 wg-show "$verb" roster
		assert_output --partial '&lt;script&gt;&#39;a&#39;&amp;&quot;b&quot;&lt;/script&gt;'
		refute_output --regexp '</?[Ss]cript'
	done
	for verb in tree table; do
		run -0 wg-show "$verb" roster
		assert_output --partial "$markup"
	done
}

@test "terminal escapes stay text in every format" {
	everywhere $'\033]0;title\a\033[2J\xc2\x9b2J\bLaw'
	for verb in tree table csv sheet labels; do
		run -0 wg-show "$verb" roster
		assert_output --partial Law
		for control in $'\033' $'\a' $'\b' $'\xc2\x9b'; do refute_output --partial "$control"; done
	done
}

@test "a line end or tab in a name does not break its row" {
	named $'two\nlines\tand a tab'
	for verb in tree table; do
		run squeezed "$verb" roster
		assert_line 'U0 two lines and a tab 100 1'
	done
}

@test "columns line up with accented and wide characters, in any locale" {
	# Each is six columns wide.
	local names=(Kemper Légion $'Le\xcc\x81gion' 薩摩藩 Пехота)
	named "${names[@]}"
	for verb in tree table; do
		for locale in C C.UTF-8; do
			run env LC_ALL=$locale wg-show "$verb" roster
			assert_line 'Id  Name    Men  Stands'
			for place in "${!names[@]}"; do assert_line "U$place  ${names[place]}  100       1"; done
		done
	done
}

@test "a terminal's width is kept to, and nothing is lost" {
	scenario --side union --size division >roster
	for verb in tree table; do
		on_terminal "NO_COLOR=1 wg-show $verb roster" >shown
		gojq -R length shown | holds 'max <= 80'
		gojq -r '.commander // empty' roster | grep . >commanders
		while read -r commander; do grep -qF "$commander" shown; done <commanders
	done
}

@test "colour only on a terminal, and never under NO_COLOR" {
	armies
	run on_terminal 'wg-show tree roster'
	assert_output --partial $'\033[31mrouted\033[0m'
	for command in 'NO_COLOR=1 wg-show tree roster' 'NO_COLOR=1 wg-show table roster' \
		'wg-show tree roster | cat' 'wg-show table --text roster | cat' 'wg-show csv roster' \
		'wg-show sheet roster'; do
		run on_terminal "$command"
		assert_output --partial routed
		refute_output --partial $'\033'
	done
}
