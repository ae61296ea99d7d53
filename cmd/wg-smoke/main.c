#include "cli/verb.h"
#include "rules/johnny_reb/smoke.h"

static const struct field turn = {
	OPTION("turn"), WHOLE(1, 100000),
	.help = "The row of the table: 1 for the position's first check"
};

static void keep_smoke(struct call *call, struct smoke smoke)
{
	json_t *effects = lasting(call);
	json_object_del(effects, "smoke");
	json_object_del(effects, "sight");
	if (smoke.density == SMOKE_NONE)
		return;
	set_text(effects, "smoke", densities.list[smoke.density]);
	json_object_set_new(effects, "sight", json_quantity(smoke.sight));
	json_object_set_new(call->event, "sight", json_quantity(smoke.sight));
}

/* A unit counts its own turns of fire. */
static int turns_of_fire(struct call *call)
{
	int fired = fact_given(call, &field_fired)
			    ? fact_whole(call, &field_fired)
			    : least_of(fact_or(call, &field_fired, 0) + 1, field_fired.most);
	set_whole(lasting(call), "fired", fired);
	set_flag(lasting(call), "has_fired", true);
	set_whole(call->event, "fired", fired);
	if (current_turn(call))
		set_whole(lasting(call), "fired_turn", current_turn(call));
	return fired;
}

static bool was_checked_this_turn(const struct call *call)
{
	return call->record && current_turn(call) &&
	       whole_at(call->record->json, "fired_turn") == current_turn(call) &&
	       !fact_given(call, &field_fired) && !fact_given(call, &turn);
}

static void check(struct call *call)
{
	struct smoke smoke;
	refuse_both(call, &turn, &field_fired);
	if (!call->record && !fact_given(call, &turn) && !fact_given(call, &field_fired))
		fail(&call->error, STATUS_USAGE, "needs --turn, or --arm and --fired, or --unit");
	if (call->record && was_checked_this_turn(call)) {
		json_t *unit = call->record->json;
		smoke = (struct smoke){ most_of(name_at(unit, "smoke", &densities), SMOKE_NONE),
					json_number_value(json_object_get(unit, "sight")) };
		tell(&call->play, "This turn's fire is already counted, until wg-game next");
		conclude(&call->play, "%s", smoke.density ? "the smoke stays" : "no smoke");
	} else if (fact_given(call, &turn)) {
		smoke = jr_smoke_check(&call->play, fact_whole(call, &turn));
	} else {
		enum arm arm = fact_name(call, &field_arm);
		smoke = jr_smoke_after_firing(&call->play, arm, turns_of_fire(call));
	}
	keep_smoke(call, smoke);
	answer_name(call, &densities, smoke.density);
}

static const struct verb check_verb = {
	.name = "check",
	.summary = "Whether a firing position is in smoke, and how far it sees",
	.about = "With --unit, run it on each turn that the unit fires. It counts the turns, and "
		 "rolls when a check is due.",
	.example = "wg-smoke check --arm artillery --fired 4",
	.kind = VERB_LOOK_UP,
	.subject = &any_unit,
	.options = FIELDS(&turn, &field_arm, &field_fired),
	.run = check,
};

static void sight(struct call *call)
{
	struct smoke smoke = jr_smoke_sight(&call->play);
	keep_smoke(call, smoke);
	set_text(call->event, "density", densities.list[smoke.density]);
	answer_number(call, smoke.sight);
}

static const struct verb sight_verb = {
	.name = "sight",
	.summary = "How far a unit sees, once there is smoke",
	.example = "wg-smoke sight --dice 7,11",
	.kind = VERB_LOOK_UP,
	.subject = &any_unit,
	.run = sight,
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-smoke", "Smoke and sighting distance, for Johnny Reb 2",
				   VERBS(&check_verb, &sight_verb) };
	return run_tool(&tool, argc, argv);
}
