/* Office Open XML: a list of sheets, the strings and styles that they share, then each sheet. */
#include "base/json.h"
#include "base/number.h"
#include "import/workbook/draft.h"
#include "import/workbook/workbook.h"

#include <ctype.h>
#include <time.h>

enum shown { AS_NUMBER, AS_PERCENT, AS_DATE, AS_TIME };

struct cell_style {
	enum shown shown;
	int indent;
};

struct reading {
	struct draft_book *book;
	json_t *parts, *sheet_parts, *formats; /* paths by their id or kind; by sheet; by number */
	struct found_cell *strings;
	struct cell_style *styles;
	size_t string_count, style_count;
	bool counts_from_1904, in_cell_styles, in_phonetics, takes_text;

	struct draft_sheet *sheet;
	struct found_cell cell;
	struct cell_style style;
	char kind; /* the first letter of the cell's type, with "t" for "str" */
	bool has_formula;
};

static void open_relation(void *context, const char *name, const char **attributes)
{
	struct reading *reading = context;
	const char *id = attribute(attributes, "Id"), *type = attribute(attributes, "Type"),
		   *target = attribute(attributes, "Target");
	AUTO_TEXT path = { 0 };
	if (!equal(name, "Relationship") || !id || !type || !target || !strchr(type, '/'))
		return;
	text_add(&path, "%s%s", *target == '/' ? "" : "xl/", target + (*target == '/'));
	set_text(reading->parts, ends_with(type, "sheet") ? id : strrchr(type, '/'), path.chars);
}

static void open_in_book(void *context, const char *name, const char **attributes)
{
	struct reading *reading = context;
	const char *id = attribute(attributes, "id"), *state = attribute(attributes, "state"),
		   *epoch = attribute(attributes, "date1904");
	reading->counts_from_1904 =
		reading->counts_from_1904 || equal(epoch, "1") || equal(epoch, "true");
	if (!equal(name, "sheet") || !text_at(reading->parts, id))
		return;
	draft_sheet(reading->book, attribute(attributes, "name"),
		    state && !equal(state, "visible"));
	json_array_append(reading->sheet_parts, json_object_get(reading->parts, id));
}

/* Only letters outside quotes and brackets say what a format shows. */
static enum shown shown_by(const char *code)
{
	enum shown shown = AS_NUMBER;
	for (const char *c = code; *c && *c != ';'; c += *c != '\0') {
		char letter = (char)tolower((unsigned char)*c);
		if (letter == '"' || (letter == '[' && c[1] != 'h'))
			c = strchrnul(c + 1, letter == '"' ? '"' : ']');
		else if (strchr("\\_*", letter))
			c++;
		else if (letter == 'd' || letter == 'y')
			return AS_DATE;
		else if (letter == 'h' || letter == 's' || letter == '%')
			shown = letter == '%' ? AS_PERCENT : AS_TIME;
	}
	return shown;
}

static enum shown shown_in(const struct reading *reading, int format)
{
	const char *code = text_at(reading->formats, word("%d", format).chars);
	if (code)
		return shown_by(code);
	/* The standard's own formats go by their numbers. */
	if ((format >= 18 && format <= 21) || (format >= 45 && format <= 47))
		return AS_TIME;
	if ((format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
	    (format >= 50 && format <= 58))
		return AS_DATE;
	return format == 9 || format == 10 ? AS_PERCENT : AS_NUMBER;
}

static void open_in_styles(void *context, const char *name, const char **attributes)
{
	enum { MOST_INDENTED = 250 };
	struct reading *reading = context;
	int format = attribute_whole(attributes, "numFmtId", 0);
	if (equal(name, "numFmt") && attribute(attributes, "formatCode") && !reading->style_count)
		set_text(reading->formats, word("%d", format).chars,
			 attribute(attributes, "formatCode"));
	else if (ends_with(name, "Xfs") || equal(name, "dxfs"))
		reading->in_cell_styles = equal(name, "cellXfs");
	else if (equal(name, "xf") && reading->in_cell_styles)
		APPEND(reading->styles, reading->style_count,
		       (struct cell_style){ .shown = shown_in(reading, format) });
	else if (equal(name, "alignment") && reading->in_cell_styles && reading->style_count)
		reading->styles[reading->style_count - 1].indent =
			2 * least_of(MOST_INDENTED, attribute_whole(attributes, "indent", 0));
}

/* Steps past a place such as "AB12". */
static bool scan_place(const char **cursor, int *row, int *column)
{
	enum { MOST = 100000000 };
	long long letters = 0, number;
	for (; isalpha((unsigned char)**cursor) && letters < MOST; ++*cursor)
		letters = letters * 26 + toupper((unsigned char)**cursor) - 'A' + 1;
	if (!letters || letters > MOST || !scan_digits(cursor, &number) || number < 1 ||
	    number > MOST)
		return false;
	*row = (int)number - 1;
	*column = (int)letters - 1;
	return true;
}

static void open_cell(struct reading *reading, const char **attributes)
{
	const char *place = attribute(attributes, "r"), *kind = attribute(attributes, "t");
	size_t style = attribute_whole(attributes, "s", 0);
	if (!place || !scan_place(&place, &reading->cell.area.row, &reading->cell.area.column))
		reading->cell.area.column++;
	reading->style =
		style < reading->style_count ? reading->styles[style] : (struct cell_style){ 0 };
	reading->kind = (char)(!kind ? 'n' : equal(kind, "str") ? 't' : *kind);
	reading->has_formula = false;
}

static void open_merge(struct draft_sheet *sheet, const char *places)
{
	int top, left, bottom, right;
	if (places && scan_place(&places, &top, &left) && skip(&places, ":") &&
	    scan_place(&places, &bottom, &right) && bottom >= top && right >= left)
		APPEND(sheet->merges, sheet->merge_count,
		       (struct area){ top, left, bottom - top + 1, right - left + 1 });
}

/* Shared strings and a sheet's own are written in the same way. */
static void open_in_cells(void *context, const char *name, const char **attributes)
{
	struct reading *reading = context;
	struct area *at = &reading->cell.area;
	reading->in_phonetics = reading->in_phonetics || equal(name, "rPh");
	reading->takes_text = equal(name, "v") || (equal(name, "t") && !reading->in_phonetics);
	reading->has_formula = reading->has_formula || equal(name, "f");
	if (equal(name, "c") || equal(name, "si"))
		reading->cell.start = reading->book->words.length;
	if (equal(name, "c"))
		open_cell(reading, attributes);
	else if (equal(name, "row"))
		*at = (struct area){ most_of(1, attribute_whole(attributes, "r", at->row + 2)) - 1,
				     -1, 1, 1 };
	else if (equal(name, "mergeCell") && reading->sheet)
		open_merge(reading->sheet, attribute(attributes, "ref"));
}

static void take_text(void *context, const char *bytes, size_t length)
{
	struct reading *reading = context;
	if (reading->takes_text)
		draft_words(reading->book, reading->cell.start, bytes, length);
}

/* Excel spells out the CR of a line end. */
static void drop_returns(struct text *words, size_t start)
{
	const char *in = text_string(words) + start;
	if (!strstr(in, "_x000D_"))
		return;
	while (*in)
		if (!skip(&in, "_x000D_"))
			words->chars[start++] = *in++;
	text_cut(words, start);
}

static void show_number(struct reading *reading, double number)
{
	enum { DAYS_TO_1970 = 25569, DAYS_TO_1904 = 1462, LAST_DAY = 2958465, DAY = 86400 };
	enum shown shown = reading->style.shown;
	struct tm date;
	if (shown < AS_DATE || !(number >= -LAST_DAY && number <= LAST_DAY)) {
		draft_number(reading->book, number, shown == AS_PERCENT);
	} else if (shown == AS_TIME) {
		long long minutes = (long long)(number * DAY / 60 + 0.5);
		text_add(&reading->book->words, "%lld:%02lld", minutes / 60, minutes % 60);
	} else {
		gmtime_r(&(time_t){ ((time_t)number - DAYS_TO_1970 +
				     (reading->counts_from_1904 ? DAYS_TO_1904 : 0)) *
				    DAY },
			 &date);
		text_add(&reading->book->words, "%04d-%02d-%02d", date.tm_year + 1900,
			 date.tm_mon + 1, date.tm_mday);
	}
}

static void close_cell(struct reading *reading)
{
	struct text *words = &reading->book->words;
	struct found_cell cell = reading->cell;
	bool is_empty = words->length == cell.start;
	double number = is_empty ? 0 : strtod(words->chars + cell.start, NULL);
	if (!is_empty && strchr("nbs", reading->kind))
		text_cut(words, cell.start);
	if (is_empty && reading->has_formula && reading->kind != 't')
		text_put(words, NO_STORED_VALUE);
	else if (!is_empty && reading->kind == 'n')
		show_number(reading, number);
	else if (!is_empty && reading->kind == 'b')
		text_put(words, number != 0 ? "TRUE" : "FALSE");
	cell.length = words->length - cell.start;
	if (!is_empty && reading->kind == 's') {
		if (!(number >= 0 && number < (double)reading->string_count)) {
			fail(reading->book->archive.error, STATUS_DATA,
			     DAMAGED ": a cell's text is missing");
			return;
		}
		cell.start = reading->strings[(size_t)number].start;
		cell.length = reading->strings[(size_t)number].length;
	}
	cell.indent = reading->style.indent;
	if (cell.length && cell.area.row >= 0 && cell.area.column >= 0)
		APPEND(reading->sheet->cells, reading->sheet->cell_count, cell);
}

static void close_in_cells(void *context, const char *name)
{
	struct reading *reading = context;
	struct text *words = &reading->book->words;
	reading->takes_text = false;
	reading->in_phonetics = reading->in_phonetics && !equal(name, "rPh");
	if (equal(name, "si") || equal(name, "is"))
		drop_returns(words, reading->cell.start);
	if (equal(name, "si"))
		APPEND(reading->strings, reading->string_count,
		       (struct found_cell){ .start = reading->cell.start,
					    .length = words->length - reading->cell.start });
	else if (equal(name, "c") && reading->sheet)
		close_cell(reading);
	if (equal(name, "si") || equal(name, "c"))
		reading->cell.start = words->length;
}

void read_xlsx(struct draft_book *book)
{
	const struct xml_reader of_cells = { open_in_cells, close_in_cells, take_text };
	json_auto_t *parts = json_object(), *sheet_parts = json_array(), *formats = json_object();
	struct reading reading = { book, parts, sheet_parts, .formats = formats };
	struct archive *archive = &book->archive;
	archive_parse(archive, "xl/_rels/workbook.xml.rels",
		      &(struct xml_reader){ .open = open_relation }, &reading);
	archive_parse(archive, "xl/workbook.xml", &(struct xml_reader){ .open = open_in_book },
		      &reading);
	if (archive_has(archive, text_at(parts, "/styles")))
		archive_parse(archive, text_at(parts, "/styles"),
			      &(struct xml_reader){ .open = open_in_styles }, &reading);
	if (archive_has(archive, text_at(parts, "/sharedStrings")))
		archive_parse(archive, text_at(parts, "/sharedStrings"), &of_cells, &reading);
	for (size_t i = 0; i < book->count; i++) {
		reading.sheet = &book->sheets[i];
		reading.cell.area = (struct area){ -1, -1, 1, 1 };
		archive_parse(archive, json_string_value(json_array_get(sheet_parts, i)), &of_cells,
			      &reading);
	}
	free(reading.strings);
	free(reading.styles);
}
