#include "rules/campaign/map/knowledge.h"

#include <stdlib.h>
#include <string.h>

int guess_at(struct guesswork guesswork, const char *subject, int occasion, long long men)
{
	struct stream stream;
	stream_key(&stream, guesswork.seed, "campaign-estimate", subject);
	stream_seek(&stream, occasion);
	long long guess =
		men * (100 - guesswork.percent + stream_below(&stream, 2 * guesswork.percent + 1)) /
		100;
	int grain = guess >= 20000 ? 5000 : guess >= 5000 ? 1000 : 500;
	return men ? clamp((int)divide_nearest(guess, grain), 1, INT32_MAX / grain) * grain : 0;
}

static short *copy_hexes(const short *list, int length)
{
	short *copy = NULL;
	for (int count = 0; count < length;) {
		short hex = list[count];
		APPEND(copy, count, hex);
	}
	return copy;
}

struct provision find_provision(const struct theatre *theatre, const struct column *column)
{
	bool is_fed = is_provided_for(theatre, column);
	struct path path = supply_path(theatre, column, false);
	return (struct provision){ is_fed, copy_hexes(path.hexes, path.length), path.length,
				   path.miles };
}

static void learn_powers(struct theatre *map, const struct theatre *theatre, int nation)
{
	map->nation_count = theatre->nation_count;
	for (int other = 0; other < theatre->nation_count; other++) {
		struct power *power = &map->powers[other];
		*power = theatre->powers[other];
		if (nation != NOBODY && other != nation) {
			power->friends &= nation_bit(other) | nation_bit(nation);
			power->income = 0;
		}
	}
	memcpy(map->holders, theatre->holders, sizeof map->holders);
	memcpy(map->owners, theatre->owners, sizeof map->owners);
}

static struct column sighting_of(const struct theatre *theatre, const struct column *column,
				 int men)
{
	bool is_large = column->is.has_troops && men >= theatre->numbers.large_men;
	return (struct column){ .name = column->name,
				.nation = column->nation,
				.hex = column->hex,
				.base = NOWHERE,
				.is = { men, column->is.has_troops ? 0 : men, KIND_FIELD,
					column->is.works, is_large, column->is.has_troops,
					.is_steady = true, .is_ready = true },
				.orders = NO_ORDERS };
}

/* The order in which they were raised is a secret too. */
static int by_place(const void *one, const void *other)
{
	const struct column *a = one, *b = other;
	int order = a->hex != b->hex ? COMPARE(a->hex, b->hex) : COMPARE(b->is.men, a->is.men);
	return order ? order : strcmp(or_empty(a->name), or_empty(b->name));
}

static void learn_sightings(struct knowledge *knowledge, const struct theatre *theatre,
			    struct guesswork guesswork, struct column *last)
{
	AUTO_FREE struct column *seen = NULL;
	int count = 0;
	EACH_COLUMN(column, theatre)
		if (column->nation != knowledge->nation &&
		    sees_force(theatre, knowledge->nation, column))
			APPEND(seen, count,
			       sighting_of(theatre, column,
					   guess_at(guesswork, column->id, knowledge->month,
						    column->is.men)));
	SORT(seen, count, by_place);
	for (int i = 0; i < count; i++) {
		last = theatre_add(knowledge->map, seen[i], last);
		theatre_put(knowledge->map, last, last->hex);
	}
}

/* What it sees of an enemy that one of its forces has to do with, or NULL. */
static struct column *as_known(const struct theatre *map, const struct column *own,
			       const struct column *enemy)
{
	return enemy ? chief_enemy_at(map, own->nation, enemy->hex) : NULL;
}

struct knowledge knowledge_of(const struct theatre *theatre, int nation, int month,
			      struct guesswork guesswork)
{
	struct theatre *map = theatre_new(theatre->atlas, theatre->finder, theatre->numbers);
	struct knowledge knowledge = { nation, month, map,
				       .revenue =
					       nation == NOBODY ? 0 : revenue_of(theatre, nation) };
	struct column *last = NULL;
	learn_powers(map, theatre, nation);
	EACH_COLUMN(column, theatre) {
		if (nation != NOBODY && column->nation != nation)
			continue;
		last = theatre_add(map, *column, last);
		last->trail = copy_hexes(column->trail, column->trail_length);
		theatre_put(map, last, last->hex);
		APPEND(knowledge.provisions, knowledge.own_count, find_provision(theatre, column));
	}
	if (nation != NOBODY)
		learn_sightings(&knowledge, theatre, guesswork, last);
	theatre_note_bases(map);
	EACH_COLUMN(column, map) {
		column->orders.quarry = as_known(map, column, column->orders.quarry);
		column->foe = as_known(map, column, column->foe);
		/* Its own garrisons know that they are besieged. */
		map->at[column->hex].is_besieged |=
			!is_sighting(column) && theatre->at[column->hex].is_besieged;
	}
	return knowledge;
}

void knowledge_free(struct knowledge *knowledge)
{
	for (int i = 0; i < knowledge->own_count; i++)
		free(knowledge->provisions[i].line);
	free(knowledge->provisions);
	theatre_free(knowledge->map);
}

const struct provision *provision_of(const struct knowledge *knowledge, const struct column *column)
{
	const struct provision *provision = knowledge->provisions;
	for (const struct column *each = knowledge->map->first; each != column; each = each->next)
		provision++;
	return provision;
}
