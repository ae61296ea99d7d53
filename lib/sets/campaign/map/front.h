/*
 * A campaign's map and all who are on it, as the records have them and as the rules do. A force's
 * make-up is its records' affair, and its column is refreshed from them. Its place and its orders
 * are its column's, and are kept in its record afterwards.
 */
#pragma once

#include "rules/campaign/map/holdings.h"
#include "rules/campaign/map/knowledge.h"
#include "sets/campaign/forces.h"
#include "sets/campaign/map/mapper.h"

struct front {
	struct game *game;
	struct atlas *atlas; /* NULL in a game that has no map, and then so is the rest */
	struct theatre *theatre;
	struct army nations;
	struct map columns; /* by the ids of their forces */
	enum duty duties[UNIT_KINDS];
	/* While a month's posts are read together, the offers that their writers knew of; or NULL.
	 */
	const json_t *offers_shown;
};

/* A front that is freed at the end of its scope. */
#define AUTO_FRONT __attribute__((cleanup(front_free))) struct front

/* front.c */
bool has_map(const struct game *game);
/* Makes the game carry the map, unless it has it already. */
void carry_map(struct game *game, const char *name, const char *encoding);
struct front front_of(struct game *game);
/* On the map of that name; or, for NULL, on the game's or else Europe. */
struct front front_on(struct game *game, const char *map, const char *encoding);
/* Fails if there is no map. */
bool needs_map(const struct front *front);
/* Reads all the records again; or only the nations', after a change of cities or relations. */
void front_read(struct front *front);
void front_read_nations(const struct front *front);
void front_free(struct front *front);

int nation_number(const struct front *front, const struct record *nation);
const char *nation_name(const struct front *front, int nation);
struct word place_of(const struct front *front, int hex);
/* "150 miles"; or, if rivers and rough ground add to a march, "150 miles that count as 250". */
struct word distance_of(const struct front *front, int steps, int cost);
/* NOWHERE unless the text, which may be NULL, is a hex of land. */
int land_in(const struct front *front, const char *digits);
/* NOWHERE clears it. */
void record_set_hex(struct record *record, const struct field *field, int hex);

/* columns.c */
/* The column of a force, or of the army that a unit is in; or NULL if that is not on the map. */
struct column *column_of(const struct front *front, struct record *force);
void front_read_columns(struct front *front);
/* Reads a force's make-up again. It may be new or gone. Returns its column, or NULL. */
struct column *refresh_column(struct front *front, struct record *force);
void keep_column(const struct column *column);
void keep_columns(const struct front *front);
/* Takes a force off any march, voyage or siege, with or without a map. */
void halt_force(const struct front *front, struct record *force);

/* ../standing.c */
struct standing standing_of_nation(const struct front *front, struct record *nation);

/* sight.c. The referee is NOBODY, and knows all. */
struct guesswork guesswork_in(struct game *game);
struct knowledge knowledge_on(const struct front *front, int viewer);
/* "66,500 men" or "about 60,000 men". */
struct word strength_as_known(const struct column *column);
struct word name_as_known(const struct column *column);
/* What a foreigner calls a force. */
struct word name_as_seen(const struct column *column);
struct word supply_in_words(const struct theatre *theatre, const struct column *column,
			    const struct provision *provision);
