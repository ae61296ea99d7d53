/* From entries to a table: its title, its dice and its rows. */
#include "import/table/entries.h"

#include "base/number.h"
#include "import/table/dice.h"

#include <ctype.h>
#include <limits.h>

void entries_add(struct entries *entries, struct entry entry)
{
	entry.after_gap = entry.line > entries->last_line + 1;
	entries->last_line = entry.line;
	APPEND(entries->each, entries->count, entry);
}

static struct span reach_of(const struct entry *entry)
{
	struct faces faces = { 0 };
	struct span reach =
		entry->roll && faces_parse(entry->roll, &faces)
			? (struct span){ faces.spans->low, faces.spans[faces.count - 1].high }
			: (struct span){ LLONG_MAX, LLONG_MAX };
	faces_free(&faces);
	return reach;
}

long long first_face(const struct entry *entry)
{
	return reach_of(entry).low;
}

long long last_face(const struct entry *entry)
{
	return reach_of(entry).high - (reach_of(entry).high == LLONG_MAX);
}

static int by_roll(const void *one, const void *other)
{
	const struct entry *a = one, *b = other;
	return first_face(a) != first_face(b) ? COMPARE(first_face(a), first_face(b))
					      : COMPARE(a->line, b->line);
}

void entries_sort(struct entries *entries)
{
	size_t first = 0;
	while (first < entries->count && !entries->each[first].roll)
		first++;
	if (first < entries->count)
		qsort(entries->each + first, entries->count - first, sizeof *entries->each,
		      by_roll);
}

void entry_free(struct entry *entry)
{
	free(entry->roll);
	free(entry->text);
}

void entries_free(struct entries *entries)
{
	for (size_t i = 0; i < entries->count; i++)
		entry_free(&entries->each[i]);
	free(entries->each);
}

void query_note(struct table_query *query, const char *format, ...)
{
	text_separate(&query->note, "; ");
	TEXT_ADD_ARGUMENTS(&query->note, format);
}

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
		draft->dice = dice_in_title(entry->text);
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
	text_add_part(&result, " ", "%s", more);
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

static bool read_numbered(struct draft *draft, const struct entries *entries, bool may_wrap,
			  struct error *error)
{
	bool in_row = false;
	for (const struct entry *entry = entries->each;
	     entry < END_OF(entries->each, entries->count); entry++) {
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
	for (size_t i = 0; i < draft->count; i++)
		if (equal(text_at(json_array_get(draft->rows, i), "result"), ""))
			return fail(error, STATUS_DATA, "line %ld: the roll has no result",
				    draft->lines[i]);
	return true;
}

static bool is_ordinal(const char *text)
{
	text += strspn(text, "0123456789");
	return skip(&text, "st ") || skip(&text, "nd ") || skip(&text, "rd ") || skip(&text, "th ");
}

/* A line that begins with a number, or has a range anywhere. */
static bool may_have_roll(const struct entry *entry)
{
	for (const char *c = entry->text; (c = strpbrk(c, "0123456789")); c++)
		if ((c == entry->text && !is_ordinal(c)) ||
		    ((c[1] == '-' || starts_with(c + 1, "\u2013")) &&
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

/* In a title the dice stand apart, as in "Camps (d6)". "Lose 2d6 men" is a result. */
static bool is_titled_with_dice(const struct entry *first, const struct entry *end)
{
	struct word dice = dice_named_in(first->text);
	const char *start =
		*dice.chars ? strstr(first->text,
				     word("%.*s", (int)strcspn(dice.chars, "+-"), dice.chars).chars)
			    : NULL;
	if (!start)
		return false;
	const char *before = start, *after = start + strcspn(start, " ,:)]");
	while (before > first->text && before[-1] == ' ')
		before--;
	bool stands_apart = (before == first->text || strchr("([,:", before[-1])) &&
			    (!*after || *after != ' ' || strchr("+-", after[1]));
	/* As in "d4 Omens", over four of them. */
	return stands_apart ||
	       (start == first->text &&
		equal(dice.chars, word("%c%td", *start, end - first - 1).chars)) ||
	       strlen(first->text) < 8 ||
	       (before - first->text >= 4 && strncasecmp(before - 4, "roll", 4) == 0 &&
		strpbrk(first->text, "(,")) ||
	       (first + 1 < end && first[1].after_gap && (first + 2 == end || !first[2].after_gap));
}

/* With no numbers, each line is one face: of the dice that are named, or else of a single die. */
static bool read_list(struct draft *draft, const struct entries *entries, struct error *error)
{
	const struct names headers = { .list = LIST("result", "results", "name") };
	if (!entries->count)
		return fail(error, STATUS_DATA, "the table has no rows");
	const struct entry *first = entries->each, *end = first + entries->count;
	if (!check_unnumbered(first, end, error))
		return false;
	while (first < end &&
	       (first->is_heading || ends_with(first->text, ":") ||
		names_find(&headers,
			   word("%.*s", (int)strcspn(first->text, ","), first->text).chars) >= 0 ||
		(first == entries->each && is_titled_with_dice(first, end))))
		read_heading(draft, first++);
	if (first == end)
		return fail(error, STATUS_DATA, "the table has no rows");
	if (!*draft->dice.chars)
		draft->dice = single_die(end - first);
	struct expression dice;
	const struct pool *pool = expression_parse(&dice, draft->dice.chars, &(struct error){ 0 })
					  ? expression_plain(&dice)
					  : NULL;
	if (!pool || (long long)pool->count * (pool->die.sides - 1) + 1 != end - first)
		fail(error, STATUS_DATA, "%td lines with no numbers do not fit %s; number them",
		     end - first, draft->dice.chars);
	for (const struct entry *entry = first; pool && entry < end; entry++) {
		AUTO_TEXT whole = { 0 };
		text_add(&whole, "%s%s%s", or_empty(entry->roll),
			 entry->roll && *entry->text ? " " : "", entry->text);
		add_row(draft, word("%lld", pool_reach(pool).low + (entry - first)).chars,
			&(struct entry){ .line = entry->line, .text = whole.chars });
	}
	expression_free(&dice);
	return !failed(error);
}

struct table *table_from_entries(const char *name, const struct entries *entries, bool is_prose,
				 struct table_query *query, struct error *error)
{
	const char *dice = *entries->dice.chars ? entries->dice.chars : query->dice;
	struct draft draft = { .rows = json_array(), .dice = word("%s", or_empty(dice)) };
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
		query->is_assumed = !*draft.dice.chars;
		number_from_zero(&draft.dice, draft.rows);
		if (!query->is_assumed || assume_dice(&draft.dice, draft.rows, error))
			table = table_from_json(name,
						json_pack("{so,ss,sO}", "title",
							  json_text(or_empty(draft.title)), "dice",
							  draft.dice.chars, "rows", draft.rows),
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
