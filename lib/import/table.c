#include "import/table.h"

#include "import/table/entries.h"

#include <sys/stat.h>

/* Without Markdown's bold, and with a web page's no-break spaces as ordinary ones. */
static char *plain_copy(const char *text)
{
	char *copy = copy_string(text), *out = copy;
	/* A note's front matter goes too, but for its line ends. */
	const char *end = starts_with(text, "---\n") ? strstr(text + 3, "\n---\n") : NULL;
	if (end && memchr(text, ':', strcspn(text + 4, "\n") + 4))
		for (; text < end + 4; text++)
			if (*text == '\n')
				*out++ = '\n';
	while (*text)
		if (skip(&text, "\u00a0"))
			*out++ = ' ';
		else if (!skip(&text, "**"))
			*out++ = *text++;
	*out = '\0';
	return copy;
}

/* With a separator the text is in cells, and with none each line is prose. */
static struct table *read_as(const char *name, const char *text, char separator,
			     struct table_query *query, struct error *error)
{
	struct entries entries = { 0 };
	struct spreadsheet sheet = { 0 };
	long line = 0;
	AUTO_FREE char *plain = plain_copy(text);
	if (!separator)
		entries_from_prose(&entries, plain, query, error);
	else if (spreadsheet_parse(&sheet, plain, separator, &line, error))
		entries_from_sheet(&entries, &sheet, query, error);
	else
		error_place(error, "line %ld", line);
	struct table *table = table_from_entries(name, &entries, !separator, query, error);
	spreadsheet_free(&sheet);
	entries_free(&entries);
	return table;
}

static struct table *read_json(const char *name, const char *text, const char *dice,
			       struct error *error)
{
	int line = 0;
	json_t *json = json_read_object(text, strlen(text), &line, error);
	if (!json) {
		error_place(error, "line %d", line);
		return NULL;
	}
	/* What wg-rules show adds to a table. */
	json_object_del(json, "type");
	json_object_del(json, "name");
	if (dice)
		set_text(json, "dice", dice);
	return table_from_json(name, json, NULL, error);
}

/* The percentage of lines that have the separator, headings aside. */
static size_t percent_with(const char *text, char separator)
{
	size_t lines = 0, separated = 0;
	for (const char *line = text; *line; line += *line == '\n') {
		size_t length = strcspn(line, "\n");
		lines += length > 0 && *line != '#';
		separated += *line != '#' && memchr(line, separator, length);
		line += length;
	}
	return lines ? 100 * separated / lines : 0;
}

/* Prose has commas too, so they separate cells only in a file that is named or quoted as CSV. */
static bool looks_like_cells(const char *name, const char *text, char separator)
{
	if (strcasestr(name, ".csv") || starts_with(text, "sep=") ||
	    strstr(text, word("%c\"", separator).chars))
		return true;
	if (separator == '|' && has_markdown_table(text))
		return true;
	return (separator == '\t' || separator == '|') && percent_with(text, separator) > 50;
}

/* Whether it has headings, such as "Roll,Result", and their separator is in most lines. */
static bool has_headings_in_line(const char *text, char separator)
{
	struct spreadsheet sheet = { 0 };
	bool found = false;
	if (percent_with(text, separator) > 60 &&
	    spreadsheet_parse(&sheet, text, separator, &(long){ 0 }, &(struct error){ 0 }))
		found = has_grid_headings(&sheet);
	spreadsheet_free(&sheet);
	return found;
}

struct table *table_from_text(const char *name, const char *text, struct table_query *query,
			      struct error *error)
{
	const char *start = text + strspn(text, " \t\n");
	if (*start == '{' || (*start == '[' && strchr("\"{\n", start[1])))
		return read_json(name, text, query->dice, error);
	char separator = guess_separator(text);
	if (looks_like_cells(name, text, separator))
		return read_as(name, text, separator, query, error);
	AUTO_TEXT tabbed = with_tabs(text);
	bool is_lined_up = strchr(text_string(&tabbed), '\t');
	if (is_lined_up && has_headings_in_line(tabbed.chars, '\t'))
		return read_as(name, tabbed.chars, '\t', query, error);
	if (!is_lined_up && has_headings_in_line(text_string(&tabbed), separator))
		return read_as(name, text, separator, query, error);
	/* "1,5" may be two faces, or a face and its result. Only one reading covers the dice. */
	struct table *table = read_as(name, text, '\0', query, error);
	if (table || percent_with(text, separator) < 100)
		return table;
	table = read_as(name, text, separator, query, &(struct error){ 0 });
	if (table)
		error->status = STATUS_OK;
	return table;
}

bool names_file(const char *name)
{
	struct stat status;
	return equal(name, "-") || (stat(name, &status) == 0 ? !S_ISDIR(status.st_mode)
							     : strchr(name, '.') || *name == '/');
}
