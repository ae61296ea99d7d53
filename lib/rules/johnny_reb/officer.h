/* Johnny Reb 2, house rules 13 and 17: what happens to officers, and what they risk. */
#pragma once

#include "rules/johnny_reb/numbers.h"

enum fate {
	FATE_SAFE,
	FATE_SPATTERED,
	FATE_AIDE_WOUNDED,
	FATE_HAT,
	FATE_HORSE,
	FATE_PINNED,
	FATE_STUNNED,
	FATE_LIGHT_WOUND,
	FATE_WOUNDED,
	FATE_MAIMED,
	FATE_MORTAL_WOUND,
	FATE_KILLED,
};

extern const struct names fates;

struct casualty {
	enum fate fate;
	int turns;     /* without his benefits, if he will recover */
	int witnesses; /* the penalty on the morale checks of units that see it; 0 for no check */
};

struct casualty jr_officer_casualty(struct play *play, double range);
/* A wounded officer who stays with his men, on his first or a later turn. */
bool jr_wound_kills(struct play *play, int turn);
bool jr_march_disorders(struct play *play, int morale_point, int officer);
