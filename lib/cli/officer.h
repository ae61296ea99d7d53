/* What wg-combat and wg-game share of Johnny Reb's wounded officer. */
#pragma once

#include "cli/verb.h"

extern const struct field option_wound_turn;

/* The look-up. A unit's officer counts his own turns. */
action roll_for_wound;
bool has_wounded_officer(const struct record *record);
