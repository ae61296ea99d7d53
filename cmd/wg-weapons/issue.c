#include "rules/richmond/guns.h"
#include "rules/richmond/small_arms.h"
#include "verbs.h"

static void issue_small_arms(struct call *call)
{
	if (!rolls_field(call, &field_weapon))
		return;
	struct setting setting = { .side = fact_name(call, &field_side) };
	setting.year = fact_whole(call, &field_year);
	setting.theater = fact_name(call, &field_theater);
	keep_name(call, &field_weapon, otr_issue_weapon(&call->play, setting));
}

static void check_unit(struct call *call)
{
	fact_or(call, &field_arm, ARM_INFANTRY);
	if (!is_battery(call->record))
		issue_small_arms(call);
	else if (rolls_field(call, &field_ordnance))
		fact_name(call, &field_side);
}

/* The lot is the army's, so it is counted on the first battery that needs guns. */
static void equip_batteries(struct call *call, const struct army *army)
{
	struct army batteries = { 0 };
	enum ordnance *kinds = allocate(army->count, sizeof *kinds);
	call->record = NULL;
	for (size_t i = 0; i < army->count; i++) {
		struct record *record = army->members[i];
		if (!is_member(record) || !any_battery.fits(record))
			continue;
		int kind = fact_given(call, &option_reroll)
				   ? -1
				   : name_at(record->json, "ordnance", &ordnances);
		kinds[batteries.count] = kind < 0 ? ORDNANCE_UNKNOWN : kind;
		army_add(&batteries, record);
		if (kind < 0 && !call->record)
			call->record = record;
	}
	if (call->record) {
		roll_begin(call, field_ordnance.key);
		otr_issue_ordnance(&call->play, fact_name(call, &field_side), kinds,
				   (int)batteries.count);
		roll_end(call);
		keep_rulings(call, call->record->json);
		for (size_t i = 0; i < batteries.count; i++)
			if (name_at(batteries.members[i]->json, "ordnance", &ordnances) !=
			    (int)kinds[i])
				set_text(batteries.members[i]->json, "ordnance",
					 ordnances.list[kinds[i]]);
	}
	free(batteries.members);
	free(kinds);
}

static void issue(struct call *call)
{
	EACH_MEMBER(record, &call->roster)
		if (any_unit.fits(record))
			work_on(call, record, check_unit);
	struct armies armies = armies_of(&call->roster);
	for (size_t i = 0; i < armies.count && !failed(&call->error); i++)
		equip_batteries(call, &armies.each[i]);
	armies_free(&armies);
}

const struct verb issue_verb = {
	.name = "issue",
	.summary = "Give units their small arms, and batteries their guns",
	.about = "Each army's guns keep within its limits on rifled and mixed batteries. The "
		 "options serve for units that do not say.",
	.example = "wg-oob generate --side confederate --year 1862 --theater west |\n  wg-weapons "
		   "issue",
	.kind = VERB_FILTER,
	.options = FIELDS(&field_side, &field_year, &field_theater, &option_reroll),
	.run = issue,
};
