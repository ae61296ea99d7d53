#include "base/file.h"

#include "base/encoding.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { CHUNK = 1 << 16, WHOLE_FILE_LIMIT = 256 << 20 };

uint32_t checksum(uint32_t so_far, const char *bytes, size_t length)
{
	return (uint32_t)crc32_z(so_far, (const unsigned char *)bytes, length);
}

const char *file_name(const char *path)
{
	return equal(path, "-") ? "stdin" : path;
}

static void stop_reading(struct reader *reader)
{
	if (reader->descriptor > STDIN_FILENO)
		close(reader->descriptor);
	reader->descriptor = -1;
}

static bool read_more(struct reader *reader, struct error *error)
{
	struct text *buffer = &reader->buffer;
	if (reader->descriptor < 0)
		return false;
	text_reserve(buffer, CHUNK);
	ssize_t length = read(reader->descriptor, buffer->chars + buffer->length, CHUNK);
	if (length < 0)
		fail_on_file(error, reader->name);
	if (length <= 0)
		stop_reading(reader);
	else
		text_cut(buffer, buffer->length + length);
	return length > 0;
}

/* Room for all of a file at once is half of what doubling may come to. */
static void make_room_for_all(struct reader *reader)
{
	struct stat status;
	if (fstat(reader->descriptor, &status) != 0 || status.st_size > WHOLE_FILE_LIMIT ||
	    reader->buffer.room > (size_t)status.st_size)
		return;
	reader->buffer.room = status.st_size + 2 * (size_t)CHUNK;
	reader->buffer.chars = reallocate(reader->buffer.chars, reader->buffer.room, 1);
}

static bool read_rest(struct reader *reader, struct error *error)
{
	make_room_for_all(reader);
	while (read_more(reader, error))
		if (reader->buffer.length > WHOLE_FILE_LIMIT)
			return fail(error, STATUS_DATA, "%s: the file is over the limit of 256 MiB",
				    reader->name);
	return !failed(error);
}

bool reader_open(struct reader *reader, const char *path, struct error *error)
{
	int descriptor = equal(path, "-") ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
	*reader = (struct reader){ .name = file_name(path), .descriptor = descriptor };
	if (descriptor < 0)
		return fail_on_file(error, path);
	read_more(reader, error);
	return !failed(error);
}

void reader_open_bytes(struct reader *reader, const char *name, const char *bytes, size_t length)
{
	*reader = (struct reader){ .name = name, .descriptor = -1 };
	text_put_bytes(&reader->buffer, bytes, length);
}

static void drop_what_is_read(struct reader *reader)
{
	struct text *buffer = &reader->buffer;
	if (!reader->next)
		return;
	memmove(buffer->chars, buffer->chars + reader->next, buffer->length - reader->next);
	text_cut(buffer, buffer->length - reader->next);
	reader->passed += (long long)reader->next;
	reader->next = 0;
}

static bool has_more(struct reader *reader, struct error *error)
{
	if (reader->next < reader->buffer.length)
		return true;
	if (reader->descriptor >= 0)
		drop_what_is_read(reader);
	return read_more(reader, error);
}

char reader_peek(struct reader *reader, struct error *error)
{
	return (char)(has_more(reader, error) ? reader->buffer.chars[reader->next] : '\0');
}

bool reader_line(struct reader *reader, struct text *line, struct error *error)
{
	if (!has_more(reader, error))
		return false;
	reader->line++;
	while (has_more(reader, error)) {
		const char *start = reader->buffer.chars + reader->next;
		size_t length = *start ? strcspn(start, "\r\n") : 1;
		char end = start[length];
		text_put_bytes(line, start, length);
		reader->next += length;
		if (line->length > LINE_LIMIT)
			return fail(error, STATUS_DATA,
				    "%s:%ld: the line is over the limit of 1 MiB", reader->name,
				    reader->line);
		if (end != '\r' && end != '\n')
			continue;
		reader->next++;
		if (end == '\r' && reader_peek(reader, error) == '\n')
			reader->next++;
		break;
	}
	return !failed(error);
}

bool reader_take_all(struct reader *reader, struct error *error)
{
	struct text *buffer = &reader->buffer;
	drop_what_is_read(reader);
	make_room_for_all(reader);
	while (buffer->length <= WHOLE_FILE_LIMIT && read_more(reader, error))
		continue;
	return !failed(error) && reader->descriptor < 0;
}

long long reader_gather(struct reader *reader, size_t most, struct error *error)
{
	struct text *buffer = &reader->buffer;
	/* A pipe holds only one chunk, unless it is asked for more. */
	if (reader_place(reader) >= CHUNK / 2)
		fcntl(reader->descriptor, F_SETPIPE_SZ, (int)most / 2);
	if (reader->next >= buffer->length / 2)
		drop_what_is_read(reader);
	while (buffer->length - reader->next < most &&
	       poll(&(struct pollfd){ reader->descriptor, .events = POLLIN }, 1, 0) > 0 &&
	       read_more(reader, error))
		continue;
	const char *first = text_string(buffer) + reader->next,
		   *last = memrchr(first, '\n', buffer->length - reader->next);
	return last ? last + 1 - first : 0;
}

long long reader_line_end(const struct reader *reader, long long place)
{
	const char *from = reader->buffer.chars + (place - reader->passed) - 1;
	return place + ((const char *)rawmemchr(from, '\n') - from);
}

void reader_skip(struct reader *reader, long long place, long lines)
{
	reader->next = (size_t)(place - reader->passed);
	reader->line += lines;
}

void reader_confine(struct reader *reader, long long start, long long end)
{
	reader->descriptor = -1;
	text_cut(&reader->buffer, (size_t)(end - reader->passed));
	reader_skip(reader, start, 0);
}

void reader_close(struct reader *reader)
{
	stop_reading(reader);
	text_free(&reader->buffer);
	map_free(&reader->noted);
}

bool read_file_bytes(const char *path, struct text *text, struct error *error)
{
	struct reader reader;
	bool done = reader_open(&reader, path, error) && read_rest(&reader, error);
	if (done) {
		text_cut(&reader.buffer, reader.buffer.length);
		text_free(text);
		*text = reader.buffer;
		reader.buffer = (struct text){ 0 };
	}
	reader_close(&reader);
	return done;
}

bool read_file(const char *path, const char *encoding, struct text *text, struct error *error)
{
	return !failed(error) && read_file_bytes(path, text, error) &&
	       (decode(text, encoding, error) || error_place(error, "%s", file_name(path)));
}

bool read_json_file(const char *path, struct text *text, struct error *error)
{
	return read_file_bytes(path, text, error) &&
	       (decode_json(text, error) || error_place(error, "%s", file_name(path)));
}

bool write_all(int descriptor, const char *bytes, size_t length)
{
	while (length > 0) {
		ssize_t written = write(descriptor, bytes, length);
		if (written < 0 && errno == EAGAIN)
			poll(&(struct pollfd){ descriptor, .events = POLLOUT }, 1, -1);
		else if (written < 0 && errno != EINTR)
			return false;
		if (written > 0) {
			bytes += written;
			length -= written;
		}
	}
	return true;
}
