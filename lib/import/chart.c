#include "import/chart.h"

#include "base/number.h"
#include "game/carried.h"
#include "import/spreadsheet.h"
#include "import/table.h"
#include "import/table_dice.h"

#include <ctype.h>
#include <dirent.h>
#include <sys/stat.h>

/* The cells of a chart, with the rolls in the first column. */
struct layout {
	struct spreadsheet sheet;
	struct line_of_cells *header; /* NULL if it has only one column of results */
};

static bool is_ornament(const struct line_of_cells *line)
{
	for (size_t i = 0; i < line->count; i++)
		if (line->cells[i][strspn(line->cells[i], "-=:+_` ")])
			return false;
	return true;
}

/* Columns that were lined up with spaces are parted by two or more, and become tabs. */
static struct text with_tabs(const char *text)
{
	struct text tabbed = { 0 };
	for (const char *line = text; *line; line += *line == '\n') {
		line += strspn(line, " ");
		while (*line && *line != '\n') {
			size_t gap = strspn(line, " ");
			text_put_char(&tabbed, gap > 1 ? '\t' : *line);
			line += gap > 1 ? gap : 1;
		}
		text_put_char(&tabbed, '\n');
	}
	return tabbed;
}

static void drop_first_cell(struct line_of_cells *line)
{
	if (!line->count)
		return;
	free(line->cells[0]);
	memmove(line->cells, line->cells + 1, --line->count * sizeof *line->cells);
}

/* Takes off the empty cells that a spreadsheet or Markdown has around a chart. */
static void trim_margins(struct spreadsheet *sheet)
{
	size_t margin = SIZE_MAX;
	for (struct line_of_cells *line = sheet->lines; line < sheet->lines + sheet->count;
	     line++) {
		for (size_t i = 0; i < line->count; i++)
			trim(line->cells[i]);
		while (line->count && !*line->cells[line->count - 1])
			free(line->cells[--line->count]);
		for (size_t i = 0; i < line->count && i < margin && cells_filled(line) > 1; i++)
			margin = *line->cells[i] ? i : margin;
	}
	for (struct line_of_cells *line = sheet->lines; line < sheet->lines + sheet->count; line++)
		for (size_t i = 0; i < margin && line->count && !*line->cells[0]; i++)
			drop_first_cell(line);
}

static bool names_rolls(const char *heading)
{
	return !*heading || *dice_named_in(heading).chars || strcasestr(heading, "roll") ||
	       strcasestr(heading, "die") || strcasestr(heading, "dice") ||
	       strcasestr(heading, "score");
}

/* The headings come last before the rows. In text they may lack a cell above the rolls. */
static void find_header(struct layout *layout, bool is_text)
{
	struct line_of_cells *end = layout->sheet.lines + layout->sheet.count, *above = NULL;
	for (struct line_of_cells *line = layout->sheet.lines; line && line < end; line++) {
		if (is_ornament(line))
			continue;
		bool has_headings = above && cells_filled(above) > 1;
		if (is_roll(cell_at(line, 0)) && line->count > 1 && has_headings) {
			bool lacks_corner = is_text && !names_rolls(above->cells[0]) &&
					    above->count + 1 == line->count;
			if (lacks_corner) {
				above->cells = reallocate(above->cells, above->count + 1,
							  sizeof *above->cells);
				memmove(above->cells + 1, above->cells,
					above->count++ * sizeof *above->cells);
				above->cells[0] = copy_string("");
			}
			layout->header =
				above->count > 2 && !is_roll(above->cells[0]) ? above : NULL;
			return;
		}
		above = line;
	}
}

/* Of the ways to part the cells, the first that finds headings is taken. */
static struct layout lay_out(const char *text)
{
	AUTO_TEXT tabbed = with_tabs(text);
	struct layout layout = { 0 };
	for (int by_spaces = 0; by_spaces <= 1 && !layout.header; by_spaces++) {
		spreadsheet_free(&layout.sheet);
		layout.sheet = (struct spreadsheet){ 0 };
		if (!spreadsheet_parse(&layout.sheet, by_spaces ? text_string(&tabbed) : text,
				       by_spaces ? '\t' : guess_separator(text), &(long){ 0 },
				       &(struct error){ 0 }) ||
		    !layout.sheet.count)
			continue;
		trim_margins(&layout.sheet);
		find_header(&layout, by_spaces);
	}
	return layout;
}

/* A heading such as 1/2 is a fraction, and no pair of numbers. */
static bool covers(const char *heading, double number)
{
	struct faces faces = { 0 };
	bool holds = false;
	if (!strchr(heading, '/') && faces_parse(heading, &faces))
		for (size_t i = 0; i < faces.count; i++)
			holds = holds || ((double)faces.spans[i].low <= number &&
					  number <= (double)faces.spans[i].high);
	faces_free(&faces);
	return holds;
}

static bool is_column(const char *heading, const char *wanted, bool exactly)
{
	double number;
	if (parse_decimal(wanted, &number))
		return exactly ? equal(heading, wanted) : covers(heading, number);
	return exactly ? strcasecmp(heading, wanted) == 0
		       : same_name(heading, wanted) ||
				 (isalpha((unsigned char)*wanted) && skip(&heading, wanted));
}

/* 0, which is the rolls' own, on failure. */
static size_t find_column(const struct line_of_cells *header, const char *wanted,
			  struct error *error)
{
	AUTO_TEXT all = { 0 };
	size_t found = 0, count = 0;
	for (int exactly = 1; wanted && exactly >= 0 && !count; exactly--)
		for (size_t i = 1; i < header->count; i++)
			if (is_column(header->cells[i], wanted, exactly)) {
				found = i;
				count++;
			}
	for (size_t i = 1; i < header->count; i++)
		text_add(&all, "%s%s", i > 1 ? ", " : "", header->cells[i]);
	if (!wanted)
		fail(error, STATUS_USAGE, "needs a column: %s", text_string(&all));
	else if (count != 1)
		fail(error, STATUS_USAGE, "%s column is for \"%s\"; they are %s",
		     count ? "more than one" : "no", wanted, text_string(&all));
	return count == 1 ? found : 0;
}

/* A lone cell is a note only if it stands apart, or is marked. Otherwise it is a row gone wrong. */
static bool is_footnote(const struct line_of_cells *line)
{
	const char *text = cell_at(line, 0);
	bool is_apart = line[-1].number + 1 < line->number || cells_filled(line - 1) <= 1;
	return cells_filled(line) == 1 && *text && !isdigit((unsigned char)*text) &&
	       (is_apart || *text == '*');
}

static void add_row(struct entries *entries, const struct layout *layout,
		    const struct line_of_cells *line, size_t column, struct error *error)
{
	if (!is_roll(cell_at(line, 0)))
		fail(error, STATUS_DATA,
		     "line %ld: \"%s\" is no roll; a row is one line, with its roll first",
		     line->number, cell_at(line, 0));
	else if (line->count > layout->header->count)
		fail(error, STATUS_DATA, "line %ld: it has more cells than there are headings",
		     line->number);
	else if (line->count < layout->header->count || !*line->cells[column])
		fail(error, STATUS_DATA,
		     "line %ld: a cell is empty or missing; write - for no effect", line->number);
	else
		APPEND(entries->each, entries->count,
		       (struct entry){ line->number, copy_string(line->cells[0]),
				       .text = copy_string(line->cells[column]) });
}

static struct table *column_of(const char *name, const struct layout *layout, size_t column,
			       struct chart_query *query, struct error *error)
{
	struct entries entries = { 0 };
	for (const struct line_of_cells *line = layout->sheet.lines;
	     line < layout->sheet.lines + layout->sheet.count; line++) {
		if (line <= layout->header && *cell_at(line, 0))
			APPEND(entries.each, entries.count,
			       (struct entry){ line->number, .text = copy_string(line->cells[0]),
					       .is_heading = true });
		else if (line > layout->header && !is_ornament(line) && !is_footnote(line))
			add_row(&entries, layout, line, column, error);
	}
	query->heading = word("%s", layout->header->cells[column]);
	struct table *table =
		table_from_entries(name, &entries, false, query->dice, &query->is_assumed, error);
	entries_free(&entries);
	return table;
}

static struct table *read_chart(const char *name, const char *text, struct chart_query *query,
				struct error *error)
{
	struct layout layout = lay_out(text);
	struct table *table = NULL;
	size_t column = layout.header ? find_column(layout.header, query->column, error) : 0;
	if (column)
		table = column_of(name, &layout, column, query, error);
	else if (!layout.header && query->column)
		fail(error, STATUS_USAGE,
		     "it has no row of headings with two or more columns under them");
	else if (!layout.header)
		table = table_from_text(name, text, query->dice, &query->is_assumed, error);
	spreadsheet_free(&layout.sheet);
	error_place(error, "%s", name);
	return table;
}

struct table *chart_from_file(const char *path, struct chart_query *query, struct error *error)
{
	AUTO_TEXT text = { 0 };
	if (!query->column)
		return table_from_file(path, query->dice, &query->is_assumed, error);
	return read_file(path, &text, error)
		       ? read_chart(file_name(path), text_string(&text), query, error)
		       : NULL;
}

const struct record *chart_carried(const struct game *game, const char *name)
{
	EACH_RECORD(record, &game->roster)
		if (chart_name(record) && same_name(chart_name(record), name))
			return record;
	return NULL;
}

struct table *chart_from_game(const struct record *chart, struct chart_query *query,
			      struct error *error)
{
	struct table *table = read_chart(record_text(chart, &chart_file),
					 record_text(chart, &chart_text), query, error);
	if (table) {
		free(table->name);
		table->name = copy_string(chart_name(chart));
	}
	return table;
}

json_t *chart_rows(const struct record *chart)
{
	struct layout layout = lay_out(record_text(chart, &chart_text));
	json_t *rows = layout.header ? json_array() : NULL;
	for (const struct line_of_cells *line = layout.header;
	     line && line < layout.sheet.lines + layout.sheet.count; line++) {
		if (is_ornament(line))
			continue;
		json_t *cells = json_array();
		for (size_t i = 0; i < line->count; i++)
			json_array_append_new(cells, json_text(line->cells[i]));
		json_array_append_new(rows, cells);
	}
	spreadsheet_free(&layout.sheet);
	return rows;
}

static void check_chart(const char *name, const char *text, struct error *error)
{
	struct layout layout = lay_out(text);
	struct chart_query query = { 0 };
	for (size_t i = 1; layout.header && i < layout.header->count && !failed(error); i++)
		table_free(column_of(name, &layout, i, &query, error));
	if (!layout.header)
		table_free(table_from_text(name, text, NULL, &query.is_assumed, error));
	spreadsheet_free(&layout.sheet);
	error_place(error, "%s", name);
}

/* Editors and desktops leave files of their own in any folder. */
static int may_be_chart(const struct dirent *entry)
{
	const char *name = entry->d_name;
	return !strchr(".~#", *name) && !ends_with(name, "~") &&
	       strcasecmp(name, "desktop.ini") != 0 && strcasecmp(name, "thumbs.db") != 0;
}

static void take_in(struct game *game, const char *directory, const char *file, json_t *taken)
{
	AUTO_TEXT path = { 0 }, text = { 0 };
	struct stat status;
	const char *ending = strrchr(file, '.');
	AUTO_FREE char *name = copy_bytes(file, ending ? (size_t)(ending - file) : strlen(file));
	text_add(&path, "%s/%s", directory, file);
	if (failed(&game->error) || (stat(path.chars, &status) == 0 && S_ISDIR(status.st_mode)) ||
	    !read_file(path.chars, &text, &game->error))
		return;
	if (json_object_get(taken, upper_case(name).chars))
		fail(&game->error, STATUS_DATA, "another file makes a chart named %s", name);
	set_flag(taken, upper_case(name).chars, true);
	check_chart(file, text_string(&text), &game->error);
	carry_chart(game, name, file, text_string(&text));
}

void charts_take_in(struct game *game, const char *directory)
{
	struct dirent **files = NULL;
	json_auto_t *taken = json_object();
	int count = scandir(directory, &files, may_be_chart, alphasort);
	if (count < 0)
		fail_on_file(&game->error, directory);
	for (int i = 0; i < count; i++) {
		take_in(game, directory, files[i]->d_name, taken);
		free(files[i]);
	}
	free(files);
	if (!json_object_size(taken))
		fail(&game->error, STATUS_DATA, "%s: it has no charts", directory);
}
