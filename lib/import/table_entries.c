#include "import/table_entries.h"

#include "base/names.h"
#include "import/spreadsheet.h"
#include "table/faces.h"

#include <ctype.h>

/* A rule of dashes, such as Markdown puts under a header. */
static bool is_rule(const char *text)
{
	return strlen(text) >= 3 && !text[strspn(text, "-=:+|_ \t")] && strpbrk(text, "-=_");
}

/* Without Markdown's bold, and with a web page's no-break spaces as ordinary ones. */
static char *plain_copy(const char *text)
{
	char *copy = copy_string(text), *out = copy;
	while (*text)
		if (skip(&text, "\u00a0"))
			*out++ = ' ';
		else if (!skip(&text, "**"))
			*out++ = *text++;
	*out = '\0';
	return copy;
}

/* What is underlined is a heading. */
static void underline(struct entries *entries)
{
	if (entries->count)
		entries->each[entries->count - 1].is_heading |=
			!entries->each[entries->count - 1].roll;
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
	struct entry entry = { .may_continue = *line == ' ' || *line == '\t' ||
					       islower((unsigned char)*line) };
	const char *rest = trim(line);
	entry.is_heading = *rest == '#';
	for (const char *const *bullet = LIST("- ", "* ", "• ", "+ "); *bullet; bullet++)
		skip(&rest, *bullet);
	const char *start = rest + (*rest == '(' || *rest == '['), *end = start;
	if (!entry.is_heading && faces_scan(&end, &faces)) {
		entry.roll = copy_bytes(start, end - start);
		faces_free(&faces);
		rest = end + strspn(end, ".");
		rest += strspn(rest, " \t)]:;,=");
		for (const char *const *dash = LIST("- ", "\u2013 ", "\u2014", "> ", "-> "); *dash;
		     dash++)
			skip(&rest, *dash);
	}
	entry.text = trim(copy_string(rest + (entry.is_heading ? strspn(rest, "#") : 0)));
	return entry;
}

static void read_lines(struct entries *entries, char *rest)
{
	long last_line = 0;
	for (long number = 1; rest; number++) {
		char *line = strsep(&rest, "\n");
		if (is_rule(line) && number == last_line + 1)
			underline(entries);
		if (!line[strspn(line, " \t")] || is_rule(line) || starts_with(line, "```"))
			continue;
		struct entry entry = read_prose(line);
		entry.line = number;
		add_entry(entries, entry, &last_line);
	}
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

static const char *first_filled(const struct line_of_cells *line)
{
	size_t column = 0;
	while (column < line->count && !*line->cells[column])
		column++;
	return cell_at(line, column);
}

static void check_header(const struct line_of_cells *line, size_t rolls, struct error *error)
{
	const struct names weights = { .list = LIST("weight", "weights", "chance", "probability",
						    "frequency", "count") };
	const char *header = cell_at(line, rolls);
	if (names_find(&weights, header) >= 0)
		fail(error, STATUS_DATA,
		     "line %ld: the numbers are under \"%s\"; give each row its rolls, such as 1-3",
		     line->number, header);
	for (size_t i = rolls + 1; *header && i < line->count; i++)
		if (equal(header, line->cells[i]))
			fail(error, STATUS_DATA,
			     "line %ld: two columns are headed \"%s\"; put one half of the table "
			     "below the other",
			     line->number, header);
}

static void read_sheet(struct entries *entries, struct spreadsheet *sheet, struct error *error)
{
	const struct names ends = { .list = LIST("to", "max", "high", "maximum") };
	for (size_t i = 0; i < sheet->count; i++)
		for (size_t j = 0; j < sheet->lines[i].count; j++)
			trim(sheet->lines[i].cells[j]);
	size_t rolls = roll_column(sheet);
	bool has_ends = false;
	long last_line = 0;
	for (const struct line_of_cells *line = sheet->lines;
	     line && line < sheet->lines + sheet->count; line++) {
		if (is_rule(first_filled(line)))
			underline(entries);
		if (!cells_filled(line) || is_rule(first_filled(line)) ||
		    starts_with(first_filled(line), "```"))
			continue;
		if (!is_roll(cell_at(line, rolls)) && cells_filled(line) > 1)
			check_header(line, rolls, error);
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
	AUTO_FREE char *plain = plain_copy(text);
	if (!separator)
		read_lines(entries, plain);
	else if (spreadsheet_parse(&sheet, plain, separator, &line, error))
		read_sheet(entries, &sheet, error);
	else
		error_place(error, "line %ld", line);
	spreadsheet_free(&sheet);
	return !failed(error);
}

void entries_free(struct entries *entries)
{
	for (size_t i = 0; i < entries->count; i++) {
		free(entries->each[i].roll);
		free(entries->each[i].text);
	}
	free(entries->each);
}
