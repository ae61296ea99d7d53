#include "record/strength.h"

#include "base/number.h"
#include "record/past.h"

const struct field *start_field(const struct field *count)
{
	return count == &field_men	 ? &field_start_men
	       : count == &field_guns	 ? &field_start_guns
	       : count == &field_figures ? &field_start_figures
					 : &field_start_stands;
}

int start_of(const struct record *unit, const struct field *count)
{
	return most_of(record_whole(unit, start_field(count)), record_whole(unit, count));
}

/* A released file may have its owner's value under the key. */
static bool may_take_start(const struct record *unit, const struct field *count)
{
	return !value_at(unit->json, start_field(count)->key);
}

struct recalling {
	const struct roster *roster;
	const struct record *only;
	struct map seen;
};

static bool wants_first_state(void *context, const char *id)
{
	const struct recalling *recalling = context;
	const struct record *unit = map_get(&recalling->roster->by_id, id);
	return unit && is_unit(unit) && (!recalling->only || unit == recalling->only) &&
	       !map_get(&recalling->seen, id);
}

static void take_first_state(void *context, const char *id, const struct record *was)
{
	struct recalling *recalling = context;
	struct record *unit = map_get(&recalling->roster->by_id, id);
	map_put(&recalling->seen, id, unit);
	EACH_COUNT(count)
		if (may_take_start(unit, *count) && record_has(unit, *count) &&
		    record_whole(was, *count) > record_whole(unit, *count))
			record_set_number(unit, start_field(*count), record_whole(was, *count));
}

void recall_starts(const struct roster *roster, const struct record *only)
{
	struct recalling recalling = { .roster = roster, .only = only };
	past_visit_states(roster,
			  (struct past_visitor){ wants_first_state, take_first_state, &recalling });
	map_free(&recalling.seen);
}

void keep_start(const struct roster *roster, struct record *unit)
{
	bool is_known = true;
	EACH_COUNT(count)
		is_known = is_known && (!record_has(unit, *count) || !may_take_start(unit, *count));
	if (is_known)
		return;
	recall_starts(roster, unit);
	EACH_COUNT(count)
		if (record_has(unit, *count) && may_take_start(unit, *count))
			record_set_number(unit, start_field(*count), record_whole(unit, *count));
}

void raise_start(struct record *unit)
{
	EACH_COUNT(count)
		if (record_has(unit, start_field(*count)))
			record_set_number(unit, start_field(*count), start_of(unit, *count));
}

void restart(struct record *unit, const struct field *count)
{
	record_clear(unit, start_field(count));
	if (record_has(unit, count) && may_take_start(unit, count))
		record_set_number(unit, start_field(count), record_whole(unit, count));
}
