#include "import/roster.h"
#include "fuzz.h"

static void try_import(const char *text, bool by_brigade)
{
	struct import_options options = { "input", .year = -1,
					  .columns = (const char *const[]){ NULL }, .id_prefix = "",
					  .by_brigade = by_brigade };
	struct roster roster = EMPTY_ROSTER;
	struct error error = { 0 };
	json_t *notes = json_array();
	require(import_roster(&roster, text, options, notes, &error) != failed(&error));
	require(failed(&error) || roster.count);
	roster_link(&roster, IGNORE_FAULTS);
	roster_free(&roster);
	json_decref(notes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct text text = { 0 };
	if (decode_bytes(&text, data, size)) {
		try_import(text.chars, false);
		try_import(text.chars, true);
	}
	text_free(&text);
	return 0;
}
