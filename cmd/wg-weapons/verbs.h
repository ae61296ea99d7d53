#pragma once

#include "cli/verb.h"

extern const struct verb issue_verb, guns_verb, fire_verb, artillery_verb, clear_verb, misfire_verb;

/* Notes that the unit has fired, which shows the enemy its weapon. */
void mark_fired(struct call *call);
