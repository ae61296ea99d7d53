#include "import/spreadsheet.h"

#include "base/text.h"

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
	for (const char *c = text; *c && line <= LINES_SAMPLED; c++) {
		const char *candidate = strchr(candidates, *c);
		if (*c == '"' && (quoted || c == text || strchr("\t;|,\n\" ", c[-1])))
			quoted = !quoted;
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

struct reading {
	struct spreadsheet *sheet;
	struct line_of_cells line;
	bool is_open; /* the row goes on past the end of a line, inside quotes */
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
	reading->is_open = false;
}

static void *resize(void *bytes, size_t size)
{
	return reallocate(bytes, size, 1);
}

static int is_padding(unsigned char c)
{
	return c == ' ';
}

/*
 * Strict parsing would refuse an unquoted 6", and lax parsing lets one stray quote swallow rows.
 * So a line is strict only while it continues a quoted cell.
 */
static bool feed(struct csv_parser *parser, struct reading *reading, const char *line,
		 size_t length)
{
	csv_set_opts(parser, CSV_REPALL_NL | (reading->is_open ? CSV_STRICT : 0));
	reading->is_open = true;
	return csv_parse(parser, line, length, take_cell, take_row, reading) == length &&
	       csv_parse(parser, "\n", 1, take_cell, take_row, reading) == 1;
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
	struct csv_parser parser;
	struct reading reading = { .sheet = sheet };
	bool sound = true, skips = named_separator(text);
	*sheet = (struct spreadsheet){ 0 };
	if (rows_in(text, separator) > (size_t)ROW_LIMIT + 1 + skips) {
		*line = ROW_LIMIT + 2;
		return fail(error, STATUS_DATA, "the file is over the limit of 1,000,000 rows");
	}
	csv_init(&parser, 0);
	csv_set_delim(&parser, separator);
	csv_set_space_func(&parser, is_padding);
	csv_set_realloc_func(&parser, resize);
	csv_set_blk_size(&parser, 1 << 16);
	for (long number = 1; *text && sound; number++) {
		size_t length = strcspn(text, "\n");
		if (!reading.is_open)
			reading.line.number = number;
		sound = (number == 1 && skips) || feed(&parser, &reading, text, length);
		text += length + (text[length] == '\n');
	}
	csv_free(&parser);
	if (!reading.is_open)
		return true;
	*line = reading.line.number;
	fail(error, STATUS_DATA, "column %zu: a quote opens here and never closes",
	     reading.line.count + 1);
	take_row(0, &reading);
	return false;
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
