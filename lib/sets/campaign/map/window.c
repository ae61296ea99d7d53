/* The part of the map that a drawing takes in. */
#include "sets/campaign/map/front.h"

struct window window_on_all(const struct front *front, int viewer)
{
	return (struct window){ viewer, front->atlas->west, front->atlas->east, front->atlas->north,
				front->atlas->south };
}

struct window window_around(const struct front *front, int viewer, int hex, int columns, int rows)
{
	struct window window = window_on_all(front, viewer);
	window.west =
		clamp(square_of(hex).column - columns / 2, window.west, window.east - columns + 1);
	window.north = clamp(square_of(hex).row - rows / 2, window.north, window.south - rows + 1);
	window.east = least_of(window.east, window.west + columns - 1);
	window.south = least_of(window.south, window.north + rows - 1);
	return window;
}

bool is_in_window(struct window window, int hex)
{
	struct square square = square_of(hex);
	return square.column >= window.west && square.column <= window.east &&
	       square.row >= window.north && square.row <= window.south;
}
