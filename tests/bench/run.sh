#!/usr/bin/env bash
# Times each job beside its peer, and prints the ratio with its target. Exits 1 if one is missed.
# A ratio is of the two fastest times, over rounds that alternate so that both meet the same load.
set -euo pipefail

PATH=$PATH:/usr/games
for tool in hyperfine jq rolldice dicelab /usr/bin/time; do
	command -v "$tool" >/dev/null || { echo "Missing: $tool. Run: make deps-dev" >&2 && exit 1; }
done
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
missed=0

within() { # VALUE TARGET, which is - for none
	[ "$2" = - ] || jq -en "$1 <= $2" >/dev/null
}

verdict() { # NAME VALUE TARGET DETAIL
	local mark=ok
	within "$2" "$3" || { mark=MISSED && missed=1; }
	printf '%-48s %6.2f  at most %-5s %-6s %s\n' "$1" "$2" "$3" "$mark" "$4"
}

# Three rounds, and up to nine if the target is in doubt. Noise only ever adds to a time.
ratio() { # NAME TARGET RUNS COMMAND PEER [HYPERFINE OPTION...]
	local ours peer
	rm -f round?.json
	for round in {1..9}; do
		hyperfine -N --runs "$3" --export-json "round$round.json" "${@:6}" "$4" "$5" >/dev/null 2>&1
		ours=$(jq -s 'map(.results[0].min) | min * 1000' round?.json)
		peer=$(jq -s "map(.results[1].min) | min * 1000 / ${repeats:-1}" round?.json)
		if ((round >= 3)) && within "$ours / $peer" "$2"; then break; fi
	done
	verdict "$1" "$(jq -n "$ours / $peer")" "$2" "$(printf '%.2f ms to %.2f ms' "$ours" "$peer")"
}

# The small job is run ten times on end, as a short run would dodge noise that a long one cannot.
tenfold() { # NAME LARGE SMALL
	repeats=10 ratio "$1" 12 1 "sh -c '$2'" "sh -c 'for _ in 0 1 2 3 4 5 6 7 8 9; do $3; done'"
}

kilobytes() { # COMMAND...
	/usr/bin/time -f %M -o memory "$@" >/dev/null 2>&1
	cat memory
}

memory() { # NAME MEGABYTES COMMAND...
	verdict "$1, in MB" "$(jq -n "$(kilobytes "${@:3}") / 1000")" "$2" ""
}

roster() { # UNITS
	wg-oob generate --side union --year 1863 --men $(($1 * 772 / 10)) --seed bench |
		jq -c 'range(10) as $copy | .id += "/\($copy)" | if .parent then .parent += "/\($copy)" else . end'
}

roster 5000 >small.jsonl
roster 50000 >large.jsonl
ratio "rate 50,000 units / jq -c ." 1 2 'wg-oob rate large.jsonl' 'jq -c . large.jsonl'
for peer in $(type -ap jq jaq | xargs realpath | sort -u); do
	version=$("$peer" --version)
	[[ $version == jq-1.[0-7]* ]] ||
		ratio "rate 50,000 units / $version -c ." 1.5 4 'wg-oob rate large.jsonl' "$peer -c . large.jsonl"
done
memory "rate 50,000 units" 20 wg-oob rate large.jsonl
for filter in 'wg-oob rate' 'wg-oob randomize --blanks 20' 'wg-orders profile' 'wg-orders deploy' \
	'wg-weapons issue' 'wg-morale assign'; do
	tenfold "${filter% --*}, ten times the records" "$filter large.jsonl" "$filter small.jsonl"
done

ratio "wg-morale check jaded / true" 1.75 300 'wg-morale check jaded' /bin/true

million="rolldice $(printf '25000x3d6 %.0s' {1..40})"
echo 'sum(1000#d6)' >sum.dicelab
ratio "wg-roll 3d6 / rolldice" 1 300 'wg-roll 3d6' 'rolldice 3d6'
ratio "a million 3d6 as JSON / rolldice" 0.6 4 'wg-roll 3d6 --count 1000000' "$million"
memory "a million 3d6" 10 wg-roll 3d6 --count 1000000
ratio "1000d6 --odds / dicelab" 1 4 'wg-roll 1000d6 --odds' 'dicelab -c -f sum.dicelab'
ratio "100d20kh10 --odds / true" 15 50 'wg-roll 100d20kh10 --odds' /bin/true

echo 'wg-oob generate --side both --year 1863 --seed bench | wg-oob rate | wg-orders profile |
	wg-weapons issue | wg-morale assign' >pipe
ratio "a scenario and its pack / five-stage pipe" 3 10 \
	'wg-scenario --year 1863 --seed bench -g club.jsonl --overwrite --pack club' 'sh pipe'

for rows in 600 10000 100000; do
	awk -v rows="$rows" 'BEGIN {
		print "Side,Corps,Division,Brigade,Regiment,Arm,Men"
		for (i = 0; i < rows; i++)
			printf "Union,%d,%d,%d,Regiment %d,Inf.,\"1,%03d\"\n", i / 36, i / 12, i / 4, i, i % 1000
	}' >"$rows.csv"
done
ratio "import 600 rows / jq -n 1" 1 5 'wg-oob import 600.csv' 'jq -n 1'
tenfold "import, ten times the rows" 'wg-oob import 100000.csv' 'wg-oob import 10000.csv'
for rows in 5000 50000; do
	/usr/bin/python3 -c 'import csv, sys, openpyxl
book = openpyxl.Workbook(write_only=True)
sheet = book.create_sheet()
for _, row in zip(range(int(sys.argv[1])), csv.reader(sys.stdin)): sheet.append(row)
book.save(sys.argv[1] + ".xlsx")' "$rows" <100000.csv
done
tenfold "import of .xlsx, ten times the rows" 'wg-oob import 50000.xlsx' 'wg-oob import 5000.xlsx'
for pair in 10000.csv:100000.csv 5000.xlsx:50000.xlsx; do
	verdict "import of .${pair##*.}, ten times the rows, memory" \
		"$(jq -n "$(kilobytes wg-oob import "${pair#*:}") / $(kilobytes wg-oob import "${pair%:*}")")" 12 ""
done

wg-oob generate --side both --year 1863 --men 72000 --seed bench | wg-orders profile |
	wg-game new -g before.jsonl >/dev/null
while [ "$(grep -c '^{"type":"event"' before.jsonl)" -lt 2000 ]; do
	for side in union confederate; do
		wg-orders turn -g before.jsonl --side "$side" --not hold >/dev/null
	done
	wg-game next -g before.jsonl >/dev/null
done
ratio "a turn, 200 units and 2,000 events / jq -c ." 1 5 'wg-orders turn -g game.jsonl --side union' \
	'jq -c . before.jsonl' --prepare 'cp before.jsonl game.jsonl'

play_turns() { # GAME TURNS
	wg-oob generate --side both --year 1863 --seed bench | wg-oob rate | wg-orders profile |
		wg-weapons issue | wg-morale assign | wg-game new -g "$1" --overwrite
	for ((turn = 0; turn < $2; turn++)); do
		for side in union confederate; do
			wg-orders turn -g "$1" --side "$side" --not hold
		done
		wg-morale check -g "$1" --unit U1.1 --unit C1.1 --modifier 10
		wg-game set -g "$1" U1.2.1 men-=10
		wg-game next -g "$1"
	done
} >/dev/null
play_turns before.jsonl 40
play_turns long.jsonl 400
ratio "undo of 400 turns / of 40" 12 2 'wg-game undo --to 0 -g longer.jsonl' 'wg-game undo --to 0 -g game.jsonl' \
	--prepare "sh -c 'cp long.jsonl longer.jsonl; cp before.jsonl game.jsonl; rm -f ./*.redo; sync'"
rm ./*.redo
for command in 'wg-game set U1.1.1 men-=200' 'wg-orders turn --side union' 'wg-game undo'; do
	ratio "turn 41, ${command%% [-U]*} / synced copy" 3 20 "$command -g game.jsonl" \
		'dd if=before.jsonl of=copy.jsonl bs=1M conv=fsync' \
		--prepare 'dd if=before.jsonl of=game.jsonl bs=1M conv=fsync'
done

cp before.jsonl charted.jsonl
wg-game settings -g charted.jsonl --charts "$root/share/examples/brigade" >/dev/null
ratio "turn 41, a chart's line / synced copy" 3 20 \
	'wg-combat chart musketry -g game.jsonl --unit U1.3.1 --target C1.3.1 --with 3,cover --dice 10,...' \
	'dd if=charted.jsonl of=copy.jsonl bs=1M conv=fsync' --prepare 'dd if=charted.jsonl of=game.jsonl bs=1M conv=fsync'

# Twenty lines, so that the prompt's own start is shared out as it is at the table.
for _ in {1..10}; do printf '%s\n' 'u1.1.1 check = 60' 'u1.1.1 dis'; done >lines
for _ in {1..10}; do
	echo 'wg-morale check -g game.jsonl --unit U1.1.1 --dice 60'
	echo 'wg-game set -g game.jsonl U1.1.1 disordered=true'
done >commands
ratio "turn 41, lines of wg-play / their tools" 1.5 3 "sh -c 'wg-play game.jsonl --text <lines'" 'sh commands' \
	--prepare 'dd if=before.jsonl of=game.jsonl bs=1M conv=fsync'

served=$(python3 "$root/tests/bench/listeners.py" before.jsonl union 'U1.1.1 men-=1' wg-game set -g before.jsonl U1.1.1 men-=1)
figure() { jq -r "$1" <<<"$served"; }
verdict "turn 41, a line to 50 pages / its command" "$(figure '.told / .alone')" 3 "$(printf '%.2f ms to %.2f ms' "$(figure .told)" "$(figure .alone)")"
verdict "the same, until all have their new screens" "$(figure '.shown / .alone')" - "$(printf '%.2f ms' "$(figure .shown)")"
verdict "wg-serve with 50 pages, in MB" "$(figure .megabytes)" 20 ""
verdict "wg-serve's CPU ticks in 3 idle seconds" "$(figure .idle)" 0 ""

wg-campaign found A --population 30000000 --treasury 500 --income 60 --date 1800 |
	wg-game new -g before.jsonl --overwrite >/dev/null
for nation in {A..L}; do
	[ "$nation" = A ] ||
		wg-campaign found -g before.jsonl "$nation" --population 30000000 --treasury 500 --income 60
	for item in field-army expeditionary-army fortress cavalry-division; do
		wg-campaign raise -g before.jsonl --nation "$nation" "$item"
	done
done >/dev/null
ratio "twelve nations, 50 years / 5 years" 12 3 'wg-campaign advance -g game.jsonl --years 50' \
	'wg-campaign advance -g game.jsonl --years 5' --prepare 'cp before.jsonl game.jsonl'

ratio "a route across Europe / true" 5 100 'wg-map route Lisbon Moscow' /bin/true
marchers() { # GAME ARMIES ENEMY...: twelve nations, whose armies each march to eight mainland cities
	local nation other cities
	mapfile -t cities < <(wg-map export | awk '/ town/ && !/port/ && $1 > 1900 && $1 % 100 > 9 && $1 % 100 < 27 { print $1 }')
	{
		for nation in {A..L}; do
			wg-campaign found "$nation" --population 900000000 --treasury 90000 --date 1805 --map europe |
				jq -c "select(.type != \"house_table\" or \"$nation\" == \"A\")"
		done
	} | wg-game new -g "$1"
	for nation in {A..F}; do
		for other in "${@:3}"; do wg-campaign declare war -g "$1" --nation "$nation" --on "$other"; done
	done
	for nation in {A..L}; do
		for ((other = 0; other < $2 / 12; other++)); do
			wg-campaign raise field-army -g "$1" --nation "$nation" --ready --at "${cities[RANDOM % ${#cities[@]}]}"
		done
	done
	jq -c 'select(.type != "undo" and .type != "event") | $ARGS.positional as $cities |
		if .type == "formation" then input_line_number as $line |
			.destination = ([$cities[($line + 17 * range(8)) % ($cities | length)]] | join(" "))
		else . end' "$1" --args "${cities[@]}" >marching
	mv marching "$1"
}
RANDOM=1805
# At peace none is ever halted. At war every contact is fought.
marchers peace.jsonl 60 >/dev/null
marchers war.jsonl 60 {G..L} >/dev/null
marchers horde.jsonl 600 {G..L} >/dev/null
year='wg-campaign advance --years 1 --fight -g'
for state in peace war; do
	ratio "a year of 60 armies at $state / rolldice" 1.5 4 "$year game.jsonl" "$million" --prepare "cp $state.jsonl game.jsonl"
done
tenfold "a year of ten times the armies" "cp horde.jsonl many.jsonl; $year many.jsonl" \
	"cp war.jsonl game.jsonl; $year game.jsonl"

sh "$root/share/examples/1805.sh" --play France 1805.jsonl bench >/dev/null
ratio "one nation's post / rolldice" 0.5 10 'wg-campaign hint -g 1805.jsonl --nation France' "$million"
nations=(wg-campaign trials -g 1805.jsonl --years 1 --trials 1 --threads 1)
ratio "a year of five computer nations / rolldice" 4 2 "${nations[*]}" "$million"
memory "a year of five computer nations" 50 "${nations[@]}"
wg-game set -g 1805.jsonl France computer=true >/dev/null
ratio "the same, by twelve runs of month / rolldice" - 1 \
	"sh -c 'for _ in 1 2 3 4 5 6 7 8 9 10 11 12; do wg-campaign month -g game.jsonl; done'" "$million" \
	--prepare 'cp 1805.jsonl game.jsonl'

ratio "10,000 quick games / rolldice" 2.5 2 'wg-board trials ridge --trials 10000' "$million"
ratio "10,000 quick games on one core / rolldice" - 2 'wg-board trials ridge --trials 10000 --threads 1' "$million"
wg-board new ridge -g board.jsonl --seed bench >/dev/null
ratio "a strong first turn / rolldice" 3 2 'wg-board hint -g board.jsonl' "$million"
memory "a strong first turn" 50 wg-board hint -g board.jsonl

battles=(wg-campaign battle field-army field-army --trials 100000 --threads 1)
ratio "100,000 battles on one core / rolldice" 3 2 "${battles[*]}" "$million"
memory "100,000 battles" 20 "${battles[@]}"
exit "$missed"
