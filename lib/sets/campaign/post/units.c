/* Units as a player counts them: "two new infantry divisions and a battery". */
#include "sets/campaign/post/post.h"

#include <string.h>

static long long take_count(struct run *words)
{
	words->first += begins_with(*words, LIST("second", "third"));
	const struct names numbers = { .list = LIST("one", "two", "three", "four", "five", "six",
						    "seven", "eight", "nine", "ten", "eleven",
						    "twelve") };
	long long count = has_words(*words) ? names_find(&numbers, words->first->key) + 1 : 0;
	const char *typed = has_words(*words) ? words->first->text : "";
	if (!count &&
	    !parse_whole(word("%.*s", (int)strlen(typed) - ends_with(typed, "x"), typed).chars,
			 &count))
		return 1;
	words->first++;
	words->first += begins_with(*words, LIST("x", "more", "of"));
	return count;
}

static struct word in_full(struct run words)
{
	static const char *const shorts[][2] = {
		{ "inf", "infantry" },	{ "cav", "cavalry" },	 { "arty", "artillery" },
		{ "div", "division" },	{ "divs", "divisions" }, { "bde", "brigade" },
		{ "bdes", "brigades" },
	};
	AUTO_TEXT text = { 0 };
	for (; has_words(words); words.first++) {
		const char *full = words.first->text;
		for (size_t i = 0; i < COUNT(shorts); i++)
			full = equal(words.first->key, shorts[i][0]) ? shorts[i][1] : full;
		text_add_part(&text, " ", "%s", full);
	}
	return word("%s", text_string(&text));
}

/* "Infantry divisions", for "divisions of infantry" and "inf divs" too. */
static struct word kind_in(struct run words)
{
	words = without_fillers(words);
	const struct post_word *of = first_word_of(words, LIST("of"));
	return of == words.end ? in_full(words)
			       : word("%s %s", in_full(after(of, words)).chars,
				      in_full(before(of, words)).chars);
}

/* In the singular or the plural; or -1. */
static int find_item(struct word kind)
{
	static const char *const endings[][2] = {
		{ "", "" }, { "s", "" }, { "es", "" }, { "ies", "y" }
	};
	for (size_t i = 0; i < COUNT(endings); i++) {
		int stem = (int)(strlen(kind.chars) - strlen(endings[i][0]));
		int item =
			ends_with(kind.chars, endings[i][0])
				? names_find(&items,
					     word("%.*s%s", stem, kind.chars, endings[i][1]).chars)
				: -1;
		if (item >= 0)
			return item;
	}
	return -1;
}

bool begins_with_units(struct run words)
{
	enum { LONGEST = 3 };
	words = without_fillers(words);
	take_count(&words);
	words = without_fillers(words);
	for (int length = 1; length <= LONGEST && length <= words.end - words.first; length++)
		if (find_item(kind_in(before(words.first + length, words))) >= 0)
			return true;
	return false;
}

static int item_in_words(struct game *game, struct word kind)
{
	int item = find_item(kind);
	if (item >= 0)
		return item;
	if (ends_with(kind.chars, "men"))
		fail(&game->error, STATUS_DATA, "name the units, as in: 4 infantry divisions");
	return most_of(0, names_parse(&items, kind.chars, STATUS_DATA, &game->error));
}

struct word units_in_words(struct game *game, struct run words)
{
	AUTO_TEXT list = { 0 };
	words = without_fillers(words);
	do {
		long long count = take_count(&words);
		struct run kind = words;
		for (kind.end = kind.first; kind.end < words.end && !is_joint(kind.end);)
			kind.end++;
		int item = item_in_words(game, kind_in(kind));
		words = without_fillers(after(kind.end, words));
		/* As the referee types it: "infantry-division:3". */
		if (words.end - words.first >= 1 &&
		    parse_whole(words.first->text, &(long long){ 0 }) &&
		    (words.first + 1 == words.end || is_joint(words.first + 1)))
			count = take_count(&words);
		words = without_fillers(begins_as(words, "and") ? after(words.first, words)
								: words);
		text_add_part(&list, ",", "%s%s", items.list[item],
			      count == 1 ? "" : word(":%lld", count).chars);
	} while (has_words(words) && !failed(&game->error));
	if (list.length >= sizeof(struct word))
		fail(&game->error, STATUS_DATA, "it names too many kinds of unit; give two orders");
	return word("%s", list.chars);
}
