#pragma once

#include "cli/shared.h"
#include "sets/campaign/set.h"

extern const struct verb price_verb, morale_verb, supply_verb, forage_verb, farmland_verb,
	found_verb, raise_verb, order_verb, declare_verb, pay_verb, advance_verb, ledger_verb,
	audit_verb, battle_verb, cede_verb, post_verb, report_verb, gazette_verb, treaty_verb,
	standing_verb, hint_verb, month_verb, trials_verb, scenario_verb;

/* Options that verbs in more than one file have. */
extern const struct field all_infantry, which_map, nation;
struct record *nation_in(struct call *call);
/* NULL if none is given. */
struct record *nation_given(struct call *call, const struct field *field);
money money_arg(struct call *call, const struct field *field);

/* How the examples begin. */
#define FRANCE                                                                                     \
	"wg-campaign found France --population 29000000 --treasury 200 --date 1805 |\n  wg-game "  \
	"new -g europe.jsonl\n"
#define FRENCH_ARMY FRANCE "wg-campaign raise -g europe.jsonl field-army --name Rhine --garrison\n"
#define ON_MAP                                                                                     \
	"wg-campaign found France --population 29000000 --treasury 200 --date 1805 \\\n  "         \
	"--cities Paris,Metz | wg-game new -g europe.jsonl\n"
#define IN_CONTACT                                                                                 \
	WITH_AN_ENEMY                                                                              \
	"wg-campaign raise -g europe.jsonl field-army --nation France --at 2820 --ready\n"         \
	"wg-campaign raise -g europe.jsonl field-army --nation Austria --at Ulm --ready\n"
#define WITH_AN_ENEMY                                                                              \
	ON_MAP "wg-campaign found -g europe.jsonl Austria --population 24000000 \\\n  --treasury " \
	       "99 --cities Vienna,Ulm\nwg-campaign declare -g europe.jsonl war --nation France "  \
	       "--on Austria\n"
