/* "Up to Stuttgart, Ulm and then attacks Munich", or "to Vienna by way of Ulm". */
#include <string.h>

#include "sets/campaign/post/post.h"

/* Fails for the words up to the next joint, with a suggestion. */
static void refuse_place(const struct post_reading *reading, struct run words)
{
	struct error *error = &reading->front->game->error;
	struct run name = { words.first, words.first };
	while (name.end < words.end && !is_joint(name.end) && !equal(name.end->meaning, "via"))
		name.end++;
	if (has_words(without_fillers(name)) && needs_map(reading->front))
		place_named(reading->front->atlas, joined(without_fillers(name)).chars, error);
	fail(error, STATUS_DATA, "it needs a place, as in: ARMY march CITY");
}

static int on_land(const struct post_reading *reading, int hex)
{
	return hex == NOWHERE ? NOWHERE
			      : land_named(reading->front->atlas, hex_number(hex).chars,
					   &reading->front->game->error);
}

/* The name itself may begin with a little word. */
static int take_next_place(const struct post_reading *reading, struct run *words)
{
	for (struct run rest = *words; has_words(rest); rest.first++) {
		int hex = take_place(reading, &rest);
		const struct column *foreigner =
			hex == NOWHERE ? take_foreigner(reading, &rest) : NULL;
		if (hex != NOWHERE || foreigner) {
			*words = rest;
			return foreigner ? foreigner->hex : on_land(reading, hex);
		}
		if (!has_words(rest) || !is_filler(rest.first))
			break;
	}
	return NOWHERE;
}

struct run past_enemy(const struct post_reading *reading, struct run words)
{
	enum { LONGEST = 5 };
	struct run rest = words;
	if (take_place(reading, &rest) != NOWHERE)
		return words;
	for (const struct post_word *at = words.first;
	     at < words.end && at - words.first <= LONGEST && !is_joint(at) &&
	     !is_among(at->meaning, LIST("via", "doubt"));
	     at++) {
		rest = after(at, words);
		if (is_among(at->key, LIST("at", "in")) && take_place(reading, &rest) != NOWHERE)
			return after(at, words);
		if (take_place(reading, &(struct run){ at, words.end }) != NOWHERE)
			break;
	}
	return words;
}

int read_place(const struct post_reading *reading, struct run words)
{
	struct run rest = words;
	int hex = take_next_place(reading, &rest);
	if (hex == NOWHERE || has_words(without_fillers(rest)))
		refuse_place(reading, without_fillers(hex == NOWHERE ? words : rest));
	return failed(&reading->front->game->error) ? NOWHERE : hex;
}

void check_is_at(const struct post_reading *reading, struct record *force, int hex)
{
	const struct column *column = column_of(reading->front, force);
	if (column && hex != column->hex)
		fail(&reading->front->game->error, STATUS_DATA, "%s is not there, but at %s",
		     name_of(force), place_of(reading->front, column->hex).chars);
}

struct run past_origin(const struct post_reading *reading, struct record *force, struct run words)
{
	if (begins_as(words, "from")) {
		words.first++;
		check_is_at(reading, force, take_next_place(reading, &words));
	}
	return words;
}

static void insert_stop(struct error *error, struct force_order *order, int place, int hex)
{
	if (order->place_count == STOP_LIMIT) {
		fail(error, STATUS_DATA, "a march is over the limit of 8 places");
		return;
	}
	memmove(order->places + place + 1, order->places + place,
		(order->place_count++ - place) * sizeof *order->places);
	order->places[place] = hex;
}

/* A march crosses what rivers it must, so to name one says nothing. */
static bool is_river(const struct front *front, const struct post_word *word)
{
	for (int i = 0; front->atlas && i < front->atlas->river_count; i++)
		if (equal(place_key(front->atlas->rivers[i].name).chars, word->key))
			return true;
	return false;
}

bool read_route(const struct post_reading *reading, struct record *force, struct run words,
		struct force_order *order)
{
	struct error *error = &reading->front->game->error;
	int leg = order->place_count, given = leg; /* the first stop since a "then" */
	bool attacks = false, is_on_way = false;   /* after "via", stops go before the leg's last */
	while (has_words(words) && !failed(error)) {
		const struct post_word *each = words.first;
		int hex = is_joint(each) ? NOWHERE : take_place(reading, &words);
		const struct column *foreigner =
			hex == NOWHERE && !is_filler(each) ? take_foreigner(reading, &words) : NULL;
		hex = foreigner ? foreigner->hex : on_land(reading, hex);
		if (hex != NOWHERE) {
			if (!order->place_count || order->places[order->place_count - 1] != hex)
				insert_stop(error, order, order->place_count - is_on_way, hex);
			continue;
		}
		words.first++;
		if (equal(each->meaning, "from")) {
			words = past_origin(reading, force, (struct run){ each, words.end });
		} else if (equal(each->meaning, "via")) {
			is_on_way = order->place_count > leg;
		} else if (is_among(each->meaning,
				    LIST("then", "march", "retreat", "attack", "besiege"))) {
			leg = order->place_count;
			is_on_way = false;
			attacks |= equal(each->meaning, "attack");
			if (is_among(each->meaning, LIST("attack", "besiege")))
				words = past_enemy(reading, words);
		} else if (!is_filler(each) && !is_joint(each) && !is_river(reading->front, each) &&
			   !is_among(each->meaning, LIST("manner", "pronoun")) &&
			   !(order->place_count > given && is_foreign_word(reading, each))) {
			refuse_place(reading, (struct run){ each, words.end });
		}
	}
	/* A route may begin with the place where the force is. */
	const struct column *column = column_of(reading->front, force);
	if (!given && order->place_count > 1 && column && *order->places == column->hex)
		memmove(order->places, order->places + 1,
			--order->place_count * sizeof *order->places);
	if (order->place_count == given)
		refuse_place(reading, words);
	return attacks;
}
