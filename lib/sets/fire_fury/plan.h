/* The options that describe a force to be made up. */
#pragma once

#include "sets/fire_fury/set.h"

extern const struct field plan_side, plan_size, plan_men, plan_arm, plan_cavalry, plan_batteries,
	plan_reserve, plan_depth, plan_vary, plan_vary_regiments, plan_paper, plan_regular,
	plan_id_prefix;

/* Those that shape the force, and then those that place it too. */
#define PLAN_SHAPE                                                                                 \
	&plan_size, &plan_men, &plan_arm, &plan_cavalry, &plan_batteries, &plan_reserve,           \
		&plan_depth, &plan_vary, &plan_vary_regiments, &plan_paper, &plan_regular
#define PLAN_OPTIONS &plan_side, &civil_war_year, &field_theater, PLAN_SHAPE, &plan_id_prefix

const char *id_prefix_in(const struct args *args);
void fire_fury_generate_as_told(struct game *game, const struct args *args);
