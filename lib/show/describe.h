/* What the views say about a unit or formation. */
#pragma once

#include "show/grid.h"

struct totals {
	long long units, men, stands, guns;
};

struct condition {
	struct word text;
	enum colour colour;
};

enum { CONDITION_ROOM = 24 };

int men_per_stand(struct style style);
/* A battery is one stand, as is a unit with no strength. */
int stands_of(const struct record *unit, int men_per_stand);
void totals_add(struct totals *totals, const struct record *record, int men_per_stand);
/* Of a formation's units, or of the unit alone. */
struct totals totals_of(struct record *record, int men_per_stand);
/* Empty for none. */
struct word count_or_blank(long long count);
/* "18 units, 13,896 men, 72 stands, 54 guns" */
void put_totals(struct text *out, struct totals totals);

/* "Union, 1863, east", for the side that this record leads. */
void put_heading(struct text *out, const struct record *record);

/* Each of these is empty if the record has nothing to say. */
struct word spoken_field(const struct record *record, const char *key);
/* Its name, or else what it is. */
void put_title(struct text *out, const struct record *record);
/* Its troop, arm or echelon, unless that goes without saying. */
struct word unobvious_kind(const struct record *record);
struct word rating_of(const struct record *record);
struct word arms_of(const struct record *record);
struct word morale_of(const struct record *record);
/* The same without the level, which the quality implies. */
struct word personality_of(const struct record *record);
struct word profile_of(const struct record *record);
void put_commander(struct text *out, const struct record *record);
/* Its state and markers, in the colours of Johnny Reb's pipe cleaners. Returns how many. */
int conditions_of(const struct record *record, struct condition conditions[CONDITION_ROOM]);
/* Which rulings decided something in the roster, and which of them are our own rules. */
void put_rulings_used(struct text *out, const struct roster *roster, struct style style);
