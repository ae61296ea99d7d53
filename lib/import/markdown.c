#include "import/markdown.h"

/* A rule of single hyphens could be a row of blanks, unless it is the second line of its table. */
static bool is_rule(const char *line, size_t length, bool is_second)
{
	return strspn(line, "-=:+| \t>") >= length &&
	       (memchr(line, '|', length) || memchr(line, '+', length)) &&
	       (memmem(line, length, "--", 2) || memmem(line, length, "==", 2) ||
		(is_second && memchr(line, '-', length)));
}

bool has_markdown_table(const char *text)
{
	for (int rows = 0; *text; text += *text == '\n') {
		size_t length = strcspn(text, "\n");
		if (rows && is_rule(text, length, rows == 1))
			return true;
		rows = memchr(text, '|', length) ? rows + 1 : 0;
		text += length;
	}
	return false;
}

/* A cell that is all a link, or all in italics, is just its words. */
static char *without_emphasis(char *cell)
{
	char *start = cell + strspn(cell, " "), *end = strchr(start, '\0');
	while (end > start && end[-1] == ' ')
		end--;
	size_t marks = starts_with(start, "[[") && end - start > 4 && end[-1] == ']'
			       ? 2
			       : end - start > 2 && strchr("*_", *start) && end[-1] == *start;
	memmove(start, start + marks, end - start - 2 * marks);
	*(marks ? end - 2 * marks : end) = '\0';
	return cell;
}

/* Steps past a cell, and keeps what a reader would see of it. */
static char *read_cell(const char **cursor, const char *end)
{
	struct text cell = { 0 };
	const char *c = *cursor;
	text_put(&cell, "");
	for (bool in_link = false; c < end && (*c != '|' || in_link);) {
		in_link = in_link ? *c != ']' : starts_with(c, "[[");
		if (skip(&c, "<br>") || skip(&c, "<br/>") || skip(&c, "<br />") ||
		    skip(&c, "&nbsp;") || skip(&c, "&emsp;"))
			text_put_char(&cell, ' ');
		else if (skip(&c, "\\|"))
			text_put_char(&cell, '|');
		else if (!skip(&c, "**"))
			text_put_char(&cell, *c++);
	}
	*cursor = c + (c < end);
	return without_emphasis(cell.chars);
}

void markdown_parse(struct spreadsheet *sheet, const char *text)
{
	int rows = 0;
	for (long number = 1; *text; number++, text += *text == '\n') {
		struct line_of_cells line = { .number = number };
		const char *end = strchrnul(text, '\n'), *cell = text + strspn(text, " \t>");
		bool is_row = memchr(text, '|', end - text),
		     is_ruled = is_rule(text, end - text, rows == 1);
		if (is_ruled && rows == 1)
			sheet->lines[sheet->count - 1].is_underlined = true;
		rows = is_row ? rows + 1 : is_ruled ? rows : 0;
		for (cell += *cell == '|'; !is_ruled && cell < end;)
			APPEND(line.cells, line.count, read_cell(&cell, end));
		if (!is_ruled)
			APPEND(sheet->lines, sheet->count, line);
		text = end;
	}
}
