/* The lines of a pasted table, each split into its roll and its result. */
#pragma once

#include "import/table.h"

struct entry {
	long line;
	char *roll; /* NULL if the line has none */
	char *text;
	bool after_gap, is_heading, is_bullet;
	bool may_continue; /* it is indented, or begins in lower case */
};

struct entries {
	struct entry *each;
	size_t count;
	struct word dice; /* those that its weights call for, or none */
	long last_line;
};

/* prose.c */
void entries_from_prose(struct entries *entries, const char *text, struct table_query *query,
			struct error *error);
struct entry entry_from_prose(const char *line);
/* Whether a line only draws, fences or labels. */
bool is_ornament(const char *line);

/* grid.c. Reading a sheet trims it, and stands it upright. */
void entries_from_sheet(struct entries *entries, struct spreadsheet *sheet,
			struct table_query *query, struct error *error);
/* Turns a sheet whose rolls run across the page, and says whether it did. */
bool stand_upright(struct spreadsheet *sheet);
bool names_rolls(const char *heading);
/* Whether its headings show more than a roll and a result: weights, an index, or rolls across. */
bool has_grid_headings(struct spreadsheet *sheet);
/* Fails, naming the cell, if a spreadsheet has made a date of it. */
bool check_not_date(const struct line_of_cells *line, size_t column, struct error *error);

/* weights.c. Each entry's roll is in fact its weight, such as 3, 25% or 1/6. */
bool is_weight(const char *text);
void entries_weigh(struct entries *entries, struct table_query *query, struct error *error);

/* entries.c */
void entries_add(struct entries *entries, struct entry entry);
/* The ends of its roll, which are above any other's if it has none. */
long long first_face(const struct entry *entry);
long long last_face(const struct entry *entry);
/* Puts the rows of halves that stood side by side in the order of their rolls. */
void entries_sort(struct entries *entries);
void entry_free(struct entry *entry);
void entries_free(struct entries *entries);
/* In prose a result may wrap onto the next line. */
struct table *table_from_entries(const char *name, const struct entries *entries, bool is_prose,
				 struct table_query *query, struct error *error);
PRINTF_LIKE(2) void query_note(struct table_query *query, const char *format, ...);
