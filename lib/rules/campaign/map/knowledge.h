/*
 * All that one nation knows of the map. Its report, its view and its drawings are made from this
 * and from its own records, and never from the theatre itself.
 */
#pragma once

#include "rules/campaign/map/feeding.h"

/* What a force can tell of its own supply, even if it cannot see who has cut the line. */
struct provision {
	bool is_provided_for;
	short *line; /* to its nearest base, however far that is */
	int length, miles;
};

struct knowledge {
	int nation; /* NOBODY is the referee, who knows all */
	int month;  /* since the year 0 */
	/*
	 * Its own forces are whole. Any other is a sighting, which has only a nation, a hex, a
	 * name, any works, and an estimate of its men. Others' alliances and incomes are left out.
	 */
	struct theatre *map;
	struct provision *provisions; /* of its own forces, which come first on its map */
	int own_count;
	money revenue;
};

#define AUTO_KNOWLEDGE __attribute__((cleanup(knowledge_free))) struct knowledge

/* How far a guess may err. The seed is the game's, so that nobody can work the error out. */
struct guesswork {
	const char *seed;
	int percent;
};

/* A rounded guess at a number of men. Each subject and occasion has an error of its own. */
int guess_at(struct guesswork guesswork, const char *subject, int occasion, long long men);

struct knowledge knowledge_of(const struct theatre *theatre, int nation, int month,
			      struct guesswork guesswork);
void knowledge_free(struct knowledge *knowledge);

static inline bool is_sighting(const struct column *column)
{
	return !column->id;
}

/* For one of its own forces. */
const struct provision *provision_of(const struct knowledge *knowledge,
				     const struct column *column);
/* The line is empty if it has none. */
struct provision find_provision(const struct theatre *theatre, const struct column *column);
