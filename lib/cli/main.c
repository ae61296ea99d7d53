/* A tool's life: arguments, tables and dice; the verb; the output and the exit status. */
#include "cli/internal.h"
#include "dice/typed.h"
#include "sets/sets.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* These live until we exit: freeing a large roster would take a fifth of the time. */
static struct game the_game;
static struct args the_args;
static struct call the_call;

/*
 * A closed descriptor's number would go to the next file opened, and messages into that file. Each
 * is filled with one that fails just as a closed one does.
 */
static void fill_closed_descriptors(void)
{
	struct pollfd standard[] = { { .fd = STDIN_FILENO },
				     { .fd = STDOUT_FILENO },
				     { .fd = STDERR_FILENO } };
	poll(standard, COUNT(standard), 0);
	for (size_t i = 0; i < COUNT(standard); i++)
		if (standard[i].revents & POLLNVAL &&
		    open("/dev/null", i ? O_RDONLY : O_WRONLY) < 0)
			_exit(STATUS_IO);
}

static void give_up_for_memory(void)
{
	struct word line =
		word("%s: out of memory%s\n", the_call.tool->name, saved_or_not(&the_call));
	write_all(STDERR_FILENO, line.chars, strlen(line.chars));
	_exit(STATUS_MEMORY);
}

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

	fill_closed_descriptors();

	struct call *call = &the_call;
	struct error *error = the_args.error = &the_game.error;
	*call = (struct call){ .tool = tool, .args = &the_args, .game = &the_game };
	when_memory_runs_out(give_up_for_memory);
	game_open(call->game, rule_sets, listener_of(call));
	if (parse_arguments(call, argc, argv)) {
		open_output(call);
		set_up_game(call->game, call->args);
		if (call->status == STATUS_OK && !failed(error))
			run_verb(call);
	}
	flush_all(call);
	if (failed(error))
		report_fault(call, error);
	return (int)call->status;
}
