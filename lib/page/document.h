/* One document in four forms. All that goes in is plain text, and stays so in each. */
#pragma once

#include "base/json.h"
#include "base/terminal.h"

enum format { FORMAT_TEXT, FORMAT_MARKDOWN, FORMAT_BBCODE, FORMAT_HTML };

struct document {
	struct text *out;
	enum format format;
	struct terminal terminal;
	json_t *parts; /* if not NULL, it is a list that takes each part in place of `out`, for a
			  page to lay out */
	bool is_in_list;
};

/* A document is a part of a page, on a sheet of its own. The title may be NULL. */
void document_begin(struct document *doc, const char *title);
void document_end(struct document *doc);
/* The same, for a document that is the whole of its page. */
void page_begin(struct document *doc, const char *title);
void page_end(struct document *doc);

PRINTF_LIKE(2) void doc_heading(struct document *doc, const char *format, ...);
PRINTF_LIKE(2) void doc_paragraph(struct document *doc, const char *format, ...);
/* An item of a list, with a lead in bold unless that is NULL. */
PRINTF_LIKE(3) void doc_item(struct document *doc, const char *lead, const char *format, ...);
/* Lines whose spacing matters. */
void doc_lines(struct document *doc, const char *lines);
/* Closes any list, before something is added that is not the document's own. */
void doc_end_list(struct document *doc);
/* What is between these is kept on one sheet. */
void doc_keep_together(struct document *doc);
void doc_let_go(struct document *doc);

/*
 * A table is a list of rows of text, with the headings first. Columns of numbers go to the right,
 * empty ones are left out, and the last row may be a total. It is taken over.
 */
void doc_table(struct document *doc, json_t *rows, bool has_total);
/* Adds a row to such a list, and returns it. NULL ends the cells. */
json_t *rows_add(json_t *rows, const char *const *cells);
