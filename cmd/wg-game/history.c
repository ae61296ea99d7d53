/* Looking back, and going back. */
#include "game/view.h"
#include "verbs.h"

static void undo(struct call *call)
{
	struct text command = { 0 };
	call->is_undoing = true;
	if (game_undo(&call->roster, &command, &call->error))
		announce(call, "game-undo", NULL, "undone", "Took back: %s", command.chars);
	text_free(&command);
}

const struct verb undo_verb = {
	.name = "undo",
	.summary = "Take back the last command, with its dice and cards",
	.example = NEW_GAME "wg-game next -g game.jsonl\nwg-game undo -g game.jsonl",
	.kind = VERB_PHASE,
	.needs_game = true,
	.run = undo,
};

static const struct field turn = { OPTION("turn"), WHOLE(1, 1000000), .help = "Only this turn" };

static void keep_log(struct call *call)
{
	if (fact_given(call, &option_view))
		restrict_to_view(&call->roster, fact_text(call, &option_view), &call->error);
	int wanted = fact_or(call, &turn, 0);
	EACH_RECORD(record, &call->roster)
		record->removed |= record->type != RECORD_EVENT ||
				   (wanted && most_of(1, whole_at(record->json, "turn")) != wanted);
}

const struct verb log_verb = {
	.name = "log",
	.summary = "Tell what has happened, turn by turn",
	.example = NEW_GAME "wg-game next -g game.jsonl\nwg-game log -g game.jsonl",
	.kind = VERB_REPORT,
	.options = FIELDS(&option_view, &turn),
	.run = keep_log,
	.show = show_log,
};
