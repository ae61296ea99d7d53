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
