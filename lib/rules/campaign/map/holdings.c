#include "rules/campaign/map/holdings.h"

#include <string.h>

/* A city that is taken from its occupier goes back to its owner, unless he is an enemy too. */
int city_falls_to(const struct theatre *theatre, const struct column *column)
{
	int hex = column->hex, nation = column->nation, owner = theatre->owners[hex];
	if (!is_enemy_city(theatre, nation, hex) || !is_present(column) || !column->is.has_troops ||
	    column->is.is_panicked || column->is_retreating || has_enemy(theatre, nation, hex) ||
	    theatre->has_changed_hands[hex])
		return NOBODY;
	return are_enemies(theatre, nation, owner) ? nation : owner;
}

int shares_of(const struct theatre *theatre, int city)
{
	int owner = theatre->owners[city];
	return owner != NOBODY && theatre->powers[owner].capital == city
		       ? theatre->numbers.capital_shares
		       : 1;
}

money yield_of(const struct theatre *theatre, int city)
{
	int owner = theatre->owners[city], all = 0;
	if (owner == NOBODY || theatre->powers[owner].income <= 0)
		return 0;
	EACH_CITY(each, theatre->atlas)
		all += theatre->owners[each] == owner ? shares_of(theatre, each) : 0;
	return money_share(theatre->powers[owner].income, shares_of(theatre, city), all);
}

money revenue_of(const struct theatre *theatre, int nation)
{
	money own = theatre->powers[nation].income, taken = 0;
	int all = 0, held = 0;
	EACH_CITY(city, theatre->atlas) {
		all += theatre->owners[city] == nation ? shares_of(theatre, city) : 0;
		held += is_home_city(theatre, nation, city) ? shares_of(theatre, city) : 0;
		if (theatre->holders[city] == nation && theatre->owners[city] != nation)
			taken += yield_of(theatre, city);
	}
	return (held < all && own > 0 ? money_share(own, held, all) : own) +
	       money_share(taken, theatre->numbers.occupier_percent, 100);
}

struct standing holdings_of(const struct theatre *theatre, int nation)
{
	struct standing standing = { 0 };
	EACH_CITY(city, theatre->atlas)
		if (theatre->holders[city] == nation) {
			standing.cities++;
			standing.shares += shares_of(theatre, city);
		}
	return standing;
}

int score_of_standing(const struct map_numbers *numbers, struct standing standing)
{
	return standing.shares * numbers->city_score + (int)(standing.men / numbers->men_to_score);
}

/* All the cities spread together, a hex at a time. */
void find_territories(const struct theatre *theatre, short cities[HEXES])
{
	const struct atlas *atlas = theatre->atlas;
	int reach = theatre->numbers.territory_miles / theatre->numbers.goings[KIND_FIELD].pace.hex,
	    count = 0, done = 0;
	AUTO_FREE int *queue = allocate(HEXES, sizeof *queue);
	memset(cities, NOWHERE, HEXES * sizeof *cities);
	EACH_CITY(city, atlas)
		cities[queue[count++] = city] = (short)city;
	for (int step = 0; step < reach; step++)
		for (int end = count; done < end; done++)
			EACH_HEX_NEAR(next, atlas, queue[done])
				if (is_land(atlas, next) && cities[next] == NOWHERE)
					cities[queue[count++] = next] = cities[queue[done]];
}
