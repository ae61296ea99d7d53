/* One-Hour Wargames with D3: shooting, charges and morale. */
#pragma once

#include "rules/one_hour/troops.h"

enum nerve { NERVE_CARRIES_ON, NERVE_RETIRES, NERVE_ELIMINATED };
extern const struct names nerves;

enum { CANNOT_FIRE = -1 };

struct shot {
	enum troop troop;
	double range;
	double angle; /* off the shooter's front, in degrees */
	bool cover, from_town, moved, retired;
	bool overhead, on_hill;
};

struct ordeal {
	enum troop troop;
	int hits;
	bool charged, blocked;
	bool led;      /* for the variants with a commander */
	bool american; /* for the variant that has them */
};

struct test {
	enum nerve nerve;
	int hits;   /* afterwards */
	int inches; /* that it retires */
	int roll;   /* the last, as modified; 0 if there was none */
};

/* Hits, or CANNOT_FIRE. */
int shoot(struct play *play, struct version version, struct shot shot);
/* Likewise. `angle` is how far the cavalry must pivot. */
int charge(struct play *play, struct version version, double angle, bool uphill, bool flank);
struct test test_morale(struct play *play, struct version version, struct ordeal unit);
/* Whether the shooter may advance into the place of a unit that it eliminates. */
bool may_use_bayonet(struct play *play, enum troop troop, double range);
