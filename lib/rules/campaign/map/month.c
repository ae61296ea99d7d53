/*
 * A month on the map. Each week all forces step together, a hex at a time, and are then looked at
 * together. Their order in the list settles only who gets a hex, a city or forage that two reach at
 * once.
 */
#include "rules/campaign/map/theatre.h"

static void add_to_route(struct journey *journey, struct path path)
{
	for (int i = 1; i < path.length; i++)
		APPEND(journey->route, journey->length, path.hexes[i]);
}

static void plan_route(const struct theatre *theatre, struct column *column)
{
	struct journey *journey = &column->journey;
	APPEND(journey->route, journey->length, (short)column->hex);
	column->came_from = NOWHERE;
	if (column->is_panicked) {
		column->stop_count = 0;
		column->sails_to = NOWHERE;
	}
	if (!column->men || column->has_works)
		return;
	if (column->is_panicked)
		add_to_route(journey, way_to_refuge(theatre, column));
	for (int i = 0; i < column->stop_count; i++)
		add_to_route(journey, way_to(theatre, column, journey->route[journey->length - 1],
					     column->stops[i]));
}

static bool is_under_way(const struct column *column)
{
	return !column->journey.is_halted && column->journey.reached + 1 < column->journey.length;
}

static int next_hex(const struct column *column)
{
	return column->journey.route[column->journey.reached + 1];
}

static int next_miles(const struct theatre *theatre, const struct column *column)
{
	return miles_to_enter(theatre->atlas,
			      pace_of(&theatre->numbers, column->kind, column->has_engineers),
			      column->hex, next_hex(column));
}

/* Of two who make for one hex, it goes to the one with more miles left over, or else the larger. */
static bool is_forestalled(const struct theatre *theatre, const struct column *column,
			   const bool *steps)
{
	for (int side = 0; side < HEX_SIDES; side++) {
		int hex = hex_beside(theatre->atlas, next_hex(column), side);
		if (!has_enemy_troops(theatre, column->nation, hex))
			continue;
		EACH_COLUMN_AT(each, theatre, hex) {
			if (!steps[each - theatre->columns] || next_hex(each) != next_hex(column) ||
			    !would_stop(theatre, each, column))
				continue;
			int lead = each->miles_in_hand - next_miles(theatre, each) -
				   column->miles_in_hand + next_miles(theatre, column);
			if (!would_stop(theatre, column, each) ||
			    (lead			? lead > 0
			     : each->men != column->men ? each->men > column->men
							: each < column))
				return true;
		}
	}
	return false;
}

/* Whether an enemy who would stop it holds its next hex, and is not going elsewhere. */
static bool is_blocked(const struct theatre *theatre, const struct column *column,
		       const bool *steps)
{
	if (!has_enemy_troops(theatre, column->nation, next_hex(column)))
		return false;
	EACH_COLUMN_AT(each, theatre, next_hex(column))
		if (would_stop(theatre, each, column) &&
		    (!steps[each - theatre->columns] || next_hex(each) == column->hex))
			return true;
	return false;
}

/* One who is held up may hold up another, so this goes round until nothing changes. */
static void hold_up(struct theatre *theatre, bool *steps)
{
	for (bool changes = true; changes;) {
		changes = false;
		EACH_COLUMN(column, theatre) {
			bool *step = &steps[column - theatre->columns];
			if (!*step || !(is_blocked(theatre, column, steps) ||
					is_forestalled(theatre, column, steps)))
				continue;
			*step = false;
			changes = column->journey.is_halted = true;
			column->journey.attacks = !column->is_panicked;
			note_contact(theatre, column);
		}
	}
}

void take_cities(struct theatre *theatre)
{
	EACH_COLUMN(column, theatre) {
		const struct occupants *here = &theatre->at[column->hex];
		int holder = theatre->holders[column->hex];
		if (!column->men || !column->has_troops || column->is_panicked ||
		    !are_enemies(theatre, column->nation, holder) ||
		    (here->works | here->large | (column->is_large ? 0 : here->small)) &
			    theatre->powers[column->nation].enemies)
			continue;
		APPEND(theatre->captures, theatre->capture_count,
		       (struct capture){ column->hex, holder, column });
		theatre->holders[column->hex] = (short)column->nation;
	}
}

/* Whether an enemy who stops it has just come up to it. */
static bool is_caught(const struct theatre *theatre, const struct column *column, const bool *steps)
{
	for (int i = 0; i <= HEX_SIDES; i++) {
		int hex = hex_near(theatre->atlas, column->hex, i);
		if (hex == NOWHERE)
			continue;
		EACH_COLUMN_AT(each, theatre, hex)
			if (steps[each - theatre->columns] && would_stop(theatre, each, column))
				return true;
	}
	return false;
}

static void halt_at_enemies(struct theatre *theatre, const bool *steps)
{
	AUTO_FREE bool *halts = allocate(theatre->count, sizeof *halts);
	for (int i = 0; i < theatre->count; i++) {
		struct column *column = &theatre->columns[i];
		halts[i] = (steps[i] || is_under_way(column)) &&
			   is_stopped_at(theatre, column, column->hex) &&
			   (steps[i] || is_caught(theatre, column, steps));
		column->journey.is_halted = column->journey.is_halted || halts[i];
		column->journey.attacks = column->journey.attacks || (steps[i] && halts[i]);
	}
	for (int i = 0; i < theatre->count; i++)
		if (halts[i])
			note_contact(theatre, &theatre->columns[i]);
}

/* Returns whether anybody moved. */
static bool step_together(struct theatre *theatre)
{
	AUTO_FREE bool *steps = allocate(theatre->count, sizeof *steps);
	bool any = false;
	EACH_COLUMN(column, theatre)
		steps[column - theatre->columns] =
			is_under_way(column) &&
			column->miles_in_hand >= next_miles(theatre, column);
	hold_up(theatre, steps);
	EACH_COLUMN(column, theatre) {
		if (!steps[column - theatre->columns])
			continue;
		int miles = next_miles(theatre, column);
		column->miles_in_hand -= miles;
		column->journey.miles += miles;
		column->came_from = column->hex;
		column->hex = column->journey.route[++column->journey.reached];
		any = true;
	}
	if (!any)
		return false;
	theatre_survey(theatre);
	halt_at_enemies(theatre, steps);
	take_cities(theatre);
	return true;
}

static void pass_week(struct theatre *theatre, int week, int percent)
{
	AUTO_FREE int *began = allocate(theatre->count, sizeof *began);
	EACH_COLUMN(column, theatre) {
		int month = theatre->numbers.goings[column->kind].month * percent / 100;
		began[column - theatre->columns] = column->journey.reached;
		column->miles_in_hand += month * (week + 1) / WEEKS - month * week / WEEKS;
	}
	while (step_together(theatre))
		continue;
	EACH_COLUMN(column, theatre)
		feed_for_week(theatre, column, began[column - theatre->columns]);
}

static void land(const struct theatre *theatre, struct column *column)
{
	struct journey *journey = &column->journey;
	journey->has_landed = journey->attacks =
		column->lands_anywhere || !is_enemy_city(theatre, column->nation, column->sails_to);
	journey->turned_back = !journey->has_landed;
	column->hex = journey->has_landed ? column->sails_to : column->hex;
}

/* Contact ends a march, as its player will want to think again. */
static void end_march(struct column *column)
{
	int passed = 0;
	for (int i = 0; i <= column->journey.reached; i++)
		while (passed < column->stop_count &&
		       column->stops[passed] == column->journey.route[i])
			passed++;
	column->stop_count = is_under_way(column) || !column->men ? column->stop_count - passed : 0;
	memmove(column->stops, column->stops + passed, column->stop_count * sizeof *column->stops);
	column->miles_in_hand = is_under_way(column) ? column->miles_in_hand : 0;
}

void theatre_pass_month(struct theatre *theatre, int month)
{
	const struct map_numbers *numbers = &theatre->numbers;
	AUTO_FREE int *afloat = allocate(theatre->count, sizeof *afloat);
	bool is_winter = (month - numbers->winter_begins + 12) % 12 <=
			 (numbers->winter_ends - numbers->winter_begins + 12) % 12;
	EACH_COLUMN(column, theatre) {
		plan_route(theatre, column);
		if (column->sails_to == NOWHERE)
			continue;
		afloat[column - theatre->columns] = column->men;
		column->men = 0;
	}
	theatre_survey(theatre);
	take_cities(theatre);
	for (int week = 0; week < WEEKS; week++)
		pass_week(theatre, week, is_winter ? numbers->winter_percent : 100);
	EACH_COLUMN(column, theatre) {
		column->men += afloat[column - theatre->columns];
		if (afloat[column - theatre->columns])
			land(theatre, column);
		end_march(column);
	}
	theatre_survey(theatre);
	take_cities(theatre);
	EACH_COLUMN(column, theatre)
		note_contact(theatre, column);
}
