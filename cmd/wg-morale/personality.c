/* On To Richmond: what kind of men a unit has. */
#include "rules/richmond/personality.h"
#include "rules/fire_fury/forces.h"
#include "verbs.h"

static struct enthusiasm_factors inspirations_of(struct call *call)
{
	return (struct enthusiasm_factors){ fact_flag(call, &field_firebrand),
					    fact_flag(call, &field_uniform),
					    fact_flag(call, &field_named) };
}

static enum level choose_level(struct call *call)
{
	if (fact_known(call, &field_quality) && !fact_given(call, &option_reroll))
		return otr_level_of(fact_name(call, &field_quality));
	json_object_del(call->record->json, field_morale.key);
	if (fact_given(call, &field_morale))
		return fact_name(call, &field_morale);
	return otr_roll_level(&call->play, fact_known(call, &field_rating)
						   ? ratings.list[fact_name(call, &field_rating)]
						   : NULL);
}

static void assign(struct call *call)
{
	/* A fault in the unit should come to light before any of the player's dice are used. */
	if (!fact_known(call, &field_quality) || fact_given(call, &option_reroll))
		fact_name(call, &field_side);
	if (rolls_field(call, &field_morale))
		keep_name(call, &field_morale, choose_level(call));
	enum level level = fact_name(call, &field_morale);
	if (rolls_field(call, &field_quality))
		keep_name(call, &field_quality,
			  otr_roll_quality(&call->play, fact_name(call, &field_side), level));
	enum quality quality = fact_name(call, &field_quality);
	if (otr_level_of(quality) != level)
		fail(&call->error, STATUS_DATA, "quality: %s is for %s troops, but morale is %s",
		     qualities.list[quality], levels.list[otr_level_of(quality)],
		     levels.list[level]);
	if (rolls_field(call, &field_enthusiastic))
		keep_field(call, &field_enthusiastic,
			   json_boolean(
				   otr_roll_enthusiasm(&call->play, level, inspirations_of(call))));
}

const struct verb assign_verb = {
	.name = "assign",
	.summary = "Give each unit a morale level, a quality and perhaps enthusiasm",
	.about = "The level follows from the unit's rating, if it has one. The options serve for "
		 "units that do not say.",
	.example = "wg-oob generate --side union --year 1863 --size division | wg-morale assign",
	.kind = VERB_FILTER,
	.subject = &any_unit,
	.options = FIELDS(&field_morale, &field_side, &option_reroll),
	.run = assign,
};

static const struct names enthusiasms = { .list = LIST("enthusiastic", "ordinary") };

static void look_up_enthusiasm(struct call *call)
{
	int usual = fact_known(call, &field_quality) ? otr_level_of(fact_name(call, &field_quality))
						     : LEVEL_GREEN;
	bool enthusiastic = otr_roll_enthusiasm(&call->play, fact_or(call, &field_morale, usual),
						inspirations_of(call));
	set_flag(lasting(call), "enthusiastic", enthusiastic);
	answer_name(call, &enthusiasms, !enthusiastic);
}

const struct verb enthusiasm_verb = {
	.name = "enthusiasm",
	.summary = "Whether a green or regular unit is enthusiastic",
	.example = "wg-morale enthusiasm --firebrand --named --dice 4",
	.kind = VERB_LOOK_UP,
	.subject = &any_unit,
	.options = FIELDS(&field_firebrand, &field_uniform, &field_named, &field_morale),
	.run = look_up_enthusiasm,
};
