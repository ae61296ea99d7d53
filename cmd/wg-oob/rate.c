#include "rules/fire_fury/forces.h"
#include "verbs.h"

static void rate_unit(struct call *call)
{
	if (!rolls_field(call, &field_rating))
		return;
	enum side side = fact_name(call, &field_side);
	enum arm arm = fact_name(call, &field_arm);
	/* The tables are the same in every year, but they are for this war alone. */
	fact_or(call, &field_year, 0);
	keep_name(call, &field_rating, ff_roll_rating(&call->play, side, arm));
}

const struct verb rate_verb = {
	.name = "rate",
	.summary = "Rate each unit green, veteran or crack",
	.about = "The options serve for units that do not say.",
	.example = "wg-oob generate --side union --year 1863 --size division | wg-oob rate",
	.kind = VERB_FILTER,
	.subject = &any_unit,
	.options = FIELDS(&field_side, &field_arm, &option_reroll),
	.run = rate_unit,
};
