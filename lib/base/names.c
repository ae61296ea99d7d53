#include "base/names.h"

#include "base/number.h"

#include <ctype.h>

static char next_letter(const char **cursor)
{
	while (**cursor == ' ' || **cursor == '-' || **cursor == '_' ||
	       (!isascii(**cursor) && starts_with(*cursor, "\u00a0")))
		*cursor += isascii(**cursor) ? 1 : strlen("\u00a0");
	if (!**cursor)
		return '\0';
	if (!isascii(**cursor) && (skip(cursor, "é") || skip(cursor, "É")))
		return 'e';
	if (!isascii(**cursor) && skip(cursor, "’"))
		return '\'';
	return (char)tolower((unsigned char)*(*cursor)++);
}

bool same_name(const char *a, const char *b)
{
	if (!a || !b)
		return false;
	for (;;) {
		char letter = next_letter(&a);
		if (letter != next_letter(&b))
			return false;
		if (!letter)
			return true;
	}
}

void name_fold(struct text *out, const char *name)
{
	for (char letter; (letter = next_letter(&name));)
		text_put_char(out, letter);
}

bool is_among(const char *string, const char *const *list)
{
	while (*list && !equal(*list, string))
		list++;
	return *list;
}

static int place_in(const char *const *list, const char *name)
{
	/* Most names are ours, and are spelled as we spell them. */
	for (int i = 0; list[i]; i++)
		if (*list[i] == *name && equal(list[i], name))
			return i;
	for (int i = 0; list[i]; i++)
		if (same_name(list[i], name))
			return i;
	return -1;
}

int names_find(const struct names *names, const char *name)
{
	if (!name)
		return -1;
	int place = place_in(names->list, name);
	for (const char *const *pair = names->aliases; place < 0 && pair && *pair; pair += 2)
		if (same_name(pair[0], name))
			place = place_in(names->list, pair[1]);
	return place;
}

/* Levenshtein's distance. */
static int slips_between(struct word a, struct word b)
{
	int row[sizeof b.chars + 1] = { 0 };
	int length = (int)strlen(b.chars);
	for (int j = 0; j <= length; j++)
		row[j] = j;
	for (const char *c = a.chars; *c; c++) {
		int diagonal = row[0]++;
		for (int j = 1; j <= length; j++) {
			int changed = diagonal + (*c != b.chars[j - 1]);
			diagonal = row[j];
			row[j] = least_of(changed, 1 + least_of(row[j], row[j - 1]));
		}
	}
	return row[length];
}

const char *nearest_by_key(const char *const *list, const char *name,
			   struct word (*key_of)(const char *))
{
	struct word typed = key_of(name);
	int length = (int)strlen(typed.chars);
	int fewest = 2 + length / 4;
	const char *nearest = NULL;
	for (; *list; list++) {
		struct word valid = key_of(*list);
		int slips = length >= 3 && strstr(valid.chars, typed.chars)
				    ? 1
				    : slips_between(typed, valid);
		if (slips < fewest) {
			fewest = slips;
			nearest = *list;
		}
	}
	return nearest;
}

const char *names_nearest(const char *const *list, const char *name)
{
	return nearest_by_key(list, name, upper_case);
}

struct word did_you_mean(const char *const *list, const char *mark, const char *name)
{
	const char *nearest = names_nearest(list, name);
	return nearest ? word(" (did you mean %s%s?)", mark, nearest) : NO_WORD;
}

void names_join(struct text *out, const struct names *names)
{
	for (const char *const *each = names->list; *each; each++)
		text_add(out, "%s%s", each == names->list ? "" : each[1] ? ", " : " or ", *each);
}

int names_parse(const struct names *names, const char *name, enum status status,
		struct error *error)
{
	int place = names_find(names, name);
	if (place >= 0)
		return place;
	AUTO_TEXT valid = { 0 };
	names_join(&valid, names);
	fail(error, status, "\"%s\" is unknown%s; use %s", name,
	     did_you_mean(names->list, "", name).chars, text_string(&valid));
	return -1;
}

struct word spoken(const char *name)
{
	struct word made = word("%s", name);
	for (char *c = made.chars; (c = strpbrk(c, "-_"));)
		*c = ' ';
	return made;
}

struct word as_title(const char *name)
{
	return capitalized(spoken(name).chars);
}
