/* Errors come back in the caller's struct. The first one sticks, so work may run on to its end. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>

enum status {
	STATUS_OK = 0,
	STATUS_FOUND = 1,
	STATUS_USAGE = 64,
	STATUS_DATA = 65,
	STATUS_NO_FILE = 66,
	STATUS_MEMORY = 71,
	STATUS_IO = 74,
};

struct error {
	enum status status;
	char message[1024];
	int place_length; /* of the place that error_place() last put before the message */
};

/* Takes the faults that do not stop the work, and clears each; and notes, which are no fault. */
struct reporter {
	void (*report)(void *context, struct error *error);
	void *context;
	void (*note)(void *context, const char *text); /* NULL if nobody wants them */
};

/* A way to report, whose context is the struct error that keeps the first fault. */
void keep_first_fault(void *first, struct error *error);
PRINTF_LIKE(2) void note_to(struct reporter reporter, const char *format, ...);

/* Keeps the error unless there is one already. Always false, for `return fail(...)`. */
PRINTF_LIKE(3) bool fail(struct error *error, enum status status, const char *format, ...);

/* Fails with errno's message about a file. */
bool fail_on_file(struct error *error, const char *path);

/* Puts "PLACE: " before the message, if there is one. Always false. */
PRINTF_LIKE(2) bool error_place(struct error *error, const char *format, ...);

/* For a slip in our own source or tables, which no user's input can cause. */
PRINTF_LIKE(1) _Noreturn void bug(const char *format, ...);

static inline bool failed(const struct error *error)
{
	return error->status != STATUS_OK;
}
