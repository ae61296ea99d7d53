/* A table and what is on it, in inches from its south-west corner. It knows no rule set. */
#pragma once

#include "base/names.h"
#include "ground/shape.h"

enum { SQUARE = 12, LEAST_TABLE = 8, LARGEST_TABLE = 240, BOARD_LIMIT = 120 };
enum { FEATURE_LIMIT = 500, POINT_LIMIT = 200 };

/* What a kind of terrain is like, in the order in which they lie one on another. */
enum look {
	LOOK_CLEAR,
	LOOK_HILL,
	LOOK_FIELDS,
	LOOK_FARM,
	LOOK_DIFFICULT,
	LOOK_MARSH,
	LOOK_WOODS,
	LOOK_TOWN,
	LOOK_LAKE,
	LOOK_STREAM,
	LOOK_RIVER,
	LOOK_FENCE,
	LOOK_WALL,
	LOOK_ROAD,
	LOOK_RAILROAD,
	LOOK_CROSSROADS,
	LOOK_WORKS,
	LOOK_FORD,
	LOOK_BRIDGE,
	LOOK_AREA,
	LOOK_PLACE,
	LOOKS
};
extern const struct names looks;

enum edge { EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST, EDGES };
enum { NO_EDGE = -1 };
extern const struct names edges;

enum { FACINGS = 8 };
extern const struct names facings; /* clockwise from the north */

/* A piece of terrain, or a named area or place. Its strings are borrowed. */
struct feature {
	const char *kind, *name; /* the name may be NULL */
	enum look look;
	struct shape shape;
	struct point at;      /* where it is said to be, and is marked */
	unsigned hidden_from; /* a bit for the side that does not know of it */
};

struct ground {
	double width, depth;
	struct feature *features;
	size_t count;
	bool is_board; /* wg measures on it, and it has no squares */
};

#define EACH_FEATURE(each, ground)                                                                 \
	for (const struct feature *each = (ground)->features;                                      \
	     (each) < END_OF((ground)->features, (ground)->count); (each)++)

void ground_free(struct ground *ground);
struct box ground_bounds(const struct ground *ground);
/* NULL if there is none. */
const struct feature *feature_named(const struct ground *ground, const char *name);
/*
 * The feature that a name, or the start of any word of it, stands for; or NULL and a failure. One
 * that is hidden from any of the `askers` is found only by its whole name.
 */
const struct feature *feature_meant(const struct ground *ground, const char *typed, unsigned askers,
				    struct error *error);
bool is_water(enum look look);
/* Whether a unit that stands here is at a place. A point or a line has so many inches around it. */
bool is_at_place(const struct feature *place, struct point unit, double reach);

/* Squares of a foot are lettered from the west and numbered from the north, as "B3". On a board,
 * "10,3". */
struct word square_at(const struct ground *ground, struct point point);

/* The way into the table from an edge. */
struct point inward_from(enum edge edge);
double distance_to_edge(const struct ground *ground, struct point point, enum edge edge);
enum edge nearest_edge(const struct ground *ground, struct point point);
/* The strip of the table within so many inches of an edge. */
struct box strip_along(const struct ground *ground, enum edge edge, double depth);
/* Whether a line has an end on this edge, and where. */
bool ends_at_edge(const struct ground *ground, const struct feature *road, enum edge edge,
		  struct point *end);

/* A way on to the table or off it: an edge, a road at an edge, or an area. */
struct way {
	const struct feature *feature; /* NULL for a whole edge */
	int edge;		       /* or NO_EDGE */
};
static inline bool is_way(struct way way)
{
	return way.feature || way.edge != NO_EDGE;
}

/* Whether to go by one way is to go by another, as a road at an edge is a way by that edge. */
bool way_lies_on(struct way way, struct way other);
struct point way_point(const struct ground *ground, struct way way);
/* "the north edge", "the Orange Road" or "Mill Meadow". */
struct word way_name(struct way way);
/* "by the Orange Road, at B4". */
struct word way_in(const struct ground *ground, struct way way);
