#pragma once

#include "cli/verb.h"

extern const struct verb assign_verb, check_verb, enthusiasm_verb, receive_verb, modifiers_verb,
	merge_verb, surrender_verb, test_verb;
