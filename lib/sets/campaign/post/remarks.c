/* Telling the story around a player's orders from what might be an order that is not understood. */
#include <ctype.h>
#include <string.h>

#include "sets/campaign/post/post.h"

/* Any other number might be a hex. */
static bool is_date(const struct post_reading *reading, const struct post_word *word)
{
	return abs(month_of(word->text) / 12 - year_now(reading->nation)) <= 1;
}

int month_named(const struct post_word *word)
{
	for (int month = 0; month < 12 && strlen(word->key) >= 3; month++)
		if (strncasecmp(month_in_words(month).chars, word->key, strlen(word->key)) == 0)
			return month;
	return -1;
}

/* The day or the year in "2 September" or "Sept 05". */
static bool is_short_date(const struct post_word *word, struct run words)
{
	return isdigit((unsigned char)*word->key) && strspn(word->key, "0123456789") <= 2 &&
	       ((word > words.first && month_named(word - 1) >= 0) ||
		(word + 1 < words.end && month_named(word + 1) >= 0));
}

bool is_greeting(const struct post_reading *reading, struct run words)
{
	struct run bare = without_fillers(words);
	if (has_words(bare) && is_among(bare.end[-1].key, LIST("wrote", "said")))
		return true;
	for (const struct post_word *each = words.first; each < words.end; each++) {
		/* Under a heading, a bare "March" is an order that lacks its place. */
		bool is_month =
			month_named(each) >= 0 &&
			(!is_force_verb(each) || each > words.first || !reading->addressed.count);
		if (!is_among(each->meaning, LIST("remark", "and", "ruler", "government")) &&
		    !is_filler(each) && !is_short_date(each, words) && !is_month &&
		    !is_date(reading, each) && !strcasestr(id_of(reading->nation), each->text))
			return false;
	}
	return true;
}

/* With no year, a month is the nearest of that name. A line that names two is for the first. */
int month_to_come(const struct post_reading *reading, struct run words)
{
	int now = month_now(reading->nation), month = -1, year = -1;
	for (const struct post_word *each = words.first; each < words.end; each++) {
		month = month < 0 ? month_named(each) : month;
		if (is_date(reading, each)) {
			year = month_of(each->text) / 12;
			month = strchr(each->text, '-') ? month_of(each->text) % 12 : month;
		}
	}
	int meant = year >= 0	 ? 12 * year + most_of(0, month)
		    : month >= 0 ? now - 5 + (month - now % 12 + 17) % 12
				 : now;
	return meant > now ? meant : -1;
}

static int count_words(struct run words)
{
	int count = 0;
	for (; has_words(words); words.first++)
		count += !equal(words.first->key, ",");
	return count;
}

static bool is_place(const struct post_reading *reading, struct run words)
{
	return has_words(words) && !is_date(reading, words.first) && names_place(reading, words);
}

/* What a sentence has in it that an order would. */
struct signs {
	bool force, place, way; /* the last is a place that comes after "to" or "via" */
	bool nation, declaration, number, doubt;
	bool command;		   /* with no story before it */
	bool bargain, unit, story; /* the last is the enemy, or the past */
};

/* "Is to march", "will offer", "an alliance", or "20 to Spain". */
static bool is_command(const struct post_reading *reading, struct run words)
{
	struct run next = after(words.first, words), payee = without_fillers(next);
	if (begins_with(words, LIST("an")))
		return begins_with(next, LIST("alliance"));
	if (isdigit((unsigned char)*words.first->key))
		return payee.first > next.first && equal(payee.first[-1].key, "to") &&
		       take_nation(reading, &payee);
	next.first += begins_with(next, LIST("not"));
	if (begins_with(words, LIST("is", "are")) && begins_with(next, LIST("to")))
		next.first++;
	else if (!begins_with(words, LIST("will", "shall", "should", "must")))
		return false;
	next.first += begins_with(next, LIST("be"));
	return has_words(next) && (is_force_verb(next.first) ||
				   begins_with(next, LIST("offer", "propose", "declare")) ||
				   is_among(next.first->meaning, LIST("raise", "raised", "moved")));
}

static struct signs signs_in(struct post_reading *reading, struct run words)
{
	struct signs signs = { 0 };
	for (struct run rest = words; has_words(rest); rest.first++) {
		struct run name = rest;
		const struct record *nation = take_nation(reading, &name);
		signs.force |= names_force_plainly(reading, rest);
		signs.place |= is_place(reading, rest);
		signs.way |= (begins_with(rest, LIST("to", "towards", "toward", "into", "for")) ||
			      begins_as(rest, "via")) &&
			     is_place(reading, after(rest.first, rest));
		signs.nation |= nation && nation != reading->nation;
		signs.declaration |= is_among(rest.first->meaning, declarations.list);
		signs.number |=
			isdigit((unsigned char)*rest.first->key) && !is_date(reading, rest.first);
		signs.doubt |= begins_as(rest, "doubt") || begins_as(rest, "if");
		signs.bargain |= begins_as(rest, "ceding") || begins_as(rest, "demanding") ||
				 begins_with(rest, LIST("terms", "return", "exchange", "points"));
		signs.unit |= begins_with_units(rest) ||
			      begins_with(rest, LIST("corps", "division", "divisions", "brigade",
						     "brigades"));
		signs.command |= is_command(reading, rest) && !signs.story;
		signs.story |= is_foreign_word(reading, rest.first) || begins_as(rest, "past");
	}
	return signs;
}

/* The first word that is used as an order's verb: not "the rest", nor in "the Austrians march". */
static const struct post_word *first_verb(const struct post_reading *reading, struct run words)
{
	for (const struct post_word *each = words.first; each < words.end; each++) {
		if (is_foreign_word(reading, each))
			while (each + 1 < words.end && !is_joint(each + 1))
				each++;
		else if ((is_force_verb(each) || is_among(each->meaning, LIST("pay", "raise"))) &&
			 !(each > words.first &&
			   is_among(each[-1].key, LIST("the", "a", "our", "their", "this", "his",
						       "my", "your", "of", "no"))))
			return each;
	}
	return words.end;
}

/* A verb counts if a name, a number or nothing comes after it, or if little else is said. */
bool has_telling_verb(const struct post_reading *reading, struct run words)
{
	enum { TERSE = 4 };
	for (struct run rest = words; has_words(rest);) {
		const struct post_word *verb = first_verb(reading, rest);
		struct run object = without_fillers(rest = after(verb, rest));
		if (verb < words.end &&
		    (count_words(words) <= TERSE || !has_words(object) ||
		     !islower((unsigned char)*object.first->text) || is_place(reading, object) ||
		     is_force_verb(object.first) || equal(verb->meaning, "raise")))
			return true;
	}
	return false;
}

static bool is_slip_for_verb(const struct post_word *word)
{
	enum { SHORTEST = 4 };
	return !*word->meaning && strlen(word->key) >= SHORTEST &&
	       (names_nearest(force_orders.list, word->key) ||
		names_nearest(LIST("declare", "raise", "build", "attack", "retreat", "defend",
				   "entrench"),
			      word->key));
}

/* "Napoleon rode along the ranks" tells of what he did, and gives him no order. */
static bool tells_of_past(struct run words)
{
	return has_words(words) && (begins_as(words, "past") || ends_with(words.first->key, "ed"));
}

bool is_speech(struct post_reading *reading, const struct sentence *sentence, struct run words)
{
	const char *text = sentence->text;
	return skip_any(&text, LIST("\"", "“")) && !signs_in(reading, words).force;
}

bool might_be_order(struct post_reading *reading, const struct sentence *sentence, struct run words)
{
	enum { SHORT = 6 };
	const struct signs signs = signs_in(reading, words);
	struct run rest = words, bare = without_fillers(words);
	bool is_short = count_words(words) <= SHORT,
	     has_verb = first_verb(reading, words) < words.end,
	     leads = take_own_force(reading, &rest, NULL) &&
		     (is_short || names_force_plainly(reading, words));
	if ((begins_as(words, "then") && signs.way) ||
	    (begins_as(words, "if") &&
	     (has_verb || (begins_as(after(words.first, words), "pronoun") &&
			   first_force_verb(words) < words.end))))
		return true;
	/* A cry such as "On to Richmond!" is no order, unless it is made to a force. */
	if (ends_with(sentence->text, "!") && !signs.force && !leads && !reading->addressed.count &&
	    !has_verb)
		return false;
	if (signs.command || (signs.bargain && (signs.place || signs.number)) ||
	    (!signs.story && (signs.way || (signs.force && signs.unit) ||
			      (signs.place && (signs.unit || begins_as(bare, "from"))))) ||
	    (is_short && begins_with(words, LIST("no")) &&
	     first_meaning_of(words, "manner") < words.end))
		return true;
	if (signs.doubt &&
	    (ends_with(sentence->text, ":") || (is_short && begins_as(bare, "doubt"))))
		return true;
	if (has_telling_verb(reading, words) ||
	    (signs.declaration && signs.nation && (is_short || signs.doubt)))
		return true;
	if (leads && !signs.way && !has_verb)
		return !tells_of_past(rest) && !is_greeting(reading, rest);
	return (signs.force && (signs.place || has_verb)) || (signs.way && leads) ||
	       (sentence->is_listed &&
		(reading->addressed.count || signs.place || signs.nation || signs.number)) ||
	       (has_words(bare) && is_slip_for_verb(bare.first) &&
		(signs.place || signs.nation || signs.number ||
		 (is_short && reading->addressed.count))) ||
	       (signs.declaration && signs.nation &&
		first_meaning_of(words, "declare") < words.end);
}
