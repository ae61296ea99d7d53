/* What several tools share of Johnny Reb's officer casualties. */
#pragma once

#include "cli/verb.h"

extern const struct field option_wound_turn;

/* The look-up. A unit's officer counts his own turns. */
action roll_for_wound;
bool has_wounded_officer(const struct record *record);
/* The benefit that an option gives, or none if the unit's own officer is out of action. */
int officer_benefit(struct call *call, const struct field *option);
bool is_officer_out(const struct record *record);
