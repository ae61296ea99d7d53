/* The fields of records. A verb may list any of them as an option. */
#pragma once

#include "base/field.h"

enum { MEN_LIMIT = 10000000 };

/* field_side and field_year are for the Civil War tables; other games have any side and year. */
extern const struct field field_type, field_side, field_any_side, field_year, field_any_year,
	field_theater, field_arm, field_echelon, field_men;
extern const struct field field_rating, field_commander, field_status, field_character, field_grade,
	field_attached;
extern const struct field field_weapon, field_ordnance, field_morale, field_quality,
	field_enthusiastic, field_firebrand, field_uniform, field_named, field_markers, field_cv;
extern const struct field field_training, field_figures, field_morale_point, field_out_of_ammo,
	field_opening_volley, field_fired;
extern const struct field field_troop, field_hits, field_has_fired, field_retired, field_led;

extern const struct field field_class, field_great_captain, field_retreated, field_population,
	field_date, field_treasury, field_income, field_tech, field_industry, field_rifles_from;

/* What every tool relies on, and so checks as it reads. */
extern const struct field *const core_fields[], *const game_fields[];
/* Every field of a unit or formation, in the order of a table's columns. */
extern const struct field *const known_fields[];

/* NULL if the key is not one of ours. */
const struct field *field_with_key(const char *key);
/* Checks those that the object has, and names the first that is wrong. */
bool check_fields(const json_t *object, const struct field *const *fields, struct error *error);
/* Gives our fields, and the names in them, their canonical spelling. */
void respell_fields(json_t *object);
