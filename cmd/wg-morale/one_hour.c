#include "cli/one_hour.h"
#include "verbs.h"

static const struct field charged = { OPTION("charged"), FLAG,
				      .help = "Cavalry charged it this turn" };
static const struct field blocked = { OPTION("blocked"), FLAG, .help = "It has no way to retire" };
static const struct field american = { OPTION("american"), FLAG,
				       .help = "It is American, for the british-american variant" };

static void test(struct call *call)
{
	struct morale_test unit = { .troop = troop_fact(call) };
	unit.hits = fact_whole(call, &field_hits);
	unit.charged = fact_flag(call, &charged);
	unit.blocked = fact_flag(call, &blocked);
	/* With no roster to say otherwise, naming a commander's variant means that he is there. */
	unit.led = fact_flag(call, &field_led) || !call->record;
	unit.american = fact_flag(call, &american) || is_american(call->record);
	settle_morale(call, unit);
}

const struct verb test_verb = {
	.name = "test",
	.summary = "Test the morale of a unit that was hit (One-Hour Wargames)",
	.example = "wg-morale test infantry --hits 6 --odds",
	.kind = VERB_LOOK_UP,
	.subject = &any_troops,
	.arguments = FIELDS(&field_troop),
	.options = FIELDS(&field_hits, &charged, &blocked, &option_variant, &field_led, &american),
	.run = test,
};
