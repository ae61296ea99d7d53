/* The campaign: morale. */
#pragma once

#include "rules/play.h"

enum service {
	CLASS_REGULAR,
	CLASS_ELITE,
	CLASS_VOLUNTEER,
	CLASS_CONSCRIPT,
	CLASS_MILITIA,
	CLASSES
};
extern const struct names classes;

struct spirits {
	enum service service;
	bool green, dug_in, retreated, shaken, panicked, great_captain;
};

int morale_change(struct play *play, const char *name);
/* What 2d6 must not exceed. */
int morale_level(struct play *play, struct spirits spirits);
bool passes_morale(struct play *play, struct spirits spirits);
