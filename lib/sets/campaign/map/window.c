#include "sets/campaign/map/window.h"

struct window window_on_all(const struct atlas *atlas)
{
	return (struct window){ atlas->west, atlas->east, atlas->north, atlas->south };
}

struct window window_around(const struct atlas *atlas, int hex, int columns, int rows)
{
	struct window window = window_on_all(atlas);
	window.west =
		clamp(square_of(hex).column - columns / 2, window.west, window.east - columns + 1);
	window.north = clamp(square_of(hex).row - rows / 2, window.north, window.south - rows + 1);
	window.east = least_of(window.east, window.west + columns - 1);
	window.south = least_of(window.south, window.north + rows - 1);
	return window;
}

static void take_in_hex(struct window *window, int hex)
{
	struct square square = square_of(hex);
	*window = (struct window){ least_of(window->west, square.column),
				   most_of(window->east, square.column),
				   least_of(window->north, square.row),
				   most_of(window->south, square.row) };
}

struct window window_on_nation(const struct knowledge *knowledge)
{
	enum { MARGIN = 3 };
	const struct theatre *map = knowledge->map;
	struct window all = window_on_all(map->atlas), own = { SPAN, 0, SPAN, 0 };
	EACH_CITY(city, map->atlas)
		if (map->holders[city] == knowledge->nation ||
		    map->owners[city] == knowledge->nation)
			take_in_hex(&own, city);
	EACH_COLUMN(column, map)
		take_in_hex(&own, column->hex);
	return own.west == SPAN ? all
				: (struct window){ most_of(all.west, own.west - MARGIN),
						   least_of(all.east, own.east + MARGIN),
						   most_of(all.north, own.north - MARGIN),
						   least_of(all.south, own.south + MARGIN) };
}

bool is_in_window(struct window window, int hex)
{
	struct square square = square_of(hex);
	return square.column >= window.west && square.column <= window.east &&
	       square.row >= window.north && square.row <= window.south;
}
