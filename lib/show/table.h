/* Objects as rows, for the table view, CSV and the rule charts. */
#pragma once

#include "show/grid.h"

/* An object with a key for each field, ours first. Its value is a sample: text, if any is. */
json_t *columns_of(const struct roster *roster, bool (*is_shown)(const struct record *record));
void add_columns(struct grid *grid, json_t *columns);
void add_cells(struct grid *grid, json_t *columns, const json_t *object);
/* A value as a reader wants it: no quotes, and a list with commas. */
void put_cell(struct text *out, json_t *value);
