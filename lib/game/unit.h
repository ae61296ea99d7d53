/* A unit as a rule sees it: its record, what the player says of it, or both. */
#pragma once

#include "base/args.h"
#include "game/game.h"

struct unit {
	struct game *game;
	struct record *record;	 /* a unit's or a formation's; NULL if there is no roster */
	const struct args *args; /* NULL if the player says nothing */
};

#define UNIT(in, its_record) (&(const struct unit){ .game = (in), .record = (its_record) })

typedef void unit_function(const struct unit *unit);

/*
 * A fact is a field's value, from the player, the record or the field's default. One that is
 * missing or wrong fails the game and reads as a harmless value, so a rule set need not check.
 */
double fact_number(const struct unit *unit, const struct field *field);
int fact_whole(const struct unit *unit, const struct field *field);
bool fact_flag(const struct unit *unit, const struct field *field);
int fact_choice(const struct unit *unit, const struct field *field);
/* A whole number or a choice that may be unknown. */
int fact_or(const struct unit *unit, const struct field *field, int absent);
/* Whether the player gives a fact, and whether either he or the record does. */
bool fact_stated(const struct unit *unit, const struct field *field);
bool fact_known(const struct unit *unit, const struct field *field);

/* The record that takes a rule's effects: NULL during --odds, after a failure, or with no roster.
 */
struct record *writable(const struct unit *unit);
/* If the work on a record found a fault in it, reports that and lets the game go on. */
void blame_record(struct game *game, struct record *record);
/* Runs an action on a member, unless the game has failed, and blames it for any fault. */
void work_on(const struct unit *unit, unit_function *work);
