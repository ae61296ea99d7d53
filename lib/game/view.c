#include "game/view.h"

static const char *const visible[] = { "type",	  "id",	  "name",  "side",   "arm",   "troop",
				       "echelon", "men",  "guns",  "stands", "state", "disordered",
				       "retired", "hits", "smoke", "sight",  NULL };
static const char *const visible_once_fired[] = { "weapon", "ordnance", NULL };
static const char *const public_of_game[] = { "type", "format", "turn", NULL };
static const char *const public_of_event[] = { "type", "rule", "result", "text",
					       "turn", "date", NULL };
/* Events of no side, whose sentences tell only the time or who won. */
static const char *const public_rules[] = { "game-new",		"game-next",	   "combat-turn",
					    "campaign-advance", "campaign-battle", NULL };

/* A list or an object could hold anything, so only plain values are copied. */
static void copy_fields(json_t *to, const json_t *from, const char *const *keys)
{
	for (; *keys; keys++) {
		json_t *value = value_at(from, *keys);
		if (value && !json_is_object(value) && !json_is_array(value))
			json_object_set(to, *keys, value);
	}
}

static bool is_public_event(const struct record *record)
{
	for (const char *const *rule = public_rules; *rule; rule++)
		if (record->type == RECORD_EVENT && !value_at(record->json, "unit") &&
		    equal(text_at(record->json, "rule"), *rule))
			return true;
	return false;
}

/* Even a side's own seeds stay out: the enemy's rolls come from the same ones. */
static json_t *seen(const struct record *record, const char *side)
{
	json_t *shown = json_object();
	if (record->faulty) {
		/* Nothing is known of it, not even whose it is. */
	} else if ((is_member(record) || record->type == RECORD_EVENT) &&
		   is_on_side(record, side)) {
		json_object_update(shown, record->json);
		json_object_del(shown, "seed");
	} else if (is_unit(record) &&
		   (!value_at(record->json, "ready") || flag_at(record->json, "mobilizing"))) {
		copy_fields(shown, record->json, visible);
		if (flag_at(record->json, "has_fired") || flag_at(record->json, "revealed"))
			copy_fields(shown, record->json, visible_once_fired);
	} else if (record->type == RECORD_GAME) {
		copy_fields(shown, record->json, public_of_game);
	} else if (is_public_event(record)) {
		copy_fields(shown, record->json, public_of_event);
	}
	return shown;
}

bool restrict_to_view(struct roster *roster, const char *side, struct error *error)
{
	if (next_member(roster->first) && !roster_check_side(roster, side, error))
		return false;
	EACH_RECORD(record, roster) {
		json_t *shown = seen(record, side);
		struct text line = { 0 };
		json_write(&line, shown);
		json_decref(record->json);
		free(record->line);
		record->json = shown;
		record->line = line.chars;
		record->length = line.length;
		record->removed |= json_object_size(shown) == 0;
	}
	return true;
}
