/* Sieges, with or without a map: how they are laid, and how they end. */
#pragma once

#include "sets/campaign/map/front.h"

/* The strongest works at a hex that are not a nation's own, or NULL. */
struct record *works_at(const struct front *front, int nation, int hex);
void lay_siege(const struct front *front, const char *rule, struct record *force,
	       struct record *works);
/* Ends a force's siege on the map, if it can keep that up no longer. */
void review_siege(const struct front *front, struct column *column);
/* Counts another month of every siege, and tests each garrison that has held out long enough. */
void press_sieges(struct front *front);
