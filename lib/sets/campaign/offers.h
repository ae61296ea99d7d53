/* Offers of peace and alliance, which wait for the other nation's answer. */
#pragma once

#include "sets/campaign/diplomacy.h"

/* What a nation has on offer to another: peace or alliance; or -1. */
int offer_between(const struct record *nation, const struct record *other);
/* The terms of its offer of peace. The list of cities stays the nation's. */
struct peace_terms terms_offered(struct record *nation, struct record *other);
/* A player's declaration. Peace and alliance wait until the other has offered the same. */
void propose(struct front *front, struct record *nation, enum declaration what,
	     const struct peace_terms *terms);
/* He takes the offer that he was shown. `what` is -1 if he does not say which it is. */
void accept_offer(struct front *front, struct record *nation, int what, struct record *other);
/* A nation turns down what the other has on offer. */
void decline_offer(struct game *game, struct record *nation, struct record *other);
void withdraw_offer(struct game *game, struct record *nation, const struct record *other);
/* A copy of every nation's offers, for a front's `offers_shown`. */
json_t *copy_offers(struct game *game);
