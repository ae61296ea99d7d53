/* What a game remembers of how it is to be played. */
#include "game/carried.h"
#include "game/commands.h"
#include "game/rule_set.h"
#include "record/clock.h"

bool roster_plays(const struct roster *roster, const struct rule_set *set)
{
	const json_t *chosen = record_value(roster->game, &field_rules);
	return !json_array_size(chosen) || place_in_array(chosen, set->name) >= 0;
}

bool roster_uses(const struct roster *roster, const struct rule_set *set)
{
	if (json_array_size(record_value(roster->game, &field_rules)))
		return roster_plays(roster, set);
	EACH_MEMBER(record, roster)
		for (const struct field *const *field = set->fields; *field; field++)
			if ((*field)->shown && record_has(record, *field))
				return true;
	return false;
}

const char *player_side(const struct roster *roster)
{
	if (roster->viewer)
		return roster->viewer;
	EACH_MEMBER(record, roster)
		if (record_has(roster->game, &field_enemy) && !is_enemy(roster, record))
			return side_of(record);
	return NULL;
}

void game_settle(struct game *game, const struct args *args)
{
	struct record *head = roster_game(&game->roster);
	EACH_OPTION(each, args)
		for (const struct field *const *field = game_settings; *field; field++)
			if (each->value && equal(field_key(each->field), (*field)->key))
				record_set(head, *field, json_incref(each->value));
	if (arg_given(args, &field_start_time) && minutes_in(arg_text(args, &field_start_time)) < 0)
		fail(&game->error, STATUS_USAGE, "--start-time: give it as 08:00 or 14:30");
	if (equal(arg_text_or(args, &field_enemy, NULL), "none"))
		record_clear(head, &field_enemy);
	else if (arg_given(args, &field_enemy) && next_member(game->roster.first))
		roster_check_side(&game->roster, arg_text(args, &field_enemy), &game->error);
}

void game_tell_settings(struct game *game)
{
	event_begin(game, "game-settings", NULL);
	struct text *sentence = &game->trace.sentence;
	for (const struct field *const *field = game_settings; *field; field++)
		if (record_has(game->roster.game, *field)) {
			text_add_part(sentence, "; ", "%s: ", spoken((*field)->key).chars);
			json_write_readably(sentence, record_value(game->roster.game, *field));
		}
	const char *separator = sentence->length ? "; charts: " : "charts: ";
	EACH_RECORD(record, &game->roster)
		if (chart_name(record)) {
			text_add(sentence, "%s%s", separator, chart_name(record));
			separator = ", ";
		}
	text_put(sentence, sentence->length ? "" : "The game has no settings");
	answer_word(game, "settled");
	event_end(game);
}
