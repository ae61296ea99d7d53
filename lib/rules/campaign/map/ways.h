/* The ways that are open to a force: to a place, to a base, and away from the enemy. */
#pragma once

#include "rules/campaign/map/holdings.h"

/* The cheapest march, as it would be with no enemy. */
struct path way_to(const struct theatre *theatre, const struct column *column, int from, int to);

/* From a force to its nearest base, however far that is unless `within_range`. */
struct path supply_path(const struct theatre *theatre, const struct column *column,
			bool within_range);
/* Whether a base is in range, or it stands in a home city. */
bool is_supplied(const struct theatre *theatre, const struct column *column);

/* Whether a force is at a refuge, or beside one that another army fills. */
bool is_sheltered(const struct theatre *theatre, const struct column *column);
struct path way_to_refuge(const struct theatre *theatre, const struct column *column);
/* The place that a force makes for if it gives way: where it is retreating to, or was told to. */
int aim_of_retreat(const struct column *column);
/* To where a force that gives way comes to a stand, clear of the enemy. Empty if it is cornered. */
struct path way_of_retreat(const struct theatre *theatre, const struct column *column);
bool is_cornered(const struct theatre *theatre, const struct column *column);
/* To the nearest of its nation's home cities that has room for it. */
struct path way_to_home_city(const struct theatre *theatre, const struct column *column);

/* The force that must leave a hex which cannot hold all who are there; or NULL. */
struct column *crowded_out(const struct theatre *theatre, int hex);
/* The nearest hex that has room for it, over the sea if need be; or NOWHERE. */
int nearest_room(const struct theatre *theatre, const struct column *column);
