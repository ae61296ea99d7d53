#include "sets/stands.h"

#include "rules/fire_fury/strength.h"
#include "sets/campaign/set.h"

int usual_men_per_stand(struct tables *tables)
{
	return play_number(&(struct play){ .tables = tables }, FIRE_FURY_NUMBERS, "men-per-stand");
}

void store_stands(struct roster *roster, int men_per_stand)
{
	EACH_MEMBER(record, roster)
		if (is_unit(record))
			record_set_number(record, &field_stands, stands_of(record, men_per_stand));
}

int stands_of(const struct record *unit, int men_per_stand)
{
	if (record_has(unit, &field_stands))
		return clamp(record_whole(unit, &field_stands), 0, MEN_LIMIT);
	/* A campaign is played on a map. */
	if (record_has(unit, &field_item))
		return 0;
	int men = record_whole(unit, &field_men);
	if (!record_has(unit, &field_men))
		return 1;
	if (is_battery(unit) && echelon_of(unit) >= ECHELON_BATTERY)
		return men > 0;
	return most_of(men > 0, (int)divide_nearest(men, men_per_stand));
}

void totals_add(struct totals *totals, const struct record *record, int men_per_stand)
{
	if (!is_unit(record) || !is_in_play(record))
		return;

	totals->units++;
	totals->men += record_whole(record, &field_men);
	totals->guns += record_whole(record, &field_guns);
	totals->stands += stands_of(record, men_per_stand);
}

struct totals totals_of(struct record *record, int men_per_stand)
{
	struct totals totals = { 0 };
	EACH_WITHIN(each, record)
		if (each == record || !is_unit(record))
			totals_add(&totals, each, men_per_stand);
	return totals;
}
