/* Where text for people is going, and the colours that it may have there. */
#pragma once

#include <stdbool.h>

enum colour {
	COLOUR_NONE,
	COLOUR_BOLD,
	COLOUR_RED,
	COLOUR_YELLOW,
	COLOUR_ORANGE,
	COLOUR_PURPLE,
	COLOUR_YELLOW_ON_WHITE,
	COLOUR_BLUE,
	COLOUR_GREEN,
	COLOUR_CYAN,
};

struct terminal {
	int width; /* 0 for no limit */
	bool colour;
};
