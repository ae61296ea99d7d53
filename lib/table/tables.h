/* All the tables and rulings. Ours are parsed when first used, and a user's when he names them. */
#pragma once

#include "table/table.h"

struct tables;

struct ruling {
	const char *id, *rule_set;
	const char *printed, *used, *why;
	bool supplied; /* ours, and not just a repair */
};

struct tables *tables_new(void);
void tables_free(struct tables *tables);

/* Takes DIR/RULESET/NAME.json in place of ours. Returns how many, or -1 after reporting faults. */
int tables_replace(struct tables *tables, const char *directory, struct reporter reporter);
/* Takes a copy of a table's JSON in place of ours, if it is sound. */
bool tables_adopt(struct tables *tables, const char *name, const struct json_t *json,
		  struct error *error);
/* Goes back to our own table of this name. */
void tables_forget(struct tables *tables, const char *name);

/* The name at a place in the list of all, or NULL at its end. */
const char *table_name_at(size_t place);
/* A table by its exact name, which must exist. */
const struct table *tables_get(struct tables *tables, const char *name);
/* Whether a user's table of this name is in play, and differs from ours. */
bool is_house_table(const struct tables *tables, const char *name);
/* Whether tables_replace() found a table of this name, even one that is the same as ours. */
bool is_given_table(const struct tables *tables, const char *name);
/* A table by its name as a player types it, with or without its rule set. */
const struct table *tables_find(struct tables *tables, const char *name, struct error *error);

/* The ruling at a place in the list of all, or with an id. False if there is none. */
bool ruling_at(struct tables *tables, size_t place, struct ruling *ruling);
bool ruling_named(struct tables *tables, const char *id, struct ruling *ruling);
