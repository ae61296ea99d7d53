/* Reading files, whole or by the line. The path "-" is standard input. */
#pragma once

#include "base/error.h"
#include "base/map.h"
#include "base/text.h"

#include <stdint.h>

enum { LINE_LIMIT = 1 << 20 };

struct reader {
	const char *name; /* for messages */
	int descriptor;	  /* -1 once all of it is in the buffer */
	struct text buffer;
	size_t next;	  /* the first byte of the buffer not yet handed out */
	long long passed; /* the bytes that came before the buffer's first */
	long line;
	struct json_t *parsed; /* lines that an earlier reading parsed, by their text; or NULL */
	struct map noted;      /* what the player has been told of it, so that he is told once */
};

bool reader_open(struct reader *reader, const char *path, struct error *error);
/* Opens a reader on a copy of bytes in memory. */
void reader_open_bytes(struct reader *reader, const char *name, const char *bytes, size_t length);
/* Adds the next line, without its end, to `line`. False at the end and on failure. */
bool reader_line(struct reader *reader, struct text *line, struct error *error);
/* The first byte of the next line, or '\0'. */
char reader_peek(struct reader *reader, struct error *error);
/* Fills the buffer with all that has not been handed out. False if that is too much. */
bool reader_take_all(struct reader *reader, struct error *error);
void reader_close(struct reader *reader);

/* For sharing out a file in blocks. A place is a count of bytes from its start. */
static inline long long reader_place(const struct reader *reader)
{
	return reader->passed + (long long)reader->next;
}

/* Reads up to about so much, without waiting for any. Returns the length of the whole lines at
 * hand. */
long long reader_gather(struct reader *reader, size_t most, struct error *error);
/* The first place, from one among those lines, at which a line has just ended. */
long long reader_line_end(const struct reader *reader, long long place);
/* Goes on to such a place, past so many lines; or reads only between two of them. */
void reader_skip(struct reader *reader, long long place, long lines);
void reader_confine(struct reader *reader, long long start, long long end);

/* Each replaces a text with all of a file: as it is, or decoded. */
bool read_file_bytes(const char *path, struct text *text, struct error *error);
bool read_file(const char *path, const char *encoding, struct text *text, struct error *error);
bool read_json_file(const char *path, struct text *text, struct error *error);
/* The CRC-32 of some bytes, after any that gave a sum so far. It finds slips, and not forgeries. */
uint32_t checksum(uint32_t so_far, const char *bytes, size_t length);
/* Writes all the bytes, or leaves the cause in errno. */
bool write_all(int descriptor, const char *bytes, size_t length);
const char *file_name(const char *path);
