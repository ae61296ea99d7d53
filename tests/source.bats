#!/usr/bin/env bats
# The source itself: its layers, and the recipes of its map.
load helpers

# A copy of the source, with the build that is being tested.
copy_source() {
	cp -a "$ROOT"/{Makefile,cmd,lib,share,tests} .
	mkdir build
	cp -a "$BUILD"/{lib,cmd,embedded.o,headers-found} build
}

# breaks WHY FILE LINE: the file gains the line, which the lint must then refuse.
breaks() {
	echo "$3" >>"$2"
	echo "$2:$(wc -l <"$2"):$3  <- $1" >>wanted
}

@test "the layers' lint passes the source, and catches each kind of breach" {
	copy_source
	sh tests/layers.sh build
	breaks 'a later layer' lib/record/army.c '#include "game/game.h"'
	breaks "not lib's" cmd/wg-roll/main.c '#include "../wg-campaign/verbs.h"'
	breaks "not lib's" cmd/wg-roll/main.c '#include "cli/internal.h"'
	breaks 'a way round' lib/game/view.c '#include "game/../cli/verb.h"'
	breaks 'another rule set' lib/sets/richmond/set.c '#include "rules/one_hour/duel.h"'
	breaks 'names a rule set' lib/show/tree.c '#include "sets/campaign/set.h"'
	breaks 'names a rule set' lib/game/view.c 'const char *chart = "fire-fury/numbers";'
	breaks "the command line's own" lib/sets/links.c 'void help(struct call *call);'
	breaks 'a key' lib/sets/campaign/raise.c 'bool ready = value_at(unit->json, "ready");'
	breaks 'logic' cmd/wg-smoke/main.c 'record_clear(record, &field_smoke);'

	echo 'struct trace { int again; };' >>lib/show/table.h
	printf '%s\n' 'long write(int, const void *, unsigned long); void *json_object(void);' \
		'void leak(void) { write(1, json_object(), 1); }' >lib/rules/richmond/leak.c
	cc -c -o build/lib/rules/richmond/leak.o lib/rules/richmond/leak.c
	run -1 sh tests/layers.sh build
	while read -r fault; do assert_line --partial "$fault"; done <wanted
	assert_line --regexp 'table.h.*trace.*the headers must compile together'
	assert_line --partial 'leak.c calls write'
	assert_line --partial 'leak.c calls json_object'
}

# bats test_tags=long
@test "the recipes of lib/README.md apply, build, keep to the layers and do what they say" {
	[ -z "${WG_SANITIZED-}" ] || skip 'it makes its own build'
	unset MAKEFLAGS
	copy_source
	bash tests/recipes.sh "$ROOT/lib/README.md"
	make -s -j2 BUILD=build CFLAGS='-O0 -Werror' build/bin/wg-{orders,combat,game,show}
	sh tests/layers.sh build
	PATH=$PWD/build/bin:$PATH
	printf '{"id":"%s","side":"%s","troop":"infantry","flag":"red"}\n' A us B cs | wg-game new -g game

	expect 'red red' '.flag // empty' wg-show --json --view union game
	result stuck wg-orders ford -g game --unit A --dice 2
	odds 'stuck=1/3 across=2/3' wg-orders ford -g game --unit B
	result 5 wg-combat broadside -g game --unit B --dice 5
	assert_regex "$(wg-show game)" 'A .*mired, flag red.*B .*flag red, reloading'
	wg-game next -g game
	refute_regex "$(wg-show game)" 'mired|reloading'
}

@test "every field that is declared is listed by its rule set" {
	grep -oP '^const struct field \Kfield_\w+' "$ROOT"/lib/sets/*/set.c >declared
	[ "$(wc -l <declared)" -gt 50 ]
	for file in "$ROOT"/lib/sets/*/set.c; do
		sed -n '/^const struct rule_set/,$p' "$file" | grep -oP '&\Kfield_\w+' | sed "s|^|$file:|"
	done >listed
	assert_equal "omitted: $(grep -vxFf listed declared)" 'omitted: '
}

@test "the game layer and the rule sets work without a command line" {
	"$BUILD/unit/game"
	"$BUILD/unit/sets"
}
