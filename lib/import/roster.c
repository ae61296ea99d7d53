#include "import/importer.h"

void add_note(struct importer *importer, const char *format, ...)
{
	enum { NOTE_LIMIT = 20 };
	AUTO_TEXT note = { 0 };
	TEXT_ADD_ARGUMENTS(&note, format);
	if (json_array_size(importer->notes) <= NOTE_LIMIT)
		add_once(importer->notes, json_array_size(importer->notes) < NOTE_LIMIT
						  ? note.chars
						  : "and more of the kind");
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
		record_free(((struct node *)importer->nodes.items[i])->row);
		free(importer->nodes.items[i]);
	}
	map_free(&importer->nodes);
	for (size_t i = 0; importer->columns && i < importer->header->count; i++)
		free(importer->columns[i].key);
	free(importer->columns);
	spreadsheet_free(&importer->sheet);
	json_decref(importer->choices);
}

static json_t *read_choices(const char *const *choice, struct error *error)
{
	json_t *choices = json_object();
	for (; *choice; choice++) {
		const char *header = strchr(*choice, '=');
		if (header)
			set_text(choices, word("%.*s", (int)(header - *choice), *choice).chars,
				 header + 1);
		else
			fail(error, STATUS_USAGE, "--column: \"%s\" is not FIELD=HEADER", *choice);
	}
	return choices;
}

bool import_roster(struct roster *roster, const char *text, struct import_options options,
		   json_t *notes, struct error *error)
{
	struct importer importer = {
		.options = options, .schema = roster->schema, .notes = notes, .error = error
	};
	long line = 0;
	importer.choices = read_choices(options.columns, error);
	if (!failed(error) &&
	    !spreadsheet_parse(&importer.sheet, text, guess_separator(text), &line, error)) {
		blame(&importer, line, -1);
	} else if (!failed(error)) {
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

static void import_text(struct game *game, const char *text, struct import_options options)
{
	json_auto_t *notes = json_array();
	json_t *each;
	size_t i;
	if (import_roster(&game->roster, text, options, notes, &game->error))
		json_array_foreach(notes, i, each)
			note_to(game_reporter(game), "%s: %s", options.file,
				json_string_value(each));
}

void import_roster_file(struct game *game, const char *path, struct import_options options)
{
	AUTO_TEXT text = { 0 };
	if (!failed(&game->error) && read_file(path, &text, &game->error))
		import_text(game, text_string(&text), options);
}

void read_roster_file(struct game *game, const char *path, struct import_options options)
{
	AUTO_TEXT text = { 0 };
	struct reader reader;
	if (failed(&game->error) || !read_file(path, &text, &game->error))
		return;
	if (text.chars[strspn(text.chars, " \t\n")] != '{') {
		import_text(game, text.chars, options);
		return;
	}
	reader_open_bytes(&reader, options.file, text.chars, text.length);
	roster_read(&game->roster, &reader, game_reporter(game), &game->error);
	reader_close(&reader);
}
