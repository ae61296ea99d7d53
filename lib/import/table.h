/* A user's own dice table: our JSON, CSV or TSV, or text pasted from a rulebook or a web page. */
#pragma once

#include "table/table.h"

/*
 * The text is decoded. `dice` overrides the table's own, or is NULL. `assumed` is set if the dice
 * had to be told from the rolls. A failure names the line, but not the file.
 */
struct table *table_from_text(const char *name, const char *text, const char *dice, bool *assumed,
			      struct error *error);
