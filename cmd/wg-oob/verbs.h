#pragma once

#include "cli/verb.h"

extern const struct verb generate_verb, import_verb, strength_verb, randomize_verb, rate_verb;
extern const struct field paper, regular, id_prefix;

const char *read_id_prefix(struct call *call);
