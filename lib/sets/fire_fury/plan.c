#include "sets/fire_fury/plan.h"

enum { BOTH_ARMIES = SIDE_CONFEDERATE + 1 };
enum { DEPTH_BRIGADE, DEPTH_REGIMENT };

static const struct names sides_or_both = { LIST("union", "confederate", "both"), side_aliases };
static const struct names sizes = { .list = LIST("army", "corps", "division", "brigade", "regiment",
						 "battalion", "battery") };
/* Each is in the place of its echelon, and an army's batteries are its reserve. */
static const struct names attachments = { .list = LIST("none", "corps", "division", "brigade") };
static const struct names depths = { .list = LIST("brigade", "regiment") };

const struct field plan_side = { OPTION("side"), ONE_OF(sides_or_both), .help = "Whose force" };
const struct field plan_size = { OPTION("size"), ONE_OF(sizes),
				 .help = "Its size, a corps unless given" };
const struct field plan_men = { OPTION("men"), WHOLE(1, MEN_LIMIT),
				.help = "Or as near to so many men in all as whole brigades come" };
const struct field plan_arm = { OPTION("arm"), ONE_OF(arms), .fallback = "infantry",
				.help = "Its main arm" };
const struct field plan_cavalry = { OPTION("cavalry"), WHOLE(0, 1000), .label = "BRIGADES",
				    .help = "Cavalry to add; an army has a division unless told" };
const struct field plan_batteries = { OPTION("batteries"), SOME_OF(attachments),
				      .fallback = "brigade",
				      .help = "Where batteries are attached" };
const struct field plan_reserve = { OPTION("reserve-batteries"), WHOLE(0, 1000), .fallback = "0",
				    .help = "Batteries in an artillery reserve" };
const struct field plan_depth = { OPTION("depth"), ONE_OF(depths), .fallback = "brigade",
				  .help = "The smallest units" };
const struct field plan_vary = {
	OPTION("vary"), WHOLE(0, 90), .label = "PERCENT", .fallback = "0",
	.help = "Let brigades differ from the average by up to this, which wg-scenario makes 25"
};
const struct field plan_vary_regiments = {
	OPTION("vary-regiments"), WHOLE(0, 90), .label = "PERCENT", .fallback = "0",
	.help = "Let a brigade's regiments differ by up to this, which wg-scenario makes 25"
};
const struct field plan_id_prefix = {
	OPTION("id-prefix"), TEXT("TEXT"),
	.help = "Begin every id with this, to keep two forces apart"
};
const struct field plan_paper = { OPTION("paper"), FLAG,
				  .help = "Strengths on paper, for cavalry and artillery" };
const struct field plan_regular = { OPTION("regular"), FLAG,
				    .help = "Union artillery of the regular army" };

const char *id_prefix_in(const struct args *args)
{
	const char *prefix = arg_text_or(args, &plan_id_prefix, "");
	require(args, strlen(prefix) <= 32, "--id-prefix: keep it to 32 bytes");
	return prefix;
}

void fire_fury_generate_as_told(struct game *game, const struct args *args)
{
	int wanted = arg_choice(args, &plan_side);
	struct force_plan plan = {
		.kind.arm = arg_choice(args, &plan_arm),
		.kind.paper = arg_flag(args, &plan_paper),
		.size = arg_or(args, &plan_size, ECHELON_UNKNOWN),
		.men = arg_or(args, &plan_men, 0),
		.cavalry_brigades = arg_or(args, &plan_cavalry, -1),
		.attachments = arg_choice(args, &plan_batteries),
		.reserve_batteries = arg_whole(args, &plan_reserve),
		.lists_regiments = arg_choice(args, &plan_depth) == DEPTH_REGIMENT,
		.vary_percent = arg_whole(args, &plan_vary),
		.regiments_percent = arg_whole(args, &plan_vary_regiments),
		.id_prefix = id_prefix_in(args),
	};
	plan.kind.setting.year = arg_whole(args, &civil_war_year);
	plan.kind.setting.theater = arg_choice(args, &field_theater);
	require(args, !(plan.attachments & 1) || plan.attachments == 1,
		"--batteries: none cannot go with others");
	refuse_both(args, &plan_size, &plan_men);
	for (int each = SIDE_UNION; each <= SIDE_CONFEDERATE; each++) {
		plan.kind.setting.side = each;
		plan.kind.regular =
			arg_flag(args, &plan_regular) && (each == SIDE_UNION || wanted == each);
		if (wanted == each || wanted == BOTH_ARMIES)
			fire_fury_generate(game, plan);
	}
	if (plan.kind.paper && plan.kind.arm == ARM_INFANTRY && !failed(args->error))
		note_to(game_reporter(game),
			"infantry has no paper strength, and is at field strength");
}
