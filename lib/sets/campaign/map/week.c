#include "sets/campaign/map/week.h"

#include "record/strength.h"
#include "rules/campaign/map/marching.h"
#include "sets/campaign/map/cities.h"
#include "sets/campaign/siege.h"

int weeks_passed(const struct front *front)
{
	return front->nations.count ? record_whole(*front->nations.members, &field_week) : 0;
}

static void give_way(struct front *front, struct column *column, int hex)
{
	int from = column->hex;
	tell_march(front, column);
	enter_hex(front->theatre, column, hex);
	column->journey.from = column->trail_length;
	tell_move(announce_dated(front->game, RULE_ADVANCE, column->record, "made-room",
				 "Has no room at %s, and moves to %s", place_of(front, from).chars,
				 place_of(front, hex).chars),
		  from, hex);
}

void front_make_room(struct front *front)
{
	struct theatre *theatre = front->theatre;
	EACH_COLUMN(column, theatre)
		for (int hex = column->hex, room;;) {
			struct column *leaver = crowded_out(theatre, hex);
			if (!leaver || (room = nearest_room(theatre, leaver)) == NOWHERE)
				break;
			give_way(front, leaver, room);
		}
	EACH_COLUMN(column, theatre)
		take_city(front, RULE_ADVANCE, column);
}

static void begin_month(const struct front *front)
{
	EACH_COLUMN(column, front->theatre) {
		column->trail_length = column->journey.from = 0;
		column->is_weary = false;
		column->is_afloat = column->orders.sails_to != NOWHERE && !column->is.is_panicked;
		if (column->is_afloat)
			theatre_put(front->theatre, column, column->hex);
	}
}

static void tell_stride(struct front *front, struct column *column, enum stride stride)
{
	if (stride == STRIDE_MOVED)
		take_city(front, RULE_ADVANCE, column);
	if (stride <= STRIDE_MOVED)
		return;
	tell_march(front, column);
	if (stride == STRIDE_BESIEGES)
		lay_siege(front, RULE_ADVANCE, column->record,
			  works_at(front, column->nation, column->orders.besieges));
	else if (stride == STRIDE_NO_ROOM)
		announce_dated(front->game, RULE_ADVANCE, column->record, "no-room",
			       "Halts at %s, as another army fills the place that it was bound for",
			       place_of(front, column->hex).chars);
	else
		announce_dated(front->game, RULE_ADVANCE, column->record, "lost-sight",
			       "Has lost sight of the enemy whom it pursued");
}

static void march_for_day(struct front *front, int day)
{
	struct theatre *theatre = front->theatre;
	int season = season_percent(&theatre->numbers, month_now(*front->nations.members) % 12 + 1);
	AUTO_FREE struct column **movers = list_movers(theatre, day, season);
	for (struct column **each = movers; *each && !failed(&front->game->error); each++) {
		tell_stride(front, *each, take_stride(theatre, *each, day));
		if ((*each)->foe && !(*each)->week.is_engaged)
			meet_foe(front, *each);
	}
}

static void go_hungry(struct front *front, struct column *column, int percent)
{
	struct record *force = column->record;
	int starved = 0;
	EACH_UNIT_IN_PLAY(unit, force) {
		int men = record_whole(unit, &field_men),
		    lost = (int)divide_nearest((long long)men * percent, 100);
		if (is_being_raised(unit) || lost >= men)
			continue;
		/* Only the first week of hunger need note the unit's strength. */
		if (!column->journey.starved)
			keep_start(unit);
		record_set_whole(unit, &field_men, men - lost);
		starved += lost;
	}
	column->journey.starved += starved;
	/* All lose alike, so nothing else about it has changed, unless it is large no longer. */
	int large = front->theatre->numbers.large_men;
	if (column->is.works || (column->is.men >= large && column->is.men - starved < large))
		refresh_column(front, force);
	else
		column->is.men -= starved;
}

static void end_week(struct front *front)
{
	struct theatre *theatre = front->theatre;
	front_make_room(front);
	EACH_COLUMN(column, theatre) {
		review_siege(front, column);
		scatter_recruits(front, column);
	}
	theatre_note_bases(theatre);
	EACH_COLUMN(column, theatre) {
		int percent = feed_for_week(theatre, column);
		if (percent)
			go_hungry(front, column, percent);
	}
	end_marching_week(theatre);
}

bool front_pass_week(struct front *front, struct battling battling)
{
	int week = weeks_passed(front);
	if (!week)
		begin_month(front);
	else if (battling.fights)
		fight_contacts(front, (struct battling){ .fights = true });
	if (week >= WEEKS)
		return false;
	for (size_t i = 0; i < front->nations.count; i++)
		record_set_whole(front->nations.members[i], &field_week, week + 1);
	begin_marching_week(front->theatre);
	front_make_room(front);
	for (int day = week * DAYS; day < (week + 1) * DAYS; day++)
		march_for_day(front, day);
	bool is_left = battling.fights && fight_contacts(front, battling);
	end_week(front);
	return is_left;
}

void front_settle(struct front *front)
{
	EACH_COLUMN(column, front->theatre)
		tell_journey(front, column);
	keep_columns(front);
}

/* It does not land in the teeth of an enemy, nor at a lost port unless it could land anywhere. */
static void come_ashore(struct front *front, struct column *column)
{
	struct theatre *theatre = front->theatre;
	int from = column->hex, to = column->orders.sails_to;
	bool may_land = !has_enemy(theatre, column->nation, to) &&
			(column->is.lands_anywhere || !is_enemy_city(theatre, column->nation, to));
	column->orders.sails_to = NOWHERE;
	column->is_afloat = false;
	column->is_weary = true;
	column->weeks_here = 0;
	theatre_put(theatre, column, may_land ? to : from);
	tell_move(may_land
			  ? announce_dated(front->game, RULE_ADVANCE, column->record, "landed",
					   "Sails from %s, and lands at %s",
					   place_of(front, from).chars, place_of(front, to).chars)
			  : announce_dated(front->game, RULE_ADVANCE, column->record, "turned-back",
					   "Finds %s closed to it, and sails back to %s",
					   place_of(front, to).chars, place_of(front, from).chars),
		  from, column->hex);
}

static void move_depot(const struct front *front, struct column *column)
{
	int city = column->orders.next_base;
	bool is_lost = !is_friendly_city(front->theatre, column->nation, city) &&
		       front->theatre->holders[city] != NOBODY;
	column->base = is_lost ? column->base : city;
	column->orders.next_base = NOWHERE;
	record_set_hex(announce_dated(front->game, RULE_ADVANCE, column->record,
				      is_lost ? "base-stays" : "based",
				      is_lost ? "Its depot cannot go to %s, which has been lost"
					      : "Its depot is now at %s",
				      place_of(front, city).chars),
		       &field_base, column->base);
}

void front_end_month(struct front *front, struct battling battling)
{
	struct theatre *theatre = front->theatre;
	EACH_COLUMN(column, theatre) {
		if ((column->journey.was_blocked || (column->foe && is_on_the_march(column))) &&
		    !column->trail_length)
			tell_move(announce_dated(front->game, RULE_ADVANCE, column->record,
						 "halted",
						 "Finds the enemy in its way, and stays at %s",
						 place_of(front, column->hex).chars),
				  column->hex, column->hex);
		tell_journey(front, column);
		column->is_covering =
			column->is_covering && column->is_weary && !column->trail_length;
		if (column->is_afloat)
			come_ashore(front, column);
		if (column->orders.next_base != NOWHERE)
			move_depot(front, column);
	}
	press_sieges(front);
	EACH_COLUMN(column, theatre)
		scatter_recruits(front, column);
	front_make_room(front);
	theatre_note_bases(theatre);
	if (!battling.fights)
		fight_contacts(front, battling);
}
