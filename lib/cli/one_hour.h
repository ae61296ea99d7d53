/* What wg-combat and wg-morale share of One-Hour Wargames. */
#pragma once

#include "cli/verb.h"
#include "rules/one_hour/combat.h"

extern const struct field option_variant;
extern const struct subject any_troops;

struct variants version_facts(struct call *call);
/* A unit's troop may be left to its arm. */
enum troop troop_fact(struct call *call);
bool is_american(const struct record *record);
/* Tests the unit, records what became of it, and answers. */
void settle_morale(struct call *call, struct morale_test unit);
