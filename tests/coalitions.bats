#!/usr/bin/env bats
load helpers
load map

three() {
	plain
	nations
	nation North
	campaign declare alliance --nation East --with North >/dev/null
	campaign declare war --nation North --on West >/dev/null
}

@test "wars, alliances and subsidies are kept by both nations" {
	three
	expect '{"North":"alliance","West":"war"}' 'select(.id == "East").relations' cat game.jsonl
	refused 65 'must make peace first' campaign declare alliance --nation West --with East
	refused 65 'at war already' campaign declare war --nation East --on West
	expect 1990 .balance campaign pay 10 --nation East --to North
	expect '2000 2010' .balance campaign ledger --nation North
	campaign declare peace --nation East --with West
	expect 'true false true' 'select(.type == "nation").war' cat game.jsonl
	campaign audit
}

@test "each army of a side keeps its own men, class, state and losses" {
	three
	army West Main 1005 grand-army
	army East Line 1105
	army North Levy 1106 expeditionary-army --class militia
	wg-game set -g game.jsonl Levy state=shaken
	campaign battle Main Line,Levy >fought
	holds '.[0] | (.defender_armies | map(.men) == [66500, 23500] and all(.lost > 0)) and
		.defender_lost == (.defender_armies | map(.lost) | add) and .defender_men == 90000' fought
	assert_equal "$(($(men_of Line) + $(men_of Levy)))" "$(gojq -s '.[0].defender_men - .[0].defender_lost' fought)"
	holds 'map(select(.type == "unit" and .side == "North").class) | unique == ["militia"]' game.jsonl
	wg-game undo -g game.jsonl
	campaign battle Levy,Line Main --attacker terrain=5 --defender terrain=-5
	has Line state null
	has Levy state shaken
}

@test "only allies stand together, and trials of a coalition do not depend on the threads" {
	three
	nation South
	army West Main 1005 grand-army
	army East Line 1105
	army North Help 1106
	army South Stranger 1106
	refused 65 'South is no ally of East' campaign battle Main Line,Stranger
	refused 65 'North is an ally of East' campaign battle Line Help
	refused 64 'named twice' campaign battle Main Line,Line
	campaign battle Main Line,Help --trials 3000 --threads 1 >one
	campaign battle Main Line,Help --trials 3000 --threads 3 | cmp - one
	order Main stance attack
	expect '["East","North"]' 'select(.defender_armies and .week == 1) | .defender_armies | map(.nation)' campaign advance --fight
}

@test "shattered units merge for nothing, or are built up for the difference in price" {
	plain
	nations
	for name in A B C; do army West "$name" Aix infantry-brigade; done
	army West Horse Aix cavalry-brigade
	refused 65 'of its arm and class' campaign order A merge Horse
	order A merge B
	has B item infantry-division
	has B men 5000
	army West Rump Aix infantry-brigade:2
	refused 65 'no two shattered units' campaign order Rump merge
	wg-game set -g game.jsonl Wes5.1,Wes5.2 raised_as=infantry-division
	order Rump merge
	expect '["infantry-division",5000,null]' 'select(.parent == "Wes5") | [.item, .men, .raised_as]' cat game.jsonl
	expect -2 .amount campaign order C rebuild
	campaign advance --months 3
	has C men 5000
	refused 65 'as large as' campaign order C rebuild
	army West Main 1005
	army East Line 1105
	campaign battle Main Line
	holds 'any(.side == "East" and .raised_as)' game.jsonl
	wg-game set -g game.jsonl Line hex=1105
	order Line rebuild
	holds 'all(.side != "East" or (.raised_as | not))' game.jsonl
}
