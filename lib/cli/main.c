/* A tool's life: arguments, tables and dice; the verb; the output and the exit status. */
#include "cli/internal.h"

#include <signal.h>

static void open_tables(struct call *call)
{
	const char *directory = fact_given(call, &option_tables) ? fact_text(call, &option_tables)
								 : getenv("WG_TABLES");
	if (directory && *directory)
		tables_replace(call->play.tables, directory, call_reporter(call));
}

int run_tool(const struct tool *tool, int argc, char **argv)
{
	/* jansson's own seeding opens /dev/urandom, which a look-up has no time for. */
	json_object_seed((size_t)argv | 1);
	/* A quota should fail the write, and not kill us. */
	(void)signal(SIGXFSZ, SIG_IGN);

	/* It lives until we exit: freeing a large roster would take a fifth of the time. */
	static struct call call;
	call = (struct call){ .tool = tool, .options = json_object(), .scratch = json_object() };
	call.dice.error = &call.error;
	call.play = (struct play){ tables_new(), &call.dice, &call.trace, &call.error };
	if (parse_arguments(&call, argc, argv)) {
		open_output(&call);
		open_tables(&call);
		open_dice(&call);
		if (call.status == STATUS_OK && !failed(&call.error))
			run_verb(&call);
	}
	flush_all(&call);
	if (failed(&call.error))
		report(&call, &call.error);
	return (int)call.status;
}
