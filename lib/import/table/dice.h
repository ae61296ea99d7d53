/* Which dice a pasted table is for, by its heading or by the rolls of its rows. */
#pragma once

#include "base/json.h"
#include "table/table.h"

/* The first word of a title or header that reads as dice, or an empty one. */
struct word dice_named_in(const char *text);
/* The same, but it reads "2 d 6" and "two dice" too. */
struct word dice_in_title(const char *title);
/* One die of so many sides. It is never "d66", which is two dice read as digits. */
struct word single_die(long long sides);
/* Fails if the rolls fit no usual dice. */
bool assume_dice(struct word *dice, const json_t *rows, struct error *error);
/* A d10 or d100 whose table runs from 0 is read from 0. */
void number_from_zero(struct word *dice, const json_t *rows);
/* Dice that always give the same row were misread from the title. */
bool check_dice_matter(const struct table *table, struct error *error);
