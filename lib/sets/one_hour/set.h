/* One-Hour Wargames in a game: moves, attacks, morale, and one side's whole turn. */
#pragma once

#include "base/strings.h"
#include "game/battle/battle.h"
#include "rules/one_hour/duel.h"

#define RULE_SHOOT "combat-shoot"
#define RULE_CHARGE "combat-charge"
#define RULE_MORALE_TEST "morale-test"
#define RULE_COMBAT_TURN "combat-turn"

extern const struct rule_set one_hour;
extern const struct field field_troop, field_hits, field_retired, field_retired_turn, field_led,
	field_variants, field_attacked_turn;
/* On the board: a unit's, and then the game's. */
extern const struct field field_troop_type, field_locked_with, field_deployed_by,
	field_orders_given;
/* What an event may say: whose move it was, and where the pieces then stood. */
extern const struct field event_played_by, event_positions;
extern const struct subject any_troops;
extern const struct action action_shoot, action_charge, action_stand_test;

/* For the variant in which they retire further. */
bool is_american(const char *side);
/* Any troop of the rules in play, as an argument. */
#define ANY_TROOP(what) TEXT(what), .names = &troops
extern const struct field option_troop, option_locked;
/* That of the argument, or else of the record, which may leave it to its arm. */
struct troop troop_of(const struct unit *unit);

/* Gives a record the nearest of the article's troops, and the troop's own name if that differs. */
void keep_troop(struct play *play, struct record *record, const char *name);

/* period.c. Changes the game's tables by a rules file, or reports every fault in it by its line. */
void one_hour_take_rules(struct game *game, const char *name, const char *text);

/* variants.c. Taking one changes the tables or, if it is one of the article's, adds it to `named`.
 */
#define VARIANT_OPTION(name)                                                                       \
	OPTION(name), TEXT("NAME|FILE,..."), .names = &variants, .adds_up = true
extern const struct field option_variant;
/* The text of one of our periods, or NULL. */
const char *period_named(const char *name);
/* False if it is neither a variant nor a period of ours. */
bool take_named_variant(struct game *game, const char *name, json_t *named);
void take_rules_file(struct game *game, const char *path, const char *encoding);
void refuse_variant(const char *name, enum status status, struct error *error);
/* A list of either, with commas between. */
void take_variants(struct game *game, const char *typed, const char *encoding, json_t *named);
void one_hour_take_options(struct game *game, const struct args *args);
/* A new list of the article's variants that the player names, or NULL if he names none. */
json_t *variants_stated(const struct args *args);
/* Those, or else the game's, so that leaving them off changes no rule. */
struct variants variants_of(const struct unit *unit);

/* How things stand between an attacker and his target. */
struct attack {
	struct shot
		shot;	/* less what the unit supplies; its range is below 0 if that is not known */
	bool is_charge; /* for a troop that could shoot instead */
	bool is_locked; /* the two are in melee already */
	bool uphill, flank; /* for a charge */
	bool blocked;	    /* the target has no way to retire */
};

/* Each look-up answers the event in hand. An attack also returns its hits, or CANNOT_FIRE. */
void one_hour_move(const struct unit *unit, enum look terrain, const char *through);
int one_hour_shoot(const struct unit *unit, struct attack attack);
int one_hour_charge(const struct unit *unit, struct attack attack);
/* The unit supplies its troop, its commander and the hits that it had; `test` has any new hits. */
void one_hour_test(const struct unit *unit, struct morale_test test);

/* An attack in a turn. */
struct pair {
	struct record *attacker, *target;
	struct attack attack;
};

/* The unit with this name, which must be able to take part in a turn. NULL on failure. */
struct record *one_hour_fighter(struct game *game, const char *name);
/* Shots, then charges, then the targets' morale. `args` may name the variants. */
void one_hour_turn(struct game *game, const struct args *args, const struct pair *pairs,
		   size_t count);
