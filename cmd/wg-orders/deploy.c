#include "rules/fire_fury/forces.h"
#include "verbs.h"

/* Thousands of ids would be no help, and would outgrow a line. */
static void tell_line(struct call *call, const struct army *units, const int *places)
{
	enum { MOST_NAMED = 200 };
	const char *line[MOST_NAMED] = { NULL };
	for (size_t i = 0; units->count <= MOST_NAMED && i < units->count; i++)
		line[places[i]] = id_of(units->members[i]);
	for (int place = 0; place < MOST_NAMED && line[place]; place++) {
		tell(&call->play, "%s%s", place ? " " : ": ", line[place]);
		json_array_append_new(array_at(call->event, "line"), json_text(line[place]));
	}
}

/*
 * The shuffle is the army's, so it is counted on the army's first record. Those who have a profile
 * are gathered on the way, as a large army is slow to go through again.
 */
static int place_units(struct call *call, const struct army *army, struct army *commanders)
{
	struct army waiting = { 0 };
	int taken = 0;
	for (size_t i = 0; i < army->count; i++) {
		struct record *record = army->members[i];
		if (value_at(record->json, "status") && value_at(record->json, "character"))
			army_add(commanders, record);
		if (!any_unit.fits(record))
			continue;
		if (value_at(record->json, "position") && !fact_given(call, &option_reroll))
			taken = most_of(taken,
					least_of(whole_at(record->json, "position"), ROSTER_LIMIT));
		else
			army_add(&waiting, record);
	}
	if (!waiting.count)
		return 0;
	event_begin(call, "orders-deploy", army->members[0]);
	int count = (int)waiting.count, *places = ff_deploy(&call->play, count);
	for (int i = 0; i < count; i++)
		set_whole(waiting.members[i]->json, "position", taken + places[i] + 1);
	tell(&call->play, "%d unit%s dealt into line from the left", count,
	     count == 1 ? " is" : "s are");
	tell_line(call, &waiting, places);
	answer_number(call, count);
	event_end(call);
	free(places);
	free(waiting.members);
	return count;
}

static void alter_line(struct call *call)
{
	look_up(call, "orders-alter", call->record, alter_verb.run);
}

void deploy_army(struct call *call, const struct army *army)
{
	struct army commanders = { 0 };
	if (place_units(call, army, &commanders) && commanders.count)
		work_on(call, army_senior(&commanders), alter_line);
	free(commanders.members);
}

static void deploy_all(struct call *call)
{
	struct armies armies = armies_of(&call->roster);
	for (size_t i = 0; i < armies.count; i++)
		deploy_army(call, &armies.each[i]);
	armies_free(&armies);
}

const struct verb deploy_verb = {
	.name = "deploy",
	.summary = "Deal each army's units into line, from the left",
	.about = "A senior commander who has a profile then rolls for how many he may move.",
	.example = "wg-oob generate --side union --year 1863 --size division |\n  wg-orders "
		   "profile | wg-orders deploy",
	.kind = VERB_FILTER,
	.options = FIELDS(&option_reroll),
	.run = deploy_all,
};
