/* Counting men and stands. The scale is Fire and Fury's, and a campaign has no stands. */
#pragma once

#include "record/roster.h"
#include "table/tables.h"

struct totals {
	long long units, men, stands, guns;
};

int usual_men_per_stand(struct tables *tables);
/* A battery is one stand, as is a unit with no strength. */
int stands_of(const struct record *unit, int men_per_stand);
/* Writes into each unit the stands that it has at this scale. */
void store_stands(struct roster *roster, int men_per_stand);
void totals_add(struct totals *totals, const struct record *record, int men_per_stand);
/* The totals of a formation's units, or of a unit alone. */
struct totals totals_of(struct record *record, int men_per_stand);
