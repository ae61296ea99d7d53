#include "game/history.h"

#include "dice/stream.h"

static bool is_state(const struct roster *roster, const struct record *record)
{
	return is_member(record) || record == roster->game;
}

struct snapshot history_snapshot(const struct roster *roster)
{
	struct snapshot snapshot = { 0 };
	EACH_RECORD(record, roster)
		if (is_state(roster, record))
			APPEND(snapshot.records, snapshot.count, record);
	return snapshot;
}

static bool is_unchanged(const struct record *record)
{
	AUTO_TEXT now = { 0 };
	record_write(&now, record);
	return !record->removed && now.length == record->length + 1 &&
	       memcmp(now.chars, record->line, record->length) == 0;
}

struct changes history_changes(struct snapshot before)
{
	struct changes changes = { 0 };
	for (size_t i = 0; i < before.count; i++) {
		const struct record *record = before.records[i];
		changes.removed += record->removed;
		changes.changed += is_member(record) && !is_unchanged(record);
	}
	return changes;
}

/* Tells whether a record is still as a command left it. Empty for none. */
static struct word digest_of(const struct record *record)
{
	AUTO_TEXT line = { 0 };
	struct stream stream;
	if (!record || record->removed)
		return (struct word){ "" };
	json_write(&line, record->json);
	stream_key(&stream, line.chars, "digest", "");
	return word("%08x", stream.key[0]);
}

/* The game record has no id, and goes by "". */
static json_t *add_patch(struct roster *history, const struct record *record)
{
	json_t *patch = record_json("undo");
	set_text(patch, "of", record->type == RECORD_GAME ? "" : id_of(record));
	set_text(patch, "now", digest_of(record).chars);
	roster_add(history, patch);
	return patch;
}

/* A record needs no patch if it is the same, and still comes after the others that need none. */
static void add_patches(struct roster *history, struct snapshot before, struct snapshot after)
{
	json_auto_t *places = json_object();
	for (size_t i = 0; i < after.count; i++) {
		set_whole(places, id_of(after.records[i]), (long long)i);
		if (is_new(after.records[i]))
			add_patch(history, after.records[i]);
	}
	int reached = -1;
	for (size_t i = 0; i < before.count; i++) {
		const struct record *record = before.records[i];
		if (is_unchanged(record) && whole_at(places, id_of(record)) > reached) {
			reached = whole_at(places, id_of(record));
			continue;
		}
		/* As text, so that grep does not take it for a unit. */
		json_t *patch = add_patch(history, record);
		set_whole(patch, "at", (long long)i);
		set_text(patch, "was", record->line);
	}
}

bool history_add(struct roster *roster, struct snapshot before, const char *command)
{
	roster_arrange(roster, true);
	struct snapshot after = history_snapshot(roster);
	struct roster history = { 0 };
	json_t *marker = roster_add(&history, record_json("undo"))->json;
	set_text(marker, "command", command);
	add_patches(&history, before, after);
	free(after.records);

	struct record **events = &roster->first;
	while (*events && (!is_new(*events) || (*events)->type != RECORD_EVENT))
		events = &(*events)->next;
	if (!*events && history.count == 1) {
		roster_free(&history);
		return false;
	}
	long long count = 0;
	for (const struct record *event = *events; event; event = event->next)
		count += event->type == RECORD_EVENT;
	set_whole(marker, "events", count);
	if (!*events)
		roster->last = history.last;
	history.last->next = *events;
	*events = history.first;
	roster->count += history.count;
	return true;
}

static struct record *restored(const struct record *patch, struct error *error)
{
	int line;
	const char *was = text_at(patch->json, "was");
	json_t *json = json_read_object(was, strlen(was), &line, error);
	if (!json)
		error_place(error, "%s:%ld: the undo record is damaged", patch->file,
			    patch->line_number);
	return json ? record_new(json) : NULL;
}

/* The next patch, from this record on, that has something to put back. */
static struct record *next_patch(struct record *record)
{
	while (record && !(record->type == RECORD_UNDO && text_at(record->json, "was")))
		record = record->next;
	return record;
}

/* Each old record goes back to its old place among those that the command left alone. */
static void put_back(struct roster *roster, struct record *marker, struct error *error)
{
	struct record **link = &roster->first;
	int place = 0;
	for (struct record *patch = next_patch(marker); patch; patch = next_patch(patch->next)) {
		for (; *link != marker && place < whole_at(patch->json, "at");
		     link = &(*link)->next)
			place += is_state(roster, *link);
		struct record *old = restored(patch, error);
		if (!old)
			return;
		old->next = *link;
		*link = old;
		roster->count++;
		if (old->type == RECORD_GAME)
			roster->game = old;
	}
}

bool history_undo(struct roster *roster, struct text *command, struct error *error)
{
	struct record *marker = NULL;
	EACH_RECORD(record, roster)
		if (record->type == RECORD_UNDO && text_at(record->json, "command"))
			marker = record;
	if (!marker)
		return fail(error, STATUS_DATA, "there is nothing to undo");
	text_put(command, text_at(marker->json, "command"));

	int events = whole_at(marker->json, "events");
	for (struct record *record = marker; record; record = record->next) {
		const char *id = record->type == RECORD_UNDO ? text_at(record->json, "of") : NULL;
		struct record *changed = id && !*id ? roster->game : map_get(&roster->by_id, id);
		if (id && !equal(digest_of(changed).chars, text_at(record->json, "now")))
			return fail(error, STATUS_DATA,
				    "%s was changed outside the game after \"%s\", so that cannot "
				    "be taken back",
				    *id ? id : "the game record", command->chars);
		if (changed)
			changed->removed = true;
		if (changed == roster->game)
			roster->game = NULL;
		record->removed |= record->type == RECORD_UNDO ||
				   (record->type == RECORD_EVENT && events-- > 0);
	}
	put_back(roster, marker, error);
	return roster->game || fail(error, STATUS_DATA, "%s:%ld: the undo record is damaged",
				    marker->file, marker->line_number);
}

bool history_write(struct text *out, const struct roster *roster, bool logs_new_events,
		   struct error *error)
{
	size_t count = 0;
	EACH_RECORD(record, roster) {
		size_t start = out->length;
		if (record->removed ||
		    (!logs_new_events && is_new(record) && record->type == RECORD_EVENT))
			continue;
		record_write(out, record);
		if (out->length - start > LINE_LIMIT + 1)
			return fail(error, STATUS_DATA,
				    "a line of the game would be over the limit of 1 MiB");
		bool may_be_new = is_state(roster, record) || is_new(record);
		if (may_be_new && !record_check_line(out->chars + start, out->length - start - 1,
						     roster->schema, error))
			return error_place(error, "%s could not be read back",
					   *id_of(record) ? id_of(record) : "the game");
		if (++count > ROSTER_LIMIT)
			return fail(error, STATUS_DATA,
				    "the game would be over the limit of 1,000,000 records");
	}
	return true;
}
