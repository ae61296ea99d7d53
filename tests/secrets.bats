#!/usr/bin/env bats
# Two games that differ only in what a side may not know look the same to that side.
load helpers

SEED=zq7unguessable
FORMATS=(--text --json)

# verbs_with OPTION: those whose help lists it.
verbs_with() {
	local verb
	while read -r verb; do
		if $verb --help | includes -- "^  $1 "; then echo "$verb"; fi
	done <verbs
}

# formats_of VERB: a line of options for each form that it can write.
formats_of() {
	local help
	help=$($1 --help)
	printf '%s\n' "${FORMATS[@]}"
	[[ $help != *'  --as '* ]] || printf -- '--as %s\n' markdown bbcode html
	[[ $help != *'  --svg '* ]] || printf '%s\n' --svg
	[[ $help != *'  --around '* ]] || printf '%s\n' '--around Ulm' '--svg --around Ulm'
}

# alike COMMAND...: it works on a copy of each game, says the same of both, and never their seed.
alike() {
	local twin
	for twin in one two; do
		cp $twin game
		"$@" -g game <input >$twin.said 2>&1 || fail "$*: $(cat $twin.said)"
	done
	diff one.said two.said || fail "$* tells the games apart"
	if grep -q $SEED one.said; then fail "$* gives the seed"; fi
	((++compared))
}

# in_every_format VERB OPTION...
in_every_format() {
	local format
	while read -r format; do
		# shellcheck disable=SC2086 # a tool, its verb, and options
		alike $1 "${@:2}" $format
	done < <(formats_of "$1")
}

# battle NUMBER OPTION...: games one and two, in which the Confederates have different secrets.
battle() {
	local missions=(meeting ambush relief flank-march)
	wg-scenario --size division --mission "${missions[$1]}" --seed "$SEED$1" -g one --overwrite "${@:2}" >/dev/null
	wg-oob add Lurker -g one --parent C1 men=900 hidden=true --roll >/dev/null
	wg-oob add Laggard -g one --parent C1 men=700 arrives=9 --roll >/dev/null
	jq -c --argjson n "$1" 'def other($list): . as $was | ($list - [$was])[$n % ($list | length - 1)];
		if .type == "game" then .briefings.confederate |= (.aim = "Other" | .estimate.men = 1)
		elif .id and .side == "confederate" then
			(if .name == "Lurker" then .name = "Undo" | .men = 2000 | .hidden = "yes" else . end) |
			(if .name == "Laggard" then .arrives = 12 | .entry = "by sea" | .men = 100 else . end) |
			(if .commander then .commander = "Ulysses Understudy" | .rank = "Sgt." else . end) |
			(if .grade then .grade |= other(["rash", "bold", "wary"]) | .character |= other([3, 5, 9]) else . end) |
			(if .rating then .rating |= other(["green", "veteran", "crack"]) else . end) |
			(if .weapon then .weapon |= other(["repeater", "smoothbore", "breechloader"]) else . end) |
			(if .quality then .quality |= other(["jaded", "old-lag", "seasoned"]) | .morale = "veteran" else . end) |
			.plan = "secret \($n)" | .rulings = ["veer"]
		else . end' one >two
	wg-oob add Latecomer -g two --parent C1 guns=6 arrives=30 >/dev/null
	for twin in one two; do wg-game next -g $twin >/dev/null; done
	: >input
}

# war OPTION...: games one and two, in which Prussia and Russia have done different things unseen.
war() {
	local found=(wg-campaign found --population 30000000 --treasury 400 --date 1805-09)
	"${found[@]}" France ${1:+--map europe --cities Paris,Strasbourg} | wg-game new -g one --seed $SEED --overwrite
	"${found[@]}" Prussia -g one ${1:+--cities Königsberg,Warsaw}
	"${found[@]}" Russia -g one ${1:+--cities Moscow}
	wg-campaign raise field-army -g one --nation France --name Rhine --ready
	wg-campaign raise field-army -g one --nation Prussia --name Elbe --ready
	wg-campaign declare war -g one --nation France --on Prussia
	cp one two
	wg-campaign raise infantry-division:3 -g two --nation Russia --ready
	wg-campaign raise cavalry-division -g two --nation Prussia --into Elbe --ready
	wg-campaign declare alliance -g two --nation Prussia --with Russia
	wg-campaign pay 30 -g two --nation Russia --to Prussia
	wg-game set -g two Elbe men-=1234 commander=Blücher
	[ -z "${1-}" ] || wg-campaign order Elbe march Warsaw -g two
	for twin in one two; do wg-campaign advance -g $twin; done
	echo 'Raise a depot' >input
} >/dev/null

@test "a side's view of a battle does not change with the other's secrets" {
	all_verbs >verbs
	compared=0
	for number in 0 1 2 3; do
		battle $number
		while read -r verb; do in_every_format "$verb" --view union; done < <(verbs_with --view | grep -v wg-map)
		in_every_format 'wg-show status' --side union
		wg-game set -g one U1 arrives= >/dev/null && wg-game set -g two U1 arrives= >/dev/null
		in_every_format 'wg-orders turn' --side union
		for twin in one two; do wg-scenario pack -g $twin --pack $twin.pack >/dev/null; done
		for page in union union-labels; do cmp {one,two}.pack/$page.html; done
		run -1 cmp -s {one,two}.pack/umpire.html
	done
	((compared >= 4 * 30))
}

@test "a nation hears nothing of what others do unseen, with a map or without" {
	local -A needs=([raise]=depot [declare]='peace --with Prussia' [pay]='5 --to Russia' [post]=-)
	all_verbs >verbs
	compared=0
	for map in yes ''; do
		war $map
		while read -r verb; do
			[[ $verb == wg-map* && ! $map ]] || in_every_format "$verb" --view France
		done < <(verbs_with --view | grep -vE 'wg-scenario|wg-game score')
		while read -r verb; do
			# shellcheck disable=SC2086 # its arguments
			[[ $verb == *hint && ! $map ]] || in_every_format "$verb" ${needs[${verb#* }]-} --nation France
		done < <(verbs_with --nation | grep -v battle) # which needs one that is waiting
		in_every_format 'wg-campaign gazette'
		[ ! "$map" ] || in_every_format 'wg-campaign supply' Rhine
		run -1 cmp -s <(wg-show -g one --view Prussia) <(wg-show -g two --view Prussia)
	done
	((compared >= 2 * 45))
}

@test "every other verb that takes a side takes it only as a fact about the units" {
	all_verbs >verbs
	assert_equal "$(verbs_with --side | paste -sd ,)" "wg-game hold,wg-game note,wg-morale assign,wg-morale modifiers,wg-oob generate,\
wg-oob import,wg-oob strength,wg-oob rate,wg-oob train,wg-orders turn,wg-scenario,wg-show status,wg-weapons issue,wg-weapons guns"
}

prompt() {
	wg-play "${@: -1}" --text || [ $? = 65 ]
}

in_a_pipe() {
	wg-oob rate --text game
}

offers() {
	wg-morale --complete check "$@" --unit C
}

@test "a solo player reads nothing that changes with the enemy's secrets" {
	all_verbs >verbs
	compared=0
	for number in 0 1 2 3; do
		battle $number --enemy confederate
		for verb in 'wg-show'{,' status',' tree',' table',' sheet',' labels',' briefing',' report'} \
			'wg-game losses' 'wg-oob points'; do
			# shellcheck disable=SC2086 # a tool and its verb
			alike $verb --text
		done
		alike offers
		alike in_a_pipe
		printf '%s\n' status losses report briefing help und undoo l la lat uly 'c1.1' 'c1.1 check?' 'ulysses check' \
			laggard 'lurker -1' 'c1 disordered' >input
		alike prompt
		for verb in tree table sheet; do wg-show $verb -g two --secrets | grep -c Understudy; done
		wg-show csv -g two | grep -c Understudy
	done
	((compared == 4 * 13))
}

@test "an enemy's roll is told by its outcome, and its odds only with --secrets" {
	printf '%s\n' '{"id":"U","side":"union"}' '{"id":"C","side":"confederate","quality":"jaded"}' \
		'{"id":"H","side":"confederate","quality":"jaded","arrives":5}' | wg-game new -g game --enemy confederate
	refused 64 'add --secrets' wg-morale check -g game --unit C --odds
	cmp <(wg-morale check -g game --unit C --odds --secrets | gojq .p) <(wg-morale check jaded --odds | gojq .p)
	wg-play game --text <<<'c check secrets?' | grep -c %
	assert_equal "$(wg-morale check -g game --unit C --dice 47 --text)" 'C  move at half speed (47)'
	wg-game log -g game --text >told
	run -1 grep -iE 'jaded|3 units' told
	wg-game log -g game --text --secrets | grep 'Jaded veterans roll 47'
}

@test "any way of saying that a unit is hidden or late keeps it from the enemy" {
	for way in '"hidden":"yes"' '"hidden":1' '"hidden":"TRUE"' '"hidden":"in the woods"' '"hidden":[1]' \
		'"Hidden":true' '"arrives":"3"' '"arrives":"noon"' '"arrives":1130' '"ARRIVES":3'; do
		printf '%s\n' '{"id":"U","side":"union"}' "{\"id\":\"C\",\"side\":\"confederate\",$way}" >roster
		expect U .id wg-show --json --view union roster
		wg-game new -g game --overwrite <roster
		expect U '.id // empty' wg-show --json --view union -g game
	done
	refused 65 'write hidden=true' wg-game set -g game C state=hidden
	refused 65 'column 4 (Hidden)' wg-oob import - <<<$'Name,Side,Men,Hidden\nA,union,500,\nD,confederate,400,in the woods'
	sed -i 's/"arrives":3/"hidden":"perhaps"/' game
	refused 65 'game:3: a faulty line' wg-show --view union -g game
	[ ! -s stdout ]
}

@test "no event of a game has its seed, and the examples with secrets draw their own" {
	sh "$ROOT/share/examples/1805.sh" war $SEED >/dev/null 2>&1
	wg-board new ridge -g board --seed $SEED >said
	wg-oob generate --side union --year 1863 --seed $SEED | wg-morale assign | wg-morale check --all | wg-game new -g piped
	{
		wg-board auto -g board --skill quick
		wg-board hint -g board --skill quick
		wg-map hex Ulm -g war
		wg-roll d6 -g war
		wg-campaign battle depot depot -g war --trials 2 --each
		wg-campaign battle depot depot -g war --trials 2
		gojq -c 'select(.type == "event")' war board piped
	} >>said
	holds 'length > 100' said
	run -1 grep $SEED said
	for game in a b; do sh "$ROOT/share/examples/1805.sh" $game >/dev/null 2>&1; done
	holds 'map(select(.type == "game").seed) | unique | length == 2' a b
	run -1 grep -e --seed "$ROOT/README.md" "$ROOT/Makefile" "$ROOT/man/wg-tutorial-referee.7"
}
