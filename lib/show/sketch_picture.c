/* The sketch map as a picture, in colours that a black-and-white printer keeps apart. */
#include "page/markup.h"
#include "scenario/ground.h"
#include "show/describe.h"
#include "show/sketch.h"

enum { INCH = 10, MARGIN = 22, WIDTH = TABLE_WIDTH * INCH, DEPTH = TABLE_DEPTH * INCH };

struct point {
	double x, y;
};

static struct point point_at(double x, double y)
{
	return (struct point){ MARGIN + INCH * x, MARGIN + DEPTH - INCH * y };
}

static struct point centre_of(const json_t *place)
{
	return point_at(whole_at(place, "x"), whole_at(place, "y"));
}

static struct point point_of(const json_t *points, size_t place)
{
	const json_t *pair = json_array_get(points, place);
	return point_at(json_number_value(json_array_get(pair, 0)),
			json_number_value(json_array_get(pair, 1)));
}

static void draw_squares(struct text *out)
{
	enum { SIDE = SQUARE * INCH };
	text_put(out, "<g font-size=\"13\" text-anchor=\"middle\">\n");
	for (int i = 0; i < SQUARES_ACROSS; i++)
		text_add(out,
			 "<text x=\"%d\" y=\"%d\">%c</text><path d=\"M%d %dv%d\" "
			 "stroke=\"#ccc\"/>\n",
			 MARGIN + i * SIDE + SIDE / 2, MARGIN - 6, 'A' + i, MARGIN + i * SIDE,
			 MARGIN, DEPTH);
	for (int i = 0; i < SQUARES_DEEP; i++)
		text_add(out,
			 "<text x=\"%d\" y=\"%d\">%d</text><path d=\"M%d %dh%d\" "
			 "stroke=\"#ccc\"/>\n",
			 MARGIN / 2, MARGIN + i * SIDE + SIDE / 2, i + 1, MARGIN, MARGIN + i * SIDE,
			 WIDTH);
	text_add(out,
		 "<text x=\"%d\" y=\"%d\" font-size=\"11\">North is up. A square is a foot each "
		 "way. A ringed number is an objective, and its points.</text></g>\n",
		 MARGIN + WIDTH / 2, MARGIN + DEPTH + 16);
}

static void draw_zone(struct text *out, const char *side, const json_t *briefing,
		      const char *colour)
{
	bool is_north = equal(text_at(briefing, "edge"), "north");
	int depth = clamp(whole_at(briefing, "depth"), 0, TABLE_DEPTH) * INCH,
	    y = MARGIN + (is_north ? depth : DEPTH - depth);
	text_add(out,
		 "<path d=\"M%d %dh%d\" stroke=\"%s\" stroke-width=\"1.5\" stroke-dasharray=\"8 "
		 "5\"/>\n<path d=\"M%d %dh%d\" stroke=\"%s\" stroke-width=\"5\"/>\n",
		 MARGIN, y, WIDTH, colour, MARGIN, MARGIN + (is_north ? 0 : DEPTH), WIDTH, colour);
	svg_label(out, MARGIN + (is_north ? 0 : WIDTH), MARGIN + DEPTH + 31,
		  word("font-size=\"11\" text-anchor=\"%s\" fill=\"%s\"",
		       is_north ? "start" : "end", colour)
			  .chars,
		  word("%.60s sets up %s of the dashed line.", capitalized(side).chars,
		       is_north ? "north" : "south")
			  .chars);
}

static void draw_path(struct text *out, const json_t *path)
{
	const json_t *points = json_object_get(path, "points");
	const char *kind = text_at(path, "kind");
	text_put(out, "<path fill=\"none\" d=\"");
	for (size_t i = 0; i < json_array_size(points); i++) {
		struct point here = point_of(points, i), next = point_of(points, i + 1);
		if (i && i + 1 < json_array_size(points))
			text_add(out, "Q%g %g %g %g", here.x, here.y, (here.x + next.x) / 2,
				 (here.y + next.y) / 2);
		else
			text_add(out, "%c%g %g", i ? 'L' : 'M', here.x, here.y);
	}
	text_add(out, "\" %s/>\n",
		 equal(kind, "road")	? "stroke=\"#6b4e2e\" stroke-width=\"4\""
		 : equal(kind, "river") ? "stroke=\"#8fbbe0\" stroke-width=\"18\""
					: "stroke=\"#7aaedb\" stroke-width=\"5\"");
}

static void draw_blocks(struct text *out, struct point at, int count)
{
	static const int offsets[][2] = { { -22, -16 }, { 9, -19 }, { -20, 8 },	 { 10, 9 },
					  { -38, -15 }, { 26, 8 },  { 25, -17 }, { -37, 10 } };
	for (int i = 0; i < count; i++)
		text_add(out, "<rect x=\"%g\" y=\"%g\" width=\"12\" height=\"9\" fill=\"#333\"/>",
			 at.x + offsets[i][0], at.y + offsets[i][1]);
}

static void draw_area(struct text *out, const json_t *feature)
{
	const char *kind = text_at(feature, "kind");
	struct point at = centre_of(feature);
	double across = clamp(whole_at(feature, "width"), 0, TABLE_WIDTH) * INCH / 2.0,
	       down = clamp(whole_at(feature, "depth"), 0, TABLE_DEPTH) * INCH / 2.0;
	for (int ring = 3; ring > 0 && equal(kind, "hill"); ring--)
		text_add(out,
			 "<ellipse cx=\"%g\" cy=\"%g\" rx=\"%g\" ry=\"%g\" fill=\"#d9c08f\" "
			 "fill-opacity=\".3\" stroke=\"#a0814a\"/>",
			 at.x, at.y, across - (3 - ring) * down / 3.5, down * (ring + 0.5) / 3.5);
	for (int row = -1; row <= 1 && equal(kind, "woods"); row++)
		for (int tree = row ? -2 : -3; tree <= (row ? 2 : 3); tree += 2)
			text_add(out,
				 "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"#b5d3a0\" "
				 "stroke=\"#4d7a3a\"/>",
				 at.x + tree * across / 4.4, at.y + row * down / 1.9, down / 2.1);
	if (equal(kind, "farm"))
		text_add(out,
			 "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" fill=\"#f7f0cf\" "
			 "stroke=\"#7d7045\" stroke-dasharray=\"5 2\"/>",
			 at.x - across, at.y - down, 2 * across, 2 * down);
	draw_blocks(out, at, equal(kind, "town") ? 8 : equal(kind, "farm") ? 2 : 0);
	text_put_char(out, '\n');
}

static void name_feature(struct text *out, const json_t *feature)
{
	const char *kind = text_at(feature, "kind");
	struct point at = centre_of(feature);
	bool is_crossing = equal(kind, "bridge") || equal(kind, "ford");
	if (is_crossing)
		text_add(
			out,
			"<path d=\"M%g %gv36m26 0v-36\" stroke=\"#000\" stroke-width=\"2.5\"%s/>\n",
			at.x - 13, at.y - 18,
			equal(kind, "ford") ? " stroke-dasharray=\"3 3\"" : "");
	svg_label(out, at.x,
		  at.y + (is_crossing ? 31
				      : most_of(24, clamp(whole_at(feature, "depth"), 0, SQUARE) *
								    INCH / 2 +
							    11)),
		  "font-size=\"11\" text-anchor=\"middle\"", text_at(feature, "name"));
}

static void name_road(struct text *out, const json_t *end)
{
	const char *edge = text_at(end, "edge");
	struct point at = centre_of(end);
	bool is_east = equal(edge, "east");
	svg_label(out,
		  at.x + (is_east		? -5
			  : equal(edge, "west") ? 5
						: 15),
		  at.y + (equal(edge, "north")		? 16
			  : equal(edge, "south")	? -8
			  : whole_at(end, "y") % SQUARE ? -15
							: 20),
		  is_east ? "font-size=\"11\" font-style=\"italic\" text-anchor=\"end\""
			  : "font-size=\"11\" font-style=\"italic\"",
		  text_at(end, "name"));
}

static void draw_objective(struct text *out, const json_t *objective)
{
	enum { RING = 10 };
	struct point at = centre_of(objective);
	int y = clamp((int)(at.y > 1e6 ? 1e6
			    : at.y < 0 ? 0
				       : at.y),
		      MARGIN + RING, MARGIN + DEPTH - RING);
	text_add(out,
		 "<circle cx=\"%g\" cy=\"%d\" r=\"%d\" fill=\"#fff\" stroke=\"#000\" "
		 "stroke-width=\"2\"/><text x=\"%g\" y=\"%d\" font-size=\"13\" "
		 "font-weight=\"bold\" text-anchor=\"middle\">%d</text>\n",
		 at.x, y, RING, at.x, y + 4, whole_at(objective, "points"));
}

static void name_water(struct text *out, const json_t *path)
{
	struct point at = point_of(json_object_get(path, "points"),
				   equal(text_at(path, "kind"), "river") ? 6 : 4);
	if (text_at(path, "name"))
		svg_label(out, at.x, at.y + 4,
			  "font-size=\"11\" font-style=\"italic\" text-anchor=\"middle\" "
			  "fill=\"#24557f\"",
			  text_at(path, "name"));
}

static void draw_each(struct text *out, const json_t *battlefield, const char *list,
		      void (*draw)(struct text *, const json_t *))
{
	json_t *each;
	size_t i;
	json_array_foreach(json_object_get(battlefield, list), i, each)
		draw(out, each);
}

void draw_sketch(struct text *out, const json_t *battlefield, json_t *briefings, size_t first_side)
{
	const char *side;
	json_t *briefing;
	svg_begin(out, "Sketch of the ground", WIDTH + 2 * MARGIN, DEPTH + 2 * MARGIN + 14);
	draw_squares(out);
	draw_each(out, battlefield, "features", draw_area);
	draw_each(out, battlefield, "paths", draw_path);
	text_add(out,
		 "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"none\" "
		 "stroke=\"#000\"/>\n",
		 MARGIN, MARGIN, WIDTH, DEPTH);
	json_object_foreach(briefings, side, briefing)
		draw_zone(out, side, briefing, side_colour(side, first_side++));
	draw_each(out, battlefield, "paths", name_water);
	draw_each(out, battlefield, "features", name_feature);
	draw_each(out, battlefield, "roads", name_road);
	draw_each(out, battlefield, "objectives", draw_objective);
	svg_end(out);
}
