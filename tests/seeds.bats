#!/usr/bin/env bats
load helpers

@test "seeds roll what the catalogue says" {
	sh "$ROOT/tests/seeds/catalogue.sh" >rolled
	diff "$ROOT/tests/seeds/catalogue.txt" rolled
}

@test "the main job writes the stored roster, byte for byte" {
	scenario --side union --size corps | cmp - "$ROOT/tests/seeds/gettysburg.jsonl"
}
