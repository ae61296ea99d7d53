/* The files of share/, as embed.sh builds them in. Each list ends with a NULL name. */
#pragma once

#include <stddef.h>

struct embedded {
	const char *name; /* "richmond/morale-jaded", or a rule set */
	const char *text;
};

extern const struct embedded embedded_tables[], embedded_rulings[], embedded_boards[],
	embedded_periods[], embedded_maps[], embedded_pages[], embedded_seat[];
extern const size_t embedded_tables_count, embedded_rulings_count, embedded_boards_count;
