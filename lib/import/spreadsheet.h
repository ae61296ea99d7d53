/* Rows of cells from text: CSV and TSV as spreadsheets save them, and Markdown's tables. */
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { ROW_LIMIT = 1000000 }; /* below the header */

struct line_of_cells {
	char **cells; /* with any spaces around them */
	size_t count;
	long number; /* of the line on which it begins */
	int indent;  /* of a roster's name, noted before the cells are trimmed */
	bool is_underlined;
};

struct spreadsheet {
	struct line_of_cells *lines;
	size_t count;
};

#define EACH_LINE(each, sheet)                                                                     \
	for (struct line_of_cells *each = (sheet)->lines;                                          \
	     (each) && (each) < END_OF((sheet)->lines, (sheet)->count); (each)++)

/* The separator that a "sep=" line names, or else the one that most lines have. */
char guess_separator(const char *text);
bool has_markdown_table(const char *text);
/* Columns that were lined up with two spaces or more, with tabs in their place. */
struct text with_tabs(const char *text);
/* The text is decoded. On failure `*line` is the line at fault. Free the sheet either way. */
bool spreadsheet_parse(struct spreadsheet *sheet, const char *text, char separator, long *line,
		       struct error *error);
/* Adds a sheet as TSV, with a line for each row. */
void spreadsheet_write(struct text *out, const struct spreadsheet *sheet);
void spreadsheet_trim(struct spreadsheet *sheet);
void spreadsheet_free(struct spreadsheet *sheet);

/* A line's cell, or "" beyond the end of the line. */
const char *cell_at(const struct line_of_cells *line, size_t column);
size_t cells_filled(const struct line_of_cells *line);
/* The place of the first cell that is filled, or the line's count. */
size_t first_filled(const struct line_of_cells *line);
/* What a spreadsheet calls a cell: "B7". */
struct word cell_name(const struct line_of_cells *line, size_t column);
