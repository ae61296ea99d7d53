#pragma once

#include "cli/one_hour.h"

extern const struct verb move_verb, shoot_verb, charge_verb, duel_verb, turn_verb, officer_verb,
	wound_verb;

/* The circumstances of an attack, which `turn` also takes for each pair. */
extern const struct field range, angle, cover, from_town, moved, overhead, on_hill, uphill, flank;
action shoot_once, charge_once;
