/* A force on the map: an army, or a unit that is in none. */
#pragma once

#include "rules/campaign/map/paths.h"

enum { STOP_LIMIT = 8, WEEKS = 4 };

/* In the order of their items. Any other force goes as a field army does. */
enum army_kind { KIND_EXPEDITIONARY, KIND_FIELD, KIND_GRAND, ARMY_KINDS };

/* The usual stance is to attack on the march, and otherwise to defend. */
enum stance { STANCE_USUAL, STANCE_ATTACK, STANCE_DEFEND, STANCE_AVOID };

/* In rising order of strength. */
enum works { WORKS_NONE, WORKS_FORT, WORKS_FORTRESS, WORKS_AREA };

/* What its units make it. */
struct makeup {
	int men; /* 0 for a force that is still being raised, and so is not there */
	int men_in_works;
	enum army_kind kind;
	enum works works;
	bool is_large; /* it fills its hex, and controls those around */
	bool has_troops, has_engineers, lands_anywhere;
	bool is_steady, is_panicked, is_ready, in_garrison;
};

/* What it goes on doing until it is told otherwise. Any place may be NOWHERE. */
struct standing_orders {
	int stops[STOP_LIMIT], stop_count; /* where it is to march, in turn */
	int sails_to, next_base, falls_back_on, besieges;
	struct column *quarry;
	enum stance stance;
};

/* What has befallen it, and is yet to be told. */
struct journey {
	int from; /* the place on its trail at which this begins */
	int miles;
	int weeks_cut_off, weeks_unfed, weeks_harried, starved;
	int stripped[WEEKS], stripped_count;
	bool was_blocked;
};

/* What lasts only for the week in hand. */
struct this_week {
	int began;	/* its place on its trail */
	int step_miles; /* what its next step was last found to cost */
	bool is_halted, is_resting, is_waiting, has_fought, is_engaged;
};

struct column {
	void *record;		      /* the caller's own; NULL for a sighting */
	const char *id;		      /* NULL for a sighting */
	const char *name, *commander; /* either may be NULL */
	int nation, hex, base;
	struct makeup is;
	struct standing_orders orders;
	struct column *foe; /* whom it has met, and is to attack */
	int miles_in_hand, weeks_of_food, weeks_here, siege_months;
	bool is_covering; /* a rear guard, which for a month controls hexes as an army does */
	bool is_retreating, must_rest;
	bool is_weary;	 /* it has marched, fought or gone hungry this month */
	bool is_shut_in; /* by a siege as the month began, so that no order can change it since */
	bool is_hidden, is_afloat, is_gone;
	short *trail; /* the hexes that it has left this month */
	int trail_length;
	struct journey journey;
	struct this_week week;
	struct column *next, *next_here;
};

#define NO_ORDERS                                                                                  \
	((struct standing_orders){ .sails_to = NOWHERE,                                            \
				   .next_base = NOWHERE,                                           \
				   .falls_back_on = NOWHERE,                                       \
				   .besieges = NOWHERE })

static inline bool is_present(const struct column *column)
{
	return column->is.men && !column->is_afloat && !column->is_gone;
}

static inline bool is_on_the_march(const struct column *column)
{
	return (column->orders.stop_count || column->orders.quarry) &&
	       column->orders.besieges == NOWHERE;
}

static inline enum stance stance_of(const struct column *column)
{
	return column->orders.stance	 ? column->orders.stance
	       : is_on_the_march(column) ? STANCE_ATTACK
					 : STANCE_DEFEND;
}

/* The last of its stops, or NOWHERE. */
static inline int destination_of(const struct column *column)
{
	return column->orders.stop_count ? column->orders.stops[column->orders.stop_count - 1]
					 : NOWHERE;
}

/* Takes it off any march, pursuit, voyage or siege. Its stance and its depot's move stand. */
static inline void stand_down(struct column *column)
{
	column->orders.stop_count = column->miles_in_hand = column->siege_months = 0;
	column->orders.sails_to = column->orders.besieges = NOWHERE;
	column->orders.quarry = column->foe = NULL;
}

/* Whether it is neither works nor a garrison, and has been raised. */
static inline bool can_take_field(const struct column *column)
{
	return column->is.is_ready && !column->is.works && !column->is.in_garrison;
}
