/* A post that waits for the month. Were it carried out at once, those who post later would see what
 * it did. */
#include "game/carried.h"
#include "game/state.h"
#include "sets/campaign/nation.h"
#include "sets/campaign/post/post.h"

static void tell_back(struct game *game, struct record *nation, const struct game *trial)
{
	EACH_RECORD(event, &trial->roster) {
		AUTO_TEXT text = { 0 };
		if (event->type != RECORD_EVENT || !is_on_side(event, side_of(nation)))
			continue;
		/* A force that the post would make is not there yet. */
		struct record *about =
			map_get(&game->roster.by_id, record_text(event, &event_unit));
		text_put(&text, about ? "" : or_empty(record_text(event, &field_name)));
		text_separate(&text, ": ");
		put_without_notes(&text, game->play.tables, event);
		announce_dated(game, RULE_MONTH, about ? about : nation, "kept", "%s", text.chars);
	}
}

void campaign_keep_post(struct game *game, struct record *nation, const char *text)
{
	AUTO_TEXT post = { 0 };
	struct game trial;
	if (!strchr(text, '\n') || !strchr(text, '\n')[1])
		text_put(&post, or_empty(record_text(nation, &field_kept_post)));
	AUTO_FREE char *copy = copy_string(text);
	text_add(&post, "%s\n", trim(copy));
	game_open(&trial, game->sets, game->listener);
	copy_state(&trial, game);
	carried_tables_use(&trial, false);
	struct front front = front_of(&trial);
	if (take_post(&front, map_get(&trial.roster.by_id, id_of(nation)), NULL, post.chars,
		      REPEAT_IS_TAKEN)) {
		record_set_text(nation, &field_kept_post, post.chars);
		tell_back(game, nation, &trial);
	}
	if (failed(&trial.error))
		game->error = trial.error;
	front_free(&front);
	game_close(&trial);
}
