/* The lines of a pasted table, each split into its roll and its result. */
#pragma once

#include "base/error.h"

struct entry {
	long line;
	char *roll; /* NULL if the line has none */
	char *text;
	bool after_gap, is_heading;
	bool may_continue; /* it is indented, or begins in lower case */
};

struct entries {
	struct entry *each;
	size_t count;
};

/* With a separator the text is CSV; with '\0' each line is read as prose or Markdown. */
bool entries_read(struct entries *entries, const char *text, char separator, struct error *error);
void entries_free(struct entries *entries);
