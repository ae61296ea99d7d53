/* What one side may know: its own, and whatever a field or a rule set declares public. */
#include "game/commands.h"
#include "game/rule_set.h"

/* A list or an object could hold anything, so only plain values are copied. */
static void copy_plain(struct record *to, const struct record *from, const struct field *field)
{
	json_t *value = record_value(from, field);
	if (!json_is_object(value) && !json_is_array(value))
		record_copy(to, from, field);
}

/* The start of the game and of each turn are told to all, and the rest as each rule set sees fit.
 */
static void copy_public_event(const struct game *game, struct record *shown,
			      const struct record *event, const char *side)
{
	const char *rule = record_text(event, &event_rule);
	AUTO_TEXT text = { 0 };
	if (equal(rule, RULE_NEW_GAME) || equal(rule, RULE_NEXT_TURN))
		json_write_plain(&text, record_value(event, &event_text));
	EACH_SET(set, game)
		if ((*set)->tell_side)
			(*set)->tell_side(&text, game, event, side);
	if (!text.length)
		return;
	EACH_FIELD(field, &field_type, &event_rule, &event_result)
		copy_plain(shown, event, *field);
	record_set_text(shown, &event_text, text.chars);
	EACH_FIELD(field, &field_turn, &event_date)
		copy_plain(shown, event, *field);
}

static bool is_seen_unit(const struct game *game, const struct record *record)
{
	bool is_seen = is_unit(record);
	EACH_SET(set, game)
		is_seen = is_seen && !((*set)->is_secret && (*set)->is_secret(record));
	return is_seen;
}

static void copy_seen(const struct game *game, struct record *shown, const struct record *record,
		      const char *side)
{
	bool has_fired =
		record_flag(record, &field_has_fired) || record_flag(record, &field_revealed);
	if ((is_member(record) || record->type == RECORD_EVENT) && is_on_side(record, side)) {
		/* Even a side's own seeds stay out: the enemy's rolls come from the same ones. */
		json_object_update(shown->json, record->json);
		record_clear(shown, &field_seed);
	} else if (is_seen_unit(game, record)) {
		for (const struct field *const *field = game->schema.seen; *field; field++)
			if ((*field)->audience == SEEN_BY_ALL || has_fired)
				copy_plain(shown, record, *field);
	} else if (record->type == RECORD_GAME) {
		EACH_FIELD(field, &field_type, &field_format, &field_turn, &field_title,
			   &field_men_per_stand)
			copy_plain(shown, record, *field);
		record_copy(shown, record, &field_rules);
	} else if (record->type == RECORD_EVENT && !record_has(record, &event_unit)) {
		copy_public_event(game, shown, record, side);
	}
}

static bool has_anything(const struct record *record, const void *context)
{
	(void)context;
	return json_object_size(record->json);
}

static void reduce_to_seen(const struct game *game, struct record *record, const char *side)
{
	struct record shown = { .json = json_object() };
	struct text line = { 0 };
	/* Nothing is known of a faulty line, not even whose it is. */
	if (!record->faulty)
		copy_seen(game, &shown, record, side);
	json_write(&line, shown.json);
	json_decref(record->json);
	free(record->line);
	record->json = shown.json;
	record->line = line.chars;
	record->length = line.length;
}

void game_keep_view(struct game *game, const char *side)
{
	struct roster *roster = &game->roster;
	if (next_member(roster->first) && !roster_check_side(roster, side, &game->error))
		return;
	/* The events go first, since the telling of one may look at a member. */
	for (int is_event = 1; is_event >= 0; is_event--)
		EACH_RECORD(record, roster)
			if ((record->type == RECORD_EVENT) == is_event)
				reduce_to_seen(game, record, side);
	roster_keep(roster, has_anything, NULL);
	game_link(game);
}

static bool is_wanted(const struct record *record, const void *context)
{
	return record->type == RECORD_GAME ||
	       (is_member(record) && map_get(context, id_of(record)));
}

void game_keep_members(struct game *game, const char *side, const char *const *names)
{
	struct map wanted = { 0 };
	if (side)
		roster_check_side(&game->roster, side, &game->error);
	EACH_MEMBER(record, &game->roster)
		if (!*names && (!side || is_on_side(record, side)))
			map_put(&wanted, id_of(record), record);
	for (struct record *named; *names && (named = game_find(game, *names)); names++)
		map_put(&wanted, id_of(named), named);
	roster_keep(&game->roster, is_wanted, &wanted);
	game_link(game);
	map_free(&wanted);
}

static bool is_event_of(const struct record *record, const void *context)
{
	const int *turn = context;
	return record->type == RECORD_EVENT &&
	       (!*turn || most_of(1, record_whole(record, &field_turn)) == *turn);
}

void game_keep_log(struct game *game, int turn)
{
	roster_keep(&game->roster, is_event_of, &turn);
}
