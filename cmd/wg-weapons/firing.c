/* What firing needs of a unit, and does to it, under either rule set. */
#include "verbs.h"

static bool carries_small_arms(const struct record *record)
{
	return any_unit.fits(record) && !is_battery(record);
}

const struct subject any_small_arms = { "infantry or cavalry in play", carries_small_arms };

bool is_hindered(struct call *call, const struct field *range)
{
	json_t *sight = call->record ? value_at(call->record->json, "sight") : NULL;
	if (fact_flag(call, &field_out_of_ammo))
		tell(&call->play, "It cannot fire until it has ammunition");
	else if (sight && fact_given(call, range) &&
		 fact_number(call, range) > json_number_value(sight))
		tell(&call->play, "It cannot fire beyond the %s that it sees through the smoke",
		     in_inches(json_number_value(sight)).chars);
	else
		return false;
	answer_word(call, "cannot-fire");
	return true;
}

void mark_fired(struct call *call)
{
	set_flag(lasting(call), "has_fired", true);
	json_object_del(lasting(call), "opening_volley");
}
