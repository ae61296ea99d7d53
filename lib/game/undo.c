/* Taking one command out of the history, and putting it back. */
#include "game/history.h"
#include "game/state.h"
#include "record/past.h"

bool is_command(const struct record *record)
{
	return record->type == RECORD_UNDO && !record->removed && text_at(record->json, "command");
}

static struct record *state_with_key(const struct roster *roster, const char *key)
{
	struct record *found = *key ? map_get(&roster->by_id, key) : roster->game;
	for (struct record *record = roster->first; !found && record && !is_member(record);
	     record = record->next)
		if (record->type == RECORD_TABLE && !record->removed &&
		    equal(state_key(record), key))
			found = record;
	return found && !found->removed ? found : NULL;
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
		return equal(state_digest(record).chars, digest);
	json_write(&line, record->json);
	if (equal(word("%08x", state_hash(line.chars).key[0]).chars, digest))
		return true;
	if (has_sorted_keys(record->json))
		note_to(reporter,
			"%s has had its keys sorted, so any other edit of it is taken back too",
			*state_key(record) ? state_key(record) : "the game record");
	return has_sorted_keys(record->json);
}

/* A record that counts as read, and so is neither checked again nor told as news. */
static struct record *record_from(const char *line)
{
	json_t *json =
		line ? json_read_object(line, strlen(line), &(int){ 0 }, &(struct error){ 0 })
		     : NULL;
	struct record *record = json ? record_new(json) : NULL;
	if (record) {
		record->line = copy_string(line);
		record->length = strlen(line);
		record->file = "the history";
	}
	return record;
}

/* The record of each patch goes back to its old place among those that were left alone. */
static bool put_back(struct roster *roster, const json_t *patches)
{
	struct record **link = &roster->first;
	json_t *patch;
	size_t i;
	int place = 0;
	json_array_foreach(patches, i, patch) {
		for (; *link && place < whole_at(patch, "at"); link = &(*link)->next)
			place += is_state(roster, *link);
		struct record *old = record_from(text_at(patch, "was"));
		if (!old)
			return false;
		old->next = *link;
		*link = old;
		roster->last = old->next ? roster->last : old;
		roster->count++;
		if (old->type == RECORD_GAME)
			roster->game = old;
		if (is_member(old))
			map_put(&roster->by_id, id_of(old), old);
	}
	return roster->game;
}

static void take_out(struct roster *roster, struct record *record)
{
	if (record)
		record->removed = true;
	if (record == roster->game)
		roster->game = NULL;
}

static struct word digest_of_state(const struct roster *roster)
{
	AUTO_TEXT lines = { 0 };
	EACH_RECORD(record, roster)
		if (is_state(roster, record))
			record_write(&lines, record);
	struct stream hash = state_hash(text_string(&lines));
	return word("%08x%08x", hash.key[0], hash.key[1]);
}

/* Patches for the records whose keys are in `changed`, as they are now. */
static json_t *patches_for(const struct roster *roster, const json_t *changed)
{
	json_t *patches = json_array();
	int place = 0;
	EACH_RECORD(record, roster) {
		if (!is_state(roster, record))
			continue;
		if (json_object_get(changed, state_key(record)))
			json_array_append_new(patches, json_pack("{si,so}", "at", place, "was",
								 json_text(record->line)));
		place++;
	}
	return patches;
}

/* Checks that a command can be taken back, and lists the keys of what it changed. */
static bool list_changed(const struct roster *roster, const struct record *marker, json_t *changed,
			 struct reporter reporter, struct error *error)
{
	const char *command = text_at(marker->json, "command");
	int missing = whole_at(marker->json, "records");
	for (const struct record *record = marker; record; record = record->next) {
		const char *id = record->type == RECORD_UNDO && !record->removed
					 ? text_at(record->json, "of")
					 : NULL;
		if (!id)
			continue;
		if (!is_as_left(state_with_key(roster, id), text_at(record->json, "now"), reporter))
			return fail(error, STATUS_DATA,
				    "%s was changed outside the game after \"%s\", so that cannot "
				    "be taken back",
				    *id ? id : "the game record", command);
		set_flag(changed, id, true);
		missing--;
	}
	return missing <= 0 ||
	       fail(error, STATUS_DATA,
		    "some undo records of \"%s\" are gone, so that cannot be taken back", command);
}

/* Puts one state of the changed records in place of another. */
static bool swap_in(struct roster *roster, json_t *changed, const json_t *patches)
{
	const char *id;
	json_t *flag;
	json_object_foreach(changed, id, flag)
		take_out(roster, state_with_key(roster, id));
	return put_back(roster, patches);
}

json_t *history_undo(struct roster *roster, struct text *command, struct reporter reporter,
		     struct error *error)
{
	struct record *marker = NULL;
	past_unfold_last_command(roster, reporter);
	EACH_RECORD(record, roster)
		if (is_command(record))
			marker = record;
	if (!marker)
		fail(error, STATUS_DATA, "there is nothing to undo");
	json_auto_t *undone = json_object(), *patches = json_array();
	json_t *changed = object_at(undone, "changed");
	if (!marker || !list_changed(roster, marker, changed, reporter, error))
		return NULL;
	text_put(command, text_at(marker->json, "command"));
	set_text(undone, "command", command->chars);
	set_flag(undone, "sealed", roster->is_sealed);
	json_object_set_new(undone, "patches", patches_for(roster, changed));

	int events = whole_at(marker->json, "events");
	for (struct record *record = marker; record; record = record->next) {
		if (record->removed ||
		    (record->type != RECORD_UNDO &&
		     (record->type != RECORD_EVENT || is_new(record) || events-- <= 0)))
			continue;
		if (record->type == RECORD_UNDO && text_at(record->json, "was"))
			json_array_append(patches, record->json);
		append_text(array_at(undone, "history"), record->line);
		record->removed = true;
	}
	roster->is_sealed &= !flag_at(marker->json, "unsealed");
	if (!swap_in(roster, changed, patches)) {
		fail(error, STATUS_DATA, "%s:%ld: the undo record is damaged", marker->file,
		     marker->line_number);
		return NULL;
	}
	set_text(undone, "left", digest_of_state(roster).chars);
	return json_incref(undone);
}

bool history_redo(struct roster *roster, const json_t *undone, struct error *error)
{
	json_t *line;
	size_t i;
	if (!text_at(undone, "command") ||
	    !equal(text_at(undone, "left"), digest_of_state(roster).chars))
		return fail(error, STATUS_DATA, "there is nothing to redo%s",
			    undone ? ", as the game has changed since the undo" : "");
	bool is_sound = swap_in(roster, json_object_get(undone, "changed"),
				json_object_get(undone, "patches"));
	json_array_foreach(json_object_get(undone, "history"), i, line) {
		struct record *record = record_from(json_string_value(line));
		is_sound = is_sound && record;
		if (record)
			roster_append(roster, record);
	}
	roster->is_sealed = flag_at(undone, "sealed");
	return is_sound || fail(error, STATUS_DATA, "what was kept for the redo is damaged");
}
