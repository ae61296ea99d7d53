/* CSV and TSV as spreadsheets save them, read by libcsv. */
#pragma once

#include "base/error.h"

enum { ROW_LIMIT = 1000000 }; /* below the header */

struct line_of_cells {
	char **cells;
	size_t count;
	long number; /* of the line on which it begins */
};

struct spreadsheet {
	struct line_of_cells *lines;
	size_t count;
};

/* The separator that a "sep=" line names, or else the one that most lines have. */
char guess_separator(const char *text);
/* The text is decoded. On failure `*line` is the line at fault. Free the sheet either way. */
bool spreadsheet_parse(struct spreadsheet *sheet, const char *text, char separator, long *line,
		       struct error *error);
void spreadsheet_free(struct spreadsheet *sheet);

/* A line's cell, or "" beyond the end of the line. */
const char *cell_at(const struct line_of_cells *line, size_t column);
size_t cells_filled(const struct line_of_cells *line);
