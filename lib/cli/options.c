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
				   .help = "Work on this saved game" };
const struct field option_reroll = { OPTION("reroll"), FLAG,
				     .help = "Replace values that are already there" };
const struct field option_unit = {
	OPTION("unit"), TEXT("ID"), .repeats = true,
	.help = "Take the facts from this unit or formation of the roster; may be repeated"
};
const struct field option_all = { OPTION("all"), FLAG,
				  .help = "Likewise, for all that the rule applies to" };
const struct field option_files = { OPTION("file"), PATH("FILE"), .repeats = true, .fallback = "-",
				    .help = "Records to read; - is standard input" };
const struct field option_view = { OPTION("view"), TEXT("SIDE"), .names = &sides,
				   .help = "Show only what this side may know" };
const struct field option_tables = { OPTION("tables"), PATH("DIR"),
				     .help = "Use the rule tables in DIR in place of ours" };
const struct field option_json = { OPTION("json"), FLAG,
				   .help = "Write JSON lines, even to a terminal" };
const struct field option_text = { OPTION("text"), FLAG, .help = "Write text, even into a pipe" };
const struct field option_help = { OPTION("help"), FLAG, .help = "Show this help" };
const struct field option_version = { OPTION("version"), FLAG, .help = "Show the version" };

static size_t add_options(const struct field **options, size_t count,
			  const struct field *const *more)
{
	while (more && *more)
		options[count++] = *more++;
	options[count] = NULL;
	return count;
}

size_t options_of(const struct verb *verb, const struct field *options[OPTION_ROOM])
{
	size_t own = add_options(options, 0, verb->options), count = own;
	if (verb->kind != VERB_SOURCE && verb->kind != VERB_REPORT)
		count = add_options(options, count, FIELDS(&option_seed, &option_dice));
	if (verb->kind == VERB_LOOK_UP)
		count = add_options(options, count,
				    verb->subject ? FIELDS(&option_odds, &option_unit, &option_all)
						  : FIELDS(&option_odds));
	if (verb->kind != VERB_SOURCE)
		count = add_options(options, count, FIELDS(&option_game));
	add_options(
		options, count,
		FIELDS(&option_tables, &option_json, &option_text, &option_help, &option_version));
	return own;
}

const struct field *const *arguments_of(const struct verb *verb)
{
	static const struct field *const files[] = { &option_files, NULL };
	return verb->kind == VERB_FILTER || verb->kind == VERB_REPORT ? files
	       : verb->arguments				      ? verb->arguments
								      : files + 1;
}

struct word field_label(const struct field *field)
{
	if (field->label)
		return word("%s", field->label);
	if (field->kind == FIELD_NAMES)
		return word("NAME,...");
	return upper_case(field->kind == FIELD_NAME ? field->name : "n");
}

struct word field_title(const struct verb *verb, const struct field *field)
{
	for (const struct field *const *argument = arguments_of(verb); *argument; argument++)
		if (*argument == field)
			return field_label(field);
	return word("--%s", field->name);
}
