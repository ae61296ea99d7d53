/* Cities: whose they are, what they yield, and the land that goes with them. */
#pragma once

#include "rules/campaign/map/theatre.h"

#define EACH_CITY(each, atlas)                                                                     \
	for (int each##_place = 0, each;                                                           \
	     each##_place < (atlas)->city_count && ((each) = (atlas)->cities[each##_place], true); \
	     each##_place++)

static inline bool is_enemy_city(const struct theatre *theatre, int nation, int hex)
{
	return are_enemies(theatre, nation, theatre->holders[hex]);
}

static inline bool is_friendly_city(const struct theatre *theatre, int nation, int hex)
{
	return are_friends(theatre, nation, theatre->holders[hex]);
}

static inline bool is_friendly_port(const struct theatre *theatre, int nation, int hex)
{
	return theatre->atlas->tiles[hex].is_port && is_friendly_city(theatre, nation, hex);
}

/* A city that it began with or was ceded, and still holds. */
static inline bool is_home_city(const struct theatre *theatre, int nation, int hex)
{
	return theatre->holders[hex] == nation && theatre->owners[hex] == nation;
}

/* Who is to have the city that a force stands in, if it takes it now; or NOBODY. */
int city_falls_to(const struct theatre *theatre, const struct column *column);

/* How many shares of its owner's income a city has, and what those come to in a year. */
int shares_of(const struct theatre *theatre, int city);
money yield_of(const struct theatre *theatre, int city);
/* A year's income, as the cities are held now. */
money revenue_of(const struct theatre *theatre, int nation);

struct standing {
	int cities, shares; /* that it holds */
	long long men;	    /* who are ready to fight */
};

/* The men are left for the caller to count, as some may be on no map. */
struct standing holdings_of(const struct theatre *theatre, int nation);
int score_of_standing(const struct map_numbers *numbers, struct standing standing);

/* Gives each hex the city that is nearest by land, or NOWHERE if none is near. */
void find_territories(const struct theatre *theatre, short cities[HEXES]);
