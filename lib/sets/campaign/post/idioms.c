/*
 * Turns of speech, put into the plain words that clauses.c reads. Each idiom either takes some
 * words and returns true, or leaves them. None drops a word that could change an order.
 */
#include <ctype.h>
#include <string.h>

#include "sets/campaign/post/post.h"

struct rewording {
	struct post_reading *reading;
	struct run rest;
	struct post_word *words;
	size_t count;
	const struct record *force; /* that began the last clause to name one */
};

static const struct post_word comma = { ",", (char[]){ "," }, "filler" };
static const struct post_word at = { "at", (char[]){ "at" }, "filler" };
static const struct post_word named = { "named", (char[]){ "named" }, "named" };
static const struct post_word march = { "march", (char[]){ "march" }, "march" };
static const struct post_word hold = { "hold", (char[]){ "hold" }, "rest" };
static const struct post_word stance = { "stance", (char[]){ "stance" }, "stance" };
static const struct post_word defend = { "defend", (char[]){ "defend" }, "defend" };
static const struct post_word recruit = { "raise", (char[]){ "raise" }, "raise" };

static void keep(struct rewording *plain, struct run words)
{
	for (; has_words(words); words.first++)
		APPEND(plain->words, plain->count, *words.first);
}

static void say(struct rewording *plain, struct post_word word)
{
	APPEND(plain->words, plain->count, word);
}

static bool ends_as(const struct rewording *plain, const char *meaning)
{
	return plain->count && equal(plain->words[plain->count - 1].meaning, meaning);
}

static bool go_on_at(struct rewording *plain, struct run rest)
{
	plain->rest = rest;
	return true;
}

static struct run past_modals(struct run words)
{
	while (begins_as(words, "auxiliary") ||
	       begins_with(words, LIST("to", "be", ",", "meanwhile")))
		words.first++;
	return words;
}

static bool could_direct(const struct post_word *word)
{
	return is_force_verb(word) || is_state_verb(word) ||
	       is_among(word->meaning, LIST("if", "doubt", "via"));
}

/* "In Italy," and "Out west,". A city, a date or a force might matter, so it is no scene. */
static bool skip_scene(struct rewording *plain)
{
	enum { LONGEST = 5 };
	struct run words = plain->rest, scene = before(first_word_of(words, LIST(",")), words);
	if (!begins_with(words, LIST("in", "on", "at", "out", "back", "down", "up")) ||
	    scene.end == words.end || scene.end - scene.first > LONGEST)
		return false;
	for (; has_words(scene); scene.first++) {
		struct run name = scene;
		bool is_region = !*scene.first->meaning &&
				 isupper((unsigned char)*scene.first->text) &&
				 month_named(scene.first) < 0;
		if (!(is_region || is_filler(scene.first) || begins_as(scene, "manner") ||
		      begins_as(scene, "scene")) ||
		    names_place(plain->reading, name) || names_force_plainly(plain->reading, name))
			return false;
	}
	return go_on_at(plain, after(scene.end, words));
}

/* "The money has been voted, so raise an army". */
static bool skip_reason(struct rewording *plain)
{
	struct run words = plain->rest, reason = before(first_word_of(words, LIST("so")), words);
	if (reason.end == words.end || !has_words(reason) || !equal(reason.end[-1].key, ",") ||
	    !begins_order(plain->reading, after(reason.end, words)))
		return false;
	for (; has_words(reason); reason.first++)
		if (could_direct(reason.first) || names_force_plainly(plain->reading, reason))
			return false;
	return go_on_at(plain, after(reason.end, words));
}

/* "The Treasury will send Austria 30 points". */
static bool skip_government(struct rewording *plain)
{
	struct run words = plain->rest;
	words.first += begins_with(words, LIST("the", "our", "my"));
	return begins_as(words, "government") &&
	       has_words(state_order_in(plain->reading, after(words.first, words))) &&
	       go_on_at(plain, after(words.first, words));
}

/* "A fort is to be built at Metz", or "let a fort be built". */
static bool turn_passive(struct rewording *plain)
{
	struct run words = plain->rest;
	bool is_meant = begins_with(words, LIST("let"));
	words.first += is_meant;
	struct run units = before(first_meaning_of(words, "raised"), words);
	const struct post_word *verb = units.end;
	if (verb == words.end || !has_words(units) || !equal(verb[-1].key, "be"))
		return false;
	units = without_fillers(units);
	if (!begins_with_units(units) || first_force_verb(units) < units.end ||
	    !(is_meant || units.end + 1 < verb))
		return false;
	say(plain, recruit);
	keep(plain, units);
	return go_on_at(plain, after(verb, words));
}

/* "Raise a field army, Lyon, the Army of the Alps". */
static bool turn_apposition(struct rewording *plain)
{
	struct run words = after(plain->rest.first, plain->rest),
		   said = { plain->words, plain->words + plain->count };
	if (!begins_with(plain->rest, LIST(",")) || first_meaning_of(said, "raise") == said.end ||
	    first_meaning_of(said, "named") < said.end || begins_order(plain->reading, words))
		return false;
	struct run name = words;
	name.first += begins_with(name, LIST("the"));
	bool is_name = begins_with(name, LIST("army")) && isupper((unsigned char)*name.first->text);
	if (!is_name && !names_place(plain->reading, words))
		return false;
	say(plain, is_name ? named : at);
	return go_on_at(plain, words);
}

/* "Ney takes the Reserve to Ulm", if he commands it; or "the Emperor leads" it. */
static bool turn_leading(struct rewording *plain)
{
	struct run words = plain->rest;
	const struct record *leader = take_plain_force(plain->reading, &words);
	const struct run subject = before(words.first, plain->rest);
	if (!leader && begins_with(words, LIST("the")) &&
	    begins_as(after(words.first, words), "ruler"))
		words.first += 2;
	words = past_modals(words);
	if (!has_words(words))
		return false;
	const struct post_word *verb = words.first++;
	bool takes = equal(verb->meaning, "lead") || is_among(verb->key, LIST("take", "takes")),
	     keeps = is_among(verb->key, LIST("keep", "keeps"));
	if (!takes && !keeps && !is_among(verb->meaning, LIST("march", "retreat", "sail", "rest")))
		return false;
	struct run name = words;
	const struct record *force = take_plain_force(plain->reading, &words);
	if (!force && leader && begins_with(words, LIST("his", "her")) &&
	    begins_with(after(words.first, words),
			LIST("army", "troops", "men", "force", "forces", "corps"))) {
		force = leader;
		words.first += 2;
	}
	if (!force || (leader && leader != force) || names_place(plain->reading, name) ||
	    (!leader && verb == plain->rest.first && !takes && !keeps))
		return false;
	keep(plain, leader ? subject : before(words.first, name));
	if (takes || keeps)
		say(plain, takes ? march : hold);
	else
		keep(plain, (struct run){ verb, verb + 1 });
	plain->force = force;
	return go_on_at(plain, words);
}

/* Whether it is two places or more, and nothing else. */
static bool is_bare_route(const struct post_reading *reading, struct run words)
{
	int count = 0;
	while (has_words(words))
		if (is_joint(words.first) || is_among(words.first->text, LIST("->", "→")))
			words.first++;
		else if (names_place(reading, words) && take_place(reading, &words) != NOWHERE)
			count++;
		else
			return false;
	return count > 1;
}

/* A name may have an idiom in it. "Reserve: Metz - Ulm - Linz" is a march. */
static bool keep_subject(struct rewording *plain)
{
	struct run words = plain->rest;
	const struct record *force = take_own_force(plain->reading, &words, NULL);
	if (!force)
		return false;
	plain->force = force;
	keep(plain, before(words.first, plain->rest));
	if (begins_with(words, LIST(",")) && is_bare_route(plain->reading, words))
		say(plain, march);
	return go_on_at(plain, words);
}

/* "Ney holds Ulm with the Reserve", which is his own. */
static bool skip_own_army(struct rewording *plain)
{
	struct run words = after(plain->rest.first, plain->rest);
	return begins_with(plain->rest, LIST("with")) && plain->force &&
	       take_plain_force(plain->reading, &words) == plain->force && go_on_at(plain, words);
}

/* "Its depot is to be brought up to Metz". */
static bool turn_base(struct rewording *plain)
{
	struct run words = plain->rest;
	words.first += begins_with(words, LIST("his", "its", "her", "their", "the"));
	struct run verb = past_modals(after(words.first, words));
	if (!begins_as(words, "base") || !(begins_as(verb, "march") || begins_as(verb, "moved")))
		return false;
	keep(plain, (struct run){ words.first, words.first + 1 });
	return go_on_at(plain, after(verb.first, verb));
}

static bool has_capital_after_first(const char *text)
{
	return *text && strpbrk(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

/* "To watch the Channel" says why, and not what. No order can follow a wait for somebody. */
static bool skip_purpose(struct rewording *plain)
{
	struct run words = plain->rest;
	bool waits = begins_as(words, "waiting");
	/* "To Watch Hill" is a march. */
	if (!(waits || begins_as(words, "purpose")) || has_capital_after_first(words.first->text))
		return false;
	for (words.first++; has_words(words) && !is_joint(words.first); words.first++)
		if (could_direct(words.first) || begins_with(words, LIST("at", "in", "to")))
			return false;
	return (!has_words(words) || (!waits && begins_order(plain->reading, words))) &&
	       go_on_at(plain, words);
}

/* "Stays at Berlin on the defensive" is two orders. */
static bool part_stance(struct rewording *plain)
{
	struct run words = plain->rest;
	if (!begins_as(words, "defensive"))
		return false;
	struct run place = after(words.first, words), rest = place;
	if (begins_with(place, LIST("at", "in")) &&
	    names_place(plain->reading, after(place.first, place))) {
		rest.first++;
		take_place(plain->reading, &rest);
		keep(plain, before(rest.first, place));
	}
	if (ends_as(plain, "defend"))
		plain->count--;
	else if (plain->count)
		say(plain, comma);
	say(plain, stance);
	say(plain, defend);
	return go_on_at(plain, rest);
}

/* The colon in "stance: attack" parts no clauses. */
static bool skip_colon(struct rewording *plain)
{
	return ends_as(plain, "stance") && begins_with(plain->rest, LIST(",")) &&
	       go_on_at(plain, after(plain->rest.first, plain->rest));
}

/* "Embarks and sails for Cork" is one. */
static bool skip_embarking(struct rewording *plain)
{
	struct run verb = after(plain->rest.first, plain->rest);
	return ends_as(plain, "sail") && begins_as(plain->rest, "and") && begins_as(verb, "sail") &&
	       go_on_at(plain, after(verb.first, verb));
}

struct run in_plain_words(struct post_reading *reading, struct run words, struct post_word **copy)
{
	struct rewording plain = { reading, .rest = words };
	if (words.end - words.first > POST_WORD_LIMIT)
		return words;
	if (reading->is_buying && begins_with_units(words) && !begins_order(reading, words) &&
	    first_meaning_of(words, "raised") == words.end)
		say(&plain, recruit);
	else if (!skip_scene(&plain))
		skip_reason(&plain);
	while (has_words(plain.rest)) {
		bool begins_clause = !plain.count || is_joint(&plain.words[plain.count - 1]);
		if ((begins_clause && (skip_government(&plain) || turn_passive(&plain) ||
				       turn_leading(&plain) || keep_subject(&plain))) ||
		    turn_base(&plain) || part_stance(&plain) ||
		    (plain.count &&
		     (skip_own_army(&plain) || skip_purpose(&plain) || skip_colon(&plain) ||
		      skip_embarking(&plain) || turn_apposition(&plain))))
			continue;
		keep(&plain, (struct run){ plain.rest.first, plain.rest.first + 1 });
		plain.rest.first++;
	}
	*copy = plain.words;
	return plain.count ? (struct run){ plain.words, plain.words + plain.count } : plain.rest;
}
