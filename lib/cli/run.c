/* What is read before a verb runs, and what is written or saved after it. */
#include "cli/internal.h"
#include "dice/typed.h"

void work_on(struct call *call, struct record *record, action *work)
{
	if (failed(&call->error) || !is_member(record))
		return;
	call->record = record;
	work(call);
	call->record = NULL;
	if (call->error.status == STATUS_DATA)
		record_reject(record, call_reporter(call), &call->error);
	else if (failed(&call->error) && typed_failed(call->dice.typed))
		record->faulty = !error_place(&call->error, "%s", id_of(record));
}

void relink(struct call *call)
{
	roster_link(&call->roster, call_reporter(call));
}

static void filter_record(struct call *call, struct record *record)
{
	if (is_member(record) && call->verb->subject->fits(record))
		work_on(call, record, call->verb->run);
}

static void finish_dice(struct call *call)
{
	struct error leftover = { 0 };
	if (call->status != STATUS_OK || typed_finish(call->dice.typed, &leftover))
		return;
	/* The player should hear why the rule had no use for his die. */
	const struct record *last = call->verb->kind == VERB_LOOK_UP ? call->roster.last : NULL;
	const char *said =
		last && is_new(last) && !call->dice.drawn ? text_at(last->json, "text") : NULL;
	fail(&call->error, leftover.status, "%s%s%s", leftover.message, said ? ": " : "",
	     said ? said : "");
}

/* The cause would quote the line, which may be the enemy's. */
static void report_discreetly(void *call, struct error *error)
{
	char *cause = strstr(error->message, ": ");
	struct word place = word("%.*s", (int)(cause ? cause - error->message : 0), error->message);
	error->status = STATUS_OK;
	fail(error, STATUS_DATA, "%s: a faulty line; the umpire can see why without --view",
	     place.chars);
	report(call, error);
}

/* Holds one record at a time. After a slip in the options, the rest still pass through. */
static void stream_file(struct call *call, struct reader *reader, struct error *error)
{
	json_t *ids_given = object_at(call->scratch, "ids");
	for (struct record *record; call->error.status != STATUS_IO &&
				    (record = record_read(reader, call_reporter(call), error));) {
		record_identify(record, ids_given);
		filter_record(call, record);
		record_write(&call->out, record);
		flush_some(call);
		/* A game's seed serves the units that have none. */
		if (record->type == RECORD_GAME && !call->roster.game)
			roster_append(&call->roster, record);
		else
			record_free(record);
	}
}

bool read_path(struct call *call, const char *path, bool streams)
{
	struct reader reader;
	struct error error = { 0 };
	if (reader_open(&reader, path, &error) && streams)
		stream_file(call, &reader, &error);
	else if (!failed(&error))
		roster_read(&call->roster, &reader,
			    fact_given(call, &option_view)
				    ? (struct reporter){ report_discreetly, call }
				    : call_reporter(call),
			    &error);
	reader_close(&reader);
	bool done = !failed(&error) || error.status == STATUS_NO_FILE;
	if (failed(&error))
		report(call, &error);
	return done;
}

static bool read_input(struct call *call, bool streams)
{
	const char *path;
	for (size_t i = 0; (path = fact_item(call, &option_files, i)); i++)
		if (!read_path(call, path, streams))
			return false;
	return true;
}

void run_on_roster(struct call *call)
{
	relink(call);
	if (call->verb->kind == VERB_LOOK_UP)
		run_look_up(call);
	else if (call->verb->kind == VERB_FILTER && call->verb->subject)
		EACH_RECORD(record, &call->roster)
			filter_record(call, record);
	else
		call->verb->run(call);
	finish_dice(call);
}

void keep_only_news(struct call *call)
{
	EACH_RECORD(record, &call->roster)
		record->removed |= !is_new(record) || record->type <= RECORD_GAME ||
				   record->type == RECORD_UNDO;
}

static void run_on_input(struct call *call)
{
	enum verb_kind kind = call->verb->kind;
	bool reads =
		kind != VERB_SOURCE && (kind != VERB_LOOK_UP || fact_given(call, &option_unit) ||
					fact_given(call, &option_all));
	bool streams = kind == VERB_FILTER && call->verb->subject && !call->wants_text;
	if (reads && !read_input(call, streams))
		return;
	if (streams) {
		finish_dice(call);
		return;
	}
	run_on_roster(call);
	if (failed(&call->error) && kind != VERB_FILTER) {
		text_cut(&call->out, 0);
		return;
	}
	if (kind == VERB_PHASE || call->wants_text)
		relink(call);
	roster_arrange(&call->roster, false);
	if (call->is_dry_run)
		keep_only_news(call);
	write_roster(call);
}

void run_verb(struct call *call)
{
	refuse_both(call, &option_files, &option_game);
	const char *game = call->verb->needs_game || fact_given(call, &option_game)
				   ? fact_text(call, &option_game)
				   : NULL;
	if (failed(&call->error))
		return;
	if (game && !call->verb->makes_game)
		run_on_game(call, game);
	else
		run_on_input(call);
}
