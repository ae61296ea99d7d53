#include "rules/campaign/map/feeding.h"

/* The hexes that it has marched into this week come before those beside them. */
static int hex_to_strip(const struct theatre *theatre, const struct column *column)
{
	int last = column->trail_length;
	for (int place = 0; place <= HEX_SIDES; place++)
		for (int i = least_of(column->week.began + 1, last); i <= last; i++) {
			int hex = hex_near(theatre->atlas,
					   i < last ? column->trail[i] : column->hex, place);
			if (hex != NOWHERE && !theatre->is_stripped[hex] &&
			    is_farmland(theatre->atlas, hex) &&
			    !has_enemy(theatre, column->nation, hex))
				return hex;
		}
	return NOWHERE;
}

static bool has_partisans(const struct theatre *theatre, int hex)
{
	int stripped = 0;
	EACH_HEX_NEAR(near, theatre->atlas, hex)
		stripped += near != hex && theatre->is_stripped[near];
	return 2 * stripped >= HEX_SIDES;
}

bool is_provided_for(const struct theatre *theatre, const struct column *column)
{
	return !column->is.has_troops || !theatre->powers[column->nation].is_at_war ||
	       is_supplied(theatre, column);
}

int feed_for_week(struct theatre *theatre, struct column *column)
{
	struct journey *journey = &column->journey;
	if (!is_present(column) || is_provided_for(theatre, column))
		return 0;
	int hex = column->weeks_of_food ? NOWHERE : hex_to_strip(theatre, column);
	journey->weeks_cut_off++;
	if (hex != NOWHERE) {
		theatre->is_stripped[hex] = true;
		journey->stripped[journey->stripped_count++] = hex;
		column->weeks_of_food = theatre->numbers.goings[column->is.kind].forage;
	}
	if (column->weeks_of_food) {
		column->weeks_of_food--;
		return 0;
	}
	bool is_harried = has_partisans(theatre, column->hex);
	journey->weeks_unfed++;
	journey->weeks_harried += is_harried;
	column->is_weary = true;
	return theatre->numbers.hunger_percent +
	       (is_harried ? theatre->numbers.partisan_percent : 0);
}
