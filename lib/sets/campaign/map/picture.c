/* The map as a picture, with all on it that its viewer may know. */
#include "base/encoding.h"
#include "sets/campaign/map/canvas.h"

enum { KEY_LINE = 20, LEAST_WIDTH = 560 };

static const struct names usual = { .list = LIST("france", "britain", "russia", "austria",
						 "prussia", "spain") };

static const char *colour_of(const struct front *front, int nation)
{
	static const char *const colours[] = { "#1f4396", "#b3202a", "#1d6b35", "#a8780a",
					       "#26262b", "#d1571b", "#6b3590", "#00808c",
					       "#b0307e", "#6b4423", "#66701c", "#4f86c6",
					       "#70707a", "#7a1f3d" };
	enum { USUAL = 6 };
	int known = names_find(&usual, nation_name(front, nation)), others = 0;
	for (int i = 0; i < nation; i++)
		others += names_find(&usual, nation_name(front, i)) < 0;
	return colours[known >= 0 ? (size_t)known : (USUAL + (size_t)others) % COUNT(colours)];
}

static void draw_cities(const struct canvas *canvas)
{
	const struct front *front = canvas->front;
	for (int hex = 0; hex < HEXES; hex++) {
		const struct tile *tile = &front->atlas->tiles[hex];
		struct point at = point_of(canvas, hex);
		int holder = front->theatre->holders[hex];
		if (!is_in_window(canvas->window, hex))
			continue;
		if (tile->is_port)
			text_add(canvas->out,
				 "<circle cx=\"%d\" cy=\"%d\" r=\"6.5\" fill=\"none\" "
				 "stroke=\"#2c6a99\"/>",
				 at.x, at.y);
		if (tile->is_city)
			text_add(
				canvas->out,
				"<circle cx=\"%d\" cy=\"%d\" r=\"4\" fill=\"%s\" stroke=\"#222\"/>",
				at.x, at.y, holder == NOBODY ? "#fff" : colour_of(front, holder));
		if (tile->label)
			svg_label(canvas->out, at.x, at.y + 16,
				  tile->is_city ? "font-size=\"10\" text-anchor=\"middle\""
						: "font-size=\"9\" font-style=\"italic\" "
						  "text-anchor=\"middle\"",
				  label_at(front->atlas, hex));
	}
}

static void draw_line(const struct canvas *canvas, const struct column *column, struct path path,
		      const char *style)
{
	draw_course(
		canvas, path.hexes, path.length,
		word("stroke=\"%s\" %s", colour_of(canvas->front, column->nation), style).chars);
}

#define MARCHED "stroke-width=\"5\" stroke-opacity=\".35\""
#define ORDERED "stroke-width=\"2.5\" stroke-dasharray=\"7 5\""
#define SUPPLIES "stroke-width=\"2.2\" stroke-dasharray=\".1 4.5\""
#define DEPOT "m-14 6v-14l8 3.5-8 3.5"

static void draw_ways(const struct canvas *canvas, const struct column *column)
{
	enum { LONGEST = 200 };
	const struct front *front = canvas->front;
	const char *colour = colour_of(front, column->nation);
	int passed[LONGEST],
		count = read_hexes(front, record_text(record_of(front, column), &field_came_by),
				   passed, LONGEST),
		from = column->hex;
	short trail[LONGEST + 1];
	for (int i = 0; i <= count; i++)
		trail[i] = (short)(i < count ? passed[i] : column->hex);
	draw_line(canvas, column, (struct path){ trail, .length = count + 1 }, MARCHED);
	for (int i = 0; i < column->stop_count; from = column->stops[i++])
		draw_line(canvas, column, way_to(front->theatre, column, from, column->stops[i]),
			  ORDERED);
	if (column->sails_to != NOWHERE)
		draw_line(canvas, column,
			  (struct path){ (short[]){ (short)from, (short)column->sails_to },
					 .length = 2 },
			  ORDERED);
	from = column->sails_to != NOWHERE ? column->sails_to : from;
	if (from != column->hex && is_in_window(canvas->window, from))
		text_add(canvas->out,
			 "<circle cx=\"%d\" cy=\"%d\" r=\"9\" fill=\"none\" stroke=\"%s\" "
			 "stroke-width=\"2\"/>\n",
			 point_of(canvas, from).x, point_of(canvas, from).y, colour);
	if (!column->has_troops)
		return;
	draw_line(canvas, column, supply_path(front->theatre, column, true), SUPPLIES);
	if (column->base != NOWHERE && column->base != column->hex &&
	    is_in_window(canvas->window, column->base))
		text_add(canvas->out, "<path fill=\"%s\" stroke=\"%s\" d=\"M%d %d" DEPOT "\"/>\n",
			 colour, colour, point_of(canvas, column->base).x,
			 point_of(canvas, column->base).y);
}

struct counter {
	long long men;
	bool has_troops, is_hungry;
	struct text title;
};

/* All that a nation is seen to have in a hex. It is empty unless this is the first of them. */
static struct counter counter_for(const struct canvas *canvas, const struct column *first)
{
	const struct front *front = canvas->front;
	int viewer = canvas->window.viewer;
	struct counter counter = { 0 };
	EACH_COLUMN(column, front->theatre) {
		if (column->hex != first->hex || column->nation != first->nation ||
		    !is_seen_by(front, column, viewer))
			continue;
		if (column < first)
			break;
		counter.men += men_as_seen(front, column, viewer);
		counter.has_troops |= column->has_troops;
		counter.is_hungry |= is_known_to(column, viewer) && column->has_troops &&
				     !is_supplied(front->theatre, column);
		text_add_part(&counter.title, "; ", "%s, %s",
			      name_as_seen(front, column, viewer).chars,
			      strength_as_seen(front, column, viewer).chars);
	}
	return counter;
}

/* A counter has its thousands of men. Those in one hex are piled upwards. */
static void draw_forces(const struct canvas *canvas)
{
	AUTO_FREE int *piled = allocate(HEXES, sizeof *piled);
	EACH_COLUMN(column, canvas->front->theatre) {
		if (!is_in_window(canvas->window, column->hex) ||
		    !is_seen_by(canvas->front, column, canvas->window.viewer))
			continue;
		struct counter counter = counter_for(canvas, column);
		struct point at = point_of(canvas, column->hex);
		if (!counter.title.length)
			continue;
		at.y -= 3 + 13 * piled[column->hex]++;
		text_put(canvas->out, "<g>");
		put_element(canvas->out, "title", counter.title.chars);
		text_add(canvas->out,
			 "<rect x=\"%d\" y=\"%d\" width=\"28\" height=\"14\" rx=\"%d\" fill=\"%s\" "
			 "stroke=\"#fff\"/>",
			 at.x - 14, at.y - 7, counter.has_troops ? 1 : 7,
			 colour_of(canvas->front, column->nation));
		text_add(canvas->out,
			 "<text x=\"%d\" y=\"%d\" font-size=\"9\" font-family=\"sans-serif\" "
			 "font-weight=\"bold\" fill=\"#fff\" "
			 "text-anchor=\"middle\">%s%s%s</text></g>\n",
			 at.x, at.y + 3, is_known_to(column, canvas->window.viewer) ? "" : "~",
			 counter.men
				 ? word("%d", most_of(1, (int)divide_nearest(counter.men, 1000)))
					   .chars
				 : "-",
			 counter.is_hungry ? "!" : "");
		text_free(&counter.title);
	}
}

struct key {
	struct text *out;
	int x, y, width;
};

/* Returns where the entry's sign goes. */
static struct point add_to_key(struct key *key, const char *text)
{
	int width = 46 + 13 * display_width(text) / 2;
	if (key->x > EDGE && key->x + width > key->width)
		*key = (struct key){ key->out, EDGE, key->y + KEY_LINE, key->width };
	svg_label(key->out, key->x + 32, key->y + 4, "font-size=\"11\"", text);
	key->x += width;
	return (struct point){ key->x - width, key->y };
}

static void add_sign(struct key *key, const char *text, const char *shape, const char *style)
{
	struct point at = add_to_key(key, text);
	text_add(key->out, "<path stroke-linecap=\"round\" %s d=\"M%d %d%s\"/>\n", style, at.x,
		 at.y, shape);
}

/* It names each counter, as there is no room for that on the map. */
static void draw_key(const struct canvas *canvas, struct key *key)
{
	const struct front *front = canvas->front;
	int viewer = canvas->window.viewer;
	for (int nation = 0; nation < (int)front->nations.count; nation++) {
		struct word fill = word("fill=\"%s\"", colour_of(front, nation));
		*key = (struct key){ key->out, EDGE, key->y + KEY_LINE, key->width };
		add_sign(key, nation_name(front, nation), "m0-6h26v12h-26z", fill.chars);
		EACH_COLUMN(column, front->theatre)
			if (column->nation == nation && is_in_window(canvas->window, column->hex) &&
			    is_seen_by(front, column, viewer))
				add_sign(key,
					 word("%.100s, %04d",
					      name_as_seen(front, column, viewer).chars,
					      column->hex)
						 .chars,
					 "m20-3h6v6h-6z", fill.chars);
	}
	*key = (struct key){ key->out, EDGE, key->y + KEY_LINE, key->width };
	add_sign(key, "port", "m12 0a6 6 0 1 0 0-.1", "fill=\"none\" stroke=\"#2c6a99\"");
	if (!front->nations.count)
		return;
	add_sign(key, "last month", "h24", "stroke=\"#444\" " MARCHED);
	add_sign(key, "ordered", "h24", "stroke=\"#444\" " ORDERED);
	add_sign(key, "supply line", "h24", "stroke=\"#444\" " SUPPLIES);
	add_sign(key, "depot", "m30 0" DEPOT, "fill=\"#444\" stroke=\"#444\"");
	add_sign(key, "works", "m6-6h14a6 6 0 0 1 0 12h-14a6 6 0 0 1 0-12", "fill=\"#444\"");
	add_sign(key, "thousands of men; ~ is a guess, and ! is out of supply", "m0-6h26v12h-26z",
		 "fill=\"#444\"");
}

void map_picture(struct text *out, const struct front *front, struct window window)
{
	const struct canvas canvas = { out, front, window };
	AUTO_TEXT key_lines = { 0 }, title = { 0 };
	int width = most_of(LEAST_WIDTH, 2 * EDGE + 40 + (window.east - window.west) * COLUMN_STEP);
	struct key key = { &key_lines, EDGE,
			   TITLE + EDGE + (window.south - window.north + 1) * ROW_STEP +
				   ROW_STEP / 2,
			   width };
	draw_key(&canvas, &key);
	if (front->nations.count)
		text_add(&title, "%s%s%s. ",
			 month_in_words(month_now(*front->nations.members)).chars,
			 window.viewer == NOBODY ? "" : ", as known to ",
			 window.viewer == NOBODY ? "" : nation_name(front, window.viewer));
	text_add(&title, "%d miles to a hex", front->theatre->numbers.goings[KIND_FIELD].pace.hex);
	svg_begin(out, title.chars, width, key.y + KEY_LINE);
	svg_label(out, EDGE, TITLE, "font-size=\"18\"", title.chars);
	draw_scenery(&canvas);
	EACH_COLUMN(column, front->theatre)
		if (is_known_to(column, window.viewer))
			draw_ways(&canvas, column);
	draw_cities(&canvas);
	draw_forces(&canvas);
	text_put(out, key_lines.chars);
	svg_end(out);
}
