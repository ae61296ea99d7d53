#include "verbs.h"

static bool is_firebrand(const struct record *record)
{
	return name_at(record->json, "status", &statuses) == COMMANDER_EXCEPTIONAL ||
	       flag_at(record->json, "firebrand");
}

/* Names have a stream of their own, and one that the user gave is never replaced. */
static void name_commander(struct call *call)
{
	json_t *json = call->record->json;
	bool is_users = value_at(json, "commander") &&
			!value_at(json_object_get(json, "draws"), "commander");
	if (is_users || !rolls_field(call, &field_commander))
		return;
	int side = name_at(json, "side", &sides);
	enum echelon echelon = echelon_of(call->record);
	keep_field(call, &field_commander, json_text(ff_invent_name(&call->play).chars));
	if (!value_at(json, "rank"))
		set_text(json, "rank",
			 ff_usual_rank(&call->play, side < 0 ? SIDE_UNION : side,
				       echelon == ECHELON_UNKNOWN ? ECHELON_BRIGADE : echelon));
}

static void profile_commander(struct call *call)
{
	name_commander(call);
	if (rolls_field(call, &field_status))
		keep_name(call, &field_status, ff_roll_status(&call->play));
	if (rolls_field(call, &field_character))
		keep_field(call, &field_character, json_integer(ff_roll_character(&call->play)));
	if (rolls_field(call, &field_grade))
		keep_name(call, &field_grade, ff_roll_grade(&call->play));
}

static void inspire(struct call *call, struct record *unit)
{
	const struct record *division = record_above(unit, ECHELON_DIVISION);
	if (!division || !is_member(division) ||
	    (value_at(unit->json, "firebrand") && !fact_given(call, &option_reroll)))
		return;
	if (is_firebrand(division))
		set_flag(unit->json, "firebrand", true);
	else
		json_object_del(unit->json, "firebrand");
}

static void profile(struct call *call)
{
	EACH_MEMBER(record, &call->roster)
		if (has_commander(record) || value_at(record->json, "commander"))
			work_on(call, record, profile_commander);
	EACH_MEMBER(record, &call->roster)
		if (is_unit(record))
			inspire(call, record);
}

const struct verb profile_verb = {
	.name = "profile",
	.summary = "Give each commander a name, status, character and grade",
	.about = "The units of an exceptional division commander are marked firebrand, for "
		 "wg-morale assign.",
	.example = "wg-oob generate --side confederate --year 1862 | wg-orders profile",
	.kind = VERB_FILTER,
	.options = FIELDS(&option_reroll),
	.run = profile,
};
