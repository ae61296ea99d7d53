#include "record/roster.h"

#include "record/past.h"
#include "record/presence.h"

struct record *next_member(struct record *record)
{
	while (record && !is_member(record))
		record = record->next;
	return record;
}

struct record *next_nation(struct record *root)
{
	while (root && root->type != RECORD_NATION)
		root = root->next_sibling;
	return root;
}

struct record *next_within(struct record *record, const struct record *top)
{
	if (record->first_child)
		return record->first_child;
	while (record && record != top && !record->next_sibling)
		record = record->parent;
	return record && record != top ? record->next_sibling : NULL;
}

struct record *next_unit_of(struct record *last, struct record *member)
{
	if (is_unit(member))
		return last ? NULL : member;
	struct record *next = next_within(last ? last : member, member);
	while (next && !is_unit(next))
		next = next_within(next, member);
	return next;
}

void roster_append(struct roster *roster, struct record *record)
{
	*(roster->last ? &roster->last->next : &roster->first) = record;
	roster->last = record;
	record->next = NULL;
	roster->count++;
	if (record->type == RECORD_GAME && !record->faulty && !roster->game)
		roster->game = record;
}

struct record *roster_add(struct roster *roster, json_t *json)
{
	roster_append(roster, record_new(json));
	return roster->last;
}

struct record *roster_game(struct roster *roster)
{
	if (!roster->game) {
		struct record *game = roster_add(roster, record_json("game"));
		record_set_number(game, &field_format, RECORD_FORMAT);
		record_set_number(game, &field_turn, 1);
		record_open(game, &field_draws);
	}
	return roster->game;
}

void roster_take(struct roster *roster, struct record *record)
{
	roster_append(roster, record);
	if (record->has_seal) {
		roster->is_cut_short = record == roster->game;
		roster->is_sealed |= record == roster->game;
	}
}

bool roster_read(struct roster *roster, struct reader *reader, struct reporter reporter,
		 struct error *error)
{
	bool may_fold = true;
	for (size_t lines = roster->count;;) {
		struct record *record = NULL;
		if (may_fold && roster->game && roster->last != roster->game &&
		    !is_history(roster->last) && past_begins(reader, error)) {
			record = past_read(reader, error);
			may_fold = false;
		}
		if (!record && !(record = record_read(reader, roster->schema, reporter, error)))
			return !failed(error);
		roster_take(roster, record);
		if ((lines += 1 + record->more_lines) > ROSTER_LIMIT)
			return fail(error, STATUS_DATA,
				    "%s:%ld: the roster is over the limit of 1,000,000 records",
				    record->file, record->line_number);
	}
}

static void drop(struct roster *roster, struct record *record)
{
	record->next = roster->dropped;
	roster->dropped = record;
}

void roster_keep(struct roster *roster, bool (*keeps)(const struct record *, const void *context),
		 const void *context)
{
	struct record *record = roster->first;
	roster->first = roster->last = roster->game = NULL;
	roster->count = 0;
	for (struct record *next; record; record = next) {
		next = record->next;
		(keeps(record, context) ? roster_append : drop)(roster, record);
	}
}

static bool is_made_here(const struct record *record, const void *context)
{
	(void)context;
	return is_new(record);
}

void roster_keep_new(struct roster *roster)
{
	roster_keep(roster, is_made_here, NULL);
}

static bool is_news(const struct record *record, const void *context)
{
	(void)context;
	return is_new(record) && (record->type == RECORD_EVENT || record->type == RECORD_ODDS ||
				  record->type == RECORD_OTHER);
}

void roster_keep_new_events(struct roster *roster)
{
	roster_keep(roster, is_news, NULL);
}

void forget_event_seeds(struct roster *roster)
{
	EACH_RECORD(record, roster)
		if (record->type == RECORD_EVENT && !record->faulty &&
		    record_clear(record, &field_seed) && !is_new(record))
			record_rewrite(record);
}

static void free_records(struct record *record)
{
	for (struct record *next; record; record = next) {
		next = record->next;
		record_free(record);
	}
}

void roster_free_dropped(struct roster *roster)
{
	free_records(roster->dropped);
	roster->dropped = NULL;
}

void roster_free(struct roster *roster)
{
	free_records(roster->first);
	free_records(roster->dropped);
	map_free(&roster->by_id);
	*roster = (struct roster){ .schema = roster->schema };
}

static void index_members(struct roster *roster, struct reporter reporter)
{
	json_auto_t *given = json_object();
	map_free(&roster->by_id);
	EACH_MEMBER(record, roster) {
		record_identify(record, roster->schema, given);
		const struct record *twin = map_get(&roster->by_id, id_of(record));
		if (!twin) {
			/* Most parents come first, which saves a slow second search. */
			record->parent =
				map_get(&roster->by_id, record_text(record, &field_parent));
			map_put(&roster->by_id, id_of(record), record);
			continue;
		}
		struct error error = { 0 };
		fail(&error, STATUS_DATA,
		     "id: %s is also on line %ld; keep forces apart with --id-prefix",
		     id_of(record), twin->line_number);
		record_reject(record, reporter, &error);
	}
}

static void refuse_loop(struct record *record, struct reporter reporter)
{
	int depth = 0;
	EACH_ABOVE(above, record)
		if (above == record || ++depth > CHAIN_LIMIT) {
			struct error error = { 0 };
			fail(&error, STATUS_DATA, "parent: the chain of command above %s %s",
			     id_of(record),
			     above == record ? "comes back to it"
					     : "is over the limit of 64 levels");
			record->parent = NULL;
			record_reject(record, reporter, &error);
			return;
		}
}

/* A saved game's history knows a table by its name alone. */
static void refuse_twin_tables(struct roster *roster, struct reporter reporter)
{
	struct map tables = { 0 };
	EACH_RECORD(record, roster) {
		struct error error = { 0 };
		if (record->type != RECORD_TABLE || record->removed || record->faulty)
			continue;
		const struct record *twin = map_get(&tables, name_of(record));
		if (!twin) {
			map_put(&tables, name_of(record), record);
		} else if (json_equal(twin->json, record->json)) {
			record->removed = true;
		} else {
			fail(&error, STATUS_DATA, "name: another table on line %ld is %.60s too",
			     twin->line_number, name_of(record));
			record_reject(record, reporter, &error);
		}
	}
	map_free(&tables);
}

void roster_move(struct record *member, struct record *parent)
{
	struct record *old = member->parent, *before = NULL;
	for (struct record *each = old ? old->first_child : NULL; each && each != member;
	     each = each->next_sibling)
		before = each;
	if (old) {
		*(before ? &before->next_sibling : &old->first_child) = member->next_sibling;
		old->last_child = old->last_child == member ? before : old->last_child;
	}
	*(parent->last_child ? &parent->last_child->next_sibling : &parent->first_child) = member;
	parent->last_child = member;
	member->parent = parent;
	member->next_sibling = NULL;
	record_set_text(member, &field_parent, id_of(parent));
}

void roster_link(struct roster *roster, struct reporter reporter)
{
	if (roster->game)
		refuse_twin_tables(roster, reporter);
	index_members(roster, reporter);
	EACH_RECORD(record, roster) {
		if (!is_member(record))
			record->parent = NULL;
		else if (!record->parent)
			record->parent =
				map_get(&roster->by_id, record_text(record, &field_parent));
		record->first_child = record->last_child = record->next_sibling = NULL;
	}
	EACH_MEMBER(record, roster)
		refuse_loop(record, reporter);

	struct record roots = { 0 };
	EACH_MEMBER(record, roster) {
		if (record->parent && record->parent->faulty)
			record->parent = NULL;
		struct record *parent = record->parent ? record->parent : &roots;
		*(parent->last_child ? &parent->last_child->next_sibling : &parent->first_child) =
			record;
		parent->last_child = record;
	}
	roster->first_root = roots.first_child;
}

static void place(struct roster *roster, struct record *record)
{
	if (!record || record->placed)
		return;
	record->placed = true;
	place(roster, record->parent);
	(record->removed ? drop : roster_append)(roster, record);
}

void roster_arrange(struct roster *roster, bool members_first)
{
	AUTO_FREE struct record **records = allocate(roster->count, sizeof(struct record *));
	size_t count = 0;
	EACH_RECORD(record, roster) {
		record->placed = false;
		records[count++] = record;
	}
	roster->first = roster->last = NULL;
	roster->count = 0;
	place(roster, roster->game);
	for (size_t i = 0; members_first && i < count; i++)
		if (records[i]->type == RECORD_TABLE)
			place(roster, records[i]);
	for (size_t i = 0; members_first && i < count; i++)
		if (is_member(records[i]))
			place(roster, records[i]);
	for (size_t i = 0; i < count; i++)
		place(roster, records[i]);
}

/* The ways to know a member, as they are tried. An enemy's secrets never make a name ambiguous. */
enum naming { BY_NAME, BY_PART_OR_COMMANDER, BY_SECRET, NAMINGS };

/* "Smith" is also "Smith's Brigade", and an id may be typed in any case. */
static bool answers_to(const struct roster *roster, const struct record *record, const char *name,
		       enum naming naming)
{
	const char *own = record_text(record, &field_name);
	if (naming != BY_SECRET && is_unseen_enemy(roster, record))
		return false;
	if (same_name(own, name) || strcasecmp(id_of(record), name) == 0)
		return true;
	if (naming == BY_NAME)
		return false;
	if (own && skip(&own, name) && (*own == ' ' || *own == '\'' || starts_with(own, "\u2019")))
		return true;
	return (naming == BY_SECRET || !is_enemy(roster, record)) &&
	       (same_name(record_text(record, &field_commander), name) ||
		same_name(surname_of(record), name));
}

static struct record *find_by_name(const struct roster *roster, const char *name,
				   enum naming naming, struct error *error)
{
	enum { NAMED_AT_MOST = 8 };
	struct record *found = NULL;
	AUTO_TEXT list = { 0 };
	int count = 0;
	EACH_MEMBER(record, roster) {
		if (!answers_to(roster, record, name, naming) || ++count > NAMED_AT_MOST)
			continue;
		found = record;
		text_add_part(&list, ", ", "%s", id_of(record));
		if (record->parent)
			text_add(&list, " (under %s)", name_of(record->parent));
	}
	if (count > 1)
		fail(error, STATUS_USAGE, "\"%s\" could be %s%s; use the id", name,
		     naming == BY_SECRET ? "several" : list.chars,
		     count > NAMED_AT_MOST && naming != BY_SECRET ? " or others" : "");
	return count == 1 ? found : NULL;
}

struct record *roster_find(const struct roster *roster, const char *name, struct error *error)
{
	struct record *found = map_get(&roster->by_id, name);
	for (enum naming naming = BY_NAME; !found && !failed(error) && naming < NAMINGS; naming++)
		found = find_by_name(roster, name, naming, error);
	if (!found)
		fail(error, STATUS_USAGE, "nothing in the roster has the id or name \"%s\"", name);
	return found;
}

struct record *record_above(const struct record *record, enum echelon echelon)
{
	EACH_ABOVE(above, record)
		if (echelon_of(above) == echelon)
			return above;
	return NULL;
}

bool ranks_as_brigade(const struct record *member)
{
	return !record_above(member, ECHELON_BRIGADE) &&
	       !(member->parent && is_unit(member->parent)) &&
	       (is_unit(member) || echelon_of(member) == ECHELON_BRIGADE);
}

bool is_under(const struct record *member, const struct record *formation)
{
	while (member && member != formation)
		member = member->parent;
	return member;
}

struct record *record_nation(struct record *record)
{
	while (record && record->type != RECORD_NATION)
		record = record->parent;
	return record;
}

bool roster_check_side(const struct roster *roster, const char *side, struct error *error)
{
	json_auto_t *present = json_array();
	AUTO_TEXT list = { 0 };
	bool found = false;
	EACH_MEMBER(record, roster) {
		found = found || is_on_side(record, side);
		if (json_array_size(present) < 20)
			add_once(present, side_of(record));
	}
	json_write(&list, present);
	if (!found)
		fail(error, STATUS_USAGE, "nobody is on the side \"%s\"; the roster has %s", side,
		     list.chars);
	return found;
}
