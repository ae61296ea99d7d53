/* A map with all that is on it: the nations, their cities and their forces. */
#pragma once

#include <stdint.h>

#include "rules/campaign/map/column.h"
#include "rules/campaign/price.h"

enum { NATION_LIMIT = 64, NOBODY = -1 };

/* A bit for each nation. */
typedef uint64_t nation_set;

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
	int dig_in_weeks, detour_hexes, overwhelming_odds, assault_months;
	int capital_shares, occupier_percent, territory_miles;
	int city_score, men_to_score;
};

struct power {
	const char *name;
	nation_set enemies, friends; /* it is its own friend */
	bool is_at_war;
	int capital;  /* or NOWHERE */
	money income; /* while it holds all its home cities, and no others */
};

/* Who is at a hex. */
struct occupants {
	nation_set troops, works, depots;
	nation_set armies, detachments; /* those who stop an enemy beside them, or a small one */
	nation_set controlled;		/* by an army here or in the next hex */
	struct column *first;
	bool is_besieged;
};

struct theatre {
	const struct atlas *atlas;
	struct finder *finder;
	struct map_numbers numbers;
	struct power powers[NATION_LIMIT];
	int nation_count;
	struct column *first; /* in an order that owes nothing to that of the nations */
	/* Who has each city now, and whose home city it is; or NOBODY, which is all ones. */
	short holders[HEXES], owners[HEXES];
	bool is_stripped[HEXES];
	bool has_changed_hands[HEXES]; /* this week */
	struct occupants at[HEXES];
};

#define EACH_COLUMN(each, theatre)                                                                 \
	for (struct column *each = next_column((theatre)->first); (each);                          \
	     (each) = next_column((each)->next))
#define EACH_COLUMN_AT(each, theatre, hex)                                                         \
	for (struct column *each = (theatre)->at[hex].first; (each); (each) = (each)->next_here)
/* A hex, and then each that is beside it. */
#define EACH_HEX_NEAR(each, atlas, hex)                                                            \
	for (int each##_place = 0, each; each##_place <= HEX_SIDES; each##_place++)                \
		if (((each) = hex_near(atlas, hex, each##_place)) != NOWHERE)

static inline struct column *next_column(struct column *column)
{
	while (column && column->is_gone)
		column = column->next;
	return column;
}

static inline nation_set nation_bit(int nation)
{
	return nation == NOBODY ? 0 : (nation_set)1 << nation;
}

static inline bool are_enemies(const struct theatre *theatre, int nation, int other)
{
	return theatre->powers[nation].enemies & nation_bit(other);
}

static inline bool are_friends(const struct theatre *theatre, int nation, int other)
{
	return theatre->powers[nation].friends & nation_bit(other);
}

/* Whether a nation's enemies have troops at a hex; and whether they have troops or works. */
static inline bool has_enemy_troops(const struct theatre *theatre, int nation, int hex)
{
	return theatre->at[hex].troops & theatre->powers[nation].enemies;
}

static inline bool has_enemy(const struct theatre *theatre, int nation, int hex)
{
	return (theatre->at[hex].troops | theatre->at[hex].works) & theatre->powers[nation].enemies;
}

struct map_numbers map_numbers_for(struct play *play, enum campaign_map scale);
struct pace pace_of(const struct theatre *theatre, const struct column *column);
/* The share of a month's march that the season allows, in percent. January is 1. */
int season_percent(const struct map_numbers *numbers, int month);

/* The finder stays the caller's, so that several theatres may share what it has found. */
struct theatre *theatre_new(const struct atlas *atlas, struct finder *finder,
			    struct map_numbers numbers);
/* Drops its nations and forces, so that it can be filled again. */
void theatre_clear(struct theatre *theatre);
void theatre_free(struct theatre *theatre);

/* Adds a copy of a force, after another or else first. It is not yet on its hex. */
struct column *theatre_add(struct theatre *theatre, struct column column, struct column *after);
/* Puts a force at a hex. Call it, with the same hex, whenever the force has changed. */
void theatre_put(struct theatre *theatre, struct column *column, int hex);
/* The same, for a force that has left its hex for another. */
void theatre_move(struct theatre *theatre, struct column *column, int hex);
/* Notes where the depots and the sieges are. Call it whenever either has changed. */
void theatre_note_bases(struct theatre *theatre);

/* The same, and it settles who is shut in by those sieges until the next call. */
void theatre_shut_in_besieged(struct theatre *theatre);
/* Whether a force at a hex is shut in. */
bool is_shut_in_at(const struct theatre *theatre, int hex);

/* The men that a nation's enemies have at a hex; and the largest of their forces there, or NULL. */
int enemy_men_at(const struct theatre *theatre, int nation, int hex);
struct column *chief_enemy_at(const struct theatre *theatre, int nation, int hex);
/* The strongest of their works there. */
enum works enemy_works_at(const struct theatre *theatre, int nation, int hex);
/* Whether most of those men are in works that cannot be stormed. */
bool is_stronghold(const struct theatre *theatre, int nation, int hex);

/* The large army that leaves no room at a hex for this one, or NULL. */
struct column *army_filling(const struct theatre *theatre, const struct column *column, int hex);
/* Whether a force may stand at a hex. */
bool has_room(const struct theatre *theatre, const struct column *column, int hex);
/* Whether a nation has a force of another's in sight. */
bool sees_force(const struct theatre *theatre, int nation, const struct column *column);
