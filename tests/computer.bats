#!/usr/bin/env bats
# The computer's nations, and a month in one command.
load helpers
load map

hint() {
	campaign hint --nation "$@"
}

set_on() {
	wg-game set -g game.jsonl "$@" >/dev/null
}

# a_war: West has an army at home, and East three cities within its reach.
a_war() {
	plain '0305 town "Metz"' '0805 town "Ulm"' '1105 town "Linz"'
	nations 1805-05 Aix,Metz Zug,Ulm,Linz
	army West Main Aix
}

@test "what it cannot see never changes its post" {
	sh "$ROOT/share/examples/1805.sh" --play France game.jsonl sight >/dev/null
	hint France >before
	grep -q 'Grande Armée: ' before
	# All of these are more than two hexes from any French force or city.
	army Russia Horde Moscow expeditionary-army
	campaign order Kutuzov march Linz
	campaign order 'Army of Germany' stance avoid
	campaign order 'Vienna Reserve' disband
	campaign pay 50 --nation Austria
	campaign declare alliance --nation Prussia --with Russia
	set_on Austria temper=bold tech=5 income=500
	set_on Mack great_captain=true
	hint France | diff before -
	set_on Kutuzov hex=Dijon
	run -1 cmp -s before <(hint France)
}

@test "its post is one that post takes, month after month, and it says what it is trying" {
	sh "$ROOT/share/examples/1861.sh" game.jsonl hints >/dev/null
	for _ in {1..8}; do
		for nation in Union Confederacy; do
			hint $nation >post.txt
			grep -q '^# We mean to ' post.txt
			campaign post post.txt --nation $nation >/dev/null
		done
		campaign advance --fight >/dev/null
	done
	holds 'any(.result == "captured")' game.jsonl
	campaign audit
}

@test "it takes cities and moves its depot up, whatever they and its armies are called" {
	plain '0305 town "Metz"' '0805 town "Fall Back"' '1105 town "East"' '1305 town "War, and St. Peace"'
	nations 1805-05 Aix,Metz Zug,0805,1105,1305
	army West 'March, or die!' Aix
	set_on West computer=true
	for _ in 1 2 3; do campaign month >/dev/null; done
	holds 'map(select(.result == "captured").hex)[:3] == ["0805", "1105", "1305"]' game.jsonl
	holds 'any(.result == "based" and .base == "0805")' game.jsonl
}

@test "it mobilizes and replaces its losses, and keeps back its upkeep" {
	a_war
	army West Home Metz field-army --garrison
	set_on Wes1.1,Wes1.2 men=1000
	hint West >post.txt
	grep -qx 'Home: mobilize' post.txt
	grep -qx 'Main: replace\|Main: detach.*' post.txt
	campaign advance --months 12 >/dev/null
	# It has no income, and owes 15 for Main and 3.25 for Home. Mobilizing would cost 48.
	campaign pay "$(gojq 'select(.id == "West").treasury - 66' game.jsonl)" --nation West
	run -1 grep mobilize <(hint West)
	campaign pay -1 --nation West
	hint West | includes -x 'Home: mobilize'
}

@test "it attacks a weaker invader, gathers against a stronger, and else guards its capital" {
	a_war
	cp game.jsonl start
	army East Foe 0405 expeditionary-army
	hint West | includes '^Main: pursue 0405'
	cp start game.jsonl
	army East Foe 0405
	order Main march Zug
	hint West >post.txt
	grep -q 'to guard Aix' post.txt
	grep -qx 'Main: hold' post.txt
	army West Second 0109
	hint West >post.txt
	grep -q 'to gather at Aix' post.txt
	run -1 grep pursue post.txt
	set_on Second hex=0106
	hint West >post.txt
	grep -q ': merge with' post.txt
	grep -q ': pursue 0405' post.txt
}

@test "it besieges a fortress until it falls, and sails to an enemy that it cannot march to" {
	plain '0405 town "Keep"' '0111 port "Isle"' '0110 sea' '2009 port "Quay"'
	nations 1805-05 Aix Keep
	army West Main Aix
	army East Walls Keep fortress
	set_on West computer=true temper=bold
	for _ in {1..5}; do campaign month >/dev/null; done
	holds 'any(.result == "siege" and (.text | test("Month 4")))' game.jsonl
	nations 1805-05 Isle Quay
	army West Main Isle expeditionary-army
	hint West | includes -x 'Main: sail to Quay'
}

@test "it joins an ally's war, and only a bold nation starts one" {
	a_war
	nation North
	campaign declare alliance --nation North --with East
	hint North | includes -x 'Declare war on West'
	campaign declare peace --nation West
	jq -c 'del(.relations_since)' game.jsonl >start
	for temper in cautious steady bold; do
		cp start game.jsonl
		campaign cede Linz,Ulm --to West >/dev/null
		campaign cede Metz --to East >/dev/null
		set_on West computer=true temper=$temper
		for _ in {1..28}; do campaign month; done >events
		expect "$([ $temper = bold ] && echo West)" 'select(.result == "war") | .nation' cat events
	done
}

@test "it makes peace by the standing" {
	a_war
	set_on East computer=true
	offer() { echo "offer peace to East $1" | campaign post - --nation West --again >/dev/null; }
	offer 'for Ulm'
	run -1 grep -i peace <(hint East)
	offer 'ceding Metz and 50 points'
	hint East | includes -x 'Accept peace with West for Metz, 50 points'
	# Two cities of six shares are a third, and a capital is four.
	order Main march Ulm,Linz,Zug
	campaign advance --months 2 >/dev/null
	offer ''
	expect 'East West' 'select(.result == "declined") | .nation, .other_nation' campaign month
	campaign advance --months 9 >/dev/null
	has Main hex 3005
	offer 'for Zug'
	hint East | includes '^Offer peace with West ceding Ulm'
	offer 'for Ulm'
	expect peace 'select(.result == "peace").result' campaign month
}

@test "an indemnity that can no longer be paid lets the offer lapse, and tells no treasury" {
	a_war
	echo 'offer peace to East, paying 500 points' | campaign post - --nation West
	campaign pay 1700 --nation West
	echo 'accept peace with West' >post.txt
	result lapsed campaign post post.txt --nation East
	holds 'map(select(.id == "West"))[0] | .relations.East == "war" and .treasury == 225' game.jsonl
}

@test "a caretaker feeds and saves his armies, and buys and declares nothing" {
	a_war
	army West Far 0909
	set_on Far base=Aix
	set_on Wes1.1 men=1000
	army East Foe 0103 grand-army
	hint West --caretaker >post.txt
	assert_equal "$(grep -v '^#' post.txt)" $'Main: stance avoid\nFar: stance avoid\nFar: march to Metz\nFar: base to Metz'
	campaign month >events
	expect 'East West' 'select(.result == "caretaker") | .nation' cat events
	holds 'all(.amount == null)' events
	has Main stance null
}

@test "a month takes the posts and writes the reports, all or nothing, and one undo takes it back" {
	a_war
	nation North --computer
	mkdir posts
	echo 'Main march to Ulm' >posts/west.txt
	printf 'Nobody march to Aix\n' >posts/East.txt
	cp game.jsonl before
	refused 65 'posts/East.txt:1' campaign month --posts posts --out out
	mv posts/East.txt posts/Eest.txt
	refused 65 'did you mean East' campaign month --posts posts --out out
	mv posts/Eest.txt posts/East.docx
	refused 65 'a post is plain text' campaign month --posts posts
	rm posts/East.docx
	refused 64 'another folder' campaign month --posts posts --out posts/.
	mkdir mine && echo 'my own' >mine/West.txt
	refused 64 'replace it with --overwrite' campaign month --posts posts --out mine
	cmp game.jsonl before
	assert_equal "$(ls -A mine; ls -d out 2>/dev/null)" West.txt
	expect 'East caretaker North computer' 'select(.rule == "campaign-month") | .nation, .result' campaign month --posts posts --out out
	has Main hex 0805
	assert_equal "$(cd out && echo *)" 'East.svg East.txt North.svg North.txt West.svg West.txt gazette.txt'
	grep -q 'West takes Ulm from East' out/gazette.txt
	grep -qx 'Main: carry on  # at Ulm' out/West.txt
	run -1 grep Main out/North.*
	wg-game undo -g game.jsonl
	cmp game.jsonl before
}

@test "a post that is left over, or was taken already, buys nothing twice" {
	a_war
	mkdir posts
	echo 'Raise a fort at Metz' >posts/West.txt
	campaign post posts/West.txt --nation West
	campaign month --posts posts --out out >/dev/null
	touch -d '1 minute ago' posts/West.txt
	campaign month --posts posts --out out 2>said >/dev/null
	grep -q 'left over' said
	holds 'map(select(.item == "fort" and .type == "unit")) | length == 1' game.jsonl
	touch -d '1 minute' posts/West.txt
	campaign month --posts posts >/dev/null
	holds 'map(select(.item == "fort" and .type == "unit")) | length == 2' game.jsonl
}

@test "troops who cannot be paid go home, and the treasury stays above nothing" {
	a_war
	army West Small Metz infantry-division:4
	army West Walls Aix fortress
	campaign advance --months 19 >/dev/null
	# The bill is 15 for Main, 4 for Small and a quarter for the fortress, which goes last.
	campaign pay "$(gojq 'select(.id == "West").treasury - 17.25' game.jsonl)" --nation West
	expect 'Wes2 -10000' 'select(.result == "unpaid") | .unit, .men_change' campaign month
	holds 'map(select(.id == "West"))[0].treasury == 0' game.jsonl
}

@test "trials change nothing, and do not depend on the threads" {
	a_war
	cp game.jsonl before
	campaign trials --years 1 --trials 6 --threads 1 >one
	campaign trials --years 1 --trials 6 --threads 4 | cmp one -
	cmp game.jsonl before
	expect 'West 1 East 0' 'select(.type == "odds" and .margin > 0) | .result, .p' cat one
}

@test "the one player has a prompt of his own, which tells nothing of the computer's nations" {
	a_war
	army East Secret Zug
	set_on East computer=true
	printf '%s\n' help 'Main march to Ulm' hint 'map Ulm' month standing report undo redo | wg-play game.jsonl --text >said
	grep -q 'West takes Ulm' said
	printf '%s\n' month standing ledger | wg-play game.jsonl >>said
	run -1 grep -E 'Secret|Eas1|computer means' said
	refused 65 'did you mean report' wg-play game.jsonl <<<reprot
	refused 65 'no order' wg-play game.jsonl <<<'What a day'
	refused 65 "none of West's" wg-play game.jsonl <<<'Secret march to Aix'
}

# The long run is make test-nations.
# bats test_tags=long
@test "computers end their wars within the rules, and beat a nation that stands still" {
	"$BUILD/unit/nations" america 10 computer # nine in ten must end
	"$BUILD/unit/nations" europe 2 still
}

@test "no name of a nation or a force makes the computer's post one that is refused" {
	local name
	for name in 'U.S.A.' 'Rep. of Genoa' 'Red; Blue' 'Team #A' 'War and Peace'; do
		plain
		wg-campaign found "$name" --population 9000000 --date 1805-05 --map plain.txt --cities Aix |
			wg-game new -g game.jsonl --overwrite >/dev/null
		nation East --cities Zug --computer --temper cautious
		campaign declare war --nation "$name" --on East >/dev/null
		campaign advance --years 4 >/dev/null
		hint East | grep -i peace >post.txt
		campaign post post.txt --nation East | includes 'Offers peace'
	done
	nation U.S.A.
	campaign declare war --nation East --on U.S.A. >/dev/null
	campaign post --nation East --line 'offer peace to the U.S.A. for 5 points' | includes 'paying 5'
}

@test "forces whose names begin alike, or with a filler, are told apart" {
	a_war
	army West 'Main March' Aix infantry-division:4
	army West 'New Model Army' Aix infantry-division:4
	campaign post --nation West --line $'Main: march to Metz\nMain March: merge with New Model Army' >/dev/null
	has Main destination 0305
	assert_equal "$(men_of 'New Model Army')" 40000
}

@test "it does not cede one city to two enemies" {
	plain '0305 town "Metz"' '0805 town "Ulm"' '1105 town "Linz"' '2005 town "Graz"' '2009 town "Bern"' '2001 town "Gap"'
	nations 1805-05 Aix Zug,Metz,Ulm,Linz,Graz,Bern
	nation North --cities Gap
	campaign declare war --nation North --on East >/dev/null
	army West Main Aix
	army North Host Gap
	order Main march Metz,Ulm
	order Host march Graz,Bern
	campaign advance --months 19 >/dev/null
	set_on East computer=true temper=cautious
	for nation in West North; do campaign post --nation $nation --line 'offer peace to East for Linz' >/dev/null; done
	expect peace 'select(.result == "peace").result' campaign month
}
