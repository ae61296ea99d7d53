#include "import/table.h"

#include "base/file.h"
#include "base/json.h"
#include "base/names.h"
#include "base/number.h"
#include "import/spreadsheet.h"
#include "import/table_dice.h"

#include <ctype.h>
#include <sys/stat.h>

struct draft {
	json_t *rows;
	long *lines;
	size_t count;
	struct word dice; /* empty until they are known */
	const char *title;
};

static void read_heading(struct draft *draft, const struct entry *entry)
{
	if (!draft->title)
		draft->title = entry->text;
	if (!*draft->dice.chars)
		draft->dice = dice_named_in(entry->text);
}

static void add_row(struct draft *draft, const char *roll, const struct entry *entry)
{
	long long number;
	bool is_number =
		parse_whole(entry->text, &number) && equal(word("%lld", number).chars, entry->text);
	json_array_append_new(draft->rows,
			      json_pack("{so,so}", "roll", json_text(roll), "result",
					is_number ? json_integer(number) : json_text(entry->text)));
	APPEND(draft->lines, draft->count, entry->line);
}

/* A result that was too long for its line goes on in the next. */
static void continue_row(struct draft *draft, const char *more)
{
	json_t *row = json_array_get(draft->rows, draft->count - 1);
	AUTO_TEXT result = { 0 };
	json_write_plain(&result, json_object_get(row, "result"));
	text_separate(&result, " ");
	text_put(&result, more);
	set_text(row, "result", result.chars);
}

static bool repeats_heading(const struct entries *entries, const struct entry *entry)
{
	for (const struct entry *above = entries->each;
	     above < entry && !above->roll && above < entries->each + 20; above++)
		if (equal(above->text, entry->text))
			return true;
	return false;
}

/* A title may begin with a number, as "1863 weather" does, but stands apart from the rows. */
static bool is_numbered_title(const struct entries *entries)
{
	long long number;
	return entries->count > 2 && parse_whole(entries->each[0].roll, &number) && number > 1000 &&
	       (entries->each[1].after_gap || !entries->each[1].roll);
}

/* A wide gap, and then another roll with its result. */
static bool has_second_row(const char *text)
{
	struct faces faces;
	const char *rest = strstr(text, "  ");
	if (!rest || !faces_scan(&rest, &faces))
		return false;
	faces_free(&faces);
	return *rest == ' ';
}

static bool read_numbered(struct draft *draft, const struct entries *entries, bool may_wrap,
			  struct error *error)
{
	bool in_row = false;
	for (const struct entry *entry = entries->each; entry < entries->each + entries->count;
	     entry++) {
		bool is_row =
			entry->roll && !(entry == entries->each && is_numbered_title(entries));
		bool is_awaited = entry > entries->each && entry[-1].roll && !*entry[-1].text;
		in_row = is_row || (in_row && may_wrap && (entry->may_continue || is_awaited) &&
				    !entry->after_gap && !entry->is_heading &&
				    !repeats_heading(entries, entry));
		if (is_row)
			add_row(draft, entry->roll, entry);
		else if (!draft->count)
			read_heading(draft, entry);
		else if (in_row)
			continue_row(draft, entry->text);
		else if (!entry->after_gap && !entry->is_heading &&
			 !repeats_heading(entries, entry))
			return fail(error, STATUS_DATA, "line %ld: \"%s\" has no roll", entry->line,
				    entry->text);
	}
	size_t doubled = 0;
	for (const struct entry *entry = entries->each; entry < entries->each + entries->count;
	     entry++)
		doubled += entry->roll && has_second_row(entry->text);
	if (doubled && doubled + 1 >= draft->count)
		return fail(error, STATUS_DATA,
			    "line %ld: two rows share a line; put one half of the table below the "
			    "other",
			    draft->lines[0]);
	for (size_t i = 0; i < draft->count; i++)
		if (equal(text_at(json_array_get(draft->rows, i), "result"), ""))
			return fail(error, STATUS_DATA, "line %ld: the roll has no result",
				    draft->lines[i]);
	return true;
}

/* A line that begins with a number, or has a range anywhere. */
static bool may_have_roll(const struct entry *entry)
{
	for (const char *c = entry->text; (c = strpbrk(c, "0123456789")); c++)
		if (c == entry->text || ((c[1] == '-' || starts_with(c + 1, "\u2013")) &&
					 isdigit((unsigned char)c[c[1] == '-' ? 2 : 4])))
			return true;
	return entry->roll;
}

/* Rolls that we failed to read must not pass for a list, in which every line is as likely. */
static bool check_unnumbered(const struct entry *first, const struct entry *end,
			     struct error *error)
{
	const struct entry *doubtful = NULL;
	long count = 0;
	for (const struct entry *entry = end; entry-- > first;)
		if (may_have_roll(entry)) {
			doubtful = entry;
			count++;
		}
	return !doubtful || 2 * count < end - first ||
	       fail(error, STATUS_DATA,
		    "line %ld: cannot tell the roll from the result; write each row as 1-3 and "
		    "then its result",
		    doubtful->line);
}

/* With no numbers, each line is one face: of the dice that are named, or else of a single die. */
static bool read_list(struct draft *draft, const struct entries *entries, struct error *error)
{
	const struct names headers = { .list = LIST("result", "results") };
	if (!entries->count)
		return fail(error, STATUS_DATA, "the table has no rows");
	const struct entry *first = entries->each, *end = first + entries->count;
	if (!check_unnumbered(first, end, error))
		return false;
	while (first < end &&
	       (first->is_heading || ends_with(first->text, ":") ||
		names_find(&headers, first->text) >= 0 ||
		(first == entries->each && *dice_named_in(first->text).chars && first + 1 < end &&
		 (first[1].after_gap || strlen(first->text) < 8 || strpbrk(first->text, "(,")))))
		read_heading(draft, first++);
	if (first == end)
		return fail(error, STATUS_DATA, "the table has no rows");
	if (!*draft->dice.chars)
		draft->dice = word(end - first == 66 ? "d{1..%td}" : "d%td", end - first);
	struct expression dice;
	const struct pool *pool = expression_parse(&dice, draft->dice.chars, &(struct error){ 0 })
					  ? expression_plain(&dice)
					  : NULL;
	if (!pool || (long long)pool->count * (pool->die.sides - 1) + 1 != end - first)
		fail(error, STATUS_DATA, "%td lines with no numbers do not fit %s; number them",
		     end - first, draft->dice.chars);
	for (const struct entry *entry = first; pool && entry < end; entry++) {
		AUTO_TEXT whole = { 0 };
		text_add(&whole, "%s%s%s", entry->roll ? entry->roll : "",
			 entry->roll && *entry->text ? " " : "", entry->text);
		add_row(draft, word("%lld", pool_reach(pool).low + (entry - first)).chars,
			&(struct entry){ .line = entry->line, .text = whole.chars });
	}
	expression_free(&dice);
	return !failed(error);
}

struct table *table_from_entries(const char *name, const struct entries *entries, bool is_prose,
				 const char *dice, bool *assumed, struct error *error)
{
	struct draft draft = { .rows = json_array(), .dice = word("%s", dice ? dice : "") };
	struct table *table = NULL;
	size_t numbered = 0, plain = 0;
	for (size_t i = 0; i < entries->count; i++) {
		bool has_result = *entries->each[i].text || (is_prose && i + 1 < entries->count &&
							     !entries->each[i + 1].roll);
		numbered += entries->each[i].roll && has_result;
		plain += numbered && !entries->each[i].roll;
	}
	bool is_numbered = numbered > 1 ? 3 * numbered >= plain
					: numbered == 1 && !plain && entries->count <= 2;
	if (!failed(error) && (is_numbered ? read_numbered(&draft, entries, is_prose, error)
					   : read_list(&draft, entries, error))) {
		*assumed = !*draft.dice.chars;
		number_from_zero(&draft.dice, draft.rows);
		if (!*assumed || assume_dice(&draft.dice, draft.rows, error))
			table = table_from_json(name,
						json_pack("{so,ss,sO}", "title",
							  json_text(draft.title ? draft.title : ""),
							  "dice", draft.dice.chars, "rows",
							  draft.rows),
						draft.lines, error);
	}
	if (table && !dice && !check_dice_matter(table, error)) {
		table_free(table);
		table = NULL;
	}
	json_decref(draft.rows);
	free(draft.lines);
	return table;
}

static struct table *read_as(const char *name, const char *text, char separator, const char *dice,
			     bool *assumed, struct error *error)
{
	struct entries entries;
	entries_read(&entries, text, separator, error);
	struct table *table = table_from_entries(name, &entries, !separator, dice, assumed, error);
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
	if (separator == '|' && strstr(text, "--"))
		return true;
	return (separator == '\t' || separator == '|') && percent_with(text, separator) > 50;
}

struct table *table_from_text(const char *name, const char *text, const char *dice, bool *assumed,
			      struct error *error)
{
	*assumed = false;
	const char *start = text + strspn(text, " \t\n");
	if (*start == '{' || (*start == '[' && strchr("\"{\n", start[1])))
		return read_json(name, text, dice, error);
	char separator = guess_separator(text);
	if (looks_like_cells(name, text, separator))
		return read_as(name, text, separator, dice, assumed, error);
	/* "1,5" may be two faces, or a face and its result. Only one reading will cover the dice.
	 */
	struct table *table = read_as(name, text, '\0', dice, assumed, error);
	if (table || percent_with(text, separator) < 100)
		return table;
	table = read_as(name, text, separator, dice, assumed, &(struct error){ 0 });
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

struct table *table_from_file(const char *path, const char *dice, bool *assumed,
			      struct error *error)
{
	AUTO_TEXT text = { 0 };
	struct table *table = NULL;
	if (read_file(path, &text, error) &&
	    !(table = table_from_text(file_name(path), text_string(&text), dice, assumed, error)))
		error_place(error, "%s", file_name(path));
	return table;
}
