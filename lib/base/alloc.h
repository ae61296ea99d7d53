/* Allocation that cannot fail: running out of memory ends the program. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* An empty array may be NULL, to which not even 0 may be added. */
#define END_OF(items, count) ((count) ? (items) + (count) : (items))
/* Nor may it be given to qsort(). */
#define SORT(items, count, by)                                                                     \
	((count) ? qsort((items), (count), sizeof(__typeof__(*(items))), (by)) : (void)0)
#define PRINTF_LIKE(at) __attribute__((format(printf, (at), (at) + 1)))

/* Marks a pointer that is freed at the end of its scope, as jansson's json_auto_t does a value. */
#define AUTO_FREE __attribute__((cleanup(free_pointer)))

static inline void free_pointer(void *pointer)
{
	free(*(void **)pointer);
}

/* Names what ends the program then, in place of abort(), for jansson's and GMP's memory too. */
void when_memory_runs_out(void (*give_up)(void));

/* Zeroed room for `count` items. */
void *allocate(size_t count, size_t size);
void *reallocate(void *items, size_t count, size_t size);
char *copy_string(const char *string);
char *copy_bytes(const char *bytes, size_t length);

/* Makes room for one more item in an array that has only ever grown by this call. */
static inline void *grow(void *items, size_t count, size_t size)
{
	/* The room is the next power of two, so it need not be stored. */
	enum { FIRST_ROOM = 8 };
	if (!items)
		return reallocate(NULL, FIRST_ROOM, size);
	if (count >= FIRST_ROOM && (count & (count - 1)) == 0)
		return reallocate(items, 2 * count, size);
	return items;
}

/* Adds an item to an array that starts as NULL and grows only in this way. */
#define APPEND(items, count, ...)                                                                  \
	((items) = grow((items), (count), sizeof(__typeof__(*(items)))),                           \
	 (items)[(count)++] = (__VA_ARGS__))
