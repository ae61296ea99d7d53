/* Johnny Reb 2, house rule 20: smoke. */
#pragma once

#include "rules/forces.h"
#include "rules/johnny_reb/numbers.h"

enum density {
	SMOKE_NONE,
	SMOKE_INTENSE,
	SMOKE_SEVERE,
	SMOKE_SMOKY,
	SMOKE_POOR_VISIBILITY,
	SMOKE_HAZY,
	SMOKE_WINDY,
	SMOKE_WINDY_CLEAR
};
extern const struct names densities;

struct smoke {
	enum density density;
	double sight; /* in inches */
};

/* `turn` counts the turns on which this position has checked. */
struct smoke jr_smoke_check(struct play *play, int turn);
int jr_first_smoke_turn(struct play *play, enum arm arm);
struct smoke jr_smoke_after_firing(struct play *play, enum arm arm, int turns_of_fire);
struct smoke jr_smoke_sight(struct play *play);
