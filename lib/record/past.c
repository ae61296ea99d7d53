#include "record/past.h"

#define EVENT_START "{\"type\":\"event\","
#define UNDO_START "{\"type\":\"undo\","
#define PATCH_START UNDO_START "\"of\":"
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

struct record *past_read(struct reader *reader, struct error *error)
{
	struct text *rest = &reader->buffer;
	if (!reader_take_all(reader, error))
		return NULL;
	size_t length = rest->length - (rest->chars[rest->length - 1] == '\n');
	bool has_seal = rest->chars[length - 1] == SEAL;
	size_t lines = count_lines(rest->chars, rest->chars + length - has_seal);
	if (!lines)
		return NULL;
	text_cut(rest, length - has_seal);
	struct record *past = record_new(NULL);
	*past = (struct record){ .type = RECORD_PAST,
				 .line = rest->chars,
				 .length = rest->length,
				 .file = reader->name,
				 .line_number = reader->line + 1,
				 .more_lines = lines - 1,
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

void past_unfold_last_command(struct roster *roster, struct reporter reporter)
{
	struct record *past = roster->last;
	if (!past || past->type != RECORD_PAST)
		return;
	const char *end = past->line + past->length;
	while ((end = memrchr(past->line, '\n', end - past->line)) &&
	       !starts_with(end + 1, COMMAND_START))
		continue;
	unfold_from(roster, past, end ? end + 1 : past->line, reporter);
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

static void visit_patch(const json_t *patch, struct past_visitor visitor)
{
	const char *id = text_at(patch, "of"), *was = text_at(patch, "was");
	if (!id || !was || !visitor.wants(visitor.context, id))
		return;
	json_auto_t *state = json_loads(was, 0, NULL);
	if (json_is_object(state))
		visitor.take(visitor.context, id, &(struct record){ .json = state });
}

static void visit_lines(const char *line, const char *end, struct past_visitor visitor)
{
	for (const char *stop; line < end; line = stop + 1) {
		stop = strchrnul(line, '\n');
		if (!starts_with(line, PATCH_START))
			continue;
		const char *quoted = line + strlen(PATCH_START);
		json_auto_t *id = json_loadb(quoted, stop - quoted,
					     JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL);
		if (!json_is_string(id) || !visitor.wants(visitor.context, json_string_value(id)))
			continue;
		json_auto_t *patch = json_loadb(line, stop - line, 0, NULL);
		visit_patch(patch, visitor);
	}
}

void past_visit_states(const struct roster *roster, struct past_visitor visitor)
{
	EACH_RECORD(record, roster)
		if (record->type == RECORD_PAST && !record->removed)
			visit_lines(record->line, record->line + record->length, visitor);
		else if (record->type == RECORD_UNDO)
			visit_patch(record->json, visitor);
}
