/* The lines that say who fights, and where each side sets up: "side". */
#include "scenario/file/reader.h"
#include "scenario/situation.h"

enum { SIDE_NAME_LIMIT = 40 };

const struct field side_forces = { .key = "forces", TEXT("FILE") },
		   side_role = { .key = "role", ONE_OF(roles) },
		   side_sheet = { .key = "sheet", TEXT("NAME") },
		   side_encoding = { .key = "encoding", TEXT("NAME") },
		   side_hidden_rows = { .key = "hidden-rows", TEXT("WHAT") };
static const struct field briefing = { .key = "briefing", TEXT("TEXT") },
			  edge = { .key = "edge", ONE_OF(edges) },
			  setup = { .key = "setup", TEXT("INCHES") },
			  enemy_men = { .key = "enemy-men", WHOLE(0, 1000000000) },
			  enemy_units = { .key = "enemy-units", WHOLE(0, 1000000000) },
			  enemy_guns = { .key = "enemy-guns", WHOLE(0, 1000000000) };

static void add_side(struct battle_reader *reader, struct keyword_line *line, const char *typed)
{
	const char *name = field_canonical(&field_side, typed);
	json_t *named = array_at(reader->layout, "sides");
	size_t side = 0;
	while (side < json_array_size(named) &&
	       !same_name(json_string_value(json_array_get(named, side)), name))
		side++;
	if (!may_name_side(name) || strlen(name) > SIDE_NAME_LIMIT)
		FAULT(reader, line, "\"%.60s\" cannot be the name of a side", name);
	else if (side >= SIDES)
		FAULT(reader, line, "\"%s\" would be a third side", name);
	else if (line_is(line, "side") && reader->side_lines[side])
		FAULT(reader, line, "%s is also on line %ld", name,
		      reader->side_lines[side]->number);
	else if (line_is(line, "side"))
		reader->side_lines[side] = line;
	if (side == json_array_size(named) && side < SIDES && *name)
		append_text(named, name);
}

/* "Rebels" is a name for the Confederates in every file of ours, so no other war can have it. */
static void check_civil_war_names(struct battle_reader *reader)
{
	const json_t *named = json_object_get(reader->layout, "sides");
	for (int side = 0; side < SIDES; side++) {
		const char *name = json_string_value(json_array_get(named, side)),
			   *other = json_string_value(json_array_get(named, !side));
		if (!reader->side_lines[side] || !other || names_find(&sides, other) >= 0)
			continue;
		AUTO_TEXT typed = line_words(reader->side_lines[side], 1, SIZE_MAX);
		if (!same_name(typed.chars, name))
			FAULT(reader, reader->side_lines[side],
			      "\"%s\" always means %s; give this side another name", typed.chars,
			      name);
	}
}

void read_sides(struct battle_reader *reader)
{
	EACH_TYPED_LINE(line, &reader->file)
		if (line_is(line, "side")) {
			AUTO_TEXT name = line_words(line, 1, SIZE_MAX);
			line_take(&reader->file, line,
				  FIELDS(&edge, &setup, &side_forces, &briefing, &side_role,
					 &enemy_men, &enemy_units, &enemy_guns, &side_sheet,
					 &side_encoding, &side_hidden_rows));
			add_side(reader, line, name.chars);
		}
	/* A side with nothing to be said of it needs no line but its units'. */
	EACH_TYPED_LINE(line, &reader->file)
		for (size_t i = 0; i < line->keys.count && line_is(line, "unit"); i++)
			if (same_name(line->keys.each[i], field_side.key) && *line->texts.each[i] &&
			    json_array_size(json_object_get(reader->layout, "sides")) < SIDES)
				add_side(reader, line, line->texts.each[i]);
	if (json_array_size(json_object_get(reader->layout, "sides")) < SIDES)
		FAULT(reader, NULL,
		      "it needs two sides, each with a line such as: side union edge=north");
	check_civil_war_names(reader);
}

int side_meant(struct battle_reader *reader, struct keyword_line *line, const char *typed,
	       const char *const *others)
{
	const struct battle *battle = &reader->battle;
	AUTO_STRINGS known = { 0 };
	struct error error = { 0 };
	if (side_number(battle, typed) != NO_SIDE || !*battle->sides[1])
		return side_number(battle, typed);
	for (int side = 0; side < SIDES; side++)
		strings_copy(&known, battle->sides[side]);
	for (; others && *others; others++)
		strings_copy(&known, *others);
	int side = names_parse(&(struct names){ .list = strings_list(&known) }, typed, STATUS_DATA,
			       &error);
	line_blame(&reader->file, line, &error);
	return side;
}

static void read_setup(struct battle_reader *reader, struct keyword_line *line, json_t *kept)
{
	const char *typed = record_text(&line->fields, &setup);
	int own_edge = record_choice(&line->fields, &edge);
	const struct ground *ground = &reader->battle.ground;
	const struct feature *area = feature_named(ground, typed);
	double depth;
	if (area || !parse_decimal(typed, &depth)) {
		area = place_meant(reader, line, typed);
		if (area && (area->shape.form == FORM_POINT || area->shape.form == FORM_LINE))
			FAULT(reader, line, "setup: %s is a point or a line, and no area",
			      area->name);
		else if (area)
			set_text(kept, "area", area->name);
	} else if (own_edge < 0 && !line_gives(line, &edge)) {
		FAULT(reader, line, "setup: a depth needs the side's edge=");
	} else if (depth <= 0 || depth > (own_edge % 2 ? ground->width : ground->depth)) {
		FAULT(reader, line, "setup: %.20s inches is not on the table", typed);
	} else {
		set_number(kept, "depth", depth);
	}
}

static void read_posting(struct battle_reader *reader, struct keyword_line *line, json_t *kept)
{
	const struct record *given = &line->fields;
	record_copy(&(struct record){ .json = kept }, given, &side_role);
	if (record_has(given, &briefing))
		set_text(kept, "aim", record_text(given, &briefing));
	record_copy(&(struct record){ .json = kept }, given, &edge);
	if (record_has(given, &setup))
		read_setup(reader, line, kept);
	EACH_FIELD(guess, &enemy_men, &enemy_units, &enemy_guns)
		if (record_has(given, *guess))
			set_whole(object_at(kept, "estimate"), (*guess)->key + strlen("enemy-"),
				  record_whole(given, *guess));
}

void read_postings(struct battle_reader *reader)
{
	for (int side = 0; side < SIDES; side++) {
		json_auto_t *kept = json_object();
		if (reader->side_lines[side])
			read_posting(reader, reader->side_lines[side], kept);
		if (json_object_size(kept) || !reader->request.is_board)
			json_object_set(record_open(reader->head, &field_briefings),
					reader->battle.sides[side], kept);
	}
}
