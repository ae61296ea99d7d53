/* Johnny Reb 2: officer casualties. */
#include "rules/johnny_reb/officer.h"
#include "cli/officer.h"
#include "verbs.h"

static const struct field enemy_range = { OPTION("range"), INCHES,
					  .help = "The nearest that an enemy came this turn" };

static bool is_at_risk(const struct record *record)
{
	const struct names gone = { .list = LIST("removed", "maimed", "mortal-wound", "killed") };
	return is_in_play(record) && name_at(record->json, "officer", &gone) < 0;
}

static void endanger(struct call *call)
{
	struct casualty casualty =
		jr_officer_casualty(&call->play, fact_number(call, &enemy_range));
	bool was_wounded = call->record && has_wounded_officer(call->record);
	json_t *effects = lasting(call);
	/* A lesser hurt neither heals a wound nor shortens a stay with the surgeon. */
	if (casualty.fate >= FATE_PINNED && !(was_wounded && casualty.fate < FATE_WOUNDED))
		set_text(effects, "officer", fates.list[casualty.fate]);
	if (casualty.turns) {
		set_whole(effects, "officer_turns",
			  most_of(casualty.turns, whole_at(effects, "officer_turns")));
		set_whole(call->event, "turns", casualty.turns);
	}
	if (casualty.fate > FATE_WOUNDED) {
		json_object_del(effects, "officer_turns");
		json_object_del(effects, "wound_turns");
	}
	if (casualty.witnesses)
		set_whole(call->event, "witness_penalty", casualty.witnesses);
	if (casualty.fate == FATE_WOUNDED && call->record)
		remark(&call->play, "he stays unless you set officer=removed");
	answer_name(call, &fates, casualty.fate);
}

const struct verb officer_verb = {
	.name = "officer",
	.summary = "Whether an officer is hit, and how badly (Johnny Reb)",
	.about = "With --unit, wg-game next then counts down his turns, or rolls for his wound.",
	.example = "wg-combat officer --range 1.5 --dice 6,7,3",
	.kind = VERB_LOOK_UP,
	.subject = &(const struct subject){ "a command whose officer is in the field", is_at_risk },
	.options = FIELDS(&enemy_range),
	.run = endanger,
};

const struct verb wound_verb = {
	.name = "wound",
	.summary = "Whether a wounded officer who stays lives (Johnny Reb)",
	.example = "wg-combat wound --turn 2 --odds",
	.kind = VERB_LOOK_UP,
	.subject =
		&(const struct subject){ "a command with a wounded officer", has_wounded_officer },
	.options = FIELDS(&option_wound_turn),
	.run = roll_for_wound,
};
