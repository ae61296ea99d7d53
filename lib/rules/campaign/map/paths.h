/* The one search for a way over the map, which serves marches, supply and retreats. */
#pragma once

#include "rules/campaign/map/atlas.h"

enum { BARRED = -1 };

/* The miles of a hex, of a rough one, and of crossing a river. */
struct pace {
	int hex, rough, river;
};

struct quest {
	int from;
	struct pace pace;
	int within;	/* miles, or 0 for any */
	bool is_inward; /* the way is travelled towards `from`, as supplies are */
	bool (*is_goal)(const void *context, int hex); /* or NULL, to search the whole map */
	int (*toll)(const void *context, int hex); /* more miles to enter, or BARRED; may be NULL */
	const void *context;
};

/* From first to last, and empty if there is no way. It lasts until the finder's next search. */
struct path {
	const short *hexes;
	int length, miles;
};

struct finder;

struct finder *finder_new(const struct atlas *atlas);
void finder_free(struct finder *finder);
/* The cheapest way to the nearest goal. */
struct path find_path(struct finder *finder, struct quest quest);
/* The cheapest way between two hexes, with no tolls. */
struct path find_march(struct finder *finder, struct pace pace, int from, int to);
int miles_to_enter(const struct atlas *atlas, struct pace pace, int from, int to);
