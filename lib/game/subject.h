/* The members that a rule is about, and picking them from a roster. */
#pragma once

#include "game/action.h"

struct subject {
	const char *what;
	bool (*fits)(const struct record *record);
};

extern const struct subject any_member, any_unit, any_battery, any_small_arms;
bool carries_small_arms(const struct record *record);

/* Those that a command is about. */
struct picking {
	const struct subject *subject;
	const struct action *action;
	const struct args *args;
};

/*
 * A list that is picked is to be freed. A formation's name stands for those under it. Those that
 * were not named themselves are left out, with a note, if they are barred and others are not.
 */
struct army pick_named(struct game *game, struct picking picking, const char *const *names);
struct army pick_all(struct game *game, struct picking picking);
