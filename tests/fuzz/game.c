#include "fuzz.h"
#include "game/history.h"
#include "game/undo.h"
#include "record/past.h"

static bool undo(struct text *file)
{
	struct roster roster = EMPTY_ROSTER;
	struct error error = { 0 };
	read_bytes(&roster, text_string(file), file->length);
	text_cut(file, 0);
	past_unfold_commands(&roster, 1, IGNORE_FAULTS);
	struct timeline timeline = timeline_open(&roster);
	json_auto_t *undone = roster.game ? timeline_undo(&timeline, &error) : NULL;
	timeline_close(&timeline);
	bool done = undone && history_write(file, &roster, true, &error);
	roster_free(&roster);
	return done;
}

/* Saves the game as a command would, after changing it or not. False if it is no sound game. */
static bool save(struct text *file, bool changes)
{
	struct roster roster = EMPTY_ROSTER;
	read_bytes(&roster, text_string(file), file->length);
	bool sound = roster.game;
	EACH_RECORD(record, &roster)
		sound = sound && !record->faulty;
	text_cut(file, 0);
	struct snapshot before = history_snapshot(&roster);
	if (sound && changes) {
		set_text(roster.game->json, "mark", "changed");
		roster_add(&roster, record_json("event"));
		if (roster.first_root && !roster.first_root->first_child)
			roster.first_root->removed = true;
		history_add(&roster, before, (struct signature){ .command = "fuzz" });
	} else if (sound) {
		roster_arrange(&roster, true);
	}
	sound = sound && history_write(file, &roster, true, &(struct error){ 0 });
	free(before.records);
	roster_free(&roster);
	return sound;
}

/* A command passes old lines on unread, so a fault in one may come to light only later. */
static bool has_damaged_past(const struct text *file)
{
	struct roster roster = EMPTY_ROSTER;
	bool is_damaged = false;
	read_bytes(&roster, text_string(file), file->length);
	past_unfold(&roster, IGNORE_FAULTS);
	EACH_RECORD(record, &roster)
		is_damaged = is_damaged || record->faulty;
	roster_free(&roster);
	return is_damaged;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct text file = { 0 }, saved = { 0 };
	text_put_bytes(&file, (const char *)data, size);
	if (save(&file, false)) {
		text_put_bytes(&saved, file.chars, file.length);
		insist(save(&file, true) ? undo(&file) && equal(file.chars, saved.chars)
					 : has_damaged_past(&saved));
		for (int i = 0; i < 4 && undo(&file); i++)
			continue;
	}
	text_free(&file);
	text_free(&saved);
	return 0;
}
