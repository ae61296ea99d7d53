#!/bin/sh
# Writes the C source that builds share's tables, rulings, boards, periods, maps, styles and scripts into the executables.
set -eu
export LC_ALL=C

embed() {
	kind=$1
	shift
	count=0
	for file in "$@"; do
		count=$((count + 1))
		echo "static const unsigned char $kind${count}[] = {"
		od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
		echo "0 };"
	done
	echo "const struct embedded embedded_${kind}[] = {"
	count=0
	for file in "$@"; do
		count=$((count + 1))
		name=${file#share/"$kind"/}
		case $kind in pages | seat) ;; *) name=${name%.*} ;; esac
		echo "{ \"$name\", (const char *)$kind$count },"
	done
	echo "{ 0 } };"
	echo "const size_t embedded_${kind}_count = $count;"
}

echo '#include "base/embedded.h"'
embed tables share/tables/*/*.json
embed rulings share/rulings/*.json
embed boards share/boards/*.battle
embed periods share/periods/*.rules
embed pages share/pages/*
embed maps share/maps/*.txt
embed seat share/seat/*
