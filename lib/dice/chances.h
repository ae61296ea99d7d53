/* The exact odds of a dice expression, by algebra: trying every path would take too long. */
#pragma once

#include "dice/notation.h"
#include "dice/odds.h"

/* A die explodes `depth` times at most; the ways that need more are left out of the outcomes. */
bool expression_odds(struct odds *odds, const struct expression *expression, int depth,
		     struct error *error);
