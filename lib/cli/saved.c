/* A verb on a saved game: lock it, read it, run, and save it or leave it as it was. */
#include "cli/internal.h"
#include "game/battle/battle.h"
#include "game/carried.h"
#include "game/commands.h"
#include "game/history.h"
#include "game/intake.h"
#include "game/redo.h"
#include "game/store.h"
#include "upgrade/upgrade.h"

static void play_on_game(struct call *call, struct snapshot before)
{
	const struct verb *verb = call->verb;
	struct game *game = call->game;
	bool changes_game =
		verb->kind != VERB_REPORT && verb->game != GAME_REWOUND && verb->game != GAME_READ;
	take_set_options(call);
	if (changes_game) {
		note_lost_tables(game);
		carried_tables_update(game);
	}
	size_t count = game->roster.count;
	run_on_roster(call);
	if (changes_game && !call->is_dry_run)
		game_review(game);
	/* A filter has no events of its own, but the log should show what it did. */
	bool is_silent = verb->kind == VERB_FILTER && game->roster.count == count;
	struct changes changes = is_silent ? history_changes(before) : (struct changes){ 0 };
	if (changes.changed || changes.removed)
		announce(game, verb->rule, NULL, "changed", "%s %s: %zu changed, %zu removed",
			 call->tool->name, verb->name, changes.changed, changes.removed);
}

static struct signature signature_of(const struct call *call, struct snapshot before)
{
	struct seat seat = call->game->seat;
	return (struct signature){ call->command.chars, seat.name, getenv(LINE_VARIABLE),
				   seat.side && history_is_past_recall(before, seat) };
}

static void save_command(struct call *call, struct store *store, struct snapshot before)
{
	struct game *game = call->game;
	AUTO_TEXT contents = { 0 };
	/* What could not be read back is never saved. */
	take_in_roster(game, game_reporter(game));
	game_link(game);
	call->has_saved = call->status == STATUS_OK &&
			  history_add(&game->roster, before, signature_of(call, before)) &&
			  history_write(&contents, &game->roster, true, &game->error) &&
			  store_replace(store, &contents, &game->error);
	if (call->has_saved)
		redo_forget(store);
}

/* A command is always in the game or in the list for redo, whenever we may be killed. */
static void save_rewound(struct call *call, struct store *store, size_t undone_before)
{
	struct game *game = call->game;
	AUTO_TEXT contents = { 0 };
	bool went_back = json_array_size(game->undone) > undone_before;
	if (went_back && getenv(LINE_VARIABLE))
		redo_sign(game->undone, getenv(LINE_VARIABLE));
	call->has_saved = history_write(&contents, &game->roster, false, &game->error) &&
			  (!went_back || redo_save(store, game->undone, &game->error)) &&
			  store_replace(store, &contents, &game->error);
	/* If this fails, the list only keeps some that a redo will pass over. */
	if (call->has_saved && !went_back)
		redo_save(store, game->undone, &(struct error){ 0 });
}

bool read_game(struct call *call, const char *path)
{
	struct game *game = call->game;
	if (!read_path(call, path) || call->status != STATUS_OK)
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
	game->seat = (struct seat){ 0 };
	if (getenv(SEAT_VARIABLE) && call->status == STATUS_OK) {
		game_link(game);
		take_seat(game, getenv(SEAT_VARIABLE));
		call->style.shows_secrets |= game->seat.name && !game->seat.side;
	}
	return call->status == STATUS_OK && !failed(&game->error);
}

static bool is_for_side(const struct record *event, const void *side)
{
	return !*side_of(event) || is_on_side(event, side);
}

/* A phone that has had no answer sends its line again. */
static bool is_done_already(const struct call *call, const struct store *store)
{
	const char *id = getenv(LINE_VARIABLE);
	bool is_done =
		id && (history_has_line(&call->game->roster, id) || redo_has_line(store, id));
	if (is_done)
		note_to(game_reporter(call->game), "that line has been played already");
	return is_done;
}

void run_on_game(struct call *call, const char *path)
{
	struct game *game = call->game;
	struct store store = { .descriptor = -1 };
	bool only_reads = call->verb->kind == VERB_REPORT || call->verb->game == GAME_READ ||
			  call->is_dry_run;
	if ((only_reads || store_lock(&store, path, game_reporter(game), &game->error)) &&
	    read_game(call, path) && (only_reads || !is_done_already(call, &store))) {
		struct snapshot before = history_snapshot(&game->roster);
		game->undone = call->verb->game == GAME_REWOUND ? redo_load(&store) : NULL;
		size_t undone_before = json_array_size(game->undone);
		play_on_game(call, before);
		bool saves = !only_reads && !call->is_dry_run && call->status == STATUS_OK &&
			     !failed(&game->error);
		if (saves && game->undone)
			save_rewound(call, &store, undone_before);
		else if (saves)
			save_command(call, &store, before);
		free(before.records);
		if (call->verb->after_saving)
			call->verb->after_saving(call);
	}
	store_unlock(&store);
	if (failed(&game->error) || call->status > STATUS_FOUND)
		return;
	if (call->wants_text)
		keep_secrets(&game->roster, call->style, false);
	if (call->verb->kind != VERB_REPORT)
		roster_keep_new_events(&game->roster);
	if (call->audience && call->verb->kind == VERB_PHASE)
		roster_keep(&game->roster, is_for_side, call->audience);
	if (game->seat.side && has_board(game) && call->verb->kind == VERB_PHASE)
		keep_news_for_seat(&game->roster, game);
	if (call->viewer)
		game_keep_view(game, call->viewer);
	write_roster(call);
}
