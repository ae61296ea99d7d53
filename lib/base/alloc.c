#include "base/alloc.h"

#include <gmp.h>
#include <jansson.h>
#include <string.h>

static void (*on_exhaustion)(void) = abort;

static void *obtained(void *memory)
{
	if (!memory)
		on_exhaustion();
	return memory;
}

static void *allocate_bytes(size_t size)
{
	return obtained(malloc(size ? size : 1));
}

static void *reallocate_bytes(void *bytes, size_t old_size, size_t size)
{
	(void)old_size;
	return reallocate(bytes, size, 1);
}

void when_memory_runs_out(void (*give_up)(void))
{
	on_exhaustion = give_up;
	json_set_alloc_funcs(allocate_bytes, free);
	mp_set_memory_functions(allocate_bytes, reallocate_bytes, NULL);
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
	char *copy = allocate_bytes(length + 1);
	memcpy(copy, bytes, length);
	copy[length] = '\0';
	return copy;
}
