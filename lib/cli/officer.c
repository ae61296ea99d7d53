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
	bool dies = wound_kills(&call->play, turn);
	json_t *effects = lasting(call);
	set_text(effects, "officer", dies ? "killed" : "wounded");
	set_whole(effects, "wound_turns", turn);
	if (dies)
		json_object_del(effects, "wound_turns");
	answer_name(call, &results, dies);
}
