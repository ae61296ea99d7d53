#include "rules/fire_fury/forces.h"
#include "verbs.h"

static const struct field blanks = { OPTION("blanks"), WHOLE(0, 1000), .label = "PERCENT",
				     .help = "Blank cards to add, for each hundred units" };

/* A brigade is its regiments: a battery alone does not keep it. */
static bool is_emptied(struct record *formation)
{
	bool is_brigade = echelon_of(formation) == ECHELON_BRIGADE &&
			  name_at(formation->json, "arm", &arms) != ARM_ARTILLERY;
	bool had_units = false;
	EACH_WITHIN(record, formation) {
		if (!is_unit(record) || (is_brigade && is_battery(record)))
			continue;
		if (!record->removed)
			return false;
		had_units = true;
	}
	return had_units;
}

static void pass_upward(struct record *record)
{
	for (struct record *lost = record->parent; lost && lost->removed; lost = lost->parent)
		if (value_at(lost->json, "parent"))
			json_object_set(record->json, "parent", value_at(lost->json, "parent"));
		else
			json_object_del(record->json, "parent");
}

static void deal_army(struct call *call, const struct army *army, int percent)
{
	int units = 0;
	for (size_t i = 0; i < army->count; i++)
		units += is_unit(army->members[i]);
	call->record = army->members[0];
	roll_begin(call, "randomize");
	bool *dealt = ff_deal_with_blanks(&call->play, units, percent), *next = dealt;
	if (percent)
		roll_end(call);
	for (size_t i = 0; i < army->count; i++)
		if (is_unit(army->members[i]))
			army->members[i]->removed = !*next++;
	for (size_t i = 0; i < army->count; i++)
		if (army->members[i]->type == RECORD_FORMATION)
			army->members[i]->removed = is_emptied(army->members[i]);
	for (size_t i = 0; i < army->count; i++)
		pass_upward(army->members[i]);
	free(dealt);
}

static void randomize(struct call *call)
{
	int percent = fact_whole(call, &blanks);
	struct armies armies = armies_of(&call->roster);
	for (size_t i = 0; i < armies.count && !failed(&call->error); i++)
		deal_army(call, &armies.each[i], percent);
	armies_free(&armies);
}

const struct verb randomize_verb = {
	.name = "randomize",
	.summary = "Lose some units to blank cards",
	.about = "Each army's units are shuffled with the blanks, and as many cards are dealt as "
		 "there were units.",
	.example = "wg-oob generate --side both --year 1862 | wg-oob randomize --blanks 25",
	.kind = VERB_FILTER,
	.options = FIELDS(&blanks),
	.run = randomize,
};
