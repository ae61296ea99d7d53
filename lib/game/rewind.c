/* Going back through a game's history, and forward again. */
#include "game/commands.h"
#include "game/event.h"
#include "game/history.h"
#include "record/past.h"

static int count_commands(struct game *game)
{
	int count = 0;
	past_unfold(&game->roster, game_reporter(game));
	EACH_RECORD(record, &game->roster)
		count += is_command(record);
	return count;
}

void game_undo(struct game *game, int to)
{
	int steps = to < 0 ? 1 : count_commands(game) - to;
	if (steps <= 0)
		fail(&game->error, STATUS_DATA,
		     "nothing comes after command %d, as the game has %d", to, steps + to);
	for (; steps > 0 && !failed(&game->error); steps--) {
		AUTO_TEXT command = { 0 };
		json_t *undone =
			history_undo(&game->roster, &command, game_reporter(game), &game->error);
		if (undone && game->undone)
			json_array_append(game->undone, undone);
		if (undone)
			announce(game, "game-undo", NULL, "undone", "Took back: %s", command.chars);
		json_decref(undone);
	}
}

void game_redo(struct game *game, int to)
{
	int steps = to < 0 ? 1 : to - count_commands(game);
	if (steps <= 0)
		fail(&game->error, STATUS_DATA, "command %d has not been taken back", to);
	for (; steps > 0 && !failed(&game->error); steps--) {
		size_t last = json_array_size(game->undone) - 1;
		const json_t *undone = json_array_get(game->undone, last);
		if (!history_redo(&game->roster, undone, &game->error))
			return;
		announce(game, "game-redo", NULL, "redone", "Did again: %s",
			 text_at(undone, "command"));
		json_array_remove(game->undone, last);
	}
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
