/* Self-contained pages for printing. Users' text only ever goes in through put_element(). */
#pragma once

#include "base/text.h"

void html_begin(struct text *out, const char *title, const char *const *css);
void html_end(struct text *out);
/* `tag` is ours, and may have attributes. */
void put_element(struct text *out, const char *tag, const char *text);
