/* What a peace does on the map: cities are ceded or go back, and armies march home. */
#include "sets/campaign/diplomacy.h"
#include "sets/campaign/map/cities.h"
#include "sets/campaign/siege.h"

static int home_port(const struct theatre *theatre, int nation)
{
	int capital = theatre->powers[nation].capital, port = NOWHERE;
	EACH_CITY(city, theatre->atlas)
		if (is_home_city(theatre, nation, city) && theatre->atlas->tiles[city].is_port &&
		    (port == NOWHERE || hexes_apart(city, capital) < hexes_apart(port, capital)))
			port = city;
	return port;
}

/* One that the sea parts from its capital is shipped home, unless a home city is a month's march
 * off. */
static void send_home(struct front *front, struct column *column)
{
	const struct theatre *theatre = front->theatre;
	int capital = theatre->powers[column->nation].capital,
	    port = home_port(theatre, column->nation);
	bool is_overseas =
		capital != NOWHERE && !way_to(theatre, column, column->hex, capital).length;
	struct path path = way_to_home_city(theatre, column);
	bool walks = path.length && (!is_overseas || port == NOWHERE ||
				     path.miles <= theatre->numbers.goings[column->is.kind].month);
	int home = walks ? path.hexes[path.length - 1] : port;
	halt_force(front, column->record);
	if (home == NOWHERE || home == column->hex)
		return;
	if (walks)
		column->orders.stops[column->orders.stop_count++] = home;
	else
		column->orders.sails_to = home;
	record_set_hex(announce_dated(front->game, RULE_DECLARE, column->record, "going-home",
				      "Is to %s home to %s", walks ? "march" : "sail",
				      place_of(front, home).chars),
		       &field_destination, home);
}

/* A nation that still has a war leaves only the land of this enemy. */
static bool is_abroad(const struct theatre *theatre, const short *territories, int nation,
		      int other, int hex)
{
	if (hex == NOWHERE)
		return false;
	int owner = territories[hex] == NOWHERE ? NOBODY : theatre->owners[territories[hex]];
	return theatre->powers[nation].enemies ? owner == other : owner != nation;
}

static void recall_armies(struct front *front, int nation, int other)
{
	const struct theatre *theatre = front->theatre;
	AUTO_FREE short *territories = allocate(HEXES, sizeof *territories);
	find_territories(theatre, territories);
	EACH_COLUMN(column, theatre) {
		bool must_go = column->orders.quarry && column->orders.quarry->nation == other;
		bool stays = !column->orders.stop_count && column->orders.sails_to == NOWHERE;
		const int places[] = { stays ? column->hex : NOWHERE, destination_of(column),
				       column->orders.sails_to, column->orders.besieges };
		for (size_t i = 0; i < COUNT(places); i++)
			must_go |= is_abroad(theatre, territories, nation, other, places[i]);
		if (must_go && column->nation == nation && is_present(column) &&
		    can_take_field(column) && !column->is.is_panicked)
			send_home(front, column);
	}
}

void keep_new_peaces(struct front *front, const struct record *nation)
{
	for (size_t i = 0; front->theatre && i < front->nations.count; i++) {
		if (has_become(nation, front->nations.members[i], NEUTRAL)) {
			recall_armies(front, nation_number(front, nation), (int)i);
			keep_columns(front);
		}
	}
}

bool lapses_with_peace(struct front *front, struct record *force, struct record *target)
{
	const struct record *nation = record_nation(force);
	struct column *column = column_of(front, force);
	bool is_void = target && has_become(nation, record_nation(target), NEUTRAL);
	if (!target && !record_flag(nation, &field_war))
		EACH_NATION(other, &front->game->roster)
			is_void |= has_become(nation, other, NEUTRAL);
	if (!is_void || !column || column->record != force || !can_take_field(column) ||
	    failed(&front->game->error))
		return false;
	announce_dated(front->game, RULE_ORDER, force, "lapsed", "Its order lapses with the peace");
	send_home(front, column);
	keep_column(column);
	return true;
}

void check_cessions(const struct front *front, const struct peace_terms *terms)
{
	for (size_t i = 0; i < json_array_size(terms->cities) && needs_map(front); i++) {
		int hex = land_in(front, json_string_value(json_array_get(terms->cities, i))),
		    giver = nation_number(front, terms->giver);
		if (hex == NOWHERE || front->theatre->owners[hex] != giver)
			fail(&front->game->error, STATUS_DATA, "%s is not %s's to cede",
			     hex == NOWHERE ? "a city" : place_of(front, hex).chars,
			     id_of(terms->giver));
		else if (front->theatre->holders[hex] != giver &&
			 front->theatre->holders[hex] != nation_number(front, terms->taker))
			fail(&front->game->error, STATUS_DATA,
			     "%s cannot be ceded while %s holds it", place_of(front, hex).chars,
			     nation_name(front, front->theatre->holders[hex]));
	}
}

void map_make_peace(struct front *front, const struct peace_terms *terms)
{
	const struct theatre *theatre = front->theatre;
	const int parties[] = { nation_number(front, terms->taker),
				nation_number(front, terms->giver) };
	for (size_t i = 0; i < json_array_size(terms->cities); i++) {
		int hex = hex_numbered(json_string_value(json_array_get(terms->cities, i)));
		cede_city(front, hex, terms->taker);
		hand_over_works(front, hex, parties[1]);
	}
	for (int i = 0; i < 2; i++)
		EACH_CITY(city, front->atlas)
			if (theatre->holders[city] == parties[i] &&
			    theatre->owners[city] == parties[!i]) {
				restore_city(front, city);
				hand_over_works(front, city, parties[i]);
			}
	EACH_COLUMN(column, theatre)
		review_siege(front, column);
	theatre_shut_in_besieged(front->theatre);
	for (int i = 0; i < 2; i++)
		recall_armies(front, parties[i], parties[!i]);
	keep_columns(front);
}
