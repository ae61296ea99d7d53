/* Wars, alliances and treaties between named nations. */
#pragma once

#include "sets/campaign/map/front.h"

/* What one nation gives another for peace. It may be nothing. */
struct peace_terms {
	struct record *taker, *giver;
	json_t *cities; /* a list of hexes, or NULL */
	money payment;
};

bool has_terms(const struct peace_terms *terms);
/* ", with Austria ceding Ulm and paying 20"; or nothing. */
void put_terms(struct text *out, const struct front *front, const struct peace_terms *terms);

/* Whether two nations came to stand so this month. They become neutral by a peace. */
bool has_become(const struct record *nation, const struct record *other, enum relation relation);
/* Fails unless they stand so that it can be declared. */
bool may_declare(struct game *game, const struct record *nation, enum declaration what,
		 const struct record *other);
/* The terms are words to end its event with. */
void declare_to(struct front *front, struct record *nation, enum declaration what,
		struct record *other, const char *terms);
void make_peace(struct front *front, struct record *nation, const struct peace_terms *terms);
void drop_offer(struct record *nation, const struct record *other);
/* Declares what concerns two nations. False if this is no such declaration. */
bool declare_between(struct front *front, struct record *nation, enum declaration what,
		     struct record *other);

/* map/peace.c */
void check_cessions(const struct front *front, const struct peace_terms *terms);
void map_make_peace(struct front *front, const struct peace_terms *terms);

/* A post may have been written before this month's peace was known, and the peace comes first. */
void keep_new_peaces(struct front *front, const struct record *nation);
/*
 * An order against a nation that has just made peace sends the force home, as it would have if
 * its post had been read first. With no target, it lapses if the peace ended the last war.
 */
bool lapses_with_peace(struct front *front, struct record *force, struct record *target);
