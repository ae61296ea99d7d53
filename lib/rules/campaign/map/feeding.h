/* Supply, forage and hunger, a week at a time. */
#pragma once

#include "rules/campaign/map/ways.h"

/* Whether a force needs neither forage nor luck. A nation at peace buys its food. */
bool is_provided_for(const struct theatre *theatre, const struct column *column);
/* Feeds a force for the week that is ending. Returns the percent of its men that hunger takes. */
int feed_for_week(struct theatre *theatre, struct column *column);
