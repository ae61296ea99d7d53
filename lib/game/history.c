#include "game/history.h"

#include "game/battle/battle.h"
#include "game/state.h"
#include "record/past.h"
#include "record/values.h"

struct snapshot history_snapshot(const struct roster *roster)
{
	struct snapshot snapshot = { 0 };
	EACH_RECORD(record, roster)
		if (is_state(roster, record) && !is_new(record))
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

static json_t *add_patch(struct roster *history, const struct record *record)
{
	json_t *patch = record_json("undo");
	set_text(patch, "of", state_key(record));
	set_text(patch, "now", state_digest(record).chars);
	roster_add(history, patch);
	return patch;
}

/* A record needs no patch if it is the same, and still comes after the others that need none. */
static void add_patches(struct roster *history, struct snapshot before, const struct roster *after)
{
	json_auto_t *places = json_object();
	long long place = 0;
	EACH_RECORD(record, after) {
		if (!is_state(after, record))
			continue;
		set_whole(places, state_key(record), place++);
		if (is_new(record))
			add_patch(history, record);
	}
	int reached = -1;
	for (size_t i = 0; i < before.count; i++) {
		const struct record *record = before.records[i];
		if (is_unchanged(record) && whole_at(places, state_key(record)) > reached) {
			reached = whole_at(places, state_key(record));
			continue;
		}
		/* As text, so that grep does not take it for a unit. */
		json_t *patch = add_patch(history, record);
		set_whole(patch, "at", (long long)i);
		set_text(patch, "was", record->line);
	}
}

static bool has_told_anything(const struct record *record)
{
	json_auto_t *json = json_loads(record->line, 0, NULL);
	EACH_FIELD(field, &field_draws, &field_hidden, &field_revealed, &field_has_fired,
		   &field_turn, &field_to_move) {
		json_t *was = record_value(&(struct record){ .json = json }, *field),
		       *now = record_value(record, *field);
		if (was != now && !json_equal(was, now))
			return true;
	}
	return false;
}

bool history_is_past_recall(struct snapshot before, struct seat seat)
{
	for (size_t i = 0; i < before.count; i++) {
		const struct record *record = before.records[i];
		if (!is_unchanged(record) &&
		    (has_told_anything(record) ||
		     (is_member(record) && !seat.is_solo && !is_on_side(record, seat.side))))
			return true;
	}
	return false;
}

/* Within a string the quotes would be escaped, so the past need not be parsed. */
bool history_has_line(const struct roster *roster, const char *line_id)
{
	AUTO_TEXT pair = { 0 };
	text_put(&pair, "\"line_id\":");
	json_write_string(&pair, line_id, strlen(line_id));
	EACH_RECORD(record, roster)
		if ((record->type == RECORD_PAST || is_command(record)) && record->line &&
		    strstr(record->line, pair.chars))
			return true;
	return false;
}

struct signature signature_in(const struct record *command)
{
	const json_t *json = command->json;
	return (struct signature){ text_at(json, "command"), text_at(json, "seat"),
				   text_at(json, "line_id"), flag_at(json, "final") };
}

bool history_add(struct roster *roster, struct snapshot before, struct signature signature)
{
	roster_arrange(roster, true);
	struct roster history = { 0 };
	json_t *marker = roster_add(&history, record_json("undo"))->json;
	set_text(marker, "command", signature.command);
	if (signature.seat)
		set_text(marker, "seat", signature.seat);
	if (signature.line_id)
		set_text(marker, "line_id", signature.line_id);
	if (signature.is_final)
		set_flag(marker, "final", true);
	add_patches(&history, before, roster);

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
	return record_check_line(line, length, record->json, error) ||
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
	uint32_t sum = 0;
	EACH_RECORD(record, roster) {
		if (record->removed ||
		    (!logs_new_events && is_new(record) && record->type == RECORD_EVENT))
			continue;
		size_t start = out->length;
		if (is_new(record) && is_command(record))
			past_keep_sum(record, sum);
		if (record->type == RECORD_PAST) {
			past_move(out, record);
			sum = record->sum;
		} else if (!write_checked(out, roster, record, error)) {
			return false;
		} else {
			sum = is_history(record)
				      ? checksum(sum, out->chars + start, out->length - start)
				      : 0;
		}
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

json_t *history_first_lines(const struct roster *roster)
{
	json_t *first_lines = json_object();
	EACH_RECORD(patch, roster) {
		const char *id = patch->type == RECORD_UNDO ? text_at(patch->json, "of") : NULL;
		if (id && text_at(patch->json, "was") && !text_at(first_lines, id))
			json_object_set(first_lines, id, value_at(patch->json, "was"));
	}
	return first_lines;
}
