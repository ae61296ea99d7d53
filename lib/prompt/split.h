/* A line as it was typed, parted into its words and its dice. */
#pragma once

#include "base/strings.h"

struct typed_line {
	struct strings words;
	struct text dice; /* what follows a lone "=" */
	bool wants_odds;
};

struct typed_line line_split(const char *text);
void line_free(struct typed_line *line);
