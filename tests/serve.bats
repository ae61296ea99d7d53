#!/usr/bin/env bats
# wg-serve, on loopback. What a seat may see and do is in seats.bats, and its page in tests/browser.
load helpers

# serve [OPTION...]: sets umpire, union and rebel to their links.
serve() {
	[ -e game.jsonl ] || wg-scenario --from "$ROOT/share/examples/gettysburg.battle" -g game.jsonl >/dev/null
	rm -f links && mkfifo links
	wg-serve game.jsonl --port 0 "$@" >links 2>>complaints 3>&- &
	server=$!
	{ read -r umpire && read -r union && read -r rebel; } < <(head -3 links | tee seats | gojq -r .url)
	port=${union##*:} && port=${port%%/*}
}

stop() {
	kill "$server" && wait "$server"
	server=
}

teardown() {
	[ -z "${server:-}" ] || stop
	[ ! -s complaints ]
}

get() {
	curl --silent --noproxy '*' --no-progress-meter --max-time 20 "$@"
}

# gives STATUS CURL_ARGUMENT...: the body is left in "body".
gives() {
	assert_equal "$(get --output body --write-out '%{http_code}' "${@:2}")" "$1"
}

men() {
	gojq "select(.type == \"unit\" and .id == \"$1\").men" game.jsonl
}

# listen: opens the Union's stream as $stream, and reads up to its first blank event.
listen() {
	exec {stream}<>"/dev/tcp/127.0.0.1/$port"
	printf 'GET /%s HTTP/1.1\r\nHost: localhost\r\n\r\n' "${union#*//*/}events" >&"$stream"
	hears 'retry'
}

hears() {
	local line
	while read -r -t 10 line <&"$stream"; do [[ $line != "$1"* ]] || return 0; done
	fail "no \"$1\" came"
}

@test "each seat has a link of 128 bits, on loopback, for its page, its view and its lines" {
	serve
	expect 'umpire union confederate' 'select(.type == "seat" and (.url | test("^http://127.0.0.1:[0-9]+/[0-9a-f]{32}/$"))).seat' cat seats
	gives 200 "$union" && grep -q '<script type="module"' body
	gives 200 "${union}view" && wg-show -g game.jsonl --view union --json | cmp - body
	expect 'event U1.1' '.type, .unit' get "${union}line" --data 'gamble -1'
	assert_equal "$(men U1.1)" 1400
	gives 400 "${union}line" --data 'archer -1'
	assert_equal "$(cat body)" 'C1.1 is not yours'
	expect 'Union 7' '.seat, .sides[0].cards[0].left' get "${union}screen"
	wg-game undo -g game.jsonl
	expect 8 '.sides[0].cards[0].left' get "${union}screen"
	expect Confederate .seat get "${rebel}screen"
}

@test "the token is the only key" {
	serve
	local site=http://127.0.0.1:$port
	for path in / /view /union/view /page.html "/$(printf %032d 0)/view" /game.jsonl; do gives 404 "$site$path"; done
	for path in "${union%?/}/view" "${union%/}0/view" "${union}../game.jsonl" "${union}..%2fgame.jsonl.seats"; do
		gives 404 --path-as-is "$path"
	done
	gives 405 "${union}line?gamble+-1"
	gives 405 "${union}view" --data x
	gives 501 -X PUT "${union}line"
	gives 400 "${union}line" --data next --header "X-Seat: umpire" --url-query seat=umpire
	gives 200 "${umpire}line" --data next
}

@test "links outlast a restart until they are renewed, in a file of their own that only its owner reads" {
	umask 0
	serve
	local old=${union#*//*/}
	assert_equal "$(stat -c %a game.jsonl.seats)" 600
	get "${union}line" --data 'gamble -1' --header 'Idempotency-Key: one'
	run -1 grep "${old%/}" game.jsonl
	kill -KILL "$server"
	serve
	assert_equal "${union#*//*/}" "$old"
	refused 74 'in use' wg-serve game.jsonl --port "$port" --renew
	gives 200 "${union}line" --data 'gamble -1' --header 'Idempotency-Key: one'
	assert_equal "$(men U1.1)" 1400
	get "${union}line" --data 'gamble -1' --header 'Idempotency-Key: two'
	get "${union}line" --data undo --header 'Idempotency-Key: three'
	stop && serve
	get "${union}line" --data undo --header 'Idempotency-Key: three'
	get "${union}line" --data 'gamble -1' --header 'Idempotency-Key: two'
	assert_equal "$(men U1.1)" 1400
	stop
	chmod g+r game.jsonl.seats
	refused 65 'only you can read' wg-serve game.jsonl --port 0
	serve --renew
	assert_equal "$(stat -c %a game.jsonl.seats)" 600
	gives 404 "http://127.0.0.1:$port/${old}view"
	# A second server's renewal ends the links of one that is still running.
	exec {second}< <(exec wg-serve game.jsonl --port 0 --renew 3>&-)
	read -r -u "$second" _ && kill $!
	gives 404 "${union}view"
}

@test "it answers only to its own name and its own page, under a strict policy" {
	serve
	for host in example.test "127.0.0.1.example.test:$port" ''; do gives 421 "${union}view" --header "Host:$host"; done
	gives 200 "${union}view" --header "Host: localhost:$port"
	for origin in http://example.test null "http://127.0.0.1:1"; do
		gives 403 "${union}line" --data 'gamble -1' --header "Origin: $origin"
	done
	assert_equal "$(men U1.1)" 1600
	for path in '' main.js view nothing; do
		get --head --request GET "$union$path" >headers
		grep -q "^Content-Security-Policy: default-src 'none'; script-src 'self';" headers
		grep -q '^X-Content-Type-Options: nosniff' headers
	done
	# shellcheck disable=SC2016 # it is to stay as it is
	assert_equal "$(get "${union}line" --data '<b>$(id)' --write-out '%{content_type}' | cut -d' ' -f1 | xargs)" '<b>$(id) text/plain;'
}

@test "lines that come together all take effect, and one that is sent twice acts once" {
	serve
	get --parallel "${union}line?[1-3]" --data 'gamble -1' --next "${rebel}line?[1-3]" --data 'davis -1' --noproxy '*' >/dev/null &
	wg-game set -g game.jsonl U1.1 men-=200
	wait $!
	assert_equal "$(men U1.1)" 800
	expect 6 '.sides[0].cards[1].left' get "${rebel}screen"
	for line in 'devin -1' 'devin -1 dis' undo; do
		get --parallel "${union}line?[1-2]" --output 'answer#1' --data "$line" --header "Idempotency-Key: ${line// /_}"
		cmp answer1 answer2
	done
	expect 5 '.sides[0].cards[1].left' get "${union}screen"
	# Another seat's key is its own.
	get "${rebel}line" --data 'davis -1' --header 'Idempotency-Key: devin_-1'
	expect 5 '.sides[0].cards[1].left' get "${rebel}screen"
}

@test "a stream tells of each change, whoever makes it, and of nothing else" {
	serve
	listen
	get "${rebel}line" --data 'davis -1'
	hears 'data: changed'
	wg-game next -g game.jsonl
	hears 'data: changed'
	get "${rebel}line" --data 'davis check?'
	touch other
	run -1 grep data <(timeout 0.3 cat <&"$stream")
}

@test "it refuses what is too large, too fast or too many, and the other seats play on" {
	serve
	gives 413 "${union}line" --data "note $(printf %8188d 0)"
	gives 200 "${union}line" --data "note $(printf %8187d 0)"
	gives 400 "${union}view" --header "X: $(printf %09000d 0)"
	printf 'gamble -1\0' | gives 400 "${union}line" --data-binary @-
	gives 400 "${union}line" --data $'note \xff'
	gives 400 "${union}line" --data 'gamble -1' --header 'Idempotency-Key: a"b'

	listen
	if head -c 50000000 /dev/zero 1>&"$stream" 2>/dev/null; then fail 'it took all that followed a request'; fi
	for _ in {1..64}; do listen; done
	gives 429 "${union}events"
	exec {stream}>&-
	get "${rebel}view" >/dev/null
	listen

	for url in "${rebel}page.css" "http://127.0.0.1:$port/wrong"; do
		get "$url?[1-600]" --write-out '\n=%{http_code}\n' | grep -c '^=429' >refusals
		(($(cat refusals) > 0 && $(cat refusals) <= 400))
	done
	gives 200 "${umpire}view"

	for _ in {1..90}; do exec {stream}<>"/dev/tcp/127.0.0.1/$port"; done
	gives 000 "${umpire}view"
	gives 200 "${umpire}view" --interface 127.0.0.2
}

@test "a seat may have only so many lines waiting" {
	serve
	exec {lock}<game.jsonl
	flock "$lock"
	get --parallel --parallel-immediate --parallel-max 97 "${union}line?[1-97]" --data 'note x' \
		--write-out '%{stderr}%{http_code}\n' >/dev/null 2>statuses {lock}<&- &
	for _ in {1..200}; do grep -q 429 statuses || sleep 0.05; done
	gives 200 "${rebel}screen"
	flock --unlock "$lock"
	wait $!
	assert_equal "$(sort statuses | uniq -c | xargs)" '96 200 1 429'
}

@test "it ends well if it is stopped as it saves the links, or again as it ends" {
	[ -z "${WG_SANITIZED-}" ] || skip 'the leak checker cannot run under a tracer'
	strace -o /dev/null true || skip 'this system allows no tracing'
	wg-board new ridge -g game.jsonl >/dev/null
	# The first epoll_ctl takes the port, and the last give up the port and the game.
	for stop in {fsync,epoll_ctl:when=2+}:signal={TERM,INT}; do
		strace -o /dev/null -e "inject=$stop" wg-serve game.jsonl --port 0 --renew
		assert_equal "$(echo game.jsonl.*)" game.jsonl.seats
	done
}

@test "on a terminal each link has a code, and it says what it is safe for" {
	wg-board new ridge -g game.jsonl >/dev/null
	# shellcheck disable=SC2016 # the terminal's shell expands it
	on_terminal 'wg-serve game.jsonl --port 0 & until [ -e game.jsonl.seats ]; do sleep 0.05; done; kill $!; wait' >said
	grep -q 'plain HTTP, for a room that you trust' said
	# Each code has three corner marks, of which two share its first row.
	assert_equal "$(grep -c '████ ▄▄▄▄▄ █.*█ ▄▄▄▄▄ ████' said)" 3
	refused 64 'needs a saved GAME' wg-serve
	refused 66 nothing.jsonl wg-serve nothing.jsonl
	refused 64 --listen wg-serve game.jsonl --lan --listen 127.0.0.1
}
