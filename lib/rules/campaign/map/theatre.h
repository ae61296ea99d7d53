/* The forces on a map, the nations that they serve, and what a month does to them. */
#pragma once

#include "rules/campaign/map/paths.h"

enum { NATION_LIMIT = 64, STOP_LIMIT = 8, WEEKS = 4, NOBODY = -1 };

/* A bit for each nation. */
typedef uint64_t nation_set;

/* In the order of their items. Any other force goes as a field army does. */
enum army_kind { KIND_EXPEDITIONARY, KIND_FIELD, KIND_GRAND, ARMY_KINDS };

struct going {
	struct pace pace;
	int month;  /* miles */
	int range;  /* of supply */
	int forage; /* weeks that a hex feeds it */
};

/* The tables' numbers, read once. */
struct map_numbers {
	struct going goings[ARMY_KINDS];
	int winter_percent, winter_begins, winter_ends;
	int hunger_percent, partisan_percent, large_men, sight;
};

/* What befell a force in the month. */
struct journey {
	short *route;	     /* from where it began */
	int length, reached; /* the second is its place on the route */
	int miles;
	bool is_halted, attacks, has_landed, turned_back;
	int weeks_cut_off, weeks_unfed, weeks_harried;
	int stripped[WEEKS], stripped_count;
};

/* An army, or a unit that is in none. */
struct column {
	int nation, hex, base;
	int came_from; /* the hex before, if it has just marched; or NOWHERE */
	enum army_kind kind;
	int men;       /* 0 for one that is still being raised, and so is not there */
	bool is_large; /* it fills its hex, and controls those around */
	bool has_troops, has_works, has_engineers, lands_anywhere;
	bool is_steady, is_panicked;

	int stops[STOP_LIMIT], stop_count; /* where it is to march, in turn */
	int sails_to, next_base;
	int miles_in_hand, weeks_of_food;

	struct journey journey;
	struct column *next_here;
};

struct power {
	nation_set enemies, friends; /* it is its own friend */
};

/* Who is at a hex. A panicked force is among the troops, but stops nobody. */
struct occupants {
	nation_set troops, works, depots;
	nation_set large, small, controlled;
	struct column *first;
};

struct capture {
	int hex, from;
	const struct column *by;
};

struct contact {
	const struct column *attacker, *defender;
	int hex; /* the defender's */
	bool is_across_river;
};

struct theatre {
	const struct atlas *atlas;
	struct finder *finder;
	struct map_numbers numbers;
	struct power powers[NATION_LIMIT];
	struct column *columns; /* by id, which owes nothing to the order of the nations */
	int count;
	short holders[HEXES]; /* of the cities; or NOBODY, which is all ones */
	bool is_stripped[HEXES];
	struct occupants at[HEXES];

	struct capture *captures;
	struct contact *contacts;
	int capture_count, contact_count;
};

#define EACH_COLUMN(each, theatre)                                                                 \
	for (struct column *each = (theatre)->columns;                                             \
	     (each) < END_OF((theatre)->columns, (theatre)->count); (each)++)

#define EACH_COLUMN_AT(each, theatre, hex)                                                         \
	for (const struct column *each = (theatre)->at[hex].first; (each);                         \
	     (each) = (each)->next_here)

static inline nation_set only(int nation)
{
	return nation == NOBODY ? 0 : (nation_set)1 << nation;
}

/* Whether a nation's enemies have troops at a hex, which may be NOWHERE. */
static inline bool has_enemy_troops(const struct theatre *theatre, int nation, int hex)
{
	return hex != NOWHERE && theatre->at[hex].troops & theatre->powers[nation].enemies;
}

/* theatre.c */
struct map_numbers map_numbers_for(struct play *play, enum campaign_map scale);
struct pace pace_of(const struct map_numbers *numbers, enum army_kind kind, bool has_engineers);
/* Drops its forces, cities and news, so that it can be filled again. */
void theatre_clear(struct theatre *theatre);
/* Notes who is where. Call it whenever a force has moved. */
void theatre_survey(struct theatre *theatre);
bool are_enemies(const struct theatre *theatre, int nation, int other);
bool is_enemy_city(const struct theatre *theatre, int nation, int hex);
bool is_friendly_city(const struct theatre *theatre, int nation, int hex);
/* Whether a hex is a friendly base, works or city. */
bool is_refuge(const struct theatre *theatre, int nation, int hex);
bool is_in_sight(const struct theatre *theatre, int nation, int hex);

struct path way_to(const struct theatre *theatre, const struct column *column, int from, int to);
/* From a force to its nearest base, however far that is unless `within_range`. */
struct path supply_path(const struct theatre *theatre, const struct column *column,
			bool within_range);
bool is_supplied(const struct theatre *theatre, const struct column *column);
struct path way_to_refuge(const struct theatre *theatre, const struct column *column);
/* Where a beaten force comes to a stand, clear of the enemy; or NOWHERE if it is cornered. */
int fall_back_to(const struct theatre *theatre, const struct column *column);

/* month.c. January is 1. */
void theatre_pass_month(struct theatre *theatre, int month);
/* Gives each city to an enemy who stands in it unopposed. */
void take_cities(struct theatre *theatre);

/* contact.c */
/* Whether to be at a hex is to be stopped by an enemy. */
bool is_stopped_at(const struct theatre *theatre, const struct column *column, int hex);
bool would_stop(const struct theatre *theatre, const struct column *one,
		const struct column *other);
bool attacks_across_river(const struct theatre *theatre, const struct column *attacker,
			  const struct column *defender);
/* Notes the contact of a force with its chief enemy in or beside its hex, if there is one. */
void note_contact(struct theatre *theatre, const struct column *column);

/* feeding.c. It has marched from that place on its route this week. */
void feed_for_week(struct theatre *theatre, struct column *column, int since);
/* What the month's hunger and partisans leave of a unit. */
int men_after_hunger(const struct map_numbers *numbers, const struct journey *journey, int men);
