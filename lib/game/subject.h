/* The members that a rule is about, and picking them from a roster. */
#pragma once

#include "game/game.h"

struct subject {
	const char *what;
	bool (*fits)(const struct record *record);
};

extern const struct subject any_member, any_unit, any_battery, any_small_arms;

/* A list that is picked is to be freed. A formation's name stands for those under it. */
struct army pick_named(struct game *game, const struct subject *subject, const char *const *names);
struct army pick_all(struct game *game, const struct subject *subject);
