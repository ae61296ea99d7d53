/* A user's own dice table: our JSON, CSV or TSV, or text pasted from a rulebook or a web page. */
#pragma once

#include "import/table_entries.h"
#include "table/table.h"

/*
 * The text is decoded. `dice` overrides the table's own, or is NULL. `assumed` is set if the dice
 * had to be told from the rolls. A failure names the line, but not the file.
 */
struct table *table_from_text(const char *name, const char *text, const char *dice, bool *assumed,
			      struct error *error);
/* The same from lines that are already split. Those of prose may wrap. */
struct table *table_from_entries(const char *name, const struct entries *entries, bool is_prose,
				 const char *dice, bool *assumed, struct error *error);
/* Whether a name that may be one of our tables is to be taken for a file. */
bool names_file(const char *name);
/* Reads and decodes a file for table_from_text(). A failure names the file too. */
struct table *table_from_file(const char *path, const char *dice, bool *assumed,
			      struct error *error);
