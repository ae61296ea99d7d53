/* Aligned columns. Users' text goes in as it is, and comes out safe for a terminal. */
#pragma once

#include "base/terminal.h"
#include "base/text.h"

struct grid_cell {
	struct text text;
	int width;
};

struct grid_column {
	char *title;
	bool on_right;
	int width; /* of its widest cell; a column of empty cells is left out */
};

/* Starts as { .terminal = terminal }. Add all the columns before the first row. */
struct grid {
	struct terminal terminal;
	struct grid_column *columns;
	size_t column_count;
	struct grid_cell **rows;
	size_t row_count;
	size_t key_columns; /* repeated, if the others must go on below for want of width */
};

/* A title that begins with ">" is that of a column of numbers. */
void grid_column(struct grid *grid, const char *title);
void grid_columns(struct grid *grid, const char *const *titles);
void grid_row(struct grid *grid);
/* Adds to a cell of the latest row. NULL adds nothing. */
void grid_put(struct grid *grid, size_t column, const char *text);
void grid_paint(struct grid *grid, size_t column, enum colour colour, const char *text);
/* Prints the grid, and frees it. */
void grid_print(struct text *out, struct grid *grid);

/* Adds a paragraph, folded to the terminal's width. The cursor is at `column`, and goes back there.
 */
void put_folded(struct text *out, struct terminal terminal, int column, const char *text);
/* Adds text safely, in a colour if the terminal has them. Returns its width. */
int put_painted(struct text *out, struct terminal terminal, enum colour colour, const char *text);
