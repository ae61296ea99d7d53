/* The look-ups of On To Richmond. */
#include "rules/richmond/guns.h"
#include "rules/richmond/small_arms.h"
#include "verbs.h"

static const struct field stands = { OPTION("stands"), WHOLE(0, 1000000),
				     .help = "The army's infantry stands, of 300 men each" };

static void allow_guns(struct call *call)
{
	enum side side = fact_name(call, &field_side);
	struct gun_limits limits = otr_gun_allotment(&call->play, side, fact_whole(call, &stands));
	json_object_set_new(call->event, "rifled_min", json_quantity(limits.least_halves / 2.0));
	json_object_set_new(call->event, "rifled_max", json_quantity(limits.most_halves / 2.0));
	set_whole(call->event, "mixed_max", limits.most_mixed);
	answer_number(call, limits.batteries);
}

const struct verb guns_verb = {
	.name = "guns",
	.summary = "How many battalions of guns an army may have, and of what kinds",
	.example = "wg-weapons guns --side confederate --stands 60",
	.kind = VERB_LOOK_UP,
	.options = FIELDS(&field_side, &stands),
	.run = allow_guns,
};

static const struct field range = { OPTION("range"), INCHES, .help = "The range to the target" };
static const struct field roll = {
	OPTION("roll"), WHOLE(0, 10),
	.help = "Your d10 for the fire table, to check for a catastrophic kill"
};

static void fire(struct call *call)
{
	enum weapon weapon = fact_name(call, &field_weapon);
	double inches = fact_number(call, &range);
	if (is_hindered(call, &range))
		return;
	int rolled = fact_given(call, &roll) ? fact_whole(call, &roll) % 10 : NO_FIRE_ROLL;
	struct musketry result = otr_musketry(&call->play, weapon, inches, rolled);
	if (!result.in_range) {
		answer_word(call, "out-of-range");
		return;
	}
	if (rolled != NO_FIRE_ROLL) {
		set_whole(call->event, "modified_roll", rolled + result.modifier);
		set_flag(call->event, "catastrophic", result.catastrophic);
	}
	mark_fired(call);
	answer_number(call, result.modifier);
}

const struct verb fire_verb = {
	.name = "fire",
	.summary = "The modifier to small-arms fire; low is good",
	.example = "wg-weapons fire smoothbore --range 3 --roll 1",
	.kind = VERB_LOOK_UP,
	.subject = &any_small_arms,
	.arguments = FIELDS(&field_weapon),
	.options = FIELDS(&range, &roll),
	.run = fire,
};
