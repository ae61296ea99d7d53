/* How far a long job has come, on a terminal, once it has taken over a second. */
#pragma once

#include <stdbool.h>

struct progress {
	double started;
	bool is_shown;
};

/* On a clock that never goes back. */
double seconds_now(void);

struct progress progress_begin(void);
/* It takes a struct progress, in the form that a job's callback has. */
void progress_show(void *context, int done, int all);
void progress_end(const struct progress *progress);
