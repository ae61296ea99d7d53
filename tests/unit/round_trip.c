/* A roster written as CSV and imported again is the same roster, however awkward its text. */
#include "base/encoding.h"
#include "check.h"
#include "import/roster.h"
#include "sets/sets.h"
#include "show/style.h"

enum { ROSTERS = 1500, MOST_RECORDS = 6, MOST_OWN_FIELDS = 4 };

/* Names are made of these: what CSV, spreadsheets, JSON, terminals or the import treat specially.
 */
static const char *const pieces[] = {
	"Kemper",   "O'Neal",	"Légion",    "e\u0301", "薩摩",	  "\U0001f3ba", ",",
	";",	    "|",	"\t",	     "\"",	"\"\"",	  "'",		"\\",
	"\n",	    "\r",	"\r\n",	     " ",	"\u00a0", "\ufeff",	"\u202e\u202c",
	"\033[31m", "\x1a",	"\xc2\x9b",  "=",	"+",	  "-",		"@",
	"#",	    "=SUM(A1)", "<b>",	     "sep=;",	"0",	  "007",	"1,639",
	"2.580",    "1e5",	"-3",	     "true",	"TRUE",	  "null",	"[1]",
	"{}",	    "n/a",	"?",	     "\u2013",	"Total",  "Source:",	"Brigade",
	"Division", "Strength", "Commander", "Type",	"ID",	  "Men",	"unit",
};

static const char *const own_values[] = {
	"0",	 "-7",	 "1.5", "1e+30", "9007199254740993", "true",
	"false", "null", "[]",	"\"\"",	 "\"a\\u0000b\"",    "{\"a\":[1,\"=x,\\\"y\"]}",
};

static struct stream lots;
static struct game game;

static int below(int count)
{
	return (int)stream_below(&lots, count);
}

static struct word awkward(void)
{
	struct word made = { "" };
	for (int left = 1 + below(2) * below(4); left > 0; left--)
		made = word("%s%s", made.chars, pieces[below(LENGTH(pieces))]);
	return made;
}

static json_t *own_value(void)
{
	return below(3) ? json_text(awkward().chars)
			: json_loads(own_values[below(LENGTH(own_values))],
				     JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
}

static json_t *make_record(const json_t *earlier, const struct word *keys, int key_count)
{
	size_t place = json_array_size(earlier);
	bool is_formation = below(4) == 0;
	json_t *json = record_json(is_formation ? "formation" : "unit");
	set_text(json, "id",
		 word("%s%c", below(3) ? "U" : awkward().chars, 'a' + (int)place).chars);
	if (place && below(2))
		set_text(json, "parent", text_at(json_array_get(earlier, below((int)place)), "id"));
	for (const char *const *key = LIST("name", "commander", "seed"); *key; key++)
		if (below(3))
			set_text(json, *key, awkward().chars);
	if (below(2))
		set_text(json, "side", below(2) ? "union" : word("Red%s", awkward().chars).chars);
	if (!is_formation && below(4))
		set_whole(json, "men", below(3000));
	if (below(3) == 0)
		set_text(json, "arm", arms.list[below(3)]);
	if (below(3) == 0)
		set_flag(json, "enthusiastic", below(2));
	if (below(3) == 0)
		set_whole(object_at(json, "draws"), "rating", 1 + below(3));
	for (int i = 0; i < key_count; i++)
		if (below(4))
			json_object_set_new(json, keys[i].chars, own_value());
	return json;
}

static int remarks;

static void count_fault(void *context, struct error *error)
{
	(void)context;
	remarks++;
	error->status = STATUS_OK;
}

static void count_note(void *context, const char *text)
{
	(void)context;
	(void)text;
	remarks++;
}

static void check_roster(int number)
{
	struct roster before = { .schema = &game.schema };
	struct word keys[MOST_OWN_FIELDS];
	struct source csv = { .name = "export" };
	struct text shown = { 0 };
	json_t *wanted = json_array(), *got = json_array();
	int key_count = below(MOST_OWN_FIELDS + 1);
	for (int i = 0; i < key_count; i++)
		keys[i] = awkward();
	for (int left = 1 + below(MOST_RECORDS); left > 0; left--) {
		json_t *json = make_record(wanted, keys, key_count);
		json_array_append_new(wanted, json_deep_copy(json));
		roster_add(&before, json);
	}

	struct play *play = no_dice();
	show_csv(&csv.text, &before, (struct style){ .tables = play->tables });
	game.error.status = STATUS_OK;
	remarks = 0;
	if (source_open(&csv, (struct file_options){ 0 }, MERGE_WORDS_DOWN, &game.error))
		import_roster(&game, &csv, (struct import_options){ .year = -1 });
	EACH_RECORD(record, &game.roster)
		json_array_append(got, record->json);
	json_write(&shown, wanted);
	text_put(&shown, " came back as ");
	json_write(&shown, got);
	CHECK(json_equal(got, wanted) && !remarks && !failed(&game.error), "roster %d: %s", number,
	      shown.chars);

	json_decref(wanted);
	json_decref(got);
	source_free(&csv);
	text_free(&shown);
	roster_free(&before);
	roster_free(&game.roster);
}

int main(void)
{
	game_open(&game, rule_sets,
		  (struct listener){ .reporter = { count_fault, NULL, count_note } });
	stream_key(&lots, "round trip", "check", "");
	for (int number = 0; number < ROSTERS; number++)
		check_roster(number);
	return checks_done();
}
