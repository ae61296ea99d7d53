/* Cities as the nations' records have them: settled, given, taken and given back. */
#pragma once

#include "sets/campaign/map/front.h"

/* A new list of the hexes of some cities, which have commas between. */
json_t *cities_named(const struct front *front, const char *cities);
/* The list of cities may be NULL. */
void settle_nation(struct game *game, struct record *nation, const char *cities);
/* Its capital if it holds that, or else the first city that it holds; or NOWHERE. */
int seat_of(const struct front *front, int nation);

/* Makes a city one of a nation's home cities, and gives it the city's share of the old owner's
 * income.
 */
void cede_city(struct front *front, int hex, struct record *nation);
/* Gives an occupied city back to its owner. */
void restore_city(struct front *front, int hex);
/* Gives its new holder the works that a nation has in a city. */
void hand_over_works(struct front *front, int hex, int from);
/* Lets a force take the city that it stands in, if it can. */
void take_city(struct front *front, const char *rule, struct column *column);
/* Recruits leave a hex that is no longer safe, and works that are being built there are lost. */
void scatter_recruits(struct front *front, struct column *column);

/* Puts a new force at the place, or else at its nation's seat. Returns " at PLACE", or nothing. */
struct word station_new_force(struct front *front, struct record *force, const char *place);
/* Turns a place that the referee has set into its hex. */
void correct_place(const struct unit *unit, const struct field *field);
