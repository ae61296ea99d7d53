#include "cli/officer.h"
#include "rules/johnny_reb/officer.h"
#include "verbs.h"

static const struct field officer = { OPTION("officer"), WHOLE(0, 20), .fallback = "0",
				      .help = "The benefit of the officer with it" };
static const struct names results = { .list = LIST("disordered", "in-order") };

static void march(struct call *call)
{
	int point = fact_whole(call, &field_morale_point);
	bool disordered = jr_march_disorders(&call->play, point, officer_benefit(call, &officer));
	if (disordered)
		set_flag(lasting(call), "disordered", true);
	answer_name(call, &results, !disordered);
}

const struct verb march_verb = {
	.name = "march",
	.summary = "Whether extended movement disorders a unit (Johnny Reb)",
	.example = "wg-orders march --point 2 --officer 2 --odds",
	.kind = VERB_LOOK_UP,
	.subject = &any_unit,
	.options = FIELDS(&field_morale_point, &officer),
	.run = march,
};
