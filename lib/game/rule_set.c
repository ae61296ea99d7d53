/* Asking every rule set in turn. */
#include "game/rule_set.h"
#include "game/commands.h"

bool unit_cannot_fire(const struct unit *unit, double range)
{
	EACH_SET(set, unit->game)
		if ((*set)->hinders_fire && (*set)->hinders_fire(unit, range)) {
			answer_word(unit->game, "cannot-fire");
			return true;
		}
	return false;
}

void unit_fires(const struct unit *unit)
{
	record_set_flag(writable(unit), &field_has_fired, true);
	EACH_SET(set, unit->game)
		if ((*set)->after_firing && roster_plays(&unit->game->roster, *set))
			(*set)->after_firing(unit);
}

static void end_turn(const struct unit *unit)
{
	EACH_SET(set, unit->game)
		if ((*set)->end_turn)
			(*set)->end_turn(unit);
}

void game_next_turn(struct game *game)
{
	EACH_IN_CHAIN(record, &game->roster)
		if (is_in_play(record))
			work_on(UNIT(game, record), end_turn);
	int turn = game_turn(game) + 1;
	record_set_number(game->roster.game, &field_turn, turn);
	check_fields(game->roster.game, game->schema.game, &game->error);
	event_begin(game, RULE_NEXT_TURN, NULL);
	tell(&game->play, "Turn %d begins", turn);
	answer_number(game, turn);
	event_end(game);
}
