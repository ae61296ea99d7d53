#!/usr/bin/env bats
load helpers

# bash_offers WANTED LINE: what Tab offers at the end of a command line.
bash_offers() {
	local got
	# shellcheck disable=SC2016 # the inner shell expands these
	got=$(bash -c '. "$0"; COMP_LINE=$1 COMP_POINT=${#1}; read -ra COMP_WORDS <<<"$1"
		_wg_tools; echo "${COMPREPLY[*]}"' "$ROOT/share/completions/wg.bash" "$2")
	assert_equal "$got" "$1"
}

zsh_offers() {
	local got
	# shellcheck disable=SC2016 # zsh expands these
	got=$(zsh -fc 'words=(${=1}); CURRENT=$#words; compadd() { shift; echo $@ }
		complete() { . $file }; file=$0; complete' "$ROOT/share/completions/wg.zsh" "$2")
	assert_equal "$got" "$1"
}

fish_offers() {
	# shellcheck disable=SC2016 # fish expands these
	assert_equal "$(fish -Nc 'source $argv[1]; complete -C $argv[2]' "$ROOT/share/completions/wg.fish" "$2" |
		sort | xargs)" "$(xargs -n 1 <<<"$1" | sort | xargs)"
}

@test "completion offers verbs, options, values and a game's ids" {
	wg-oob generate --side both --year 1863 --size brigade | wg-game new -g saved
	for offers in bash_offers zsh_offers fish_offers; do
		$offers 'modifiers merge' 'wg-morale m'
		$offers '--modifier --markers' 'wg-morale check --m'
		$offers 'poorly-drilled poorly-led' 'wg-morale check po'
		$offers 'brigade,division' 'wg-oob generate --batteries brigade,d'
		$offers 'U1 U1a' 'wg-morale check -g saved --unit U'
		$offers 'confederate' 'wg-show -g saved --view c'
		$offers 'richmond/veer' 'wg-rules show richmond/v'
	done
	bash_offers 'saved' 'wg-game next -g sa'
	bash_offers 'C1 C1a' 'wg-combat turn -g saved U1:C'
	for tool in "$BUILD"/bin/*; do
		assert_equal "$(grep -lw "${tool##*/}" "$ROOT"/share/completions/* | wc -l)" 3
	done
}

@test "completion takes a game at home or in quotes, --option=value, and a file after >" {
	wg-oob generate --side both --year 1863 --size brigade | wg-game new -g 'my game'
	cp 'my game' saved
	export HOME=$PWD
	for offers in bash_offers zsh_offers fish_offers; do
		$offers 'U1 U1a' 'wg-morale check -g ~/saved --unit U'
	done
	bash_offers 'U1 U1a' 'wg-morale check -g "my game" --unit U'
	bash_offers 'my game' 'wg-game next -g "my g'
	bash_offers union 'wg-oob generate --side=u'
	zsh_offers --side=union 'wg-oob generate --side=u'
	fish_offers --side=union 'wg-oob generate --side=u'
	fish_offers --game=saved 'wg-game next --game=sa'
	fish_offers 'U1 U1a' 'wg-morale check --game=saved --unit U'
	bash_offers saved 'wg-oob generate > sa'
	bash_offers saved 'wg-oob generate >sa'
}

# bats test_tags=long
@test "the tarball shows its demo, installs tools that run without the source, and uninstalls them" {
	[ -z "${WG_SANITIZED-}" ] || skip 'it makes its own build'
	local built=$BUILD
	unset MAKEFLAGS BUILD
	cp -a "$ROOT"/{.ci,.clang-format,.clang-tidy,.eslintrc.json,Makefile,README.md,cmd,lib,man,share,tests} .
	make -s dist
	mkdir work
	tar -C work --strip-components 1 -xzf wg-*.tar.gz
	# One tool is linked again, and building them all is left to CI.
	[ -n "${WG_FRESH_BUILD-}" ] || { mkdir work/build && cp -a "$built"/{lib,cmd,embedded.o,headers-found,libwg.a,bin} work/build; }
	rm -f work/build/bin/wg-scenario
	(cd work && make -j4 demo CFLAGS=-O0 CPPFLAGS=-DNDEBUG LDFLAGS=-s --no-print-directory) >shown 2>&1
	assert_regex "$(head -n 1 shown)" ": Umpire's briefing$"
	[ -s work/build/demo/union.html ]
	[ "$(wc -L <shown)" -le 80 ]
	make -s -C work install DESTDIR="$PWD/stage" prefix=/opt/wg
	DPKG_DEB_COMPRESSOR_LEVEL=1 make -s -C work deb >/dev/null
	dpkg-deb -x work/wg_*.deb unpacked
	assert_equal "$(ls unpacked/usr/bin)" "$(ls "$ROOT/cmd")"
	assert_equal "$(unpacked/usr/bin/wg-roll 2+3 | gojq .result)" 5
	dpkg-deb -f work/wg_*.deb Depends | grep libgmp | includes libcsv
	zcmp "$ROOT/share/doc/CHANGELOG.md" unpacked/usr/share/doc/wg/CHANGELOG.md.gz
	grep -q 'no licence yet' unpacked/usr/share/doc/wg/copyright
	rm -r work

	local prefix=$PWD/stage/opt/wg
	PATH=$prefix/bin:/usr/bin:/bin scenario --side union | cmp - "$ROOT/tests/seeds/gettysburg.jsonl"
	PATH=$prefix/bin:/usr/bin:/bin "$prefix/share/wg/examples/battle.sh" | holds 'length > 5'
	for year in 1805 1861; do
		PATH=$prefix/bin:/usr/bin:/bin "$prefix/share/wg/examples/$year.sh" $year.jsonl >/dev/null
		"$prefix/bin/wg-play" $year.jsonl --seat umpire --screen | holds '.[0].map | startswith("<svg")'
	done
	cmp "$ROOT/share/doc/CHANGELOG.md" "$prefix/share/doc/wg/CHANGELOG.md"
	for tool in "$prefix"/bin/*; do
		[ -f "$prefix/share/man/man1/${tool##*/}.1" ]
		[ -f "$prefix/share/fish/vendor_completions.d/${tool##*/}.fish" ]
		[ -f "$prefix/share/bash-completion/completions/${tool##*/}" ]
	done
	assert_equal "$(find stage -type f \( -name wg -o -name 'wg.*' \))" ''
	make -s uninstall DESTDIR="$PWD/stage" PREFIX=/opt/wg
	assert_equal "$(find stage -type f)" ''
}

@test "a missing library is named by its package" {
	echo '#error absent' >csv.h
	refused 1 'Missing: libcsv-dev' env CC="cc -I$PWD" sh "$ROOT/tests/packages.sh" check
}
