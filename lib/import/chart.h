/* A club's own charts: a row for each roll, and perhaps a column for each strength of fire. */
#pragma once

#include "game/game.h"

struct chart_query {
	const char *column;  /* its heading, or a number that its heading covers; or NULL */
	const char *dice;    /* in place of the chart's own, or NULL */
	bool is_assumed;     /* is set if the dice had to be told from the rolls */
	struct word heading; /* is set to that of the column */
};

/* One column of a file as a dice table, or the whole file if no column is named. NULL on failure.
 */
struct table *chart_from_file(const char *path, struct chart_query *query, struct error *error);
/* The game's chart of this name, or NULL if it carries none. */
const struct record *chart_carried(const struct game *game, const char *name);
struct table *chart_from_game(const struct record *chart, struct chart_query *query,
			      struct error *error);
/* Checks each file of a folder, and has the game carry it under its name without the ending. */
void charts_take_in(struct game *game, const char *directory);
/* The cells of a chart that has columns, as a new list of rows with the headings first; or NULL. */
json_t *chart_rows(const struct record *chart);
