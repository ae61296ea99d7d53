/* What the parts of a map's picture share. */
#pragma once

#include "page/markup.h"
#include "sets/campaign/map/front.h"

/* A hex is so wide from one column to the next, and so high. */
enum { COLUMN_STEP = 30, ROW_STEP = 34, EDGE = 16, TITLE = 30 };

struct canvas {
	struct text *out;
	const struct front *front;
	struct window window;
};

struct point {
	int x, y;
};

static inline struct point point_of(const struct canvas *canvas, int hex)
{
	struct square square = square_of(hex);
	return (struct point){ EDGE + 20 + (square.column - canvas->window.west) * COLUMN_STEP,
			       TITLE + EDGE + (square.row - canvas->window.north) * ROW_STEP +
				       (square.column % 2 ? 1 : 2) * ROW_STEP / 2 };
}

/* scenery.c */
void draw_scenery(const struct canvas *canvas);
/* A smooth line through hexes, as far as they are in the window. The style is ours. */
void draw_course(const struct canvas *canvas, const short *course, int length, const char *style);
