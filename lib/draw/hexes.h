/*
 * All that a map of hexes shows. It can be drawn as a picture, or in letters. A hex is its number,
 * CCRR. Hexes have flat tops, and even columns sit half a hex lower.
 */
#pragma once

#include "base/point.h"
#include "base/terminal.h"
#include "base/text.h"

enum { HEX_COLUMN = 100 }; /* what a column adds to the number */
enum hex_ground {
	CELL_NONE,
	CELL_CLEAR,
	CELL_DESERT,
	CELL_FOREST,
	CELL_SWAMP,
	CELL_MOUNTAIN,
	CELL_SEA
};

struct hex_cell {
	int hex;
	enum hex_ground ground;
	bool is_city, is_port, has_river;
	const char *name, *colour; /* that of the side whose land it is. Either may be NULL */
	bool is_occupied;	   /* that side has taken it from another */
	bool has_battle;
};

struct hex_side {
	const char *name, *colour;
};

struct hex_force {
	int hex, side, men;
	bool is_guess, has_troops, is_hungry;
	struct word name, strength;
	struct text note; /* its line in the list that goes with the letters */
};

/* A line through hexes, which may leave the scene. The last two are signs at one hex. */
enum course {
	COURSE_RIVER,
	COURSE_MARCHED,
	COURSE_ORDERED,
	COURSE_SUPPLY,
	COURSE_GOAL,
	COURSE_DEPOT
};

struct hex_course {
	enum course kind;
	const char *colour;
	short *hexes;
	int length;
};

struct hex_scene {
	int west, east, north, south;
	struct text title, cities; /* to head a picture, and letters that are in detail */
	struct hex_cell *cells;	   /* all within the bounds, in the order of their numbers */
	struct hex_side *sides;
	struct hex_force *forces;
	struct hex_course *courses;
	size_t cell_count, side_count, force_count, course_count;
};

#define EACH_ON_HEXES(each, scene, what)                                                           \
	for (const struct hex_##what *each = (scene)->what##s;                                     \
	     (each) < END_OF((scene)->what##s, (scene)->what##_count); (each)++)

/* NULL outside the scene. */
static inline const struct hex_cell *hex_cell_at(const struct hex_scene *scene, int hex)
{
	int column = hex / HEX_COLUMN, row = hex % HEX_COLUMN;
	if (column < scene->west || column > scene->east || row < scene->north ||
	    row > scene->south)
		return NULL;
	return &scene->cells[(column - scene->west) * (scene->south - scene->north + 1) + row -
			     scene->north];
}

/* hex_picture.c and hex_letters.c. Without detail, there is one character to a hex. */
void draw_hex_picture(struct text *out, const struct hex_scene *scene);
/* Where the middle of a hex lies in that picture. */
struct point hex_in_picture(const struct hex_scene *scene, int hex);
void draw_hex_letters(struct text *out, const struct hex_scene *scene, struct terminal terminal,
		      bool in_detail);
