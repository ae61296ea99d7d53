/* The end of a turn, and the start of the next. */
#include "game/battle/battle.h"
#include "game/commands.h"
#include "record/clock.h"

static void end_turn(const struct unit *unit)
{
	EACH_SET(set, unit->game)
		if ((*set)->end_turn)
			(*set)->end_turn(unit);
}

static void announce_arrivals(struct game *game)
{
	EACH_IN_CHAIN(record, &game->roster) {
		if (arrival_of(record) != game_turn(game) ||
		    arrival_of(record->parent) == game_turn(game) || !is_in_play(record))
			continue;
		const char *entry = record_text(nearest_with(record, &field_entry), &field_entry);
		struct record *event = announce(game, RULE_NEXT_TURN, record, "arrives",
						"Arrives%s%s", entry ? ": " : "", or_empty(entry));
		if (entry)
			record_set_text(event, &field_entry, entry);
	}
}

void game_begin_turn(struct game *game, const char *rule, int turn)
{
	struct record *head = game->roster.game;
	struct play *play = &game->play;
	struct word time = time_of(head, turn);
	int last = record_whole(head, &field_last_turn);
	record_set_number(head, &field_turn, turn);
	roll_for_arrivals(game);
	announce_arrivals(game);
	event_begin(game, rule, NULL);
	if (turn == 1)
		tell(play, "Day %d dawns. ", day_of(head));
	tell(play, "Turn %d begins%s%s", turn, *time.chars ? " at " : "", time.chars);
	if (last && turn == last)
		remark(play, "it is the last of the day");
	else if (last && turn > last)
		remark(play, "the day ended with turn %d, and wg-game overnight brings the next",
		       last);
	answer_number(game, turn);
	event_end(game);
}

void game_note(struct game *game, const char *const *words, const char *side)
{
	AUTO_TEXT text = { 0 };
	for (; *words; words++)
		text_add_part(&text, " ", "%s", *words);
	if (!text.length)
		fail(&game->error, STATUS_USAGE, "needs the TEXT of the note");
	if (side)
		roster_check_side(&game->roster, side, &game->error);
	struct record *event = announce(game, RULE_NOTE, NULL, "noted", "%s", text_string(&text));
	record_set_text(side ? event : NULL, &field_side, or_empty(side));
}

void game_next_turn(struct game *game)
{
	if (!may_end_turn(game) || refuse_if_ended(game))
		return;
	count_turn_held(game);
	EACH_IN_CHAIN(record, &game->roster)
		if (is_in_play(record))
			work_on(UNIT(game, record), end_turn);
	game_begin_turn(game, RULE_NEXT_TURN, game_turn(game) + 1);
}
