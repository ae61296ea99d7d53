/* "Declare war on Austria", "pay 10 to Russia", "raise a field army at Lyon named Reserve". */
#include "base/strings.h"
#include "sets/campaign/offers.h"
#include "sets/campaign/post/post.h"

#define NO_DECLARATION                                                                             \
	"a player declares war, peace, alliance, neutrality or conscription; the rest is for the " \
	"referee"

/* Fails for words that name no nation, with a suggestion. */
static void refuse_nation(const struct post_reading *reading, struct run words)
{
	AUTO_ARMY nations = nations_by_name(reading->front->game);
	AUTO_STRINGS list = { 0 };
	for (size_t i = 0; i < nations.count; i++)
		strings_copy(&list, id_of(nations.members[i]));
	struct word typed = joined(without_fillers(words));
	names_parse(&(struct names){ .list = strings_list(&list) }, typed.chars, STATUS_DATA,
		    &reading->front->game->error);
	fail(&reading->front->game->error, STATUS_DATA, "\"%s\" is not understood", typed.chars);
}

static bool take_sum(const struct post_reading *reading, struct run *words, money *sum)
{
	double points = 0;
	if (!has_words(*words) || !parse_decimal(words->first->text, &points) || points <= 0 ||
	    points > field_treasury.most)
		return false;
	*sum = money_in(reading->front->game, points, "the sum");
	words->first++;
	return true;
}

/* "For Ulm and 20 points" asks for them, and "ceding Ulm" gives it, unless it names who cedes. */
static void read_terms(const struct post_reading *reading, struct run words,
		       struct peace_terms *terms)
{
	const struct front *front = reading->front;
	struct record *own = reading->nation, *other = terms->giver, *giver = NULL;
	while (has_words(words) && !failed(&front->game->error)) {
		struct record *named = take_nation(reading, &words);
		/* A large sum looks like a hex. */
		bool is_sum = has_words(words) &&
			      (is_among(words.first[-1].key, LIST("paying", "pays")) ||
			       begins_with(after(words.first, words), LIST("points")));
		int hex = named || is_sum ? NOWHERE : take_place(reading, &words);
		if (named && ((named != own && named != other) || (giver && giver != named)))
			fail(&front->game->error, STATUS_DATA,
			     "only one of the two gives anything for peace");
		if (hex != NOWHERE)
			add_once(terms->cities, hex_number(hex).chars);
		giver = named ? named : giver;
		if (named || hex != NOWHERE ||
		    (!terms->payment && take_sum(reading, &words, &terms->payment)))
			continue;
		if (!giver && (begins_as(words, "ceding") || begins_as(words, "demanding") ||
			       begins_with(words, LIST("for"))))
			giver = begins_as(words, "ceding") ? own : other;
		else if (!is_filler(words.first) && !is_joint(words.first) &&
			 !begins_as(words, "ceding") &&
			 !begins_with(words, LIST("return", "exchange", "she", "that", "pays")))
			read_place(reading, words);
		words.first++;
	}
	terms->giver = giver ? giver : other;
	terms->taker = terms->giver == own ? other : own;
}

/* The words from which the terms of a peace begin, once its nation has been named. */
static bool begins_terms(const struct post_reading *reading, struct run words)
{
	struct run rest = after(words.first, words);
	return begins_as(words, "ceding") || begins_as(words, "demanding") ||
	       begins_with(words, LIST("for", "return", "exchange")) ||
	       (begins_with(words, LIST("with")) && take_nation(reading, &rest) &&
		begins_as(rest, "ceding"));
}

static void propose_to(const struct post_reading *reading, const char *verb, int what,
		       struct record *other, struct run words)
{
	struct game *game = reading->front->game;
	json_auto_t *cities = json_array();
	struct peace_terms terms = { reading->nation, other, .cities = cities };
	if (equal(verb, "accept") && what != DECLARE_WAR && !has_words(words)) {
		accept_offer(reading->front, reading->nation, what, other);
		return;
	}
	read_terms(reading, words, &terms);
	if (equal(verb, "retreat"))
		withdraw_offer(game, reading->nation, other);
	else if (what < 0)
		fail(&game->error, STATUS_DATA, NO_DECLARATION);
	else if (!failed(&game->error))
		propose(reading->front, reading->nation, what, &terms);
}

/* "War on Austria and Russia", "offer Prussia an alliance", or "accept Austria's offer". */
static void declare(const struct post_reading *reading, struct run words)
{
	struct error *error = &reading->front->game->error;
	const char *verb = words.first->meaning;
	AUTO_ARMY others = { 0 };
	int what = -1;
	words.first += names_find(&declarations, verb) < 0;
	while (has_words(words) && !failed(error) &&
	       !(others.count && what == DECLARE_PEACE && begins_terms(reading, words))) {
		struct record *other = take_nation(reading, &words);
		int named = other ? -1 : names_find(&declarations, words.first->meaning);
		if (other)
			army_add(&others, other);
		else if (named >= 0 && what < 0)
			what = named;
		else if (what < 0 && !equal(verb, "accept") && !is_filler(words.first) &&
			 !begins_with(words, LIST("offer", "of", "treaty", "state")))
			break;
		else if (!is_filler(words.first) && !is_joint(words.first) &&
			 !begins_with(words, LIST("offer", "of", "terms", "treaty", "proposal")) &&
			 !(what == DECLARE_WAR && begins_with(words, LIST("against"))))
			refuse_nation(reading, words);
		words.first += !other;
	}
	if (what == DECLARE_CONSCRIPTION && !others.count && !failed(error))
		declare_on(reading->front, reading->nation, what, NULL);
	else if (what == DECLARE_CONSCRIPTION)
		fail(error, STATUS_DATA, "write it as: declare conscription");
	else if (!others.count && what >= 0)
		fail(error, STATUS_DATA, "write it as: %s with NATION", declarations.list[what]);
	else if (!others.count)
		fail(error, STATUS_DATA, NO_DECLARATION);
	for (size_t i = 0; i < others.count && !failed(error); i++)
		propose_to(reading, verb, what, others.members[i], words);
}

/* The sum may come before the nation, or after it. */
static void pay(const struct post_reading *reading, struct run words)
{
	struct game *game = reading->front->game;
	do {
		money sum = 0;
		struct record *other = NULL;
		while (has_words(words) && !begins_as(words, "and") && !(sum && other)) {
			struct record *named = other ? NULL : take_nation(reading, &words);
			other = named ? named : other;
			if (named || (!sum && take_sum(reading, &words, &sum)))
				continue;
			if (!is_filler(words.first) && !begins_with(words, LIST("subsidy", "of")))
				break;
			words.first++;
		}
		if (sum && !other)
			refuse_nation(reading, words);
		if (!sum)
			fail(&game->error, STATUS_DATA,
			     "write it as: pay 10 to NATION; only the referee gives away anything "
			     "else");
		if (!failed(&game->error))
			campaign_pay(game, reading->nation, sum, NULL, other);
		words.first += begins_with(words, LIST("point", "points", "pts"));
		/* What it is for, as "as a token of friendship", is the players' affair. */
		if (begins_with(words, LIST("as", "for")))
			words.first = first_meaning_of(words, "and");
		words = without_fillers(words);
		words.first += begins_as(words, "and");
	} while (has_words(words) && !failed(&game->error));
}

/* Where the next of "at Lyon", "named Reserve" and the like begins. */
static const struct post_word *next_clause(struct run words)
{
	while (has_words(words) && !begins_with(words, LIST("at", "in", "for", "into")) &&
	       !begins_as(words, "into") && !begins_as(words, "named") &&
	       !begins_as(words, "under"))
		words.first++;
	return words.first;
}

static void read_clause(struct post_reading *reading, struct raising *raising, struct run clause,
			struct strings *kept)
{
	const struct front *front = reading->front;
	struct error *error = &front->game->error;
	struct run rest = after(clause.first, clause);
	const char **part = begins_as(clause, "under")		    ? &raising->commander
			    : begins_as(clause, "named")	    ? &raising->name
			    : begins_with(clause, LIST("at", "in")) ? &raising->place
								    : &raising->into;
	struct word text = part == &raising->name || part == &raising->commander
				   ? new_name_in(rest, error)
				   : joined(rest);
	if (part == &raising->place && same_name(text.chars, "garrison")) {
		raising->in_garrison = true;
		return;
	}
	if (*part || !*text.chars)
		fail(error, STATUS_DATA,
		     "write it as: raise a field army at CITY, in garrison, named NAME, under "
		     "COMMANDER");
	if (part == &raising->place) {
		int hex = read_place(reading, rest);
		if (hex != NOWHERE &&
		    front->theatre->holders[hex] != nation_number(front, reading->nation))
			fail(error, STATUS_DATA,
			     "troops are raised at one of %s's cities, and %s is not",
			     id_of(reading->nation), place_of(front, hex).chars);
		text = hex_number(most_of(0, hex));
	} else if (part == &raising->into) {
		struct run name = without_fillers(rest);
		const struct record *army = take_own_force(reading, &name, error);
		if (!army || has_words(name))
			refuse_force(reading, rest);
		text = word("%s", army ? id_of(army) : "");
	}
	*part = strings_copy(kept, text.chars);
}

static void raise_force(struct post_reading *reading, struct run words)
{
	struct game *game = reading->front->game;
	AUTO_STRINGS kept = { 0 };
	const struct post_word *clause = next_clause(words);
	struct word force = units_in_words(game, before(clause, words));
	struct raising raising = { force.chars, .nation = id_of(reading->nation) };
	for (const struct post_word *next; clause < words.end; clause = next) {
		next = next_clause(after(clause, words));
		read_clause(reading, &raising, (struct run){ clause, next }, &kept);
	}
	if (raising.into && raising.place && !failed(&game->error)) {
		check_is_at(reading, map_get(&game->roster.by_id, raising.into),
			    hex_numbered(raising.place));
		raising.place = NULL;
	}
	check_name_is_free(game, reading->nation, raising.name);
	if (!failed(&game->error))
		raise_on(reading->front, raising);
	json_decref(reading->names);
	reading->names = NULL;
}

/* "Peace is all that we ask" and "we make no apology" are no acts, though they begin as one. */
static bool has_substance(const struct post_reading *reading, struct run act)
{
	enum { TERSE = 3 };
	if (begins_as(act, "raise") || begins_as(act, "conscription") ||
	    begins_with(act, LIST("declare", "declares", "pay", "pays")))
		return true;
	struct run next = without_fillers(after(act.first, act));
	bool is_verb = names_find(&declarations, act.first->meaning) < 0;
	for (struct run rest = next; has_words(rest); rest.first++) {
		struct run name = rest;
		if ((is_verb && is_among(rest.first->meaning, declarations.list)) ||
		    (begins_as(act, "pay") && parse_decimal(rest.first->text, &(double){ 0 })) ||
		    ((is_verb || rest.first - act.first <= TERSE) && take_nation(reading, &name)))
			return true;
	}
	return !is_verb && act.end - act.first <= TERSE && has_words(next) &&
	       !begins_as(after(act.first, act), "auxiliary");
}

struct run state_order_in(const struct post_reading *reading, struct run words)
{
	struct run act = words, name = words;
	if (take_nation(reading, &name) == reading->nation)
		act = name;
	while (has_words(act) &&
	       (begins_as(act, "auxiliary") || begins_with(act, LIST("to", "a", "an", ","))))
		act.first++;
	if (begins_as(act, "merge") && begins_as(without_fillers(after(act.first, act)), "war"))
		act.first = without_fillers(after(act.first, act)).first;
	bool withdraws = begins_as(act, "retreat") &&
			 begins_with(without_fillers(after(act.first, act)), LIST("offer"));
	return has_words(act) && (withdraws ||
				  (is_state_verb(act.first) && has_substance(reading, act)))
		       ? act
		       : (struct run){ words.end, words.end };
}

void read_state_order(struct post_reading *reading, struct run words)
{
	if (begins_as(words, "pay"))
		pay(reading, after(words.first, words));
	else if (begins_as(words, "raise"))
		raise_force(reading, after(words.first, words));
	else
		declare(reading, words);
}
