/* OpenDocument: all the sheets in one part, with rows and cells that may be repeated. */
#include "base/json.h"
#include "base/number.h"
#include "import/workbook/draft.h"
#include "import/workbook/workbook.h"

enum { FAR = 1000000000, MOST_INDENTED = 500 };

struct reading {
	struct draft_book *book;
	json_t *styles; /* by name: a cell's indent, or true for a hidden sheet */
	struct word style;
	struct found_cell cell;
	int column_indents[64]; /* for cells with no style of their own */
	int columns_styled, paragraphs, asides;
	bool is_spreadsheet, in_cell, in_paragraph, is_stored, has_formula;
};

static void open_in_manifest(void *context, const char *name, const char **attributes)
{
	(void)attributes;
	if (equal(name, "encryption-data"))
		fail(context, STATUS_DATA, ENCRYPTED);
}

/* Any measure serves that keeps indents in their order. This is about a space to a millimetre. */
static int spaces_in(const char *length)
{
	char *unit;
	double number = strtod(length, &unit) * (equal(unit, "cm")   ? 10
						 : equal(unit, "in") ? 25
						 : equal(unit, "pt") ? 0.35
								     : 1);
	return number > 0 && number < MOST_INDENTED ? (int)number : 0;
}

static json_t *style_in(const struct reading *reading, const char **attributes, const char *key)
{
	return json_object_get(reading->styles, attribute(attributes, key));
}

static void put_stored_value(struct reading *reading, const char **attributes)
{
	const char *number = attribute(attributes, "value"),
		   *date = attribute(attributes, "date-value"),
		   *truth = attribute(attributes, "boolean-value");
	bool is_error = false;
	for (const char **each = attributes; *each; each += 2)
		is_error = is_error || (ends_with(*each, ":value-type") && equal(each[1], "error"));
	reading->is_stored = !is_error && (number || date || truth);
	if (is_error)
		return;
	if (number)
		draft_number(reading->book, strtod(number, NULL),
			     equal(attribute(attributes, "value-type"), "percentage"));
	else if (date || truth)
		text_add(&reading->book->words, "%.10s",
			 date			? date
			 : equal(truth, "true") ? "TRUE"
						: "FALSE");
}

static void open_cell(struct reading *reading, struct draft_sheet *sheet, const char **attributes)
{
	struct found_cell *cell = &reading->cell;
	struct area span = { cell->area.row, cell->area.column,
			     attribute_whole(attributes, "number-rows-spanned", 1),
			     attribute_whole(attributes, "number-columns-spanned", 1) };
	cell->area.columns = attribute_whole(attributes, "number-columns-repeated", 1);
	cell->start = reading->book->words.length;
	cell->indent =
		attribute(attributes, "style-name") || cell->area.column >= reading->columns_styled
			? (int)json_integer_value(style_in(reading, attributes, "style-name"))
			: reading->column_indents[cell->area.column];
	reading->in_cell = true;
	reading->paragraphs = 0;
	reading->has_formula =
		attribute(attributes, "formula") && !attribute(attributes, "string-value");
	put_stored_value(reading, attributes);
	if (span.rows > 1 || span.columns > 1)
		APPEND(sheet->merges, sheet->merge_count, span);
}

static void take_text(void *context, const char *bytes, size_t length)
{
	struct reading *reading = context;
	if (reading->in_cell && reading->in_paragraph && !reading->asides && !reading->is_stored)
		draft_words(reading->book, reading->cell.start, bytes, length);
}

static void open_in_cell(struct reading *reading, const char *name, const char **attributes)
{
	reading->in_paragraph = reading->in_paragraph || equal(name, "p");
	if (equal(name, "line-break") || (equal(name, "p") && reading->paragraphs++))
		take_text(reading, "\n", 1);
	for (int i = equal(name, "s") || equal(name, "tab")
			     ? least_of(MOST_INDENTED, attribute_whole(attributes, "c", 1))
			     : 0;
	     i > 0; i--)
		take_text(reading, *name == 's' ? " " : "\t", 1);
}

static void open_in_sheet(struct reading *reading, const char *name, const char **attributes)
{
	struct area *at = &reading->cell.area;
	if (equal(name, "table-row"))
		*at = (struct area){
			at->row, 0, .rows = attribute_whole(attributes, "number-rows-repeated", 1)
		};
	else if (ends_with(name, "table-cell"))
		open_cell(reading, &reading->book->sheets[reading->book->count - 1], attributes);
	for (int i = equal(name, "table-column")
			     ? attribute_whole(attributes, "number-columns-repeated", 1)
			     : 0;
	     i > 0 && reading->columns_styled < (int)COUNT(reading->column_indents); i--)
		reading->column_indents[reading->columns_styled++] = (int)json_integer_value(
			style_in(reading, attributes, "default-cell-style-name"));
}

/* Comments and drawings have paragraphs that are no part of their cell. */
static bool is_aside(const char *name)
{
	return equal(name, "annotation") || equal(name, "frame") || equal(name, "custom-shape") ||
	       equal(name, "shapes");
}

static void open_in_content(void *context, const char *name, const char **attributes)
{
	struct reading *reading = context;
	const char *own_name = attribute(attributes, "name");
	reading->is_spreadsheet = reading->is_spreadsheet || equal(name, "spreadsheet");
	reading->asides += is_aside(name);
	if (reading->asides)
		return;
	if (reading->in_cell) {
		open_in_cell(reading, name, attributes);
	} else if (equal(name, "style")) {
		reading->style = word("%s", or_empty(own_name));
	} else if (equal(name, "paragraph-properties") && attribute(attributes, "margin-left")) {
		set_whole(reading->styles, reading->style.chars,
			  spaces_in(attribute(attributes, "margin-left")));
	} else if (equal(name, "table-properties")) {
		set_flag(reading->styles, reading->style.chars,
			 equal(attribute(attributes, "display"), "false"));
	} else if (equal(name, "table") && reading->is_spreadsheet) {
		draft_sheet(reading->book, own_name,
			    json_is_true(style_in(reading, attributes, "style-name")));
		reading->cell.area = (struct area){ 0 };
		reading->columns_styled = 0;
	} else if (reading->book->count) {
		open_in_sheet(reading, name, attributes);
	}
}

static void close_in_content(void *context, const char *name)
{
	struct reading *reading = context;
	struct found_cell *cell = &reading->cell;
	struct text *words = &reading->book->words;
	if (reading->asides) {
		reading->asides -= is_aside(name);
		return;
	}
	reading->in_paragraph = reading->in_paragraph && !equal(name, "p");
	if (equal(name, "table-row") && !reading->in_cell)
		cell->area.row = least_of(FAR, cell->area.row + cell->area.rows);
	if (!reading->in_cell || !ends_with(name, "table-cell"))
		return;
	struct draft_sheet *sheet = &reading->book->sheets[reading->book->count - 1];
	if (reading->has_formula && !reading->paragraphs && !reading->is_stored)
		text_put(words, NO_STORED_VALUE);
	cell->length = words->length - cell->start;
	if (cell->length && !starts_with(name, "covered"))
		APPEND(sheet->cells, sheet->cell_count, *cell);
	cell->area.column = least_of(FAR, cell->area.column + cell->area.columns);
	reading->in_cell = false;
}

void read_ods(struct draft_book *book)
{
	json_auto_t *styles = json_object();
	struct reading reading = { book, .styles = styles };
	struct archive *archive = &book->archive;
	if (archive_has(archive, "META-INF/manifest.xml"))
		archive_parse(archive, "META-INF/manifest.xml",
			      &(struct xml_reader){ .open = open_in_manifest }, archive->error);
	archive_parse(archive, "content.xml",
		      &(struct xml_reader){ open_in_content, close_in_content, take_text },
		      &reading);
	if (!reading.is_spreadsheet)
		fail(archive->error, STATUS_DATA, "this document is no spreadsheet");
}
