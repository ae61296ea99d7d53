#pragma once

#include "cli/verb.h"
#include "sets/campaign/set.h"

extern const struct verb price_verb, morale_verb, supply_verb, forage_verb, farmland_verb,
	found_verb, raise_verb, order_verb, declare_verb, pay_verb, advance_verb, ledger_verb,
	audit_verb, battle_verb;
extern const struct field all_infantry, which_map;
