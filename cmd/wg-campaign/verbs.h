#pragma once

#include "cli/verb.h"

/* How the examples begin. */
#define FRANCE                                                                                     \
	"wg-campaign found France --population 29000000 --treasury 200 --date 1805 |\n  wg-game "  \
	"new -g europe.jsonl --force\n"
#define FRENCH_ARMY FRANCE "wg-campaign raise -g europe.jsonl field-army --name Rhine --garrison\n"

extern const struct verb price_verb, morale_verb, supply_verb, forage_verb, farmland_verb,
	found_verb, raise_verb, order_verb, declare_verb, pay_verb, advance_verb, ledger_verb,
	audit_verb, battle_verb;
extern const struct field all_infantry, map;
