#include "cli/progress.h"
#include "cli/shared.h"
#include "game/commands.h"
#include "scenario/battle_file.h"
#include "sets/one_hour/board/match.h"

#define NEW_GAME "wg-board new ridge -g game.jsonl\n"

static const struct field scenario = { OPTION("scenario"), PATH("NAME|FILE"),
				       .help = "One of wg-board scenarios, or a battle file" };
static const struct field skill = { OPTION("skill"), ONE_OF(skills), .fallback = "strong",
				    .help = "How well the computer plays" };
static const struct field orders = {
	OPTION("order"), TEXT("ORDER"), .repeats = true, .fallback = "",
	.help = "Such as 'R1 move 10,9 ne', 'R1 face e', 'R2 shoot B1', 'R3 charge B2' or 'R4 exit'"
};

static const struct field no_board = { OPTION("no-board"), FLAG,
				       .help = "Tell it in words alone, as for real figures" };

/* The board as a command left it, to go below its events. */
static struct text board_now;

static void keep_board(struct call *call)
{
	if (!call->wants_text || failed(&call->game->error) || arg_given(call->args, &no_board))
		return;
	AUTO_MATCH match = match_of(call->game);
	if (!failed(&call->game->error))
		board_draw(&board_now, &match, -1, call->style.terminal);
}

static void show_with_board(struct text *out, const struct roster *roster, struct style style)
{
	show_events(out, roster, style);
	text_add(out, "%s%s", out->length && board_now.length ? "\n" : "", text_string(&board_now));
}

static void list(struct call *call)
{
	boards_list(call->game);
}

static void show_list(struct text *out, const struct roster *roster, struct style style)
{
	put_titled(out, roster, style, "briefing");
}

static const struct verb scenarios_verb = {
	.name = "scenarios",
	.summary = "List our scenarios",
	.example = "wg-board scenarios",
	.show = show_list,
	SOURCE(list),
};

static const struct field random_armies = {
	OPTION("random-armies"), FLAG, .help = "Roll each side's troops, in the scenario's places"
};

static const struct field variant = { VARIANT_OPTION("variant"),
				      .help = "Variants, periods or rules files" };

static struct battle_request request_in(struct call *call)
{
	return (struct battle_request){ arg_text(call->args, &scenario), .args = call->args,
					.variant = arg_text_or(call->args, &variant, NULL) };
}

static void start(struct call *call)
{
	const struct args *args = call->args;
	const char *path = arg_text(args, &option_game);
	const struct battle_request request = request_in(call);
	if (failed(args->error) || !board_open(call->game, request))
		return;
	if (arg_flag(args, &random_armies))
		scenario_roll_armies(call->game);
	scenario_begin(call->game);
	keep_board(call);
	call->has_saved = !failed(args->error) &&
			  game_start(call->game, path, arg_flag(args, &option_overwrite));
}

static const struct verb new_verb = {
	.name = "new",
	.summary = "Start a game from a scenario",
	.example = "wg-board new ridge -g game.jsonl --variant extra-hit --random-armies",
	.game = GAME_MADE,
	.arguments = FIELDS(&scenario),
	.options = FIELDS(&variant, &random_armies, &option_encoding, &option_game,
			  &option_overwrite, &option_seed, &option_dice),
	.show = show_with_board,
	SOURCE(start),
};

static void export(struct call *call)
{
	const struct battle_request request = request_in(call);
	if (period_named(request.name))
		text_put(&call->out, period_named(request.name));
	else if (!failed(call->args->error) && board_open(call->game, request))
		battle_write(&call->out, call->game);
	roster_free(&call->game->roster);
}

static const struct verb export_verb = {
	.name = "export",
	.summary = "Write a scenario as a battle file, or a period as a rules file, to edit",
	.example = "wg-board export ridge > mine.battle",
	.arguments = FIELDS(&scenario),
	.options = FIELDS(&variant, &option_encoding),
	.text_first = true,
	SOURCE(export),
};

static const struct field any_one = {
	OPTION("unit"), TEXT("UNIT"), .fallback = "",
	.help = "Only this unit's, or only one order such as 'R1 shoot B1'"
};

static void options(struct call *call)
{
	const char *only = arg_text_or(call->args, &any_one, NULL);
	if (call->wants_text)
		board_tell_options(&call->out, call->game, only, call->style.terminal);
	else
		board_list_options(call->game, only);
	roster_keep_new(&call->game->roster);
}

static const struct verb options_verb = {
	.name = "options",
	.summary = "Every order that the side to move may give",
	.example = NEW_GAME "wg-board options -g game.jsonl R1",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&any_one),
	REPORT(options),
};

static void order(struct call *call)
{
	require(call->args, arg_given(call->args, &orders),
		"needs an ORDER, such as 'R1 move 10,9 ne'");
	board_keep_orders(call->game, arg_texts(call->args, &orders));
}

static const struct verb order_verb = {
	.name = "order",
	.summary = "Check orders, and keep them for the turn",
	.example = NEW_GAME "wg-board order -g game.jsonl 'R1 move n 6'",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&orders),
	.chance = CHANCE_NONE,
	PHASE(order),
};

static const struct field reply = { OPTION("reply"), FLAG,
				    .help = "Then have the computer play the other side" };

static void turn(struct call *call)
{
	board_take_turn(call->game, arg_texts(call->args, &orders));
	if (arg_flag(call->args, &reply) && !record_has(call->game->roster.game, &field_winner))
		board_computer_turn(call->game, arg_choice(call->args, &skill));
	keep_board(call);
}

static const struct verb turn_verb = {
	.name = "turn",
	.summary = "Play the side to move; units with no order stand",
	.example = NEW_GAME "wg-board turn -g game.jsonl 'R1 move n 6' 'R2 face ne'",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&orders),
	.options = FIELDS(&reply, &skill, &no_board),
	.show = show_with_board,
	PHASE(turn),
};

static void computer(struct call *call)
{
	board_computer_turn(call->game, arg_choice(call->args, &skill));
	keep_board(call);
}

static const struct verb auto_verb = {
	.name = "auto",
	.summary = "Have the computer play the side to move",
	.example = NEW_GAME "wg-board auto -g game.jsonl --skill quick",
	.game = GAME_NEEDED,
	.options = FIELDS(&skill, &no_board),
	.show = show_with_board,
	PHASE(computer),
};

static void hint(struct call *call)
{
	board_hint(call->game, arg_choice(call->args, &skill));
	roster_keep_new_events(&call->game->roster);
}

static const struct verb hint_verb = {
	.name = "hint",
	.summary = "The orders that the computer would give",
	.example = NEW_GAME "wg-board hint -g game.jsonl --skill quick",
	.game = GAME_NEEDED,
	.options = FIELDS(&skill, &option_seed),
	REPORT(hint),
};

static const struct field unit = { OPTION("unit"), TEXT("UNIT"), .help = "Its id or name" };
static const struct field where = { OPTION("where"), TEXT("X,Y"), .repeats = true,
				    .help = "Its centre, and then any new facing" };

static void place(struct call *call)
{
	board_place(call->game, arg_text(call->args, &unit), arg_texts(call->args, &where));
}

static const struct verb place_verb = {
	.name = "place",
	.summary = "Put a unit where it really stands",
	.example = NEW_GAME "wg-board place -g game.jsonl R1 4,10 ne",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&unit, &where),
	.chance = CHANCE_NONE,
	PHASE(place),
};

static void deploy(struct call *call)
{
	board_deploy(call->game, arg_text(call->args, &unit), arg_texts(call->args, &where));
}

static const struct verb deploy_verb = {
	.name = "deploy",
	.summary = "Choose where a unit begins in its zone, or comes on",
	.example = "wg-board new crossroads -g game.jsonl\nwg-board deploy -g game.jsonl R1 20,3 n",
	.game = GAME_NEEDED,
	.arguments = FIELDS(&unit, &where),
	.chance = CHANCE_NONE,
	PHASE(deploy),
};

static const struct field svg = { OPTION("svg"), FLAG, .help = "As a picture" };
static const struct field earlier = { OPTION("turn"), WHOLE(0, 1000000), .help = "Only this turn" };

static void draw(struct call *call)
{
	AUTO_MATCH match = match_of(call->game);
	const struct terminal *terminal =
		arg_given(call->args, &svg) ? NULL : &call->style.terminal;
	if (failed(&call->game->error))
		return;
	if (arg_given(call->args, &earlier))
		board_draw_turn(&call->out, &match, arg_whole(call->args, &earlier), terminal);
	else if (terminal)
		board_draw(&call->out, &match, -1, *terminal);
	else
		board_picture(&call->out, &match);
	roster_keep_new(&call->game->roster);
}

static const struct verb draw_verb = {
	.name = "draw",
	.summary = "The board, on the terminal or as a picture",
	.example = NEW_GAME "wg-board draw -g game.jsonl --svg > board.svg",
	.options = FIELDS(&svg, &earlier),
	.reads_past = true,
	.text_first = true,
	REPORT(draw),
};

static void replay(struct call *call)
{
	AUTO_MATCH match = match_of(call->game);
	if (!failed(&call->game->error))
		board_replay(&call->out, &match);
	roster_keep_new(&call->game->roster);
}

static const struct verb replay_verb = {
	.name = "replay",
	.summary = "The whole game, as one HTML page that steps through it",
	.example = NEW_GAME "wg-board replay -g game.jsonl > game.html",
	.reads_past = true,
	.text_first = true,
	REPORT(replay),
};

static const struct field count = { OPTION("trials"), WHOLE(1, 1000000000), .fallback = "1000",
				    .help = "The games to play" };
static const struct field players = { OPTION("skill"), SOME_OF(skills), .repeats = true,
				      .fallback = "quick",
				      .help = "Of both sides, or of each in turn" };
static const struct field against = {
	VARIANT_OPTION("against"),
	.help = "Play each game with these too, or with none, and give the difference"
};

static void trials(struct call *call)
{
	const struct args *args = call->args;
	const char *const *named = arg_texts(args, &players),
			  *other_rules = arg_text_or(args, &against, NULL);
	const struct battle_request request = request_in(call);
	struct game other;
	struct progress progress = progress_begin();
	struct board_trials wanted = { arg_whole(args, &count), arg_or(args, &option_threads, 0),
				       .against = other_rules ? &other : NULL,
				       .on_progress = progress_show, .context = &progress };
	require(args, json_array_size(arg_list(args, &players)) <= 2,
		"--skill: give one for both sides, or one for each");
	for (int side = 0; side < 2 && *named; side++)
		wanted.players[side] = names_find(&skills, named[named[1] ? side : 0]);
	if (failed(args->error))
		return;
	if (other_rules ? board_open_both(call->game, request, &other, other_rules)
			: board_open(call->game, request))
		board_run_trials(call->game, wanted);
	if (other_rules)
		game_close(&other);
	progress_end(&progress);
}

static const struct verb trials_verb = {
	.name = "trials",
	.summary = "Whether a scenario is fair, and what a variant does",
	.example = "wg-board trials ridge --trials 2000 --variant extra-hit --against none",
	.arguments = FIELDS(&scenario),
	.options = FIELDS(&count, &variant, &against, &players, &option_encoding, &option_threads,
			  &option_seed),
	SOURCE(trials),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-board", "One-Hour Wargames on a measured table",
				   VERBS(&scenarios_verb, &new_verb, &export_verb, &draw_verb,
					 &options_verb, &order_verb, &turn_verb, &auto_verb,
					 &hint_verb, &deploy_verb, &place_verb, &replay_verb,
					 &trials_verb) };
	return run_tool(&tool, argc, argv);
}
