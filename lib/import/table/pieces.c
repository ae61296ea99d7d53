#include "import/table/pieces.h"

#include "import/table/entries.h"

#include <limits.h>

enum { MOST_TABLES = 1000 };

struct place {
	const char *start;
	long line; /* those before it */
};

/* A table, as far as it has been read. */
struct section {
	struct place from, title;
	const char *end;
	long rows, lines, cell_lines;
	long long first, least, most; /* of its rolls */
	bool descends;
};

/* What has come since the last row. */
struct interval {
	struct place first, heading, words;
	bool has_gap;
};

static bool is_in_cells(const char *line)
{
	const char *mark = line + strcspn(line, "|\t;,");
	return *mark && mark[strspn(mark, "|\t;, ")] && !starts_with(mark, ", ");
}

static bool roll_of(const char *line, struct span *span)
{
	struct entry entry =
		entry_from_prose(line + strspn(line, "|\t;,\" >") +
				 (starts_with(line + strspn(line, "| "), "**") ? 2 : 0));
	struct faces faces = { 0 };
	bool is_row = entry.roll && faces_parse(entry.roll, &faces) && *line != '#';
	if (is_row)
		*span = faces.spans[0];
	faces_free(&faces);
	entry_free(&entry);
	return is_row;
}

/* A new table goes back over the rolls of the last, after something has come between. */
static bool begins_again(const struct section *section, const struct interval *interval,
			 struct span roll)
{
	bool goes_back = section->descends
				 ? roll.high >= section->least
				 : roll.low <= section->most && (roll.low || !section->first);
	return section->rows && (roll.low == section->first
					 ? interval->first.start || interval->has_gap
					 : goes_back && interval->first.start &&
						   (interval->has_gap || interval->heading.start));
}

struct splitter {
	struct section *sections;
	size_t count;
	struct interval interval;
};

static struct section *begin_section(struct splitter *splitter, struct place from)
{
	if (splitter->count)
		splitter->sections[splitter->count - 1].end = from.start;
	APPEND(splitter->sections, splitter->count,
	       (struct section){ from, from, .least = LLONG_MAX, .most = LLONG_MIN });
	return &splitter->sections[splitter->count - 1];
}

static void take_row(struct splitter *splitter, struct place here, struct span roll)
{
	struct section *section = &splitter->sections[splitter->count - 1];
	struct interval between = splitter->interval;
	struct place title = between.heading.start ? between.heading
			     : between.words.start ? between.words
						   : between.first;
	if (begins_again(section, &between, roll))
		section = begin_section(splitter, title.start ? title : here);
	if (!section->rows++) {
		section->first = roll.low;
		section->title = title;
	}
	section->descends = section->rows == 2 ? roll.low < section->first : section->descends;
	section->least = roll.low < section->least ? roll.low : section->least;
	section->most = roll.high > section->most ? roll.high : section->most;
	splitter->interval = (struct interval){ 0 };
}

/* By rolls, or else by Markdown's headings. */
static struct splitter split(const char *text, bool by_headings)
{
	struct splitter splitter = { 0 };
	begin_section(&splitter, (struct place){ text, 0 });
	for (struct place here = { text, 0 }; *here.start && splitter.count <= MOST_TABLES;
	     here.line++) {
		AUTO_FREE char *line = copy_bytes(here.start, strcspn(here.start, "\n"));
		struct interval *between = &splitter.interval;
		struct section *section = &splitter.sections[splitter.count - 1];
		struct span roll;
		if (!line[strspn(line, " \t,;")]) {
			between->has_gap = true;
		} else if (by_headings &&
			   (*line == '#' || (ends_with(line, ":") &&
					     (here.start == text ||
					      (here.start - text > 1 && here.start[-2] == '\n' &&
					       here.start[strlen(line)] &&
					       here.start[strlen(line) + 1] != '\n'))))) {
			begin_section(&splitter, here);
		} else if (by_headings) {
			section->lines++;
			section->cell_lines += strchr(line, '|') != NULL;
			section->rows += roll_of(line, &roll);
		} else if (roll_of(line, &roll)) {
			take_row(&splitter, here, roll);
		} else if (!is_ornament(line) && *line != ' ') {
			between->first = between->first.start ? between->first : here;
			between->heading = *line == '#' ? here : between->heading;
			between->words =
				is_in_cells(line) || (between->words.start && !section->rows)
					? between->words
					: here;
		}
		here.start += strlen(line) + (here.start[strlen(line)] == '\n');
	}
	splitter.sections[splitter.count - 1].end = strchr(text, '\0');
	return splitter;
}

static void add_piece(struct pieces *pieces, const struct section *section)
{
	const char *title =
		section->title.start
			? section->title.start + strspn(section->title.start, "#*|\t,; \"")
			: "";
	size_t length = strcspn(title, "\n");
	while (length && strchr("#*|\t,;: \"", title[length - 1]))
		length--;
	struct piece piece = { length ? copy_bytes(title, length)
				      : copy_string(word("%zu", pieces->count + 1).chars),
			       { 0 } };
	text_repeat(&piece.text, "\n", (int)section->from.line);
	text_put_bytes(&piece.text, section->from.start, section->end - section->from.start);
	APPEND(pieces->each, pieces->count, piece);
}

/* In a file that has rolls elsewhere, lines without any are a table only if they are in cells. */
static bool is_unnumbered(const struct section *section, bool file_has_rolls)
{
	return !section->rows && (file_has_rolls ? section->cell_lines > 2 : section->lines > 1);
}

struct pieces pieces_of(const char *text)
{
	struct pieces pieces = { 0 };
	bool is_json = strchr("{[", text[strspn(text, " \t\n")]);
	struct splitter by_rolls = split(is_json ? "" : text, false),
			by_headings = split(is_json ? "" : text, true);
	bool has_rolls = by_rolls.sections->rows > 1;
	size_t numbered = 0, unnumbered = 0;
	for (const struct section *each = by_headings.sections;
	     each < END_OF(by_headings.sections, by_headings.count); each++) {
		numbered += each->rows > 0;
		unnumbered += is_unnumbered(each, has_rolls);
	}
	/* Rolls may run on under a second heading, so headings count only if a table has none. */
	bool goes_by_headings = unnumbered && numbered + unnumbered >= by_rolls.count &&
				by_headings.count > 1 + (by_headings.sections->end == text);
	for (const struct section *each = by_headings.sections;
	     goes_by_headings && each < END_OF(by_headings.sections, by_headings.count); each++)
		if (each->rows || is_unnumbered(each, has_rolls))
			add_piece(&pieces, each);
	for (size_t i = 0; !goes_by_headings && i < by_rolls.count; i++) {
		struct section section = by_rolls.sections[i];
		section.title = section.rows ? section.title : section.from;
		add_piece(&pieces,
			  is_json ? &(struct section){ { text, 0 }, .end = strchr(text, '\0') }
				  : &section);
	}
	free(by_rolls.sections);
	free(by_headings.sections);
	return pieces;
}

int suits_table(struct spreadsheet *sheet, void *context)
{
	size_t rows = 0;
	(void)context;
	spreadsheet_trim(sheet);
	EACH_LINE(line, sheet)
		for (size_t i = 0; i < line->count && cells_filled(line) > 1; i++)
			if (is_roll(line->cells[i]) ||
			    !check_not_date(line, i, &(struct error){ 0 })) {
				rows += i == first_filled(line);
				break;
			}
	return rows > 1 || has_grid_headings(sheet);
}

const struct piece *choose_piece(const struct pieces *pieces, const char *title,
				 struct error *error)
{
	AUTO_TEXT all = { 0 };
	const struct piece *chosen = title ? NULL : pieces->each;
	size_t count = title ? 0 : pieces->count;
	for (int exactly = 1; title && exactly >= 0 && !count; exactly--)
		for (const struct piece *each = pieces->each;
		     each < END_OF(pieces->each, pieces->count); each++)
			if (exactly ? same_name(each->title, title)
				    : strcasestr(each->title, title) != NULL) {
				chosen = each;
				count++;
			}
	for (size_t i = 0; i < pieces->count; i++)
		text_add_part(&all, ", ", "\"%s\"", pieces->each[i].title);
	if (count != 1 && !title)
		fail(error, STATUS_USAGE, "it has %zu tables; choose with --name: %s", count,
		     all.chars);
	else if (count != 1)
		fail(error, STATUS_USAGE, "%s table is named \"%s\"; they are %s",
		     count ? "more than one" : "no", title, all.chars);
	return count == 1 ? chosen : NULL;
}

void pieces_free(struct pieces *pieces)
{
	for (size_t i = 0; i < pieces->count; i++) {
		free(pieces->each[i].title);
		text_free(&pieces->each[i].text);
	}
	free(pieces->each);
}
