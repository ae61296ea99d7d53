/* A verb on a saved game: lock it, read it, run, and save it or leave it as it was. */
#include "cli/internal.h"
#include "game/carried.h"
#include "game/history.h"
#include "game/redo.h"
#include "game/store.h"

static void play_on_game(struct call *call, struct snapshot before)
{
	const struct verb *verb = call->verb;
	struct game *game = call->game;
	if (verb->kind != VERB_REPORT && verb->game != GAME_REWOUND && verb->game != GAME_READ)
		carried_tables_update(game);
	size_t count = game->roster.count;
	run_on_roster(call);
	/* A filter has no events of its own, but the log should show what it did. */
	bool is_silent = verb->kind == VERB_FILTER && game->roster.count == count;
	struct changes changes = is_silent ? history_changes(before) : (struct changes){ 0 };
	if (changes.changed || changes.removed)
		announce(game, verb->rule, NULL, "changed", "%s %s: %zu changed, %zu removed",
			 call->tool->name, verb->name, changes.changed, changes.removed);
}

static void save(struct call *call, struct store *store, struct snapshot before)
{
	struct game *game = call->game;
	AUTO_TEXT contents = { 0 };
	bool is_logged = call->verb->game != GAME_REWOUND;
	if (is_logged)
		game_link(game);
	if ((!is_logged || history_add(&game->roster, before, call->command.chars)) &&
	    call->status == STATUS_OK &&
	    history_write(&contents, &game->roster, is_logged, &game->error))
		call->has_saved = store_replace(store, &contents, &game->error);
	if (call->has_saved)
		redo_save(store->path, game->undone, game_reporter(game));
}

bool read_game(struct call *call, const char *path)
{
	struct game *game = call->game;
	if (!read_path(call, path, false) || call->status != STATUS_OK)
		return false;
	if (!game->roster.game)
		return fail(&game->error, STATUS_DATA,
			    "%s: not a saved game; make one with wg-game new", path);
	if (game->roster.is_cut_short)
		return fail(&game->error, STATUS_DATA,
			    "%s: the game has been cut short; to play on with what is left, pass "
			    "it through jq -c .",
			    path);
	finish_reading(call);
	return call->status == STATUS_OK;
}

void run_on_game(struct call *call, const char *path)
{
	struct game *game = call->game;
	struct store store = { .descriptor = -1 };
	bool only_reads = call->verb->kind == VERB_REPORT || call->verb->game == GAME_READ ||
			  call->is_dry_run;
	if ((only_reads || store_lock(&store, path, game_reporter(game), &game->error)) &&
	    read_game(call, path)) {
		struct snapshot before = history_snapshot(&game->roster);
		game->undone = call->verb->game == GAME_REWOUND ? redo_load(store.path) : NULL;
		play_on_game(call, before);
		if (!only_reads && !call->is_dry_run && call->status == STATUS_OK &&
		    !failed(&game->error))
			save(call, &store, before);
		free(before.records);
	}
	store_unlock(&store);
	if (failed(&game->error) || call->status > STATUS_FOUND)
		return;
	if (call->verb->kind != VERB_REPORT)
		roster_keep_new_events(&game->roster);
	write_roster(call);
}
