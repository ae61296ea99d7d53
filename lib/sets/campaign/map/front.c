#include "sets/campaign/map/front.h"

#include "game/carried.h"

#define CARRIED_MAP "maps/campaign"

bool has_map(const struct game *game)
{
	return carried_file(game, CARRIED_MAP);
}

void carry_map(struct game *game, const char *name, const char *encoding)
{
	const struct record *carried = carried_file(game, CARRIED_MAP);
	struct atlas *atlas = atlas_read(game, name, encoding);
	AUTO_TEXT text = { 0 }, own = { 0 };
	if (!atlas)
		return;
	atlas_write(&text, atlas);
	atlas_free(atlas);
	if (!carried) {
		carry_file(game, CARRIED_MAP, file_name(name), text.chars);
		return;
	}
	/* Two texts may be one map, so each is compared as we would write it. */
	atlas = atlas_parse(game, "the game's map", record_text(carried, &chart_text));
	if (atlas)
		atlas_write(&own, atlas);
	atlas_free(atlas);
	if (!equal(own.chars, text.chars))
		fail(&game->error, STATUS_USAGE, "--map: the game has one, and it is %s",
		     record_text(carried, &chart_file));
}

static struct front front_with(struct game *game, struct atlas *atlas)
{
	struct front front = { game, .atlas = atlas };
	if (atlas)
		front.theatre = theatre_new(atlas, finder_new(atlas),
					    map_numbers_for(&game->play, atlas->scale));
	return front;
}

struct front front_of(struct game *game)
{
	const struct record *carried =
		failed(&game->error) ? NULL : carried_file(game, CARRIED_MAP);
	struct front front =
		front_with(game, carried ? atlas_parse(game, "the game's map",
						       record_text(carried, &chart_text))
					 : NULL);
	front_read(&front);
	return front;
}

struct front front_on(struct game *game, const char *map, const char *encoding)
{
	if (!has_map(game))
		return front_with(game, failed(&game->error)
						? NULL
						: atlas_read(game, map ? map : "europe", encoding));
	if (map)
		carry_map(game, map, encoding);
	return front_of(game);
}

bool needs_map(const struct front *front)
{
	return front->atlas ||
	       fail(&front->game->error, STATUS_USAGE,
		    "this campaign has no map; wg-campaign found --map gives it one");
}

void front_free(struct front *front)
{
	if (front->theatre)
		finder_free(front->theatre->finder);
	theatre_free(front->theatre);
	atlas_free(front->atlas);
	army_free(&front->nations);
	map_free(&front->columns);
}

struct word distance_of(const struct front *front, int steps, int cost)
{
	int miles = steps * front->theatre->numbers.goings[KIND_FIELD].pace.hex;
	return cost > miles ? word("%s miles that count as %s", with_commas(miles).chars,
				   with_commas(cost).chars)
			    : word("%s miles", with_commas(miles).chars);
}

int land_in(const struct front *front, const char *digits)
{
	int hex = hex_numbered(digits);
	return is_land(front->atlas, hex) ? hex : NOWHERE;
}

static struct power read_power(const struct front *front, const struct record *nation)
{
	struct power power = { id_of(nation), .is_at_war = record_flag(nation, &field_war),
			       .capital = land_in(front, record_text(nation, &field_capital)),
			       .income = record_money(nation, &field_income) };
	for (int other = 0; other < (int)front->nations.count; other++) {
		enum relation relation = relation_between(nation, front->nations.members[other]);
		power.enemies |= relation == AT_WAR ? nation_bit(other) : 0;
		power.friends |= relation == ALLIED ? nation_bit(other) : 0;
	}
	return power;
}

static void read_lands(const struct front *front, int number)
{
	struct theatre *theatre = front->theatre;
	const struct record *nation = front->nations.members[number];
	const char *hex;
	json_t *value;
	json_object_foreach(record_value(nation, &field_cities), hex, value) {
		const char *name = text_at(record_value(nation, &field_occupied), hex);
		int city = land_in(front, hex),
		    owner = name ? nation_number(front, map_get(&front->game->roster.by_id, name))
				 : NOBODY;
		if (city == NOWHERE)
			continue;
		theatre->holders[city] = (short)number;
		theatre->owners[city] = (short)(owner == NOBODY ? number : owner);
	}
	json_object_foreach(record_value(nation, &field_foraged), hex, value)
		if (land_in(front, hex) != NOWHERE)
			theatre->is_stripped[hex_numbered(hex)] = true;
}

void front_read_nations(const struct front *front)
{
	struct theatre *theatre = front->theatre;
	if (!theatre)
		return;
	theatre->nation_count = (int)front->nations.count;
	for (int nation = 0; nation < theatre->nation_count; nation++) {
		theatre->powers[nation] = read_power(front, front->nations.members[nation]);
		read_lands(front, nation);
	}
}

void front_read(struct front *front)
{
	struct play quiet = play_quietly(&front->game->play);
	if (!front->theatre)
		return;
	theatre_clear(front->theatre);
	front->nations.count = 0;
	EACH_NATION(nation, &front->game->roster)
		if (front->nations.count == NATION_LIMIT)
			fail(&front->game->error, STATUS_DATA,
			     "over the limit of 64 nations on a map");
		else
			army_add(&front->nations, nation);
	for (int item = 0; item < UNIT_KINDS; item++)
		front->duties[item] = duty_of(&quiet, item);
	front_read_nations(front);
	front_read_columns(front);
}

int nation_number(const struct front *front, const struct record *nation)
{
	for (size_t i = 0; i < front->nations.count; i++)
		if (front->nations.members[i] == nation)
			return (int)i;
	return NOBODY;
}

const char *nation_name(const struct front *front, int nation)
{
	return id_of(front->nations.members[nation]);
}

struct word place_of(const struct front *front, int hex)
{
	return place_in_words(front->atlas, hex);
}

void record_set_hex(struct record *record, const struct field *field, int hex)
{
	if (hex == NOWHERE)
		record_clear(record, field);
	else
		record_set_text(record, field, hex_number(hex).chars);
}
