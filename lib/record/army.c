#include "record/army.h"

void army_add(struct army *army, struct record *record)
{
	APPEND(army->members, army->count, record);
}

static struct armies group(const struct roster *roster, bool by_army)
{
	struct map found = { 0 };
	struct text key = { 0 };
	EACH_IN_CHAIN(record, roster) {
		const struct record *head = echelon_of(record) == ECHELON_ARMY
						    ? record
						    : record_above(record, ECHELON_ARMY);
		text_cut(&key, 0);
		name_fold(&key, side_of(record));
		text_add(&key, " %s", head && by_army ? id_of(head) : "");
		if (!map_get(&found, key.chars))
			map_put(&found, key.chars, allocate(1, sizeof(struct army)));
		army_add(map_get(&found, key.chars), record);
	}
	struct armies armies = { allocate(found.count, sizeof(struct army)), found.count };
	for (size_t i = 0; i < found.count; i++) {
		armies.each[i] = *(struct army *)found.items[i];
		free(found.items[i]);
	}
	map_free(&found);
	text_free(&key);
	return armies;
}

struct armies armies_of(const struct roster *roster)
{
	return group(roster, true);
}

struct armies sides_of(const struct roster *roster)
{
	return group(roster, false);
}

void armies_free(struct armies *armies)
{
	for (size_t i = 0; i < armies->count; i++)
		free(armies->each[i].members);
	free(armies->each);
}

bool has_commander(const struct record *record)
{
	enum echelon echelon = echelon_of(record);
	if (record->type == RECORD_FORMATION)
		return true;
	return is_unit(record) && !is_battery(record) &&
	       (echelon <= ECHELON_BRIGADE || echelon == ECHELON_UNKNOWN ||
		!value_at(record->json, "parent"));
}

bool has_profile(const struct record *record)
{
	return value_at(record->json, "status") || value_at(record->json, "character") ||
	       value_at(record->json, "grade");
}

struct record *army_senior(const struct army *army)
{
	struct record *senior = army->members[0];
	bool is_supreme = has_profile(senior) && echelon_of(senior) == ECHELON_ARMY;
	for (size_t i = 1; i < army->count && !is_supreme; i++) {
		struct record *other = army->members[i];
		if (has_profile(other) != has_profile(senior)
			    ? has_profile(other)
			    : echelon_of(other) < echelon_of(senior))
			senior = other;
	}
	return senior;
}
