/* A user's own dice table: our JSON, a spreadsheet, or text pasted from a book or a web page. */
#pragma once

#include "import/source.h"
#include "table/table.h"

struct table_query {
	const char *title;  /* of one table among several, or NULL */
	const char *column; /* its heading, or a number that its heading covers; or NULL */
	const char *dice;   /* in place of the table's own, or NULL */
	struct file_options file;

	/* These are set by the reading. */
	bool is_assumed;     /* the dice had to be told from the rolls */
	struct word heading; /* of the column */
	struct text note;    /* what was guessed; to be freed */
};

/* The text is decoded, and has one table. A failure names the line, but not the file. */
struct table *table_from_text(const char *name, const char *text, struct table_query *query,
			      struct error *error);
/* Whether a name that may be one of our tables is to be taken for a file. */
bool names_file(const char *name);
