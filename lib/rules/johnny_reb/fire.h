/* Johnny Reb 2, house rules 2-10, 16 and 21: artillery, and fire that goes wrong. */
#pragma once

#include "rules/johnny_reb/numbers.h"

/* How far a crew moved to get back to its guns, against half of its move. */
enum retaking { RETAKEN_NEAR, RETAKEN_FAR, NOT_RETAKEN };
enum misfire { MISFIRE_OUT_OF_AMMO, MISFIRE_FRIENDLY_FIRE };
extern const struct names retakings, misfires;

enum { NOT_GIVEN = -1 };

struct artillery_fire {
	double range; /* or NOT_GIVEN */
	bool foliage;
	double light_woods, heavy_woods;
	bool first_fire, opening_volley, close_range;
	bool clearing;
	enum retaking retaking;
	bool counter_battery, mixed, by_section, flank;
	int casualties; /* from the base game's table, or NOT_GIVEN */
};

struct fire_effect {
	bool can_fire;
	int modifier;
	double multiplier; /* of the fire */
	bool canister;
	bool smoothbore_saves;
	double casualty_multiplier;
	int casualties;
};

struct fire_effect jr_artillery_fire(struct play *play, struct artillery_fire fire);
struct fire_effect jr_small_arms_fire(struct play *play, bool opening_volley, bool close_range);
int jr_clearing_turns(struct play *play, double arc);
enum misfire jr_misfire(struct play *play);
