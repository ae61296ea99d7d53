#include "base/grid.h"

#include "base/encoding.h"
#include "base/number.h"

enum { GAP = 2, WIDEST_PADDING = 200 };

void grid_column(struct grid *grid, const char *title)
{
	AUTO_TEXT safe = { 0 };
	bool on_right = skip(&title, ">");
	text_put_safely(&safe, title);
	APPEND(grid->columns, grid->column_count,
	       (struct grid_column){ copy_string(text_string(&safe)), on_right, 0 });
}

void grid_columns(struct grid *grid, const char *const *titles)
{
	while (*titles)
		grid_column(grid, *titles++);
}

void grid_row(struct grid *grid)
{
	APPEND(grid->rows, grid->row_count, allocate(grid->column_count, sizeof(struct grid_cell)));
}

static void begin_colour(struct text *out, struct terminal terminal, enum colour colour)
{
	static const char *const codes[] = { "0",  "1",	   "31", "33", "38;5;208",
					     "35", "33;7", "94", "32", "36" };
	if (terminal.colour)
		text_add(out, "\033[%sm", codes[colour]);
}

int put_painted(struct text *out, struct terminal terminal, enum colour colour, const char *text)
{
	if (colour)
		begin_colour(out, terminal, colour);
	size_t start = out->length;
	text_put_safely(out, text);
	int width = display_width(text_string(out) + start);
	if (colour)
		begin_colour(out, terminal, COLOUR_NONE);
	return width;
}

void grid_paint(struct grid *grid, size_t column, enum colour colour, const char *text)
{
	struct grid_cell *cell = &grid->rows[grid->row_count - 1][column];
	if (!text || !*text)
		return;
	cell->width += put_painted(&cell->text, grid->terminal, colour, text);
	struct grid_column *head = &grid->columns[column];
	head->width =
		most_of(head->width,
			least_of(WIDEST_PADDING, most_of(cell->width, display_width(head->title))));
}

void grid_put(struct grid *grid, size_t column, const char *text)
{
	grid_paint(grid, column, COLOUR_NONE, text);
}

/* The key columns, and those from `first` up to `end`. A NULL row is the titles. */
static void print_row(struct text *out, const struct grid *grid, const struct grid_cell *row,
		      size_t first, size_t end)
{
	int owed = 0;
	for (size_t i = 0; i < end; i++) {
		const struct grid_column *column = &grid->columns[i];
		if (!column->width || (i >= grid->key_columns && i < first))
			continue;
		int width = row ? row[i].width : display_width(column->title);
		int padding = most_of(0, column->width - width);
		if (width) {
			text_repeat(out, " ", owed + (column->on_right ? padding : 0));
			text_put(out, row ? text_string(&row[i].text) : column->title);
			owed = column->on_right ? GAP : GAP + padding;
		} else {
			owed += GAP + padding;
		}
	}
}

static void print_panel(struct text *out, const struct grid *grid, size_t first, size_t end)
{
	if (*grid->columns[0].title) {
		begin_colour(out, grid->terminal, COLOUR_BOLD);
		print_row(out, grid, NULL, first, end);
		begin_colour(out, grid->terminal, COLOUR_NONE);
		text_put_char(out, '\n');
	}
	for (size_t row = 0; row < grid->row_count; row++) {
		bool has_news = first == grid->key_columns;
		for (size_t i = first; i < end; i++)
			has_news = has_news || grid->rows[row][i].width;
		if (has_news) {
			print_row(out, grid, grid->rows[row], first, end);
			text_put_char(out, '\n');
		}
	}
}

static int room_for(const struct grid *grid, size_t column)
{
	return grid->columns[column].width ? grid->columns[column].width + GAP : 0;
}

static size_t end_of_panel(const struct grid *grid, size_t first)
{
	int keys = 0, others = 0;
	for (size_t i = 0; i < grid->key_columns; i++)
		keys += room_for(grid, i);
	for (size_t i = first; grid->key_columns && grid->terminal.width && i < grid->column_count;
	     i++) {
		if (others && room_for(grid, i) &&
		    keys + others + room_for(grid, i) - GAP > grid->terminal.width)
			return i;
		others += room_for(grid, i);
	}
	return grid->column_count;
}

void grid_print(struct text *out, struct grid *grid)
{
	for (size_t first = grid->key_columns; grid->row_count;) {
		size_t end = end_of_panel(grid, first);
		print_panel(out, grid, first, end);
		if (end == grid->column_count)
			break;
		text_put_char(out, '\n');
		first = end;
	}
	for (size_t row = 0; row < grid->row_count; row++) {
		for (size_t i = 0; i < grid->column_count; i++)
			text_free(&grid->rows[row][i].text);
		free(grid->rows[row]);
	}
	for (size_t i = 0; i < grid->column_count; i++)
		free(grid->columns[i].title);
	free(grid->columns);
	free(grid->rows);
}

void put_folded(struct text *out, struct terminal terminal, int column, const char *text)
{
	AUTO_TEXT safe = { 0 };
	text_reserve(&safe, 0);
	text_put_safely(&safe, or_empty(text));
	int at = column;
	for (char *rest = safe.chars; rest;) {
		const char *next = strsep(&rest, " ");
		int width = display_width(next);
		if (at > column && terminal.width > column + 20 &&
		    at + 1 + width > terminal.width) {
			text_add(out, "\n%*s", column, "");
			at = column;
		}
		text_add(out, "%s%s", at > column ? " " : "", next);
		at += width + (at > column);
	}
	text_put_char(out, '\n');
}
