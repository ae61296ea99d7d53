/* The period's words, such as Enfield and Napoleon, from the table import/words. */
#pragma once

#include "base/field.h"
#include "table/tables.h"

/* Starts as { tables }. */
struct period_words {
	struct tables *tables;
	json_t *by_field; /* from a phrase to one of the field's names */
};

/* What a cell says, as one of a field's names; or NULL. Guns of two kinds are mixed. */
const char *word_in_cell(struct period_words *words, const struct field *field, const char *cell);
/* What the last such word in a name says, as the arm in "2nd Iowa Cavalry"; or NULL. */
const char *word_in_name(struct period_words *words, const struct field *field, const char *name);
void period_words_free(struct period_words *words);

/* The last word of a name that is one of these names, as its place among them; or -1. */
int last_word_among(const char *name, const struct names *names);
