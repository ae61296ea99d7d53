/* A table as lines of text. */
#include "base/number.h"
#include "import/table/entries.h"

#include <ctype.h>

static bool is_rule(const char *text)
{
	return strlen(text) >= 3 && !text[strspn(text, "-=:+|_ \t")] && strpbrk(text, "-=_");
}

bool is_ornament(const char *line)
{
	line += strspn(line, " \t");
	return is_rule(line) || starts_with(line, "```") || starts_with(line, "<!--") ||
	       starts_with(line, "%%") || (*line == '^' && !strchr(line, ' '));
}

struct entry entry_from_prose(const char *line)
{
	struct faces faces;
	struct entry entry = { .may_continue = *line == ' ' || *line == '\t' ||
					       islower((unsigned char)*line) };
	const char *rest = line + strspn(line, " \t");
	entry.is_heading = *rest == '#';
	for (const char *const *bullet = LIST("- ", "* ", "• ", "+ "); *bullet; bullet++)
		entry.is_bullet = skip(&rest, *bullet) || entry.is_bullet;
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

/* Another roll with its result, after a wide gap or, if it begins with a capital, after a space. */
static char *second_row(const struct entry *entry)
{
	for (char *gap = entry->roll ? strchr(entry->text, ' ') : NULL; gap;
	     gap = strchr(gap + strspn(gap, " "), ' ')) {
		const char *rest = gap;
		struct faces faces;
		if (!faces_scan(&rest, &faces))
			continue;
		faces_free(&faces);
		rest += strspn(rest, ".:)");
		if (*rest == ' ' && (gap[1] == ' ' || isupper((unsigned char)rest[1])))
			return gap;
	}
	return NULL;
}

/* The second half begins where the first ends, or goes on from each row of it. */
static bool goes_on_beside(const struct entries *entries)
{
	const struct entry *first = entries->each, *last = first + entries->count - 1;
	while (!second_row(first))
		first++;
	while (!last->roll)
		last--;
	struct entry second = entry_from_prose(second_row(first));
	bool goes_on =
		second_row(first)[1] == ' ' ||
		(second.roll && (last_face(last) + 1 == first_face(&second) ||
				 (last_face(first) + 1 == first_face(&second) && first < last &&
				  first_face(first + 1) > first_face(&second))));
	entry_free(&second);
	return goes_on;
}

/* A table may be printed in two halves, or more, side by side. */
static void part_halves(struct entries *entries)
{
	size_t rows = 0, doubled = 0;
	for (size_t i = 0; i < entries->count; i++) {
		rows += entries->each[i].roll != NULL;
		doubled += second_row(&entries->each[i]) != NULL;
	}
	if (!doubled || doubled + 1 < rows || rows < 2 || !goes_on_beside(entries))
		return;
	for (size_t i = 0; i < entries->count; i++) {
		char *gap = second_row(&entries->each[i]);
		if (!gap)
			continue;
		struct entry second = entry_from_prose(gap);
		*gap = '\0';
		second.line = entries->each[i].line;
		APPEND(entries->each, entries->count, second);
	}
	entries_sort(entries);
}

/* In "2. 3-5 Fog" the first number only counts the lines. In "2 3-5 stands" it is the roll. */
static bool is_indexed(const struct entries *entries)
{
	long long place = 0, number;
	bool has_range = false, counts = true;
	for (size_t i = 0; counts && i < entries->count; i++) {
		const struct entry *entry = &entries->each[i];
		if (!entry->roll)
			continue;
		struct entry rest = entry_from_prose(entry->text);
		counts = parse_whole(entry->roll, &number) && number == ++place && rest.roll &&
			 isupper((unsigned char)*rest.text);
		has_range = has_range || (counts && !parse_whole(rest.roll, &number));
		entry_free(&rest);
	}
	return counts && has_range;
}

static void drop_index(struct entries *entries)
{
	for (size_t i = 0; i < entries->count; i++) {
		struct entry *entry = &entries->each[i];
		if (!entry->roll)
			continue;
		struct entry rest = entry_from_prose(entry->text);
		entry_free(entry);
		entry->roll = rest.roll;
		entry->text = rest.text;
	}
}

/* The number in "Line, 5", "Line: 5", "Line (5)", "Line x5" or "Line 50%"; or NULL. */
static const char *weight_after(const char *text)
{
	const char *end = strchr(text, '\0'), *start;
	end -= end > text && end[-1] == ')';
	for (start = end; start > text && strchr("0123456789%./", start[-1]);)
		start--;
	if (start - text > 5 && starts_with(start - 4, " in ") && isdigit((unsigned char)start[-5]))
		for (start -= 4; start > text && isdigit((unsigned char)start[-1]);)
			start--;
	/* "Shiloh, 1862" has a year. */
	if (end - start == 4 && strspn(start, "0123456789") == 4 && strchr("12", *start) &&
	    !starts_with(start + 1, "000"))
		return NULL;
	const char *mark = start - (start > text && start[-1] == ' ');
	bool is_marked = mark > text + 1 &&
			 (strchr(",:;(\t", mark[-1]) || (mark[-1] == 'x' && mark[-2] == ' ') ||
			  (end[-1] == '%' && mark < start));
	return is_marked && is_weight(word("%.*s", (int)(end - start), start).chars) ? start : NULL;
}

/* A list in which only some lines say "x3" or "20%" is not one of equal chances. */
static void refuse_half_weighed(const struct entries *entries, struct error *error)
{
	for (const struct entry *entry = entries->each;
	     entry < END_OF(entries->each, entries->count); entry++) {
		const char *weight =
			entry->is_heading || entry->roll ? NULL : weight_after(entry->text);
		if (weight &&
		    (weight[-1] == 'x' ||
		     (strchr(weight, '%') && strchr("-:,(", weight[-1 - (weight[-1] == ' ')]))))
			fail(error, STATUS_DATA,
			     "line %ld has a weight, and other lines have none; give each its own",
			     entry->line);
	}
}

/* Among bullets, other lines are a title or remarks, and an inner bullet adds to the last. */
static void keep_bullets(struct entries *entries)
{
	size_t bullets = 0, kept = 0;
	bool has_begun = false;
	for (const struct entry *entry = entries->each;
	     entry < END_OF(entries->each, entries->count); entry++)
		if (entry->roll)
			return;
		else
			bullets += entry->is_bullet && !entry->may_continue;
	if (bullets < 2)
		return;
	for (struct entry *entry = entries->each; entry < END_OF(entries->each, entries->count);
	     entry++) {
		bool is_item = entry->is_bullet && !entry->may_continue;
		entry->is_heading = !is_item;
		has_begun = has_begun || is_item;
		if (is_item || !has_begun) {
			entries->each[kept++] = *entry;
			continue;
		}
		struct text longer = { 0 };
		text_add(&longer, "%s%s%s", entries->each[kept - 1].text,
			 !entry->may_continue ? ""
			 : entry->is_bullet   ? ": "
					      : " ",
			 entry->may_continue ? entry->text : "");
		free(entries->each[kept - 1].text);
		free(entry->text);
		entries->each[kept - 1].text = longer.chars;
	}
	entries->count = kept;
}

static void find_weights(struct entries *entries, struct table_query *query, struct error *error)
{
	struct entry *end = END_OF(entries->each, entries->count), *first = end, *percent = end;
	while (first > entries->each && !first[-1].roll && !first[-1].is_heading &&
	       weight_after(first[-1].text))
		first--;
	while (percent > entries->each && percent[-1].roll && ends_with(percent[-1].roll, "%") &&
	       is_weight(percent[-1].roll))
		percent--;
	first = percent < first ? percent : first;
	for (const struct entry *above = entries->each; above < first; above++)
		if (above->roll)
			return;
		else if (above > entries->each + 1 && !above->is_heading)
			first = end;
	if (end - first < 2) {
		refuse_half_weighed(entries, error);
		return;
	}
	for (struct entry *entry = first; entry < end && !entry->roll; entry++) {
		size_t length = weight_after(entry->text) - entry->text;
		entry->roll = copy_bytes(entry->text + length, strcspn(entry->text + length, ")"));
		length -= entry->text[length - 1] == 'x';
		while (length && strchr(" ,:;(\t", entry->text[length - 1]))
			length--;
		entry->text[length] = '\0';
	}
	entries_weigh(entries, query, error);
}

void entries_from_prose(struct entries *entries, const char *text, struct table_query *query,
			struct error *error)
{
	AUTO_FREE char *copy = copy_string(text);
	char *rest = copy;
	for (long number = 1; rest; number++) {
		const char *line = strsep(&rest, "\n");
		struct entry *above = entries->count ? &entries->each[entries->count - 1] : NULL;
		/* What is underlined is a heading. */
		if (is_rule(line) && above && number == above->line + 1 && !above->roll)
			above->is_heading = true;
		if (!line[strspn(line, " \t")] || is_ornament(line))
			continue;
		struct entry entry = entry_from_prose(line);
		entry.line = number;
		entries_add(entries, entry);
	}
	if (!entries->count)
		return;
	keep_bullets(entries);
	part_halves(entries);
	if (is_indexed(entries))
		drop_index(entries);
	find_weights(entries, query, error);
}
