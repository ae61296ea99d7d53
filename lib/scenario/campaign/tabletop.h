/* A campaign's battle on a table: the battle file that takes it there, and the result that comes
 * back. */
#pragma once

#include "game/game.h"

/* Each is a nation, or forces with commas between. With neither, it is the one battle that waits.
 */
struct opponents {
	const char *names[2];
};

/* `rules` is a place among table_top_sets. */
void write_table_battle(struct text *out, struct game *game, struct opponents opponents, int rules);

/* Either the path of the game that was played; or who won, and each side's losses as "12,30". */
struct table_report {
	const char *played, *winner, *losses;
	bool is_minor;
};

void take_table_result(struct game *game, struct opponents opponents, struct table_report report);
