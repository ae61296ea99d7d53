/* On To Richmond: how many guns an army may have, and of what kinds. */
#pragma once

#include "rules/forces.h"
#include "rules/play.h"

enum ordnance { ORDNANCE_RIFLED, ORDNANCE_SMOOTHBORE, ORDNANCE_MIXED, ORDNANCE_UNKNOWN };
extern const struct names ordnances;

/* A mixed battery is half rifled, so rifles are counted in half batteries. */
struct gun_limits {
	int batteries;
	int least_halves, most_halves;
	int most_mixed;
};

/* The guns that an army has. */
struct gun_park {
	long long guns[ORDNANCE_UNKNOWN + 1];
};

int otr_stands_of(struct play *play, long long infantry);
/* How the guns break the limits, or nothing if they keep within them. */
struct word otr_park_breach(struct play *play, struct gun_park park, struct gun_limits limits);
struct gun_limits otr_gun_allotment(struct play *play, enum side side, int stands);
/* Fills in the unknown ones among an army's batteries, by lot and within its limits. */
void otr_issue_ordnance(struct play *play, enum side side, enum ordnance *batteries, int count);
