/*
 * All that one seat's page shows, as one record. Each button in it carries the line that it plays,
 * so the page needs no rule. wg-serve(1) lists the fields.
 */
#pragma once

#include "prompt/prompt.h"

/* It uses up the game, and leaves its roster empty. */
json_t *screen_of(const struct prompt *prompt, struct style style);
