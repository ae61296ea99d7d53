/* An army is a formation of that echelon, or else all of one side. */
#pragma once

#include "record/roster.h"

struct army {
	struct record **members; /* in the order of the chain of command */
	size_t count;
};

struct armies {
	struct army *each;
	size_t count;
};

struct armies armies_of(const struct roster *roster);
/* Each whole side, as if it were one army. */
struct armies sides_of(const struct roster *roster);
void armies_free(struct armies *armies);
void army_add(struct army *army, struct record *record);

/* Those that wg-orders profile gives a commander: formations, and brigades that are units. */
bool has_commander(const struct record *record);
bool has_profile(const struct record *record);
/* The first member of the highest echelon, among those with a profile if there are any. */
struct record *army_senior(const struct army *army);
