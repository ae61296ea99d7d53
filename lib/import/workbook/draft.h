/* A workbook as it is read: only the cells that have something, before any is repeated. */
#pragma once

#include "import/workbook/archive.h"

/* Rows and columns count from 0. */
struct area {
	int row, column, rows, columns;
};

struct found_cell {
	struct area area;     /* over which it is repeated */
	size_t start, length; /* in the draft's words */
	int indent;
};

struct draft_sheet {
	char *name;
	bool is_hidden;
	struct found_cell *cells;
	struct area *merges;
	size_t cell_count, merge_count;
};

struct draft_book {
	struct archive archive;
	struct draft_sheet *sheets;
	size_t count;
	struct text words; /* of every cell, end to end */
};

void read_xlsx(struct draft_book *book);
void read_ods(struct draft_book *book);

void draft_sheet(struct draft_book *book, const char *name, bool is_hidden);
/* Adds to the words of the cell that began at `start`, unless it grows too long. */
void draft_words(struct draft_book *book, size_t start, const char *bytes, size_t length);
/* Adds a stored number as it is shown, without the noise of binary fractions. */
void draft_number(struct draft_book *book, double number, bool is_percent);
