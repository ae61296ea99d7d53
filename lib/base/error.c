#include "base/error.h"

#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* A message that is too long loses its middle, since the cause comes last. */
static void keep(struct error *error, struct text *message)
{
	const int half = sizeof error->message / 2 - 4;
	const char *chars = text_string(message);
	if (message->length < sizeof error->message)
		memcpy(error->message, chars, message->length + 1);
	else
		snprintf(error->message, sizeof error->message, "%.*s...%.*s", half, chars, half,
			 chars + message->length - half);
	text_free(message);
}

bool fail(struct error *error, enum status status, const char *format, ...)
{
	if (failed(error))
		return false;
	struct text message = { 0 };
	TEXT_ADD_ARGUMENTS(&message, format);
	keep(error, &message);
	error->status = status;
	error->place_length = 0;
	return false;
}

bool fail_on_file(struct error *error, const char *path)
{
	bool missing = errno == ENOENT || errno == ENOTDIR;
	return fail(error, missing ? STATUS_NO_FILE : STATUS_IO, "%s: %s", path, strerror(errno));
}

bool error_place(struct error *error, const char *format, ...)
{
	if (!failed(error))
		return false;
	struct text message = { 0 };
	TEXT_ADD_ARGUMENTS(&message, format);
	error->place_length = (int)message.length;
	text_add(&message, ": %s", error->message);
	keep(error, &message);
	return false;
}

void note_to(struct reporter reporter, const char *format, ...)
{
	AUTO_TEXT note = { 0 };
	TEXT_ADD_ARGUMENTS(&note, format);
	if (reporter.note)
		reporter.note(reporter.context, note.chars);
}

void bug(const char *format, ...)
{
	struct text message = { 0 };
	TEXT_ADD_ARGUMENTS(&message, format);
	(void)fprintf(stderr, "wg: bug: %s\n", text_string(&message));
	abort();
}

void keep_first_fault(void *first, struct error *error)
{
	if (!failed(first))
		*(struct error *)first = *error;
	error->status = STATUS_OK;
}
