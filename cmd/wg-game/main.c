#include "cli/shared.h"
#include "game/battle/battle.h"
#include "game/commands.h"
#include "sets/losses.h"
#include "sets/overnight.h"

#define NEW_GAME "wg-oob generate --side both --year 1863 | wg-game new -g game.jsonl\n"

#define NEW_BATTLE "wg-scenario --mission breakout --size division --attacker union -g game.jsonl\n"

static void start(struct call *call)
{
	take_settings(call);
	call->has_saved = game_start(call->game, arg_text(call->args, &option_game),
				     arg_flag(call->args, &option_overwrite));
}

static const struct verb new_verb = {
	.name = "new",
	.summary = "Save the roster on standard input as a new game",
	.example = "wg-oob generate --side both --year 1863 | wg-game new -g game.jsonl",
	.game = GAME_MADE,
	.options = FIELDS(GAME_SETTINGS, &option_overwrite),
	.chance = CHANCE_OF_LOTS, /* it keeps its seed, though it rolls nothing */
	PHASE(start),
};

static void settings(struct call *call)
{
	take_settings(call);
	game_tell_settings(call->game);
	/* To look at them is no command, and must not end the chance to redo. */
	call->is_dry_run = !gives_settings(call->args);
}

static const struct verb settings_verb = {
	.name = "settings",
	.summary = "Change a game's title, rules, scale, enemy, clock or charts",
	.example = NEW_GAME "wg-game settings -g game.jsonl --enemy confederate",
	.game = GAME_NEEDED,
	.options = FIELDS(GAME_SETTINGS),
	.chance = CHANCE_NONE,
	PHASE(settings),
};

static const struct field unit = {
	OPTION("member"), TEXT("UNIT"),
	.help = "The id or name of a unit, formation or nation; or several, as A,B"
};
static const struct field changes = {
	OPTION("change"), TEXT("FIELD=VALUE"), .repeats = true,
	.help = "A new value. += and -= change a number, and FIELD= removes the field"
};
static const struct field why = { OPTION("why"), TEXT("TEXT"), .help = "The reason, for the log" };
static const struct field lose = {
	OPTION("lose"), WHOLE(-100000, 100000), .fallback = "0",
	.help = "Lose so many stands, guns or figures, as each is counted"
};

static void set(struct call *call)
{
	const struct args *args = call->args;
	struct edit_request request = { arg_text(args, &unit), arg_texts(args, &changes),
					arg_whole(args, &lose), arg_text_or(args, &why, NULL) };
	require(args, arg_given(args, &changes) || request.loss,
		"needs FIELD=VALUE, such as men-=200");
	edit_members(call->game, request);
}

static const struct verb set_verb = {
	.name = "set",
	.summary = "Record what the base rulebook or the umpire decided",
	.example = NEW_GAME
	"wg-game set -g game.jsonl U1.2.1 men-=200 disordered=true \\\n  --why \"lost the melee\"",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&unit, &changes),
	.options = FIELDS(&lose, &why, &option_force),
	.chance = CHANCE_NONE,
	PHASE(set),
};

static void bring_out(struct call *call)
{
	game_reveal(call->game, arg_text(call->args, &unit));
}

static const struct verb reveal_verb = {
	.name = "reveal",
	.summary = "Bring a unit or formation out of hiding",
	.example = NEW_GAME
	"wg-game set -g game.jsonl U1.2 hidden=true\nwg-game reveal -g game.jsonl U1.2.1",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&unit),
	.chance = CHANCE_NONE,
	PHASE(bring_out),
};

static const struct field place = { OPTION("place"), TEXT("PLACE"),
				    .help = "Its name on the map, or the start of a word of that" };
static const struct field holder = { OPTION("side"), TEXT("SIDE"), .names = &sides,
				     .help = "Who is alone there; or both, or none" };

static void hold(struct call *call)
{
	game_hold(call->game, arg_text(call->args, &place), arg_text(call->args, &holder));
}

static const struct verb hold_verb = {
	.name = "hold",
	.summary = "Record who holds a place on the table",
	.example = NEW_BATTLE
	"wg-game hold -g game.jsonl --side union \\\n  \"$(head -n 1 game.jsonl | jq -r .title)\"",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&place),
	.options = FIELDS(&holder),
	.chance = CHANCE_NONE,
	PHASE(hold),
};

static const struct field way = {
	OPTION("by"), TEXT("WAY"),
	.help = "An edge, road or area; by default that of its side's aim"
};

static const struct field edge = { OPTION("edge"), ONE_OF(edges),
				   .help = "Which end of that road" };

static void leave(struct call *call)
{
	game_exit(call->game, arg_text(call->args, &unit), arg_text_or(call->args, &way, NULL),
		  arg_or(call->args, &edge, NO_EDGE));
}

static const struct verb exit_verb = {
	.name = "exit",
	.summary = "Record that a unit or formation has left the table",
	.example = NEW_BATTLE "wg-game exit -g game.jsonl U1.1",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&unit),
	.options = FIELDS(&way, &edge, &option_force),
	.chance = CHANCE_NONE,
	PHASE(leave),
};

static void wake(struct call *call)
{
	game_wake(call->game, arg_text(call->args, &unit));
}

static const struct verb wake_verb = {
	.name = "wake",
	.summary = "End a unit's wait, as when the enemy has come near",
	.example = NEW_GAME
	"wg-game set -g game.jsonl U1.2 waits_for_range=12\nwg-game wake -g game.jsonl U1.2",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&unit),
	.chance = CHANCE_NONE,
	PHASE(wake),
};

static const struct field words = { OPTION("text"), TEXT("TEXT"), .repeats = true, .fallback = "",
				    .help = "What happened" };

static void note(struct call *call)
{
	game_note(call->game, arg_texts(call->args, &words),
		  arg_text_or(call->args, &field_side, NULL));
}

static const struct verb note_verb = {
	.name = "note",
	.summary = "Put your own words in the log and the report",
	.example = NEW_GAME "wg-game note -g game.jsonl 'The barn is on fire'",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&words),
	.options = FIELDS(&field_side),
	.chance = CHANCE_NONE,
	PHASE(note),
};

static void score(struct call *call)
{
	keep_scores(call->game, viewer_of(call));
}

static const struct verb score_verb = {
	.name = "score",
	.summary = "Each side's points and aims, as things stand",
	.example = NEW_BATTLE "wg-game score -g game.jsonl",
	.options = FIELDS(&option_view, &option_secrets),
	.show = show_scores,
	REPORT(score),
};

static const struct field winner = { OPTION("winner"), TEXT("SIDE"), .names = &sides,
				     .help = "The umpire's own verdict: a side, or draw" };

static void end(struct call *call)
{
	game_end(call->game, arg_text_or(call->args, &winner, NULL));
}

static const struct verb end_verb = {
	.name = "end",
	.summary = "End the game, and say who has won",
	.example = NEW_BATTLE "wg-game end -g game.jsonl",
	.game = GAME_NEEDED,
	.options = FIELDS(&winner),
	.chance = CHANCE_NONE,
	PHASE(end),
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

static void overnight(struct call *call)
{
	game_overnight(call->game);
}

static const struct verb overnight_verb = {
	.name = "overnight",
	.summary = "End the day: stragglers return, routs rally and the fallen get successors",
	.example = NEW_GAME
	"wg-game set -g game.jsonl U1.2.1 stands-=3\nwg-game overnight -g game.jsonl",
	.game = GAME_NEEDED,
	.reads_past = true,
	PHASE(overnight),
};

static const struct field to = {
	OPTION("to"), WHOLE(0, 1000000),
	.help = "To just after this command of wg-game history; 0 is the start"
};

static void undo(struct call *call)
{
	game_undo(call->game, arg_or(call->args, &to, -1));
}

static const struct verb undo_verb = {
	.name = "undo",
	.summary = "Take back the last command, with its dice and cards",
	.example = NEW_GAME "wg-game next -g game.jsonl\nwg-game undo -g game.jsonl",
	.game = GAME_REWOUND,
	.options = FIELDS(&to, &option_force),
	.chance = CHANCE_NONE,
	PHASE(undo),
};

static void redo(struct call *call)
{
	game_redo(call->game, arg_or(call->args, &to, -1));
}

static const struct verb redo_verb = {
	.name = "redo",
	.summary = "Put back a command that was taken back, with the same dice",
	.example = NEW_GAME
	"wg-game next -g game.jsonl\nwg-game undo -g game.jsonl\nwg-game redo -g game.jsonl",
	.game = GAME_REWOUND,
	.options = FIELDS(&to),
	.chance = CHANCE_NONE,
	PHASE(redo),
};

static void history(struct call *call)
{
	game_keep_commands(call->game);
}

static const struct verb history_verb = {
	.name = "history",
	.summary = "List the commands so far, with their numbers",
	.example = NEW_GAME "wg-game next -g game.jsonl\nwg-game history -g game.jsonl",
	.show = show_history,
	.reads_past = true,
	REPORT(history),
};

static void losses(struct call *call)
{
	if (call->wants_text && !call->style.shows_secrets)
		game_drop_unseen_enemy(call->game);
	keep_losses(call->game);
}

static const struct verb losses_verb = {
	.name = "losses",
	.summary = "What each unit started with, has lost and has left",
	.example =
		NEW_GAME "wg-game set -g game.jsonl U1.2.1 stands-=2\nwg-game losses -g game.jsonl",
	.options = FIELDS(&option_secrets),
	.show = show_losses,
	REPORT(losses),
};

static const struct field turn = { OPTION("turn"), WHOLE(1, 1000000), .help = "Only this turn" };

static void keep_log(struct call *call)
{
	if (arg_given(call->args, &option_view))
		game_keep_view(call->game, arg_text(call->args, &option_view));
	if (call->wants_text)
		keep_secrets(&call->game->roster, call->style, true);
	game_keep_log(call->game, arg_or(call->args, &turn, 0));
}

static const struct verb log_verb = {
	.name = "log",
	.summary = "Tell what has happened, turn by turn",
	.example = NEW_GAME "wg-game next -g game.jsonl\nwg-game log -g game.jsonl",
	.options = FIELDS(&option_view, &turn, &option_secrets),
	.show = show_log,
	.reads_past = true,
	REPORT(keep_log),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-game", "The saved game",
				   VERBS(&new_verb, &settings_verb, &set_verb, &reveal_verb,
					 &wake_verb, &hold_verb, &exit_verb, &note_verb, &next_verb,
					 &overnight_verb, &score_verb, &end_verb, &undo_verb,
					 &redo_verb, &history_verb, &log_verb, &losses_verb) };
	return run_tool(&tool, argc, argv);
}
