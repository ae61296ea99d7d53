/* One table, as wg-tables(5) describes it: a dice table read by roll, or a chart read by name. */
#pragma once

#include "base/names.h"
#include "table/faces.h"

struct json_t;

struct row {
	struct json_t *cells;
	struct faces faces;
	long place;		   /* its row, or its line in a text file */
	const struct json_t *name; /* that cell, if any; a club's text in it may be respelled */
};

struct table {
	char *name;
	struct json_t *json;
	struct json_t *written; /* a club's copy without what it inherits, or NULL */
	struct expression dice; /* no terms in a chart */
	struct row *rows;
	size_t count;
	bool placed_by_line;
	bool is_given;	 /* it came from a directory that the player named */
	bool house_rule; /* a user's, that differs from ours */
};

/* Both ways to make a table validate it. A failure names the place in the table, but not the file.
 */
struct table *table_parse(const char *name, const char *json, struct error *error);
/* Takes over the JSON. `lines` has the line of each row, or is NULL. */
struct table *table_from_json(const char *name, struct json_t *json, const long *lines,
			      struct error *error);
void table_free(struct table *table);

/* A roll beyond either end reads the row at that end. */
const struct row *table_row_for(const struct table *table, long long roll);
/* The row of a chart that has this name, or NULL. */
const struct row *table_row_named(const struct table *table, const char *name);
const char *table_text(const struct table *table, const char *key);

/* A cell that is not there is 0 or NULL. */
bool row_has(const struct row *row, const char *column);
bool row_flag(const struct row *row, const char *column);
int row_whole(const struct row *row, const char *column);
long long row_millionths(const struct row *row, const char *column);
const char *row_text(const struct row *row, const char *column);
/* The place among the names of a cell that must be one of them. */
int row_name(const struct row *row, const char *column, const struct names *names);
int row_word_count(const struct row *row);
const char *row_word(const struct row *row, int place);

/* The ruling that decided a cell of a chart, or a roll on a dice table; else NULL. */
const char *row_ruling_on(const struct row *row, const char *column);
const char *row_ruling_for(const struct row *row, long long roll);
