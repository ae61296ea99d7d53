#include "cli/officer.h"

#include "rules/johnny_reb/officer.h"

const struct field option_wound_turn = { OPTION("turn"), WHOLE(1, 1000),
					 .help = "His turn since the wound, from 1" };

static const struct names results = { .list = LIST("survives", "dies") };

bool has_wounded_officer(const struct record *record)
{
	return same_name(text_at(record->json, "officer"), "wounded");
}

void roll_for_wound(struct call *call)
{
	bool counts_own = call->record && !fact_given(call, &option_wound_turn);
	int turn = counts_own ? clamp(whole_at(call->record->json, "wound_turns") + 1, 1,
				      option_wound_turn.most)
			      : fact_whole(call, &option_wound_turn);
	bool dies = jr_wound_kills(&call->play, turn);
	json_t *effects = lasting(call);
	set_text(effects, "officer", dies ? "killed" : "wounded");
	set_whole(effects, "wound_turns", turn);
	if (current_turn(call))
		set_whole(effects, "wound_rolled", current_turn(call));
	if (dies)
		json_object_del(effects, "wound_turns");
	answer_name(call, &results, dies);
}

/* A wounded officer who stays still leads; any other casualty does not. */
bool is_officer_out(const struct record *record)
{
	return (value_at(record->json, "officer") && !has_wounded_officer(record)) ||
	       whole_at(record->json, "officer_turns") > 0;
}

int officer_benefit(struct call *call, const struct field *option)
{
	int benefit = fact_whole(call, option);
	if (!benefit || !call->record || !is_officer_out(call->record))
		return benefit;
	tell(&call->play, "Its officer is out of action. ");
	return 0;
}
