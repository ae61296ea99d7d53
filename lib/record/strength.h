/* A unit's men, guns, figures and stands, against those that it started with. */
#pragma once

#include "record/roster.h"

#define EACH_COUNT(each) EACH_FIELD(each, &field_men, &field_guns, &field_figures, &field_stands)

/* The field that holds the start of a count. */
const struct field *start_field(const struct field *count);
/* What it started with, or has now if that is more. */
int start_of(const struct record *unit, const struct field *count);
/* Notes a unit's starting strength before a change, unless that is known. */
void keep_start(const struct roster *roster, struct record *unit);
/* After a gain, a unit's later losses count from its new strength. */
void raise_start(struct record *unit);
/* Makes a count that a unit has now its start, whatever a game's history says. */
void restart(struct record *unit, const struct field *count);
/* Gives a start to units whose losses are only in a game's history: to one, or to all for NULL. */
void recall_starts(const struct roster *roster, const struct record *only);
