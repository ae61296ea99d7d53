/* The tables of a file that may have several, one after another or on several sheets. */
#pragma once

#include "import/table.h"

struct piece {
	char *title;
	struct text text; /* with as many lines before it as in the file */
};

struct pieces {
	struct piece *each;
	size_t count;
};

/* There is at least one, even if it is no table. */
struct pieces pieces_of(const char *text);
/* How much a sheet looks like a table; a sheet_test. */
int suits_table(struct spreadsheet *sheet, void *context);
/* The one with this title, or the only one if that is NULL. NULL on failure. */
const struct piece *choose_piece(const struct pieces *pieces, const char *title,
				 struct error *error);
void pieces_free(struct pieces *pieces);
