/* The rolls that a row covers: "00-09", "1,5", "3 or less", "10+". */
#pragma once

#include "dice/notation.h"

struct faces {
	struct span *spans;
	size_t count;
};

/* Steps past as much as reads as faces. False, with nothing to free, if that is nothing. */
bool faces_scan(const char **cursor, struct faces *faces);
bool faces_parse(const char *text, struct faces *faces);
bool faces_have(const struct faces *faces, long long roll);
void faces_free(struct faces *faces);
/* A span of rolls as text: "5", or "71-74". */
struct word span_name(struct span span);
/* Whether faces_parse() would read the text. */
bool is_roll(const char *text);
