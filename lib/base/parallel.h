/* Work on all the cores. */
#pragma once

#include <stddef.h>

int core_count(void);
/* Runs a function on each of an array's items at once, and waits for them all. */
void in_parallel(void *items, int count, size_t size, void *(*work)(void *item));
