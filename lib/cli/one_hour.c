#include "cli/one_hour.h"

const struct field option_variant = {
	OPTION("variant"), SOME_OF(variants),
	.help = "Variants in play; a game keeps those of its last turn"
};

static bool is_troops(const struct record *record)
{
	return any_unit.fits(record) &&
	       (value_at(record->json, "troop") || value_at(record->json, "arm"));
}

const struct subject any_troops = { "a unit in play with a troop", is_troops };

/* A game remembers its variants, so that leaving the option off changes no rule. */
struct variants version_facts(struct call *call)
{
	json_t *game = call->roster.game ? call->roster.game->json : NULL, *name;
	struct variants played = { fact_names(call, &option_variant) };
	size_t i;
	if (fact_given(call, &option_variant))
		return played;
	json_array_foreach(json_object_get(game, "variants"), i, name)
		if (json_is_string(name) && names_find(&variants, json_string_value(name)) >= 0)
			played.bits |= 1U << names_find(&variants, json_string_value(name));
	return played;
}

enum troop troop_fact(struct call *call)
{
	if (fact_known(call, &field_troop) || !fact_known(call, &field_arm))
		return fact_name(call, &field_troop);
	return names_find(&troops, arms.list[fact_name(call, &field_arm)]);
}

bool is_american(const struct record *record)
{
	const struct names americans = { .list = LIST("american", "americans", "america", "patriot",
						      "patriots", "continental", "union") };
	return record && names_find(&americans, side_of(record)) >= 0;
}

void settle_morale(struct call *call, struct morale_test unit)
{
	struct morale_result test = ohw_test_morale(&call->play, version_facts(call), unit);
	json_t *effects = lasting(call);
	set_whole(effects, "hits", least_of(test.hits, field_hits.most));
	set_whole(call->event, "hits", test.hits);
	if (test.outcome == TEST_ELIMINATED) {
		set_text(effects, "state", "eliminated");
		json_object_del(effects, "retired");
	} else if (test.outcome == TEST_RETIRES) {
		set_flag(effects, "retired", true);
		if (current_turn(call))
			set_whole(effects, "retired_turn", current_turn(call));
		set_whole(call->event, "inches", test.inches);
	}
	answer_name(call, &test_outcomes, test.outcome);
}
