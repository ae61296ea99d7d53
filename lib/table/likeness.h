/* A user's table may replace ours only if the rules can read it in the same way. */
#pragma once

#include "table/table.h"

bool check_likeness(const struct table *table, const struct table *stock, struct error *error);
