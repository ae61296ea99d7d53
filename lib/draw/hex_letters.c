/* A scene of hexes in letters: in detail, or at one character to a hex. */
#include "base/encoding.h"
#include "base/grid.h"
#include "draw/hexes.h"

#include <ctype.h>

enum { CELL = 5, TAGS = 26 };

static const char marks[] = {
	[CELL_NONE] = ' ',  [CELL_CLEAR] = '.',	   [CELL_DESERT] = ':', [CELL_FOREST] = '%',
	[CELL_SWAMP] = '"', [CELL_MOUNTAIN] = '^', [CELL_SEA] = '~'
};
static const enum colour colours[] = { [CELL_DESERT] = COLOUR_YELLOW,
				       [CELL_FOREST] = COLOUR_GREEN,
				       [CELL_SWAMP] = COLOUR_GREEN,
				       [CELL_MOUNTAIN] = COLOUR_YELLOW,
				       [CELL_SEA] = COLOUR_BLUE };

struct screen {
	struct text *out;
	const struct hex_scene *scene;
	struct terminal terminal;
	int *tagged; /* the hexes that have forces, as they are lettered */
	size_t tag_count;
};

static char tag_at(const struct screen *screen, int hex)
{
	for (size_t i = 0; i < screen->tag_count; i++)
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
	const struct hex_cell *cell = hex_cell_at(screen->scene, hex);
	char mark = marks[cell->ground], tag = tag_at(screen, hex);
	if (!is_lower && cell->is_city)
		paint(screen, COLOUR_BOLD, short_name(cell->name).chars);
	else if (!is_lower)
		paint(screen, colours[cell->ground],
		      cell->ground == CELL_CLEAR ? " .  "
						 : (char[]){ mark, mark, mark, ' ', '\0' });
	else if (tag)
		paint(screen, COLOUR_RED, (char[]){ '<', tag, '>', '\0' });
	else
		paint(screen, colours[cell->ground],
		      (char[]){ ' ',
				(char)(cell->is_city && cell->ground != CELL_CLEAR ? mark : ' '),
				' ', '\0' });
	if (is_lower)
		paint(screen, COLOUR_CYAN, cell->has_river ? "=" : " ");
	paint(screen, COLOUR_RED, !is_lower && cell->has_battle ? "*" : " ");
}

static void put_part(const struct screen *screen)
{
	const struct hex_scene *scene = screen->scene;
	text_put(screen->out, "   ");
	for (int column = scene->west; column <= scene->east; column++)
		text_add(screen->out, " %02d  ", column);
	text_end_line(screen->out);
	for (int line = 2 * scene->north; line <= 2 * scene->south + 2; line++) {
		text_put(screen->out, line % 2 || line / 2 > scene->south
					      ? "   "
					      : word("%02d ", line / 2).chars);
		for (int column = scene->west; column <= scene->east; column++) {
			int half = line - !(column % 2);
			if (half < 2 * scene->north || half / 2 > scene->south)
				text_repeat(screen->out, " ", CELL);
			else
				put_half(screen, column * HEX_COLUMN + half / 2, half % 2);
		}
		text_end_line(screen->out);
	}
}

static void put_whole(const struct screen *screen)
{
	const struct hex_scene *scene = screen->scene;
	for (int place = 10; place; place /= 10) {
		text_put(screen->out, "   ");
		for (int column = scene->west; column <= scene->east; column++)
			text_put_char(screen->out, (char)('0' + column / place % 10));
		text_end_line(screen->out);
	}
	for (int row = scene->north; row <= scene->south; row++) {
		text_add(screen->out, "%02d ", row);
		for (int column = scene->west; column <= scene->east; column++) {
			int hex = column * HEX_COLUMN + row;
			const struct hex_cell *cell = hex_cell_at(screen->scene, hex);
			char tag = tag_at(screen, hex);
			bool is_river = cell->has_river && cell->ground == CELL_CLEAR;
			paint(screen,
			      tag	      ? COLOUR_RED
			      : cell->is_city ? COLOUR_BOLD
			      : is_river      ? COLOUR_CYAN
					      : colours[cell->ground],
			      (char[]){ (char)(tag	       ? tag
					       : cell->is_city ? 'o'
					       : is_river      ? '='
							       : marks[cell->ground]),
					'\0' });
		}
		text_end_line(screen->out);
	}
}

void draw_hex_letters(struct text *out, const struct hex_scene *scene, struct terminal terminal,
		      bool in_detail)
{
	struct screen screen = { out, scene, .terminal = terminal };
	EACH_ON_HEXES(force, scene, force)
		if (!tag_at(&screen, force->hex))
			APPEND(screen.tagged, screen.tag_count, force->hex);
	/* The map comes last, so that it stays on a small screen. */
	if (in_detail && scene->cities.length)
		put_folded(out, terminal, 0, scene->cities.chars);
	for (size_t i = 0; i < screen.tag_count; i++)
		EACH_ON_HEXES(force, scene, force)
			if (force->hex == screen.tagged[i]) {
				text_add(out, "%c ", tag_at(&screen, force->hex));
				put_folded(out, terminal, 2, force->note.chars);
			}
	(in_detail ? put_part : put_whole)(&screen);
	text_add(out, "%s. clear  %% forest  ^ mountain  \" swamp  : desert  ~ sea  = river%s\n",
		 in_detail ? "" : "o city  ", in_detail && scene->side_count ? "  * battle" : "");
	free(screen.tagged);
}
