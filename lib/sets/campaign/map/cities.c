/* Cities that are given, and not taken; and where a new force stands. */
#include "sets/campaign/map/front.h"

static int city_named(const struct front *front, const char *typed)
{
	int hex = place_named(front->atlas, typed, &front->game->error);
	if (hex != NOWHERE && !front->atlas->tiles[hex].is_city)
		fail(&front->game->error, STATUS_USAGE, "%s is no city",
		     place_of(front, hex).chars);
	return failed(&front->game->error) ? NOWHERE : hex;
}

void settle_nation(struct game *game, struct record *nation, const char *cities)
{
	game_link(game);
	AUTO_FRONT front = front_of(game);
	AUTO_FREE char *copy = copy_string(or_empty(cities));
	for (char *rest = *copy && front.atlas ? copy : NULL; rest;) {
		int hex = city_named(&front, trim(strsep(&rest, ",")));
		if (hex == NOWHERE)
			return;
		if (front.theatre->holders[hex] != NOBODY)
			fail(&game->error, STATUS_DATA,
			     "%s is %s's; wg-campaign cede gives it to another",
			     place_of(&front, hex).chars,
			     nation_name(&front, front.theatre->holders[hex]));
		give_city(&front, hex, nation);
	}
}

/* The hex of a nation's first city, as its number; or NULL. */
static const char *first_city(const struct record *nation)
{
	return json_object_iter_key(json_object_iter(record_value(nation, &field_cities)));
}

/* A depot cannot stay in a stranger's city, so it goes to the first that its nation has. */
static void move_depots_from(const struct front *front, int hex)
{
	EACH_COLUMN(column, front->theatre) {
		struct record *force = record_of(front, column);
		if (column->base != hex || !column->has_troops ||
		    is_friendly_city(front->theatre, column->nation, hex))
			continue;
		int home = hex_numbered(first_city(force->parent));
		record_set_hex(force, &field_base, is_land(front->atlas, home) ? home : NOWHERE);
		announce_dated(front->game, RULE_DECLARE, force, "based", "Its depot %s",
			       is_land(front->atlas, home)
				       ? word("goes home to %s", place_of(front, home).chars).chars
				       : "is lost");
	}
}

void campaign_cede(struct game *game, const char *cities, struct record *nation)
{
	AUTO_FRONT front = front_of(game);
	AUTO_FREE char *copy = copy_string(cities);
	for (char *rest = needs_map(&front) ? copy : NULL; rest;) {
		int hex = city_named(&front, trim(strsep(&rest, ",")));
		if (hex == NOWHERE)
			return;
		give_city(&front, hex, nation);
		front_read(&front);
		describe_city(announce_dated(game, RULE_DECLARE, nation, "ceded", "Is given %s",
					     place_of(&front, hex).chars),
			      front.atlas, hex);
		move_depots_from(&front, hex);
		if (front.theatre->at[hex].works &
		    ~front.theatre->powers[nation_number(&front, nation)].friends)
			note_to(game_reporter(game),
				"another nation still has works at %s; order them to disband",
				place_of(&front, hex).chars);
	}
}

struct word station_new_force(struct game *game, struct record *force, const char *place)
{
	AUTO_FRONT front = front_of(game);
	if (force_of(force) != force && place)
		fail(&game->error, STATUS_USAGE, "--at: units that join an army are where it is");
	if (force_of(force) != force || (!front.atlas && (!place || !needs_map(&front))))
		return NO_WORD;
	place = place ? place : first_city(record_nation(force));
	if (!place)
		fail(&game->error, STATUS_USAGE, "needs --at, as %s has no city", side_of(force));
	int hex = place ? land_named(front.atlas, place, &game->error) : NOWHERE;
	record_set_hex(force, &field_hex, hex);
	record_set_hex(force, &field_base, hex);
	return hex == NOWHERE ? NO_WORD : word(" at %s", place_of(&front, hex).chars);
}

void correct_place(const struct unit *unit, const struct field *field)
{
	const char *typed = record_text(unit->record, field);
	AUTO_FRONT front = front_of(unit->game);
	if (!front.atlas || !typed)
		return;
	if (unit->record->parent != record_nation(unit->record))
		fail(&unit->game->error, STATUS_USAGE,
		     "%s: only an army has one, or a unit that is in none", field->key);
	int hex = land_named(front.atlas, typed, &unit->game->error);
	if (hex != NOWHERE && hex != hex_numbered(typed))
		edit_follows(unit, field, json_string(hex_number(hex).chars));
	if (field == &field_hex)
		record_clear(unit->record, &field_came_by);
}
