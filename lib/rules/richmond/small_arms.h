/* On To Richmond: who carries which small arms, and what they do to fire. */
#pragma once

#include "rules/forces.h"
#include "rules/play.h"

enum weapon {
	WEAPON_SMOOTHBORE,
	WEAPON_SECOND_RATE_RIFLE,
	WEAPON_FIRST_RATE_RIFLE,
	WEAPON_BREECHLOADER,
	WEAPON_REPEATER
};
extern const struct names weapons;

enum { NO_FIRE_ROLL = -1 };

struct musketry {
	bool in_range;
	int modifier;
	bool catastrophic;
};

enum weapon otr_issue_weapon(struct play *play, struct setting setting);
/* The roll is the player's own d10 for the base game's fire table, 0 to 9. */
struct musketry otr_musketry(struct play *play, enum weapon weapon, double range, int roll);
