/* The part of the map that a drawing takes in, and the drawings. */
#pragma once

#include "sets/campaign/map/front.h"

struct window {
	int west, east, north, south;
};

/* window.c */
struct window window_on_all(const struct atlas *atlas);
/* So many columns and rows, with a hex as near their middle as the map's edges allow. */
struct window window_around(const struct atlas *atlas, int hex, int columns, int rows);
/* All that a nation has and sees, with a margin. */
struct window window_on_nation(const struct knowledge *knowledge);
bool is_in_window(struct window window, int hex);

/* scene.c. The battles are those among the events from `first` on, which may be NULL. */
enum { SCREEN_COLUMNS = 15, SCREEN_ROWS = 7 };
void map_picture(struct text *out, const struct knowledge *knowledge, struct window window,
		 const struct record *first);
/* A window that is larger than the screen's has one character to a hex. */
void map_screen(struct text *out, const struct knowledge *knowledge, struct window window,
		const struct record *first, struct terminal terminal);
/* The same for a report, which has told of the cities and forces already. */
void map_excerpt(struct text *out, const struct knowledge *knowledge, struct window window,
		 const struct record *first);
