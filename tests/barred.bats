#!/usr/bin/env bats
# May this unit do this now? And what a result leaves on it for later.
load helpers

# Each state: the rule that it breaks, and the fields that put a unit in it.
declare -gA STATES=(
	[fit]='none {}'
	[routed]='routed {state: "routed"}'
	[late]='arrival if .side == "union" then {arrives: 3} else {} end'
	[no-men]='no-men if .men then {men: 0} else {} end'
	[no-guns]='no-guns if .guns then {guns: 0} else {} end'
	[officer-out]='officer-casualty {officer_turns: 2}'
	[wound-rolled]='wound {wound_rolled: 1}'
	[no-ammo]='ammunition {out_of_ammo: true}'
	[clearing]='clearing {clearing: 2}'
	[retaken]='retaken-guns if .guns then {guns_retaken: "far"} else {} end'
	[smoke]='smoke {smoke: "smoky", sight: 7}'
	[reserve]='reserve {reserve: true}'
	[attached]='attached {attached: true}'
	[advancing]='army-order {}'
	[attacked]='one-attack {attacked_turn: 1}'
	[retired]='retire-is-move {retired: true}'
	[fatal-hits]='elimination if .men then {hits: 9} else {} end'
	[panicked]='panic if .men then {state: "panicked"} else {} end'
	[unready]='readiness if .id == "Lone" then {ready: "1806-01"} else {} end'
	[besieged]='siege if .id == "Lone" then {besieging: "Works"} else {} end'
)

# game_in STATE: a game with a unit for every verb. All are in that state, but for those aimed at.
game_in() {
	# shellcheck disable=SC2016 # jq's variables
	gojq -nc --arg state "$1" '
		{status: "average", character: 7, grade: "bold", side: "union"} as $led |
		($led + {parent: "Division", men: 400, year: 1863, quality: "jaded", cv: 4, training: "green",
			morale_point: 3, hits: 1, weapon: "smoothbore", echelon: "brigade"}) as $unit |
		{side: "France", parent: "France", item: "infantry-division", class: "regular", men: 5000} as $force |
		{type: "game", format: 1, turn: 1, seed: "s", variants: ["retire-is-move"]} +
			if $state == "advancing" then {orders: {union: {order: "advance", since: 1}}} else {} end,
		{type: "house_table", name: "charts/fire", file: "fire.txt", text: "1-6 no effect"},
		{id: "Enemy", side: "confederate", troop: "infantry"},
		({id: ("France", "Spain"), type: "nation", date: "1805-01", population: 9000000, treasury: 50} |
			.side = .id),
		{id: "Works", parent: "Spain", side: "Spain", item: "fortress", men: 900},
		{id: "Army", type: "formation", parent: "France", side: "France"},
		$force + {id: "Steady", parent: "Army"},
		($led + {id: "Division", type: "formation", echelon: "division"},
			$unit + ({id: "Foot", arm: "infantry"}, {id: "Horse", arm: "cavalry"},
				{id: "Hurt", arm: "infantry", officer: "wounded"},
				{id: "Guns", arm: "artillery", guns: 4, echelon: "battery"}),
			$force + ({id: "Lone"}, {id: "Force", parent: "Army"}) | . + ('"${STATES[$1]#* }"'))'
}

# tries STATE REFUSED COMMAND...: it is refused in that state until it is forced, or else is allowed.
tries() {
	local state=$1 is_refused=$2 rule=${STATES[$1]%% *} after
	shift 2
	echo "${GAMES[$state]}" >game
	if [ "$is_refused" ]; then
		refused 65 "refused by the $rule rule" "$@" -g game || return
		! IFS= read -rd '' after <game && [ "$after" = "${GAMES[$state]}"$'\n' ] || return
		"$@" -g game --force >events || return
		[[ $(<game) =~ \"result\":\"overruled\"[^$'\n']*\"limit\":\"$rule\" ]]
	else
		"$@" -g game --force >events && [[ $(<game) != *overruled* ]]
	fi
}

# sweep COMMAND STATES: lists the states in which it is not refused, or allowed, as those say.
sweep() {
	local state is_refused
	for state in "${!STATES[@]}"; do
		[[ "$2 " == *" $state "* ]] && is_refused=yes || is_refused=
		[[ $state == besieged && $1 == *besiege\ * ]] && continue # it already is
		# shellcheck disable=SC2086 # a command line
		tries "$state" "$is_refused" $1 >&2 || echo "$1: $state"
	done
}

@test "the sweep has every verb, and none that takes a unit is excused" {
	all_verbs >verbs
	while read -r tool verb; do
		rows=$(grep "^$tool ${verb:+$verb }" "$ROOT/tests/barred.txt") || fail "barred.txt lacks $tool $verb"
		# shellcheck disable=SC2086 # no verb is no word
		options=$("$tool" --complete $verb --)$'\n'
		[[ $rows != *'|-'* || $options != *$'--unit\n'* || $options != *$'--force\n'* ]] ||
			fail "$tool $verb takes a unit"
	done <verbs
}

@test "every verb, against every state that a unit can be in" {
	local -A GAMES
	for state in "${!STATES[@]}"; do GAMES[$state]=$(game_in "$state"); done
	grep -v '^#\||-' "$ROOT/tests/barred.txt" | sed 's/OBEY/routed no-men fatal-hits/; /^wg-campaign\|^wg-orders turn/!s/no-men/& late/' >rows
	[ "$(wc -l <rows)" -gt 30 ]
	while IFS='|' read -r command barred; do sweep "$command" "$barred"; done <rows >wrong
	assert_equal "$(<wrong)" ''
}

@test "no verb takes an eliminated unit, even by force" {
	game_in fit | gojq -c 'if .men then .state = "eliminated" else . end' >start
	grep -E -- '--unit (Fo|Guns|Horse)|:Enemy' "$ROOT/tests/barred.txt" | cut -d '|' -f 1 >rows
	[ "$(wc -l <rows)" -gt 25 ]
	while read -r command; do
		cp start game
		# shellcheck disable=SC2086 # a command line
		refused 65 ' is ' $command -g game --force || fail "$command"
	done <rows
}

@test "the barred are left out of a formation's roll, with a note" {
	game_in fit >game
	wg-game set -g game Horse state=routed
	expect 'Foot Hurt Guns' .unit wg-morale receive -g game --unit Division 2>stderr
	assert_equal "$(cat stderr)" 'wg-morale: Horse is left out: it is routed, and does nothing until it rallies'
}

@test "losing all its men or taking fatal hits eliminates a unit, and undo brings it back" {
	game_in fit >game
	expect '0 eliminated' '.changes | .men, .state' wg-game set -g game Foot men-=2000
	expect eliminated .changes.state wg-game set -g game Horse hits=9
	expect null .changes.state wg-game set -g game Guns hits=8
	wg-game undo -g game
	wg-game undo -g game
	result 12 wg-combat move -g game --unit Horse
}

@test "a formation hands a unit's field to the units that it suits" {
	game_in fit >game
	expect 'Foot Horse Hurt' .unit wg-game set -g game Division weapon=breechloader
	expect 'Foot Horse Hurt' 'select(.weapon == "breechloader").id' cat game
}

@test "morale, quality and enthusiasm stay in step" {
	echo '{"id":"A","side":"union","morale":"green","quality":"well-drilled","enthusiastic":true}' |
		wg-game new -g game
	refused 65 'well-drilled is for green troops, but morale is elite' wg-game set -g game A morale=elite
	expect 'veteran false' '.changes | .morale, .enthusiastic' wg-game set -g game A quality=jaded
	refused 65 'enthusiasm rule' wg-game set -g game A enthusiastic=true
	refused 65 'enthusiasm rule' wg-morale check jaded --enthusiastic
	wg-morale assign -g game
}

@test "two d10 are a percentile roll" {
	for typed in 0,3:3 4,7:47 40+7:47 0,0:0; do
		expect "[${typed#*:}]" .dice wg-morale check jaded --dice "${typed%:*}"
	done
	game_in fit >game
	expect '[3] [47]' .dice wg-morale check -g game --unit Foot --unit Horse --dice 0,3,4,7
	expect '[4] [7]' .dice wg-morale check -g game --unit Foot --unit Horse --dice 4,7
}

@test "a value under any key of ours is read as it would be typed, or refused" {
	result cannot-fire wg-weapons artillery --all --range 3 <<<'{"arm":"artillery","sight":"2"}'
	expect '[true,false,1200,"4"]' '[.disordered, .reserve, .men, .entry]' \
		wg-show --json <<<'{"disordered":"Yes","reserve":0,"men":" 1200","entry":4}'
	tried=0
	while read -r key; do
		jq -nc --arg key "$key" '{id: "A", ($key): [[]]}' >roster
		refused 65 "roster:1: $key: [[]] is not" wg-show roster
		((++tried))
	done < <(grep -hE '(STORED|OWN|KEPT_AS)\("' -A1 "$ROOT"/lib/sets/{fire_fury,richmond,johnny_reb}/set.c |
		grep -oP '(STORED|KEPT_AS)\("\K\w+' | grep -vx orders)
	((tried > 30))
	refused 65 'stdin:1: hits: "many" is not a whole number' wg-show <<<'{"id":"A","hits":"many"}'
	refused 65 'stdin:1: last_turn: "dusk" is not' wg-show <<<'{"type":"game","format":2,"last_turn":"dusk"}'
}

@test "a roster is held to its allowance of guns" {
	# 3,600 men are 12 stands, which earn one battalion of 12 guns.
	printf '%s\n' '{"id":"A","side":"union","arm":"infantry","men":3600}' \
		'{"id":"B","side":"union","arm":"artillery","guns":12}' | wg-game new -g game
	result 1 wg-weapons guns -g game --all
	wg-game set -g game A men-=1
	refused 65 'gun-allowance rule: it has 12 guns, and may have 0' wg-weapons guns -g game --all
	result 'overruled 0' wg-weapons guns -g game --all --force
}

@test "retaken guns fire at half or not at all, until the turn ends" {
	game_in fit >game
	expect 0.5 .multiplier wg-weapons artillery -g game --unit Guns --retaken near
	expect 0.5 .multiplier wg-weapons artillery -g game --unit Guns
	result cannot-fire wg-weapons artillery -g game --unit Guns --retaken far
	refused 65 retaken-guns wg-weapons artillery -g game --unit Guns
	wg-game next -g game
	expect 1 .multiplier wg-weapons artillery -g game --unit Guns
}

@test "firing counts towards smoke, once in a turn" {
	game_in fit >game
	wg-weapons artillery -g game --unit Guns
	wg-weapons artillery -g game --unit Guns | holds '.[0].text | test("smoke") | not'
	wg-game next -g game
	wg-weapons artillery -g game --unit Guns | holds '.[0].text | test("smoke check is due")'
	expect 'smoky 2' '.result, .fired' wg-smoke check -g game --unit Guns --dice 1,5,7
	expect 'smoky []' '.result, .dice' wg-smoke check -g game --unit Guns
	result cannot-fire wg-weapons artillery -g game --unit Guns --range 8
}

@test "fire says what disorder does, and the modifiers give the total" {
	game_in fit >game
	wg-game set -g game Foot disordered=true
	wg-weapons volley -g game --unit Foot | holds '.[0].text | test("centre stand")'
	expect '-2 1' '.result, .total' wg-morale modifiers -g game --unit Foot --shelter works
}

@test "a merged unit keeps its exemption from the first kill, and the larger part's morale point" {
	game_in fit >game
	expect true .must_check wg-morale modifiers -g game --unit Foot --first-kill
	wg-game set -g game Hurt training=elite morale_point=1 men=500
	wg-morale merge -g game --unit Foot --unit Hurt
	expect 'false 1' '.must_check, .total' wg-morale modifiers -g game --unit Foot --first-kill
}

@test "a unit attacks once, until the enemy has attacked or the turn ends" {
	game_in fit >game
	wg-combat shoot -g game --unit Foot --range 3
	refused 65 one-attack wg-combat turn -g game Foot:Enemy:3
	wg-combat shoot -g game --unit Enemy --range 3
	wg-combat shoot -g game --unit Foot --range 3
	wg-game next -g game --dice 2
	result cannot-fire wg-combat shoot -g game --unit Foot --range 30
	wg-combat shoot -g game --unit Foot --range 3
}

@test "cavalry charge no further than they move" {
	result 2 wg-combat charge --range 12 --dice 2
	refused 65 'charge rule: cavalry move 12 inches' wg-combat charge --range 12.5
	game_in fit >game
	refused 65 'charge rule' wg-combat turn -g game Horse:Enemy:40
}

@test "a duel that is fought on shows what the variants about retiring do" {
	duel=(wg-combat duel infantry infantry --range 6 --fight-on)
	# The second retires with 3 hits and misses a volley. Another 3 make 6, and the next 3 make 9.
	result first "${duel[@]}" --dice 3,2,3,12,1,12,3
	# Retiring as a move costs it a second volley.
	result first "${duel[@]}" --dice 3,2,3,12,3 --variant retire-is-move
	# With the extra hit it has 4, then 7, and then 2 more are enough.
	result first "${duel[@]}" --dice 3,2,3,12,1,12,2 --variant extra-hit
	wg-combat duel infantry infantry --range 6 --variant extra-hit --odds 2>stderr
	assert_equal "$(grep -c -- --fight-on stderr)" 1
}

@test "a withdrawal cannot be stopped" {
	wg-game new -g game <"$ROOT/share/examples/v-corps.jsonl"
	jq -c 'if .type == "game" then .orders.union = {order: "withdraw", since: 1} else . end' game >edited
	refused 65 'withdrawal rule' wg-orders turn -g edited --side union --new-order
	wg-orders turn -g edited --side union --new-order --force | holds 'any(.result == "overruled")'
}

@test "a reserve may be released in part" {
	wg-game new -g game <"$ROOT/share/examples/v-corps.jsonl"
	wg-orders turn -g game --side union --dice 8,5H,5,...
	wg-game set -g game V.1.1 reserve=true
	wg-game set -g game V.1.2 reserve=true
	wg-orders turn -g game --side union --release V.1.1
	holds 'map(select(.reserve == true).id) | index("V.1.2") and (index("V.1.1") | not)' game
}

@test "a campaign keeps to the model that it chose" {
	wg-campaign found France --population 9000000 --date 1805 --model historical | wg-game new -g game
	expect historical .model wg-campaign battle -g game men:5000 men:5000
	refused 65 'model rule' wg-campaign battle -g game men:5000 men:5000 --model written
	refused 64 'the game has one' wg-campaign found -g game Spain --population 9 --model written
}

@test "a nation's numbering cannot be set" {
	game_in fit >game
	refused 64 'numbered: it cannot be set' wg-game set -g game France numbered=0
	refused 64 'prefix: it cannot be set' wg-game set -g game France prefix=Spa
}

@test "an army that goes into garrison stops marching, and recovers" {
	game_in fit >game
	wg-game set -g game Lone state=shaken
	wg-campaign order -g game Lone march
	wg-campaign order -g game Lone garrison
	wg-campaign advance -g game | holds 'any(.unit == "Lone" and .result == "recovered")'
}

@test "Britain raises no volunteers before 1900" {
	for year in 1899 1900; do
		wg-campaign found Britain --population 9000000 --treasury 50 --date $year |
			wg-campaign declare war | wg-game new -g $year
	done
	refused 65 'volunteers rule' wg-campaign raise -g 1899 infantry-division --class volunteer
	result raised wg-campaign raise -g 1900 infantry-division --class volunteer
}

@test "a garrison brigade mobilizes as any brigade, for the difference in price" {
	game_in fit >game
	wg-campaign raise -g game garrison-brigade --nation France --name Posts --ready
	refused 65 'can become infantry-division' wg-campaign order -g game Posts mobilize infantry-division
	price=$(wg-campaign price artillery-brigade | gojq .result)
	expect $((1 - price)) .amount wg-campaign order -g game Posts mobilize artillery-brigade
	expect 'artillery-brigade artillery' 'select(.id and .name == "Posts") | .item, .arm' cat game
}

@test "a nation hears who won a battle, but no army's name or loss but its own" {
	game_in fit >game
	wg-campaign found -g game Russia --population 9000000
	wg-game set -g game Lone name=Secret
	wg-game set -g game France tech=5
	wg-campaign battle -g game Secret Works --dice 6,6,6,6,6,1,1,1,1,1
	battle='select(.rule == "campaign-battle") | .text'
	expect 'France attacks Spain, and fails. Spain loses about 500' "$battle" wg-game log -g game --view Russia
	expect 'France attacks Spain, and fails. Spain loses about 500; Spain loses 22% of its force' "$battle" wg-game log -g game --view Spain
	# A battle that was saved without its nations.
	jq -c 'del(.attacker_nation, .defender_nation) | if .format then .format = 1 else . end' game >older
	expect 'France attacks Spain, and fails. Spain loses about 500' "$battle" wg-game log -g older --view Russia
}

@test "shaken and panicked units bring their state to the army that they join" {
	game_in fit >game
	wg-game set -g game Force state=shaken
	wg-game set -g game Steady men=4999
	wg-campaign battle -g game Army men:9000 | holds '.[0].report | any(test("is shaken, and will not"))'
	wg-game set -g game Force state=panicked
	refused 65 'panic rule: Force is panicked' wg-campaign order -g game Army besiege Works
}

@test "a panicked army lifts its siege, and besieged works do not recover" {
	game_in besieged >game
	wg-game set -g game Works state=shaken
	wg-campaign advance -g game | holds 'all(.result != "recovered")'
	wg-game set -g game Lone state=panicked
	wg-campaign advance -g game | holds 'any(.result == "siege-ends")'
}

@test "a battery whose brigade is gone is on its own" {
	game_in attached | jq -c 'if .id == "Guns" then .parent = "Foot" else . end' >game
	expect Foot .answers_to wg-orders battery -g game --unit Guns --dice 1
	wg-game set -g game Foot men=0
	expect Division .answers_to wg-orders battery -g game --unit Guns
}

@test "works that are not yet built cannot be besieged" {
	game_in fit >game
	wg-game set -g game Works ready=1807-01
	refused 65 'readiness rule: Works is not yet built' wg-campaign order -g game Lone besiege Works
}
