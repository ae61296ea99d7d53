#include "rules/fire_fury/strength.h"
#include "verbs.h"

const struct field paper = { OPTION("paper"), FLAG,
			     .help = "Strengths on paper, for cavalry and artillery" };
const struct field regular = { OPTION("regular"), FLAG,
			       .help = "Union artillery of the regular army" };

static void look_up_strength(struct call *call)
{
	struct unit_kind muster = { .paper = fact_flag(call, &paper),
				    .regular = fact_flag(call, &regular) };
	muster.setting.side = fact_name(call, &field_side);
	muster.arm = fact_name(call, &field_arm);
	muster.setting.year = fact_whole(call, &field_year);
	muster.setting.theater = fact_name(call, &field_theater);
	enum echelon echelon = fact_name(call, &field_echelon);
	int men = ff_strength(&call->play, muster, echelon);

	tell(&call->play, "%s %s %s, %d%s", capitalized(sides.list[muster.setting.side]).chars,
	     arms.list[muster.arm], echelons.list[echelon], muster.setting.year,
	     muster.paper ? ", on paper" : "");
	conclude(&call->play, "%s men", with_commas(men).chars);
	if (echelon == ECHELON_BATTERY) {
		int guns = ff_battery_strength(&call->play, muster).guns;
		tell(&call->play, " and %d guns", guns);
		set_whole(call->event, "guns", guns);
	}
	answer_number(call, men);
}

const struct verb strength_verb = {
	.name = "strength",
	.summary = "Look up the men in an average unit",
	.example = "wg-oob strength --side union --arm cavalry --year 1863 --echelon brigade",
	.kind = VERB_LOOK_UP,
	.subject = &any_member,
	.options = FIELDS(&field_side, &field_arm, &field_year, &field_echelon, &field_theater,
			  &paper, &regular),
	.run = look_up_strength,
};
