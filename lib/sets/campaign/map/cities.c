#include "sets/campaign/map/cities.h"

#include <string.h>

#include "sets/campaign/map/week.h"

json_t *cities_named(const struct front *front, const char *cities)
{
	struct error *error = &front->game->error;
	json_t *list = json_array();
	AUTO_FREE char *copy = copy_string(or_empty(cities));
	for (char *rest = cities && needs_map(front) ? copy : NULL; rest;) {
		int hex = place_named(front->atlas, trim(strsep(&rest, ",")), error);
		if (hex != NOWHERE && !front->atlas->tiles[hex].is_city)
			fail(error, STATUS_USAGE, "%s is no city", place_of(front, hex).chars);
		if (failed(error))
			break;
		add_once(list, hex_number(hex).chars);
	}
	return list;
}

static int first_city_of(const struct front *front, int nation, const short *whose)
{
	const char *hex;
	json_t *name;
	json_object_foreach(record_value(front->nations.members[nation], &field_cities), hex, name)
		if (land_in(front, hex) != NOWHERE && whose[hex_numbered(hex)] == nation)
			return hex_numbered(hex);
	EACH_CITY(city, front->atlas)
		if (whose[city] == nation)
			return city;
	return NOWHERE;
}

int seat_of(const struct front *front, int nation)
{
	const struct theatre *theatre = front->theatre;
	int capital = theatre->powers[nation].capital;
	return capital != NOWHERE && theatre->holders[capital] == nation
		       ? capital
		       : first_city_of(front, nation, theatre->holders);
}

/* A nation's capital is the first of its home cities, until it cedes that. */
static void choose_capital(const struct front *front, int nation)
{
	struct theatre *theatre = front->theatre;
	int *capital = &theatre->powers[nation].capital;
	if (*capital == NOWHERE || theatre->owners[*capital] != nation)
		*capital = first_city_of(front, nation, theatre->owners);
	record_set_hex(front->nations.members[nation], &field_capital, *capital);
}

static void set_city(const struct front *front, int hex, int holder, int owner)
{
	struct theatre *theatre = front->theatre;
	struct word number = hex_number(hex);
	struct record *nation = front->nations.members[holder];
	int old_holder = theatre->holders[hex], old_owner = theatre->owners[hex];
	if (old_holder != NOBODY)
		EACH_FIELD(field, &field_cities, &field_occupied)
			json_object_del(record_value(front->nations.members[old_holder], *field),
					number.chars);
	set_text(record_open(nation, &field_cities), number.chars,
		 or_empty(label_at(front->atlas, hex)));
	if (owner != holder)
		set_text(record_open(nation, &field_occupied), number.chars,
			 nation_name(front, owner));
	theatre->holders[hex] = (short)holder;
	theatre->owners[hex] = (short)owner;
	choose_capital(front, owner);
	if (old_owner != NOBODY)
		choose_capital(front, old_owner);
}

void settle_nation(struct game *game, struct record *nation, const char *cities)
{
	AUTO_FRONT front = front_of(game);
	json_auto_t *list = cities_named(&front, cities && *cities && front.atlas ? cities : NULL);
	for (size_t i = 0; i < json_array_size(list) && !failed(&game->error); i++) {
		int hex = hex_numbered(json_string_value(json_array_get(list, i))),
		    number = nation_number(&front, nation);
		if (front.theatre->holders[hex] != NOBODY)
			fail(&game->error, STATUS_DATA,
			     "%s is %s's; wg-campaign cede gives it to another",
			     place_of(&front, hex).chars,
			     nation_name(&front, front.theatre->holders[hex]));
		set_city(&front, hex, number, number);
	}
}

/* A depot cannot stay in a stranger's city, so it goes to its nation's seat. */
static void move_depots_from(const struct front *front, int hex)
{
	EACH_COLUMN(column, front->theatre) {
		if (column->base != hex || is_friendly_city(front->theatre, column->nation, hex))
			continue;
		column->base = seat_of(front, column->nation);
		if (column->is.has_troops)
			announce_dated(
				front->game, RULE_DECLARE, column->record, "based", "Its depot %s",
				column->base == NOWHERE ? "is lost"
							: word("goes home to %s",
							       place_of(front, column->base).chars)
								  .chars);
	}
	theatre_note_bases(front->theatre);
}

static void add_income(const struct front *front, int nation, money more)
{
	front->theatre->powers[nation].income += more;
	record_set(front->nations.members[nation], &field_income,
		   money_json(front->theatre->powers[nation].income));
}

void cede_city(struct front *front, int hex, struct record *nation)
{
	int owner = front->theatre->owners[hex], number = nation_number(front, nation);
	money yield = owner == number ? 0 : yield_of(front->theatre, hex);
	if (yield) {
		add_income(front, owner, -yield);
		add_income(front, number, yield);
	}
	set_city(front, hex, number, number);
	describe_city(
		announce_dated(front->game, RULE_DECLARE, nation, "ceded", "Is given %s%s",
			       place_of(front, hex).chars,
			       yield ? word(", with %s of income", money_text(yield).chars).chars
				     : ""),
		front->atlas, hex);
	move_depots_from(front, hex);
}

void restore_city(struct front *front, int hex)
{
	int owner = front->theatre->owners[hex];
	set_city(front, hex, owner, owner);
	describe_city(announce_dated(front->game, RULE_DECLARE, front->nations.members[owner],
				     "restored", "Has %s back", place_of(front, hex).chars),
		      front->atlas, hex);
	move_depots_from(front, hex);
}

void campaign_cede(struct game *game, const char *cities, struct record *nation)
{
	AUTO_FRONT front = front_of(game);
	json_auto_t *list = cities_named(&front, cities);
	for (size_t i = 0; i < json_array_size(list) && !failed(&game->error); i++) {
		int hex = hex_numbered(json_string_value(json_array_get(list, i)));
		cede_city(&front, hex, nation);
		if (front.theatre->at[hex].works &
		    ~front.theatre->powers[nation_number(&front, nation)].friends)
			note_to(game_reporter(game),
				"another nation still has works at %s; order them to disband",
				place_of(&front, hex).chars);
	}
	keep_columns(&front);
}

/* The works of a force, built or not, in a list to be freed. */
static struct army works_in(struct game *game, struct record *force)
{
	struct army works = { 0 };
	EACH_UNIT_IN_PLAY(unit, force)
		if (is_works(&game->play, unit))
			army_add(&works, unit);
	return works;
}

static void hand_over(struct front *front, struct record *works, int hex, struct record *nation)
{
	struct record *force = force_of(works);
	int men = record_whole(works, &field_men);
	record_set_whole(announce_dated(front->game, RULE_DECLARE, works, "handed-over",
					"Passes to %s with the city", id_of(nation)),
			 &event_men_change, -men);
	roster_move(works, nation);
	record_set_text(works, &field_side, side_of(nation));
	record_set_hex(works, &field_hex, hex);
	drop_if_empty(force);
	refresh_column(front, force);
	refresh_column(front, works);
	record_set_whole(announce_dated(front->game, RULE_DECLARE, works, "taken-over",
					"Comes with %s", place_of(front, hex).chars),
			 &event_men_change, men);
}

void hand_over_works(struct front *front, int hex, int from)
{
	EACH_COLUMN(column, front->theatre) {
		if (column->hex != hex || column->nation != from)
			continue;
		AUTO_ARMY works = works_in(front->game, column->record);
		for (size_t i = 0; i < works.count; i++)
			hand_over(front, works.members[i], hex,
				  front->nations.members[front->theatre->holders[hex]]);
	}
}

void take_city(struct front *front, const char *rule, struct column *column)
{
	struct theatre *theatre = front->theatre;
	int hex = column->hex, from = theatre->holders[hex], to = city_falls_to(theatre, column);
	if (to == NOBODY)
		return;
	tell_march(front, column);
	set_city(front, hex, to, theatre->owners[hex]);
	theatre->has_changed_hands[hex] = true;
	struct record *event = announce_dated(
		front->game, rule, column->record, "captured", "Takes %s from %s%s",
		place_of(front, hex).chars, nation_name(front, from),
		to == column->nation ? "" : word(", for %s", nation_name(front, to)).chars);
	describe_city(event, front->atlas, hex);
	record_set_text(event, &entry_other, nation_name(front, from));
	record_set_text(event, &event_holder, nation_name(front, to));
}

void scatter_recruits(struct front *front, struct column *column)
{
	const struct theatre *theatre = front->theatre;
	struct record *force = column->record;
	if (column->is.men || !(is_enemy_city(theatre, column->nation, column->hex) ||
				has_enemy(theatre, column->nation, column->hex)))
		return;
	int seat = seat_of(front, column->nation);
	bool has_seat = seat != NOWHERE && seat != column->hex;
	long long lost = 0;
	EACH_UNIT_IN_PLAY(unit, force)
		if (!has_seat || is_works(&front->game->play, unit)) {
			lost += record_whole(unit, &field_men);
			unit->removed = true;
		}
	if (lost)
		record_set_whole(
			announce_dated(front->game, RULE_ADVANCE, force, "abandoned",
				       "Loses %s men to the enemy at %s, before they are ready",
				       with_commas(lost).chars, place_of(front, column->hex).chars),
			&event_men_change, -lost);
	drop_if_empty(force);
	if (!refresh_column(front, force) || !has_seat)
		return;
	tell_move(announce_dated(front->game, RULE_ADVANCE, force, "removed",
				 "Leaves %s to the enemy, and goes on forming at %s",
				 place_of(front, column->hex).chars, place_of(front, seat).chars),
		  column->hex, seat);
	theatre_put(front->theatre, column, column->base = seat);
}

struct word station_new_force(struct front *front, struct record *force, const char *place)
{
	struct error *error = &front->game->error;
	if (force_of(force) != force && place)
		fail(error, STATUS_USAGE, "--at: units that join an army are where it is");
	if (force_of(force) != force || (!front->atlas && (!place || !needs_map(front))))
		return NO_WORD;
	int hex = place ? land_named(front->atlas, place, error)
			: seat_of(front, nation_number(front, force->parent));
	if (hex == NOWHERE)
		fail(error, STATUS_USAGE, "needs --at, as %s has no city", id_of(force->parent));
	else if (record_has(force, &field_ready) && is_shut_in_at(front->theatre, hex))
		refuse_breach(front->game, RULE_RAISE, force->parent, "siege",
			      word("%s is besieged, and nothing gets in or out",
				   place_of(front, hex).chars)
				      .chars);
	record_set_hex(force, &field_hex, hex);
	record_set_hex(force, &field_base, hex);
	return hex == NOWHERE ? NO_WORD : word(" at %s", place_of(front, hex).chars);
}

void correct_place(const struct unit *unit, const struct field *field)
{
	const char *typed = record_text(unit->record, field);
	AUTO_FRONT front = front_of(unit->game);
	if (!front.atlas || !typed)
		return;
	if (field != &field_capital && unit->record->parent != record_nation(unit->record))
		fail(&unit->game->error, STATUS_USAGE,
		     "%s: only an army has one, or a unit that is in none", field->key);
	int hex = land_named(front.atlas, typed, &unit->game->error);
	if (hex != NOWHERE && field == &field_capital &&
	    (unit->record->type != RECORD_NATION ||
	     front.theatre->owners[hex] != nation_number(&front, unit->record)))
		fail(&unit->game->error, STATUS_USAGE,
		     "capital: it is one of a nation's home cities");
	if (hex != NOWHERE && hex != hex_numbered(typed))
		edit_follows(unit, field, json_string(hex_number(hex).chars));
	if (field == &field_hex)
		EACH_FIELD(stale, &field_came_by, &field_weeks_here, &field_attacking)
			record_clear(unit->record, *stale);
}
