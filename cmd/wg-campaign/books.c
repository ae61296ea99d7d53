/* The verbs of the calendar and the books. */
#include "verbs.h"

static const struct field months = { OPTION("months"), WHOLE(0, 12000),
				     .help = "Months to advance; one, unless told" };
static const struct field years = { OPTION("years"), WHOLE(0, 1000), .help = "Years to advance" };
static const struct field dry_run = { OPTION("dry-run"), FLAG,
				      .help = "Show what would happen, and change nothing; a year "
					      "unless told, or on a map a month" };

static const struct field fight = { OPTION("fight"), FLAG,
				    .help = "Fight each contact on the map" };

static void advance(struct call *call)
{
	const struct args *args = call->args;
	int usual = arg_flag(args, &dry_run) ? campaign_forecast_months(call->game) : 1;
	call->is_dry_run = arg_flag(args, &dry_run);
	campaign_advance(call->game,
			 arg_or(args, &months, arg_given(args, &years) ? 0 : usual) +
				 12 * arg_or(args, &years, 0),
			 call->is_dry_run, arg_flag(args, &fight));
}

const struct verb advance_verb = {
	.name = "advance",
	.summary = "Advance every nation's calendar, and report what happens",
	.example = FRENCH_ARMY "wg-campaign advance -g europe.jsonl --dry-run\nwg-campaign advance "
			       "-g europe.jsonl --years 1",
	.options = FIELDS(&months, &years, &fight, &dry_run, &option_force),
	.show = show_news_by_date,
	PHASE(advance),
};

static void ledger(struct call *call)
{
	campaign_ledger(call->game, nation_given(call, &nation));
}

static void show_ledger(struct text *out, const struct roster *roster, struct style style)
{
	campaign_show_ledger(out, roster, style.terminal);
}

const struct verb ledger_verb = {
	.name = "ledger",
	.summary = "Show what each nation has received and spent",
	.example = FRENCH_ARMY "wg-campaign ledger -g europe.jsonl",
	.options = FIELDS(&nation),
	.show = show_ledger,
	.reads_past = true,
	REPORT(ledger),
};

static void audit(struct call *call)
{
	if (!campaign_audit(call->game, nation_given(call, &nation)) && call->status == STATUS_OK)
		call->status = STATUS_FOUND;
}

const struct verb audit_verb = {
	.name = "audit",
	.summary = "List every limit that is broken, and exit 1 if any is",
	.example = FRENCH_ARMY "wg-campaign audit -g europe.jsonl",
	.options = FIELDS(&nation),
	.reads_past = true,
	REPORT(audit),
};

static void standing(struct call *call)
{
	campaign_standing(call->game, nation_given(call, &nation));
}

static void show_standing(struct text *out, const struct roster *roster, struct style style)
{
	campaign_show_standing(out, roster, style.terminal);
}

const struct verb standing_verb = {
	.name = "standing",
	.summary = "Each nation's cities, men, income and score",
	.example = WITH_AN_ENEMY "wg-campaign standing -g europe.jsonl",
	.options = FIELDS(&nation),
	.show = show_standing,
	REPORT(standing),
};
