#pragma once

#include "cli/shared.h"
#include "sets/campaign/set.h"

extern const struct verb price_verb, morale_verb, supply_verb, forage_verb, farmland_verb,
	found_verb, raise_verb, order_verb, declare_verb, pay_verb, advance_verb, ledger_verb,
	audit_verb, battle_verb, cede_verb, post_verb, report_verb, gazette_verb;

/* Options that verbs in more than one file have. */
extern const struct field all_infantry, which_map, nation;
struct record *nation_in(struct call *call);

/* How the examples begin. */
#define FRANCE                                                                                     \
	"wg-campaign found France --population 29000000 --treasury 200 --date 1805 |\n  wg-game "  \
	"new -g europe.jsonl\n"
#define FRENCH_ARMY FRANCE "wg-campaign raise -g europe.jsonl field-army --name Rhine --garrison\n"
#define ON_MAP                                                                                     \
	"wg-campaign found France --population 29000000 --treasury 200 --date 1805 \\\n  "         \
	"--cities Paris,Metz | wg-game new -g europe.jsonl\n"
