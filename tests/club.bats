#!/usr/bin/env bats
# A club's charts with their rules. The values follow from the two example rulebooks by arithmetic.
load helpers

# game BOOK OPTION...: a game with that rulebook.
game() {
	wg-game new -g game --seed s --overwrite --charts "$1" "${@:2}" >/dev/null <<'EOF'
{"id":"Dan","side":"union","men":1600,"rating":"crack","quality":"seasoned","arm":"infantry","echelon":"brigade"}
{"id":"Eve","side":"union","men":600,"rating":"green","arm":"infantry","echelon":"brigade","disordered":true}
{"id":"Guns","side":"union","guns":4,"men":90,"arm":"artillery"}
{"id":"Late","side":"union","men":900,"arrives":5}
{"id":"Marl","side":"confederate","men":2000,"rating":"veteran","quality":"seasoned","arm":"infantry","echelon":"brigade"}
{"id":"Pegram","side":"confederate","guns":4,"men":90,"arm":"artillery"}
EOF
}

brigades() {
	game "$ROOT/share/examples/brigade" --rules fire-fury,richmond "$@"
}

regiments() {
	wg-game new -g game --seed s --overwrite --charts "$ROOT/share/examples/regiment" --rules johnny-reb >/dev/null <<'EOF'
{"id":"Bde","type":"formation","side":"union","echelon":"brigade","commander":"Iron"}
{"id":"A","parent":"Bde","side":"union","figures":20,"stands":5,"training":"elite","morale_point":2,"arm":"infantry"}
{"id":"B","parent":"Bde","side":"union","figures":10,"stands":5,"training":"green","morale_point":5,"arm":"infantry"}
{"id":"G","parent":"Bde","side":"union","guns":6,"arm":"artillery"}
{"id":"X","side":"confederate","figures":15,"stands":5,"training":"average","morale_point":4,"arm":"infantry"}
EOF
}

chart() {
	wg-combat chart -g game "$@"
}

# rolled WANTED OPTION...: the column, the total and the result, after which the command is undone.
rolled() {
	expect "$1" 'select(.chart) | .column // empty, .roll // empty, .result' chart "${@:2}"
	wg-game undo -g game >/dev/null
}

# now ID FILTER WANTED
now() {
	expect "$3" "select(.id == \"$1\") | $2" cat game
}

# book RULES [CHART]: a folder with those rules, and a chart named fire.
book() {
	mkdir -p book
	printf '%b' "${2:-d6,1-3,4+\n1-3,-,Hit\n4-6,Hit,lose 2 stands\n}" >book/fire.csv
	printf '%b\n' "$1" >book/our.rules
}

@test "one line finds the column, tells each modifier and applies the result, and one undo takes it back" {
	brigades
	cp game before
	run wg-play game --text <<<'dan musketry marl 6 cover = 9'
	assert_line --index 0 'Dan 8/8 fresh: Musketry at Marl, column 3-4 (8 stands × 0.5 = 4), rolls 9, +1 for crack, -1 for cover, making 9: Telling'
	assert_line --index 1 'Marl 9/10 fresh, disordered'
	now Dan .has_fired true
	wg-game undo -g game
	cmp game before
}

@test "fire points add up over the units, each with its own factors, and the first gives the modifiers" {
	brigades
	rolled '8-11 6 Galling' musketry --unit Dan --target Marl --with 4 --dice 5
	# 8 + 3/2 + 4 guns doubled = 17.5; and 1.5 + 8 = 9.5, led by the green brigade.
	rolled '12+ 6 Telling' musketry --unit Dan,Eve,Guns --target Marl --with 4 --dice 5
	rolled '8-11 4 Galling' musketry --unit Eve,Dan --target Marl --with 4 --dice 5
	rolled '8-11 6 Galling' musketry --unit Dan --target Pegram --with range=4,flank --dice 5
	rolled '1-2 8 -' musketry --unit Dan --target Marl --with 4,stands=2 --modifier 2 --dice 5
	rolled '12+ 6 Telling' musketry --unit Dan --target Marl --with 4 --column 12 --dice 5
	rolled out-of-range musketry --unit Dan --target Marl --with 8.5
}

@test "the odds of a chart are exact, and change nothing" {
	brigades
	cp game before
	# Column 8-11 at +1: a 1 misses, 2-5 gall, 6-7 tell, and 8-10 are murderous.
	odds '-=1/10 Galling=2/5 Telling=1/5 Murderous=3/10' chart musketry --unit Dan --target Marl --with 4
	# Two d10 at +2 against +1. The dice differ by -7 or less in 6 ways of 100, and by 5 or more in 15.
	odds 'Thrown back=3/50 Checked=11/50 Locked=27/100 Driven=3/10 Swept away=3/20' chart charge --unit Dan --target Marl
	cmp game before
}

@test "in an opposed charge each side has its own modifiers, and both may suffer" {
	brigades
	expect '[1,1,2] [1,1] 1 Locked' 'select(.chart) | [.modifiers[].value], [.target_modifiers[].value], .roll, .result' \
		chart charge --unit Dan --target Marl --with flank,cover --dice 4,5
	now Dan '.men, .disordered' '1400 true'
	now Marl '.men, .disordered' '1800 true'
	now Dan .has_fired null
	chart charge --unit Dan --target Marl --dice 10,1,3
	now Marl '.men, .state' '1200 routed'
	refused 64 'charge needs a target' chart charge --unit Dan
}

@test "a result goes on to the morale check that it calls for" {
	brigades
	expect 'combat-chart game-set game-set morale-check' .rule chart musketry --unit Dan --target Marl --with 4 --dice 10,00
	now Marl '.men, .state' '1600 routed'
}

@test "a side rolls for each unit that is on the table and that the chart is for" {
	brigades
	run wg-play game --text <<<'union manoeuvre = 4 6'
	assert_output $'Dan 8/8 fresh: Move (4, +1 fresh)\nEve 3/3 fresh: Rally (6, +1 fresh)'
	expect 'Dan Eve Marl' 'select(.chart).unit' chart manoeuvre --all
	refused 65 '"only" line leaves this unit out' chart manoeuvre --unit Guns
	refused 65 'does not arrive until turn 5' chart musketry --unit Dan --target Late --with 3
	refused 65 'Eve is on its own side' chart musketry --unit Dan --target Eve --with 3
}

@test "figures, range bands, shifts and odds columns" {
	regiments
	# A first loss brings a morale check, at -4 for the morale point.
	rolled '20-29 8 3 6 holds' volley --unit A --target X --with 4 --dice 7,10
	rolled '15-19 5 1 6 holds' volley --unit A --target X --with 5,flank,works --dice 7,9
	# The formation's regiments fire as 30 figures, without its guns.
	rolled '30+ 8 4 5 holds' volley --unit Bde --target X --with 4 --dice 7,10
	rolled '7-18 3 0' guns --unit G --target X --with 6.5 --dice 2,...
	rolled out-of-range guns --unit G --target X --with 41
	# 20 to 15 is 1:1, 30 to 15 is 2:1, and 10 to 15 is 1:2.
	rolled '1:1 2 attacker loses 2 8 holds' assault --unit A --target X --dice 1,10
	rolled '3:2 6 defender routs' assault --unit A,B --target X --with works --dice 5
	rolled '1:2 1 attacker routs' assault --unit B --target X --dice 1
}

@test "Johnny Reb's checks follow: first loss, artillery, misfire, ammunition, smoke and the officer" {
	regiments
	result '1 set shaken set' chart volley --unit B --target X --with 4 --dice 7,5
	result '1 set' chart volley --unit B --target X --with 4 --dice 7
	result '2 set holds set' chart guns --unit G --target X --with 4 --dice 7,12
	result 'out of ammo friendly-fire' chart volley --unit B --target X --with 4 --dice 2,4
	now B .out_of_ammo null
	result 'out of ammo out-of-ammo' chart volley --unit B --target X --with 4 --dice 2,3
	result cannot-fire chart volley --unit B --target X --with 4
	wg-game next -g game
	expect 'smoke-check combat-chart' .rule chart guns --unit G --target X --with 30 --dice 3
	wg-game set -g game X figures=40 state=
	expect Bde 'select(.rule == "combat-officer").unit' chart volley --unit X --target A --with 1 --dice 12,...
}

@test "a club's marker is set by a result or at the prompt, read by a condition, and cleared" {
	regiments
	chart assault --unit A --target X --dice 3,12,12
	now A .club_markers blown
	wg-show status -g game | includes '^A .*19/20 figs blown'
	rolled '1:1 2 attacker loses 2' assault --unit A --target X --dice 3
	result 'recovers set' chart rest --unit union --dice 6
	now A .club_markers null
	wg-play game <<<'b blown'
	now B .club_markers blown
	wg-play game <<<'b ok'
	now B .club_markers null
}

@test "plain results need no line, and a unit with nothing left is eliminated" {
	book '' 'd6,Result\n1,lose 1d3 stands\n2,"Disordered, 1 stand lost"\n3,attacker loses two stands\n4,lose 9 stands and routs\n5,loses heart\n6,Bravo\n'
	game book
	chart fire --unit Dan --target Marl --dice 1,2
	now Marl .men 1600
	chart fire --unit Dan --target Pegram --dice 2
	now Pegram '.guns, .disordered' '3 true'
	chart fire --unit Dan --target Marl --dice 3
	now Dan .men 1200
	chart fire --unit Eve --dice 4
	now Eve .state eliminated
	chart fire --unit Dan --target Marl --dice 5 --text | includes '"loses heart" has no result line'
	result Bravo chart fire --unit Dan --target Marl --dice 6
}

@test "a word that means nothing is refused by its line, and nothing is taken in" {
	brigades
	cp game before
	while IFS='|' read -r line fault; do
		book "ask fire cover\n# a remark\n$line"
		run -65 wg-game settings -g game --charts book
		assert_line --index 0 --partial "our.rules:3: "
		assert_line --index 0 --partial "$fault"
		cmp game before
	done <<'EOF'
modfy fire +1|did you mean modify
modify fier +1|did you mean fire
modify fire +1 when covr|did you mean cover
modify fire +1 when crack|did you mean rating=crack
modify fire +1 when rating=krak|krak
modify fire +1 cover|did you mean when
modify fire +1 when cover or worn|write a line for each
modify fire 0.5|not a whole number
modify fire +1 when range|no flag
column fire stnds|did you mean stands
result fire Hitt lose=1|did you mean Hit
result fire Hit lose=many|lose
result fire Hit then=panic|not a chart
result fire Hit routed=yes|write state=
opposed fire when cover|takes no conditions
result fire Hit lose+=1|with = alone
modify fire 1 when target.state=disordered|leave out state=
modify fire 1 when roll=1|only a result line
EOF
}

@test "what the player tells must be a word or a value that the chart knows" {
	regiments
	refused 64 'which asks for range, cover, flank' chart volley --unit A --target X --with 4,flnk
	refused 64 'write cover= and then one of: fence, works' chart volley --unit A --target X --with 4,cover
	refused 64 'write cover= and then one of' chart volley --unit A --target X --with 4,cover=wall
	refused 64 'volley needs the range' chart volley --unit A --target X
	refused 64 'one for each unit' chart volley --unit A --target X --with 4,5
	refused 65 'did you mean volley' chart voley --unit A
}

@test "a rules file as Windows and a word processor save it is the same file" {
	book 'ask fire cover\ncolumn fire stands\nfactor fire 0.5\nmodify fire -1 "a wall" when cover rating=crack'
	game book
	chart fire --unit Dan --target Marl --with cover --dice 5 >clean
	rm book/our.rules
	printf '\xef\xbb\xbfAsk\tFire Cover\r\nCOLUMN fire  Stands\r\nfactor fire 0,5\r\nmodify fire –1 “a wall” when cover, rating = Crack' >book/our.rules.txt
	game book
	chart fire --unit Dan --target Marl --with cover --dice 5 | diff - clean
}

@test "rules that are taken in again replace the old, under any name" {
	book 'column fire stands\nmodify fire +1'
	game book
	mv book/our.rules book/new.rules
	wg-game settings -g game --charts book
	rolled '4+ 3 Hit' fire --unit Dan --dice 2
}

@test "a chart does not give away what the solo enemy is" {
	for rating in green crack; do
		brigades --enemy confederate
		wg-game set -g game Marl rating=$rating
		for format in --text --json; do
			printf '%s\n' 'marl musketry dan 4 = 1' 'eve charge marl = 10 5' 'log' undo undo |
				wg-play game $format | grep -v 'rating\|Took back'
		done >$rating
		chart musketry --unit Marl --target Dan --with 9 --text >>$rating
		wg-show -g game --view union --json | grep '"chart"' >>$rating || true
	done
	diff green crack
	grep -q 'and any secret modifiers' green
	refused 64 'add --secrets' chart charge --unit Dan --target Marl --odds
	chart musketry --unit Dan --target Marl --with 3 --odds | holds 'length > 1'
}

@test "a side's view of its own charge has none of the defender's secrets" {
	brigades
	chart charge --unit Marl --target Dan --dice 5,5
	wg-show -g game --view confederate --json >view
	grep -q '"chart":"charge"' view
	run -1 grep -c 'for crack\|"reason":"crack"' view
}

@test "at the prompt a chart comes before a verb of its name, and completes with its words" {
	brigades
	expect combat-chart 'select(.chart).rule' wg-play game <<<'dan charge marl = 9 9'
	wg-play game --text <<<help | includes 'musketry(range,cover,flank)'
	refused 65 '"mral" is no unit; did you mean Marl?' wg-play game <<<'dan musketry mral 4'
}

@test "the pack prints each chart as a table with its rules, and none of our innards" {
	wg-scenario --size brigade --rules johnny-reb --charts "$ROOT/share/examples/regiment" --seed s --pack pack >/dev/null
	sed 's/<[^>]*>/ /g' pack/union.html | tr -s ' \n' ' ' >words
	grep -q 'Modifiers: +2 if opening volley; +1 if elite; -1 if cover fence' words
	grep -q 'Rest d6 Result 1-2 still winded 3-6 recovers' words
	grep -q '2 intense 1d6 ÷ 2 3-4 severe 1d6 5-6' words
	run -1 grep -c 'Divide\|Rulings:\|half-d6' words
}

@test "a chart with an open quote is refused once, by its line" {
	book '' '2d6,Result\n3 or less,"A'
	refused 65 'fire.csv: line 2' game book
}

@test "a plain entry keeps its subject, its footnote is no bar, and it never rallies a unit" {
	book '' 'd6,Result\n1,attacker loses 2 stands and routs\n2,4*\n3,shaken\n4,out of ammunition\n5,defender surrenders\n6,-\n'
	game book
	chart fire --unit Eve --target Marl --dice 1
	now Eve '.men, .state' '200 routed'
	chart fire --unit Dan --target Marl --dice 2
	now Marl '.men, .state' '1200 null'
	result shaken chart fire --unit Marl --target Eve --dice 3
	chart fire --unit Dan --target Marl --dice 4
	expect Dan 'select(.out_of_ammo).id' cat game
	chart fire --unit Guns --target Marl --dice 5 --text | includes 'enter it yourself'
}

@test "each unit may have its own range, and a shot that is out of range needs no dice" {
	brigades
	# 8 stands at 3 inches, and 4 guns halved at 20.
	expect '8-11' 'select(.chart).column' wg-play game <<<'dan,guns musketry marl 3",20 = 1'
	result out-of-range wg-play game <<<'dan musketry marl 12 = 10'
	refused 64 'manoeuvre takes no target' chart manoeuvre --unit Dan --target Marl
}

@test "a result may go by the natural roll, and a column line that cannot be reached is refused" {
	book 'column fire stands\nmodify fire -3\nresult fire any out_of_ammo=yes when roll=6'
	game book
	result 'Hit' chart fire --unit Dan --target Marl --dice 5
	result 'Hit set' chart fire --unit Dan --target Marl --dice 6
	book 'column fire stands\ncolumn fire guns when arm=artillery'
	run -65 game book
	assert_line --index 0 --partial 'our.rules:2: this is never reached'
	book "$(yes 'ask fire a,b' | head -n 501)"
	run -65 game book
	assert_line --index 0 --partial 'over the limit of 1,000'
}

@test "with no morale chart, Johnny Reb's modifiers are only those that apply; and an officer's fall is one" {
	regiments
	# A modified 2 is a misfire too, and a volley at friends does the target no harm.
	result 'out of ammo friendly-fire' chart volley --unit B --target X --with 3,works --dice 5,6
	expect '-1,-2,-1' 'select(.chart == "morale") | [.modifiers[].value] | join(",")' \
		chart volley --unit X --target A --with 1,figures=30 --dice 12,6,12,12
	regiments
	gojq -c 'select(.name != "charts/morale" and .type != "undo") | if .name == "rules/regiment.rules" then
		.text |= gsub("(?m)^[a-z]+ +morale.*$"; "") else . end' game >bare
	expect '0 4' 'select(.rule == "morale-modifiers") | .result, .total' \
		wg-combat chart volley -g bare --unit B --target X --with 3 --dice 7
}

@test "a stand of a regiment is lost with its figures" {
	wg-game new -g game <<<'{"id":"A","men":320,"figures":16,"stands":4}'
	wg-game set -g game A stands-=1
	now A '.men, .figures, .stands' '240 12 3'
}

@test "a hidden unit that is charged is seen, and a battery wears as it loses guns" {
	brigades
	wg-game set -g game Pegram hidden=true guns-=3
	expect '[-2]' 'select(.chart) | [.target_modifiers[].value]' chart charge --unit Dan --target Pegram --dice 1,9
	now Pegram .hidden false
}

@test "rows below zero may count away from it, and a chart whose dice cannot matter says so" {
	mkdir book
	printf '%s\n' 'd6,Result' '-4 or less,Rout' '-1 to -3,Retire' '0-3,Halt' '4 or more,Stand' >book/nerve.csv
	echo 'modify nerve -5 when rating=crack' >book/club.rules
	game book
	rolled '-2 Retire' nerve --unit Dan --dice 3
	printf '%s\n' '2d6,Result' '12 or less,Miss' '13 or more,Hit' >book/shot.csv
	refused 65 'shot.csv: 2d6 would always give line 2; name its dice in a rules file, as: dice shot 2d6' \
		wg-game settings -g game --charts book
}

@test "a loss in stands does not wipe out a unit that has only figures, and a key may be in any case" {
	mkdir own
	printf 'd6,Result\n1-3,lose 1 stand\n4-6,Spiked\n' >own/test.csv
	echo 'result test Spiked Guns-=1 Disordered=yes' >own/own.rules
	echo '{"id":"U","side":"union","arm":"infantry","figures":20}' | wg-game new -g own.jsonl --charts own >/dev/null
	wg-combat chart test -g own.jsonl --unit U --dice 1 2>&1 | includes 'enter its loss yourself'
	wg-combat chart test -g own.jsonl --unit U --dice 6
	expect '20 true' 'select(.type == "unit" or .type == null) | .figures, .disordered' cat own.jsonl
}
