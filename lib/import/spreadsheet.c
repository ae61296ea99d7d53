#include "import/spreadsheet.h"

#include "import/markdown.h"

#include <csv.h>

/* Excel's own way to name the separator, on a first line of its own. */
static char named_separator(const char *text)
{
	skip(&text, "\"");
	return (char)(skip(&text, "sep=") && *text != '\n' ? *text : '\0');
}

char guess_separator(const char *text)
{
	/* In a tie the rarer character is the likelier separator. */
	static const char candidates[] = "\t;|,";
	enum { LINES_SAMPLED = 200 };
	int lines_with[sizeof candidates] = { 0 }, last_line[sizeof candidates] = { 0 }, line = 1,
			      best = 0;
	bool quoted = false;
	if (named_separator(text))
		return named_separator(text);
	if (has_markdown_table(text))
		return '|';
	for (const char *c = text; *c && line <= LINES_SAMPLED; c++) {
		const char *candidate = strchr(candidates, *c);
		if (*c == '"' && (quoted || c == text || strchr("\t;|,\n\" ", c[-1])))
			quoted =
				!quoted && c[1] != '\n' && memchr(c + 1, '"', strcspn(c + 1, "\n"));
		line += *c == '\n' && !quoted;
		if (candidate && !quoted && last_line[candidate - candidates] != line) {
			last_line[candidate - candidates] = line;
			lines_with[candidate - candidates]++;
		}
	}
	for (int i = 1; candidates[i]; i++)
		if (lines_with[i] > lines_with[best])
			best = i;
	return (char)(lines_with[best] ? candidates[best] : ',');
}

struct text with_tabs(const char *text)
{
	struct text tabbed = { 0 };
	for (const char *line = text; *line; line += *line == '\n') {
		text_put_bytes(&tabbed, line, strspn(line, " "));
		for (line += strspn(line, " "); *line && *line != '\n';) {
			size_t gap = strspn(line, " ");
			text_put_char(&tabbed, gap > 1 ? '\t' : *line);
			line += gap > 1 ? gap : 1;
		}
		text_put_char(&tabbed, '\n');
	}
	return tabbed;
}

struct reading {
	struct spreadsheet *sheet;
	struct line_of_cells line;
	struct csv_parser parser;
	char separator;
	long number;
};

static void take_cell(void *bytes, size_t length, void *context)
{
	struct reading *reading = context;
	APPEND(reading->line.cells, reading->line.count, copy_bytes(length ? bytes : "", length));
}

static void take_row(int end, void *context)
{
	struct reading *reading = context;
	(void)end;
	APPEND(reading->sheet->lines, reading->sheet->count, reading->line);
	reading->line = (struct line_of_cells){ 0 };
}

static void *resize(void *bytes, size_t size)
{
	return reallocate(bytes, size, 1);
}

/* Spaces are kept, as they may be an indent. */
static int is_padding(unsigned char c)
{
	(void)c;
	return false;
}

static void feed(struct reading *reading, const char *bytes, size_t length)
{
	csv_parse(&reading->parser, bytes, length, take_cell, take_row, reading);
}

/* The quote that would close the one here, or NULL. */
static const char *closing_quote(const char *opening)
{
	const char *c = strchr(opening + 1, '"');
	while (c && c[1] == '"')
		c = strchr(c + 2, '"');
	return c;
}

static bool ends_cell(const struct reading *reading, const char *c)
{
	c += strspn(c, " ");
	return !*c || *c == '\n' || *c == reading->separator;
}

/*
 * Left to libcsv, a quote that begins a cell and does not enclose it would swallow the cells or
 * rows after it. Such a cell, like "Iron" Brigade or a ditto mark, is quoted for it.
 * Returns the end of the cell, or NULL if a quote never closes.
 */
static const char *feed_cell(struct reading *reading, const char *cell)
{
	const char *opening = cell + strspn(cell, " "),
		   *end = cell + strcspn(cell, (char[]){ reading->separator, '\n', '\0' });
	if (*opening != '"') {
		feed(reading, cell, end - cell);
		return end;
	}
	const char *closing = closing_quote(opening);
	bool is_on_line = closing && !memchr(opening, '\n', closing - opening),
	     encloses = closing && ends_cell(reading, closing + 1),
	     is_ditto = ends_cell(reading, opening + 1) &&
			(!encloses || ends_cell(reading, closing - 1));
	if (encloses && !is_ditto) {
		feed(reading, opening, closing + 1 - opening);
		for (const char *c = opening; (c = memchr(c, '\n', closing - c)); c++)
			reading->number++;
		return closing + 1 + strspn(closing + 1, " ");
	}
	if (!is_ditto && !is_on_line)
		return NULL;
	AUTO_FREE char *quoted = allocate(2 * (end - cell) + 2, 1);
	feed(reading, quoted, csv_write(quoted, 2 * (end - cell) + 2, cell, end - cell));
	return end;
}

/* A quick count of the rows that have anything in them, made before any cell is kept. */
static size_t rows_in(const char *text, char separator)
{
	const char blanks[] = { ' ', separator, '\0' };
	size_t rows = 0;
	for (bool quoted = false; *text; text += *text == '\n') {
		text += strspn(text, blanks);
		rows += !quoted && *text && *text != '\n';
		for (; *(text += strcspn(text, "\"\n")) == '"'; text++)
			quoted = !quoted;
	}
	return rows;
}

bool spreadsheet_parse(struct spreadsheet *sheet, const char *text, char separator, long *line,
		       struct error *error)
{
	bool skips = named_separator(text);
	struct reading reading = { sheet, .line.number = 1 + skips, .separator = separator,
				   .number = 1 + skips };
	*sheet = (struct spreadsheet){ 0 };
	if (rows_in(text, separator) > (size_t)ROW_LIMIT + 1 + skips) {
		*line = ROW_LIMIT + 2;
		return fail(error, STATUS_DATA, "the file is over the limit of 1,000,000 rows");
	}
	if (separator == '|' && has_markdown_table(text)) {
		markdown_parse(sheet, text);
		return true;
	}
	csv_init(&reading.parser, CSV_REPALL_NL);
	csv_set_delim(&reading.parser, separator);
	csv_set_space_func(&reading.parser, is_padding);
	csv_set_realloc_func(&reading.parser, resize);
	csv_set_blk_size(&reading.parser, 1 << 16);
	text += skips ? strcspn(text, "\n") + (strchr(text, '\n') != NULL) : 0;
	for (bool in_row = false; (*text || in_row) && (text = feed_cell(&reading, text));
	     text += *text != '\0') {
		in_row = *text == separator;
		feed(&reading, in_row ? text : "\n", 1);
		if (!in_row)
			reading.line.number = ++reading.number;
	}
	csv_free(&reading.parser);
	if (text)
		return true;
	*line = reading.line.number;
	fail(error, STATUS_DATA, "column %zu: a quote opens here and never closes",
	     reading.line.count + 1);
	take_row(0, &reading);
	return false;
}

void spreadsheet_write(struct text *out, const struct spreadsheet *sheet)
{
	EACH_LINE(line, sheet)
		for (size_t i = 0; i < line->count; i++) {
			bool is_quoted = line->count > 1 && strchr(line->cells[i], '"');
			text_put(out, is_quoted ? "\"" : "");
			for (const char *c = line->cells[i]; *c; c++)
				text_put_bytes(out,
					       *c == '\n' || *c == '\t' ? " "
					       : *c == '"'		? "\"\""
									: c,
					       1 + (is_quoted && *c == '"'));
			text_add(out, "%s%c", is_quoted ? "\"" : "",
				 i + 1 < line->count ? '\t' : '\n');
		}
}

void spreadsheet_trim(struct spreadsheet *sheet)
{
	EACH_LINE(line, sheet)
		for (size_t i = 0; i < line->count; i++)
			trim(line->cells[i]);
}

void spreadsheet_free(struct spreadsheet *sheet)
{
	for (size_t i = 0; i < sheet->count; i++) {
		for (size_t j = 0; j < sheet->lines[i].count; j++)
			free(sheet->lines[i].cells[j]);
		free(sheet->lines[i].cells);
	}
	free(sheet->lines);
	*sheet = (struct spreadsheet){ 0 };
}

const char *cell_at(const struct line_of_cells *line, size_t column)
{
	return column < line->count ? line->cells[column] : "";
}

size_t cells_filled(const struct line_of_cells *line)
{
	size_t filled = 0;
	for (size_t i = 0; i < line->count; i++)
		filled += *line->cells[i] != '\0';
	return filled;
}

size_t first_filled(const struct line_of_cells *line)
{
	size_t column = 0;
	while (column < line->count && !*line->cells[column])
		column++;
	return column;
}

struct word cell_name(const struct line_of_cells *line, size_t column)
{
	struct word name = word("%ld", line->number);
	for (column++; column; column = (column - 1) / 26)
		name = word("%c%s", (int)('A' + (column - 1) % 26), name.chars);
	return name;
}
