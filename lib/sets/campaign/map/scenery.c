/* The hexes, their ground and the rivers, in SVG. */
#include "sets/campaign/map/canvas.h"

#define OUTLINE "m-20 0l10-17h20l10 17-10 17h-20z"

/* One path has the same shape at every hex that is of the land. */
static void stamp(const struct canvas *canvas, enum land land, const char *shape, const char *style)
{
	size_t start = canvas->out->length, empty;
	text_add(canvas->out, "<path %s d=\"", style);
	empty = canvas->out->length;
	for (int hex = 0; hex < HEXES; hex++)
		if (canvas->front->atlas->tiles[hex].land == land &&
		    is_in_window(canvas->window, hex))
			text_add(canvas->out, "M%d %d%s", point_of(canvas, hex).x,
				 point_of(canvas, hex).y, shape);
	if (canvas->out->length == empty)
		text_cut(canvas->out, start);
	else
		text_put(canvas->out, "\"/>\n");
}

static void draw_ground(const struct canvas *canvas)
{
	static const struct {
		const char *fill, *ink, *sign;
	} looks[] = {
		[LAND_CLEAR] = { .fill = "#f1ead0" },
		[LAND_DESERT] = { "#ecd9a0", "#bfa35c", "m-9 4q4-4 8 0m2 4q4-4 8 0" },
		[LAND_FOREST] = { "#c3d6a4", "#7c9e62", "m-11 8l4-9 4 9zm12 2l4-9 4 9z" },
		[LAND_SWAMP] = { "#d0dcc6", "#6f9a94", "m-10 3h9m2 5h9m-14-5v-4m10 9v-4" },
		[LAND_MOUNTAIN] = { "#d9c6a5", "#977d55", "m-13 9l8-13 6 10m-2-4l4-6 9 13" },
		[LAND_SEA] = { .fill = "#c5dcea" },
	};
	for (int land = LAND_SEA; land > LAND_NONE; land--) {
		stamp(canvas, land, OUTLINE,
		      word("fill=\"%s\" stroke=\"%s\" stroke-width=\".6\"", looks[land].fill,
			   land == LAND_SEA ? "#bcd4e4" : "#b8ad8e")
			      .chars);
		if (looks[land].sign)
			stamp(canvas, land, looks[land].sign,
			      word("fill=\"none\" stroke=\"%s\" stroke-linejoin=\"round\"",
				   looks[land].ink)
				      .chars);
	}
}

void draw_course(const struct canvas *canvas, const short *course, int length, const char *style)
{
	for (int first = 0, last; first < length; first = last + 1) {
		for (last = first; last + 1 < length &&
				   is_in_window(canvas->window, course[first]) &&
				   is_in_window(canvas->window, course[last + 1]);)
			last++;
		if (last == first)
			continue;
		text_add(canvas->out, "<path fill=\"none\" stroke-linecap=\"round\" %s d=\"M%d %d",
			 style, point_of(canvas, course[first]).x,
			 point_of(canvas, course[first]).y);
		for (int i = first + 1; i < last; i++) {
			struct point here = point_of(canvas, course[i]),
				     next = point_of(canvas, course[i + 1]);
			text_add(canvas->out, "Q%d %d %d %d", here.x, here.y, (here.x + next.x) / 2,
				 (here.y + next.y) / 2);
		}
		text_add(canvas->out, "L%d %d\"/>\n", point_of(canvas, course[last]).x,
			 point_of(canvas, course[last]).y);
	}
}

void draw_scenery(const struct canvas *canvas)
{
	const struct atlas *atlas = canvas->front->atlas;
	draw_ground(canvas);
	for (const struct river *river = atlas->rivers;
	     river < END_OF(atlas->rivers, atlas->river_count); river++)
		draw_course(canvas, river->hexes, river->length,
			    "stroke=\"#6fa8cf\" stroke-width=\"3\"");
	text_put(canvas->out, "<g font-size=\"7\" font-family=\"sans-serif\" fill=\"#8a8168\" "
			      "text-anchor=\"middle\">");
	for (int hex = 0; hex < HEXES; hex++)
		if (is_land(atlas, hex) && is_in_window(canvas->window, hex))
			text_add(canvas->out, "<text x=\"%d\" y=\"%d\">%04d</text>",
				 point_of(canvas, hex).x, point_of(canvas, hex).y - 10, hex);
	text_put(canvas->out, "</g>\n");
}
