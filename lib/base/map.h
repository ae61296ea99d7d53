/* From text to pointers, which stay the caller's. Starts as { 0 }. */
#pragma once

#include <stddef.h>

struct map {
	struct json_t *places;
	void **items; /* in the order that they were put */
	size_t count;
};

void map_put(struct map *map, const char *key, void *item);
/* The item, or NULL for an unknown key, or a NULL one. */
void *map_get(const struct map *map, const char *key);
void map_free(struct map *map);
