/* A scene of hexes as a picture. Cities and counters take their room first, and then the names. */
#include "base/number.h"
#include "draw/hexes.h"
#include "page/canvas.h"

enum { COLUMN_STEP = 30, ROW_STEP = 34, EDGE = 16, TOP = 46, KEY_LINE = 20, LEAST_WIDTH = 560 };

#define HEXAGON "m-20 0l10-17h20l10 17-10 17h-20z"
#define BLOCK "m-14-7h28v14h-28z"
#define WORKS "m-7-7h14a7 7 0 0 1 0 14h-14a7 7 0 0 1 0-14z"
#define PORT "m-6.5 0a6.5 6.5 0 0 0 13 0 6.5 6.5 0 0 0-13 0"
#define BATTLE "m0-18l4 10 10-6-4 10 10 4-10 4 4 10-10-6-4 10-4-10-10 6 4-10-10-4 10-4-4-10 10 6z"
#define SMALL_BATTLE "m0-9l2 5 5-3-2 5 5 2-5 2 2 5-5-3-2 5-2-5-5 3 2-5-5-2 5-2-2-5 5 3z"
#define BATTLE_INK "fill=\"#ffd23c\" stroke=\"#b3202a\" stroke-width=\"1.2\""
#define HATCH "m-15 8l22-22m-16 29l24-24"
#define PORT_INK "stroke=\"#2c6a99\""

static const struct {
	const char *name, *style, *sign;
} courses[] = {
	[COURSE_RIVER] = { .style = "stroke-width=\"3\"" },
	[COURSE_MARCHED] = { "last month", .style = "stroke-width=\"5\" stroke-opacity=\".35\"" },
	[COURSE_ORDERED] = { "ordered", .style = "stroke-width=\"2.5\" stroke-dasharray=\"7 5\"" },
	[COURSE_SUPPLY] = { "supply line",
			    .style = "stroke-width=\"2.2\" stroke-dasharray=\".1 4.5\"" },
	[COURSE_GOAL] = { NULL, "stroke-width=\"2\"", "m-9 0a9 9 0 0 0 18 0 9 9 0 0 0-18 0" },
	[COURSE_DEPOT] = { "depot", "", "m-14 6v-14l8 3.5-8 3.5" },
};

struct point hex_in_picture(const struct hex_scene *scene, int hex)
{
	int column = hex / HEX_COLUMN;
	return (struct point){ EDGE + 20 + (column - scene->west) * COLUMN_STEP,
			       TOP + (hex % HEX_COLUMN - scene->north + (column % 2 ? 0.5 : 1)) *
					       ROW_STEP };
}

static void pen_each(struct canvas *canvas, const struct hex_scene *scene, enum hex_ground ground,
		     const char *sign)
{
	EACH_ON_HEXES(cell, scene, cell)
		if (sign && cell->ground == ground)
			pen_sign(canvas, hex_in_picture(scene, cell->hex), sign);
}

static void draw_ground(struct canvas *canvas, const struct hex_scene *scene)
{
	static const struct {
		const char *fill, *ink, *sign;
	} looks[] = {
		[CELL_CLEAR] = { .fill = "#f1ead0", "none" },
		[CELL_DESERT] = { "#ecd9a0", "#bfa35c", "m-9 4q4-4 8 0m2 4q4-4 8 0" },
		[CELL_FOREST] = { "#c3d6a4", "#7c9e62", "m-11 8l4-9 4 9zm12 2l4-9 4 9z" },
		[CELL_SWAMP] = { "#d0dcc6", "#6f9a94", "m-10 3h9m2 5h9m-14-5v-4m10 9v-4" },
		[CELL_MOUNTAIN] = { "#d9c6a5", "#977d55", "m-13 9l8-13 6 10m-2-4l4-6 9 13" },
		[CELL_SEA] = { .fill = "#c5dcea", "none" },
	};
	for (enum hex_ground ground = CELL_SEA; ground > CELL_NONE; ground--) {
		pen_each(canvas, scene, ground, HEXAGON);
		canvas_paint(canvas, "fill=\"%s\" stroke=\"%s\" stroke-width=\".6\"",
			     looks[ground].fill, ground == CELL_SEA ? "#bcd4e4" : "#b8ad8e");
		pen_each(canvas, scene, ground, looks[ground].sign);
		canvas_paint(canvas, "stroke=\"%s\"", looks[ground].ink);
	}
}

/* It runs just inside the hex, so that two neighbours each have their own. */
static void pen_border(struct canvas *canvas, const struct hex_scene *scene,
		       const struct hex_cell *cell)
{
	static const struct point corners[] = { { -9.4, -15.8 }, { 9.4, -15.8 }, { 18.6, 0 },
						{ 9.4, 15.8 },	 { -9.4, 15.8 }, { -18.6, 0 } };
	int lower = !(cell->hex / HEX_COLUMN % 2);
	const int steps[] = { -1, HEX_COLUMN - 1 + lower, HEX_COLUMN + lower,
			      1,  lower - HEX_COLUMN,	  lower - 1 - HEX_COLUMN };
	struct point middle = hex_in_picture(scene, cell->hex);
	for (size_t side = 0; side < COUNT(steps); side++) {
		const struct hex_cell *next = hex_cell_at(scene, cell->hex + steps[side]);
		if (!next || next->colour == cell->colour)
			continue;
		pen_move(canvas, point_plus(middle, corners[side], 1));
		pen_line(canvas, point_plus(middle, corners[(side + 1) % COUNT(corners)], 1));
	}
}

/* Land that a side has taken from another is hatched. */
static void draw_territory(struct canvas *canvas, const struct hex_scene *scene, const char *colour)
{
	EACH_ON_HEXES(cell, scene, cell)
		if (cell->colour == colour)
			pen_sign(canvas, hex_in_picture(scene, cell->hex), HEXAGON);
	canvas_paint(canvas, "fill=\"%s\" fill-opacity=\".13\"", colour);
	EACH_ON_HEXES(cell, scene, cell)
		if (cell->colour == colour)
			pen_border(canvas, scene, cell);
	canvas_paint(
		canvas,
		"stroke=\"%s\" stroke-width=\"2\" stroke-opacity=\".7\" stroke-linecap=\"round\"",
		colour);
	EACH_ON_HEXES(cell, scene, cell)
		if (cell->colour == colour && cell->is_occupied)
			pen_sign(canvas, hex_in_picture(scene, cell->hex), HATCH);
	canvas_paint(canvas, "stroke=\"%s\" stroke-opacity=\".35\"", colour);
}

/* Each lies under the city or the counter that is there, and shows around it. */
static void draw_battles(struct canvas *canvas, const struct hex_scene *scene)
{
	EACH_ON_HEXES(cell, scene, cell)
		if (cell->has_battle)
			pen_sign(canvas, hex_in_picture(scene, cell->hex), BATTLE);
	canvas_paint(canvas, BATTLE_INK);
}

static void paint_course(struct canvas *canvas, enum course kind, const char *colour)
{
	canvas_paint(canvas, "stroke=\"%s\" fill=\"%s\" stroke-linecap=\"round\" %s", colour,
		     kind == COURSE_DEPOT ? colour : "none", courses[kind].style);
}

/* The line is smooth, and breaks off where it leaves the scene. */
static void draw_course(struct canvas *canvas, const struct hex_scene *scene,
			const struct hex_course *course)
{
	for (int i = 0; i < course->length; i++) {
		if (!hex_cell_at(scene, course->hexes[i]))
			continue;
		struct point at = hex_in_picture(scene, course->hexes[i]);
		if (!i || !hex_cell_at(scene, course->hexes[i - 1]))
			pen_sign(canvas, at, or_empty(courses[course->kind].sign));
		else if (i + 1 < course->length && hex_cell_at(scene, course->hexes[i + 1]))
			pen_curve(canvas, at,
				  point_between(at, hex_in_picture(scene, course->hexes[i + 1]),
						0.5));
		else
			pen_line(canvas, at);
	}
	paint_course(canvas, course->kind,
		     course->kind == COURSE_RIVER ? "#6fa8cf" : course->colour);
}

static void number_hexes(struct canvas *canvas, const struct hex_scene *scene)
{
	canvas_group(canvas, "font-size=\"7\" fill=\"#8a8168\"", NULL);
	EACH_ON_HEXES(cell, scene, cell)
		if (cell->ground != CELL_NONE && cell->ground != CELL_SEA)
			canvas_stamp(canvas,
				     point_plus(hex_in_picture(scene, cell->hex),
						(struct point){ 0, -10 }, 1),
				     word("%04d", cell->hex).chars);
	canvas_ungroup(canvas);
}

static bool has_forces(const struct hex_scene *scene, int hex)
{
	EACH_ON_HEXES(force, scene, force)
		if (force->hex == hex)
			return true;
	return false;
}

/* Only a counter that is in the city may cover it. */
static void draw_city(struct canvas *canvas, const struct hex_scene *scene,
		      const struct hex_cell *city)
{
	struct point at = hex_in_picture(scene, city->hex);
	if (city->is_port)
		pen_sign(canvas, at, PORT);
	canvas_paint(canvas, PORT_INK);
	pen_circle(canvas, at, 4);
	canvas_paint(canvas, "fill=\"%s\" stroke=\"#222\"", city->colour ? city->colour : "#fff");
	if (!has_forces(scene, city->hex))
		canvas_reserve(canvas, box_around(at, 4, 4));
}

/* One counter stands for all that a side has in a hex, and is drawn for the first of them. */
static void draw_counter(struct canvas *canvas, const struct hex_scene *scene,
			 const struct hex_force *first)
{
	AUTO_TEXT tip = { 0 };
	long long men = 0;
	bool has_troops = false, is_hungry = false;
	struct point at = hex_in_picture(scene, first->hex);
	EACH_ON_HEXES(force, scene, force) {
		if (force->hex != first->hex || force->side != first->side)
			continue;
		if (force < first)
			return;
		men += force->men;
		has_troops |= force->has_troops;
		is_hungry |= force->is_hungry;
		text_add_part(&tip, "; ", "%s, %s", force->name.chars, force->strength.chars);
	}
	at = canvas_claim(canvas, (struct point){ at.x, at.y - 3 }, (struct point){ 28, 14 });
	canvas_group(canvas, "font-size=\"9\" font-weight=\"bold\" fill=\"#fff\"", tip.chars);
	pen_sign(canvas, at, has_troops ? BLOCK : WORKS);
	canvas_paint(canvas, "fill=\"%s\" stroke=\"#fff\"", scene->sides[first->side].colour);
	canvas_stamp(canvas, (struct point){ at.x, at.y + 3 },
		     word("%s%s%s", first->is_guess ? "~" : "",
			  men ? word("%d", most_of(1, (int)divide_nearest(men, 1000))).chars : "-",
			  is_hungry ? "!" : "")
			     .chars);
	canvas_ungroup(canvas);
}

/* Writes an entry of the key at `next`, which it moves on, and pens the entry's sign. */
static void add_entry(struct canvas *canvas, struct point *next, const char *sign, const char *text)
{
	const struct lettering small = { 11, .is_bare = true, .alignment = ALIGN_LEFT };
	double width = 34 + lettering_width(small, text);
	if (next->x > EDGE && next->x + width > canvas->frame.most.x)
		*next = (struct point){ EDGE, next->y + KEY_LINE };
	canvas_text(canvas, (struct point){ next->x + 34, next->y }, small, text);
	pen_sign(canvas, (struct point){ next->x + 14, next->y }, sign);
	next->x += width + 10;
}

static bool is_in_scene(const struct hex_scene *scene, const struct hex_side *side)
{
	bool is_shown = false;
	EACH_ON_HEXES(cell, scene, cell)
		is_shown |= cell->colour == side->colour;
	EACH_ON_HEXES(force, scene, force)
		is_shown |= force->side == side - scene->sides;
	return is_shown;
}

static bool has_course(const struct hex_scene *scene, enum course kind)
{
	EACH_ON_HEXES(course, scene, course)
		if (course->kind == kind && (course->length > 1 || courses[kind].sign))
			return true;
	return false;
}

/* It has only the sides and the lines that the picture has. Returns where it ends. */
static double draw_hex_key(struct canvas *canvas, const struct hex_scene *scene)
{
	struct point next = { EDGE, canvas->frame.most.y + KEY_LINE / 2.0 };
	EACH_ON_HEXES(side, scene, side) {
		if (is_in_scene(scene, side))
			add_entry(canvas, &next, BLOCK, side->name);
		canvas_paint(canvas, "fill=\"%s\"", side->colour);
	}
	add_entry(canvas, &next, PORT, "port");
	canvas_paint(canvas, PORT_INK);
	if (!scene->side_count)
		return next.y + KEY_LINE;
	for (enum course kind = 0; kind < COUNT(courses); kind++) {
		if (courses[kind].name && has_course(scene, kind))
			add_entry(canvas, &next,
				  courses[kind].sign ? word("m18 0%s", courses[kind].sign).chars
						     : "m-12 0h24",
				  courses[kind].name);
		paint_course(canvas, kind, "#444");
	}
	add_entry(canvas, &next, SMALL_BATTLE, "battle");
	canvas_paint(canvas, BATTLE_INK);
	add_entry(canvas, &next, "m-9 6l12-12m-6 12l12-12", "occupied");
	canvas_paint(canvas, "stroke=\"#444\"");
	add_entry(canvas, &next, WORKS, "works");
	add_entry(canvas, &next, BLOCK, "thousands of men; ~ is a guess, and ! is out of supply");
	canvas_paint(canvas, "fill=\"#444\"");
	return next.y + KEY_LINE;
}

void draw_hex_picture(struct text *out, const struct hex_scene *scene)
{
	struct point corner = {
		greater(LEAST_WIDTH, 2 * EDGE + 40 + (scene->east - scene->west) * COLUMN_STEP),
		TOP + (scene->south - scene->north + 1.5) * ROW_STEP + KEY_LINE / 2.0
	};
	struct canvas canvas = { .frame = { { 0, TOP - KEY_LINE / 2.0 }, corner } };
	draw_ground(&canvas, scene);
	EACH_ON_HEXES(side, scene, side)
		draw_territory(&canvas, scene, side->colour);
	EACH_ON_HEXES(course, scene, course)
		draw_course(&canvas, scene, course);
	draw_battles(&canvas, scene);
	canvas_group(&canvas, "font-family=\"sans-serif\" text-anchor=\"middle\"", NULL);
	number_hexes(&canvas, scene);
	EACH_ON_HEXES(cell, scene, cell)
		if (cell->is_city)
			draw_city(&canvas, scene, cell);
	EACH_ON_HEXES(force, scene, force)
		draw_counter(&canvas, scene, force);
	canvas_ungroup(&canvas);
	EACH_ON_HEXES(cell, scene, cell)
		if (cell->name)
			canvas_label(&canvas, hex_in_picture(scene, cell->hex),
				     (struct lettering){ cell->is_city ? 10 : 9,
							 .is_italic = !cell->is_city },
				     cell->name);
	canvas_text(&canvas, (struct point){ EDGE, 24 },
		    (struct lettering){ 18, .is_bare = true, .alignment = ALIGN_LEFT },
		    scene->title.chars);
	corner.y = draw_hex_key(&canvas, scene);
	canvas_finish(&canvas, out, scene->title.chars, corner);
}
