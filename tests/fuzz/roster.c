#include "import/roster.h"
#include "fuzz.h"

static void try_import(const uint8_t *data, size_t size, bool by_brigade)
{
	struct game *game = stock_game();
	struct source source = { .name = "input" };
	text_put_bytes(&source.text, (const char *)data, size);
	if (source_open(&source, (struct file_options){ 0 }, MERGE_WORDS_DOWN, &game->error))
		import_roster(game, &source,
			      (struct import_options){ .year = -1, .by_brigade = by_brigade });
	insist(failed(&game->error) || game->roster.count);
	roster_link(&game->roster, IGNORE_FAULTS);
	roster_free(&game->roster);
	source_free(&source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	try_import(data, size, false);
	try_import(data, size, true);
	return 0;
}
