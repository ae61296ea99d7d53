/* The look-ups of Johnny Reb 2. */
#include "rules/johnny_reb/fire.h"
#include "rules/richmond/guns.h"
#include "verbs.h"

static const struct field range = { OPTION("range"), INCHES,
				    .help = "The range, for canister and for smoke" };
static const struct field foliage = { OPTION("foliage"), FLAG, .help = "The trees are in leaf" };
static const struct field light_woods = { OPTION("light-woods"), INCHES, .fallback = "0",
					  .help = "Light woods in the line of fire" };
static const struct field heavy_woods = { OPTION("heavy-woods"), INCHES, .fallback = "0",
					  .help = "Heavy woods in the line of fire" };
static const struct field first_fire = { OPTION("first-fire"), FLAG,
					 .help = "The battery uses first fire" };
static const struct field close_range = { OPTION("close-range"), FLAG,
					  .help = "The base game counts this as close range" };
static const struct field retaken = {
	OPTION("retaken"), ONE_OF(retakings), .label = "MOVE",
	.help = "The crew has just retaken its guns, using up to half its move or more"
};
static const struct field counter_battery = { OPTION("counter-battery"), FLAG,
					      .help = "The target is artillery" };
static const struct field mixed = { OPTION("mixed"), FLAG,
				    .help = "Rifles and smoothbores fire together at artillery" };
static const struct field by_section = { OPTION("by-section"), FLAG,
					 .help = "They fire by section" };
static const struct field flank = { OPTION("flank"), FLAG,
				    .help = "It takes enemy artillery in the flank" };
static const struct field casualties = {
	OPTION("casualties"), WHOLE(0, 1000),
	.help = "Casualties from the fire table, to be raised for the flank"
};

static struct artillery_fire bombardment_facts(struct call *call)
{
	bool has_mixed_guns = call->record &&
			      name_at(call->record->json, "ordnance", &ordnances) == ORDNANCE_MIXED;
	return (struct artillery_fire){
		.range = fact_given(call, &range) ? fact_number(call, &range) : NOT_GIVEN,
		.foliage = fact_flag(call, &foliage),
		.light_woods = fact_number(call, &light_woods),
		.heavy_woods = fact_number(call, &heavy_woods),
		.first_fire = fact_flag(call, &first_fire),
		.opening_volley = fact_flag(call, &field_opening_volley),
		.close_range = fact_flag(call, &close_range),

		.clearing = call->record && whole_at(call->record->json, "clearing") > 0,
		.retaking = fact_or(call, &retaken, NOT_RETAKEN),
		.counter_battery = fact_flag(call, &counter_battery) || fact_flag(call, &mixed) ||
				   fact_flag(call, &flank),
		.mixed = fact_flag(call, &mixed) || has_mixed_guns,
		.by_section = fact_flag(call, &by_section),
		.flank = fact_flag(call, &flank),
		.casualties = fact_or(call, &casualties, NOT_GIVEN),
	};
}

static void bombard(struct call *call)
{
	if (is_hindered(call, &range))
		return;
	struct fire_effect result = jr_artillery_fire(&call->play, bombardment_facts(call));
	if (!result.can_fire) {
		answer_word(call, "cannot-fire");
		return;
	}
	json_object_set_new(call->event, "multiplier", json_quantity(result.multiplier));
	json_object_set_new(call->event, "casualty_multiplier",
			    json_quantity(result.casualty_multiplier));
	if (result.casualties != NOT_GIVEN)
		set_whole(call->event, "casualties", result.casualties);
	set_flag(call->event, "canister", result.canister);
	set_flag(call->event, "smoothbore_saves", result.smoothbore_saves);
	set_flag(call->event, "hit_forces_check", true);
	mark_fired(call);
	answer_number(call, result.modifier);
}

const struct verb artillery_verb = {
	.name = "artillery",
	.summary = "The modifier to artillery fire, and what else applies (Johnny Reb)",
	.example = "wg-weapons artillery --range 5 --foliage --light-woods 4 --first-fire",
	.kind = VERB_LOOK_UP,
	.subject = &any_battery,
	.options = FIELDS(&range, &foliage, &light_woods, &heavy_woods, &first_fire,
			  &field_opening_volley, &close_range, &field_out_of_ammo, &retaken,
			  &counter_battery, &mixed, &by_section, &flank, &casualties),
	.run = bombard,
};

static void fire_volley(struct call *call)
{
	if (is_hindered(call, &range))
		return;
	struct fire_effect result = jr_small_arms_fire(
		&call->play, fact_flag(call, &field_opening_volley), fact_flag(call, &close_range));
	json_object_set_new(call->event, "multiplier", json_quantity(result.multiplier));
	mark_fired(call);
	answer_number(call, result.modifier);
}

const struct verb volley_verb = {
	.name = "volley",
	.summary = "The opening volley and close range, for small arms (Johnny Reb)",
	.example = "wg-weapons volley --opening-volley --close-range",
	.kind = VERB_LOOK_UP,
	.subject = &any_small_arms,
	.options = FIELDS(&field_opening_volley, &close_range, &range),
	.run = fire_volley,
};

static const struct field arc = { OPTION("arc"), NUMBER(0, 360), .label = "DEGREES",
				  .help = "The field of fire that is wanted" };

static void clear_slope(struct call *call)
{
	int turns = jr_clearing_turns(&call->play, fact_number(call, &arc));
	set_whole(lasting(call), "clearing", turns);
	answer_number(call, turns);
}

const struct verb clear_verb = {
	.name = "clear",
	.summary = "Turns to clear a field of fire on a wooded slope (Johnny Reb)",
	.example = "wg-weapons clear --arc 90",
	.kind = VERB_LOOK_UP,
	.subject = &any_battery,
	.options = FIELDS(&arc),
	.run = clear_slope,
};

static void go_wrong(struct call *call)
{
	enum misfire result = jr_misfire(&call->play);
	if (result == MISFIRE_OUT_OF_AMMO)
		set_flag(lasting(call), "out_of_ammo", true);
	answer_name(call, &misfires, result);
}

const struct verb misfire_verb = {
	.name = "misfire",
	.summary = "What a fire roll of 2 does (Johnny Reb)",
	.example = "wg-weapons misfire",
	.kind = VERB_LOOK_UP,
	.subject = &any_unit,
	.run = go_wrong,
};
