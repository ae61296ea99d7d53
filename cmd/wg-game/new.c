#include "verbs.h"

static const struct field force = { OPTION("force"), FLAG,
				    .help = "Overwrite the file if it exists" };

static void check_member(struct call *call)
{
	check_fields(call->record->json, known_fields, &call->error);
	if (!is_unit(call->record) && value_at(call->record->json, "men"))
		fail(&call->error, STATUS_DATA, "men: only units have them");
}

static void make_game(struct call *call)
{
	long long units = 0, nations = 0;
	struct record *first = next_member(call->roster.first);
	EACH_RECORD(record, &call->roster) {
		work_on(call, record, check_member);
		units += is_unit(record);
		nations += record->type == RECORD_NATION;
		/* The history of an older game cannot be undone in this one. */
		record->removed = record->type == RECORD_UNDO || record->type == RECORD_ODDS;
		if (record->type == RECORD_GAME && record != call->roster.game && !record->faulty)
			fail(&call->error, STATUS_DATA,
			     "%s:%ld: a second game record; two games cannot be joined",
			     record->file, record->line_number);
	}
	if (call->status != STATUS_OK)
		return;
	if (!first) {
		fail(&call->error, STATUS_DATA,
		     "the roster on standard input is empty, so no game was saved");
		return;
	}
	json_t *game = roster_game(&call->roster)->json;
	call->record = first;
	if (fact_given(call, &option_seed) || !text_at(game, "seed"))
		set_text(game, "seed", seed_in_use(call));
	long long count = nations ? nations : units;
	json_t *event =
		announce(call, "game-new", NULL, "saved", "The game begins, with %s %s%s",
			 with_commas(count).chars, nations ? "nation" : "unit", plural(count));
	if (event && text_at(first->json, "date"))
		set_text(event, "date", text_at(first->json, "date"));

	struct text contents = { 0 };
	roster_arrange(&call->roster, true);
	if (!failed(&call->error) && game_write(&contents, &call->roster, &call->error))
		store_create(fact_text(call, &option_game), &contents, fact_flag(call, &force),
			     &call->error);
	text_free(&contents);
}

static void start(struct call *call)
{
	call->is_dry_run = true;
	make_game(call);
}

const struct verb new_verb = {
	.name = "new",
	.summary = "Save the roster on standard input as a new game",
	.example = "wg-oob generate --side both --year 1863 | wg-game new -g game.jsonl",
	.kind = VERB_PHASE,
	.needs_game = true,
	.makes_game = true,
	.options = FIELDS(&force),
	.run = start,
};
