/* From a force's records to its column on the map, and back. */
#include <string.h>

#include "sets/campaign/map/front.h"

static enum works works_of(enum item item)
{
	return item == ITEM_FORTIFIED_AREA ? WORKS_AREA
	       : item == ITEM_FORTRESS	   ? WORKS_FORTRESS
					   : WORKS_FORT;
}

/* It is as steady as a battle would find it: by its own state, and by that of most of its men. */
static void count_units(const struct front *front, struct makeup *is, struct record *force)
{
	long long shaken = 0;
	bool all_rifles = true, all_panicked = true;
	EACH_UNIT_IN_PLAY(unit, force) {
		enum item item = item_of(unit);
		int men = record_whole(unit, &field_men), state = record_choice(unit, &field_state);
		if (item >= ITEM_EXPEDITIONARY_ARMY || !men || is_being_raised(unit))
			continue;
		enum duty duty = front->duties[item];
		is->men = least_of(is->men + men, 100 * MEN_LIMIT);
		is->has_troops |= duty != DUTY_WORKS;
		is->has_engineers |= duty == DUTY_ENGINEERS;
		is->is_ready |= !record_has(unit, &field_ready);
		is->is_steady &= state != UNIT_PANICKED;
		if (duty == DUTY_WORKS) {
			is->men_in_works = least_of(is->men_in_works + men, is->men);
			is->works = most_of(is->works, works_of(item));
		}
		shaken += state == UNIT_SHAKEN ? men : 0;
		all_rifles &= duty == DUTY_RIFLES;
		all_panicked &= state == UNIT_PANICKED;
	}
	is->is_steady &= 2 * shaken <= is->men;
	is->is_panicked |= all_panicked && is->men;
	is->lands_anywhere = all_rifles;
}

static struct makeup makeup_of(const struct front *front, struct record *force)
{
	enum item item = supplied_as(force);
	int state = record_choice(force, &field_state);
	struct makeup is = { .kind = (enum army_kind)(item - ITEM_EXPEDITIONARY_ARMY),
			     .is_steady = state < 0,
			     .is_panicked = state == UNIT_PANICKED,
			     .in_garrison = record_flag(force, &field_garrison) };
	count_units(front, &is, force);
	/* An expeditionary army that has taken in so many men is one no longer. */
	is.is_large = is.has_troops && (is.men >= front->theatre->numbers.large_men ||
					((int)item == record_choice(force, &field_supplied_as) &&
					 is.kind != KIND_EXPEDITIONARY));
	is.kind = is.is_large ? most_of(is.kind, KIND_FIELD) : (int)is.kind;
	is.lands_anywhere |= is.kind == KIND_EXPEDITIONARY;
	return is;
}

static int hex_under(const struct front *front, const struct record *force,
		     const struct field *field)
{
	return land_in(front, record_text(force, field));
}

/* The next of some hexes that have spaces between them, or NOWHERE at the end. */
static int next_hex(const struct front *front, const char **numbers)
{
	int hex = NOWHERE;
	while (hex == NOWHERE && *numbers && **numbers) {
		size_t length = strcspn(*numbers, " ");
		hex = land_in(front, word("%.*s", (int)length, *numbers).chars);
		*numbers += length + strspn(*numbers + length, " ");
	}
	return hex;
}

static struct standing_orders read_orders(const struct front *front, const struct record *force)
{
	struct record *works =
		map_get(&front->game->roster.by_id, record_text(force, &field_besieging));
	struct standing_orders orders = {
		.sails_to = hex_under(front, force, &field_sailing),
		.next_base = hex_under(front, force, &field_next_base),
		.falls_back_on = hex_under(front, force, &field_fall_back),
		.besieges = works ? hex_under(front, force_of(works), &field_hex) : NOWHERE,
		.stance = most_of(STANCE_USUAL, record_choice(force, &field_stance)),
	};
	const char *stops = record_text(force, &field_destination);
	for (int hex; orders.stop_count < STOP_LIMIT && (hex = next_hex(front, &stops)) != NOWHERE;)
		orders.stops[orders.stop_count++] = hex;
	return orders;
}

static struct column *add_column(struct front *front, struct record *force, struct column *after)
{
	struct column column = {
		force,
		id_of(force),
		record_text(force, &field_name),
		record_text(force, &field_commander),
		nation_number(front, force->parent),
		hex_under(front, force, &field_hex),
		hex_under(front, force, &field_base),
		makeup_of(front, force),
		read_orders(front, force),
		.miles_in_hand = record_whole(force, &field_miles_in_hand),
		.weeks_of_food = record_whole(force, &field_food),
		.weeks_here = record_whole(force, &field_weeks_here),
		.siege_months = record_whole(force, &field_siege_months),
		.is_covering = record_flag(force, &field_covering),
		.is_retreating = record_flag(force, &field_withdrawing),
		.must_rest = record_flag(force, &field_resting),
		.is_weary = record_flag(force, &field_weary),
		.is_shut_in = record_flag(force, &field_shut_in),
		.is_hidden = is_hidden(force),
		.is_afloat =
			record_has(force->parent, &field_week) && record_has(force, &field_sailing),
	};
	const char *trail = record_text(force, &field_came_by);
	for (int hex; (hex = next_hex(front, &trail)) != NOWHERE;)
		APPEND(column.trail, column.trail_length, (short)hex);
	column.journey.from = column.trail_length;
	struct column *added = theatre_add(front->theatre, column, after);
	theatre_put(front->theatre, added, added->hex);
	map_put(&front->columns, added->id, added);
	return added;
}

static bool is_on_map(const struct front *front, struct record *force)
{
	return is_member(force) && force->parent && force->parent->type == RECORD_NATION &&
	       is_in_play(force) && next_in_play(force, force) &&
	       hex_under(front, force, &field_hex) != NOWHERE;
}

/* An id's prefix may depend on which nation was founded first, but its name does not. */
static int by_nation_and_id(const void *one, const void *other)
{
	const struct record *a = *(struct record *const *)one, *b = *(struct record *const *)other;
	int order = strcmp(id_of(a->parent), id_of(b->parent));
	return order ? order : strcmp(id_of(a), id_of(b));
}

/* An enemy is kept by his hex, as his id would tell how many forces his nation has raised. */
static struct column *enemy_under(const struct front *front, const struct column *column,
				  const struct field *field)
{
	int hex = hex_under(front, column->record, field);
	return hex == NOWHERE ? NULL : chief_enemy_at(front->theatre, column->nation, hex);
}

void front_read_columns(struct front *front)
{
	AUTO_ARMY forces = { 0 };
	struct column *last = NULL;
	map_free(&front->columns);
	for (size_t i = 0; i < front->nations.count; i++)
		EACH_CHILD(force, front->nations.members[i])
			if (is_on_map(front, force))
				army_add(&forces, force);
	SORT(forces.members, forces.count, by_nation_and_id);
	for (size_t i = 0; i < forces.count; i++)
		last = add_column(front, forces.members[i], last);
	EACH_COLUMN(column, front->theatre) {
		column->orders.quarry = enemy_under(front, column, &field_pursuing);
		column->foe = enemy_under(front, column, &field_attacking);
		if (column->foe)
			column->week.is_engaged = column->foe->week.is_engaged = true;
	}
	theatre_note_bases(front->theatre);
}

struct column *column_of(const struct front *front, struct record *force)
{
	struct column *column = force ? map_get(&front->columns, id_of(force_of(force))) : NULL;
	return column && !column->is_gone ? column : NULL;
}

struct column *refresh_column(struct front *front, struct record *force)
{
	struct column *column = map_get(&front->columns, id_of(force)), *after = NULL;
	if (!front->theatre)
		return NULL;
	if (column && !column->is_gone) {
		column->is_gone = !is_on_map(front, force) ||
				  column->nation != nation_number(front, force->parent);
		column->is = makeup_of(front, force);
		theatre_put(front->theatre, column, column->hex);
		if (!column->is_gone)
			return column;
	}
	if (!is_on_map(front, force))
		return NULL;
	EACH_COLUMN(each, front->theatre)
		after = by_nation_and_id(&each->record, &force) < 0 ? each : after;
	return add_column(front, force, after);
}

static void keep_number(struct record *force, const struct field *field, int number)
{
	if (!number)
		record_clear(force, field);
	else if (field->kind == FIELD_FLAG)
		record_set_flag(force, field, true);
	else if (field->kind == FIELD_NAME)
		record_set_choice(force, field, number);
	else
		record_set_whole(force, field, number);
}

static void keep_hexes(struct record *force, const struct field *field, const struct text *list)
{
	if (list->length)
		record_set_text(force, field, list->chars);
	else
		record_clear(force, field);
}

static int hex_of(const struct column *column)
{
	return column && is_present(column) ? column->hex : NOWHERE;
}

void keep_column(const struct column *column)
{
	struct record *force = column->record;
	const struct standing_orders *orders = &column->orders;
	AUTO_TEXT stops = { 0 }, trail = { 0 };
	for (int i = 0; i < orders->stop_count; i++)
		text_add_part(&stops, " ", "%s", hex_number(orders->stops[i]).chars);
	for (int i = 0; i < column->trail_length; i++)
		text_add_part(&trail, " ", "%s", hex_number(column->trail[i]).chars);
	/* One that only keeps the field is marching, and has no destination. */
	if (stops.length || record_has(force, &field_destination))
		keep_number(force, &field_marching, orders->stop_count);
	keep_hexes(force, &field_destination, &stops);
	keep_hexes(force, &field_came_by, &trail);
	record_set_hex(force, &field_hex, column->hex);
	record_set_hex(force, &field_base, column->base);
	record_set_hex(force, &field_next_base, orders->next_base);
	record_set_hex(force, &field_sailing, orders->sails_to);
	record_set_hex(force, &field_fall_back, orders->falls_back_on);
	record_set_hex(force, &field_pursuing, hex_of(orders->quarry));
	record_set_hex(force, &field_attacking, hex_of(column->foe));
	keep_number(force, &field_stance, orders->stance);
	keep_number(force, &field_miles_in_hand, column->miles_in_hand);
	keep_number(force, &field_food, column->weeks_of_food);
	keep_number(force, &field_weeks_here, column->weeks_here);
	keep_number(force, &field_covering, column->is_covering);
	keep_number(force, &field_withdrawing, column->is_retreating);
	keep_number(force, &field_resting, column->must_rest);
	keep_number(force, &field_weary, column->is_weary);
	keep_number(force, &field_shut_in, column->is_shut_in);
}

void keep_columns(const struct front *front)
{
	if (front->theatre)
		EACH_COLUMN(column, front->theatre)
			keep_column(column);
}

void halt_force(const struct front *front, struct record *force)
{
	struct column *column = force_of(force) == force ? column_of(front, force) : NULL;
	record_clear(force, &field_marching);
	lift_siege(force);
	if (column) {
		stand_down(column);
		keep_column(column);
	}
}
