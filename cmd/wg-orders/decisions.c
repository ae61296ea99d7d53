/* What a commander decides by rolling against his character. */
#include "cli/officer.h"
#include "verbs.h"

#define COMMANDER &field_status, &field_character, &field_grade

static const struct field detached = { OPTION("detached"), FLAG, .help = "Now detached" };

enum needs { NEEDS_STATUS = 1, NEEDS_GRADE = 2 };

static struct commander commander_facts(struct call *call, enum needs needs)
{
	struct commander commander = { 0 };
	if (needs & NEEDS_STATUS)
		commander.status = fact_name(call, &field_status);
	commander.character = fact_whole(call, &field_character);
	if (needs & NEEDS_GRADE)
		commander.grade = fact_name(call, &field_grade);
	return commander;
}

static bool is_leader(const struct record *record)
{
	return record->type == RECORD_FORMATION && echelon_of(record) != ECHELON_BRIGADE &&
	       name_at(record->json, "arm", &arms) != ARM_ARTILLERY && is_in_play(record);
}

const struct subject any_leader = { "a leader above a brigade", is_leader };

/* Until it is rolled for, a battery is attached if it stands under a brigade. */
bool is_attached(const struct record *record)
{
	if (value_at(record->json, "attached"))
		return flag_at(record->json, "attached");
	return is_battery(record) && record_above(record, ECHELON_BRIGADE);
}

static bool attached_now(struct call *call)
{
	refuse_both(call, &field_attached, &detached);
	if (fact_given(call, &field_attached) || fact_given(call, &detached))
		return fact_given(call, &field_attached);
	if (!call->record)
		fail(&call->error, STATUS_USAGE, "needs --attached or --detached");
	return call->record && is_attached(call->record);
}

static void decide_alteration(struct call *call)
{
	answer_number(call, ff_positions_altered(&call->play, commander_facts(call, NEEDS_STATUS)));
}

const struct verb alter_verb = {
	.name = "alter",
	.summary = "How many units the commander may move after deployment",
	.example = "wg-orders alter --status average --character 7 --dice 8",
	.kind = VERB_LOOK_UP,
	.subject = &any_commander,
	.options = FIELDS(COMMANDER),
	.run = decide_alteration,
};

void decide_reserve(struct call *call)
{
	answer_number(call, ff_reserve_percent(&call->play,
					       commander_facts(call, NEEDS_STATUS | NEEDS_GRADE)));
}

const struct verb reserve_verb = {
	.name = "reserve",
	.summary = "The percentage of an advancing army that is kept in reserve",
	.example = "wg-orders reserve --status average --character 7 --grade bold --dice 5",
	.kind = VERB_LOOK_UP,
	.subject = &any_commander,
	.options = FIELDS(COMMANDER),
	.run = decide_reserve,
};

void decide_reaction(struct call *call)
{
	answer_name(call, &reactions, ff_react(&call->play, commander_facts(call, NEEDS_STATUS)));
}

const struct verb react_verb = {
	.name = "react",
	.summary = "What a holding commander does when the enemy is close",
	.example = "wg-orders react --status exceptional --character 8",
	.kind = VERB_LOOK_UP,
	.subject = &any_commander,
	.options = FIELDS(COMMANDER),
	.run = decide_reaction,
};

void decide_leader(struct call *call)
{
	struct commander leader = commander_facts(call, NEEDS_STATUS);
	enum leader_move move = ff_leader_move(&call->play, leader, attached_now(call));
	set_flag(lasting(call), "attached", ff_leader_ends_attached(move));
	answer_name(call, &leader_moves, move);
}

const struct verb leader_verb = {
	.name = "leader",
	.summary = "Whether a leader attaches to a brigade or leaves it",
	.example = "wg-orders leader --status average --character 6 --detached",
	.kind = VERB_LOOK_UP,
	.subject = &any_leader,
	.options = FIELDS(COMMANDER, &field_attached, &detached),
	.run = decide_leader,
};

void decide_ride(struct call *call)
{
	answer_number(call, ff_ride_inches(&call->play, commander_facts(call, NEEDS_GRADE)));
}

const struct verb ride_verb = {
	.name = "ride",
	.summary = "How far a detached leader moves",
	.example = "wg-orders ride --character 9 --grade rash",
	.kind = VERB_LOOK_UP,
	.subject = &any_leader,
	.options = FIELDS(COMMANDER),
	.run = decide_ride,
};

static bool can_command(const struct record *record)
{
	return has_profile(record) && !is_officer_out(record);
}

/* The brigade that an attached battery is with: its own, or else its formation's first. */
static struct record *brigade_with(const struct record *battery)
{
	EACH_ABOVE(above, battery)
		EACH_WITHIN(each, above)
			if (echelon_of(each) == ECHELON_BRIGADE && is_in_play(each) &&
			    can_command(each))
				return each;
	return NULL;
}

static struct record *controller_of(struct record *battery, bool attached)
{
	struct record *brigade = brigade_with(battery);
	EACH_ABOVE(above, battery)
		if (echelon_of(above) <= ECHELON_DIVISION && can_command(above) &&
		    !(attached && brigade))
			return above;
	/* With everyone out of action, it goes by the standing orders of its nearest commander. */
	EACH_ABOVE(above, battery)
		if (!brigade && has_profile(above))
			return above;
	return brigade ? brigade : battery;
}

void decide_battery(struct call *call)
{
	struct record *battery = call->record;
	bool attached = attached_now(call);
	if (battery)
		call->record = controller_of(battery, attached);
	struct commander commander = commander_facts(call, NEEDS_STATUS);
	if (battery)
		set_text(call->event, "answers_to", id_of(call->record));
	call->record = battery;
	enum battery_move move = ff_battery_move(&call->play, commander, attached);
	set_flag(lasting(call), "attached", ff_battery_ends_attached(move));
	answer_name(call, &battery_moves, move);
}

const struct verb battery_verb = {
	.name = "battery",
	.summary = "Whether a battery attaches to a brigade or leaves it",
	.about = "The commander is its brigade's if it is attached, and otherwise its division's.",
	.example = "wg-orders battery --status average --character 6 --attached",
	.kind = VERB_LOOK_UP,
	.subject = &any_battery,
	.options = FIELDS(COMMANDER, &field_attached, &detached),
	.run = decide_battery,
};
