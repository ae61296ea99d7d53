#include "cli/verb.h"
#include "game/commands.h"
#include "game/history.h"

#define NEW_GAME "wg-oob generate --side both --year 1863 | wg-game new -g game.jsonl --force\n"

static const struct field force = { OPTION("force"), FLAG,
				    .help = "Overwrite the file if it exists" };

static void start(struct call *call)
{
	call->has_saved = game_start(call->game, arg_text(call->args, &option_game),
				     arg_flag(call->args, &force));
}

static const struct verb new_verb = {
	.name = "new",
	.summary = "Save the roster on standard input as a new game",
	.example = "wg-oob generate --side both --year 1863 | wg-game new -g game.jsonl",
	.game = GAME_MADE,
	.options = FIELDS(&force),
	PHASE(start),
};

static const struct field unit = { OPTION("member"), TEXT("UNIT"),
				   .help = "The id or name of a unit, formation or nation" };
static const struct field changes = {
	OPTION("change"), TEXT("FIELD=VALUE"), .repeats = true,
	.help = "A new value. += and -= change a number, and FIELD= removes the field"
};
static const struct field why = { OPTION("why"), TEXT("TEXT"), .help = "The reason, for the log" };

static void set(struct call *call)
{
	struct record *record = game_find(call->game, arg_text(call->args, &unit));
	require(call->args, arg_given(call->args, &changes), "needs FIELD=VALUE, such as men-=200");
	if (record)
		game_edit(call->game, record, arg_texts(call->args, &changes),
			  arg_text_or(call->args, &why, NULL));
}

static const struct verb set_verb = {
	.name = "set",
	.summary = "Record what the base rulebook or the umpire decided",
	.example = NEW_GAME
	"wg-game set -g game.jsonl U1.2.1 men-=200 disordered=true \\\n  --why \"lost the melee\"",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&unit, &changes),
	.options = FIELDS(&why, &option_force),
	PHASE(set),
};

static void next(struct call *call)
{
	game_next_turn(call->game);
}

static const struct verb next_verb = {
	.name = "next",
	.summary = "End the turn: count down timers, roll for wounds and lift the smoke",
	.example = NEW_GAME "wg-game next -g game.jsonl",
	.game = GAME_NEEDED,
	PHASE(next),
};

static void undo(struct call *call)
{
	AUTO_TEXT command = { 0 };
	if (history_undo(&call->game->roster, &command, game_reporter(call->game),
			 &call->game->error))
		announce(call->game, "game-undo", NULL, "undone", "Took back: %s", command.chars);
}

static const struct verb undo_verb = {
	.name = "undo",
	.summary = "Take back the last command, with its dice and cards",
	.example = NEW_GAME "wg-game next -g game.jsonl\nwg-game undo -g game.jsonl",
	.game = GAME_REWOUND,
	PHASE(undo),
};

static const struct field turn = { OPTION("turn"), WHOLE(1, 1000000), .help = "Only this turn" };

static void keep_log(struct call *call)
{
	if (arg_given(call->args, &option_view))
		game_keep_view(call->game, arg_text(call->args, &option_view));
	game_keep_log(call->game, arg_or(call->args, &turn, 0));
}

static const struct verb log_verb = {
	.name = "log",
	.summary = "Tell what has happened, turn by turn",
	.example = NEW_GAME "wg-game next -g game.jsonl\nwg-game log -g game.jsonl",
	.options = FIELDS(&option_view, &turn),
	.show = show_log,
	.reads_past = true,
	REPORT(keep_log),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-game", "The saved game",
				   VERBS(&new_verb, &set_verb, &next_verb, &undo_verb, &log_verb) };
	return run_tool(&tool, argc, argv);
}
