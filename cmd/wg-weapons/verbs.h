#pragma once

#include "cli/verb.h"

extern const struct verb issue_verb, guns_verb, fire_verb, artillery_verb, volley_verb, clear_verb,
	misfire_verb;

extern const struct subject any_small_arms;

/* Notes that the unit has fired, which shows the enemy its weapon. */
void mark_fired(struct call *call);
/* If the unit in hand has no ammunition or cannot see so far, answers that it cannot fire. */
bool is_hindered(struct call *call, const struct field *range);
