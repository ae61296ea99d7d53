/* The lines that give a unit or a formation by its fields: "unit". */
#include "base/encoding.h"
#include "import/cell.h"
#include "scenario/file/reader.h"
#include "sets/one_hour/board/match.h"

static const struct names member_types = { .list = LIST("unit", "formation") };
static const struct field position = { .key = "at", TEXT("X,Y") },
			  type = { .key = "type", ONE_OF(member_types) },
			  any_troop = { .key = "troop", TEXT("TROOP") };

static struct word key_for(const char *name)
{
	AUTO_TEXT key = { 0 };
	name_key(&key, name, false);
	return word("%s", text_string(&key));
}

/* A search of the roster for each line would be slow, and would mind the case of an id. */
static void index_members(struct battle_reader *reader)
{
	struct roster *roster = &reader->game->roster;
	json_auto_t *uses = json_object();
	map_free(&reader->members);
	EACH_MEMBER(member, roster) {
		struct word key = key_for(name_of(member));
		set_whole(uses, key.chars, whole_at(uses, key.chars) + 1);
		map_put(&reader->members, key.chars, whole_at(uses, key.chars) > 1 ? NULL : member);
	}
	EACH_MEMBER(member, roster) {
		map_put(&reader->members, key_for(id_of(member)).chars, member);
		map_put(&roster->by_id, id_of(member), member);
	}
}

static struct record *member_known(const struct battle_reader *reader, const char *name)
{
	struct record *member = map_get(&reader->game->roster.by_id, name);
	return member ? member : map_get(&reader->members, key_for(name).chars);
}

struct record *member_meant(struct battle_reader *reader, struct keyword_line *line,
			    const char *name)
{
	enum { MANY_FAULTS = 200 };
	struct error error = { 0 };
	struct record *member = member_known(reader, name);
	if (!member && reader->file.fault_count < MANY_FAULTS)
		member = roster_find(&reader->game->roster, name, &error);
	if (!reader->lacks_forces)
		line_blame(&reader->file, line, &error);
	return member;
}

bool is_typed_field(const struct field *field)
{
	return field->name && !field->fixed && field->topic != TOPIC_DICE &&
	       field->topic != TOPIC_STRATEGY && field != &field_x && field != &field_y;
}

/* The board would play on as if a unit were not hidden, say, or not in disorder. */
static bool suits_board(const struct field *field)
{
	EACH_FIELD(played, BOARD_UNIT_DETAILS, &field_waits_for_attack, &field_waits_for_turn,
		   &field_waits_for_range)
		if (field == *played)
			return true;
	return field->topic <= TOPIC_TRAITS;
}

static void take_unit_pairs(struct battle_reader *reader, struct keyword_line *line)
{
	const struct schema *schema = &reader->game->schema;
	const struct field *any[FIELD_ROOM] = { &position, &type };
	bool is_board = reader->request.is_board;
	size_t count = 2;
	for (const struct field *const *field = schema->members; *field; field++)
		if (is_typed_field(*field) && (!is_board || suits_board(*field)))
			any[count++] = is_board && *field == &field_troop ? &any_troop : *field;
	for (size_t pair = 0; pair < line->keys.count; pair++) {
		const char *key = line->keys.each[pair];
		if (skip(&key, OWN_KEY) && *key && !field_called(schema, key) &&
		    !field_meant_by(key))
			json_object_set_new(line->fields.json, key,
					    cell_read(line->texts.each[pair]));
		else if (line_take_pair(&reader->file, line, pair, any))
			continue;
		else if (is_board && field_called(schema, key))
			FAULT(reader, line, "the board cannot play a unit's %s", key);
		else
			line_refuse_pair(&reader->file, line, pair, any);
	}
}

static void take_position(struct battle_reader *reader, struct keyword_line *line)
{
	struct record *given = &line->fields;
	struct point at;
	if (record_has(given, &position) &&
	    read_point(reader, line, record_text(given, &position), &at)) {
		if (reader->request.is_board && (at.x != floor(at.x) || at.y != floor(at.y)))
			FAULT(reader, line, "at: on the board a unit stands on whole inches");
		record_set_number(given, &field_x, at.x);
		record_set_number(given, &field_y, at.y);
	}
	record_clear(given, &position);
}

static bool has_strength(const struct record *member)
{
	EACH_FIELD(count, &field_men, &field_guns, &field_figures, &field_stands, &field_troop)
		if (record_has(member, *count))
			return true;
	return false;
}

/* "unit Gordon hidden=yes" would otherwise make an empty unit, and leave Gordon's Brigade in sight.
 */
static void check_is_new(struct battle_reader *reader, struct keyword_line *line, const char *id)
{
	if (has_strength(&line->fields) || record_has(&line->fields, &type) ||
	    !reader->members.count)
		return;
	const struct record *like = roster_find(&reader->game->roster, id, &(struct error){ 0 });
	if (like && map_get(&reader->members, key_for(id_of(like)).chars))
		FAULT(reader, line,
		      "\"%s\" could be %s, %s; give that id, or type=formation for a new one", id,
		      id_of(like), name_of(like));
}

/* A line for a unit that a side's file has already adds to it. */
static struct record *read_unit(struct battle_reader *reader, struct keyword_line *line)
{
	struct roster *roster = &reader->game->roster;
	AUTO_TEXT id = line_words(line, 1, SIZE_MAX);
	take_unit_pairs(reader, line);
	take_position(reader, line);
	if (line->words.count != 2 || !id.length || id.length > NAME_LIMIT) {
		FAULT(reader, line, "it needs one id, of at most 80 bytes; a name goes in name=");
		return NULL;
	}
	struct record *unit = member_known(reader, id.chars);
	if (!unit) {
		check_is_new(reader, line, id.chars);
		unit = roster_add(roster,
				  record_json(record_choice(&line->fields, &type) == 1 ? "formation"
										       : "unit"));
		record_set_text(unit, &field_id, id.chars);
	}
	unit->file = reader->file.name;
	unit->line_number = line->number;
	record_clear(&line->fields, &type);
	json_object_update(unit->json, line->fields.json);
	return unit;
}

static void find_parent(struct battle_reader *reader, struct keyword_line *line,
			struct record *unit)
{
	const char *name = record_text(&line->fields, &field_parent);
	struct record *parent = name ? member_meant(reader, line, name) : NULL;
	if (!name)
		return;
	record_clear(unit, &field_parent);
	int depth = 0;
	for (const struct record *above = parent; above; above = above->parent)
		if (above == unit || ++depth >= CHAIN_LIMIT) {
			FAULT(reader, line, "%s cannot be under itself, or more than 64 deep",
			      id_of(unit));
			return;
		}
	if (!parent)
		return;
	unit->parent = parent;
	record_set_text(unit, &field_parent, id_of(parent));
	if (is_unit(parent) && !has_strength(parent)) {
		parent->type = RECORD_FORMATION;
		record_set_text(parent, &field_type, member_types.list[1]);
	}
}

static void finish_unit(struct battle_reader *reader, struct keyword_line *line,
			struct record *unit)
{
	const struct record *sided = nearest_with(unit, &field_side);
	int side = sided ? side_number(&reader->battle, side_of(sided)) : NO_SIDE;
	if (sided == unit)
		side_meant(reader, line, side_of(unit), NULL);
	else if (!sided && !line->is_faulty && !reader->lacks_forces)
		FAULT(reader, line, "%s needs side=, or a parent= that has one", id_of(unit));
	if (side != NO_SIDE)
		record_set_text(unit, &field_side, reader->battle.sides[side]);
	const struct record *above = nearest_with(unit->parent, &field_side);
	if (side != NO_SIDE && above && side_number(&reader->battle, side_of(above)) == !side)
		FAULT(reader, line, "%s is under the other side's %s", id_of(unit), id_of(above));
	if (!is_unit(unit) && record_has(unit, &field_men))
		FAULT(reader, line, "men: only units have them");
}

void read_unit_lines(struct battle_reader *reader)
{
	AUTO_FREE struct record **units = allocate(reader->file.count + 1, sizeof(struct record *));
	json_auto_t *lines = json_object(); /* of each id */
	index_members(reader);
	for (size_t i = 0; i < reader->file.count; i++) {
		struct keyword_line *line = &reader->file.lines[i];
		AUTO_TEXT id = line_words(line, 1, SIZE_MAX);
		struct word key = upper_case(id.chars);
		if (!line_is(line, "unit"))
			continue;
		if (value_at(lines, key.chars) && *key.chars)
			FAULT(reader, line, "%s is also on line %d", id.chars,
			      whole_at(lines, key.chars));
		else
			units[i] = read_unit(reader, line);
		set_whole(lines, key.chars,
			  value_at(lines, key.chars) ? whole_at(lines, key.chars) : line->number);
	}
	index_members(reader);
	for (size_t i = 0; i < reader->file.count; i++)
		if (units[i])
			find_parent(reader, &reader->file.lines[i], units[i]);
	for (size_t i = 0; i < reader->file.count; i++)
		if (units[i])
			finish_unit(reader, &reader->file.lines[i], units[i]);
	game_link(reader->game);
}
