/* Vocabularies: forgiving on input, canonical on output. */
#pragma once

#include "base/error.h"
#include "base/text.h"

#define LIST(...) ((const char *const[]){ __VA_ARGS__, NULL })

struct names {
	const char *const *list;    /* in the order of the matching enum */
	const char *const *aliases; /* pairs: an alias, then the name that it stands for */
};

/* Equal but for case, spaces, hyphens, underscores, curly apostrophes and the accent of "élan". */
bool same_name(const char *a, const char *b);
/* The one spelling of all that same_name() takes to be the same. */
void name_fold(struct text *out, const char *name);

/* Whether a list has a string, spelled just so. */
bool is_among(const char *string, const char *const *list);
/* The name's place in the list; or -1, as for NULL. */
int names_find(const struct names *names, const char *name);
/* The name's place in the list, or -1 and a failure with the nearest name and all the valid ones.
 */
int names_parse(const struct names *names, const char *name, enum status status,
		struct error *error);
/* The name that this looks like a slip for, or NULL. */
const char *names_nearest(const char *const *list, const char *name);
/* The same, of a list whose names are compared by their keys. */
const char *nearest_by_key(const char *const *list, const char *name,
			   struct word (*key_of)(const char *));
/* " (did you mean --seed?)", with that mark before the name; or nothing. */
struct word did_you_mean(const char *const *list, const char *mark, const char *name);
void names_join(struct text *out, const struct names *names);
/* "half-speed" as "half speed". */
struct word spoken(const char *name);
/* "half-speed" as "Half speed". */
struct word as_title(const char *name);
