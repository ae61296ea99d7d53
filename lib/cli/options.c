/* The options that all verbs of a kind take. */
#include "cli/internal.h"

const struct field option_seed = { OPTION("seed"), TEXT("TEXT"),
				   .help = "Roll from this seed, which may be any text" };
const struct field option_dice = { OPTION("dice"), TEXT("LIST"),
				   .help = "Your own dice and cards, such as 47,3+4,KH. A final "
					   "... rolls the rest, and \"ask\" prompts for each" };
const struct field option_odds = { OPTION("odds"), FLAG,
				   .help = "The exact chance of each result, in place of a roll" };
const struct field option_game = { OPTION("game"), PATH("FILE"),
				   .help = "The file of the saved game" };
const struct field option_reroll = { OPTION("reroll"), FLAG,
				     .help = "Replace values that are already there" };
const struct field option_force = { OPTION("force"), FLAG,
				    .help = "Overrule a rule that refuses this, and log that" };
const struct field option_unit = {
	OPTION("unit"), TEXT("ID"), .repeats = true,
	.help = "For this unit or formation of the roster, whose facts it uses; may be repeated"
};
const struct field option_all = { OPTION("all"), FLAG,
				  .help = "Take them in turn from all that the rule applies to" };
const struct field option_files = { OPTION("file"), PATH("FILE"), .repeats = true, .fallback = "-",
				    .help = "Records to read; - is standard input" };
const struct field option_view = { OPTION("view"), TEXT("SIDE"), .names = &sides,
				   .help = "Show only what this side may know" };
const struct field option_secrets = { OPTION("secrets"), FLAG,
				      .help = "Show the secrets of the game's enemy too" };
const struct field option_tables = { OPTION("tables"), PATH("DIR"),
				     .help = "Use the rule tables in DIR in place of ours" };
const struct field option_threads = {
	OPTION("threads"), WHOLE(1, 256),
	.help = "Threads for the trials; one for each core unless given"
};
const struct field option_json = { OPTION("json"), FLAG,
				   .help = "Write JSON lines, even to a terminal" };
const struct field option_text = { OPTION("text"), FLAG, .help = "Write text, even into a pipe" };
const struct field option_help = { OPTION("help"), FLAG, .help = "Show this help" };
const struct field option_version = { OPTION("version"), FLAG, .help = "Show the version" };

void accept_args(struct args *args, const struct verb *verb)
{
	args_accept(args, verb->options, false);
	if (verb->kind != VERB_SOURCE && verb->kind != VERB_REPORT && verb->chance != CHANCE_NONE)
		args_accept(args,
			    verb->chance == CHANCE_OF_LOTS ? FIELDS(&option_seed)
			    : verb->kind == VERB_LOOK_UP
				    ? FIELDS(&option_seed, &option_dice, &option_odds)
				    : FIELDS(&option_seed, &option_dice),
			    false);
	if (verb->kind == VERB_LOOK_UP && verb->subject)
		args_accept(args, FIELDS(&option_unit, &option_all, &option_force, &option_secrets),
			    false);
	if (verb->kind != VERB_SOURCE)
		args_accept(args, FIELDS(&option_game), false);
	args_accept(
		args,
		FIELDS(&option_tables, &option_json, &option_text, &option_help, &option_version),
		false);
	args_accept(args, arguments_of(verb), true);
	args->are_defaults = verb->kind == VERB_FILTER;
}

const struct field *const *arguments_of(const struct verb *verb)
{
	static const struct field *const files[] = { &option_files, NULL };
	return verb->arguments						? verb->arguments
	       : verb->kind == VERB_FILTER || verb->kind == VERB_REPORT ? files
									: files + 1;
}
