#include "record/army.h"

void army_add(struct army *army, struct record *record)
{
	APPEND(army->members, army->count, record);
}

const char *army_side(const struct army *army)
{
	return side_of(army->members[0]);
}

void army_free(struct army *army)
{
	free(army->members);
}

static struct armies group(const struct roster *roster, bool by_army)
{
	struct map found = { 0 };
	AUTO_TEXT key = { 0 };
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
		army_free(&armies->each[i]);
	free(armies->each);
}

void army_copy(struct army *to, const struct army *from)
{
	to->count = 0;
	for (size_t i = 0; i < from->count; i++)
		army_add(to, from->members[i]);
}
