#pragma once

#include "cli/verb.h"

extern const struct verb list_verb, show_verb, rulings_verb, export_verb, check_verb;

void print_ruling(struct call *call, struct ruling ruling);
