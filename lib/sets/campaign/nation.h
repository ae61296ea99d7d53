/* A nation's record: its calendar, its treasury and ledger, and its limits. */
#pragma once

#include "sets/campaign/set.h"

/* What an entry in the ledger has, beside an event's own fields. */
extern const struct field entry_nation, entry_text, entry_amount, entry_balance;

/* What an event may say of the other nation, and of where it all happened. */
extern const struct field entry_other, entry_city, entry_place;
/* What it may say of a march or a line of supply, and of the ground where armies meet. */
extern const struct field event_from, event_hexes, event_miles, event_range, event_terrain,
	event_across_river;
/* The men that it has given its nation, or below 0 has cost it. A battle's are with its sides. */
extern const struct field event_men_change;
/* Who has a city now. */
extern const struct field event_holder;
/* What it may say of a price. Its parts have a price of their own, with points for the result. */
extern const struct field event_upkeep, event_manpower, event_months, event_parts, event_points;

enum relation { NEUTRAL, AT_WAR, ALLIED };
/* A nation is its own ally. */
enum relation relation_between(const struct record *nation, const struct record *other);
/* Puts a nation on a footing of war or of peace. */
void set_footing(struct record *nation, bool at_war);

/* Every nation, checked, in a list to be freed. Fails if there are none. */
struct army all_nations(struct game *game);
/* The same list unchecked, in an order that owes nothing to which was founded first. */
struct army nations_by_name(const struct game *game);
/* The nation of an army or a unit, checked. NULL on failure. */
struct record *nation_of_force(struct game *game, struct record *force);
/* The same, without a check of the nation's other forces, which a battle does not touch. */
struct record *nation_of_fighter(struct game *game, struct record *force);

/* The model of battle that a nation was founded with, or -1. */
int chosen_model(struct game *game);

/* Months since the year 0, from "1805-03" or "1805"; -1 for anything else. */
int month_of(const char *date);
struct word date_of(int month);
struct word month_in_words(int month);
int month_now(const struct record *nation);
int year_now(const struct record *nation);

money record_money(const struct record *record, const struct field *field);
json_t *money_json(money amount);

/* An event with its nation and its date. Returns it for any last details, or NULL on failure. */
PRINTF_LIKE(5)
struct record *announce_dated(struct game *game, const char *rule, struct record *about,
			      const char *result, const char *format, ...);
/* Ends the event in hand in the same way. */
struct record *end_dated(struct game *game, struct record *about, const char *result);
/* An entry in the ledger, which is the only way that a treasury changes. */
PRINTF_LIKE(6)
struct record *transact(struct game *game, const char *rule, struct record *about,
			const char *result, money amount, const char *format, ...);

struct census take_census(struct game *game, struct record *nation);
/* Refuses a breach of a limit. If the referee overrules, it is logged and stands. */
void refuse_breach(struct game *game, const char *rule, struct record *nation, const char *limit,
		   const char *breach);
/* Refuses whatever has made a breach since the census, or deepened one. */
void enforce_limits(struct game *game, const char *rule, struct record *nation,
		    const struct census *before);
