#include "cli/verb.h"
#include "import/roster.h"
#include "sets/fire_fury/set.h"
#include "verbs.h"

enum { BOTH_SIDES = SIDE_CONFEDERATE + 1 };
enum { DEPTH_BRIGADE, DEPTH_REGIMENT };

static const struct names sides_or_both = { LIST("union", "confederate", "both"), side_aliases };
static const struct names sizes = { .list = LIST("army", "corps", "division", "brigade", "regiment",
						 "battalion", "battery") };
/* Each is in the place of its echelon, and an army's batteries are its reserve. */
static const struct names attachments = { .list = LIST("none", "corps", "division", "brigade") };
static const struct names depths = { .list = LIST("brigade", "regiment") };

static const struct field side = { OPTION("side"), ONE_OF(sides_or_both), .help = "Whose force" };
static const struct field size = { OPTION("size"), ONE_OF(sizes),
				   .help = "Its size, a corps unless given" };
static const struct field men = {
	OPTION("men"), WHOLE(1, MEN_LIMIT),
	.help = "Or as near to so many men in all as whole brigades come"
};
static const struct field arm = { OPTION("arm"), ONE_OF(arms), .fallback = "infantry",
				  .help = "Its main arm" };
static const struct field cavalry = {
	OPTION("cavalry"), WHOLE(0, 1000), .label = "BRIGADES",
	.help = "Cavalry to add; an army has a division unless told"
};
static const struct field batteries = { OPTION("batteries"), SOME_OF(attachments),
					.fallback = "brigade",
					.help = "Where batteries are attached" };
static const struct field reserve = { OPTION("reserve-batteries"), WHOLE(0, 1000), .fallback = "0",
				      .help = "Batteries in an artillery reserve" };
static const struct field depth = { OPTION("depth"), ONE_OF(depths), .fallback = "brigade",
				    .help = "The smallest units" };
static const struct field vary = { OPTION("vary"), WHOLE(0, 90), .label = "PERCENT",
				   .fallback = "0",
				   .help = "Let brigades differ from the average by up to this" };
static const struct field id_prefix = {
	OPTION("id-prefix"), TEXT("TEXT"),
	.help = "Begin every id with this, to keep two forces apart"
};
static const struct field paper = { OPTION("paper"), FLAG,
				    .help = "Strengths on paper, for cavalry and artillery" };
static const struct field regular = { OPTION("regular"), FLAG,
				      .help = "Union artillery of the regular army" };

static const char *id_prefix_in(const struct args *args)
{
	const char *prefix = arg_text_or(args, &id_prefix, "");
	require(args, strlen(prefix) <= 32, "--id-prefix: keep it to 32 bytes");
	return prefix;
}

static void generate(struct call *call)
{
	const struct args *args = call->args;
	int wanted = arg_choice(args, &side);
	struct force_plan plan = {
		.kind.arm = arg_choice(args, &arm),
		.kind.paper = arg_flag(args, &paper),
		.size = arg_or(args, &size, ECHELON_UNKNOWN),
		.men = arg_or(args, &men, 0),
		.cavalry_brigades = arg_or(args, &cavalry, -1),
		.attachments = arg_choice(args, &batteries),
		.reserve_batteries = arg_whole(args, &reserve),
		.lists_regiments = arg_choice(args, &depth) == DEPTH_REGIMENT,
		.vary_percent = arg_whole(args, &vary),
		.id_prefix = id_prefix_in(args),
	};
	plan.kind.setting.year = arg_whole(args, &civil_war_year);
	plan.kind.setting.theater = arg_choice(args, &field_theater);
	require(args, !(plan.attachments & 1) || plan.attachments == 1,
		"--batteries: none cannot go with others");
	refuse_both(args, &size, &men);
	for (int each = SIDE_UNION; each <= SIDE_CONFEDERATE; each++) {
		plan.kind.setting.side = each;
		plan.kind.regular =
			arg_flag(args, &regular) && (each == SIDE_UNION || wanted == each);
		if (wanted == each || wanted == BOTH_SIDES)
			fire_fury_generate(call->game, plan);
	}
	if (plan.kind.paper && plan.kind.arm == ARM_INFANTRY && !failed(args->error))
		note_to(game_reporter(call->game),
			"infantry has no paper strength, and is at field strength");
}

static const struct verb generate_verb = {
	.name = "generate",
	.summary = "Make a Civil War force of average strength",
	.example = "wg-oob generate --side union --year 1863 --size division --vary 20",
	.options = FIELDS(&side, &civil_war_year, &field_theater, &size, &men, &arm, &cavalry,
			  &batteries, &reserve, &depth, &vary, &paper, &regular, &id_prefix,
			  &option_seed, &option_dice),
	SOURCE(generate),
};

static const struct names groupings = { .list = LIST("brigade") };
static const struct field file = {
	OPTION("file"), PATH("FILE"),
	.help = "CSV or TSV, as a spreadsheet saves it; - is standard input"
};
static const struct field theater = { OPTION("theater"), ONE_OF(theaters), .help = "The theater" };
static const struct field column = {
	OPTION("column"), TEXT("FIELD=HEADER"), .repeats = true,
	.help = "Which column holds a field; with no HEADER, none does"
};
static const struct field by = { OPTION("by"), ONE_OF(groupings), .label = "ECHELON",
				 .help = "Add regiments up into their" };

static void import(struct call *call)
{
	const struct args *args = call->args;
	const char *path = arg_text(args, &file);
	struct import_options options = {
		.file = file_name(path),
		.side = arg_text_or(args, &field_side, NULL),
		.theater = arg_text_or(args, &theater, NULL),
		.year = arg_or(args, &field_year, -1),
		.columns = arg_texts(args, &column),
		.id_prefix = id_prefix_in(args),
		.by_brigade = arg_given(args, &by),
	};
	if (options.side)
		field_refuse_slip(&field_side, options.side, STATUS_USAGE, args->error);
	import_roster_file(call->game, path, options);
}

static const struct verb import_verb = {
	.name = "import",
	.summary = "Bring in an order of battle from a spreadsheet",
	.about = "The side, year and theater serve for rows that do not say.",
	.example = "printf 'Division,Brigade,Type,Strength\\nHeth,Archer,Inf.,1193\\n' > "
		   "heth.csv\nwg-oob import heth.csv --side confederate --year 1863",
	.arguments = FIELDS(&file),
	.options = FIELDS(&field_side, &field_year, &theater, &column, &by, &id_prefix),
	SOURCE(import),
};

static void strength(const struct unit *unit)
{
	fire_fury_strength(unit, arg_flag(unit->args, &paper), arg_flag(unit->args, &regular));
}

static const struct verb strength_verb = {
	.name = "strength",
	.summary = "Look up the men in an average unit",
	.example = "wg-oob strength --side union --arm cavalry --year 1863 --echelon brigade",
	.options = FIELDS(&civil_war_side, &field_arm, &civil_war_year, &field_echelon,
			  &field_theater, &paper, &regular),
	LOOK_UP("oob-strength", &any_member, &action_ask, strength),
};

static const struct field blanks = { OPTION("blanks"), WHOLE(0, 1000), .label = "PERCENT",
				     .help = "Blank cards to add, for each hundred units" };

static void randomize(struct call *call)
{
	fire_fury_randomize(call->game, arg_whole(call->args, &blanks));
}

static const struct verb randomize_verb = {
	.name = "randomize",
	.summary = "Lose some units to blank cards",
	.about = "Each army's units are shuffled with the blanks, and as many cards are dealt as "
		 "there were units.",
	.example = "wg-oob generate --side both --year 1862 | wg-oob randomize --blanks 25",
	.options = FIELDS(&blanks),
	FILTER("oob-randomize", randomize),
};

static const struct verb rate_verb = {
	.name = "rate",
	.summary = "Rate each unit green, veteran or crack",
	.about = "The options serve for units that do not say.",
	.example = "wg-oob generate --side union --year 1863 --size division | wg-oob rate",
	.options = FIELDS(&civil_war_side, &field_arm, &option_reroll, &option_unit),
	UNIT_FILTER("oob-rate", &any_unit, fire_fury_rate),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-oob", "Make orders of battle",
				   VERBS(&generate_verb, &import_verb, &strength_verb,
					 &randomize_verb, &rate_verb, &add_verb, &set_verb,
					 &drop_verb, &reroll_verb) };
	return run_tool(&tool, argc, argv);
}
