/* The sketch map of a battlefield, with where each side that has a briefing here sets up. */
#pragma once

#include "page/document.h"

/* It is a picture in HTML, and made of letters in the other forms. */
void doc_sketch(struct document *doc, const json_t *battlefield, json_t *briefings,
		size_t first_side);
void draw_sketch(struct text *out, const json_t *battlefield, json_t *briefings, size_t first_side);
