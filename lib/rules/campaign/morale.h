/* The campaign: morale. */
#pragma once

#include "rules/play.h"

enum troop_class {
	CLASS_REGULAR,
	CLASS_ELITE,
	CLASS_VOLUNTEER,
	CLASS_CONSCRIPT,
	CLASS_MILITIA,
	CLASSES
};
extern const struct names classes;

struct morale_factors {
	enum troop_class troop_class;
	bool green, dug_in, retreated, shaken, panicked, great_captain;
};

int campaign_morale_modifier(struct play *play, const char *name);
/* The morale level, which 2d6 must not exceed. */
int campaign_morale_level(struct play *play, struct morale_factors factors);
bool campaign_passes_morale(struct play *play, struct morale_factors factors);
