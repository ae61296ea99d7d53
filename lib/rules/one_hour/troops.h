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

/* The variants in play, a bit for each. */
struct variants {
	unsigned bits;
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

bool ohw_plays(struct variants played, enum variant variant);
bool ohw_is_foot(enum troop troop);
/* What a sentence calls them: "Infantry", "Grenadiers". */
struct word ohw_troops_called(enum troop troop);
int ohw_number(struct play *play, const char *name);
int ohw_move_of(struct play *play, enum troop troop);
struct move ohw_move_allowed(struct play *play, struct variants played, struct march march);
