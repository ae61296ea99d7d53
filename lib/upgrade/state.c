/* The game record, house tables and members of format 1. */
#include "game/battle/battle.h"
#include "game/carried.h"
#include "game/history.h"
#include "record/strength.h"
#include "sets/campaign/map/front.h"
#include "upgrade/upgrade.h"

bool is_old_game(const struct record *record)
{
	return record && record->type == RECORD_GAME && !record->faulty &&
	       record_number(record, &field_format) < RECORD_FORMAT;
}

static bool is_unreadable(const struct record *record, const struct field *field)
{
	json_t *value = record_value(record, field);
	json_auto_t *read = value ? field_read(field, value, &(struct error){ 0 }) : NULL;
	return value && !read;
}

/* He may have meant that the enemy should not see it, so that is the safe way to read him. */
static void move_aside(struct record *record, const struct field *field, struct reporter reporter)
{
	bool hides = field == &field_hidden || field == &field_arrives;
	struct word key = word("own_%s", field->key);
	for (int twin = 2; json_object_get(record->json, key.chars); twin++)
		key = word("own_%s_%d", field->key, twin);
	json_object_set(record->json, key.chars, record_value(record, field));
	record_clear(record, field);
	if (hides)
		record_set_flag(record, &field_hidden, true);
	note_to(reporter, "%s:%ld: %s cannot be read, and is kept as %s%s", record->file,
		record->line_number, field->key, key.chars, hides ? "; the unit is hidden" : "");
}

void upgrade_loose_record(struct record *record, struct reporter reporter)
{
	EACH_FIELD(field, &field_hidden, &field_arrives)
		if (is_member(record) && is_unreadable(record, *field))
			move_aside(record, *field, reporter);
}

/* Format 1 refused a wrong value for these as it read. Any other might be the player's own. */
static bool was_always_ours(const struct field *field)
{
	EACH_FIELD(each, &field_id, &field_parent, &field_name, &field_side, &field_year,
		   &field_men, &field_guns, &field_seed, &field_draws, &field_rolls, &field_turn,
		   &field_format)
		if (*each == field)
			return true;
	return false;
}

static void move_own_values_aside(struct game *game, struct record *record,
				  struct reporter reporter)
{
	const struct field *const *field =
		is_member(record) ? game->schema.members : game->schema.game;
	for (; *field && has_fields(record); field++)
		if (is_unreadable(record, *field) && !was_always_ours(*field) &&
		    (!(*field)->is_in_use || (*field)->is_in_use(game)))
			move_aside(record, *field, reporter);
}

static void recall_start(struct record *unit, const char *first_line)
{
	json_auto_t *json = json_loads(first_line, 0, NULL);
	const struct record was = { .json = json };
	EACH_COUNT(count)
		if (!record_has(unit, start_field(*count)) && record_has(unit, *count) &&
		    record_whole(&was, *count) > record_whole(unit, *count))
			record_set_number(unit, start_field(*count), record_whole(&was, *count));
}

/* Some losses were only in the history, where a unit's first patch has its starting strength. */
static void recall_starts(const struct roster *roster)
{
	json_auto_t *first_lines = history_first_lines(roster);
	EACH_MEMBER(unit, roster)
		if (is_unit(unit) && *id_of(unit) && text_at(first_lines, id_of(unit)))
			recall_start(unit, text_at(first_lines, id_of(unit)));
}

/* The earliest games have only the names of their house tables, and need them given once. */
static bool is_lost(const struct game *game, const char *table)
{
	return has_played_with(game, table) && !carries_table(game, table);
}

void note_lost_tables(struct game *game)
{
	for (size_t i = 0; table_name_at(i); i++)
		if (is_lost(game, table_name_at(i)) &&
		    !is_given_table(game->play.tables, table_name_at(i)))
			note_to(game_reporter(game),
				"this game has used a house table for %s, and ours is in use now; "
				"give --tables once, and it will be kept",
				table_name_at(i));
}

/* Format 1 had only the words for the road by which a command comes. */
static void find_entries(struct game *game)
{
	AUTO_BATTLE battle = battle_of(game->roster.game);
	json_t *road;
	size_t i;
	json_array_foreach(json_object_get(battle.layout, "roads"), i, road) {
		struct way way = { feature_named(&battle.ground, text_at(road, "name")),
				   names_find(&edges, text_at(road, "edge")) };
		EACH_MEMBER(member, &game->roster)
			if (way.feature && equal(record_text(member, &field_entry),
						 way_in(&battle.ground, way).chars))
				set_entry(member, &battle.ground, way);
	}
}

/* Format 1 had no aims. Its scenarios had objectives, and only its boards a winner. */
static void give_aims(struct game *game, struct reporter reporter)
{
	struct record *head = game->roster.game;
	EACH_FIELD(field, &field_held, &field_winner, &field_verdict, &field_ended)
		if (record_has(head, *field) && !(*field == &field_winner && has_board(game)))
			move_aside(head, *field, reporter);
	if (value_at(layout_of(head), "aims"))
		return;
	if (has_board(game)) {
		aim_at_objectives(layout_of(head));
	} else if (layout_of(head)) {
		aim_by_mission(game);
		find_entries(game);
	}
}

/* Format 1 did not have these, so any value under one of them is the referee's own. */
static void move_map_keys_aside(struct game *game, struct reporter reporter)
{
	if (has_map(game))
		EACH_MEMBER(member, &game->roster)
			EACH_FIELD(field, &field_capital, &field_week, &field_stance,
				   &field_fall_back, &field_pursuing, &field_attacking,
				   &field_withdrawing, &field_occupied, &field_replacements,
				   &field_computer, &field_temper, &field_shut_in)
				if (record_has(member, *field))
					move_aside(member, *field, reporter);
}

void upgrade_roster(struct game *game, struct reporter reporter)
{
	struct roster *roster = &game->roster;
	if (!roster->game)
		EACH_RECORD(record, roster)
			upgrade_loose_record(record, reporter);
	for (size_t i = 0; roster->game && table_name_at(i); i++)
		if (is_lost(game, table_name_at(i)) &&
		    is_house_table(game->play.tables, table_name_at(i)))
			carry_table(game, tables_get(game->play.tables, table_name_at(i)));
	if (!is_old_game(roster->game))
		return;
	upgrade_history(game, reporter);
	EACH_RECORD(record, roster)
		move_own_values_aside(game, record, reporter);
	recall_starts(roster);
	move_map_keys_aside(game, reporter);
	upgrade_campaign(game);
	give_aims(game, reporter);
	record_set_number(roster->game, &field_format, RECORD_FORMAT);
}
