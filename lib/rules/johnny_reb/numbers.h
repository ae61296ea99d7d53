/* Johnny Reb 2: the numbers that its house rules share. */
#pragma once

#include "rules/play.h"

static inline int jr_number(struct play *play, const char *name)
{
	return play_number(play, "johnny-reb/numbers", name);
}
