/* All that a map of a table shows, in inches. It can be drawn as a picture, or in letters. */
#pragma once

#include "base/strings.h"
#include "game/battle/battle.h"

enum symbol {
	SYMBOL_INFANTRY,
	SYMBOL_GRENADIER,
	SYMBOL_SKIRMISHER,
	SYMBOL_CAVALRY,
	SYMBOL_ARTILLERY
};
extern const struct names symbols;

struct scene_piece {
	const char *id;
	struct word name;
	enum symbol symbol;
	struct point at;
	int side, facing, hits;
};

/* Where a side comes on to the table, or means to leave it. */
struct scene_arrow {
	int side;
	struct point at, way;
	bool is_exit;
	struct word text;
};

struct scene_aim {
	const struct feature *place;
	int points, holder; /* NO_SIDE if nobody is known to hold it */
	bool is_sudden;
};

enum trail_kind { TRAIL_MOVE, TRAIL_ATTACK, TRAIL_FALLEN };

struct scene_trail {
	enum trail_kind kind;
	int side;
	struct point from, to;
};

/* The frames of a replay share the terrain that the first of them draws. */
enum frame { FRAME_ALONE, FRAME_FIRST, FRAME_LATER };

struct scene {
	const struct battle *battle;
	const char *title;
	struct text caption;
	struct scene_piece *pieces;
	struct scene_arrow *arrows;
	struct scene_aim *aims;
	struct scene_trail *trails;
	size_t piece_count, arrow_count, aim_count, trail_count;
	/* On a board: the inches across a piece's base, and those within which it holds a point. */
	double base, reach;
	/* For a picture. A user's own takes the place of ours. */
	enum frame frame;
	const char *own_type;
	struct text own_picture;
	/* For letters: lines to go beside the map, and the whole inches to shade. */
	struct scene_note {
		struct word text;
		int side;
	} * notes;
	size_t note_count;
	bool (*is_shaded)(const void *context, int x, int y);
	const void *context;
};

#define AUTO_SCENE __attribute__((cleanup(scene_free))) struct scene
#define EACH_IN_SCENE(each, scene, what)                                                           \
	for (const struct scene_##what *each = (scene)->what##s;                                   \
	     (each) < END_OF((scene)->what##s, (scene)->what##_count); (each)++)

/* scene.c. It has the aims, arrivals and pieces of a game, as far as the roster tells of them. */
struct scene scene_of(const struct roster *roster, const struct battle *battle);
/* A unit as its record has it. */
struct scene_piece piece_of(const struct roster *roster, const struct battle *battle,
			    const struct record *unit);
void scene_free(struct scene *scene);
/* A colour for CSS, by a side's name or else by its place among the sides. */
const char *side_colour(const char *side, size_t place);
/* The colours of a scene's two sides, which differ. */
const char *scene_colour(const struct scene *scene, int side);
enum colour scene_terminal_colour(const struct scene *scene, int side);

/* picture.c and letters.c */
void draw_picture(struct text *out, const struct scene *scene);
/* Where the table lies in that picture. */
struct box table_in_picture(const struct scene *scene);
void draw_letters(struct text *out, const struct scene *scene, struct terminal terminal);
