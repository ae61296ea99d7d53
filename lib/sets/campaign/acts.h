/* What a nation may do, for a caller that has the front in hand and does many things on it. */
#pragma once

#include "rules/campaign/map/force_order.h"
#include "sets/campaign/map/front.h"

/* `other` is the force that it is to join, besiege or pursue; or NULL. */
void give_order(struct front *front, struct record *force, struct force_order order,
		struct record *other);
void raise_on(struct front *front, struct raising raising);
void declare_on(struct front *front, struct record *nation, enum declaration what,
		struct record *other);

/* advance.c */

/* What happens when a nation cannot pay its upkeep as a year ends. */
enum debt { DEBT_IS_REFUSED, DEBT_IS_IGNORED, DEBT_COSTS_TROOPS };

struct battling;
/* Passes what is left of the month. False if it has stopped for a battle. */
bool pass_month(struct front *front, const struct battling *battling, enum debt debt);
/* The part of that which follows the last week. */
void end_month(struct front *front, const struct battling *battling, enum debt debt);
/* Tells the date that has been reached. */
void tell_date(struct game *game, const struct record *nation, bool is_forecast);
