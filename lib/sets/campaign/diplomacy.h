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

/* Declares what concerns two nations. False if this is no such declaration. */
bool declare_between(struct front *front, struct record *nation, enum declaration what,
		     struct record *other);

/* What a nation has on offer to another: peace or alliance; or -1. */
int offer_between(const struct record *nation, const struct record *other);
/* The terms of its offer of peace. The list of cities stays the nation's. */
struct peace_terms terms_offered(struct record *nation, struct record *other);
/* A player's declaration. Peace and alliance wait until the other has offered the same. */
void propose(struct front *front, struct record *nation, enum declaration what,
	     const struct peace_terms *terms);
/* A nation turns down what the other has on offer. */
void decline_offer(struct game *game, struct record *nation, struct record *other);
void withdraw_offer(struct game *game, struct record *nation, const struct record *other);

/* map/peace.c */
void check_cessions(const struct front *front, const struct peace_terms *terms);
void map_make_peace(struct front *front, const struct peace_terms *terms);
/* A post may have been written before this month's peace was known, and the peace comes first. */
void keep_new_peaces(struct front *front, const struct record *nation);
