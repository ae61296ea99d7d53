/* What is read before a verb runs, what it is run on, and what is written after it. */
#include "cli/internal.h"
#include "dice/typed.h"
#include "game/carried.h"
#include "game/commands.h"
#include "game/intake.h"
#include "game/odds.h"
#include "game/rule_set.h"
#include "record/past.h"
#include "upgrade/upgrade.h"

#include <unistd.h>

void filter_record(struct call *call, struct record *record)
{
	if (is_member(record) && call->verb->subject->fits(record))
		work_on(&(struct unit){ call->game, record, call->args }, call->verb->on_unit);
}

static void look_up_one(struct call *call, struct record *record)
{
	const struct unit unit = { call->game, record, call->args };
	if (call->is_dry_run && record && is_enemy(&call->game->roster, record) &&
	    !call->style.shows_secrets) {
		fail(&call->game->error, STATUS_USAGE,
		     "an enemy's odds would give away what he is%s",
		     call->game->is_for_player ? "" : "; add --secrets to see them");
		return;
	}
	(call->is_dry_run ? look_up_odds : look_up)(&unit, call->verb->rule, call->verb->action,
						    call->verb->on_unit);
}

static bool picks_units(const struct args *args)
{
	return arg_given(args, &option_unit) || arg_given(args, &option_all);
}

struct army pick_as_told(struct game *game, struct picking picking)
{
	refuse_both(picking.args, &option_unit, &option_all);
	return arg_given(picking.args, &option_all)
		       ? pick_all(game, picking)
		       : pick_named(game, picking, arg_texts(picking.args, &option_unit));
}

static void run_look_up(struct call *call)
{
	const struct verb *verb = call->verb;
	struct game *game = call->game;
	if (!verb->subject || !picks_units(call->args)) {
		/* With no unit to supply it, the argument is the first thing to ask for. */
		if (verb->subject && verb->arguments)
			arg_choice(call->args, *verb->arguments);
		typed_expect_percentiles(game->dice.typed, 1);
		look_up_one(call, NULL);
		return;
	}
	AUTO_ARMY picked =
		pick_as_told(game, (struct picking){ verb->subject, verb->action, call->args });
	for (size_t i = 0; i < picked.count && !failed(&game->error); i++) {
		typed_expect_percentiles(game->dice.typed, picked.count - i);
		look_up_one(call, picked.members[i]);
		blame_record(game, picked.members[i]);
	}
}

static void finish_dice(struct call *call)
{
	struct game *game = call->game;
	struct error leftover = { 0 };
	if (call->status != STATUS_OK || typed_finish(game->dice.typed, &leftover))
		return;
	/* The player should hear why the rule had no use for his die. */
	const char *said = call->verb->kind == VERB_LOOK_UP && !game->dice.drawn &&
					   !(game->roller && is_enemy(&game->roster, game->roller))
				   ? game->trace.sentence.chars
				   : NULL;
	fail(&game->error, leftover.status, "%s%s%s", leftover.message, said ? ": " : "",
	     or_empty(said));
}

/* A filter fills in only what is missing, so to reroll some units is to make them forget. */
static void filter_named(struct call *call)
{
	struct game *game = call->game;
	struct word command = word("%s %s", call->tool->name, call->verb->name);
	struct picking picking = { call->verb->subject ? call->verb->subject : &any_member,
				   &action_ask, call->args };
	AUTO_ARMY picked = pick_as_told(game, picking);
	for (size_t i = 0; i < picked.count && game->rerolls; i++)
		EACH_WITHIN(each, picked.members[i])
			if (each == picked.members[i] || !is_unit(picked.members[i]))
				game_forget_rolls(game, each, command.chars);
	game->rerolls = false;
	for (size_t i = 0; i < picked.count && call->verb->subject; i++)
		filter_record(call, picked.members[i]);
	if (!call->verb->subject && !failed(&game->error))
		call->verb->run(call);
}

void take_set_options(struct call *call)
{
	EACH_SET(set, call->game)
		if ((*set)->take_options)
			(*set)->take_options(call->game, call->args);
}

void run_on_roster(struct call *call)
{
	game_link(call->game);
	if (call->verb->kind == VERB_LOOK_UP)
		run_look_up(call);
	else if (call->verb->kind == VERB_FILTER && picks_units(call->args))
		filter_named(call);
	else if (call->verb->subject)
		EACH_RECORD(record, &call->game->roster)
			filter_record(call, record);
	else
		call->verb->run(call);
	finish_dice(call);
}

/* The cause would quote the line, which may be the enemy's. */
static void report_discreetly(void *call, struct error *error)
{
	struct word place = word("%.*s", error->place_length, error->message);
	error->status = STATUS_OK;
	fail(error, STATUS_DATA, "%s: a faulty line; the umpire can see why%s", place.chars,
	     getenv(SEAT_VARIABLE) ? "" : " without --view");
	report_fault(call, error);
}

static void tell_of_lost_end(struct call *call)
{
	struct roster *roster = &call->game->roster;
	if (roster->is_cut_short && call->status == STATUS_OK)
		note_to(game_reporter(call->game), "%s: this saved game has lost its end",
			roster->game->file);
}

/* Under --view or at a seat, no message may give away a line that is the enemy's. */
static struct reporter reporter_for_input(struct call *call)
{
	const char *seat = getenv(SEAT_VARIABLE);
	return arg_given(call->args, &option_view) || (seat && !equal(seat, SEAT_UMPIRE))
		       ? (struct reporter){ .report = report_discreetly, .context = call }
		       : game_reporter(call->game);
}

bool read_path(struct call *call, const char *path)
{
	struct reader reader;
	struct error error = { 0 };
	bool is_open = reader_open(&reader, path, &error);
	reader.parsed = call->parsed;
	if (is_open && call->streams)
		stream_file(call, &reader, &error);
	if (!failed(&error) && !call->streams)
		roster_read(&call->game->roster, &reader, reporter_for_input(call), &error);
	reader_close(&reader);
	bool done = !failed(&error) || error.status == STATUS_NO_FILE;
	if (failed(&error))
		report_fault(call, &error);
	return done;
}

void finish_reading(struct call *call)
{
	/* Undo and redo go by what the records were when they were saved. */
	if (call->verb->game == GAME_REWOUND) {
		upgrade_history(call->game, reporter_for_input(call));
	} else {
		upgrade_roster(call->game, reporter_for_input(call));
		take_in_roster(call->game, reporter_for_input(call));
	}
	/* A view must go through old events one by one, if it is to write them. */
	if (call->verb->reads_past || (arg_given(call->args, &option_view) && !call->wants_text))
		past_unfold(&call->game->roster, reporter_for_input(call));
	carried_tables_use(call->game, !arg_given(call->args, &option_tables));
}

static bool read_input(struct call *call)
{
	if (!arg_given(call->args, &option_files)) {
		if (isatty(STDIN_FILENO))
			note_to(game_reporter(call->game),
				"waiting for you to type records; Ctrl-C stops. Pipe in a roster, "
				"or see --help");
		return read_path(call, "-");
	}
	for (const char *const *path = arg_texts(call->args, &option_files); *path; path++)
		if (!read_path(call, *path))
			return false;
	return true;
}

static void run_on_input(struct call *call)
{
	enum verb_kind kind = call->verb->kind;
	struct game *game = call->game;
	bool reads = kind != VERB_SOURCE && (kind != VERB_LOOK_UP || picks_units(call->args));
	call->streams = kind == VERB_FILTER && call->verb->subject && !call->wants_text &&
			!picks_units(call->args);
	if (reads && !read_input(call))
		return;
	tell_of_lost_end(call);
	if (call->streams) {
		finish_dice(call);
		return;
	}
	finish_reading(call);
	take_set_options(call);
	run_on_roster(call);
	if (failed(&game->error) && kind != VERB_FILTER) {
		text_cut(&call->out, 0);
		return;
	}
	if (kind == VERB_PHASE || call->wants_text)
		game_link(game);
	if (call->wants_text)
		keep_secrets(&game->roster, call->style, false);
	if (call->wants_text && kind != VERB_REPORT && !call->style.shows_secrets &&
	    player_side(&game->roster))
		game_drop_unseen_enemy(game);
	roster_arrange(&game->roster, false);
	if (call->is_dry_run || call->has_saved ||
	    (call->verb->game == GAME_MADE && kind != VERB_SOURCE))
		roster_keep_new_events(&game->roster);
	write_roster(call);
}

void run_verb(struct call *call)
{
	refuse_both(call->args, &option_files, &option_game);
	bool has_game = (call->verb->game != GAME_OPTIONAL && call->verb->kind != VERB_SOURCE) ||
			arg_given(call->args, &option_game);
	const char *path = has_game ? arg_text(call->args, &option_game) : NULL;
	call->is_dry_run = arg_given(call->args, &option_odds);
	if (failed(&call->game->error))
		return;
	if (path && call->verb->game != GAME_MADE)
		run_on_game(call, path);
	else
		run_on_input(call);
}
