#include "import/importer.h"

void add_note(struct importer *importer, const char *format, ...)
{
	enum { NOTE_LIMIT = 20 };
	struct text note = { 0 };
	TEXT_ADD_ARGUMENTS(&note, format);
	if (json_array_size(importer->notes) <= NOTE_LIMIT)
		add_once(importer->notes, json_array_size(importer->notes) < NOTE_LIMIT
						  ? note.chars
						  : "and more of the kind");
	text_free(&note);
}

bool blame(const struct importer *importer, long line, long column)
{
	if (column >= 0)
		error_place(importer->error, "column %ld (%s)", column + 1,
			    cell_at(importer->header, column));
	return error_place(importer->error, "%s:%ld", importer->options.file, line);
}

/* An export's apostrophe protects the spaces at the end of its text. */
static void trim_cells(struct spreadsheet *sheet)
{
	for (size_t i = 0; i < sheet->count; i++)
		for (size_t j = 0; j < sheet->lines[i].count; j++)
			if (*sheet->lines[i].cells[j] != '\'')
				trim(sheet->lines[i].cells[j]);
}

static void free_importer(struct importer *importer)
{
	for (size_t i = 0; i < importer->nodes.count; i++) {
		json_decref(((struct node *)importer->nodes.items[i])->fields);
		free(importer->nodes.items[i]);
	}
	map_free(&importer->nodes);
	for (size_t i = 0; importer->columns && i < importer->header->count; i++)
		free(importer->columns[i].key);
	free(importer->columns);
	spreadsheet_free(&importer->sheet);
}

bool import_roster(struct roster *roster, const char *text, struct import_options options,
		   json_t *notes, struct error *error)
{
	struct importer importer = { .options = options, .notes = notes, .error = error };
	long line = 0;
	if (!spreadsheet_parse(&importer.sheet, text, guess_separator(text), &line, error)) {
		blame(&importer, line, -1);
	} else {
		trim_cells(&importer.sheet);
		if (read_columns(&importer) && read_rows(&importer))
			build_roster(&importer, roster);
	}
	if (!roster->count)
		fail(error, STATUS_DATA, "%s: no units below the header", options.file);
	if (roster->count > ROSTER_LIMIT)
		fail(error, STATUS_DATA, "%s: the roster is over the limit of 1,000,000 records",
		     options.file);
	free_importer(&importer);
	return !failed(error);
}
