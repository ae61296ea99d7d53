/* What a game's log comes to: the losses of each turn, the officers hit, and the turning points. */
#pragma once

#include "record/army.h"

struct moment {
	int weight; /* the more, the more worth telling */
	char *sentence;
};

struct shared_loss {
	const char *why;
	size_t side, moment;
	const struct record *command; /* over all who bore it, or NULL */
	long long lost;
};

struct chapter {
	int day, turn;	 /* turn 0 is the night before that day */
	long long *lost; /* by each side; below 0 for those who came back */
	struct moment *moments;
	size_t moment_count;
	struct shared_loss last_loss;
};

struct fallen {
	const struct record *command;
	const char *name; /* or NULL */
	const char *fate;
	size_t chapter;
};

struct story {
	struct armies sides;
	const struct field *measure; /* what losses are counted in; NULL for whole units */
	struct chapter *chapters;
	size_t chapter_count;
	struct fallen *fallen;
	size_t fallen_count;
};

/* What a unit, or all under a formation, began with, and have left, in the story's measure. */
struct tally {
	long long start, left, guns_lost;
};

/* The roster needs its past and its starts. */
struct story story_of(const struct roster *roster);
struct tally tally_of(const struct story *story, struct record *member);
const char *measure_name(const struct story *story);
void story_free(struct story *story);
