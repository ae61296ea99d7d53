#include "muster.h"
#include "verbs.h"

enum { BOTH_SIDES = SIDE_CONFEDERATE + 1 };
enum { DEPTH_BRIGADE, DEPTH_REGIMENT };

static const struct names sides_or_both = { LIST("union", "confederate", "both"), side_aliases };
static const struct names sizes = { .list = LIST("army", "corps", "division", "brigade", "regiment",
						 "battalion", "battery") };
/* In the places of their echelons. */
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
const struct field id_prefix = { OPTION("id-prefix"), TEXT("TEXT"),
				 .help = "Begin every id with this, to keep two forces apart" };

const char *read_id_prefix(struct call *call)
{
	const char *prefix = fact_given(call, &id_prefix) ? fact_text(call, &id_prefix) : "";
	if (strlen(prefix) > 32)
		fail(&call->error, STATUS_USAGE, "--id-prefix: keep it to 32 bytes");
	return prefix;
}

static void plan_batteries(struct call *call, struct plan *plan)
{
	unsigned levels = fact_names(call, &batteries);
	if (levels & 1 && levels != 1)
		fail(&call->error, STATUS_USAGE, "--batteries: none cannot go with others");
	for (int echelon = ECHELON_CORPS; echelon <= ECHELON_BRIGADE; echelon++)
		if (levels >> echelon & 1)
			plan->batteries[echelon] =
				play_number(&call->play, FIRE_FURY_NUMBERS,
					    word("%s-batteries", echelons.list[echelon]).chars);
	plan->reserve_batteries = fact_whole(call, &reserve);
}

static void plan_size(struct call *call, struct plan *plan)
{
	struct unit_kind horse = plan->muster;
	horse.arm = ARM_CAVALRY;
	plan->size = fact_or(call, &size,
			     plan->muster.arm == ARM_ARTILLERY ? ECHELON_REGIMENT : ECHELON_CORPS);
	plan->cavalry_brigades = fact_or(call, &cavalry, 0);
	if (plan->size == ECHELON_ARMY && !fact_given(call, &cavalry))
		plan->cavalry_brigades =
			ff_establishment(&call->play, horse).brigades *
			play_number(&call->play, FIRE_FURY_NUMBERS, "army-cavalry-divisions");
	refuse_both(call, &size, &men);
	if (plan->muster.arm == ARM_ARTILLERY && fact_given(call, &men))
		fail(&call->error, STATUS_USAGE, "--men: artillery is sized by --size");
	else if (plan->muster.arm != ARM_ARTILLERY && plan->size > ECHELON_REGIMENT)
		fail(&call->error, STATUS_USAGE, "--size: only artillery comes by the %s",
		     sizes.list[plan->size]);
	else if (fact_given(call, &men))
		plan_for_men(call, plan, fact_whole(call, &men));
	if (plan->muster.paper && plan->muster.arm == ARM_INFANTRY && !plan->cavalry_brigades)
		fail(&call->error, STATUS_USAGE,
		     "--paper: only cavalry and artillery have paper strengths");
}

static void generate(struct call *call)
{
	int wanted = fact_name(call, &side);
	for (int each = SIDE_UNION; each <= SIDE_CONFEDERATE; each++) {
		if (wanted != each && wanted != BOTH_SIDES)
			continue;
		struct plan plan = {
			.muster = { .setting.side = each,
				    .paper = fact_flag(call, &paper),
				    .regular = fact_flag(call, &regular) &&
					       (each == SIDE_UNION || wanted == each) },
			.lists_regiments = fact_name(call, &depth) == DEPTH_REGIMENT,
			.vary_percent = fact_whole(call, &vary),
			.id_prefix = read_id_prefix(call),
		};
		plan.muster.setting.year = fact_whole(call, &field_year);
		plan.muster.setting.theater = fact_name(call, &field_theater);
		plan.muster.arm = fact_name(call, &arm);
		trace_clear(&call->trace);
		plan_batteries(call, &plan);
		plan_size(call, &plan);
		if (!failed(&call->error))
			muster_force(call, &plan);
	}
	if (fact_flag(call, &paper) && fact_name(call, &arm) == ARM_INFANTRY &&
	    !failed(&call->error))
		note(call, "infantry has no paper strength, and is at field strength");
}

const struct verb generate_verb = {
	.name = "generate",
	.summary = "Make a Civil War force of average strength",
	.example = "wg-oob generate --side union --year 1863 --size division --vary 20",
	.kind = VERB_SOURCE,
	.options = FIELDS(&side, &field_year, &field_theater, &size, &men, &arm, &cavalry,
			  &batteries, &reserve, &depth, &vary, &paper, &regular, &id_prefix,
			  &option_seed, &option_dice),
	.run = generate,
};
