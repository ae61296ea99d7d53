#include "base/alloc.h"

#include <string.h>

static void *obtained(void *memory)
{
	if (!memory)
		abort();
	return memory;
}

void *allocate(size_t count, size_t size)
{
	return obtained(calloc(count ? count : 1, size));
}

void *reallocate(void *items, size_t count, size_t size)
{
	return obtained(reallocarray(items, count ? count : 1, size));
}

char *copy_string(const char *string)
{
	return obtained(strdup(string));
}

char *copy_bytes(const char *bytes, size_t length)
{
	char *copy = allocate(length + 1, 1);
	memcpy(copy, bytes, length);
	return copy;
}

/* The room is the next power of two, so it need not be stored. */
void *grow(void *items, size_t count, size_t size)
{
	enum { FIRST_ROOM = 8 };
	if (!items)
		return reallocate(NULL, FIRST_ROOM, size);
	if (count >= FIRST_ROOM && (count & (count - 1)) == 0)
		return reallocate(items, 2 * count, size);
	return items;
}
