#include "game/state.h"

bool is_state(const struct roster *roster, const struct record *record)
{
	return is_member(record) || record == roster->game ||
	       (record->type == RECORD_TABLE && !record->removed);
}

const char *state_key(const struct record *record)
{
	return record->type == RECORD_GAME    ? ""
	       : record->type == RECORD_TABLE ? name_of(record)
					      : id_of(record);
}

struct stream state_hash(const char *line)
{
	struct stream stream;
	stream_key(&stream, line, "digest", "");
	return stream;
}

struct word state_digest(const struct record *record)
{
	if (!record || record->removed)
		return NO_WORD;
	AUTO_FREE char *line = json_dumps(record->json, JSON_COMPACT | JSON_SORT_KEYS);
	return word("%08x%02x", state_hash(line).key[0], state_hash(line).key[1] & 0xff);
}

void copy_state(struct game *copy, const struct game *original)
{
	roster_free(&copy->roster);
	EACH_RECORD(record, &original->roster)
		if (is_state(&original->roster, record))
			roster_add(&copy->roster, json_deep_copy(record->json));
	game_link(copy);
}
