/* A verb on a saved game: lock it, read it, run, and save it or leave it as it was. */
#include "cli/internal.h"

static void save(struct call *call, struct store *store, struct snapshot before)
{
	struct text contents = { 0 };
	/* That a command was taken back is said, but is no part of the game. */
	struct record *news = call->roster.last;
	if (call->is_undoing)
		news->removed = true;
	else
		relink(call);
	bool changed =
		call->is_undoing || game_record_command(&call->roster, before, call->command.chars);
	if (changed && call->status == STATUS_OK &&
	    game_write(&contents, &call->roster, &call->error))
		store_replace(store, &contents, &call->error);
	if (call->is_undoing)
		news->removed = false;
	text_free(&contents);
}

/* A forgotten --tables would change the rules in silence. */
static void mind_house_tables(struct call *call)
{
	json_t *game = call->roster.game->json, *name;
	size_t i;
	json_array_foreach(json_object_get(game, "house_tables"), i, name)
		if (json_is_string(name) &&
		    !is_house_table(call->play.tables, json_string_value(name)))
			note(call,
			     "this game has used a house table for %s, and ours is in use now; see "
			     "--tables",
			     json_string_value(name));
	for (i = 0; table_name_at(i); i++)
		if (is_house_table(call->play.tables, table_name_at(i)))
			add_once(array_at(game, "house_tables"), table_name_at(i));
}

static void play_on_game(struct call *call, struct snapshot before)
{
	if (call->verb->kind != VERB_REPORT && !call->verb->needs_game)
		mind_house_tables(call);
	size_t count = call->roster.count;
	run_on_roster(call);
	/* A filter has no events of its own, but the log should show what it did. */
	bool is_silent = call->verb->kind == VERB_FILTER && call->roster.count == count;
	struct changes changes = is_silent ? game_changes(before) : (struct changes){ 0 };
	if (changes.changed || changes.removed)
		announce(call, rule_of(call).chars, NULL, "changed",
			 "%s %s: %zu changed, %zu removed", call->tool->name, call->verb->name,
			 changes.changed, changes.removed);
}

void run_on_game(struct call *call, const char *path)
{
	struct store store = { .descriptor = -1 };
	bool only_reads = call->verb->kind == VERB_REPORT || fact_given(call, &option_odds);
	if ((only_reads || store_lock(&store, path, &call->error)) &&
	    read_path(call, path, false) && call->status == STATUS_OK) {
		struct snapshot before = game_snapshot(&call->roster);
		if (call->roster.game)
			play_on_game(call, before);
		else
			fail(&call->error, STATUS_DATA,
			     "%s: not a saved game; make one with wg-game new", path);
		if (!only_reads && !call->is_dry_run && call->status == STATUS_OK &&
		    !failed(&call->error))
			save(call, &store, before);
		free(before.records);
	}
	store_unlock(&store);
	if (failed(&call->error) || call->status > STATUS_FOUND)
		return;
	if (call->verb->kind != VERB_REPORT)
		keep_only_news(call);
	write_roster(call);
}
