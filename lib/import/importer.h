/* What the three stages of an import share: columns, then rows, then the tree. */
#pragma once

#include "import/roster.h"
#include "import/spreadsheet.h"

enum role {
	ROLE_OWN,	/* the user's own field */
	ROLE_FIELD,	/* one of ours */
	ROLE_LEVEL,	/* names the formation or unit at an echelon */
	ROLE_COMMANDER, /* names the commander at an echelon */
};

struct column {
	const char *header;
	enum role role;
	const struct field *field;
	enum echelon echelon;
	char *key;
	bool is_numeric; /* of the user's own */
};

/* A formation or unit, found by its whole path. */
struct node {
	struct record *row; /* its fields so far */
	struct node *parent, *first_child, *last_child, *next;
	enum echelon echelon;
	long line; /* of its own row, or 0 if it is only named by others */
};

struct importer {
	struct import_options options;
	const struct schema *schema;
	struct spreadsheet sheet;
	const struct line_of_cells *header;
	struct column *columns;
	bool is_export; /* of wg-show csv: each row is a whole record */
	struct map nodes;
	struct node root; /* its children are the sides */
	json_t *choices;  /* from a field to the header chosen for it; "" for none */
	json_t *notes;
	struct error *error;
};

/* "Type" and the like, which only their values can settle. */
extern const struct names kind_words;
struct word bare_words(const char *header);
struct column column_headed(const struct importer *importer, const char *header);
/* The field that --column gives this header, or NULL. */
const char *chosen_for(const struct importer *importer, const char *header);
void find_header(struct importer *importer);

/* Finds the header, and what each column is. */
bool read_columns(struct importer *importer);
/* The column of one of our fields, or -1. */
long column_with(const struct importer *importer, const struct field *field);
/* Whether a line is blank, a comment, a total or the header again. */
bool is_no_unit(const struct importer *importer, const struct line_of_cells *line);
bool is_total(const struct importer *importer, const struct line_of_cells *line);
bool is_footnote(const struct importer *importer, const struct line_of_cells *line);

bool read_rows(struct importer *importer);
bool build_roster(struct importer *importer, struct roster *roster);

PRINTF_LIKE(2) void add_note(struct importer *importer, const char *format, ...);
/* Puts the file, line and column, if it is not -1, before the error. Always false. */
bool blame(const struct importer *importer, long line, long column);
