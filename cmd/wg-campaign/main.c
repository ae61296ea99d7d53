#include "verbs.h"

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-campaign",
				   "Referee a campaign: books, marches, battles, posts and reports",
				   VERBS(&price_verb, &morale_verb, &supply_verb, &forage_verb,
					 &farmland_verb, &found_verb, &raise_verb, &order_verb,
					 &declare_verb, &pay_verb, &advance_verb, &ledger_verb,
					 &audit_verb, &battle_verb, &cede_verb, &treaty_verb,
					 &standing_verb, &post_verb, &report_verb, &gazette_verb,
					 &hint_verb, &month_verb, &trials_verb, &scenario_verb) };
	return run_tool(&tool, argc, argv);
}
