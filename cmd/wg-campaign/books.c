/* The ledger, and the audit. */
#include "nation.h"
#include "verbs.h"

static bool is_entry(const struct record *record, const char *nation)
{
	return record->type == RECORD_EVENT && value_at(record->json, "amount") &&
	       text_at(record->json, "nation") &&
	       (!nation || equal(text_at(record->json, "nation"), nation));
}

static void keep_entries(struct call *call)
{
	const struct record *nation = fact_given(call, &nation_option) ? chosen_nation(call) : NULL;
	EACH_RECORD(record, &call->roster)
		record->removed = !is_entry(record, nation ? id_of(nation) : NULL);
}

static void show_account(struct text *out, const struct record *first, struct style style)
{
	const char *nation = text_at(first->json, "nation");
	struct grid grid = { .style = style };
	text_separate(out, "\n");
	put_folded(out, style, 0, nation);
	grid_columns(&grid, LIST("Date", ">In", ">Out", ">Balance", "Entry"));
	for (const struct record *record = first; record; record = record->next) {
		if (record->removed || !is_entry(record, nation))
			continue;
		const char *force =
			text_at(record->json, text_at(record->json, "name") ? "name" : "unit");
		money amount = money_at(record->json, "amount");
		grid_row(&grid);
		grid_put(&grid, 0, text_at(record->json, "date"));
		grid_put(&grid, amount < 0 ? 2 : 1, money_text(llabs(amount)).chars);
		grid_put(&grid, 3, money_text(money_at(record->json, "balance")).chars);
		grid_put(&grid, 4,
			 force && !equal(force, nation) ? word("%.100s: ", force).chars : "");
		grid_put(&grid, 4, text_at(record->json, "entry"));
	}
	grid_print(out, &grid);
}

static void show_ledger(struct text *out, const struct roster *roster, struct style style)
{
	json_t *shown = json_object();
	EACH_RECORD(record, roster)
		if (!record->removed && is_entry(record, NULL) &&
		    !flag_at(shown, text_at(record->json, "nation"))) {
			set_flag(shown, text_at(record->json, "nation"), true);
			show_account(out, record, style);
		}
	json_decref(shown);
}

const struct verb ledger_verb = {
	.name = "ledger",
	.summary = "Show what each nation has received and spent",
	.example = FRENCH_ARMY "wg-campaign ledger -g europe.jsonl",
	.kind = VERB_REPORT,
	.options = FIELDS(&nation_option),
	.run = keep_entries,
	.show = show_ledger,
};

static void report_breach(struct call *call, struct record *nation, const char *rule,
			  const char *breach)
{
	json_t *event = record_deed(call, nation, "breach", "Breaks the %s rule: %s", rule, breach);
	if (event)
		set_text(event, "limit", rule);
	if (call->status == STATUS_OK)
		call->status = STATUS_FOUND;
}

static void audit_nation(struct call *call, struct record *nation)
{
	struct census census = take_census(call, nation);
	size_t before = call->roster.count;
	for (enum limit limit = 0; limit < LIMITS; limit++) {
		struct breach breach = check_limit(&call->play, &census, limit);
		if (breach.shortfall)
			report_breach(call, nation, limits.list[limit], breach.text.chars);
	}
	/* Only a saved game is sure to have the whole ledger. */
	money sum = 0;
	EACH_RECORD(record, &call->roster)
		if (is_entry(record, id_of(nation)) &&
		    __builtin_add_overflow(sum, money_at(record->json, "amount"), &sum))
			break;
	if (call->roster.game && sum != census.treasury)
		report_breach(call, nation, "ledger",
			      word("the treasury has %s, but the ledger comes to %s",
				   money_text(census.treasury).chars, money_text(sum).chars)
				      .chars);
	if (call->roster.count == before)
		record_deed(call, nation, "sound", "Keeps every limit");
}

static void audit(struct call *call)
{
	struct record *only = fact_given(call, &nation_option) ? chosen_nation(call) : NULL;
	struct army nations = all_nations(call);
	for (size_t i = 0; i < nations.count; i++)
		if (!only || nations.members[i] == only)
			audit_nation(call, nations.members[i]);
	free(nations.members);
	EACH_RECORD(record, &call->roster)
		record->removed = !is_new(record);
}

const struct verb audit_verb = {
	.name = "audit",
	.summary = "List every limit that is broken, and exit 1 if any is",
	.example = FRENCH_ARMY "wg-campaign audit -g europe.jsonl",
	.kind = VERB_REPORT,
	.options = FIELDS(&nation_option),
	.run = audit,
};
