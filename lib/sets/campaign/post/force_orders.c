/* "Rhine march to Vienna via Ulm", or "march the Army of the Rhine to Ulm". */
#include "sets/campaign/post/post.h"

struct sentence {
	struct record *force;
	const char *order;
	struct run rest;
};

static bool is_order(const char *meaning)
{
	return names_find(&force_orders, meaning) >= 0;
}

static bool is_any(const char *order, const char *const *list)
{
	return names_find(&(struct names){ .list = list }, order) >= 0;
}

/* Adds a place, by its hex. The player may have copied "Ulm (2921)" from his report. */
static void add_place(struct text *out, const struct reading *reading, const struct front *front,
		      struct run words)
{
	struct error *error = &reading->game->error;
	struct word place = joined(without_fillers(reading, words));
	char *bracket = strchr(place.chars, '(');
	if (bracket && bracket > place.chars &&
	    strchr(bracket, ')') == place.chars + strlen(place.chars) - 1)
		*bracket = '\0';
	if (!*place.chars)
		fail(error, STATUS_DATA, "it needs a place, as in: Rhine march Ulm");
	/* The name itself may begin or end with a little word. */
	int hex = front->atlas
			  ? place_named(front->atlas, joined(words).chars, &(struct error){ 0 })
			  : NOWHERE;
	if (hex == NOWHERE && needs_map(front) && !failed(error))
		hex = place_named(front->atlas, trim(place.chars), error);
	text_add(out, "%s%04d", out->length ? "," : "", most_of(hex, 0));
}

/* "A via B then C" is B, A and C. */
static void add_stops(struct text *out, const struct reading *reading, const struct front *front,
		      struct run words)
{
	char *const *then = first_meaning_of(reading, words, "then");
	struct run leg = { words.first, then };
	leg.end -= then < words.end && then > words.first && same_name(then[-1], "and");
	char *const *via = first_meaning_of(reading, leg, "via");
	if (via < leg.end)
		add_stops(out, reading, front, (struct run){ via + 1, leg.end });
	add_place(out, reading, front, (struct run){ leg.first, via });
	if (then < words.end)
		add_stops(out, reading, front, (struct run){ then + 1, words.end });
}

static void check_is_at(const struct reading *reading, const struct front *front,
			struct record *force, struct run words)
{
	AUTO_TEXT place = { 0 };
	const struct column *column = column_of(front, force);
	add_place(&place, reading, front, words);
	if (column && hex_numbered(place.chars) != column->hex)
		fail(&reading->game->error, STATUS_DATA, "%s is not there, but at %s",
		     name_of(force), place_of(front, column->hex).chars);
}

static void read_march(struct text *target, const struct reading *reading,
		       const struct front *front, struct sentence sentence)
{
	struct run rest = sentence.rest;
	if (rest.first < rest.end && equal(meaning_in(reading, *rest.first), "from")) {
		char *const *to = first_meaning_of(reading, rest, "filler");
		check_is_at(reading, front, sentence.force, (struct run){ rest.first + 1, to });
		rest.first = to;
	}
	add_stops(target, reading, front, rest);
}

static void read_target(struct text *target, const struct reading *reading,
			struct sentence sentence)
{
	AUTO_FRONT front = front_of(reading->game);
	struct run bare = without_fillers(reading, sentence.rest);
	bool has_words = bare.first < bare.end;
	if (equal(sentence.order, "march") && (front.atlas || has_words)) {
		read_march(target, reading, &front, sentence);
	} else if (equal(sentence.order, "rest") && has_words) {
		check_is_at(reading, &front, sentence.force, sentence.rest);
	} else if (is_any(sentence.order, LIST("base", "sail", "besiege")) ||
		   (equal(sentence.order, "forage") && front.atlas)) {
		add_place(target, reading, &front, sentence.rest);
	} else if (is_any(sentence.order, LIST("attach", "merge")) && has_words) {
		const struct record *other =
			own_force(reading, sentence.rest, &reading->game->error);
		text_put(target, other ? id_of(other) : "");
	} else {
		text_put(target, joined(bare).chars);
	}
}

static void obey(struct reading *reading, struct sentence sentence)
{
	struct game *game = reading->game;
	AUTO_TEXT target = { 0 };
	struct run bare = without_fillers(reading, sentence.rest);
	if (equal(sentence.order, "march") && bare.first < bare.end &&
	    equal(meaning_in(reading, *bare.first), "base"))
		sentence = (struct sentence){ sentence.force,
					      "base",
					      { bare.first + 1, sentence.rest.end } };
	read_target(&target, reading, sentence);
	const struct record *other = map_get(&game->roster.by_id, target.chars);
	if (equal(sentence.order, "merge") && other && is_unit(sentence.force) && !is_unit(other))
		sentence.order = "attach";
	int earlier = whole_at(reading->sent, id_of(sentence.force));
	bool sends = is_any(sentence.order, LIST("march", "sail", "rest", "besiege"));
	if (sends && earlier)
		fail(&game->error, STATUS_DATA,
		     "%s has its orders on line %d; for several places, write: march Ulm then "
		     "Vienna",
		     name_of(sentence.force), earlier);
	if (!failed(&game->error))
		campaign_order(game, sentence.force, names_find(&force_orders, sentence.order),
			       text_string(&target), MAP_EUROPE);
	if (sends && !failed(&game->error))
		set_whole(reading->sent, id_of(sentence.force), reading->line);
}

/* The verb comes first, and then the force, unless a heading has named that. */
static struct sentence after_verb(const struct reading *reading, struct run words)
{
	struct sentence sentence = { reading->addressed,
				     meaning_in(reading, *words.first),
				     { words.first + 1, words.end } };
	struct run name = sentence.rest;
	if (sentence.force && is_any(sentence.order, LIST("attach", "merge")) &&
	    own_force(reading, name, NULL))
		return sentence;
	for (; name.end > name.first; name.end--)
		if (own_force(reading, name, NULL))
			return (struct sentence){ own_force(reading, name, &reading->game->error),
						  sentence.order,
						  { name.end, words.end } };
	if (!sentence.force)
		fail(&reading->game->error, STATUS_DATA,
		     "it names none of %s's forces; write the force and then its order",
		     id_of(reading->nation));
	return sentence;
}

bool read_force_order(struct reading *reading, struct run words)
{
	struct run bare = without_fillers(reading, words);
	struct sentence sentence = { 0 };
	char *const *first_verb = NULL;
	for (char *const *verb = words.first; verb < words.end && !sentence.force; verb++) {
		struct run name = { words.first, verb };
		if (!is_order(meaning_in(reading, *verb)))
			continue;
		first_verb = first_verb ? first_verb : verb;
		if (own_force(reading, name, NULL))
			sentence =
				(struct sentence){ own_force(reading, name, &reading->game->error),
						   meaning_in(reading, *verb),
						   { verb + 1, words.end } };
	}
	if (!sentence.order && first_verb && first_verb == bare.first)
		sentence = after_verb(reading, (struct run){ first_verb, words.end });
	else if (!sentence.order && first_verb)
		own_force(reading, (struct run){ words.first, first_verb }, &reading->game->error);
	if (sentence.force && !failed(&reading->game->error))
		obey(reading, sentence);
	return first_verb;
}
