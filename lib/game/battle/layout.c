/* The ground, to and from the layout that wg-records(5) describes. */
#include "game/battle/battle.h"

bool has_board(const struct game *game)
{
	return json_is_object(record_value(game->roster.game, &field_board));
}

const struct field field_board = { KEPT_AS("board", TOPIC_IDENTITY), .kind = FIELD_OBJECT,
				   ON_BOARD(0) };
const struct field field_to_move = { KEPT_AS("to_move", TOPIC_IDENTITY), TEXT("SIDE"),
				     ON_BOARD(0) };
const struct field field_x = { STORED("x", TOPIC_ORDERS), WHOLE(0, BOARD_LIMIT), ON_BOARD(40) };
const struct field field_y = { STORED("y", TOPIC_ORDERS), WHOLE(0, BOARD_LIMIT), ON_BOARD(41) };
const struct field field_facing = { STORED("facing", TOPIC_ORDERS), ONE_OF(facings), ON_BOARD(42) };

bool has_spot(const struct record *unit)
{
	return json_is_number(record_value(unit, &field_x)) &&
	       json_is_number(record_value(unit, &field_y));
}

struct point spot_of(const struct record *unit)
{
	return (struct point){ within(record_number(unit, &field_x), 0, LARGEST_TABLE),
			       within(record_number(unit, &field_y), 0, LARGEST_TABLE) };
}

json_t *layout_of(const struct record *head)
{
	EACH_FIELD(field, &field_board, &field_battlefield)
		if (json_is_object(record_value(head, *field)))
			return record_value(head, *field);
	return NULL;
}

/* A file that was edited by hand may have any number. */
static double inches_in(const json_t *value)
{
	return within(json_number_value(value), 0, LARGEST_TABLE);
}

static struct point pair_at(const json_t *object, const char *x, const char *y)
{
	return (struct point){ inches_in(json_object_get(object, x)),
			       inches_in(json_object_get(object, y)) };
}

static struct shape shape_in(const json_t *kept, bool is_by_corner)
{
	const json_t *line = json_object_get(kept, "points"),
		     *points = line ? line : json_object_get(kept, "outline");
	struct point at = pair_at(kept, "x", "y"), size = pair_at(kept, "width", "depth");
	struct shape shape = { line ? FORM_LINE : FORM_OUTLINE, .width = line ? size.x : 0 };
	if (json_array_size(points) < 2)
		return is_by_corner ? shape_of_box((struct box){ at, point_plus(at, size, 1) })
		       : size.x + size.y > 0 ? shape_of_box(box_around(at, size.x / 2, size.y / 2))
					     : shape_of_point(at);
	for (size_t i = 0; i < json_array_size(points) && i < POINT_LIMIT; i++) {
		const json_t *pair = json_array_get(points, i);
		shape_add(&shape, (struct point){ inches_in(json_array_get(pair, 0)),
						  inches_in(json_array_get(pair, 1)) });
	}
	return shape;
}

struct point usual_mark(const struct ground *ground, const struct feature *feature)
{
	struct point mark = shape_middle(&feature->shape), end;
	int ends = 0;
	/* A road that leaves the table at only one end is named for where that leads. */
	for (enum edge edge = 0; edge < EDGES && feature->look == LOOK_ROAD; edge++)
		if (ends_at_edge(ground, feature, edge, &end))
			mark = ends++ ? shape_middle(&feature->shape) : end;
	return mark;
}

static void add_kept(struct ground *ground, const json_t *kept, const char *list,
		     unsigned hidden_from)
{
	const char *kind = text_at(kept, "kind"), *like = text_at(kept, "like");
	int look = names_find(&looks, like ? like : kind);
	if (ground->count == FEATURE_LIMIT ||
	    (!kind && feature_named(ground, text_at(kept, "name"))))
		return;
	struct feature feature = { kind ? kind : looks.list[LOOK_PLACE],
				   text_at(kept, "name"),
				   look < 0 ? LOOK_PLACE : look,
				   kind ? shape_in(kept, equal(list, "terrain"))
					: shape_of_point(pair_at(kept, "x", "y")),
				   pair_at(kept, "x", "y"),
				   hidden_from };
	if (equal(list, "terrain") || !value_at(kept, "x"))
		feature.at = usual_mark(ground, &feature);
	APPEND(ground->features, ground->count, feature);
}

void ground_add_kept(struct ground *ground, const json_t *owner, unsigned hidden_from)
{
	json_t *kept;
	size_t i;
	/* The last two add a place only for a name that no feature has. */
	for (const char *const *list = LIST("terrain", "features", "paths", "roads", "objectives");
	     *list; list++)
		json_array_foreach(json_object_get(owner, *list), i, kept)
			add_kept(ground, kept, *list, hidden_from);
}

struct ground ground_in(const json_t *layout)
{
	struct point size = pair_at(layout, "width", "depth");
	struct ground ground = { .width = greater(size.x, LEAST_TABLE),
				 .depth = greater(size.y, LEAST_TABLE) };
	ground_add_kept(&ground, layout, 0);
	return ground;
}

/* Sums of typed decimals are not exact. */
static json_t *inches(double number)
{
	return json_quantity(rounded_off(number * 1000) / 1000);
}

static void set_pair(json_t *object, const char *x, const char *y, struct point pair)
{
	json_object_set_new(object, x, inches(pair.x));
	json_object_set_new(object, y, inches(pair.y));
}

json_t *layout_list(json_t *layout, const char *list, const char *name, struct point at)
{
	struct point size = pair_at(layout, "width", "depth");
	json_t *entry = json_object();
	if (name)
		set_text(entry, "name", name);
	set_text(entry, "square",
		 square_at(&(struct ground){ .width = size.x, .depth = size.y }, at).chars);
	set_pair(entry, "x", "y", at);
	json_array_append_new(array_at(layout, list), entry);
	return entry;
}

void layout_add(json_t *layout, const struct feature *feature, bool is_board)
{
	const struct shape *shape = &feature->shape;
	struct box bounds = shape_bounds(shape);
	bool is_line = shape->form == FORM_LINE, is_rectangle = shape->form == FORM_RECTANGLE,
	     is_by_corner = is_board && is_rectangle && feature->look != LOOK_AREA;
	json_t *kept = layout_list(layout,
				   is_by_corner ? "terrain"
				   : is_line	? "paths"
						: "features",
				   feature->name, is_rectangle ? box_centre(bounds) : feature->at);
	set_text(kept, "kind", feature->kind);
	if (!equal(feature->kind, looks.list[feature->look]))
		set_text(kept, "like", looks.list[feature->look]);
	if (is_by_corner)
		set_pair(kept, "x", "y", bounds.least);
	if (is_line)
		json_object_set_new(kept, "width", inches(shape->width));
	else
		set_pair(kept, "width", "depth", box_size(bounds));
	for (size_t i = 0; i < shape->count && (is_line || shape->form == FORM_OUTLINE); i++)
		json_array_append_new(
			array_at(kept, is_line ? "points" : "outline"),
			json_pack("[oo]", inches(shape->points[i].x), inches(shape->points[i].y)));
}

void layout_list_roads(json_t *layout)
{
	struct ground ground = ground_in(layout);
	struct point end;
	EACH_FEATURE(road, &ground)
		for (enum edge edge = 0; edge < EDGES && road->look == LOOK_ROAD && road->name;
		     edge++)
			if (ends_at_edge(&ground, road, edge, &end))
				set_text(layout_list(layout, "roads", road->name, end), "edge",
					 edges.list[edge]);
	ground_free(&ground);
}
