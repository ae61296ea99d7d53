/* The line that says what the battle is: "battle". */
#include <sys/stat.h>

#include "game/carried.h"
#include "import/source.h"
#include "record/clock.h"
#include "scenario/file/reader.h"
#include "scenario/situation.h"
#include "sets/one_hour/set.h"
#include "sets/sets.h"

static const struct names secrecy = { .list = LIST("secret", "open") };

const struct field battle_year = { .key = "year", WHOLE(0, 9999) };
static const struct field table = { .key = "table", TEXT("WxD") },
			  turns = { .key = "turns", WHOLE(1, TURN_LIMIT) },
			  first = { .key = "first", TEXT("SIDE") },
			  start = { .key = "start", TEXT("TIME") },
			  minutes = { .key = "minutes", WHOLE(1, 1440) },
			  rules = { .key = "rules", SOME_OF(table_top_sets) },
			  weather = { .key = "weather", TEXT("NAME") },
			  country = { .key = "country", TEXT("NAME") },
			  otherwise = { .key = "otherwise", TEXT("SIDE") },
			  aims = { .key = "aims", ONE_OF(secrecy) },
			  picture = { .key = "picture", TEXT("FILE") },
			  briefing = { .key = "briefing", TEXT("TEXT") },
			  campaign_mark = { .key = "campaign", TEXT("MARK") },
			  variant = { .key = "variant", TEXT("NAME") },
			  mission = { .key = "mission", TEXT("NAME") };

static void read_table(struct battle_reader *reader, struct keyword_line *line)
{
	int largest = reader->request.is_board ? BOARD_LIMIT : LARGEST_TABLE;
	struct point size = { largest, largest };
	struct error error = { 0 };
	if (line && record_has(&line->fields, &table) &&
	    !table_size_read(record_text(&line->fields, &table), &size, largest, &error))
		FAULT(reader, line, "table: %s", error.message);
	set_number(reader->layout, "width", size.x);
	set_number(reader->layout, "depth", size.y);
}

static void read_clock(struct battle_reader *reader, struct keyword_line *line)
{
	const struct record *given = &line->fields;
	int time = minutes_typed(record_text(given, &start));
	if (record_has(given, &start) && time < 0)
		FAULT(reader, line, "start: give a time such as 8:00, 14:30 or 2:30pm");
	if (time >= 0)
		record_set_text(reader->head, &field_start_time, clock_time(time).chars);
	if (record_has(given, &minutes) || time >= 0)
		record_set_number(reader->head, &field_turn_minutes,
				  record_has(given, &minutes)
					  ? record_whole(given, &minutes)
					  : usual_turn_minutes(&reader->game->play));
	if (record_has(given, &turns))
		record_set_number(reader->head, &field_last_turn, record_whole(given, &turns));
}

/* The weather and the country are each a row of the table on which they may be rolled. */
static void read_condition(struct battle_reader *reader, const struct field *field,
			   const char *name)
{
	struct game *game = reader->game;
	const char *typed = record_text(&reader->title->fields, field);
	if (!typed)
		return;
	const struct row *row = choose_on(&game->play, name, typed);
	error_place(&game->error, "%s", field->key);
	if (line_blame(&reader->file, reader->title, &game->error))
		keep_condition(reader->layout, name, row);
}

static void read_rules(struct battle_reader *reader)
{
	json_t *named = record_value(&reader->title->fields, &rules);
	if (named || reader->request.is_board)
		record_set(reader->head, &field_rules,
			   reader->request.is_board ? json_pack("[s]", one_hour.name)
						    : json_incref(named));
}

void read_heading(struct battle_reader *reader)
{
	EACH_TYPED_LINE(line, &reader->file)
		if (line_is(line, "battle") && reader->title)
			FAULT(reader, line, "a second battle line; the first is line %ld",
			      reader->title->number);
		else if (line_is(line, "battle"))
			reader->title = line;
	struct keyword_line *line = reader->title;
	if (line)
		line_take(&reader->file, line,
			  FIELDS(&table, &turns, &first, &start, &minutes, &rules, &battle_year,
				 &weather, &otherwise, &picture, &briefing, &aims, &country,
				 &mission, &variant, &campaign_mark, &field_men_per_stand));
	read_table(reader, line);
	record_set_number(reader->head, &field_last_turn, TURN_LIMIT);
	if (!line) {
		FAULT(reader, NULL,
		      "it needs a line such as: battle \"Title\" table=72x48 turns=12 first=union");
		return;
	}
	AUTO_TEXT title = line_words(line, 1, SIZE_MAX);
	if (!title.length)
		FAULT(reader, line, "it needs a title");
	EACH_FIELD(needed, &table, &turns, &first)
		if (!line_gives(line, *needed))
			FAULT(reader, line, "it needs %s=", (*needed)->key);
	record_set_text(reader->head, &field_title, title.chars);
	record_copy(reader->head, &line->fields, &field_men_per_stand);
	read_rules(reader);
	read_clock(reader, line);
	read_condition(reader, &country, "ground");
	read_condition(reader, &weather, "weather");
	EACH_FIELD(field, &briefing, &battle_year, &variant, &campaign_mark)
		record_copy(&(struct record){ .json = reader->layout }, &line->fields, *field);
	if (reader->request.is_board && record_choice(&line->fields, &aims) == 0)
		FAULT(reader, line, "aims: the board has no secrets");
	if (reader->request.is_board || record_choice(&line->fields, &aims) == 1)
		set_flag(reader->layout, "open_aims", true);
}

bool read_variants(struct battle_reader *reader)
{
	struct game *game = reader->game;
	const char *encoding = file_options_in(reader->request.args).encoding;
	AUTO_FREE char *list = copy_string(or_empty(text_at(reader->layout, variant.key)));
	json_auto_t *named = json_array();
	size_t faults = reader->file.fault_count;
	for (char *rest = *list ? list : NULL; rest;) {
		const char *name = trim(strsep(&rest, ","));
		bool is_ours = take_named_variant(game, name, named);
		AUTO_FREE char *path = !is_ours && strchr(name, '.')
					       ? path_beside(reader, reader->title, name)
					       : NULL;
		if (path)
			take_rules_file(game, path + (starts_with(path, "./") ? 2 : 0), encoding);
		else if (!is_ours && !strchr(name, '.'))
			refuse_variant(name, STATUS_DATA, &game->error);
		line_blame(&reader->file, reader->title, &game->error);
	}
	if (reader->request.variant)
		take_variants(game, reader->request.variant, encoding, named);
	if (json_array_size(named))
		record_set(reader->head, &field_variants, json_incref(named));
	return !failed(&game->error) && reader->file.fault_count == faults;
}

static void read_mission(struct battle_reader *reader)
{
	struct game *game = reader->game;
	const struct row *row =
		choose_on(&game->play, "missions", record_text(&reader->title->fields, &mission));
	json_t *kept = record_open(reader->head, &field_mission);
	error_place(&game->error, "%s", mission.key);
	line_blame(&reader->file, reader->title, &game->error);
	set_text(kept, "name", row_text(row, "result"));
	set_text(kept, "title", row_text(row, "title"));
	for (int side = 0; side < SIDES; side++)
		if (reader->side_lines[side] &&
		    record_has(&reader->side_lines[side]->fields, &side_role))
			set_text(kept, record_text(&reader->side_lines[side]->fields, &side_role),
				 reader->battle.sides[side]);
}

void read_heading_sides(struct battle_reader *reader)
{
	const struct record *given = reader->title ? &reader->title->fields : NULL;
	const char *const *ties = LIST("draw", "units");
	int opener = record_has(given, &first)
			     ? side_meant(reader, reader->title, record_text(given, &first), NULL)
			     : 0,
	    tie = record_has(given, &otherwise)
			  ? side_meant(reader, reader->title, record_text(given, &otherwise), ties)
			  : OTHERWISE_DRAW;
	set_text(reader->layout, "first", reader->battle.sides[opener == 1]);
	set_text(reader->layout, "otherwise",
		 tie < SIDES ? reader->battle.sides[tie == 1] : ties[tie - SIDES]);
	if (record_has(given, &mission))
		read_mission(reader);
}

void read_picture(struct battle_reader *reader)
{
	enum { PICTURE_LIMIT = 8 << 20 };
	struct keyword_line *line = reader->title;
	const char *name = record_text(line ? &line->fields : NULL, &picture);
	if (!name)
		return;
	AUTO_FREE char *path = path_beside(reader, line, name);
	AUTO_TEXT bytes = { 0 };
	struct error error = { 0 };
	struct stat status;
	if (path && stat(path, &status) == 0 && status.st_size > PICTURE_LIMIT)
		FAULT(reader, line, "%s is over the limit of 8 MiB", name);
	else if (path && read_file_bytes(path, &bytes, &error) &&
		 !carry_picture(reader->game, name, &bytes))
		FAULT(reader, line, "%s is not a PNG, JPEG, GIF or SVG picture", name);
	line_blame(&reader->file, line, &error);
}
