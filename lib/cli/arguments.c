/* From a command line to a verb and its options, by argp. */
#include "cli/internal.h"

#include <argp.h>
#include <ctype.h>
#include <errno.h>
#include <unistd.h>

enum { FIRST_KEY = 256 };

/* An argument such as -1 or -d6 would otherwise be taken for an option. */
static const char argument_keys[] = "0123456789dD( ";

struct parse {
	struct args *args;
	const struct field *const *argument; /* the next to be filled */
	int done;			     /* the words before this one were understood */
};

static int key_of(const struct args *args, const struct arg *option)
{
	return option->field == &option_game   ? 'g'
	       : option->field == &option_help ? 'h'
					       : FIRST_KEY + (int)(option - args->list);
}

static void store_argument(struct parse *parse, const char *typed)
{
	const struct field *field = *parse->argument;
	if (!field) {
		fail(parse->args->error, STATUS_USAGE,
		     "\"%s\" is one argument too many; see --help", typed);
		return;
	}
	args_take(parse->args, field, typed);
	parse->argument += !field->repeats;
}

static void refuse_option(struct parse *parse, const char *typed)
{
	const char *names[ARG_ROOM] = { NULL };
	struct word name = word("%.*s", (int)strcspn(typed, "="), typed);
	const char *bare = equal(typed, "-g") ? "game" : name.chars + strspn(name.chars, "-");
	struct error *error = parse->args->error;
	EACH_OPTION(each, parse->args) {
		const struct field *option = each->field;
		names[each - parse->args->list] = option->name;
		if ((equal(option->name, bare) || equal(option->alias, bare)) &&
		    (starts_with(typed, "--") || equal(typed, "-g")))
			fail(error, STATUS_USAGE, "%s %s", name.chars,
			     option->kind == FIELD_FLAG ? "takes no value" : "needs a value");
	}
	if (equal(bare, option_odds.name) && is_among("trials", names))
		fail(error, STATUS_USAGE,
		     "--odds: this has too many dice for exact odds; use --trials");
	if (is_among(bare, LIST(option_seed.name, option_dice.name, option_odds.name)))
		fail(error, STATUS_USAGE, "%s: this verb has no use for it; leave it out",
		     name.chars);
	fail(error, STATUS_USAGE, "unknown option %s%s; see --help", name.chars,
	     did_you_mean(names, "--", bare).chars);
}

static bool is_cut_short(const struct field *option, const char *typed)
{
	struct word name = word("%.*s", (int)strcspn(typed, "="), typed);
	return starts_with(typed, "--") && !equal(name.chars + 2, option->name) &&
	       !equal(name.chars + 2, option->alias);
}

static error_t take(int key, char *value, struct argp_state *state)
{
	struct parse *parse = state->input;
	const struct field *option = NULL;
	EACH_OPTION(each, parse->args)
		if (key_of(parse->args, each) == key)
			option = each->field;
	/* A seat is allowed words, and one of those must not be the start of another option. */
	bool is_barred =
		option && getenv(SEAT_VARIABLE) && is_cut_short(option, state->argv[parse->done]);
	if (is_barred || (key == ARGP_KEY_ERROR && parse->done < state->argc))
		refuse_option(parse, state->argv[parse->done]);
	else if (option)
		args_take(parse->args, option, value);
	else if (key == ARGP_KEY_ARG)
		store_argument(parse, value);
	else if (key > 0 && key < FIRST_KEY)
		store_argument(parse, state->argv[state->next - 1]);
	else
		return ARGP_ERR_UNKNOWN;
	parse->done = state->next;
	return failed(parse->args->error) ? EINVAL : 0;
}

static void parse_options(struct call *call, int argc, char **argv)
{
	struct parse parse = { .args = call->args,
			       .argument = arguments_of(call->verb),
			       .done = 1 };
	struct argp_option table[2 * (size_t)ARG_ROOM + sizeof argument_keys + 1] = { 0 },
									       *entry = table;
	accept_args(call->args, call->verb);
	EACH_OPTION(each, call->args) {
		const struct field *option = each->field;
		*entry++ =
			(struct argp_option){ .name = option->name,
					      .key = key_of(call->args, each),
					      .arg = option->kind == FIELD_FLAG ? NULL : "VALUE" };
		if (option->alias)
			*entry++ = (struct argp_option){ .name = option->alias,
							 .flags = OPTION_ALIAS };
	}
	for (const char *key = argument_keys; *key && call->verb->arguments; key++)
		*entry++ = (struct argp_option){ .key = *key,
						 .arg = "REST",
						 .flags = OPTION_ARG_OPTIONAL };
	struct argp argp = { .options = table, .parser = take };
	if (argp_parse(&argp, argc, argv, ARGP_IN_ORDER | ARGP_NO_ERRS | ARGP_NO_HELP, NULL,
		       &parse) != 0)
		fail(&call->game->error, STATUS_USAGE, "cannot read the options; see --help");
}

/* Whether any of a tool's verbs would take the next word as this option's value. */
static bool takes_value(const struct tool *tool, const char *typed)
{
	bool abbreviates_one = false;
	for (const struct verb *const *verb = tool->verbs; *verb && starts_with(typed, "--");
	     verb++) {
		struct args args = { 0 };
		accept_args(&args, *verb);
		EACH_OPTION(each, &args) {
			bool has_value = each->field->kind != FIELD_FLAG;
			if (equal(each->field->name, typed + 2) ||
			    equal(each->field->alias, typed + 2))
				return has_value;
			abbreviates_one |=
				has_value && typed[2] && starts_with(each->field->name, typed + 2);
		}
	}
	return abbreviates_one || equal(typed, "-g");
}

/* Options may come before the verb. */
int find_verb_word(const struct tool *tool, int argc, char **argv)
{
	for (int i = 1; i < argc; i++) {
		if (argv[i][0] != '-')
			return i;
		i += takes_value(tool, argv[i]);
	}
	return 0;
}

const struct verb *verb_named(const struct tool *tool, const char *name)
{
	for (const struct verb *const *verb = tool->verbs; *verb; verb++)
		if (name ? same_name((*verb)->name, name) : !(*verb)->name)
			return *verb;
	return NULL;
}

static void list_verbs(const struct tool *tool, const char **list)
{
	for (const struct verb *const *verb = tool->verbs; *verb; verb++)
		if ((*verb)->name)
			*list++ = (*verb)->name;
}

/* Where the verb may be left out, its place may hold a file's name. */
static bool is_slip_for_verb(const struct tool *tool, const char *typed)
{
	const char *list[ARG_ROOM] = { NULL };
	list_verbs(tool, list);
	return !strpbrk(typed, "./") && names_nearest(list, typed) && access(typed, F_OK) != 0;
}

static void refuse_verb(struct call *call, const char *name)
{
	const char *list[ARG_ROOM] = { NULL };
	AUTO_TEXT valid = { 0 };
	list_verbs(call->tool, list);
	names_join(&valid, &(struct names){ .list = list });
	if (name)
		names_parse(&(struct names){ .list = list }, name, STATUS_USAGE,
			    &call->game->error);
	fail(&call->game->error, STATUS_USAGE, "needs a verb: %s; see --help", valid.chars);
}

static bool mentions(int argc, char **argv, const char *option)
{
	for (int i = 1; i < argc; i++)
		if (equal(argv[i], option))
			return true;
	return false;
}

/* The path and the kind of output are left out, so that a game does not depend on them. */
static void keep_command(struct call *call, int argc, char **argv)
{
	text_put(&call->command, call->tool->name);
	for (int i = 1; i < argc; i++)
		if (equal(argv[i], "-g") || equal(argv[i], "--game"))
			i++;
		else if (!is_among(argv[i], LIST("--json", "--text")) &&
			 !starts_with(argv[i], "-g") && !starts_with(argv[i], "--game="))
			text_add(&call->command, strchr(argv[i], ' ') ? " \"%s\"" : " %s", argv[i]);
}

bool parse_arguments(struct call *call, int argc, char **argv)
{
	if (argc > 1 && equal(argv[1], "--complete")) {
		print_completions(call, argc - 1, argv + 1);
		return false;
	}
	keep_command(call, argc, argv);
	int at = find_verb_word(call->tool, argc, argv);
	call->verb = at ? verb_named(call->tool, argv[at]) : NULL;
	if (call->verb)
		memmove(argv + at, argv + at + 1, (argc-- - at) * sizeof *argv);
	else
		call->verb = verb_named(call->tool, NULL);

	if (call->verb && !call->verb->name && at && is_slip_for_verb(call->tool, argv[at]))
		call->verb = NULL;
	if (call->verb)
		parse_options(call, argc, argv);
	if (call->verb ? arg_given(call->args, &option_version) : mentions(argc, argv, "--version"))
		text_add(&call->out, "%s %s\n", call->tool->name, WG_VERSION);
	else if (call->verb && arg_given(call->args, &option_help))
		print_verb_help(call);
	else if (!call->verb && !at &&
		 (mentions(argc, argv, "--help") || mentions(argc, argv, "-h")))
		print_tool_help(call);
	else if (!call->verb)
		refuse_verb(call, at ? argv[at] : NULL);
	else
		return !failed(&call->game->error);
	return false;
}
