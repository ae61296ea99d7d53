#!/usr/bin/env bash
# run.sh BUILD SECONDS: runs each fuzz target for so long, a target to each core.
# With 0 seconds it makes a short run from a fixed seed instead. A crash is left in BUILD/corpus.
set -euo pipefail

build=$(cd "$1" && pwd)
root=$(cd "$(dirname "$0")/../.." && pwd)
limit=(-max_total_time="$2")
if [ "$2" = 0 ]; then
	limit=(-seed=1863 -runs=4000)
	rm -rf "$build/corpus"
fi
mkdir -p "$build"/corpus/{records,expression,typed,table,roster,force,game,workbook,board,battle,rules,period,map,post}
cd "$build/corpus"

samples() { # TARGET TEXT...
	local count=0
	for text in "${@:2}"; do
		count=$((count + 1))
		printf '%b' "$text" >"$1/sample$count"
	done
}

samples expression '4d6kh3+2' '(2d{0,1,5}!dl1)*3/d66' '6dAvro<3>=4 - 2dF x d%' 'd{0..9}r1r>7' \
	'((4d6>=4f1)d10!9odl1dh1)>=8'
samples typed '4,10,00,3+5,4' 'KH,10s,...' '7,3+4,22'
samples force 'field-army' 'infantry-division:3,rifle-brigade,fort' 'men:40000,engineers'
samples table 'Wind (d%)\n\n01-60\tCalm\n61 - 00\tGale\n' '2d6,Result\n3 or less,"A, b"\n4+,C\n' \
	'| d6 | R |\n|---|---|\n| 1,2 | **a** |\n| 3-6 | b |\n' 'Ford\nMill\n' \
	'## A\n1,a,3,c\n2,b,4,d\n## B\nRoll,1,2-3\nResult,x,y\n' 'Result,Chance\na,25%\nb,3/4\n' 'a (1)\nb x2\n' \
	'Fire, d6\n     1-2  3+\n1-4  a  b\n5+  c  d\n\nNote\n' ',Roll,1,2-5\n,1-3,a,b\n,4-6,c,d\n'
samples workbook '<a><style name="s"><paragraph-properties margin-left="1cm"/></style><spreadsheet><table name="A"><table-column default-cell-style-name="s"/><table-row number-rows-repeated="2"><table-cell number-columns-spanned="2" formula="x"><p>a<s c="2"/></p><annotation/></table-cell><covered-table-cell/><table-cell value="1" number-columns-repeated="3"/></table-row></table></spreadsheet></a>' \
	'<a><Relationship Id="0" Type="/officeDocument" Target="xl/workbook.xml"/></a>\0<a><Relationship Id="1" Type="/worksheet" Target="a"/><Relationship Id="2" Type="/styles" Target="b"/><Relationship Id="3" Type="/sharedStrings" Target="c"/></a>\0<a><sheet name="A" id="1"/></a>\0<a><row r="2"><c r="B2" t="s"><v>0</v></c><c s="0"><f/><v>45000</v></c><c t="inlineStr"><is><t>a</t></is></c></row><mergeCell ref="B2:C3"/></a>\0<a><numFmt numFmtId="164" formatCode="[h]d"/><cellXfs><xf numFmtId="164"><alignment indent="1"/></xf></cellXfs></a>\0<a><si><t>x_x000D_</t><rPh><t>y</t></rPh></si></a>'
samples roster 'Unit,Men,Parent\n1st Division,\n  A Brigade,733\n    "x" 5th,300\n    ",433\nAggregate,c. 733\n' \
	'Corps\n  - Abel (1,400 men, 6 guns)\n  - Boyd 900\n' 'Saxony 1813\nA\t**B** - 2 x 4 bases (two 6-pdr guns)\nStrength: c. 1 120\nTotal 9\n' '| Brigade | Arms |\n| - | - |\n| **A** | Enfield |\n' \
	'Title;;\nArmy;Division;Brigade;Type;Men\nCSA;A;B;Inf.;2.580\n;;C;Art.;90\nTotal;;;;1\n' \
	'sep=,\nside,brigade,regiment,guns,men,note\nus,B,"R ""1""",,"1,639",x\nus,B,Q,6,,\n' \
	'type,id,parent,name,x\nformation,A,,\x27=1,[1]\nunit,B,A,b,TRUE\n'
samples map '# 100 miles a hex\n0101 green forest town port "Ulm|x" 20\n0203 water\n0302 sand desert farmland "B"\n01-01-0203-0405 river "D"\nroad path attributes x\ninclude y\n'
samples post 'Hello\n"\nIn Italy,\n' '[quote]x[/quote][list][*]Rhine march to Linz via 0102 then Ulm\n- declare war on Austria\n' \
	'> Rhine:\n1. sail Ulm\nFra1.1 detach\nFra1.1 merge Fra1.2\nFra1.3 rebuild\nmove base to Ulm (0101)\n' \
	'pay 5 to Austria\nraise 2 forts at Ulm in garrison named A\nalliance with Austria\nRhine disband # x\n'
cp "$root"/share/tables/{richmond/morale-jaded,johnny-reb/numbers,fire-fury/names}.json table
for file in "$root"/share/boards/* "$root"/tests/formats/1/ridge.scenario; do
	echo 'R1 move n 5 ne' | cat - "$file" >"board/${file##*/}"
done
samples battle 'battle A table=48x36 turns=9 first=a start=8:00 otherwise=units\nriver R 0,18 20,20 48,17 width=2\nford F 20,20\nroad P 20,0 24,36\nhill H 26,24 10x7\nwoods “W W” 2,22 12,22 14,30\ntown T 18,28 6x6\narea Z 0,26 48x10\nworks 1,1 5,5\nside a edge=n setup=Z\nside b edge=s setup=8\nunit A side=a own.x=1\nunit A1 parent=A men=9 at=1,2\nunit B side=b guns=2\narrive A1,A time=9am by=P roll=5+\nwait B until=attacked turn=3\naim both hold H turns=2\naim b exit 50% by=P sudden=yes\naim a destroy B\naim a clear T points=2\n'
cp "$root"/share/boards/ridge.battle battle
samples rules 'marker blown\nask fire range,cover\ncolumn fire guns when arm=artillery\ncolumn fire stands\nfactor fire 1/2 when range > 4\nshift fire -1 when cover=works\nmodify fire -markers\nmodify fire +1 "why" when rating=green,crack not target.worn\nresult fire Hit target.lose=1d3 blown=yes then=morale target.then=officer\n' \
	'opposed odds\ncolumn odds men\nmodify odds 2 when defender odds>=3:2\nonly odds when lost<2\nenemy morale\ndice morale 2d6\nresult morale holds state=none markers+=1\n'
cp "$root"/share/periods/* period
samples period 'troop a like=b barred=hill\ntroop b move=0 range=1\nterrain river cover=yes blocks=yes enters=a,cavalry\ngame arc=180 uphill=half\n'
cp "$root"/share/examples/*.jsonl records
for file in "$root"/tests/formats/*/*.jsonl; do
	{ head -n 4 "$file" && tail -n 8 "$file"; } | tee "game/${file##*/}" >"records/${file##*/}"
done

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' */ | xargs -P "$(nproc)" -I {} sh -c '
	target=${1%/}; shift
	if "$0/targets/$target" -max_len=4096 -timeout=20 -artifact_prefix="$target-" "$@" "$target" >"$target.log" 2>&1
	then echo "$target: $(grep ^Done "$target.log")"
	else tail -n 40 "$target.log"; echo "$target: FAILED"; exit 1
	fi' "$build" {} "${limit[@]}"
