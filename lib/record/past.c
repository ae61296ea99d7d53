#include "record/past.h"

#define EVENT_START "{\"type\":\"event\","
#define UNDO_START "{\"type\":\"undo\","
#define COMMAND_START UNDO_START "\"command\":"

static bool starts_as_past(const char *line)
{
	return starts_with(line, EVENT_START) || starts_with(line, UNDO_START);
}

bool past_begins(struct reader *reader, struct error *error)
{
	return reader_peek(reader, error) && starts_as_past(reader->buffer.chars + reader->next);
}

/* 0 unless every line looks like a whole event or undo record. */
static size_t count_lines(const char *line, const char *end)
{
	size_t count = 0;
	for (const char *stop; line < end; line = stop + 1, count++) {
		stop = memchr(line, '\n', end - line);
		stop = stop ? stop : end;
		if (!starts_as_past(line) || stop[-1] != '}' || stop - line > LINE_LIMIT)
			return 0;
	}
	return count;
}

void past_keep_sum(struct record *command, uint32_t sum)
{
	set_text(command->json, "sum", word("%08x", sum).chars);
}

/* The line that begins the last command of some lines, or their start if they have none. */
static const char *last_command(const char *start, const char *end)
{
	/* ASan would check all that is before it for each call of memrchr(). */
	while (end > start)
		if (*--end == '\n' && starts_with(end + 1, COMMAND_START))
			return end + 1;
	return start;
}

/* The last command vouches for all before it, and its own few lines are parsed. */
static bool is_as_we_left_it(const char *start, const char *end, uint32_t *sum)
{
	const char *last = last_command(start, end);
	*sum = checksum(0, start, last - start);
	for (const char *line = last, *stop; line < end; line = stop + 1) {
		stop = memchr(line, '\n', end - line);
		stop = stop ? stop : end;
		json_auto_t *json =
			json_read_object(line, stop - line, &(int){ 0 }, &(struct error){ 0 });
		if (!json || (line == last && last > start &&
			      !equal(text_at(json, "sum"), word("%08x", *sum).chars)))
			return false;
	}
	*sum = checksum(checksum(*sum, last, end - last), "\n", 1);
	return true;
}

struct record *past_read(struct reader *reader, struct error *error)
{
	struct text *rest = &reader->buffer;
	if (!reader_take_all(reader, error))
		return NULL;
	size_t length = rest->length - (rest->chars[rest->length - 1] == '\n');
	bool has_seal = rest->chars[length - 1] == SEAL;
	size_t lines = count_lines(rest->chars, rest->chars + length - has_seal);
	uint32_t sum;
	if (!lines || !is_as_we_left_it(rest->chars, rest->chars + length - has_seal, &sum))
		return NULL;
	text_cut(rest, length - has_seal);
	struct record *past = record_new(NULL);
	*past = (struct record){ .type = RECORD_PAST,
				 .line = rest->chars,
				 .length = rest->length,
				 .file = reader->name,
				 .line_number = reader->line + 1,
				 .more_lines = lines - 1,
				 .sum = sum,
				 .has_seal = has_seal };
	*rest = (struct text){ 0 };
	return past;
}

/* Parses the past from one of its lines on. */
static void unfold_from(struct roster *roster, struct record *past, const char *from,
			struct reporter reporter)
{
	struct reader reader;
	struct error error = { 0 };
	struct record *after = past->next, *last = roster->last;
	size_t kept = from - past->line, lines = count_lines(from, past->line + past->length);
	reader_open_bytes(&reader, past->file, from, past->length - kept);
	reader.line = past->line_number + (long)(past->more_lines - lines);
	past->length = kept ? kept - 1 : 0;
	past->line[past->length] = '\0';
	past->more_lines -= kept ? lines : past->more_lines;
	past->removed = !kept;

	roster->last = past;
	for (struct record *record;
	     (record = record_read(&reader, roster->schema, reporter, &error));)
		roster_append(roster, record);
	roster->last->next = after;
	roster->last = after ? last : roster->last;
	reader_close(&reader);
}

void past_unfold(struct roster *roster, struct reporter reporter)
{
	EACH_RECORD(record, roster)
		if (record->type == RECORD_PAST && !record->removed)
			unfold_from(roster, record, record->line, reporter);
}

static struct record *folded_past(const struct roster *roster)
{
	EACH_RECORD(record, roster)
		if (record->type == RECORD_PAST && !record->removed)
			return record;
	return NULL;
}

void past_unfold_until(struct roster *roster, bool (*is_enough)(const struct roster *),
		       struct reporter reporter)
{
	for (int count = 1; folded_past(roster) && !is_enough(roster); count += (count + 3) / 4)
		past_unfold_commands(roster, count, reporter);
}

void past_unfold_commands(struct roster *roster, int count, struct reporter reporter)
{
	struct record *past = folded_past(roster);
	if (!past)
		return;
	const char *from = past->line + past->length + 1;
	for (; count > 0 && from > past->line; count--)
		from = last_command(past->line, from - 1);
	unfold_from(roster, past, from, reporter);
}

bool is_history(const struct record *record)
{
	return record->type == RECORD_EVENT || record->type == RECORD_UNDO;
}

bool is_command(const struct record *record)
{
	return record->type == RECORD_UNDO && !record->removed && text_at(record->json, "command");
}

int count_commands(const struct roster *roster)
{
	int count = 0;
	EACH_RECORD(record, roster) {
		count += is_command(record);
		if (record->type == RECORD_PAST && !record->removed)
			for (const char *line = record->line; line; line = strchr(line + 1, '\n'))
				count += starts_with(line + (*line == '\n'), COMMAND_START);
	}
	return count;
}

/* Touching megabytes of new memory would take as long as writing them to the disk. */
void past_move(struct text *out, struct record *past)
{
	struct text whole = { past->line, past->length, past->length + 1 };
	text_reserve(&whole, out->length);
	memmove(whole.chars + out->length, whole.chars, whole.length + 1);
	memcpy(whole.chars, text_string(out), out->length);
	whole.length += out->length;
	text_put_char(&whole, '\n');
	text_free(out);
	*out = whole;
	past->line = NULL;
	past->removed = true;
}
