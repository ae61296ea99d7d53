/* Johnny Reb 2: several units become one, so this look-up picks its own from the roster. */
#include "rules/johnny_reb/morale.h"

#include "verbs.h"

static const struct field parts = {
	OPTION("part"), TEXT("LEVEL:FIGURES[:STANDS]"), .repeats = true,
	.help = "A merging unit, such as green:8:2; the level is militia, green, average or elite"
};

static struct merging typed_part(struct call *call, const char *typed)
{
	const char *rest = typed + strcspn(typed, ":");
	long long figures = 0, stands = 0;
	int training = names_parse(&trainings, word("%.*s", (int)(rest - typed), typed).chars,
				   STATUS_USAGE, &call->error);
	if (!skip(&rest, ":") || !scan_digits(&rest, &figures) ||
	    (skip(&rest, ":") && !scan_digits(&rest, &stands)) || *rest || figures > MEN_LIMIT ||
	    stands > MEN_LIMIT)
		fail(&call->error, STATUS_USAGE,
		     "\"%s\" is not LEVEL:FIGURES[:STANDS], such as green:8:2", typed);
	return failed(&call->error) ? (struct merging){ 0 }
				    : (struct merging){ training, (int)figures, (int)stands };
}

static struct merging listed_part(struct call *call, struct record *unit)
{
	call->record = unit;
	struct merging part = { .training = fact_name(call, &field_training),
				.stands = clamp(whole_at(unit->json, "stands"), 0, MEN_LIMIT) };
	part.figures =
		fact_whole(call, fact_known(call, &field_figures) ? &field_figures : &field_men);
	call->record = NULL;
	return part;
}

static void check_alike(struct call *call, const struct record *unit, const struct record *first)
{
	if (!is_on_side(unit, side_of(first)))
		fail(&call->error, STATUS_DATA, "it is on another side");
	if (name_at(unit->json, "arm", &arms) != name_at(first->json, "arm", &arms))
		fail(&call->error, STATUS_DATA, "it is of another arm");
	for (const char *const *key = LIST("figures", "stands"); *key; key++)
		if (!value_at(unit->json, *key) != !value_at(first->json, *key))
			fail(&call->error, STATUS_DATA,
			     "%s: give them for all the units, or for none", *key);
}

/* The first unit named carries on, with everyone's men. */
static void join(struct call *call, const struct army *units, enum training training)
{
	json_t *merged = units->members[0]->json;
	for (size_t i = 1; i < units->count; i++) {
		json_t *other = units->members[i]->json;
		for (const char *const *key = LIST("men", "figures", "stands", "guns"); *key; key++)
			if (value_at(other, *key)) {
				set_whole(merged, *key,
					  (long long)whole_at(merged, *key) +
						  whole_at(other, *key));
				set_whole(other, *key, 0);
			}
		set_text(other, "state", "merged");
	}
	set_text(merged, "training", trainings.list[training]);
	set_flag(merged, "opening_volley", true);
	set_text(call->event, "unit", id_of(units->members[0]));
	set_text(call->event, "side", side_of(units->members[0]));
}

static void merge_units(struct call *call)
{
	struct army units = picked_records(call, &any_unit);
	struct merging *list = NULL;
	size_t count = 0;
	const char *typed;
	refuse_both(call, &parts, &option_unit);
	for (size_t i = 0; (typed = fact_item(call, &parts, i)); i++)
		APPEND(list, count, typed_part(call, typed));
	for (size_t i = 0; i < units.count && !failed(&call->error); i++) {
		APPEND(list, count, listed_part(call, units.members[i]));
		check_alike(call, units.members[i], units.members[0]);
		error_place(&call->error, "%s", id_of(units.members[i]));
	}
	if (count < 2)
		fail(&call->error, STATUS_USAGE,
		     "needs two or more units, as LEVEL:FIGURES[:STANDS] or by --unit");
	enum training training = list && !failed(&call->error) ? jr_merge(&call->play, list, count)
							       : TRAINING_MILITIA;
	if (units.count && !failed(&call->error) && !call->dice.exact)
		join(call, &units, training);
	answer_name(call, &trainings, training);
	free(units.members);
	free(list);
}

const struct verb merge_verb = {
	.name = "merge",
	.summary = "The grade of units that merge (Johnny Reb)",
	.about = "With --unit, the first takes in the others.",
	.example = "wg-morale merge green:8:2 elite:6:2",
	.kind = VERB_LOOK_UP,
	.arguments = FIELDS(&parts),
	.options = FIELDS(&option_unit),
	.run = merge_units,
};
