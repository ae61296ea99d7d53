/* The end of a game: by the players' word, by a sudden aim, or after its last turn. */
#include "game/battle/battle.h"
#include "ground/aim_words.h"
#include "record/clock.h"

bool refuse_if_ended(struct game *game)
{
	const struct record *head = game->roster.game;
	return record_has(head, &field_ended) &&
	       !fail(&game->error, STATUS_DATA, "the game is over, unless you undo its end. %s",
		     or_empty(record_text(head, &field_verdict)));
}

static void declare(struct game *game, const char *winner, const char *verdict, enum ending ending)
{
	struct record *head = game->roster.game;
	if ((int)ending == record_choice(head, &field_ended) &&
	    equal(record_text(head, &field_verdict), verdict))
		return;
	record_set_text(head, &field_winner, winner);
	record_set_text(head, &field_verdict, verdict);
	if (ending != NOT_ENDED)
		record_set_choice(head, &field_ended, ending);
	record_copy(announce(game, RULE_END, NULL, "victory", "%s", verdict), head, &field_winner);
}

static void give_verdict(struct game *game, const struct battle *battle, bool is_ending)
{
	struct score score = score_now(game, battle);
	struct record *head = game->roster.game;
	enum ending ending = is_ending	       ? ENDED_BY_PLAYERS
			     : score.is_sudden ? ENDED_BY_AIM
					       : NOT_ENDED;
	bool is_final = ending != NOT_ENDED;
	AUTO_TEXT verdict = { 0 };
	/* The battle may go on tomorrow, so its secret aims are not told yet. */
	if (is_final || battle->has_open_aims)
		put_verdict(&verdict, &battle->aims, &score, battle->sides, "wins");
	else
		text_put(&verdict, verdict_of(&battle->aims, &score, battle->sides, "wins").chars);
	/* A slip that met a sudden aim may have been corrected, or the day made longer. */
	if (!is_final)
		record_clear(head, &field_ended);
	if (is_final || is_past_last_turn(head))
		declare(game, score.winner == BOTH_SIDES ? "draw" : battle->sides[score.winner],
			verdict.chars, ending);
	else if (record_clear(head, &field_verdict) && record_clear(head, &field_winner))
		announce(game, RULE_END, NULL, "reopened", "The game is not over after all");
}

void game_end(struct game *game, const char *winner)
{
	AUTO_BATTLE battle = battle_of(game->roster.game);
	if (refuse_if_ended(game))
		return;
	if (record_text(game->roster.game, &field_winner) && has_board(game)) {
		fail(&game->error, STATUS_DATA, "the game is over already");
	} else if (winner && same_name(winner, "draw")) {
		declare(game, "draw", "A draw, by the umpire's decision", ENDED_BY_PLAYERS);
	} else if (winner) {
		winner = field_canonical(&field_side, winner);
		if (side_number(&battle, winner) != NO_SIDE)
			winner = battle.sides[side_number(&battle, winner)];
		if (roster_check_side(&game->roster, winner, &game->error))
			declare(game, winner,
				word("%s wins, by the umpire's decision", capitalized(winner).chars)
					.chars,
				ENDED_BY_PLAYERS);
	} else if (!*battle.sides[1]) {
		declare(game, "draw", "A draw, as the game has no aims", ENDED_BY_PLAYERS);
	} else {
		if (!has_board(game))
			count_turn_held(game);
		give_verdict(game, &battle, true);
	}
}

static bool has_sudden_aim(const json_t *owner)
{
	json_t *aim;
	size_t i;
	json_array_foreach(json_object_get(owner, "aims"), i, aim)
		if (flag_at(aim, "sudden"))
			return true;
	return false;
}

void game_review(struct game *game)
{
	struct record *head = game->roster.game;
	const json_t *layout = record_value(head, &field_battlefield);
	bool may_be_due = is_past_last_turn(head) || record_has(head, &field_verdict) ||
			  has_sudden_aim(layout);
	const char *side;
	json_t *briefing;
	if (failed(&game->error) || record_choice(head, &field_ended) == ENDED_BY_PLAYERS)
		return;
	end_waits(game);
	json_object_foreach(record_value(head, &field_briefings), side, briefing)
		may_be_due |= has_sudden_aim(briefing);
	if (!may_be_due || !value_at(layout, "sides"))
		return;
	AUTO_BATTLE battle = battle_of(head);
	give_verdict(game, &battle, false);
}
