/* Objects as rows, for the table view, CSV and the rule charts. */
#pragma once

#include "show/style.h"

/* Which records are the rows: the members, or if there are none the others. */
typedef bool record_test(const struct record *record);
record_test *rows_of(const struct roster *roster);
/* An object with a key for each field, ours first. Its value is a sample: text, if any is. */
json_t *columns_of(const struct roster *roster, record_test *is_shown);
void add_columns(struct grid *grid, json_t *columns);
void add_cells(struct grid *grid, json_t *columns, const json_t *object);
