/* Maps in the text that Text Mapper draws, and places as people name them. */
#pragma once

#include "game/game.h"
#include "rules/campaign/map/atlas.h"

/* Each is NULL on failure, which names the line. */
struct atlas *atlas_parse(struct game *game, const char *name, const char *text);
/* One of ours by its name, or a file. The encoding may be NULL. */
struct atlas *atlas_read(struct game *game, const char *name, const char *encoding);
void atlas_write(struct text *out, const struct atlas *atlas);

/* The hex that has a number or a label; or NOWHERE, and a failure that suggests one. */
int place_named(const struct atlas *atlas, const char *typed, struct error *error);
/* The same, for a place where troops can stand. */
int land_named(const struct atlas *atlas, const char *typed, struct error *error);
/* The hex of four digits, or NOWHERE for anything else. */
int hex_numbered(const char *digits);
/* The first hex that has such a number or label, or NOWHERE. */
int find_place(const struct atlas *atlas, const char *typed);
/* A name without its case, its accents, or the stop of "St." */
struct word place_key(const char *name);
/* A new list of their numbers. */
json_t *hex_list(const short *path, int length);
/* Gives an event a hex, and its city if it has one. */
void describe_city(struct record *event, const struct atlas *atlas, int hex);
