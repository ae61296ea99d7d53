#!/usr/bin/env bats
load helpers
load map

two_armies() {
	plain '0501 town "Brünn"' '0905 town "La Rochelle"'
	nations 1805-05 Aix,Brünn
	army West 'Army of the Rhine' Aix field-army --commander 'Jean Moreau'
	army West Reserve Aix expeditionary-army
	army East Secret 2805
}

post() {
	printf '%s\n' "${@:2}" | campaign post - --nation "$1"
}

@test "orders are read however they are written" {
	two_armies
	cp game.jsonl start
	while IFS= read -r line; do
		cp start game.jsonl
		expect 'Wes1 0501' 'select(.result == "marching") | .unit, .destination' post West "$(printf '%b' "$line")"
	done <<-'END'
		Rhine march Brünn
		RHINE MARCH TO BRUNN.
		* The Army of the Rhine will march to brunn!
		1. Moreau's army moves on Brünn (0501)
		• march the Army of the Rhine to 0501
		wes1 -> Brünn # and good luck to it
		[list][*][b]Rhine[/b]: advance from Aix to Brünn[/list]
		[quote=West]\nRhine march Brünn\n[/quote]
		[quote="Referee"]Rhine march Aix[/quote]\nRhine march Brünn
		> Rhine march Aix\n**Rhine** march Brünn via La Rochelle
		Hi ref,\nMarch 1805, West\nGeneral Jean Moreau to Brünn. No orders\nCheers!
		Rhine march to Brünn (via La Rochelle) and move base to Aix
		Orders for May:\nArmy of the Rhine:\n - march to La Rochelle, then Brünn
	END
}

@test "every bad line is named, with a suggestion, and nothing is done" {
	two_armies
	cp game.jsonl before
	run -65 post West 'Reserve march Brünn' 'Rhine march Brunm' 'Rhein march Aix' 'Rhine mrach Aix' 'Hello there' \
		'Reserve march Aix' 'Rhine will not march to Aix' 'Rhine base Zug'
	assert_line --index 0 --regexp ':2: .*did you mean Brünn\?'
	assert_line --index 1 --regexp ':3: .*did you mean Army of the Rhine\?'
	assert_line --index 2 --regexp ':4: .*did you mean march\?'
	assert_line --index 3 --regexp ':6: .*has its orders on line 1'
	assert_line --index 4 --regexp ':7: .*not understood'
	assert_line --index 5 --regexp ':8: .*base rule: .*holds$'
	cmp game.jsonl before
	for line in 'If East attacks:' 'Cancelled:' 'Rhine march Brünn (only if it rains)' 'alliance against East' \
		$'Rhine:\nto 0501'; do
		run -65 post West "$line"
	done
}

@test "another's words are not taken for orders" {
	two_armies
	cp game.jsonl before
	for quote in '[quote=East]pay 20 to East[/quote]' '[quote=Joe]pay 20 to East[/quote] # no'; do
		run -0 post West "$quote"
		assert_line --partial 'what is quoted is not taken for orders'
	done
	cmp game.jsonl before
}

@test "a player detaches by kind, attacks whom he can see, and holds without lifting a siege" {
	two_armies
	wg-game set -g game.jsonl Secret hex=0305
	army East Keep 0205 fortress
	expect 'Wes1.12 0305' '.destination // .unit' post West 'Rhine detach a cavalry division; Reserve attacks Secret'
	post West 'Rhine lays siege to 0205'
	campaign advance
	post West 'Rhine holds position'
	has 'Army of the Rhine' siege_months 1
	campaign report --nation East | includes 'West: Month 1 of the siege of Keep'
}

@test "a player cannot order others, overrule, run a command, or learn from a refusal" {
	two_armies
	cp game.jsonl before
	# shellcheck disable=SC2016 # it must not be expanded
	for line in 'Secret march Aix' 'Eas1 disband' 'Reserve merge Secret' 'Rhine base Zug --force' 'pay -5 to East' \
		'pay 9999 to East' 'Rhine march $(touch hacked)' 'raise fort at Zug' 'declare levee' 'East declares war on West'; do
		run -65 post West "$line"
	done
	cmp game.jsonl before
	[ ! -e hacked ]
	assert_equal "$(post West 'Secret rest' 2>&1 | sed s/Secret/Nobody/g)" "$(post West 'Nobody rest' 2>&1)"
}

@test "a player pays, raises and declares; peace and alliance need both players" {
	two_armies
	nation North
	result 'paid raised war offered offered' post West 'Pay 12.5 to North' \
		'raise 2 infantry divisions at Brünn in garrison named Home Guard under Davout' 'we declare war on north' \
		'offer peace to East' 'peace with North'
	has 'Home Guard' hex 0501
	has 'Home Guard' garrison true
	has 'Home Guard' commander Davout
	campaign report --nation East | includes 'On offer: peace with West'
	result peace post East 'accept peace with West'
}

# all_seen NATION: everything that the tools will tell it.
all_seen() {
	for format in text markdown bbcode html; do
		campaign report --nation "$1" --as "$format" --since 1800
		campaign gazette --as "$format"
	done
	wg-map draw -g game.jsonl --view "$1"
	wg-map draw -g game.jsonl --view "$1" --svg
	wg-map draw -g game.jsonl --view "$1" --around Zug
	for verb in tree table csv status sheet labels report; do wg-show "$verb" -g game.jsonl --view "$1"; done
	wg-game log -g game.jsonl --view "$1"
}

@test "two games that differ only in secrets look the same to a player, in every form" {
	plain '2005 town "Far"'
	for world in one two; do
		nations 1805-05 Aix Zug,Far
		nation North
		army West Main 0505
		if [ "$world" = one ]; then
			army East Near 0705 field-army
		else
			army East Near 0705 field-army --commander Hidden --class militia --great-captain
			wg-game set -g game.jsonl Eas1.1 men-=7
			army East Distant 2505 grand-army
			army East Building 0605 fortress
			wg-game set -g game.jsonl Building ready=1807-01
			campaign declare alliance --nation East --with North
			campaign pay 50 --nation East --to North
			order Distant march 2509
		fi
		campaign advance
		[ "$world" = one ] || order Near march Zug
		all_seen West >"$world"
	done
	diff one two
	grep -q 'East: Near, about [0-9]*[05],000 men, at 0705' one
	run -1 grep -E 'Near.*66,?500' one
}

@test "a report is by army, tells a battle without its rounds or the enemy's figures, and keeps names as text" {
	two_armies
	nation North
	wg-game set -g game.jsonl Secret hex=0205 'name=[b]<i>*x*'
	order Moreau stance attack
	campaign advance --fight
	campaign report --nation West >own
	grep -q '^- Army of the Rhine: Field army of' own
	grep -q 'West under Jean Moreau attacks East.* The enemy had about [0-9]*[05],000 men' own
	run -1 grep -iE 'division|Round 1' own
	campaign gazette | includes 'West under Jean Moreau attacks East at .* West loses about [0-9,]*00, and East about'
	campaign report --nation North >neutral
	grep -q 'attacks' neutral
	run -1 grep -E 'Round|Rhine|[0-9] men' neutral
	wg-game set -g game.jsonl Eas1 hex=0305
	campaign report --nation West --as bbcode | includes -F '［b］<i>'
	campaign report --nation West --as html | includes -F '[b]&lt;i&gt;'
	campaign gazette --since 1805-06 | includes 'All is quiet'
}

@test "stories, headings, several forces, routes and stances are read, and remarks are told back" {
	two_armies
	post West '[b]The bulletin[/b]' 'The enemy has crossed the river, and he shall regret it.' '' \
		'Moreau moves up to 0303, Brünn and then attacks La Rochelle.' \
		'Reserve is to entrench. If it is attacked by a stronger army, fall back on Brünn.' 'Build 2 forts at Aix.' >events
	expect 'marching stance stance fall-back raised remark remark' .result cat events
	expect '1 2' '.line | values' cat events
	has 'Army of the Rhine' destination '0303 0501 0905'
	has Reserve stance avoid
	has Reserve fall_back 0501
	campaign report --nation West | includes 'Line 2 is taken for a remark'
	campaign advance
	expect 'Wes1 Wes2' .unit post West 'Moreau and Reserve march to Aix'
	expect 'Wes2 Wes1' .unit post West 'Reserve' '- move base to Aix' '### Army of the Rhine' '- march to Brünn'
	expect 'Wes1 Wes2' .unit post West '#1 Moreau march to Aix' '#2 Reserve hold'
}

@test "what might be an order refuses the post, and a quotation is never one" {
	two_armies
	cp game.jsonl before
	for line in 'Moreau does something clever' $'Rhine:\n- mrach to Brünn' $'Rhine\nArmy of Spain:\nmarch to Brünn' \
		$'Orders for August:\nRhine hold' 'Tell Moreau to get to Brünn' 'Rhine and Resrve march to Brünn' \
		'If it rains, Rhine falls back on Aix' 'Declare war on East if attacked' 'Should Moreau march to Brünn?'; do
		run -65 post West "$line"
	done
	for line in $'> pay 10 to East\nNo thank you' '> pay 10 to East' 'Peace is all that we ever wanted.' 'Long live Moreau!'; do
		post West "$line"
	done
	cmp game.jsonl before
}

@test "a report ends in a form that can be sent back, and only the form is read" {
	two_armies
	army West 'Odd; #name' Brünn fort
	order Moreau march 2005
	for format in text markdown bbcode; do
		campaign report --nation West --as $format >form
		result 'unchanged unchanged unchanged' campaign post form --nation West --again
	done
	has 'Army of the Rhine' destination 2005
	campaign report --nation West | sed 's/^Reserve: carry on/Reserve: march to Brünn/' >form
	echo 'Rhine disband' >>form
	result 'unchanged marching unchanged remark' campaign post form --nation West
}

@test "peace on terms needs the same terms from both" {
	two_armies
	post East 'Offer peace to West for Brünn and 20 points'
	campaign report --nation West | includes 'On offer: peace with East, with West ceding Brünn, and paying 20'
	result offered post West 'Offer peace to East'
	result withdrawn post West 'Withdraw our offer to East'
	post West "Accept East's offer" | holds 'any(.result == "peace") and any(.amount == -20)'
	expect East .holder wg-map hex Brünn -g game.jsonl
}

@test "terms and orders in loose words are refused, and not lost as remarks" {
	two_armies
	for line in 'We offer East peace. In return we want Zug.' 'East gets 30 points from us.' 'A new corps is formed at Aix.' \
		'The Emperor makes for Brünn.' 'Rhine marches to Brünn. From there, La Rochelle.' 'Rhine holds unless pressed at Aix'; do
		run -65 post West "$line"
	done
	result 'marching stance detached offered remark' post West '"We shall march on Zug," the Emperor told his staff.' \
		'Moreau is to abandon Aix and retire on Brünn, avoiding battle.' 'Detach 2 infantry divisions from the Reserve as Left' \
		'We offer East peace, provided she cedes Zug and pays 20 points.'
}

@test "phrases, sending, and a base's owner are read" {
	two_armies
	cp game.jsonl start
	while IFS='|' read -r wanted line; do
		cp start game.jsonl
		post West "$(printf '%b' "$line")" >/dev/null
		assert_equal "$(gojq -r 'select(.id == "Wes1") | [.destination, .next_base, .fall_back] | map(. // "-") | join(" ")' game.jsonl)" "$wanted"
	done <<-'END'
		0501 - -|Moreau's force is to make for Brünn with all speed
		0501 - -|Send Moreau to Brünn
		0501 - -|Army of the Rhine\nObjective: Brünn
		0905 0501 - -|Moreau then marches to La Rochelle. Then on to Brünn!
		0905 - 0501|Rhine: march on La Rochelle, retreat to Brünn if outnumbered
		- 0501 -|Move the base of the Army of the Rhine to Brünn
		- 0501 -|Set up a depot at Brünn for Moreau
		- 0501 -|Moreau draws his supplies from Brünn from now on
	END
}

state_after() {
	cp start game.jsonl
	post West "$(printf '%b' "$1")" >/dev/null &&
		gojq -c 'select(.type | IN("nation", "formation", "unit")) | del(.posts_taken)' game.jsonl
}

@test "turns of speech give the same orders as plain words" {
	two_armies
	nation North
	cp game.jsonl start
	while IFS='|' read -r plain loose; do
		state_after "$plain" >wanted
		state_after "$loose" | cmp -s - wanted || fail "misread: $loose"
	done <<-'END'
		Rhine march Brünn|In the north, Moreau takes the Army of the Rhine down to Brünn to watch the enemy.
		Rhine march Brünn|The Emperor will lead the Army of the Rhine to Brünn and wait for news.
		Rhine march Brünn|Army of the Rhine: Moreau sets off for Brünn
		Rhine march Brünn|Army of the Rhine - Aix -> Brünn
		Rhine march Brünn then La Rochelle|Rhine: Brünn - La Rochelle
		Rhine march Brünn|Moreau is directed to take his army to Brünn and give battle.
		Pay 5 to North and 6 to East|Subsidies: 5 to North, 6 to East
		Rhine march Brünn. Rhine stance defend|Moreau - march to Brünn\nMoreau - defend
		Rhine hold. Rhine stance avoid|Rhine\xc2\xa0holds.\xc2\xa0It\xc2\xa0avoids\xc2\xa0battle.
		Rhine stance attack|Rhine stance: attack
		Rhine hold. Rhine stance defend|Moreau will remain on the defensive at Aix.
		Raise 2 infantry divisions at Brünn|Also get me 2x inf divs at Brünn.
		Rhine march Brünn|The roads are dry, so Moreau, meanwhile, marches to Brünn for now.
		Rhine march Brünn. Rhine base Brünn|Lord Moreau marches to Brünn and moves his base there.
		Rhine march Brünn. Rhine base Brünn|Moreau marches to Brünn. His magazines are to be brought forward to Brünn.
		Rhine hold. Rhine stance defend|Moreau holds Aix with the Army of the Rhine on the defensive.
		Rhine hold. Rhine stance avoid|Moreau will keep the Army of the Rhine at Aix. He should avoid any stronger force.
		Rhine fall-back Brünn|If Moreau is attacked and beaten, he falls back on Brünn.
		Rhine fall-back Brünn|Army of the Rhine\n- Line of retreat: Brünn
		Rhine carry on|Army of the Rhine: no change
		Raise 2 cavalry divisions at Brünn|Two fresh divisions of cavalry are to be raised at Brünn.
		Raise 2 cavalry divisions at Brünn|Builds:\n2 cav divisions, Brünn
		Raise a fort at Brünn|Builds:\nA fort is to be built at Brünn.
		Raise a fort at Brünn|Let a fort be built at Brünn.
		Raise a field army at Brünn named Army of Oz under Ney|Raise a second field army at Brünn, the Army of Oz, under Ney
		Raise a field army at Brünn named Oz under Ney|Raise a field army in Brünn, commanded by Ney and named Oz.
		Raise 1 infantry division into Reserve|Raise an infantry division at Aix and add it to the Reserve.
		Pay 10 to North|The Treasury will send North 10 points as a token of our esteem.
		Offer North an alliance|Finally, His Majesty invites the King of North to join us in an alliance.
	END
}

@test "a turn of speech that could change an order is refused, and never dropped" {
	two_armies
	nation North
	for line in 'In October, Moreau marches to Brünn' 'At Brünn, Moreau attacks' 'In the spring, Moreau marches to Brünn' \
		'Moreau takes the Reserve to Brünn' 'Moreau marches to Brünn to cover Aix if it is attacked' \
		'Moreau marches to Brünn and waits for the Reserve at Aix' 'Rhine: Brünn' 'If he runs into the enemy he should stand on the defensive' \
		'Moreau marches to Aix to cover Brünn and La Rochelle' 'Moreau marches to Brünn and waits for news, then marches to Aix' \
		'Raise a fort at Brünn and add it to the Reserve' 'Once ashore he is to avoid the enemy' \
		'And 20 to North' "Add a cavalry brigade to Moreau's army" 'He is not to give battle until the rest have come up' \
		'Our envoy will offer them terms' 'A field army at Aix, under Ney' 'Our envoy sounds out North about an alliance'; do
		run -65 post West "$line"
	done
}

@test "what follows a detachment is for the right force, and its name ends where it should" {
	two_armies
	cp game.jsonl start
	for line in 'Rhine detaches 2 infantry divisions as Scouts under Ney. They march to Brünn.' \
		'Detach 2 infantry divisions under Ney from the Rhine, named Scouts, and send them to Brünn'; do
		cp start game.jsonl
		post West "$line"
		has Scouts commander Ney
		has Scouts destination 0501
		has 'Army of the Rhine' destination null
	done
	cp start game.jsonl
	refused 65 '"he" could be' post West 'Moreau detaches 2 infantry divisions under Ney. He marches to Brünn.'
	refused 65 '"it" could be' post West 'Rhine detaches 2 infantry divisions. It marches to Brünn.'
	refused 65 'does not read as one name' post West 'Rhine detaches 2 infantry divisions as Scouts to hold Aix'
	refused 65 'does not read as one name' post West 'Raise a field army at Aix named Guard with good horses'
}

@test "a question or a hedged order is refused, and nothing that might be an order is dropped untold" {
	two_armies
	nation North
	refused 65 'it is a question' post West 'War with North?'
	refused 65 '"until" is not understood' post West 'Rhine holds until Reserve arrives'
	refused 65 'the only conditions' post West 'If the enemy breaks, pursue them'
	expect '2 5' 'select(.result == "remark").line' post West ORDERS 'Rhine: carry on  # at Aix - march to Brünn' \
		'Reserve: carry on  # at Aix, bound for Brünn' END 'PS: pay 10 to North' Cheers
}

@test "a force that embarks goes by sea, whatever its next verb" {
	plain '0101 town port "Dover"' '0201 water' '0301 town port "Calais"'
	nations 1805-05 Aix,Dover
	army West Marines Dover expeditionary-army
	result sailing post West 'Marines embark at Dover and take Calais'
	result sailing post West 'Marines sail from Dover to Calais'
	refused 65 'a place to land' post West 'Marines embark at Dover and dig in'
}

# cross_peace NATIONS POST: from the start, East accepts peace and West posts, in the order of NATIONS.
cross_peace() {
	cp start game.jsonl
	for nation in $1; do
		if [ "$nation" = East ]; then post East 'Accept peace with West'; else post West "$2"; fi
	done
}

@test "a peace sends an army home, whichever post is read first" {
	plain '2505 town "Ulm"'
	nations 1805-05 Aix Zug,Ulm
	army West Main 2405
	army West Wing 2407
	post West 'Offer East peace'
	cp game.jsonl start
	for nations in 'East West' 'West East'; do
		cross_peace "$nations" 'Main attacks Ulm. Wing marches to Aix via 0909'
		has Main destination 0105
		has Wing destination '0909 0105'
	done
}

@test "a pursuit, a siege or an offer that crosses a peace is not refused" {
	plain '2505 town "Ulm"' '0305 town "Pau"'
	nations 1805-05 Aix,Pau Zug,Ulm
	army West Main 2405
	army West Guard 0505
	army East Raid 0506 field-army --commander Mack
	army East Keep Ulm fortress
	post West 'Offer East peace'
	cp game.jsonl start
	for pursuit in 'pursues Mack' 'attacks the enemy' 'pursues the enemy at 0506'; do
		for nations in 'East West' 'West East'; do
			cross_peace "$nations" "Main besieges Ulm. Guard $pursuit. We offer East peace."
			has Main destination 0305
			has Guard destination 0305
			has Main besieging null
		done
	done
}

@test "in a month, a player accepts the offer that he was shown, whichever post is read first" {
	plain '2505 town "Ulm"' '0305 town "Pau"'
	mkdir posts
	for each in 'West East Pau' 'East West Ulm'; do
		read -r taker giver city <<<"$each"
		for turn in "Offer $taker peace for $city" "Withdraw our offer to $taker"; do
			nations 1805-05 Aix,Pau Zug,Ulm
			post "$giver" "Offer $taker peace for 5 points"
			campaign advance
			echo "$turn" >"posts/$giver.txt"
			echo "Accept $giver's offer" >"posts/$taker.txt"
			campaign month --posts posts
			expect "$taker" .holder wg-map hex "$city" -g game.jsonl
			expect -5 ".amount | select(. == -5)" cat game.jsonl
		done
		# With no offer shown, he agrees to no terms.
		nations 1805-05 Aix,Pau Zug,Ulm
		echo "Offer $taker peace for $city" >"posts/$giver.txt"
		echo "Accept peace with $giver" >"posts/$taker.txt"
		campaign month --posts posts
		expect war 'select(.id == "West").relations.East' cat game.jsonl
	done
}

@test "a month is refused if each player accepts the other's terms" {
	two_armies
	post West 'Offer East peace for 5 points'
	post East 'Offer West peace for 9 points'
	campaign advance
	cp game.jsonl before
	mkdir posts
	echo "Accept East's offer" >posts/West.txt
	echo "Accept West's offer" >posts/East.txt
	run -65 campaign month --posts posts
	assert_output --partial "each accept the other's terms"
	cmp game.jsonl before
	echo 'Secret hold' >posts/East.txt
	campaign month --posts posts | holds 'any(.result == "peace") and any(.amount == -9)'
}

@test "terms that changed this month must be repeated by the player who accepts them" {
	two_armies
	post East 'Offer West peace'
	campaign advance
	# The sum is the number of a hex too.
	post East 'Offer West peace for Brünn and 1205 points'
	terms='accept peace with East, with West ceding Brünn, and paying 1205'
	refused 65 "write: $terms" post West 'Accept peace with East'
	post West "$terms"
	expect East .holder wg-map hex Brünn -g game.jsonl
}

@test "a force that is told to retreat gives way to a stronger one" {
	# The mountains behind it take longer to enter than the enemy needs to attack.
	plain 040{1..9}' mountain'
	nations
	army West Main 0505
	army East Host 0605
	campaign raise infantry-division --nation East --into Host --ready >/dev/null
	post West 'Main retreats to 0209'
	post East 'Host attacks 0505'
	campaign advance --fight | holds 'all(.rule != "campaign-battle")'
	has Host hex 0505
	campaign advance --fight >/dev/null
	has Main hex 0209
}

@test "a place's name may begin or end with a little word, after any verb" {
	plain '0501 town "New Orleans"' '0905 town "Kansas City"' '0909 town "Fort West"'
	nations 1805-05 'Aix,New Orleans,Kansas City,Fort West'
	army West Main Aix
	for city in 'New Orleans:0501' 'Kansas City:0905' 'Fort West:0909'; do
		for verb in destination:defend destination:attack 'next_base:base to' 'fall_back:if beaten, fall back on'; do
			post West "Main: ${verb#*:} ${city%:*} at once" >/dev/null
			has Main "${verb%%:*}" "${city#*:}"
			wg-game undo -g game.jsonl >/dev/null
		done
	done
}
