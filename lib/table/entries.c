#include "table/entries.h"

#include "base/names.h"
#include "base/spreadsheet.h"
#include "table/faces.h"

static bool is_roll(const char *text)
{
	struct faces faces;
	bool parsed = faces_parse(text, &faces);
	faces_free(&faces);
	return parsed;
}

/* A rule of dashes, such as Markdown puts under a header. */
static bool is_rule(const char *text)
{
	return strlen(text) >= 3 && !text[strspn(text, "-=:+|_` \t")];
}

static void remove_all(char *text, const char *mark)
{
	char *out = text;
	for (const char *in = text; *in;)
		if (!skip(&in, mark))
			*out++ = *in++;
	*out = '\0';
}

static void add_entry(struct entries *entries, struct entry entry, long *last_line)
{
	entry.after_gap = entry.line > *last_line + 1;
	*last_line = entry.line;
	APPEND(entries->each, entries->count, entry);
}

static struct entry read_prose(char *line)
{
	struct faces faces;
	const char *rest = trim(line);
	struct entry entry = { .is_heading = *rest == '#' };
	for (const char *const *bullet = LIST("- ", "* ", "• ", "+ "); *bullet; bullet++)
		skip(&rest, *bullet);
	const char *start = rest;
	if (!entry.is_heading && faces_scan(&rest, &faces)) {
		entry.roll = copy_bytes(start, rest - start);
		faces_free(&faces);
		rest += strspn(rest, " \t.):;,=");
		for (const char *const *dash = LIST("- ", "\u2013 ", "\u2014", "> ", "-> "); *dash;
		     dash++)
			skip(&rest, *dash);
	}
	entry.text = trim(copy_string(rest + (entry.is_heading ? strspn(rest, "#") : 0)));
	return entry;
}

static void read_lines(struct entries *entries, const char *text)
{
	char *copy = copy_string(text), *rest = copy;
	long last_line = 0;
	for (long number = 1; rest; number++) {
		char *line = trim(strsep(&rest, "\n"));
		remove_all(line, "**");
		if (!*line || is_rule(line) || starts_with(line, "```"))
			continue;
		struct entry entry = read_prose(line);
		entry.line = number;
		add_entry(entries, entry, &last_line);
	}
	free(copy);
}

/* The first of the columns that have the most rolls. */
static size_t roll_column(const struct spreadsheet *sheet)
{
	enum { COLUMNS_SEARCHED = 16 };
	size_t rolls[COLUMNS_SEARCHED] = { 0 }, best = 0;
	for (size_t i = 0; i < sheet->count; i++)
		for (size_t column = 0; column < COLUMNS_SEARCHED; column++)
			rolls[column] += is_roll(cell_at(&sheet->lines[i], column));
	for (size_t column = 1; column < COLUMNS_SEARCHED; column++)
		if (rolls[column] > rolls[best])
			best = column;
	return best;
}

/* `has_ends` is for a table whose rolls are in two columns, "from" and "to". */
static struct entry read_cells(const struct line_of_cells *line, size_t rolls, bool has_ends)
{
	struct entry entry = { .line = line->number, .is_heading = *cell_at(line, 0) == '#' };
	struct text text = { 0 }, roll = { 0 };
	bool rolled = is_roll(cell_at(line, rolls));
	for (size_t i = 0; i < line->count; i++) {
		bool is_end = rolled && (i == rolls || (has_ends && i == rolls + 1));
		if (*line->cells[i]) {
			text_separate(is_end ? &roll : &text, is_end ? " to " : ", ");
			text_put(is_end ? &roll : &text, line->cells[i]);
		}
	}
	entry.roll = roll.chars;
	entry.text = copy_string(text_string(&text));
	text_free(&text);
	return entry;
}

static void read_sheet(struct entries *entries, struct spreadsheet *sheet)
{
	const struct names ends = { .list = LIST("to", "max", "high", "maximum") };
	for (size_t i = 0; i < sheet->count; i++)
		for (size_t j = 0; j < sheet->lines[i].count; j++) {
			remove_all(sheet->lines[i].cells[j], "**");
			trim(sheet->lines[i].cells[j]);
		}
	size_t rolls = roll_column(sheet);
	bool has_ends = false;
	long last_line = 0;
	for (const struct line_of_cells *line = sheet->lines;
	     line && line < sheet->lines + sheet->count; line++) {
		if (is_rule(cell_at(line, rolls)) && entries->count)
			entries->each[entries->count - 1].is_heading =
				!entries->each[entries->count - 1].roll;
		if (!cells_filled(line) || is_rule(cell_at(line, rolls)))
			continue;
		has_ends = has_ends || (!is_roll(cell_at(line, rolls)) &&
					names_find(&ends, cell_at(line, rolls + 1)) >= 0);
		add_entry(entries, read_cells(line, rolls, has_ends), &last_line);
	}
}

bool entries_read(struct entries *entries, const char *text, char separator, struct error *error)
{
	struct spreadsheet sheet = { 0 };
	long line = 0;
	*entries = (struct entries){ 0 };
	if (!separator)
		read_lines(entries, text);
	else if (spreadsheet_parse(&sheet, text, separator, &line, error))
		read_sheet(entries, &sheet);
	spreadsheet_free(&sheet);
	return !failed(error) || error_place(error, "line %ld", line);
}

void entries_free(struct entries *entries)
{
	for (size_t i = 0; i < entries->count; i++) {
		free(entries->each[i].roll);
		free(entries->each[i].text);
	}
	free(entries->each);
}
