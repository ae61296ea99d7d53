/* A nation's record: its calendar, its treasury and ledger, and its limits. */
#pragma once

#include "cli/verb.h"
#include "rules/campaign/limits.h"
#include "show/describe.h"

extern const struct field nation_option, force_option;

/* The nation that --nation names, or the only one. NULL on failure. */
struct record *chosen_nation(struct call *call);
/* All of them, checked, with the array to be freed. Fails if there are none. */
struct army all_nations(struct call *call);
/* The nation of an army or a unit, checked. NULL on failure. */
struct record *nation_of_force(struct call *call, struct record *force);

/* Months since the year 0, from "1805-03" or "1805"; -1 for anything else. */
int month_of(const char *date);
struct word date_of(int month);
int month_now(const struct record *nation);
int year_now(const struct record *nation);

/* Fails for a level of technology that is not a whole or a half. */
int half_levels_in(struct call *call, double level);

money money_at(const json_t *object, const char *key);
json_t *money_json(money amount);
void set_money(json_t *object, const char *key, money amount);
money money_fact(struct call *call, const struct field *field);

/* Dated events. The second is an entry in the ledger, and the only way that a treasury changes. */
PRINTF_LIKE(4)
json_t *record_deed(struct call *call, struct record *about, const char *result, const char *format,
		    ...);
PRINTF_LIKE(5)
json_t *transact(struct call *call, struct record *about, const char *result, money amount,
		 const char *format, ...);

struct census take_census(struct call *call, struct record *nation);
/* Refuses whatever made a breach or deepened one; with --force, logs it and lets it stand. */
void enforce_limits(struct call *call, struct record *nation, const struct census *before);
/* The same, for one rule that is broken. */
void refuse_or_overrule(struct call *call, struct record *nation, const char *rule,
			const char *breach);
