/* The map in characters: a part of it in detail, or all of it at one character to a hex. */
#include "base/encoding.h"
#include "base/grid.h"
#include "sets/campaign/map/front.h"

#include <ctype.h>

enum { CELL = 5, TAGS = 26 };

static const char marks[] = {
	[LAND_NONE] = ' ',  [LAND_CLEAR] = '.',	   [LAND_DESERT] = ':', [LAND_FOREST] = '%',
	[LAND_SWAMP] = '"', [LAND_MOUNTAIN] = '^', [LAND_SEA] = '~'
};
static const enum colour colours[] = { [LAND_DESERT] = COLOUR_YELLOW,
				       [LAND_FOREST] = COLOUR_GREEN,
				       [LAND_SWAMP] = COLOUR_GREEN,
				       [LAND_MOUNTAIN] = COLOUR_YELLOW,
				       [LAND_SEA] = COLOUR_BLUE };

struct screen {
	struct text *out;
	const struct front *front;
	struct window window;
	struct terminal terminal;
	short tagged[HEXES]; /* the hexes that have forces to be seen, as they are lettered */
	int tag_count;
};

static char tag_at(const struct screen *screen, int hex)
{
	for (int i = 0; i < screen->tag_count; i++)
		if (screen->tagged[i] == hex)
			return (char)(i < TAGS ? 'A' + i : '@');
	return '\0';
}

static void paint(const struct screen *screen, enum colour colour, const char *text)
{
	put_painted(screen->out, screen->terminal, colour, text);
}

static struct word short_name(const char *label)
{
	AUTO_TEXT key = { 0 };
	struct word name = { "" };
	size_t length = 0;
	name_key(&key, or_empty(label), true);
	for (const char *c = text_string(&key); *c && length + 1 < CELL; c++)
		if (isascii(*c) && isalnum((unsigned char)*c))
			name.chars[length++] = *c;
	return word("%-4s", length ? capitalized(name.chars).chars : " o");
}

/* A hex has two lines: its ground or city, and then its forces and river. */
static void put_half(const struct screen *screen, int hex, bool is_lower)
{
	const struct tile *tile = &screen->front->atlas->tiles[hex];
	char mark = marks[tile->land], tag = tag_at(screen, hex);
	if (!is_lower && tile->is_city)
		paint(screen, COLOUR_BOLD, short_name(label_at(screen->front->atlas, hex)).chars);
	else if (!is_lower)
		paint(screen, colours[tile->land],
		      tile->land == LAND_CLEAR ? " .  " : (char[]){ mark, mark, mark, ' ', '\0' });
	else if (tag)
		paint(screen, COLOUR_RED, (char[]){ '<', tag, '>', '\0' });
	else
		paint(screen, colours[tile->land],
		      (char[]){ ' ', (char)(tile->is_city && tile->land != LAND_CLEAR ? mark : ' '),
				' ', '\0' });
	if (is_lower)
		paint(screen, COLOUR_CYAN,
		      tile->has_river && tile->land > LAND_NONE && tile->land < LAND_SEA ? "="
											 : " ");
	text_put_char(screen->out, ' ');
}

static void put_part(const struct screen *screen)
{
	struct window window = screen->window;
	text_put(screen->out, "   ");
	for (int column = window.west; column <= window.east; column++)
		text_add(screen->out, " %02d  ", column);
	text_end_line(screen->out);
	for (int line = 2 * window.north; line <= 2 * window.south + 2; line++) {
		text_put(screen->out, line % 2 || line / 2 > window.south
					      ? "   "
					      : word("%02d ", line / 2).chars);
		for (int column = window.west; column <= window.east; column++) {
			int half = line - !(column % 2);
			if (half < 2 * window.north || half / 2 > window.south)
				text_repeat(screen->out, " ", CELL);
			else
				put_half(screen, hex_at((struct square){ column, half / 2 }),
					 half % 2);
		}
		text_end_line(screen->out);
	}
}

static void put_whole(const struct screen *screen)
{
	struct window window = screen->window;
	for (int place = 10; place; place /= 10) {
		text_put(screen->out, "   ");
		for (int column = window.west; column <= window.east; column++)
			text_put_char(screen->out, (char)('0' + column / place % 10));
		text_end_line(screen->out);
	}
	for (int row = window.north; row <= window.south; row++) {
		text_add(screen->out, "%02d ", row);
		for (int column = window.west; column <= window.east; column++) {
			int hex = hex_at((struct square){ column, row });
			const struct tile *tile = &screen->front->atlas->tiles[hex];
			char tag = tag_at(screen, hex);
			bool is_river = tile->has_river && tile->land == LAND_CLEAR;
			paint(screen,
			      tag	      ? COLOUR_RED
			      : tile->is_city ? COLOUR_BOLD
			      : is_river      ? COLOUR_CYAN
					      : colours[tile->land],
			      (char[]){ (char)(tag	       ? tag
					       : tile->is_city ? 'o'
					       : is_river      ? '='
							       : marks[tile->land]),
					'\0' });
		}
		text_end_line(screen->out);
	}
}

static void list_forces(const struct screen *screen, int hex)
{
	const struct front *front = screen->front;
	int viewer = screen->window.viewer;
	EACH_COLUMN(column, front->theatre) {
		AUTO_TEXT line = { 0 };
		if (column->hex != hex || !is_seen_by(front, column, viewer))
			continue;
		text_add(&line, "%04d %s: %s, %s", hex, nation_name(front, column->nation),
			 name_as_seen(front, column, viewer).chars,
			 strength_as_seen(front, column, viewer).chars);
		if (is_known_to(column, viewer) && column->stop_count)
			text_add(&line, ", bound for %s",
				 place_of(front, column->stops[column->stop_count - 1]).chars);
		if (is_known_to(column, viewer) && column->has_troops)
			text_add(&line, "; %s%s",
				 is_supplied(front->theatre, column) ? "" : "out of supply, ",
				 supply_in_words(front, column).chars);
		text_add(screen->out, "%c ", tag_at(screen, hex));
		put_folded(screen->out, screen->terminal, 2, line.chars);
	}
}

static void list_cities(const struct screen *screen)
{
	const struct front *front = screen->front;
	AUTO_TEXT list = { 0 };
	for (int holder = 0; holder <= (int)front->nations.count; holder++) {
		bool any = false, is_free = holder == (int)front->nations.count;
		for (const struct label *label = front->atlas->labels;
		     label < END_OF(front->atlas->labels, front->atlas->label_count); label++) {
			if (!is_in_window(screen->window, label->hex) ||
			    front->theatre->holders[label->hex] != (is_free ? NOBODY : holder))
				continue;
			if (!any && (list.length || !is_free))
				text_add_part(&list, ". ", "%s: ",
					      is_free ? "Others" : nation_name(front, holder));
			text_add(&list, "%s%s %04d", any ? ", " : "", label->name, label->hex);
			any = true;
		}
	}
	if (list.length)
		put_folded(screen->out, screen->terminal, 0, list.chars);
}

void map_screen(struct text *out, const struct front *front, struct window window,
		struct terminal terminal)
{
	AUTO_FREE struct screen *screen = allocate(1, sizeof *screen);
	bool is_part = window.east - window.west < SCREEN_COLUMNS;
	*screen = (struct screen){ out, front, window, .terminal = terminal };
	EACH_COLUMN(column, front->theatre)
		if (is_in_window(window, column->hex) && is_seen_by(front, column, window.viewer) &&
		    !tag_at(screen, column->hex))
			screen->tagged[screen->tag_count++] = (short)column->hex;
	/* The map comes last, so that it stays on a small screen. */
	if (is_part)
		list_cities(screen);
	for (int i = 0; i < screen->tag_count; i++)
		list_forces(screen, screen->tagged[i]);
	(is_part ? put_part : put_whole)(screen);
	text_add(out, "%s. clear  %% forest  ^ mountain  \" swamp  : desert  ~ sea  = river\n",
		 is_part ? "" : "o city  ");
}
