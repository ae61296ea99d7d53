/* What one side may know: its own, and whatever a field or a rule set declares public. */
#include "base/strings.h"
#include "game/battle/battle.h"
#include "game/carried.h"
#include "game/commands.h"
#include "game/rule_set.h"
#include "record/clock.h"

/* A list or an object could hold anything, so only plain values are copied. */
static void copy_plain(struct record *to, const struct record *from, const struct field *field)
{
	json_t *value = record_value(from, field);
	if (!json_is_object(value) && !json_is_array(value))
		record_copy(to, from, field);
}

/* Turns and days are told to all, but not how many units began; the rest as each set sees fit. */
static void copy_public_event(const struct game *game, struct record *shown,
			      const struct record *event, const char *side)
{
	const char *rule = record_has(event, &event_unit) ? NULL : record_text(event, &event_rule);
	AUTO_TEXT text = { 0 };
	if (equal(rule, RULE_NEW_GAME))
		text_put(&text, "The game begins");
	if (is_among(rule, LIST(RULE_NEXT_TURN, RULE_OVERNIGHT, RULE_HOLD, RULE_END)) &&
	    !*side_of(event))
		json_write_plain(&text, record_value(event, &event_text));
	EACH_SET(set, game)
		if ((*set)->tell_side)
			(*set)->tell_side(&text, event, side);
	if (!text.length)
		return;
	EACH_FIELD(field, &field_type, &event_rule, &event_result)
		copy_plain(shown, event, *field);
	record_set_text(shown, &event_text, text.chars);
	EACH_FIELD(field, &field_turn, &field_day, &event_date)
		copy_plain(shown, event, *field);
}

static bool is_seen_unit(const struct game *game, const struct record *record)
{
	bool is_seen = is_unit(record) && !is_unseen(&game->roster, record);
	EACH_SET(set, game)
		is_seen = is_seen && !((*set)->is_secret && (*set)->is_secret(record));
	return is_seen;
}

static bool is_public(const struct game *game, const struct field *field)
{
	return field->audience == SEEN_BY_ALL && (!field->is_in_use || field->is_in_use(game));
}

static void copy_public_game(const struct game *game, struct record *shown,
			     const struct record *head, const char *side)
{
	const char *whose;
	json_t *briefing;
	EACH_FIELD(field, &field_type, &field_format, &field_turn, &field_title,
		   &field_men_per_stand, &field_day, &field_start_time, &field_turn_minutes,
		   &field_last_turn)
		copy_plain(shown, head, *field);
	record_copy(shown, head, &field_rules);
	record_copy(shown, head, &field_battlefield);
	for (const struct field *const *field = game->schema.game; *field; field++)
		if (is_public(game, *field))
			record_copy(shown, head, *field);
	json_object_foreach(record_value(head, &field_briefings), whose, briefing)
		if (same_name(whose, side))
			json_object_set(record_open(shown, &field_briefings), whose, briefing);
}

static void copy_seen(const struct game *game, struct record *shown, const struct record *record,
		      const char *side)
{
	if ((is_member(record) || record->type == RECORD_EVENT) && is_on_side(record, side)) {
		/* Even a side's own seeds stay out: the enemy's rolls come from the same ones. */
		json_object_update(shown->json, record->json);
		record_clear(shown, &field_seed);
		if (record->type == RECORD_EVENT) {
			record_clear(shown, &event_enemy);
			keep_open_text(shown);
		}
	} else if (is_seen_unit(game, record)) {
		for (const struct field *const *field = game->schema.seen; *field; field++)
			if (is_public(game, *field) || is_shown_by_fire(record, *field))
				copy_plain(shown,
					   *field == &field_state ? state_holder(record) : record,
					   *field);
	} else if (is_shared_file(record)) {
		EACH_FIELD(field, &field_type, &field_name, &chart_file, &chart_text, &chart_dice)
			record_copy(shown, record, *field);
	} else if (record->type == RECORD_GAME) {
		copy_public_game(game, shown, record, side);
	} else if (record->type == RECORD_EVENT) {
		copy_public_event(game, shown, record, side);
	}
}

static bool has_anything(const struct record *record, const void *context)
{
	(void)context;
	return json_object_size(record->json);
}

static json_t *seen_of(const struct game *game, const struct record *record, const char *side)
{
	struct record shown = { .json = json_object() };
	/* Nothing is known of a faulty line, not even whose it is. */
	if (!record->faulty)
		copy_seen(game, &shown, record, side);
	return shown.json;
}

/* Only what lies on the table, and what it is now: what it was may have been a secret. */
static void put_public_changes(struct text *out, const struct game *game,
			       const struct record *event)
{
	const char *key;
	json_t *value;
	json_object_foreach(record_value(event, &event_changes), key, value) {
		const struct field *field = field_with_key(&game->schema, key);
		if (!field || !is_public(game, field))
			continue;
		if (json_is_null(value) || json_is_boolean(value)) {
			text_add_part(out, ", ", "%s%s",
				      json_is_true(value)				 ? ""
				      : json_is_null(value) && field->kind != FIELD_FLAG ? "no "
											 : "not ",
				      spoken(key).chars);
			continue;
		}
		text_add_part(out, ", ", "%s now ", spoken(key).chars);
		json_write_readably(out, value);
	}
}

/* A seat knows of no formation of another's, unless it moves that side's figures. */
bool is_known_to_seat(const struct game *game, const struct record *member)
{
	return member && (game->seat.is_solo ? !is_unseen(&game->roster, member)
					     : is_seen_unit(game, member));
}

/* What anyone at the table sees happen; or NULL. The event's own text may speak of a secret aim. */
static const char *what_is_seen(const struct record *event)
{
	static const char *const sights[][2] = { { "arrives", "Arrives" },
						 { "revealed", "Comes out of hiding" },
						 { "exits", "Leaves the table" } };
	for (size_t i = 0; i < COUNT(sights); i++)
		if (has_result(event, sights[i][0]))
			return sights[i][1];
	return NULL;
}

/* The units that can be seen in an enemy's formation stand for it, as its own name is a secret. */
static void put_formations_news(struct text *out, const struct game *game,
				const struct record *event)
{
	struct record *formation = map_get(&game->roster.by_id, record_text(event, &event_unit));
	EACH_WITHIN(each, formation)
		if (what_is_seen(event) && is_seen_unit(game, each))
			text_add_part(out, ", ", "%s", id_of(each));
	if (out->length)
		text_add(out, ": %s", what_is_seen(event));
}

/* A player hears what a chart did to his unit. One who moves the enemy's figures must hear all its
 * rolls. */
static void put_others_news(struct text *out, const struct game *game, const struct record *event)
{
	const struct record *unit = map_get(&game->roster.by_id, record_text(event, &event_unit)),
			    *target =
				    map_get(&game->roster.by_id, record_text(event, &event_target));
	const char *outcome = record_text(event, &event_outcome),
		   *chart = record_text(event, &event_chart);
	if (!is_known_to_seat(game, unit))
		return;
	if (what_is_seen(event))
		text_put(out, what_is_seen(event));
	else if (record_has(event, &event_changes))
		put_public_changes(out, game, event);
	else if (outcome && game->seat.is_solo)
		text_add_part(out, ": ", "%s%s%s", or_empty(record_text(event, &event_open_text)),
			      record_has(event, &event_open_text) ? ": " : "", outcome);
	else if (outcome && chart && target && is_on_side(target, game->seat.side))
		text_add(out, "%s at %s: %s", capitalized(chart).chars, id_of(target), outcome);
}

json_t *event_for_seat(const struct game *game, const struct record *event)
{
	const char *side = game->seat.side;
	AUTO_TEXT news = { 0 };
	/* The board has no secrets, but for a side's briefing and the orders that have not been
	 * played. */
	if (!side || (has_board(game) && !is_among(record_text(event, &event_result),
						   LIST("aims", "noted", "dropped"))))
		return json_copy(event->json);
	struct record shown = { .json = seen_of(game, event, side) };
	if (json_object_size(shown.json) || event->faulty)
		return shown.json;
	put_others_news(&news, game, event);
	bool is_named = news.length;
	if (!is_named)
		put_formations_news(&news, game, event);
	if (!news.length)
		return shown.json;
	EACH_FIELD(field, &field_type, &event_rule, &field_side, &field_turn, &field_day)
		copy_plain(&shown, event, *field);
	bool has_open_result = what_is_seen(event) || record_has(event, &event_changes);
	record_set_text(
		&shown, &event_result,
		or_empty(record_text(event, has_open_result ? &event_result : &event_outcome)));
	record_set_text(&shown, &event_text, news.chars);
	EACH_FIELD(field, &event_unit, &field_name)
		if (is_named)
			copy_plain(&shown, event, *field);
	return shown.json;
}

static void replace(struct record *record, json_t *json)
{
	json_decref(record->json);
	record->json = json_incref(json);
	record_rewrite(record);
}

void keep_news_for_seat(struct roster *events, const struct game *game)
{
	EACH_RECORD(event, events) {
		json_auto_t *news = event_for_seat(game, event);
		replace(event, news);
	}
	roster_keep(events, has_anything, NULL);
}

void game_keep_view(struct game *game, const char *side)
{
	struct roster *roster = &game->roster;
	json_auto_t *seen = json_array();
	json_auto_t *sightings = json_array();
	size_t place = 0;
	bool has_sightings = false;
	if (next_member(roster->first) && !roster_check_side(roster, side, &game->error))
		return;
	/* What is seen of one record may rest on another, so none changes until all are known. */
	EACH_SET(set, game)
		has_sightings |=
			(*set)->add_sightings && (*set)->add_sightings(game, side, sightings);
	EACH_RECORD(record, roster)
		json_array_append_new(seen, has_sightings && is_member(record) &&
							    !is_on_side(record, side)
						    ? json_object()
						    : seen_of(game, record, side));
	EACH_RECORD(record, roster)
		replace(record, json_array_get(seen, place++));
	roster_keep(roster, has_anything, NULL);
	for (size_t i = 0; i < json_array_size(sightings); i++)
		roster_add(roster, json_incref(json_array_get(sightings, i)));
	game_link(game);
}

struct roster game_own_side(const struct game *game, const char *side)
{
	struct roster own = { .schema = &game->schema };
	EACH_RECORD(record, &game->roster)
		if (record == game->roster.game || is_shared_file(record) ||
		    (is_member(record) && is_on_side(record, side)))
			roster_add(&own, seen_of(game, record, side));
	roster_link(&own, game_reporter(game));
	return own;
}

static void drop_removed(struct game *game)
{
	roster_arrange(&game->roster, false);
	game_link(game);
}

void game_drop_other_sides(struct game *game, const char *side)
{
	EACH_MEMBER(record, &game->roster)
		record->removed = !is_on_side(record, side);
	drop_removed(game);
}

void game_drop_unseen_enemy(struct game *game)
{
	EACH_MEMBER(record, &game->roster)
		record->removed = is_unseen_enemy(&game->roster, record);
	drop_removed(game);
}

void game_drop_enemy_briefing(struct game *game)
{
	json_object_clear(briefing_in(game->roster.game,
				      or_empty(record_text(game->roster.game, &field_enemy))));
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
	for (struct record *named; *names && (named = game_find(game, *names)); names++) {
		map_put(&wanted, id_of(named), named);
		/* It is about to lose the formations that speak for it. */
		EACH_FIELD(field, &field_entry, &field_hidden)
			record_copy(named, nearest_with(named, *field), *field);
		record_copy(named, state_holder(named), &field_state);
		if (arrival_of(named))
			record_set_number(named, &field_arrives, arrival_of(named));
	}
	roster_keep(&game->roster, is_wanted, &wanted);
	game_link(game);
	map_free(&wanted);
}

void game_keep_within(struct game *game, const char *const *names)
{
	AUTO_STRINGS ids = { 0 };
	for (struct record *named; *names && (named = game_find(game, *names)); names++)
		EACH_WITHIN(member, named)
			strings_copy(&ids, id_of(member));
	game_keep_members(game, NULL, strings_list(&ids));
}

const char *side_of_player(struct game *game, const char *player)
{
	json_auto_t *players = json_array();
	AUTO_TEXT list = { 0 };
	EACH_MEMBER(member, &game->roster) {
		const char *own = record_text(member, &field_player);
		if (own && same_name(own, player))
			return side_of(member);
		if (own)
			add_once(players, own);
	}
	json_write_readably(&list, players);
	fail(&game->error, STATUS_USAGE, "--player: \"%.60s\" has no command; %s%s", player,
	     list.length ? "the players are " : "deal some with wg-scenario --players",
	     text_string(&list));
	return NULL;
}

void keep_command_of(struct roster *roster, const char *player)
{
	EACH_MEMBER(member, roster) {
		bool has_his = false;
		EACH_WITHIN(each, member)
			has_his |= same_name(or_empty(player_of(each)), player);
		member->removed = !has_his;
	}
	EACH_MEMBER(member, roster)
		if (!same_name(or_empty(record_text(member, &field_player)), player))
			record_clear(member, &field_player);
	roster_arrange(roster, false);
	roster_link(roster, (struct reporter){ 0 });
}

static bool is_event_of(const struct record *record, const void *context)
{
	const int *turn = context;
	return record->type == RECORD_EVENT && (!*turn || turn_of(record) == *turn);
}

void game_keep_log(struct game *game, int turn)
{
	roster_keep(&game->roster, is_event_of, &turn);
}
