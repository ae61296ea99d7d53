/* One-Hour Wargames with D3: the troops, the variants, and movement. */
#pragma once

#include "rules/play.h"

enum troop {
	TROOP_INFANTRY,
	TROOP_GRENADIER,
	TROOP_SKIRMISHER,
	TROOP_CAVALRY,
	TROOP_ARTILLERY,
	TROOP_NONE
};

enum variant {
	VARIANT_D6,
	VARIANT_EXTRA_HIT,
	VARIANT_RETIRE_IS_MOVE,
	VARIANT_BRITISH_AMERICAN,
	VARIANT_COMMANDER_BONUS,
	VARIANT_COMMANDER_REROLL
};

extern const struct names troops, variants, terrains;

/* The rows of one-hour/numbers. */
enum ohw_number {
	OHW_HIT_DIE,
	OHW_FATAL,
	OHW_COVER,
	OHW_FROM_TOWN,
	OHW_UPHILL,
	OHW_FLANK,
	OHW_CLOSE_RANGE,
	OHW_ARC,
	OHW_RETIRE,
	OHW_AMERICAN_RETIRE,
	OHW_RETIRING_HITS,
	OHW_COMMANDER,
	OHW_D6_HIT_DIE,
	OHW_D6_SCALE,
	OHW_D6_FATAL,
	OHW_NUMBERS
};
extern const char *const ohw_number_names[OHW_NUMBERS];

struct variants {
	unsigned bits;	    /* one for each that is in play */
	const int *numbers; /* if they have been read once for many games, or NULL */
};

/* A row of one-hour/troops. */
struct ability {
	int move, range, shoot, close;
};

struct march {
	enum troop troop;
	int terrain;	    /* a place in `terrains` */
	enum troop through; /* a unit in the way, or TROOP_NONE */
	bool has_fired, has_retired;
};

struct move {
	bool is_barred;
	int inches;
	bool takes_whole_move, may_stop;
};

static inline bool ohw_plays(struct variants played, enum variant variant)
{
	return played.bits >> variant & 1;
}

static inline bool ohw_is_foot(enum troop troop)
{
	return troop == TROOP_INFANTRY || troop == TROOP_GRENADIER;
}

static inline bool ohw_pass_through(enum troop one, enum troop other)
{
	return one == TROOP_SKIRMISHER || other == TROOP_SKIRMISHER;
}

/* With a trace it goes to the table, so as to cite it. */
static inline int ohw_number(struct play *play, struct variants played, enum ohw_number number)
{
	return played.numbers && !play->trace
		       ? played.numbers[number]
		       : play_number(play, "one-hour/numbers", ohw_number_names[number]);
}

struct ability ohw_ability(struct play *play, const char *troop);
/* Why such a unit may not leave its place, or NULL. */
const char *ohw_rooted(struct variants played, enum troop troop, bool has_fired, bool has_retired);
/* What a sentence calls them: "Infantry", "Grenadiers". */
struct word ohw_troops_called(enum troop troop);
int ohw_move_of(struct play *play, enum troop troop);
struct move ohw_move_allowed(struct play *play, struct variants played, struct march march);
