#include "rules/campaign/map/marching.h"

#include <stdlib.h>
#include <string.h>

#include "rules/campaign/map/feeding.h"

void begin_marching_week(struct theatre *theatre)
{
	memset(theatre->has_changed_hands, 0, sizeof theatre->has_changed_hands);
	EACH_COLUMN(column, theatre) {
		column->week =
			(struct this_week){ column->trail_length, .is_halted = column->must_rest,
					    .is_resting = column->must_rest };
		column->must_rest = false;
		if (column->is.is_panicked && !column->is_afloat)
			stand_down(column);
	}
	EACH_COLUMN(column, theatre)
		if (has_contact(theatre, column))
			column->week.is_engaged = column->foe->week.is_engaged = true;
		else
			column->foe = NULL;
}

static bool is_held(const struct column *column)
{
	return !is_present(column) || column->is.works || column->week.is_halted ||
	       column->week.is_engaged;
}

static bool is_moving(const struct column *column)
{
	return is_on_the_march(column) || column->is.is_panicked;
}

struct mover {
	struct column *column;
	int spare_miles, place;
};

static int by_precedence(const void *one, const void *other)
{
	const struct mover *a = one, *b = other;
	return a->spare_miles != b->spare_miles ? COMPARE(b->spare_miles, a->spare_miles)
	       : a->column->is.men != b->column->is.men
		       ? COMPARE(b->column->is.men, a->column->is.men)
		       : COMPARE(a->place, b->place);
}

struct column **list_movers(struct theatre *theatre, int day, int season_percent)
{
	AUTO_FREE struct mover *movers = NULL;
	int count = 0;
	EACH_COLUMN(column, theatre) {
		int month = theatre->numbers.goings[column->is.kind].month * season_percent / 100;
		if (is_held(column))
			continue;
		if (is_moving(column))
			column->miles_in_hand +=
				month * (day + 1) / (WEEKS * DAYS) - month * day / (WEEKS * DAYS);
		struct mover mover = { column, column->miles_in_hand - column->week.step_miles,
				       count };
		if (is_moving(column) ? mover.spare_miles >= 0
				      : column->orders.stance == STANCE_ATTACK ||
						column->orders.besieges != NOWHERE)
			APPEND(movers, count, mover);
	}
	struct column **list = allocate(count + 1, sizeof(struct column *));
	SORT(movers, count, by_precedence);
	for (int i = 0; i < count; i++)
		list[i] = movers[i].column;
	return list;
}

struct detour {
	const struct theatre *theatre;
	const struct column *column;
	int goal;
	int hexes; /* the most that it may cross, and still be worth taking */
};

/* It goes round only an enemy whom it can see, and would not attack. */
static int toll_on_detour(const void *context, int hex)
{
	const struct detour *detour = context;
	const struct theatre *theatre = detour->theatre;
	const struct column *column = detour->column;
	if (hex == detour->goal || hexes_apart(column->hex, hex) > theatre->numbers.sight)
		return 0;
	if (has_enemy(theatre, column->nation, hex))
		return gives_battle(theatre, column, hex) ? 0 : BARRED;
	bool is_shy = (!can_attack(column) || stance_of(column) != STANCE_ATTACK) &&
		      hexes_apart(hex, detour->goal) > 1;
	return is_shy && hexes_apart(column->hex, hex) < theatre->numbers.sight &&
			       stoppers_at(theatre, column, hex)
		       ? theatre->numbers.goings[KIND_FIELD].pace.hex
		       : 0;
}

/* To leave out the hexes that no such way could cross halves the search. */
static int toll_within_detour(const void *context, int hex)
{
	const struct detour *detour = context;
	return hexes_apart(detour->column->hex, hex) + hexes_apart(hex, detour->goal) >
			       detour->hexes
		       ? BARRED
		       : toll_on_detour(context, hex);
}

static bool ends_detour(const void *context, int hex)
{
	return hex == ((const struct detour *)context)->goal;
}

/* A long way round is not taken, as it would forget the obstacle once that was out of sight. */
static struct path way_ahead(const struct theatre *theatre, const struct column *column)
{
	if (column->is.is_panicked)
		return way_to_refuge(theatre, column);
	struct detour detour = { theatre, column, .goal = *column->orders.stops };
	struct path path = way_to(theatre, column, column->hex, detour.goal);
	bool is_open = true;
	for (int i = 1; i < path.length && i <= theatre->numbers.sight; i++)
		is_open = is_open && !toll_on_detour(&detour, path.hexes[i]);
	if (is_open)
		return path;
	struct pace pace = pace_of(theatre, column);
	int miles = path.miles + theatre->numbers.detour_hexes * pace.hex;
	detour.hexes = miles / most_of(1, least_of(pace.hex, pace.rough));
	path = find_path(theatre->finder,
			 (struct quest){ column->hex, pace, miles, .is_goal = ends_detour,
					 toll_within_detour, &detour });
	return path.length ? path : way_to(theatre, column, column->hex, detour.goal);
}

static void drop_first_stop(struct column *column)
{
	struct standing_orders *orders = &column->orders;
	memmove(orders->stops, orders->stops + 1, --orders->stop_count * sizeof *orders->stops);
	column->week.step_miles = 0;
	if (!is_on_the_march(column))
		column->miles_in_hand = 0;
}

static void pass_stops(struct column *column)
{
	while (column->orders.stop_count && *column->orders.stops == column->hex)
		drop_first_stop(column);
}

void enter_hex(struct theatre *theatre, struct column *column, int hex)
{
	theatre_move(theatre, column, hex);
	pass_stops(column);
}

static enum stride halt(struct column *column)
{
	column->week.is_halted = true;
	column->miles_in_hand = 0;
	return STRIDE_NONE;
}

static enum stride meet_enemy(const struct theatre *theatre, struct column *column, int hex)
{
	if (gives_battle(theatre, column, hex)) {
		column->foe = chief_enemy_at(theatre, column->nation, hex);
		return STRIDE_NONE;
	}
	if (can_besiege(theatre, column, hex) && !column->is_retreating &&
	    (is_stronghold(theatre, column->nation, hex) ||
	     !has_enemy_troops(theatre, column->nation, hex))) {
		column->orders.besieges = hex;
		column->siege_months = column->miles_in_hand = 0;
		return STRIDE_BESIEGES;
	}
	column->journey.was_blocked = true;
	return halt(column);
}

/* It waits for an army that is leaving, and changes places with one that wants its own hex. */
static enum stride find_stop_filled(struct theatre *theatre, struct column *column,
				    struct path path)
{
	int stop = path.hexes[path.length - 1], from = column->hex;
	struct column *other = army_filling(theatre, column, stop);
	if (column->is.is_panicked)
		return halt(column);
	if (path.length == 2 && other->week.is_waiting && *other->orders.stops == from &&
	    !is_held(other) && !has_enemy(theatre, other->nation, from)) {
		other->journey.miles += other->week.step_miles;
		column->journey.miles += column->week.step_miles;
		other->week.is_waiting = false;
		other->miles_in_hand = column->miles_in_hand = 0;
		enter_hex(theatre, other, from);
		enter_hex(theatre, column, stop);
		return STRIDE_MOVED;
	}
	column->week.is_waiting = column->orders.stop_count == 1 && is_on_the_march(other) &&
				  !other->week.is_waiting && !other->journey.was_blocked;
	if (column->week.is_waiting) {
		column->miles_in_hand = column->week.step_miles;
		return STRIDE_NONE;
	}
	drop_first_stop(column);
	return is_on_the_march(column) ? STRIDE_NONE : STRIDE_NO_ROOM;
}

/* A step takes it through any hexes that other armies fill, to the first that has room. */
static enum stride step_along(struct theatre *theatre, struct column *column, struct path path)
{
	int miles = 0, end = 0;
	do {
		miles += miles_to_enter(theatre->atlas, pace_of(theatre, column), path.hexes[end],
					path.hexes[end + 1]);
		end++;
	} while (end + 1 < path.length && !has_enemy(theatre, column->nation, path.hexes[end]) &&
		 army_filling(theatre, column, path.hexes[end]));
	column->week.step_miles = miles;
	if (column->miles_in_hand < miles)
		return STRIDE_NONE;
	if (has_enemy(theatre, column->nation, path.hexes[end])) {
		column->journey.was_blocked |= end > 1;
		return end > 1 ? halt(column) : meet_enemy(theatre, column, path.hexes[end]);
	}
	if (army_filling(theatre, column, path.hexes[end]))
		return find_stop_filled(theatre, column, path);

	column->week.is_waiting = column->journey.was_blocked = false;
	column->miles_in_hand -= miles;
	column->journey.miles += miles;
	for (int i = 1; i <= end; i++)
		theatre_move(theatre, column, path.hexes[i]);
	/* It meets the enemy as an attacker, unless its march ends in a friend's city. */
	if (!column->orders.quarry && is_friendly_city(theatre, column->nation, column->hex))
		pass_stops(column);
	struct column *stopper = chief_stopper(theatre, column);
	column->week.is_halted = stopper;
	column->foe = stopper && gives_battle(theatre, column, stopper->hex) ? stopper : NULL;
	pass_stops(column);
	/* A retreat in good order ends at the place that it made for. */
	if (column->is.is_steady && !column->orders.stop_count)
		column->is_retreating &= is_enemy_city(theatre, column->nation, column->hex);
	return STRIDE_MOVED;
}

/* If it loses sight of him, it goes on to where he was last seen. */
static bool follow_quarry(const struct theatre *theatre, struct column *column)
{
	struct standing_orders *orders = &column->orders;
	if (!sees_force(theatre, column->nation, orders->quarry) ||
	    !are_enemies(theatre, column->nation, orders->quarry->nation)) {
		orders->quarry = NULL;
		return false;
	}
	orders->stops[0] = orders->quarry->hex;
	orders->stop_count = 1;
	return true;
}

enum stride take_stride(struct theatre *theatre, struct column *column, int day)
{
	if (is_held(column))
		return STRIDE_NONE;
	if (!is_moving(column)) {
		column->foe = foe_at_hand(theatre, column, day == 0);
		return STRIDE_NONE;
	}
	if (column->orders.quarry && !follow_quarry(theatre, column))
		return STRIDE_LOST_QUARRY;
	pass_stops(column);
	if (!column->orders.stop_count && !column->is.is_panicked)
		return STRIDE_NONE;
	struct path path = way_ahead(theatre, column);
	if (path.length > 1)
		return step_along(theatre, column, path);
	stand_down(column);
	return halt(column);
}

void retreat_along(struct theatre *theatre, struct column *column, struct path path, int place)
{
	for (int i = 1; i < path.length; i++) {
		theatre_move(theatre, column, path.hexes[i]);
		place = place == column->hex ? NOWHERE : place;
	}
	column->is_retreating = column->week.is_halted = true;
	column->week.is_engaged = false;
	if (place != NOWHERE && place != column->hex && !column->is.is_panicked)
		column->orders.stops[column->orders.stop_count++] = place;
}

/*
 * One that has given way goes on to shelter, if it is shaken or has no supply where it stands. It
 * stays at a place that it was told to fall back on.
 */
static void go_on_retreating(const struct theatre *theatre, struct column *column)
{
	if (is_sheltered(theatre, column)) {
		column->is_retreating = is_enemy_city(theatre, column->nation, column->hex);
	} else if (column->hex != column->orders.falls_back_on && !column->is.is_panicked &&
		   !column->is_covering && !column->is.works && !column->is.in_garrison &&
		   (!column->is.is_steady || !is_provided_for(theatre, column))) {
		struct path path = way_to_refuge(theatre, column);
		if (path.length)
			column->orders.stops[column->orders.stop_count++] =
				path.hexes[path.length - 1];
	}
}

void end_marching_week(struct theatre *theatre)
{
	EACH_COLUMN(column, theatre) {
		if (is_present(column) && column->trail_length == column->week.began)
			column->weeks_here =
				least_of(column->weeks_here + 1, theatre->numbers.dig_in_weeks);
		if (column->is_retreating && is_present(column) && !column->orders.stop_count)
			go_on_retreating(theatre, column);
	}
}
