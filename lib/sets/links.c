#include "sets/links.h"

static void inspire(const struct game *game, struct record *unit)
{
	const struct record *division = record_above(unit, ECHELON_DIVISION);
	if (!division || !is_member(division) ||
	    (record_has(unit, &field_firebrand) && !game->rerolls))
		return;
	if (record_choice(division, &field_status) == COMMANDER_EXCEPTIONAL ||
	    record_flag(division, &field_firebrand))
		record_set_flag(unit, &field_firebrand, true);
	else
		record_clear(unit, &field_firebrand);
}

void profile_commanders(struct game *game)
{
	fire_fury_profile(game);
	EACH_MEMBER(record, &game->roster)
		if (is_unit(record))
			inspire(game, record);
}

void replace_commander(struct game *game, struct record *record)
{
	bool was_inspiring = record_choice(record, &field_status) == COMMANDER_EXCEPTIONAL;
	work_on(UNIT(game, record), fire_fury_succeed);
	EACH_WITHIN(unit, record)
		if (is_unit(unit) && record_above(unit, ECHELON_DIVISION) == record) {
			record_clear(was_inspiring ? unit : NULL, &field_firebrand);
			inspire(game, unit);
		}
}

void assign_personality(const struct unit *unit)
{
	richmond_assign(unit, &field_rating);
}

void fire_artillery(const struct unit *unit, struct artillery_fire fire)
{
	/* To speak of mixed guns or of a flank is to say that the target is artillery. */
	fire.counter_battery |= fire.mixed || fire.flank;
	fire.mixed |= record_choice(unit->record, &field_ordnance) == ORDNANCE_MIXED;
	johnny_reb_artillery(unit, fire);
}
