/* The validator of dice tables, ours and a user's: each roll is covered exactly once. */
#pragma once

#include "table/table.h"

/* Names every gap and overlap. It first reads 0 as 10, or 00 as 100, where the dice mean that. */
bool check_coverage(struct table *table, struct error *error);
