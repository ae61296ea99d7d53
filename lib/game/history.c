#include "game/history.h"

#include "dice/stream.h"
#include "record/past.h"

static bool is_state(const struct roster *roster, const struct record *record)
{
	return is_member(record) || record == roster->game ||
	       (record->type == RECORD_TABLE && !record->removed);
}

/* What an undo record calls it. The game record has no id, and goes by "". */
static const char *key_of(const struct record *record)
{
	return record->type == RECORD_GAME    ? ""
	       : record->type == RECORD_TABLE ? name_of(record)
					      : id_of(record);
}

static struct record *state_with_key(const struct roster *roster, const char *key)
{
	struct record *found = *key ? map_get(&roster->by_id, key) : roster->game;
	for (struct record *record = roster->first;
	     !found && record && record->type > RECORD_NATION; record = record->next)
		if (record->type == RECORD_TABLE && equal(key_of(record), key))
			found = record;
	return found && !found->removed ? found : NULL;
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

static struct stream hash_of(const char *line)
{
	struct stream stream;
	stream_key(&stream, line, "digest", "");
	return stream;
}

/* Tells whether a record is still as a command left it, in any order of keys. Empty for none. */
static struct word digest_of(const struct record *record)
{
	if (!record || record->removed)
		return (struct word){ "" };
	AUTO_FREE char *line = json_dumps(record->json, JSON_COMPACT | JSON_SORT_KEYS);
	return word("%08x%02x", hash_of(line).key[0], hash_of(line).key[1] & 0xff);
}

static bool has_sorted_keys(json_t *object)
{
	const char *key, *before = "";
	json_t *value;
	json_object_foreach(object, key, value) {
		if (strcmp(before, key) > 0)
			return false;
		before = key;
	}
	return true;
}

/* Older games have digests of eight digits, which rest on the order of the keys. */
static bool is_as_left(const struct record *record, const char *digest, struct reporter reporter)
{
	AUTO_TEXT line = { 0 };
	if (!record || !digest || strlen(digest) != 8)
		return equal(digest_of(record).chars, digest);
	json_write(&line, record->json);
	if (equal(word("%08x", hash_of(line.chars).key[0]).chars, digest))
		return true;
	if (has_sorted_keys(record->json))
		note_to(reporter,
			"%s has had its keys sorted, so any other edit of it is taken back too",
			*key_of(record) ? key_of(record) : "the game record");
	return has_sorted_keys(record->json);
}

static json_t *add_patch(struct roster *history, const struct record *record)
{
	json_t *patch = record_json("undo");
	set_text(patch, "of", key_of(record));
	set_text(patch, "now", digest_of(record).chars);
	roster_add(history, patch);
	return patch;
}

/* A record needs no patch if it is the same, and still comes after the others that need none. */
static void add_patches(struct roster *history, struct snapshot before, struct snapshot after)
{
	json_auto_t *places = json_object();
	for (size_t i = 0; i < after.count; i++) {
		set_whole(places, key_of(after.records[i]), (long long)i);
		if (is_new(after.records[i]))
			add_patch(history, after.records[i]);
	}
	int reached = -1;
	for (size_t i = 0; i < before.count; i++) {
		const struct record *record = before.records[i];
		if (is_unchanged(record) && whole_at(places, key_of(record)) > reached) {
			reached = whole_at(places, key_of(record));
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
	set_whole(marker, "records", (long long)history.count - 1);
	if (!roster->is_sealed)
		set_flag(marker, "unsealed", true);
	roster->is_sealed = true;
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
		for (; *link && *link != marker && place < whole_at(patch->json, "at");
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

bool history_undo(struct roster *roster, struct text *command, struct reporter reporter,
		  struct error *error)
{
	struct record *marker = NULL;
	past_unfold_last_command(roster, reporter);
	EACH_RECORD(record, roster)
		if (record->type == RECORD_UNDO && text_at(record->json, "command"))
			marker = record;
	if (!marker)
		return fail(error, STATUS_DATA, "there is nothing to undo");
	text_put(command, text_at(marker->json, "command"));

	int events = whole_at(marker->json, "events"), missing = whole_at(marker->json, "records");
	for (struct record *record = marker; record; record = record->next) {
		const char *id = record->type == RECORD_UNDO ? text_at(record->json, "of") : NULL;
		struct record *changed = id ? state_with_key(roster, id) : NULL;
		if (id && !is_as_left(changed, text_at(record->json, "now"), reporter))
			return fail(error, STATUS_DATA,
				    "%s was changed outside the game after \"%s\", so that cannot "
				    "be taken back",
				    *id ? id : "the game record", command->chars);
		missing -= id != NULL;
		if (changed)
			changed->removed = true;
		if (changed == roster->game)
			roster->game = NULL;
		record->removed |= record->type == RECORD_UNDO ||
				   (record->type == RECORD_EVENT && events-- > 0);
	}
	if (missing > 0)
		return fail(error, STATUS_DATA,
			    "some undo records of \"%s\" are gone, so that cannot be taken back",
			    command->chars);
	put_back(roster, marker, error);
	roster->is_sealed &= !flag_at(marker->json, "unsealed");
	return roster->game || fail(error, STATUS_DATA, "%s:%ld: the undo record is damaged",
				    marker->file, marker->line_number);
}

/* A line that is as it was read needs no second look. */
static bool write_checked(struct text *out, const struct roster *roster,
			  const struct record *record, struct error *error)
{
	size_t start = out->length;
	record_write(out, record);
	const char *line = out->chars + start;
	size_t length = out->length - start - 1;
	if (record->line && length == record->length &&
	    (!is_state(roster, record) || memcmp(line, record->line, length) == 0))
		return true;
	if (length >= LINE_LIMIT)
		return fail(error, STATUS_DATA,
			    "a line of the game would be over the limit of 1 MiB");
	return record_check_line(line, length, roster->schema, error) ||
	       error_place(error, "%s could not be read back",
			   *id_of(record) ? id_of(record) : "the game");
}

static void seal_line(struct text *out)
{
	out->chars[out->length - 1] = SEAL;
	text_put_char(out, '\n');
}

bool history_write(struct text *out, struct roster *roster, bool logs_new_events,
		   struct error *error)
{
	size_t lines = 0;
	EACH_RECORD(record, roster) {
		if (record->removed ||
		    (!logs_new_events && is_new(record) && record->type == RECORD_EVENT))
			continue;
		if (record->type == RECORD_PAST)
			past_move(out, record);
		else if (!write_checked(out, roster, record, error))
			return false;
		if (record == roster->game && roster->is_sealed)
			seal_line(out);
		if ((lines += 1 + record->more_lines) > ROSTER_LIMIT)
			return fail(error, STATUS_DATA,
				    "the game would be over the limit of 1,000,000 records");
	}
	if (roster->is_sealed)
		seal_line(out);
	return true;
}
