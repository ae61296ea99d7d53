#include "page/document.h"

#include "base/encoding.h"
#include "base/grid.h"
#include "base/names.h"
#include "page/markup.h"

#include <ctype.h>

/* A mark that only begins a list or a rule at the start of a line is safe elsewhere. */
static void put_markdown(struct text *out, const char *text)
{
	const char *first_mark = text + strspn(text, " 0123456789");
	for (const char *c = text + strspn(text, " "); *c; c++) {
		bool begins_list =
			c == first_mark &&
			strchr(c > text && isdigit((unsigned char)c[-1]) ? ".)" : "-+=", *c);
		if (strchr("<>&", *c))
			text_put(out, *c == '<' ? "&lt;" : *c == '>' ? "&gt;" : "&amp;");
		else
			text_add(out, "%s%c", begins_list || strchr("\\`*_[]#|~$", *c) ? "\\" : "",
				 *c);
	}
}

/* Forums agree on no way to quote a bracket, so it becomes one that only looks the same. */
static void put_bbcode(struct text *out, const char *text)
{
	for (; *text; text++)
		if (*text == '[' || *text == ']')
			text_put(out, *text == '[' ? "［" : "］");
		else
			text_put_char(out, *text);
}

/* `marks` has what goes before and after it in Markdown, and then in BBCode. */
static void put_span(struct document *doc, const char *const *marks, const char *text)
{
	AUTO_TEXT safe = { 0 };
	bool is_markdown = doc->format == FORMAT_MARKDOWN;
	text_put_safely(&safe, text);
	text_put(doc->out, marks[is_markdown ? 0 : 2]);
	(is_markdown ? put_markdown : put_bbcode)(doc->out, text_string(&safe));
	text_put(doc->out, marks[is_markdown ? 1 : 3]);
}

void doc_end_list(struct document *doc)
{
	if (doc->is_in_list)
		text_put(doc->out, doc->format == FORMAT_HTML	  ? "</ul>\n"
				   : doc->format == FORMAT_BBCODE ? "[/list]\n"
								  : "");
	doc->is_in_list = false;
}

static void begin_block(struct document *doc)
{
	doc_end_list(doc);
	if (doc->format != FORMAT_HTML)
		text_separate(doc->out, "\n");
}

/* A part is named by its tag in HTML. Returns whether the document is one that keeps them. */
static bool keep_part(const struct document *doc, const char *tag, const char *lead,
		      const char *text)
{
	if (doc->parts)
		json_array_append_new(doc->parts, json_pack("{ss,so*,so}", "tag", tag, "lead",
							    lead ? json_text(lead) : NULL, "text",
							    json_text(text)));
	return doc->parts;
}

static void put_block(struct document *doc, const char *tag, const char *const *marks,
		      const char *underline, const char *text)
{
	if (keep_part(doc, tag, NULL, text))
		return;
	begin_block(doc);
	if (doc->format == FORMAT_HTML) {
		put_element(doc->out, tag, text);
	} else if (doc->format != FORMAT_TEXT) {
		put_span(doc, marks, text);
	} else if (underline) {
		int width = put_painted(doc->out, doc->terminal, COLOUR_BOLD, text);
		text_put_char(doc->out, '\n');
		text_repeat(doc->out, underline,
			    doc->terminal.width && width > doc->terminal.width ? doc->terminal.width
									       : width);
	} else {
		put_folded(doc->out, doc->terminal, 0, text);
		return;
	}
	text_put_char(doc->out, '\n');
}

static void put_html(struct document *doc, const char *html)
{
	doc_end_list(doc);
	text_put(doc->out, doc->format == FORMAT_HTML ? html : "");
}

void document_begin(struct document *doc, const char *title)
{
	put_html(doc, "<article>\n");
	if (title)
		put_block(doc, "h1", LIST("# ", "", "[b][u]", "[/u][/b]"), "=", title);
}

void document_end(struct document *doc)
{
	put_html(doc, "</article>\n");
}

void page_begin(struct document *doc, const char *title)
{
	if (doc->format == FORMAT_HTML)
		html_begin(doc->out, title, LIST("document"));
	document_begin(doc, title);
}

void page_end(struct document *doc)
{
	document_end(doc);
	if (doc->format == FORMAT_HTML)
		html_end(doc->out);
}

void doc_keep_together(struct document *doc)
{
	put_html(doc, "<div class=\"together\">\n");
}

void doc_let_go(struct document *doc)
{
	put_html(doc, "</div>\n");
}

void doc_heading(struct document *doc, const char *format, ...)
{
	AUTO_TEXT text = { 0 };
	TEXT_ADD_ARGUMENTS(&text, format);
	put_block(doc, "h2", LIST("## ", "", "[b]", "[/b]"), "-", text_string(&text));
}

void doc_paragraph(struct document *doc, const char *format, ...)
{
	AUTO_TEXT text = { 0 };
	TEXT_ADD_ARGUMENTS(&text, format);
	if (text.length)
		put_block(doc, "p", LIST("", "", "", ""), NULL, text.chars);
}

void doc_item(struct document *doc, const char *lead, const char *format, ...)
{
	static const char *const lists[] = { "", "", "[list]\n", "<ul>\n" }, *const bullets[] = {
		"- ", "- ", "[*]", "<li>"
	};
	AUTO_TEXT head = { 0 }, text = { 0 };
	text_add(&head, "%s%s", or_empty(lead), lead ? ":" : "");
	text_add(&text, "%s",
		 doc->format == FORMAT_TEXT && lead && !doc->parts ? word("%s ", head.chars).chars
								   : "");
	TEXT_ADD_ARGUMENTS(&text, format);
	if (keep_part(doc, "li", lead, text_string(&text)))
		return;
	if (!doc->is_in_list) {
		begin_block(doc);
		text_put(doc->out, lists[doc->format]);
	}
	doc->is_in_list = true;
	text_put(doc->out, bullets[doc->format]);
	if (doc->format == FORMAT_TEXT) {
		put_folded(doc->out, doc->terminal, 2, text_string(&text));
	} else if (doc->format == FORMAT_HTML) {
		put_element(doc->out, "b", text_string(&head));
		text_put_char(doc->out, ' ');
		put_element(doc->out, "span", text_string(&text));
		text_put(doc->out, "</li>\n");
	} else {
		if (lead)
			put_span(doc, LIST("**", "** ", "[b]", "[/b] "), head.chars);
		put_span(doc, LIST("", "\n", "", "\n"), text_string(&text));
	}
}

void doc_lines(struct document *doc, const char *lines)
{
	static const char *const before[] = { "", "```\n", "[code]\n", "<pre>" }, *const after[] = {
		"", "```\n", "[/code]\n", "</pre>\n"
	};
	if (keep_part(doc, "pre", NULL, lines))
		return;
	AUTO_FREE char *copy = copy_string(lines);
	begin_block(doc);
	text_put(doc->out, before[doc->format]);
	for (char *rest = copy; rest && *rest;) {
		AUTO_TEXT line = { 0 };
		text_put_safely(&line, strsep(&rest, "\n"));
		if (doc->format == FORMAT_HTML)
			put_element(doc->out, "span", text_string(&line));
		else if (doc->format == FORMAT_BBCODE)
			put_bbcode(doc->out, text_string(&line));
		else /* A fence that is indented so far closes nothing. */
			text_add(doc->out, "%s%s", strstr(text_string(&line), "```") ? "    " : "",
				 text_string(&line));
		text_put_char(doc->out, '\n');
	}
	text_put(doc->out, after[doc->format]);
}

json_t *rows_add(json_t *rows, const char *const *cells)
{
	json_t *row = json_array();
	while (*cells)
		append_text(row, *cells++);
	json_array_append_new(rows, row);
	return row;
}

enum column_kind { COLUMN_EMPTY, COLUMN_NUMBERS, COLUMN_WORDS };

struct tabulation {
	json_t *rows;
	enum column_kind *kinds;
	size_t width;
	bool has_total;
};

static const char *cell_of(const struct tabulation *table, size_t row, size_t column)
{
	const char *cell =
		json_string_value(json_array_get(json_array_get(table->rows, row), column));
	return or_empty(cell);
}

static bool is_total(const struct tabulation *table, size_t row)
{
	return table->has_total && row + 1 == json_array_size(table->rows);
}

static void put_grid(struct document *doc, const struct tabulation *table)
{
	bool is_text = doc->format == FORMAT_TEXT;
	struct grid grid = { .terminal = is_text ? doc->terminal : (struct terminal){ 0 },
			     .key_columns = 1 };
	AUTO_TEXT lines = { 0 };
	for (size_t column = 0; column < table->width; column++) {
		grid_column(
			&grid,
			word(">%s", *cell_of(table, 0, column) ? cell_of(table, 0, column) : " ")
				.chars);
		grid.columns[column].on_right = table->kinds[column] == COLUMN_NUMBERS;
	}
	for (size_t row = 1; row < json_array_size(table->rows); row++) {
		grid_row(&grid);
		for (size_t column = 0; column < table->width; column++)
			grid_paint(&grid, column, is_total(table, row) ? COLOUR_BOLD : COLOUR_NONE,
				   cell_of(table, row, column));
	}
	if (is_text)
		begin_block(doc);
	grid_print(is_text ? doc->out : &lines, &grid);
	if (!is_text)
		doc_lines(doc, text_string(&lines));
}

static void put_markdown_table(struct document *doc, const struct tabulation *table)
{
	begin_block(doc);
	for (size_t row = 0; row < json_array_size(table->rows); row++) {
		for (size_t column = 0; column < table->width; column++) {
			const char *cell = cell_of(table, row, column);
			if (table->kinds[column])
				put_span(doc,
					 is_total(table, row) && *cell ? LIST("| **", "** ")
								       : LIST("| ", " "),
					 cell);
		}
		for (size_t column = 0; column < table->width && !row; column++)
			text_add(doc->out, "%s%s", column ? "" : "|\n",
				 !table->kinds[column]			  ? ""
				 : table->kinds[column] == COLUMN_NUMBERS ? "|--:"
									  : "|---");
		text_put(doc->out, "|\n");
	}
}

static void put_html_table(struct document *doc, const struct tabulation *table)
{
	enum { ROOMY_COLUMNS = 9 };
	put_html(doc, table->width > ROOMY_COLUMNS ? "<table class=\"wide\">\n<thead>"
						   : "<table>\n<thead>");
	for (size_t row = 0; row < json_array_size(table->rows); row++) {
		text_put(doc->out, is_total(table, row) ? "<tr class=\"total\">" : "<tr>");
		for (size_t column = 0; column < table->width; column++)
			if (table->kinds[column])
				put_element(doc->out,
					    word("%s%s", row ? "td" : "th",
						 table->kinds[column] == COLUMN_NUMBERS
							 ? " class=\"right\""
							 : "")
						    .chars,
					    cell_of(table, row, column));
		text_put(doc->out, row ? "</tr>\n" : "</tr></thead>\n");
	}
	text_put(doc->out, "</table>\n");
}

void doc_table(struct document *doc, json_t *rows, bool has_total)
{
	size_t width = json_array_size(json_array_get(rows, 0));
	AUTO_FREE enum column_kind *kinds = allocate(width, sizeof *kinds);
	const struct tabulation table = { rows, kinds, width, has_total };
	for (size_t row = 1; row < json_array_size(rows); row++)
		for (size_t column = 0; column < width; column++) {
			const char *cell = cell_of(&table, row, column);
			if (*cell && kinds[column] != COLUMN_WORDS)
				kinds[column] = cell[strspn(cell, "0123456789,.%+-/")]
							? COLUMN_WORDS
							: COLUMN_NUMBERS;
		}
	if (json_array_size(rows) > 1)
		(doc->format == FORMAT_HTML	  ? put_html_table
		 : doc->format == FORMAT_MARKDOWN ? put_markdown_table
						  : put_grid)(doc, &table);
	json_decref(rows);
}
