/* Supply, forage and hunger, a week at a time. */
#include "rules/campaign/map/theatre.h"

/* The hexes that it has marched through come before those beside them. */
static int hex_to_strip(const struct theatre *theatre, const struct column *column, int since)
{
	const struct journey *journey = &column->journey;
	for (int place = 0; place <= HEX_SIDES; place++)
		for (int i = least_of(since + 1, journey->reached); i <= journey->reached; i++) {
			int hex = hex_near(theatre->atlas, journey->route[i], place);
			if (is_farmland(theatre->atlas, hex) && !theatre->is_stripped[hex] &&
			    (hex == column->hex || !has_enemy_troops(theatre, column->nation, hex)))
				return hex;
		}
	return NOWHERE;
}

static bool has_partisans(const struct theatre *theatre, int hex)
{
	int stripped = 0;
	for (int side = 0; side < HEX_SIDES; side++) {
		int next = hex_beside(theatre->atlas, hex, side);
		stripped += next != NOWHERE && theatre->is_stripped[next];
	}
	return 2 * stripped >= HEX_SIDES;
}

void feed_for_week(struct theatre *theatre, struct column *column, int since)
{
	struct journey *journey = &column->journey;
	if (!column->men || !column->has_troops || is_supplied(theatre, column))
		return;
	int hex = column->weeks_of_food ? NOWHERE : hex_to_strip(theatre, column, since);
	journey->weeks_cut_off++;
	if (hex != NOWHERE) {
		theatre->is_stripped[hex] = true;
		journey->stripped[journey->stripped_count++] = hex;
		column->weeks_of_food = theatre->numbers.goings[column->kind].forage;
	}
	if (column->weeks_of_food) {
		column->weeks_of_food--;
	} else {
		journey->weeks_unfed++;
		journey->weeks_harried += has_partisans(theatre, column->hex);
	}
}

int men_after_hunger(const struct map_numbers *numbers, const struct journey *journey, int men)
{
	for (int week = 0; week < journey->weeks_unfed; week++) {
		int percent = numbers->hunger_percent +
			      (week < journey->weeks_harried ? numbers->partisan_percent : 0);
		men -= (int)divide_nearest((long long)men * percent, 100);
	}
	return men;
}
