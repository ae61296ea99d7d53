/* A roster from a spreadsheet, as wg-oob(1) describes it. */
#pragma once

#include "record/roster.h"

struct import_options {
	const char *file;
	json_t *defaults; /* fields for rows that lack them */
	json_t *columns;  /* from a field to its header; "" for none */
	const char *id_prefix;
	bool by_brigade;
};

/* The text is decoded. What was skipped or assumed is added to `notes`, an array. */
bool import_roster(struct roster *roster, const char *text, struct import_options options,
		   json_t *notes, struct error *error);
