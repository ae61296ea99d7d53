/* The verbs that change a roster by hand. */
#pragma once

#include "cli/verb.h"

extern const struct verb add_verb, set_verb, drop_verb, reroll_verb;
