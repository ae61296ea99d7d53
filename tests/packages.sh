#!/bin/sh
# The Debian and Ubuntu packages that wg needs.
#   packages.sh check             names any library whose header $CC cannot find
#   packages.sh install GROUP...  installs those of each group that are missing
set -eu

libraries='jansson.h:libjansson-dev gmp.h:libgmp-dev csv.h:libcsv-dev
	histedit.h:libedit-dev utf8proc.h:libutf8proc-dev Random123/philox.h:librandom123-dev
	zlib.h:zlib1g-dev minizip/unzip.h:libminizip-dev expat.h:libexpat1-dev cmark.h:libcmark-dev
	event2/http.h:libevent-dev qrcodegen/qrcodegen.h:libqrcodegen-dev'

packages_for() {
	case $1 in
	build) echo gcc libc6-dev && for pair in $libraries; do echo "${pair#*:}"; done ;;
	test) echo bats bats-assert bats-support jq gojq bsdutils zsh fish dpkg-dev strace acl tmux curl python3-openpyxl python3-odf ;;
	lint) echo clang clang-format clang-tidy libclang-rt-dev shellcheck mandoc node-typescript eslint flake8 lintian ;;
	browser) echo chromium chromium-driver python3-selenium fonts-dejavu-core ;;
	bench) echo hyperfine rolldice dicelab time ;;
	esac
}

check() {
	missing=
	command -v "${CC%% *}" >/dev/null || missing=" gcc"
	for pair in $libraries; do
		echo "#include <${pair%:*}>" | $CC -E - >/dev/null 2>&1 || missing="$missing ${pair#*:}"
	done
	[ -z "$missing" ] || {
		echo "Missing:$missing. On Debian or Ubuntu, run: make deps" >&2
		exit 1
	}
}

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install() {
	wanted=$(for group; do packages_for "$group"; done)
	command -v dpkg-query >/dev/null || {
		printf 'This is not Debian or Ubuntu. Install the equivalents of:\n%s\n' "$wanted" >&2
		exit 1
	}
	set --
	for package in $wanted; do
		dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
			set -- "$@" "$package"
	done
	[ $# -gt 0 ] || return 0
	echo "Installing $*" | fold -sw 80
	as_root apt-get update -qq
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" \
		>/dev/null
}

"$@"
