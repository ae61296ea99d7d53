/* On To Richmond in a game: units' weapons and personalities, and how they bear fire. */
#pragma once

#include "game/rule_set.h"
#include "rules/richmond/guns.h"
#include "rules/richmond/morale.h"
#include "rules/richmond/small_arms.h"

#define RULE_MORALE_CHECK "morale-check"

extern const struct rule_set richmond;
extern const struct field field_weapon, field_ordnance, field_morale, field_quality,
	field_enthusiastic, field_firebrand, field_uniform, field_named, field_cv, field_markers;

/* Gives every unit its small arms or its guns. `defaults` serve for units that do not say. */
void richmond_issue(struct game *game, const struct args *defaults);
void richmond_issue_to(struct game *game, struct record *unit);
/* Gives a unit its personality. `rating` is the field that holds green, veteran or crack. */
void richmond_assign(const struct unit *unit, const struct field *rating);

/* Each look-up answers the event in hand. */
/* Holds any units to the allowance. They supply the side or the stands, where those are below 0. */
void richmond_guns(struct game *game, int side, int infantry_stands, const struct army *units);
/* The roll is the player's own d10 for the base game's fire table, or NO_FIRE_ROLL. */
void richmond_fire(const struct unit *unit, double range, int roll);
unit_function richmond_enthusiasm;
void richmond_check(const struct unit *unit, int modifier, enum intent intent);
void richmond_receive(const struct unit *unit, int modifier);

/* Keeps a unit's morale level, quality and enthusiasm in step. */
void richmond_after_edit(const struct unit *unit, const struct field *field);
struct chart richmond_morale_chart(const struct army *army, struct tables *tables);
