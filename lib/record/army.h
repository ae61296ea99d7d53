/* An army is a formation of that echelon, or else all of one side. */
#pragma once

#include "record/roster.h"

struct army {
	struct record **members; /* in the order of the chain of command */
	size_t count;
};

/* A list of members that is freed at the end of its scope. */
#define AUTO_ARMY __attribute__((cleanup(army_free))) struct army

struct armies {
	struct army *each;
	size_t count;
};

#define AUTO_ARMIES __attribute__((cleanup(armies_free))) struct armies

struct armies armies_of(const struct roster *roster);
/* Each whole side, as if it were one army. */
struct armies sides_of(const struct roster *roster);
void armies_free(struct armies *armies);
void army_free(struct army *army);
void army_add(struct army *army, struct record *record);
/* Gives one list the members of another, in place of its own. */
void army_copy(struct army *to, const struct army *from);
/* The side of an army that has members. */
const char *army_side(const struct army *army);
