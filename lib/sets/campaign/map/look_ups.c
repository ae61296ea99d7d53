/* What is asked of a map: a hex, a route, a supply line, a drawing. */
#include "sets/campaign/map/window.h"
#include "sets/campaign/news.h"

static const struct field event_port = DETAIL("port", FLAG);
static const struct field event_farmland = DETAIL("farmland", FLAG);
static const struct field event_river_name = DETAIL("river", TEXT);
static const struct field event_owner = DETAIL("owner", TEXT);
static const struct field event_force = DETAIL("force", TEXT);
static const struct field event_neighbours = DETAIL("neighbours", NAMES);

static void put_path(struct play *play, const struct atlas *atlas, struct path path)
{
	for (int i = 0; i < path.length; i++)
		tell(play, "%s%s", i ? ", " : "", label_or_number(atlas, path.hexes[i]).chars);
}

void map_tell_hex(struct game *game, struct map_choice map, const char *place)
{
	AUTO_FRONT front = front_on(game, map.name, map.encoding);
	int hex = front.atlas ? place_named(front.atlas, place, &game->error) : NOWHERE;
	if (hex == NOWHERE)
		return;
	const struct tile *tile = &front.atlas->tiles[hex];
	const struct river *river = river_at(front.atlas, hex);
	struct play *play = &game->play;
	event_begin(game, "map-hex", NULL);
	describe_city(EVENT(game), front.atlas, hex);
	record_set_text(EVENT(game), &event_terrain, lands.list[tile->land]);
	record_set_flag(EVENT(game), &event_port, tile->is_port);
	record_set_flag(EVENT(game), &event_farmland, is_farmland(front.atlas, hex));
	tell(play, "%s: %s%s", place_of(&front, hex).chars, lands.list[tile->land],
	     tile->is_port   ? ", a port"
	     : tile->is_city ? ", a city"
			     : "");
	if (river) {
		record_set_text(EVENT(game), &event_river_name, river->name);
		tell(play, ", on %s%s", *river->name ? "the " : "a river", river->name);
	}
	if (front.theatre->holders[hex] != NOBODY) {
		record_set_text(EVENT(game), &event_holder,
				nation_name(&front, front.theatre->holders[hex]));
		tell(play, ", held by %s", nation_name(&front, front.theatre->holders[hex]));
	}
	if (front.theatre->owners[hex] != front.theatre->holders[hex]) {
		record_set_text(EVENT(game), &event_owner,
				nation_name(&front, front.theatre->owners[hex]));
		tell(play, " and taken from %s", nation_name(&front, front.theatre->owners[hex]));
	}
	tell(play, "%s", front.theatre->is_stripped[hex] ? ", stripped of forage" : "");
	short around[HEX_SIDES];
	int count = 0;
	for (int side = 0; side < HEX_SIDES; side++)
		if (hex_beside(front.atlas, hex, side) != NOWHERE)
			around[count++] = (short)hex_beside(front.atlas, hex, side);
	record_set(EVENT(game), &event_neighbours, hex_list(around, count));
	tell(play, "%s", count ? ". Beside it: " : "");
	put_path(play, front.atlas, (struct path){ around, .length = count });
	answer_word(game, lands.list[tile->land]);
	event_end(game);
}

void map_tell_route(struct game *game, struct map_choice map, struct route_query query)
{
	AUTO_FRONT front = front_on(game, map.name, map.encoding);
	if (!front.atlas)
		return;
	const struct column column = {
		.is = { .kind = (enum army_kind)(query.army - ITEM_EXPEDITIONARY_ARMY),
			.has_engineers = query.has_engineers || query.army == ITEM_GRAND_ARMY }
	};
	int from = land_named(front.atlas, query.from, &game->error),
	    to = land_named(front.atlas, query.to, &game->error);
	if (failed(&game->error))
		return;
	struct path path = way_to(front.theatre, &column, from, to);
	if (!path.length)
		fail(&game->error, STATUS_DATA, "there is no way by land from %s to %s",
		     place_of(&front, from).chars, place_of(&front, to).chars);
	long long months =
		divide_up(path.miles, front.theatre->numbers.goings[column.is.kind].month);
	event_begin(game, "map-route", NULL);
	cite(&game->play, "map");
	record_set(EVENT(game), &event_hexes, hex_list(path.hexes, path.length));
	record_set_whole(EVENT(game), &event_months, months);
	tell(&game->play, "%s by ", as_title(items.list[query.army]).chars);
	put_path(&game->play, front.atlas, path);
	conclude(&game->play, "%s, or %lld month%s outside winter",
		 distance_of(&front, path.length - 1, path.miles).chars, months, plural(months));
	answer_number(game, path.miles);
	event_end(game);
}

void map_tell_supply(struct game *game, struct record *force)
{
	AUTO_FRONT front = front_of(game);
	const struct column *column = column_of(&front, force);
	if (!column) {
		fail(&game->error, STATUS_USAGE, "needs --hexes, as %s is on no map", id_of(force));
		return;
	}
	int range = front.theatre->numbers.goings[column->is.kind].range;
	struct provision provision = find_provision(front.theatre, column);
	const char *result = is_supplied(front.theatre, column) ? "supplied" : "unsupplied";
	tell(&game->play, "%s, at %s, is %s, with a range of %d", name_of(force_of(force)),
	     place_of(&front, column->hex).chars,
	     supply_in_words(front.theatre, column, &provision).chars, range);
	record_set_text(EVENT(game), &event_force, id_of(force_of(force)));
	record_set_whole(EVENT(game), &event_range, range);
	if (provision.length) {
		json_t *from_base = record_open(EVENT(game), &event_hexes);
		record_set_whole(EVENT(game), &event_miles, provision.miles);
		record_set_hex(EVENT(game), &field_base, provision.line[provision.length - 1]);
		for (int i = provision.length - 1; i >= 0; i--)
			append_text(from_base, hex_number(provision.line[i]).chars);
	}
	free(provision.line);
	conclude(&game->play, "%s", result);
	answer_word(game, result);
}

void map_draw(struct text *out, struct game *game, struct map_choice map, struct drawing drawing)
{
	enum { PICTURE_COLUMNS = 21, PICTURE_ROWS = 13 };
	AUTO_FRONT front = front_on(game, map.name, map.encoding);
	if (drawing.view && !has_map(game))
		fail(&game->error, STATUS_USAGE, "--view needs -g, and a campaign that has a map");
	const struct record *nation = drawing.view ? campaign_nation(game, drawing.view) : NULL;
	int hex = front.atlas && drawing.around
			  ? place_named(front.atlas, drawing.around, &game->error)
			  : NOWHERE,
	    viewer = nation_number(&front, nation);
	if (failed(&game->error))
		return;
	AUTO_KNOWLEDGE knowledge = knowledge_on(&front, viewer);
	struct window window =
		hex == NOWHERE ? window_on_all(front.atlas)
		: drawing.is_picture
			? window_around(front.atlas, hex, PICTURE_COLUMNS, PICTURE_ROWS)
			: window_around(front.atlas, hex, SCREEN_COLUMNS, SCREEN_ROWS);
	if (drawing.is_picture)
		map_picture(out, &knowledge, window, last_round(game));
	else
		map_screen(out, &knowledge, window, last_round(game), drawing.terminal);
}

void map_export(struct text *out, struct game *game, struct map_choice map)
{
	AUTO_FRONT front = front_on(game, map.name, map.encoding);
	if (front.atlas)
		atlas_write(out, front.atlas);
}
