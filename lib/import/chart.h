/* A club's own charts: a row for each roll, and perhaps a column for each strength of fire. */
#pragma once

#include "game/game.h"
#include "import/table.h"

/* One table of a file, or one column of that. NULL on failure, which names the file. */
struct table *chart_from_source(struct source *source, struct table_query *query,
				struct error *error);
struct table *chart_from_file(const char *path, struct table_query *query, struct error *error);
/* The game's chart of this name, or NULL if it carries none. */
const struct record *chart_carried(const struct game *game, const char *name);
struct table *chart_from_game(const struct record *chart, struct table_query *query,
			      struct error *error);
/* The cells of a chart that has columns, as a new list of rows with the headings first; or NULL. */
json_t *chart_rows(const struct record *chart);
/* Fails unless every column of a chart's text can be rolled on. */
void chart_check(const char *name, const char *text, struct error *error);

/*
 * Checks each file of a folder, and has the game carry it under its name without the ending. If it
 * has several tables or sheets, they go by their own names. `encoding` may be NULL.
 */
void charts_take_in(struct game *game, const char *directory, const char *encoding);
