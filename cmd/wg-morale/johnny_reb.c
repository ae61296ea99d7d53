/* Johnny Reb 2: what helps and hurts a unit's morale. */
#include "cli/officer.h"
#include "rules/johnny_reb/morale.h"
#include "verbs.h"

static const struct field cover = { OPTION("cover"), SOME_OF(covers),
				    .help = "Its cover, of which the best counts" };
static const struct field chargers = { OPTION("chargers"), WHOLE(0, MEN_LIMIT),
				       .help = "All the men who are charging it" };
static const struct field rebel_yell = { OPTION("rebel-yell"), FLAG,
					 .help = "Confederates are charging it" };
static const struct field officer = { OPTION("officer"), WHOLE(0, 20), .fallback = "0",
				      .help = "The benefit of an infantry officer with it" };
static const struct field artillery_officer = {
	OPTION("artillery-officer"), WHOLE(0, 2), .fallback = "0",
	.help = "That of an artillery officer, for --arm artillery"
};
static const struct field saw = { OPTION("saw"), ONE_OF(witnessings), .label = "FALL",
				  .help = "It saw an officer fall, or die spectacularly" };
static const struct field artillery_hit = { OPTION("artillery-hit"), FLAG,
					    .help = "Artillery hit it" };
static const struct field routed_skirmishers = { OPTION("routed-skirmishers"), FLAG,
						 .help = "It saw friendly skirmishers rout" };

static void add_modifiers(struct call *call)
{
	struct situation unit = {
		.covers = fact_names(call, &cover),
		.out_of_ammo = fact_flag(call, &field_out_of_ammo),
		.men = fact_given(call, &chargers) ? fact_whole(call, &field_men) : 0,
		.chargers = fact_or(call, &chargers, 0),
		.rebel_yell = fact_flag(call, &rebel_yell),
		.is_artillery = fact_or(call, &field_arm, ARM_INFANTRY) == ARM_ARTILLERY,
		.officer = officer_benefit(call, &officer),
		.artillery_officer = officer_benefit(call, &artillery_officer),
		.witnessed = fact_or(call, &saw, SAW_NOTHING),
		.artillery_hit = fact_flag(call, &artillery_hit),
		.routed_skirmishers = fact_flag(call, &routed_skirmishers),
	};
	if (unit.rebel_yell) {
		unit.is_confederate = fact_or(call, &field_side, SIDE_UNION) == SIDE_CONFEDERATE;
		unit.year = fact_or(call, &field_year, 0);
	}
	set_flag(call->event, "must_check", unit.artillery_hit || unit.witnessed != SAW_NOTHING);
	array_at(call->event, "modifiers");
	answer_number(call, jr_morale_modifier(&call->play, unit));
}

const struct verb modifiers_verb = {
	.name = "modifiers",
	.summary = "Add up a unit's morale modifiers; plus is bad (Johnny Reb)",
	.example = "wg-morale modifiers --cover fence --men 200 --chargers 1200",
	.kind = VERB_LOOK_UP,
	.subject = &any_unit,
	.options = FIELDS(&cover, &field_out_of_ammo, &field_men, &chargers, &rebel_yell,
			  &field_side, &field_year, &officer, &artillery_officer, &field_arm, &saw,
			  &artillery_hit, &routed_skirmishers),
	.run = add_modifiers,
};

static void surrender(struct call *call)
{
	enum training training = jr_accept_surrender(&call->play, fact_name(call, &field_training));
	set_text(lasting(call), "training", trainings.list[training]);
	answer_name(call, &trainings, training);
}

const struct verb surrender_verb = {
	.name = "surrender",
	.summary = "A unit's grade after it accepts a surrender (Johnny Reb)",
	.example = "wg-morale surrender --level green --dice 4+5",
	.kind = VERB_LOOK_UP,
	.subject = &any_unit,
	.options = FIELDS(&field_training),
	.run = surrender,
};
