/* A scene as a picture. What matters most is named first, and so has the best places for names. */
#include "draw/signs.h"
#include "draw/terrain.h"

enum { MARGIN = 26, WIDEST = 680, TALLEST = 580, LEAST_WIDTH = 560, CAPTION = 24 };

struct picture {
	struct canvas canvas;
	const struct scene *scene;
	double inch;
	struct box table;
};

static struct point point_of(const struct picture *picture, struct point inches)
{
	return (struct point){ picture->table.least.x + picture->inch * inches.x,
			       picture->table.most.y - picture->inch * inches.y };
}

/* What touches an edge of the table may be made to run on beyond it, by so much. */
static struct shape shape_of(const struct picture *picture, const struct shape *inches,
			     double beyond)
{
	const struct ground *ground = &picture->scene->battle->ground;
	struct shape shape = { inches->form, .width = inches->width * picture->inch };
	for (size_t i = 0; i < inches->count; i++) {
		struct point point = inches->points[i];
		for (enum edge edge = 0; edge < EDGES; edge++)
			if (distance_to_edge(ground, inches->points[i], edge) <= 0)
				point = point_plus(point, inward_from(edge),
						   -beyond / picture->inch);
		shape_add(&shape, point_of(picture, point));
	}
	return shape;
}

static void draw_terrain(struct picture *picture)
{
	struct ground scaled = { 0 };
	EACH_FEATURE(feature, &picture->scene->battle->ground) {
		bool runs_on = feature->look < LOOK_FENCE && feature->shape.form != FORM_POINT;
		APPEND(scaled.features, scaled.count,
		       (struct feature){
			       .look = feature->look,
			       .shape = shape_of(picture, &feature->shape, runs_on ? 10 : 0),
			       .at = point_of(picture, feature->at) });
	}
	pen_box(&picture->canvas, picture->table);
	canvas_paint(&picture->canvas, "fill=\"#fbfaf1\"");
	paint_terrain(&picture->canvas, &scaled);
	ground_free(&scaled);
}

/* A white mount hides whatever has run off the table. */
static void draw_mount(struct picture *picture, struct point size)
{
	pen_box(&picture->canvas,
		(struct box){ { 0, 0 }, point_plus(size, (struct point){ 0, TALLEST }, 1) });
	pen_box(&picture->canvas, picture->table);
	canvas_paint(&picture->canvas, "fill=\"#fff\" fill-rule=\"evenodd\"");
	pen_box(&picture->canvas, picture->table);
	canvas_paint(&picture->canvas, "stroke=\"#000\" stroke-width=\"1.5\"");
}

/* Inches run along the south and the west, and the squares' names along the north and the east. */
static void draw_grid(struct picture *picture)
{
	const struct ground *ground = &picture->scene->battle->ground;
	const struct lettering figures = { 10, "#555", .is_bare = true },
			       letters = { 12, .is_bare = true, .is_bold = true };
	struct canvas *canvas = &picture->canvas;
	bool is_board = ground->is_board;
	int step = is_board && picture->inch > 5 ? SQUARE / 2 : SQUARE;
	for (int x = 0; x <= ground->width; x += step) {
		struct point foot = point_of(picture, (struct point){ x, 0 }),
			     middle = { (x + lesser(x + SQUARE, ground->width)) / 2,
					ground->depth };
		pen_through(canvas, (struct point[]){ foot, { foot.x, picture->table.least.y } }, 2,
			    false);
		canvas_text(canvas, (struct point){ foot.x, foot.y + 12 }, figures,
			    word("%d", x).chars);
		if (!is_board && x < ground->width)
			canvas_text(canvas,
				    (struct point){ point_of(picture, middle).x,
						    picture->table.least.y - 11 },
				    letters, word("%.1s", square_at(ground, middle).chars).chars);
	}
	for (int y = 0; y <= ground->depth; y += step) {
		struct point side = point_of(picture, (struct point){ 0, y }),
			     middle = { 0, (y + lesser(y + SQUARE, ground->depth)) / 2 };
		pen_through(canvas, (struct point[]){ side, { picture->table.most.x, side.y } }, 2,
			    false);
		canvas_text(canvas, (struct point){ side.x - 14, side.y - (y ? 0 : 3) }, figures,
			    word("%d", y).chars);
		if (!is_board && y < ground->depth)
			canvas_text(canvas,
				    (struct point){ picture->table.most.x + 13,
						    point_of(picture, middle).y },
				    letters, square_at(ground, middle).chars + 1);
	}
	canvas_paint(canvas, "stroke=\"#000\" stroke-opacity=\".13\" stroke-width=\".7\"");
}

static void draw_zones(struct picture *picture)
{
	const struct battle *battle = picture->scene->battle;
	for (int side = 0; side < SIDES; side++) {
		const struct posting *posting = &battle->postings[side];
		if (!posting->area && (posting->depth <= 0 || posting->edge == NO_EDGE))
			continue;
		AUTO_SHAPE strip = shape_of_box(strip_along(
				   &battle->ground, most_of(0, posting->edge), posting->depth)),
			   zone = shape_of(picture, posting->area ? &posting->area->shape : &strip,
					   -2);
		sign_zone(&picture->canvas, &zone, ink_of(picture->scene, side));
	}
}

static void draw_trails(struct picture *picture)
{
	static const char *const styles[] = {
		[TRAIL_MOVE] = "stroke-width=\"9\" stroke-opacity=\".25\" stroke-linecap=\"round\"",
		[TRAIL_ATTACK] = "stroke-width=\"2\" stroke-dasharray=\"6 4\"",
		[TRAIL_FALLEN] = "stroke-width=\"4\"",
	};
	EACH_IN_SCENE(trail, picture->scene, trail) {
		pen_sign(&picture->canvas, point_of(picture, trail->from),
			 trail->kind == TRAIL_FALLEN ? "m-10-10l20 20m-20 0l20-20" : "");
		if (trail->kind != TRAIL_FALLEN)
			pen_line(&picture->canvas, point_of(picture, trail->to));
		canvas_paint(&picture->canvas, "stroke=\"%s\" %s",
			     scene_colour(picture->scene, trail->side), styles[trail->kind]);
	}
}

static double piece_width(const struct picture *picture)
{
	return picture->scene->base > 0
		       ? within(0.72 * picture->scene->base * picture->inch, 14, 60)
		       : 26;
}

static void draw_pieces(struct picture *picture)
{
	struct canvas *canvas = &picture->canvas;
	double width = piece_width(picture);
	EACH_IN_SCENE(piece, picture->scene, piece) {
		struct point at = point_of(picture, piece->at);
		struct ink ink = ink_of(picture->scene, piece->side);
		if (picture->scene->base > 0)
			pen_circle(canvas, at, picture->scene->base * picture->inch / 2);
		canvas_paint(canvas, "stroke=\"%s\" stroke-opacity=\".35\" stroke-width=\".8\"",
			     ink.colour);
		sign_troop(canvas, at, width, piece->facing, piece->symbol, ink);
		canvas_reserve(canvas,
			       box_around(at, width * (piece->facing % 4 == 2 ? 0.36 : 0.52),
					  width * (piece->facing % 4 ? 0.52 : 0.36)));
	}
}

static void name_pieces(struct picture *picture)
{
	EACH_IN_SCENE(piece, picture->scene, piece) {
		struct lettering lettering = { 10, scene_colour(picture->scene, piece->side),
					       .is_bold = true };
		struct point at = point_of(picture, piece->at);
		if (piece->hits) {
			struct point badge = canvas_claim(
				&picture->canvas,
				point_plus(at, (struct point){ 0.6, -0.4 }, piece_width(picture)),
				(struct point){ 16, 16 });
			pen_circle(&picture->canvas, badge, 7.5);
			canvas_paint(&picture->canvas, "fill=\"#222\"");
			canvas_text(
				&picture->canvas, badge,
				(struct lettering){ 10, "#fff", .is_bold = true, .is_bare = true },
				word("%d", piece->hits).chars);
		}
		bool has_id = picture->scene->battle->ground.is_board || !*piece->name.chars;
		canvas_label(&picture->canvas, at, lettering,
			     trim(word("%s %s", has_id ? piece->id : "", piece->name.chars).chars));
	}
}

static void draw_aims(struct picture *picture)
{
	EACH_IN_SCENE(aim, picture->scene, aim) {
		struct point at = point_of(picture, aim->place->at);
		if (picture->scene->reach > 0 && aim->place->shape.form == FORM_POINT)
			pen_circle(&picture->canvas, at, picture->scene->reach * picture->inch);
		canvas_paint(&picture->canvas, "stroke=\"#333\" stroke-dasharray=\"3 5\"");
	}
}

/* A mark goes beside a bridge or a small place, so as not to hide it. */
static void mark_aims(struct picture *picture)
{
	EACH_IN_SCENE(aim, picture->scene, aim)
		sign_aim(&picture->canvas,
			 canvas_claim(&picture->canvas, point_of(picture, aim->place->at),
				      (struct point){ 2 * RING + 4, 2 * RING + 4 }),
			 aim->is_sudden ? "★" : word("%d", aim->points).chars,
			 ink_of(picture->scene, aim->holder));
}

/* Returns the middle of each. Those of one side at one place are drawn as one. */
static struct shape draw_arrows(struct picture *picture)
{
	enum { LENGTH = 32, WIDTH = 18 };
	const struct scene *scene = picture->scene;
	struct shape middles = { .form = FORM_OUTLINE };
	EACH_IN_SCENE(arrow, scene, arrow) {
		struct point way = { arrow->way.x, -arrow->way.y },
			     size = way.x != 0 ? (struct point){ LENGTH, WIDTH }
					       : (struct point){ WIDTH, LENGTH };
		const struct scene_arrow *first = scene->arrows;
		while (first->side != arrow->side || first->is_exit != arrow->is_exit ||
		       distance(first->at, arrow->at) > 0)
			first++;
		struct point middle = first < arrow
					      ? middles.points[first - scene->arrows]
					      : canvas_claim(&picture->canvas,
							     point_of(picture, arrow->at), size);
		shape_add(&middles, middle);
		if (first == arrow)
			sign_arrow(
				&picture->canvas,
				point_plus(middle, way, (arrow->is_exit ? 1 : -1) * LENGTH / 2.0),
				point_plus(middle, way, (arrow->is_exit ? -1 : 1) * LENGTH / 2.0),
				ink_of(scene, arrow->side));
	}
	return middles;
}

static void name_arrows(struct picture *picture, const struct shape *middles)
{
	const struct scene *scene = picture->scene;
	for (size_t i = 0; i < middles->count; i++)
		canvas_label(&picture->canvas, middles->points[i],
			     (struct lettering){ 10, scene_colour(scene, scene->arrows[i].side),
						 .is_bold = true, .has_plate = true },
			     scene->arrows[i].text.chars);
}

/* No name is written over a bridge, a ford or a small place. */
static void spare_landmarks(struct picture *picture)
{
	enum { SMALL = 110 };
	EACH_FEATURE(feature, &picture->scene->battle->ground) {
		struct point size = box_size(shape_bounds(&feature->shape));
		size = (struct point){ size.x * picture->inch, size.y * picture->inch };
		if (feature->look == LOOK_BRIDGE || feature->look == LOOK_FORD)
			canvas_reserve(&picture->canvas,
				       box_around(point_of(picture, feature->at), 9, 12));
		else if (greater(size.x, size.y) < (feature->look == LOOK_TOWN	 ? SMALL
						    : feature->look == LOOK_FARM ? SMALL / 2
										 : 0))
			canvas_reserve(&picture->canvas, box_around(point_of(picture, feature->at),
								    greater(8, size.x * 0.4),
								    greater(7, size.y * 0.4)));
	}
}

static bool is_aim(const struct scene *scene, const struct feature *feature)
{
	EACH_IN_SCENE(aim, scene, aim)
		if (aim->place == feature)
			return true;
	return false;
}

static void name_features(struct picture *picture, bool names_aims)
{
	EACH_FEATURE(feature, &picture->scene->battle->ground) {
		if (is_aim(picture->scene, feature) != names_aims)
			continue;
		const struct shape *shape = &feature->shape;
		bool is_line = shape->form == FORM_LINE || feature->look == LOOK_RIVER;
		struct lettering lettering = { is_line || feature->look == LOOK_AREA ? 10 : 11,
					       is_water(feature->look)	    ? "#1f5079"
					       : feature->look == LOOK_AREA ? "#555"
									    : NULL,
					       .is_italic = is_line || feature->look == LOOK_AREA,
					       .is_bold = feature->look == LOOK_TOWN,
					       .has_plate = feature->look >= LOOK_DIFFICULT &&
							    feature->look <= LOOK_TOWN };
		struct point at = point_of(picture, feature->at);
		/* A line's name goes beside it, where it would otherwise hide it. */
		if (shape->form == FORM_LINE || shape->form == FORM_POINT)
			canvas_reserve(&picture->canvas, box_around(at, 3, 3));
		canvas_label(&picture->canvas, at, lettering, feature->name);
	}
}

static void draw_own_picture(struct text *out, const struct scene *scene)
{
	const struct ground *ground = &scene->battle->ground;
	struct canvas canvas = { .taken_count = 0 };
	struct point size = { WIDEST, lesser(TALLEST, WIDEST * ground->depth / ground->width) };
	canvas_image(&canvas, (struct box){ { 0, 0 }, size }, scene->own_type,
		     scene->own_picture.chars);
	canvas_finish(&canvas, out, scene->title, size);
}

static double inch_in_picture(const struct ground *ground)
{
	return lesser(WIDEST / ground->width, TALLEST / ground->depth);
}

struct box table_in_picture(const struct scene *scene)
{
	const struct ground *ground = &scene->battle->ground;
	double inch = inch_in_picture(ground),
	       width = greater(LEAST_WIDTH, inch * ground->width) + 2 * MARGIN,
	       top = MARGIN + (scene->caption.length ? CAPTION : 0);
	return (struct box){ { (width - inch * ground->width) / 2, top },
			     { (width + inch * ground->width) / 2, top + inch * ground->depth } };
}

void draw_picture(struct text *out, const struct scene *scene)
{
	if (scene->own_type) {
		draw_own_picture(out, scene);
		return;
	}
	struct box table = table_in_picture(scene);
	double inch = inch_in_picture(&scene->battle->ground), width = table.least.x + table.most.x,
	       top = table.least.y;
	struct picture picture = { { .frame = table }, scene, inch, table };
	struct canvas *canvas = &picture.canvas;

	if (scene->frame == FRAME_LATER) {
		canvas_repeat(canvas, "ground");
	} else {
		canvas_group(canvas, scene->frame == FRAME_FIRST ? "id=\"ground\"" : "", NULL);
		draw_terrain(&picture);
		canvas_ungroup(canvas);
	}
	draw_aims(&picture);
	draw_mount(&picture, (struct point){ width, table.most.y });
	draw_grid(&picture);
	draw_zones(&picture);
	draw_trails(&picture);
	draw_pieces(&picture);
	spare_landmarks(&picture);
	AUTO_SHAPE arrows = draw_arrows(&picture);
	mark_aims(&picture);
	name_arrows(&picture, &arrows);
	name_pieces(&picture);
	name_features(&picture, true);
	name_features(&picture, false);
	if (scene->caption.length) {
		canvas->frame = (struct box){ { 0, 0 }, { width, top } };
		struct lettering heading = { 16, .is_bold = true, .is_bare = true };
		while (heading.size > 7 && lettering_width(heading, scene->caption.chars) > width)
			heading.size--;
		canvas_text(canvas, (struct point){ width / 2, 16 }, heading, scene->caption.chars);
	}
	double end = draw_key(canvas, scene, (struct point){ MARGIN, table.most.y + 38 },
			      width - 2 * MARGIN, inch);
	canvas_finish(canvas, out, scene->title, (struct point){ width, end });
}
