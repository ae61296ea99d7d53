#include "fuzz.h"
#include "game/commands.h"
#include "show/style.h"

static void check_writer(const struct record *record)
{
	struct text line = { 0 };
	json_write(&line, record->json);
	json_t *again = json_loadb(line.chars, line.length, JSON_ALLOW_NUL, NULL);
	insist(json_equal(again, record->json));
	json_decref(again);
	text_free(&line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	show_function *const views[] = { show_records, show_table, show_log, show_csv, show_sheet };
	struct style style = { .tables = stock_tables(), .terminal.width = 80 };
	struct roster *roster = &stock_game()->roster;
	read_bytes(roster, (const char *)data, size);
	roster_arrange(roster, false);
	EACH_RECORD(record, roster)
		if (record->json)
			check_writer(record);
	for (size_t i = 0; i < COUNT(views); i++) {
		struct text out = { 0 };
		views[i](&out, roster, style);
		insist(!strchr(text_string(&out), '\033'));
		text_free(&out);
	}
	game_keep_view(stock_game(), "union");
	roster_free(roster);
	return 0;
}
