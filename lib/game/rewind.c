/* Going back through a game's history, and forward again. */
#include "base/strings.h"
#include "game/commands.h"
#include "game/event.h"
#include "game/history.h"
#include "game/undo.h"
#include "record/past.h"

static void tell_of_each(struct game *game, const struct strings *commands, bool are_undone)
{
	if (game->seat.side) {
		/* The command itself has the name of the game's file. */
		record_set_text(
			announce(game, "game-undo", NULL, "undone", "Your line is taken back"),
			&field_side, game->seat.side);
		return;
	}
	for (size_t i = 0; i < commands->count && !failed(&game->error); i++)
		announce(game, are_undone ? "game-undo" : "game-redo", NULL,
			 are_undone ? "undone" : "redone", "%s: %s",
			 are_undone ? "Took back" : "Did again", commands->each[i]);
}

const char *why_no_undo(const struct game *game, int steps)
{
	int later = 0;
	EACH_RECORD(record, &game->roster)
		later += is_command(record);
	/* To count them all means reading through the folded past. */
	const char *why = later < steps && count_commands(&game->roster) < steps
				  ? "there is nothing to undo"
				  : NULL;
	EACH_RECORD(record, &game->roster) {
		if (!is_command(record) || later-- > steps || !game->seat.side)
			continue;
		if (!equal(signature_in(record).seat, game->seat.name))
			return "the last line is not yours to take back";
		if (signature_in(record).is_final && !game->overrules)
			why = "that line has rolled or revealed something, so only the umpire can "
			      "take it back";
	}
	return why;
}

void game_undo(struct game *game, int to)
{
	AUTO_STRINGS commands = { 0 };
	int steps = to < 0 ? 1 : count_commands(&game->roster) - to;
	if (steps <= 0) {
		fail(&game->error, STATUS_DATA,
		     "nothing comes after command %d, as the game has %d", to, steps + to);
		return;
	}
	past_unfold_commands(&game->roster, steps, game_reporter(game));
	if (game->seat.side && why_no_undo(game, steps)) {
		fail(&game->error, STATUS_DATA, "%s", why_no_undo(game, steps));
		return;
	}
	struct timeline timeline = timeline_open(&game->roster);
	for (json_t *undone; steps > 0 && (undone = timeline_undo(&timeline, &game->error));
	     steps--) {
		strings_add(&commands, "%s", command_undone(undone));
		json_array_append_new(game->undone, undone);
	}
	timeline_close(&timeline);
	tell_of_each(game, &commands, true);
}

void game_redo(struct game *game, int to)
{
	AUTO_STRINGS commands = { 0 };
	int steps = to < 0 ? 1 : to - count_commands(&game->roster);
	if (steps <= 0)
		fail(&game->error, STATUS_DATA, "command %d has not been taken back", to);
	struct timeline timeline = timeline_open(&game->roster);
	for (json_t *undone;
	     steps > 0 && (undone = timeline_redo(&timeline, game->undone, &game->error));
	     steps--) {
		strings_add(&commands, "%s", command_undone(undone));
		json_decref(undone);
	}
	timeline_close(&timeline);
	tell_of_each(game, &commands, false);
}

void game_keep_commands(struct game *game)
{
	int number = 0, turn = 1;
	EACH_RECORD(record, &game->roster) {
		if (record->type == RECORD_EVENT && record_has(record, &field_turn))
			turn = record_whole(record, &field_turn);
		if (!is_command(record))
			continue;
		struct record *line = roster_add(&game->roster, record_json("command"));
		set_whole(line->json, "number", ++number);
		record_set_number(line, &field_turn, turn);
		set_text(line->json, "command", text_at(record->json, "command"));
	}
	roster_keep_new(&game->roster);
}
