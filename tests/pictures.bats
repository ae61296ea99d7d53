#!/usr/bin/env bats
# Maps: what they show, and that it can be read.
load helpers
load battles

# labels: each text of the SVG on standard input, which must be well formed, with no two overlapping.
# A letter is taken to be half as wide as its size, which is less than the picture allows for.
labels() {
	/usr/bin/python3 -c '
import itertools, sys, xml.etree.ElementTree as tree
boxes = []
for text in tree.parse(sys.stdin).iter("{http://www.w3.org/2000/svg}text"):
    words, x, y, size = text.text or "", *(float(text.get(key)) for key in ("x", "y", "font-size"))
    width = len(words) * size / 2
    left = x - width * {"start": 0, "end": 1}.get(text.get("text-anchor"), 0.5)
    boxes.append((left, left + width, y - size, y, words))
    print(words)
for a, b in itertools.combinations(boxes, 2):
    if a[0] < b[1] and b[0] < a[1] and a[2] < b[3] and b[2] < a[3]:
        sys.exit(f"{a[4]} hides {b[4]}")'
}

@test "every place is named on its map, and no label hides another" {
	for each in "--from $ROOT/share/examples/"{gettysburg,cedar-mountain}.battle \
		'--size division --seed '{'1 --mission crossing','2 --table 96x60','3 --table 180x72','4 --table 36x36'}; do
		# shellcheck disable=SC2086 # options
		wg-scenario $each >game
		wg-scenario draw --svg game | labels >shown
		gojq -r '.battlefield // empty | .features[], .paths[] | .name // empty' game >names
		[ -s names ]
		run -1 grep -vxFf shown names
	done
}

@test "a map has a scale, a key, the zones, the aims and the arrivals with their times" {
	ford 'fence 1,1 9,1' 'railroad 0,5 48,5' 'unit Iron at=30,30'
	begin --pack pack
	wg-scenario draw -g game --svg | labels >shown
	printf '%s\n' '6 inches. North is up.' fence railroad ford 'Union set-up' 'Confederate set-up' 'Union 10:00 am' \
		'Confederate exit, by this edge' 'an aim, with its points' Iron infantry >wanted
	run -1 grep -vxFf shown wanted
	assert_equal "$(grep -c '^<li><b>[0-9]*</b>[0-9]*:[03]0 [ap]m' pack/union.html)" 12
	grep -F '<b>5</b>10:00 am<span>Buford</span>' pack/union.html
	wg-show report -g game --as html | includes '>Signal Hill</text>'
}

@test "a crowded board names every troop" {
	wg-board new "$ROOT/share/examples/cowpens.battle" -g game --seed crowd
	for _ in 1 2 3 4 5 6; do wg-board auto -g game --skill quick >/dev/null; done
	wg-board draw -g game --svg | labels >shown
	gojq -r 'select(.troop and .state == null and (.arrives // 0) <= 4) | "\(.id) \(.name)"' game >names
	[ -s names ]
	run -1 grep -vxFf shown names
}

@test "a map in letters fits the screen at any size" {
	for size in 8x8 48x36 96x60 240x240 240x8 8x240; do
		wg-scenario --table $size --size brigade 2>/dev/null | wg-scenario draw | grep '│' >lines
		(($(wc -L <lines) <= 80 && $(wc -l <lines) <= 19))
	done
}

@test "a user's text stays text, and his picture takes the place of our map" {
	ford 'place "<b>&" 40,4'
	begin
	wg-scenario draw -g game --svg | labels | grep -x '<b>&'
	# More than one part of the game's copy.
	{ printf '\x89PNG\r\n\x1a\n' && seq 100000; } >map.png
	sed -i '1s/$/ picture=map.png/' ford.battle
	begin
	mv map.png kept
	wg-scenario pack -g game --pack pack
	grep -oP 'data:image/png;base64,\K[^"]*' pack/union.html | base64 -d | cmp - kept
	echo 'not a picture' >map.png
	refused 65 'not a PNG' wg-scenario --from ford.battle
}

@test "rolled ground spans squares, and its stream keeps off the hills" {
	for seed in $(seq 30); do wg-scenario --size brigade --seed "$seed" 2>/dev/null | head -n 1; done >games
	/usr/bin/python3 -c '
import json
def inside(x, y, outline):
    sides = zip(outline, outline[1:] + outline[:1])
    return sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in sides) % 2
streams = 0
for line in open("games"):
    ground = json.loads(line)["battlefield"]
    assert any(feature["width"] > 12 for feature in ground["features"])
    (meeting,) = {tuple(path["points"][0]) for path in ground["paths"] if path["kind"] == "road" and "name" in path}
    assert any((each["x"], each["y"]) == meeting for each in ground["features"] if each["kind"] in ("town", "crossroads"))
    for stream in (path for path in ground["paths"] if path["kind"] == "stream"):
        streams += 1
        assert not any(inside(*point, hill["outline"]) for point in stream["points"] for hill in ground["features"] if hill["kind"] == "hill")
assert streams > 5'
}
