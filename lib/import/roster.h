/* A roster from a spreadsheet, as wg-oob(1) describes it. */
#pragma once

#include "game/game.h"

struct import_options {
	const char *file;
	const char *side, *theater; /* for rows that do not say; or NULL */
	int year;		    /* for rows that do not say; or -1 */
	const char *const *columns; /* each FIELD=HEADER, ending with NULL */
	const char *id_prefix;
	bool by_brigade;
};

/* The text is decoded. What was skipped or assumed is added to `notes`, an array. */
bool import_roster(struct roster *roster, const char *text, struct import_options options,
		   json_t *notes, struct error *error);
/* Reads and decodes a file for import_roster(), and gives the game its notes. */
void import_roster_file(struct game *game, const char *path, struct import_options options);
/* Reads a file of records, or else imports it. */
void read_roster_file(struct game *game, const char *path, struct import_options options);
