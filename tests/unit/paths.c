/* Marches on a plain, to more goals than the finder keeps searches for. */
#include "rules/campaign/map/paths.h"
#include "check.h"

enum { SIDE = 34, MILES = 50, CORNER = 101 };

static void check_march(struct finder *finder, int goal)
{
	struct path path = find_march(finder, (struct pace){ MILES, MILES, 0 }, CORNER, goal);
	int steps = hexes_apart(CORNER, goal);
	CHECK(path.length == steps + 1 && path.hexes[steps] == goal && path.miles == steps * MILES,
	      "to %04d", goal);
}

int main(void)
{
	struct atlas *atlas = atlas_new();
	for (int i = 0; i < SIDE * SIDE; i++)
		atlas->tiles[hex_at((struct square){ 1 + i / SIDE, 1 + i % SIDE })].land =
			LAND_CLEAR;
	atlas_finish(atlas);
	struct finder *finder = finder_new(atlas);
	/* By the time that the first column comes round again, its searches have made way. */
	for (int i = 0; i < SIDE * SIDE + SIDE; i++)
		check_march(finder, hex_at((struct square){ 1 + i / SIDE % SIDE, 1 + i % SIDE }));
	finder_free(finder);
	atlas_free(atlas);
	return checks_done();
}
