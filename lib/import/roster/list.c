/* A list with no header: a name to a line, with any strength after it, and indents for the tree. */
#include "import/roster/importer.h"

#include <ctype.h>

enum { BELOW_HEADINGS = 8 };

struct figure {
	const char *start, *end; /* of its digits */
	const char *after;	 /* and of any word for what they count */
};

/* A number that stands apart from the name, as in "Law 1,933" but not "5th Ohio". */
static struct figure figure_at(const char *line, const char *c)
{
	struct figure figure = { c, c + strspn(c, "0123456789"), NULL };
	if (figure.end == c || c == line || isalnum((unsigned char)c[-1]) || c[-1] == '/')
		return (struct figure){ 0 };
	while (strchr(",.", *figure.end) && *figure.end &&
	       strspn(figure.end + 1, "0123456789") == 3)
		figure.end += 4;
	figure.after = figure.end;
	return isalnum((unsigned char)*figure.end) || *figure.end == '/' ? (struct figure){ 0 }
									 : figure;
}

static bool counts(struct figure *figure, const char *const *words)
{
	const char *c = figure->end;
	skip_spaces(&c);
	for (; *words; words++)
		if (skip(&c, *words)) {
			figure->after = c;
			return true;
		}
	return false;
}

/* "Division 1" and "July 1863" have none. */
static bool is_bare_strength(const char *line, struct figure figure)
{
	const struct names dated = { .list = LIST("january", "february", "march", "april", "may",
						  "june", "july", "august", "september", "october",
						  "november", "december", "battle", "oob",
						  "campaign", "scenario", "updated") };
	bool is_year = figure.end - figure.start == 4 && strchr("12", *figure.start) &&
		       last_word_among(line, &dated) >= 0,
	     is_number = figure.end - figure.start < 3 && figure.start - line > 1 &&
			 isalpha((unsigned char)figure.start[-2]) && figure.start[-1] == ' ';
	return !is_year && !is_number &&
	       (!figure.end[strspn(figure.end, " \t)].")] ||
		strchr(",;)(|\t", figure.end[strspn(figure.end, " ")]));
}

static char *without_marks(const char *start, const char *end)
{
	const char *const marks = " \t,;:-.([|~";
	start += strspn(start, " \t,;:)]|");
	for (bool cut = true; cut && end > start;) {
		int dash =
			end - start >= 3 && (starts_with(end - 3, "–") || starts_with(end - 3, "—"))
				? 3
				: 0;
		cut = dash || strchr(marks, end[-1]);
		end -= dash ? dash : cut;
	}
	return copy_bytes(start, end > start ? end - start : 0);
}

static int read_indent(const char **line)
{
	int indent = BELOW_HEADINGS;
	if (**line == '#') {
		indent = (int)strspn(*line, "#");
		*line += indent;
		skip_spaces(line);
		return indent;
	}
	for (;;) {
		size_t digits = strspn(*line, "0123456789");
		if (digits &&
		    (starts_with(*line + digits, ". ") || starts_with(*line + digits, ") ")))
			*line += digits + 1;
		if (skip(line, "\t") || skip(line, "- ") || skip(line, "* ") || skip(line, "+ ") ||
		    skip(line, "• "))
			indent += 4;
		else if (skip(line, " ") || skip(line, "\u00a0"))
			indent++;
		else
			return indent;
	}
}

/* False if the line has figures that could not be told apart. */
static bool read_item(struct line_of_cells *item, const char *line)
{
	struct text name = { 0 };
	struct figure men = { 0 }, guns = { 0 }, stands = { 0 }, castings = { 0 };
	int indent = read_indent(&line), bare = 0;
	for (const char *c = line; *c; c++) {
		struct figure figure = figure_at(line, c);
		if (!figure.start)
			continue;
		if (counts(&figure, LIST("guns", "gun", "pieces", "cannon")))
			guns = figure;
		else if (counts(&figure, LIST("stands", "stand", "bases")))
			stands = figure;
		else if (counts(&figure, LIST("figures", "figs")))
			castings = figure;
		else if (counts(&figure, LIST("men", "effectives", "troopers")) ||
			 is_bare_strength(line, figure))
			men = figure;
		bare += men.start == c;
		c = figure.end - 1;
	}
	const struct figure figures[] = { men, guns, stands, castings };
	const char *end = strchr(line, '\0'), *first = end, *last = NULL;
	for (size_t i = 0; i < COUNT(figures); i++) {
		first = figures[i].start && figures[i].start < first ? figures[i].start : first;
		last = figures[i].start && (!last || figures[i].after > last) ? figures[i].after
									      : last;
	}
	const char *bracket = memrchr(line, '(', first - line);
	first = last && bracket && !memchr(bracket, ')', first - bracket) ? bracket : first;
	AUTO_FREE char *title = without_marks(line, first);
	text_repeat(&name, " ", *title ? indent : 0);
	text_put(&name, title);
	APPEND(item->cells, item->count, name.chars);
	for (size_t i = 0; i < COUNT(figures); i++)
		APPEND(item->cells, item->count,
		       figures[i].start
			       ? copy_bytes(figures[i].start, figures[i].end - figures[i].start)
			       : copy_string(""));
	APPEND(item->cells, item->count, without_marks(last ? last : end, end));
	return bare <= 1 && !strpbrk(title, "\t;|");
}

bool list_parse(struct spreadsheet *sheet, const char *text)
{
	AUTO_FREE char *copy = copy_string(text);
	struct line_of_cells header = { 0 };
	bool is_sound = true, has_men = false, begins_like_header = false;
	for (const char *const *title = LIST("Unit", "Men", "Guns", "Stands", "Figures", "Notes");
	     *title; title++)
		APPEND(header.cells, header.count, copy_string(*title));
	*sheet = (struct spreadsheet){ 0 };
	APPEND(sheet->lines, sheet->count, header);
	for (char *rest = copy; rest && is_sound;) {
		struct line_of_cells item = { .number = (long)sheet->count };
		const char *line = strsep(&rest, "\n");
		is_sound = read_item(&item, line);
		has_men = has_men || *item.cells[1] || *item.cells[3] || *item.cells[4];
		/* Cells over the first figures are a header in words that we do not know. */
		if (!has_men && *line)
			begins_like_header = strpbrk(line, ",") && !strstr(line, ", ");
		APPEND(sheet->lines, sheet->count, item);
	}
	if (is_sound && has_men && !begins_like_header)
		return true;
	spreadsheet_free(sheet);
	return false;
}
