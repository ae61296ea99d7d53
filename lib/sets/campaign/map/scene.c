/* The map as a scene, which has only what its viewer may know. */
#include "draw/hexes.h"
#include "sets/campaign/map/window.h"
#include "sets/campaign/news.h"

_Static_assert((int)SPAN == HEX_COLUMN, "a scene numbers its hexes as the atlas does");

/* The place of a nation's usual colour, unless an earlier nation has taken that; or -1. */
static int usual_colour(const struct theatre *map, int nation)
{
	const struct names usual = { LIST("france", "britain", "russia", "austria", "prussia",
					  "spain"),
				     LIST("union", "france", "confederacy", "britain") };
	int place = names_find(&usual, map->powers[nation].name);
	for (int earlier = 0; earlier < nation; earlier++)
		if (names_find(&usual, map->powers[earlier].name) == place)
			return -1;
	return place;
}

static const char *colour_of(const struct theatre *map, int nation)
{
	static const char *const colours[] = { "#1f4396", "#b3202a", "#1d6b35", "#a8780a",
					       "#26262b", "#d1571b", "#6b3590", "#00808c",
					       "#b0307e", "#6b4423", "#66701c", "#4f86c6",
					       "#70707a", "#7a1f3d" };
	enum { USUAL = 6 };
	int known = usual_colour(map, nation), others = 0;
	for (int i = 0; i < nation && known < 0; i++)
		others += usual_colour(map, i) < 0;
	return colours[known >= 0 ? (size_t)known : (USUAL + (size_t)others) % COUNT(colours)];
}

static struct hex_cell cell_of(const struct hex_scene *scene, const struct theatre *map, int hex,
			       int city)
{
	static const enum hex_ground grounds[] = {
		[LAND_CLEAR] = CELL_CLEAR,	 [LAND_DESERT] = CELL_DESERT,
		[LAND_FOREST] = CELL_FOREST,	 [LAND_SWAMP] = CELL_SWAMP,
		[LAND_MOUNTAIN] = CELL_MOUNTAIN, [LAND_SEA] = CELL_SEA
	};
	const struct tile *tile = &map->atlas->tiles[hex];
	int holder = city == NOWHERE ? NOBODY : map->holders[city];
	return (struct hex_cell){ hex,
				  grounds[tile->land],
				  tile->is_city,
				  tile->is_port,
				  tile->has_river && is_land(map->atlas, hex),
				  label_at(map->atlas, hex),
				  holder == NOBODY ? NULL : scene->sides[holder].colour,
				  .is_occupied = holder != NOBODY && map->owners[city] != holder };
}

static void add_course(struct hex_scene *scene, enum course kind, const char *colour,
		       struct path path)
{
	short *copy = allocate(path.length + 1, sizeof *copy);
	for (int i = 0; i < path.length; i++)
		copy[i] = path.hexes[i];
	APPEND(scene->courses, scene->course_count,
	       (struct hex_course){ kind, colour, copy, path.length });
}

static void add_ways(struct hex_scene *scene, const struct knowledge *knowledge,
		     const struct column *column)
{
	const struct theatre *map = knowledge->map;
	const struct standing_orders *orders = &column->orders;
	const struct provision *provision = provision_of(knowledge, column);
	const char *colour = colour_of(map, column->nation);
	int from = column->hex;
	AUTO_FREE short *trail = allocate(column->trail_length + 1, sizeof *trail);
	for (int i = 0; i <= column->trail_length; i++)
		trail[i] = (short)(i < column->trail_length ? column->trail[i] : column->hex);
	add_course(scene, COURSE_MARCHED, colour,
		   (struct path){ trail, .length = column->trail_length + 1 });
	for (int i = 0; i < orders->stop_count; from = orders->stops[i++])
		add_course(scene, COURSE_ORDERED, colour,
			   way_to(map, column, from, orders->stops[i]));
	short goal = (short)(orders->sails_to != NOWHERE ? orders->sails_to : from),
	      base = (short)column->base;
	if (goal != from)
		add_course(scene, COURSE_ORDERED, colour,
			   (struct path){ (short[]){ (short)from, goal }, .length = 2 });
	if (goal != column->hex)
		add_course(scene, COURSE_GOAL, colour, (struct path){ &goal, .length = 1 });
	if (!column->is.has_troops)
		return;
	if (provision->miles <= map->numbers.goings[column->is.kind].range)
		add_course(scene, COURSE_SUPPLY, colour,
			   (struct path){ provision->line, .length = provision->length });
	if (base != NOWHERE && base != column->hex)
		add_course(scene, COURSE_DEPOT, colour, (struct path){ &base, .length = 1 });
}

static struct hex_force force_as_known(const struct knowledge *knowledge,
				       const struct column *column)
{
	const struct theatre *map = knowledge->map;
	const struct provision *provision = is_sighting(column) || !column->is.has_troops
						    ? NULL
						    : provision_of(knowledge, column);
	struct hex_force force = { column->hex,
				   column->nation,
				   column->is.men,
				   .is_guess = is_sighting(column),
				   .has_troops = column->is.has_troops,
				   .is_hungry = provision && !provision->is_provided_for,
				   .name = name_as_known(column),
				   .strength = strength_as_known(column) };
	text_add(&force.note, "%04d %s: %s, %s", column->hex, map->powers[column->nation].name,
		 force.name.chars, force.strength.chars);
	if (column->orders.stop_count)
		text_add(&force.note, ", bound for %s",
			 place_in_words(map->atlas, destination_of(column)).chars);
	if (provision)
		text_add(&force.note, "; %s%s", force.is_hungry ? "out of supply, " : "",
			 supply_in_words(map, column, provision).chars);
	return force;
}

static void list_cities(struct text *list, const struct theatre *map, struct window window)
{
	for (int holder = 0; holder <= map->nation_count; holder++) {
		bool any = false, is_free = holder == map->nation_count;
		for (const struct label *label = map->atlas->labels;
		     label < END_OF(map->atlas->labels, map->atlas->label_count); label++) {
			if (!is_in_window(window, label->hex) ||
			    map->holders[label->hex] != (is_free ? NOBODY : holder))
				continue;
			if (!any && (list->length || !is_free))
				text_add_part(list, ". ", "%s: ",
					      is_free ? "Others" : map->powers[holder].name);
			text_add(list, "%s%s %04d", any ? ", " : "", label->name, label->hex);
			any = true;
		}
	}
}

static void add_ground(struct hex_scene *scene, const struct theatre *map, struct window window)
{
	AUTO_FREE short *territories = allocate(HEXES, sizeof *territories);
	find_territories(map, territories);
	for (int hex = 0; hex < HEXES; hex++)
		if (is_in_window(window, hex))
			APPEND(scene->cells, scene->cell_count,
			       cell_of(scene, map, hex, territories[hex]));
	for (const struct river *river = map->atlas->rivers;
	     river < END_OF(map->atlas->rivers, map->atlas->river_count); river++)
		add_course(scene, COURSE_RIVER, NULL,
			   (struct path){ river->hexes, .length = river->length });
}

static struct hex_scene scene_in(const struct knowledge *knowledge, struct window window,
				 const struct record *first)
{
	const struct theatre *map = knowledge->map;
	struct hex_scene scene = { window.west, window.east, window.north, .south = window.south };
	if (map->nation_count)
		text_add(&scene.title, "%s%s%s. ", month_in_words(knowledge->month).chars,
			 knowledge->nation == NOBODY ? "" : ", as known to ",
			 knowledge->nation == NOBODY ? "" : map->powers[knowledge->nation].name);
	text_add(&scene.title, "%d miles to a hex", map->numbers.goings[KIND_FIELD].pace.hex);
	list_cities(&scene.cities, map, window);
	for (int nation = 0; nation < map->nation_count; nation++)
		APPEND(scene.sides, scene.side_count,
		       (struct hex_side){ map->powers[nation].name, colour_of(map, nation) });
	add_ground(&scene, map, window);
	EACH_COLUMN(column, map) {
		if (!is_sighting(column))
			add_ways(&scene, knowledge, column);
		if (is_in_window(window, column->hex))
			APPEND(scene.forces, scene.force_count, force_as_known(knowledge, column));
	}
	for (const struct record *event = first; event; event = event->next) {
		int hex = event->type == RECORD_EVENT && !event->faulty && is_battle(event) &&
					  month_of(record_text(event, &event_date)) >=
						  knowledge->month - 1
				  ? hex_numbered(record_text(event, &field_hex))
				  : NOWHERE;
		if (hex != NOWHERE && is_in_window(window, hex))
			scene.cells[hex_cell_at(&scene, hex) - scene.cells].has_battle = true;
	}
	return scene;
}

static void free_scene(struct hex_scene *scene)
{
	for (size_t i = 0; i < scene->force_count; i++)
		text_free(&scene->forces[i].note);
	EACH_ON_HEXES(course, scene, course)
		free(course->hexes);
	text_free(&scene->title);
	text_free(&scene->cities);
	free(scene->cells);
	free(scene->sides);
	free(scene->forces);
	free(scene->courses);
}

void map_picture(struct text *out, const struct knowledge *knowledge, struct window window,
		 const struct record *first)
{
	struct hex_scene scene = scene_in(knowledge, window, first);
	draw_hex_picture(out, &scene);
	free_scene(&scene);
}

void map_screen(struct text *out, const struct knowledge *knowledge, struct window window,
		const struct record *first, struct terminal terminal)
{
	struct hex_scene scene = scene_in(knowledge, window, first);
	draw_hex_letters(out, &scene, terminal, window.east - window.west < SCREEN_COLUMNS);
	free_scene(&scene);
}

void map_excerpt(struct text *out, const struct knowledge *knowledge, struct window window,
		 const struct record *first)
{
	struct hex_scene scene = scene_in(knowledge, window, first);
	text_cut(&scene.cities, 0);
	for (struct hex_force *force = scene.forces;
	     force < END_OF(scene.forces, scene.force_count); force++) {
		text_cut(&force->note, 0);
		text_add(&force->note, "%s: %s", scene.sides[force->side].name, force->name.chars);
	}
	draw_hex_letters(out, &scene, (struct terminal){ .width = 78 }, true);
	free_scene(&scene);
}
