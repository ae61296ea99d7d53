/*
 * A map of hexes, which never changes in a game. A hex is its number, CCRR. Hexes have flat tops,
 * and even columns sit half a hex lower.
 */
#pragma once

#include "rules/campaign/supply.h"

enum { SPAN = 100, HEXES = SPAN * SPAN, HEX_SIDES = 6, NOWHERE = -1 };

/* A hex that is said to be two of these is the one that comes later here. */
enum land { LAND_NONE, LAND_CLEAR, LAND_DESERT, LAND_FOREST, LAND_SWAMP, LAND_MOUNTAIN, LAND_SEA };
extern const struct names lands;

struct tile {
	unsigned char land;
	unsigned char crossings; /* a bit for each side by which to come in is to cross a river */
	bool is_city, is_port, is_settled, has_river;
	short label; /* its place among the labels, from 1; or 0 */
};

struct label {
	char *name;
	char *key; /* the name as it is looked for */
	int hex;
};

/* One line of hexes. Those that have one name are one river. */
struct river {
	char *name; /* may be empty */
	short *hexes;
	int length;
};

struct atlas {
	enum campaign_map scale;
	int west, east, north, south; /* its first and last columns and rows */
	struct text comments;
	struct label *labels;
	struct river *rivers;
	short *cities;
	int label_count, river_count, city_count;
	struct tile tiles[HEXES];
};

struct atlas *atlas_new(void);
void atlas_free(struct atlas *atlas);
/* Works out the bounds, the cities and the crossings, once all the hexes and rivers are in. */
void atlas_finish(struct atlas *atlas);

/* Columns and rows may be off the map, as a river's are. */
struct square {
	int column, row;
};

static inline struct square square_of(int hex)
{
	return (struct square){ hex / SPAN, hex % SPAN };
}

static inline int hex_at(struct square square)
{
	return square.column >= 0 && square.column < SPAN && square.row >= 0 && square.row < SPAN
		       ? square.column * SPAN + square.row
		       : NOWHERE;
}

/* The sides go clockwise from the north. */
static inline struct square square_beside(struct square from, int side)
{
	static const int east[HEX_SIDES] = { 0, 1, 1, 0, -1, -1 },
			 south[HEX_SIDES] = { -1, -1, 0, 1, 0, -1 };
	return (struct square){ from.column + east[side],
				from.row + south[side] + (east[side] && !(from.column & 1)) };
}

/* NOWHERE beyond the edge. */
static inline int hex_beside(const struct atlas *atlas, int hex, int side)
{
	int next = hex_at(square_beside(square_of(hex), side));
	return next != NOWHERE && atlas->tiles[next].land != LAND_NONE ? next : NOWHERE;
}

/* The hex itself for 0, and then those around it, up to HEX_SIDES. */
static inline int hex_near(const struct atlas *atlas, int hex, int place)
{
	return place ? hex_beside(atlas, hex, place - 1) : hex;
}

static inline bool is_land(const struct atlas *atlas, int hex)
{
	return hex != NOWHERE && atlas->tiles[hex].land != LAND_NONE &&
	       atlas->tiles[hex].land != LAND_SEA;
}

int hexes_apart(int one, int other);
/* Whether to go from a hex into the next is to cross a river. */
bool crosses_river(const struct atlas *atlas, int from, int to);
bool is_coast(const struct atlas *atlas, int hex);
bool is_farmland(const struct atlas *atlas, int hex);
/* A hex's label, or NULL. */
const char *label_at(const struct atlas *atlas, int hex);
struct word hex_number(int hex);
/* "Ulm" or "2805". */
struct word label_or_number(const struct atlas *atlas, int hex);
/* "Ulm (2921)", "2821 (near Ulm)" or "2805". */
struct word place_in_words(const struct atlas *atlas, int hex);
/* A river that runs through a hex, or NULL. */
const struct river *river_at(const struct atlas *atlas, int hex);
