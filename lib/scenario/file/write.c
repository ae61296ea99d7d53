/* A game's battle as a battle file, which reads back to the same battle. */
#include "game/carried.h"
#include "game/history.h"
#include "import/cell.h"
#include "record/clock.h"
#include "record/strength.h"
#include "scenario/file/reader.h"
#include "sets/one_hour/set.h"

struct writer {
	struct text *out;
	const struct roster *roster;
	const struct battle *battle;
	bool is_board;
};

static struct word pair_of(struct point point, char between)
{
	return word("%g%c%g", rounded_off(point.x * 1000) / 1000, between,
		    rounded_off(point.y * 1000) / 1000);
}

static void put_value(struct text *out, const char *key, json_t *value)
{
	AUTO_TEXT text = { 0 };
	for (size_t i = 0; i < json_array_size(value); i++)
		text_add_part(&text, ",", "%s",
			      or_empty(json_string_value(json_array_get(value, i))));
	if (json_is_boolean(value))
		text_put(&text, json_is_true(value) ? "yes" : "no");
	else if (value && !json_is_array(value))
		json_write_plain(&text, value);
	put_typed_pair(out, key, text.length ? text.chars : NULL);
}

static void put_heading(const struct writer *writer)
{
	const struct record *head = writer->roster->game;
	const struct battle *battle = writer->battle;
	const char *title = record_text(head, &field_title);
	struct text *out = writer->out;
	text_put(out, "battle");
	put_typed_word(out, title && *title ? title : "Untitled");
	text_add(out, " table=%gx%g turns=%d", battle->ground.width, battle->ground.depth,
		 clamp(record_whole(head, &field_last_turn), 1, TURN_LIMIT));
	put_typed_pair(out, "first",
		       battle->sides[side_number(battle, text_at(battle->layout, "first")) == 1]);
	put_value(out, "start", record_value(head, &field_start_time));
	put_value(out, "minutes", record_value(head, &field_turn_minutes));
	put_value(out, "rules", record_value(head, &field_rules));
	put_value(out, field_men_per_stand.name, record_value(head, &field_men_per_stand));
	for (const char *const *key = LIST("year", "weather", "otherwise", "variant", "campaign");
	     *key; key++)
		put_value(out, *key, value_at(battle->layout, *key));
	put_value(out, "country", value_at(battle->layout, "ground"));
	put_value(out, "mission", value_at(record_value(head, &field_mission), "name"));
	put_typed_pair(out, "aims", battle->has_open_aims && !writer->is_board ? "open" : NULL);
	EACH_RECORD(record, writer->roster)
		if (is_picture(record)) {
			put_value(out, "picture", record_value(record, &chart_file));
			break;
		}
	put_value(out, "briefing", value_at(battle->layout, "briefing"));
	text_put(out, "\n\n");
}

static void put_feature(const struct writer *writer, const struct feature *feature)
{
	const struct shape *shape = &feature->shape;
	struct text *out = writer->out;
	AUTO_TEXT kind = { 0 };
	put_typed_word(&kind, feature->kind);
	text_put(out, kind.chars + 1);
	if (feature->name && *feature->name)
		put_typed_word(out, feature->name);
	for (size_t i = 0; i < (shape->form == FORM_RECTANGLE ? 1 : shape->count); i++)
		text_add(out, " %s", pair_of(shape->points[i], ',').chars);
	if (shape->form == FORM_RECTANGLE)
		text_add(out, " %s", pair_of(box_size(shape_bounds(shape)), 'x').chars);
	if (shape->form == FORM_LINE && shape->width > 0)
		text_add(out, " width=%g", shape->width);
	if (distance(feature->at, usual_mark(&writer->battle->ground, feature)) > 0.01)
		text_add(out, " at=%s", pair_of(feature->at, ',').chars);
	text_put_char(out, '\n');
}

static void put_side(const struct writer *writer, int side)
{
	const json_t *briefing = briefing_in(writer->roster->game, writer->battle->sides[side]);
	text_put(writer->out, "side");
	put_typed_word(writer->out, writer->battle->sides[side]);
	put_value(writer->out, "edge", value_at(briefing, "edge"));
	if (writer->battle->postings[side].area || writer->battle->postings[side].depth > 0)
		put_value(writer->out, "setup",
			  value_at(briefing, value_at(briefing, "area") ? "area" : "depth"));
	put_value(writer->out, "role", value_at(briefing, "role"));
	for (const char *const *key = LIST("men", "units", "guns"); *key; key++)
		put_value(writer->out, word("enemy-%s", *key).chars,
			  value_at(value_at(briefing, "estimate"), *key));
	put_value(writer->out, "briefing", value_at(briefing, "aim"));
	text_put_char(writer->out, '\n');
}

/* Whether another line, or another field, says what this field does. */
static bool is_said_elsewhere(const struct writer *writer, const struct record *member,
			      const struct field *field)
{
	const struct battle *battle = writer->battle;
	if (field == &field_entry && record_has(member, &field_arrives) &&
	    record_has(member, &field_entry_plan))
		return equal(record_text(member, field),
			     way_in(&battle->ground, entry_of(battle, member)).chars);
	if (field == &field_year)
		return record_whole(member, field) == whole_at(battle->layout, battle_year.key);
	if (field == &field_arrives || field == &field_waits_for_turn)
		return record_whole(member, field) <=
		       record_whole(writer->roster->game, &field_last_turn);
	return field == &field_waits_for_attack || field == &field_waits_for_range ||
	       (field == &field_troop && record_has(member, &field_troop_type));
}

static void put_member(const struct writer *writer, const struct record *member)
{
	struct text *out = writer->out;
	const char *key;
	json_t *value;
	text_put(out, "unit");
	put_typed_word(out, id_of(member));
	put_typed_pair(out, "type", is_unit(member) ? NULL : "formation");
	for (const struct field *const *field = writer->roster->schema->members; *field; field++)
		if (is_typed_field(*field) && !is_said_elsewhere(writer, member, *field))
			put_value(out,
				  *field == &field_troop_type && writer->is_board ? field_troop.key
										  : (*field)->key,
				  record_value(member, *field));
	if (has_spot(member) && !(writer->is_board && record_has(member, &field_deployed_by)))
		text_add(out, " at=%g,%g", record_number(member, &field_x),
			 record_number(member, &field_y));
	json_object_foreach(member->json, key, value) {
		AUTO_TEXT own = { 0 }, text = { 0 };
		if (field_with_key(writer->roster->schema, key) ||
		    is_among(key, LIST("", field_rulings.key, field_house_tables.key)))
			continue;
		text_add(&own, OWN_KEY "%s", key);
		cell_write(&text, value);
		put_typed_pair(out, own.chars, text_string(&text));
	}
	text_put_char(out, '\n');
}

static void put_way(const struct writer *writer, struct way way)
{
	if (way.feature)
		put_typed_pair(writer->out, way_by.key, way.feature->name);
	/* A place may have an edge's name. */
	if (way.edge != NO_EDGE)
		put_typed_pair(
			writer->out,
			way.feature || feature_named(&writer->battle->ground, edges.list[way.edge])
				? way_edge.key
				: way_by.key,
			edges.list[way.edge]);
}

static const char *column_of(const struct record *member)
{
	return text_at(record_value(member, &field_entry_plan), "with");
}

static void put_arrival(const struct writer *writer, const struct record *member)
{
	const json_t *plan = record_value(member, &field_entry_plan);
	AUTO_TEXT ids = { 0 };
	text_put(&ids, id_of(member));
	if (column_of(member) && !equal(column_of(member), id_of(member)) &&
	    map_get(&writer->roster->by_id, column_of(member)))
		return;
	for (struct record *other = column_of(member) ? writer->roster->first : NULL; other;
	     other = other->next)
		if (other != member && equal(column_of(other), id_of(member)))
			text_add(&ids, ",%s", id_of(other));
	text_put(writer->out, "arrive");
	put_typed_word(writer->out, ids.chars);
	text_add(writer->out, " turn=%d", record_whole(member, &field_arrives));
	put_way(writer, way_kept(&writer->battle->ground, plan));
	if (whole_at(plan, "roll"))
		text_add(writer->out, " roll=%d+", whole_at(plan, "roll"));
	text_put_char(writer->out, '\n');
}

static void put_wait(const struct writer *writer, const struct record *member)
{
	struct text *out = writer->out;
	json_t *turn = is_said_elsewhere(writer, member, &field_waits_for_turn)
			       ? record_value(member, &field_waits_for_turn)
			       : NULL;
	if (!turn && !record_flag(member, &field_waits_for_attack) &&
	    !record_has(member, &field_waits_for_range))
		return;
	text_put(out, "wait");
	put_typed_word(out, id_of(member));
	put_typed_pair(out, "until",
		       record_flag(member, &field_waits_for_attack) ? "attacked" : NULL);
	put_value(out, "turn", turn);
	put_value(out, "within", record_value(member, &field_waits_for_range));
	text_put_char(out, '\n');
}

static void put_aim_line(const struct writer *writer, const struct aim *aim)
{
	struct text *out = writer->out;
	text_put(out, "aim");
	put_typed_word(out, aim->side == BOTH_SIDES ? "both" : writer->battle->sides[aim->side]);
	put_typed_word(out, aim_kinds.list[aim->kind]);
	if (is_about_place(aim->kind) || aim->unit)
		put_typed_word(out, aim->unit ? aim->unit : aim->where.feature->name);
	else
		text_add(out, " %d%s", aim->percent ? aim->percent : aim->count,
			 aim->percent ? "%" : "");
	put_typed_pair(out, "count", aim->counts_brigades ? "brigades" : NULL);
	if (aim->kind == AIM_EXIT)
		put_way(writer, aim->where);
	put_typed_pair(out, "turns", aim->turns ? word("%d", aim->turns).chars : NULL);
	put_typed_pair(out, "points", aim->points != 1 ? word("%d", aim->points).chars : NULL);
	put_typed_pair(out, "sudden", aim->is_sudden ? "yes" : NULL);
	text_put_char(out, '\n');
}

/* Takes a member back to how it stood at first, given its line before the first change to it. */
static void restore_member(struct game *game, struct record *member, const char *first_line)
{
	json_auto_t *json = json_loads(or_empty(first_line), 0, NULL);
	const struct record was = { .json = json };
	/* In the first turn, a change to the timetable is the umpire's correction. */
	bool is_under_way = has_board(game) || game_turn(game) > 1 || day_of(game->roster.game) > 1;
	EACH_COUNT(count)
		if (record_has(member, *count))
			record_set_number(member, *count, start_of(member, *count));
	for (const struct field *const *field = game->schema.members; *field && json; field++)
		if ((*field)->topic == TOPIC_CONDITION || (*field)->topic == TOPIC_BATTLE ||
		    ((*field)->topic == TOPIC_ORDERS && is_under_way)) {
			record_clear(member, *field);
			record_copy(member, &was, *field);
		}
}

/* The file is for the battle, and not for how far it has got. */
static void restore_start(struct game *game)
{
	json_auto_t *first_lines = history_first_lines(&game->roster);
	EACH_MEMBER(member, &game->roster)
		restore_member(game, member, text_at(first_lines, id_of(member)));
}

static void end_paragraph(struct text *out)
{
	text_put(out, ends_with(out->chars, "\n\n") ? "" : "\n");
}

void battle_write(struct text *out, struct game *game)
{
	AUTO_BATTLE battle = battle_of(game->roster.game);
	const struct writer writer = { out, &game->roster, &battle, has_board(game) };
	if (!needs_battle(game) || failed(&game->error))
		return;
	restore_start(game);
	put_heading(&writer);
	EACH_FEATURE(feature, &battle.ground)
		put_feature(&writer, feature);
	end_paragraph(out);
	for (int side = 0; side < SIDES; side++)
		put_side(&writer, side);
	end_paragraph(out);
	EACH_MEMBER(member, &game->roster)
		put_member(&writer, member);
	end_paragraph(out);
	EACH_MEMBER(member, &game->roster)
		if (record_has(member, &field_arrives) &&
		    is_said_elsewhere(&writer, member, &field_arrives))
			put_arrival(&writer, member);
	EACH_MEMBER(member, &game->roster)
		put_wait(&writer, member);
	end_paragraph(out);
	EACH_AIM(aim, &battle.aims)
		put_aim_line(&writer, aim);
}
