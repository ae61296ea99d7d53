#include "import/workbook/workbook.h"

#include "base/number.h"
#include "import/workbook/draft.h"

#define OLD_OFFICE "\xd0\xcf\x11\xe0"

enum { SHEET_LIMIT = 1000, COST_OF_CELL = 40 };

void draft_sheet(struct draft_book *book, const char *name, bool is_hidden)
{
	APPEND(book->sheets, book->count,
	       (struct draft_sheet){ .name = copy_string(or_empty(name)), .is_hidden = is_hidden });
	if (book->count > SHEET_LIMIT)
		fail(book->archive.error, STATUS_DATA,
		     "the workbook is over the limit of 1,000 sheets");
}

void draft_words(struct draft_book *book, size_t start, const char *bytes, size_t length)
{
	if (book->words.length - start + length > CELL_LIMIT)
		fail(book->archive.error, STATUS_DATA, "a cell is over the limit of 1 MiB");
	else if (book->words.length > UNPACKED_LIMIT)
		fail(book->archive.error, STATUS_DATA, OVER_UNPACKED_LIMIT);
	else
		text_put_bytes(&book->words, bytes, length);
}

void draft_number(struct draft_book *book, double number, bool is_percent)
{
	text_add(&book->words, is_percent ? "%.14g%%" : "%.14g",
		 is_percent ? 100 * number : number);
}

struct extent {
	long long rows, columns;
};

static struct extent extent_of(const struct draft_sheet *sheet)
{
	struct extent extent = { 0 };
	for (const struct found_cell *cell = sheet->cells;
	     cell < END_OF(sheet->cells, sheet->cell_count); cell++) {
		long long rows = (long long)cell->area.row + cell->area.rows,
			  columns = (long long)cell->area.column + cell->area.columns;
		extent = (struct extent){ rows > extent.rows ? rows : extent.rows,
					  columns > extent.columns ? columns : extent.columns };
	}
	return extent;
}

/* A few bytes may stand for millions of cells, so the room is counted before any is taken. */
static double room_for(const struct draft_sheet *sheet)
{
	struct extent extent = extent_of(sheet);
	double room = (double)extent.rows * (double)(extent.columns + 1) * COST_OF_CELL;
	for (const struct found_cell *cell = sheet->cells;
	     cell < END_OF(sheet->cells, sheet->cell_count); cell++)
		room += (double)cell->area.rows * cell->area.columns *
			(double)(cell->length + cell->indent + 1);
	return room;
}

static void set_cell(struct line_of_cells *line, size_t column, char *text)
{
	free(line->cells[column]);
	line->cells[column] = text;
}

static void place_cell(struct spreadsheet *sheet, const struct found_cell *cell, const char *words)
{
	AUTO_TEXT text = { 0 };
	text_repeat(&text, " ", cell->indent);
	text_put_bytes(&text, words + cell->start, cell->length);
	for (int row = 0; row < cell->area.rows; row++)
		for (int column = 0; column < cell->area.columns; column++)
			set_cell(&sheet->lines[cell->area.row + row], cell->area.column + column,
				 copy_string(text.chars));
}

/* A title is not spread across, nor is anything into a column that is only there for width. */
static double spread(struct spreadsheet *sheet, struct area area, enum merged_cells merging,
		     const bool *is_used, double room)
{
	if ((size_t)area.row >= sheet->count || (size_t)area.column >= sheet->lines->count)
		return room;
	const struct line_of_cells *top = &sheet->lines[area.row];
	const char *text = top->cells[area.column];
	bool is_alone = area.columns > 1 && cells_filled(top) == 1;
	int rows = least_of(area.rows, (int)sheet->count - area.row),
	    columns = merging == MERGE_ALL ? least_of(area.columns, (int)top->count - area.column)
					   : 1;
	room -= (double)rows * columns * (double)(strlen(text) + 1) + (double)top->count;
	if (room < 0 || is_alone ||
	    (merging == MERGE_WORDS_DOWN && !text[strspn(text, " 0123456789,.")]))
		return room;
	for (int row = 0; row < rows; row++)
		for (int column = !row; column < columns; column++)
			if (!column || is_used[area.column + column])
				set_cell(&sheet->lines[area.row + row], area.column + column,
					 copy_string(text));
	return room;
}

/* Returns the room that is left. */
static double lay_out(struct spreadsheet *sheet, const struct draft_sheet *draft, const char *words,
		      enum merged_cells merging, double room)
{
	struct extent extent = extent_of(draft);
	AUTO_FREE bool *is_used = allocate(extent.columns, sizeof *is_used);
	*sheet = (struct spreadsheet){ allocate(extent.rows, sizeof *sheet->lines), extent.rows };
	for (size_t row = 0; row < sheet->count; row++)
		sheet->lines[row] =
			(struct line_of_cells){ allocate(extent.columns, sizeof(char *)),
						extent.columns, .number = (long)row + 1 };
	for (size_t i = 0; i < draft->cell_count; i++)
		place_cell(sheet, &draft->cells[i], words);
	for (struct line_of_cells *line = sheet->lines; line < END_OF(sheet->lines, sheet->count);
	     line++)
		for (size_t column = 0; column < line->count; column++) {
			is_used[column] = is_used[column] || line->cells[column];
			line->cells[column] =
				line->cells[column] ? line->cells[column] : copy_string("");
		}
	for (size_t i = 0; i < draft->merge_count && room >= 0; i++)
		room = spread(sheet, draft->merges[i], merging, is_used, room);
	return room;
}

bool is_workbook(const struct text *bytes)
{
	return starts_with(text_string(bytes), "PK\3\4") ||
	       starts_with(text_string(bytes), OLD_OFFICE);
}

static void read_draft(struct draft_book *draft, const struct text *bytes, struct error *error)
{
	static const char sealed[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P";
	if (starts_with(bytes->chars, OLD_OFFICE))
		fail(error, STATUS_DATA,
		     memmem(bytes->chars, bytes->length, sealed, sizeof sealed)
			     ? ENCRYPTED
			     : "this is an old .xls workbook, or an encrypted one; save it as "
			       ".xlsx, .ods or CSV");
	else if (!archive_open(&draft->archive, bytes, error))
		return;
	else if (archive_has(&draft->archive, "xl/workbook.xml"))
		read_xlsx(draft);
	else if (archive_has(&draft->archive, "META-INF/manifest.xml") ||
		 archive_has(&draft->archive, "content.xml"))
		read_ods(draft);
	else
		fail(error, STATUS_DATA,
		     "this zip file is no .xlsx or .ods workbook; save it as one, or as CSV");
}

bool workbook_read(struct workbook *book, const struct text *bytes, enum merged_cells merging,
		   struct error *error)
{
	struct draft_book draft = { 0 };
	double room = UNPACKED_LIMIT;
	*book = (struct workbook){ 0 };
	read_draft(&draft, bytes, error);
	archive_close(&draft.archive);
	for (size_t i = 0; i < draft.count; i++)
		room -= room_for(&draft.sheets[i]);
	for (struct draft_sheet *each = draft.sheets; each < END_OF(draft.sheets, draft.count);
	     each++) {
		struct worksheet sheet = { each->name, .is_hidden = each->is_hidden };
		if (room >= 0 && !failed(error))
			room = lay_out(&sheet.cells, each, text_string(&draft.words), merging,
				       room);
		APPEND(book->sheets, book->count, sheet);
		free(each->cells);
		free(each->merges);
	}
	free(draft.sheets);
	text_free(&draft.words);
	return room >= 0 ? !failed(error) : fail(error, STATUS_DATA, OVER_UNPACKED_LIMIT);
}

void workbook_free(struct workbook *book)
{
	for (size_t i = 0; i < book->count; i++) {
		free(book->sheets[i].name);
		spreadsheet_free(&book->sheets[i].cells);
	}
	free(book->sheets);
}
