/* A tool's life: arguments, tables and dice; the verb; the output and the exit status. */
#include "cli/internal.h"
#include "dice/typed.h"
#include "sets/sets.h"

#include <signal.h>
#include <stdio.h>

/* Standard input may be the roster, so the question goes to the terminal itself. */
static bool ask_terminal(const char *prompt, struct word *answer)
{
	FILE *terminal = fopen("/dev/tty", "r+e");
	if (!terminal)
		return false;
	bool answered = fputs(prompt, terminal) >= 0 && fflush(terminal) == 0 &&
			fgets(answer->chars, sizeof answer->chars, terminal);
	(void)fclose(terminal);
	return answered;
}

static void set_up_game(struct game *game, const struct args *args)
{
	const char *tables = arg_text_or(args, &option_tables, getenv("WG_TABLES"));
	const char *dice = arg_text_or(args, &option_dice, NULL);
	if (tables && *tables && !failed(&game->error))
		tables_replace(game->play.tables, tables, game_reporter(game));
	refuse_both(args, &option_dice, &option_odds);
	if (dice)
		game->dice.typed =
			same_name(dice, "ask") ? typed_asking(ask_terminal) : typed_list(dice);
	game->seed = arg_text_or(args, &option_seed, NULL);
	game->rerolls = arg_flag(args, &option_reroll);
	game->overrules = arg_flag(args, &option_force);
}

int run_tool(const struct tool *tool, int argc, char **argv)
{
	/* jansson's own seeding opens /dev/urandom, which a look-up has no time for. */
	json_object_seed((size_t)argv | 1);
	/* A quota should fail the write, and not kill us. */
	(void)signal(SIGXFSZ, SIG_IGN);

	/* These live until we exit: freeing a large roster would take a fifth of the time. */
	static struct game game;
	static struct args args = { .error = &game.error };
	static struct call call = { .args = &args, .game = &game };
	call.tool = tool;
	game_open(&game, rule_sets, listener_of(&call));
	if (parse_arguments(&call, argc, argv)) {
		open_output(&call);
		set_up_game(&game, &args);
		if (call.status == STATUS_OK && !failed(&game.error))
			run_verb(&call);
	}
	flush_all(&call);
	if (failed(&game.error))
		report_fault(&call, &game.error);
	return (int)call.status;
}
