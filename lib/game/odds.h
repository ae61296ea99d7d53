/* The chance of each result, as records that are sent out. */
#pragma once

#include "dice/odds.h"
#include "game/event.h"

/* Runs a function that answers down every path of its dice. It changes nothing. */
void look_up_odds(const struct unit *unit, const char *rule, const struct action *action,
		  unit_function *run);

/* A new odds record, which takes over the result. `about` may be NULL. */
json_t *odds_json(const char *rule, const struct record *about, json_t *result);
/* Adds the exact chance of an outcome to an odds record, and sends it out. */
void emit_odds(struct game *game, json_t *record, const struct odds *odds, size_t outcome);
/* A new odds record for what happened in so many of so many trials, with its margin. */
json_t *estimate_json(const char *rule, const char *result, long long times, long long trials);
