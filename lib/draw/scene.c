#include "draw/scene.h"

#include "game/carried.h"
#include "ground/aim_words.h"
#include "record/clock.h"

const struct names symbols = { .list = LIST("infantry", "grenadier", "skirmisher", "cavalry",
					    "artillery") };

static const char *const colours[] = { "#1f4396", "#a12327", "#1d6b35",
				       "#6b3590", "#8a5a00", "#00697a" };
enum { BLUE, RED, OTHER_COLOURS };

const char *side_colour(const char *side, size_t place)
{
	int known = names_find(&(struct names){ .list = LIST("union", "confederate", "blue", "red",
							     "french", "british", "american") },
			       side);
	return colours[known >= 0 ? (size_t)known % 2
				  : OTHER_COLOURS + place % (COUNT(colours) - OTHER_COLOURS)];
}

const char *scene_colour(const struct scene *scene, int side)
{
	const char *colour = side_colour(scene->battle->sides[side], side);
	return side && colour == scene_colour(scene, 0) ? colours[OTHER_COLOURS] : colour;
}

enum colour scene_terminal_colour(const struct scene *scene, int side)
{
	bool first_is_blue =
		scene_colour(scene, 0) == colours[BLUE] || scene_colour(scene, 1) == colours[RED];
	return side == NO_SIDE ? COLOUR_NONE : side == first_is_blue ? COLOUR_RED : COLOUR_BLUE;
}

struct scene_piece piece_of(const struct roster *roster, const struct battle *battle,
			    const struct record *unit)
{
	const char *kind = record_text(unit, &field_arm);
	for (const struct field *const *field = roster->schema->members; *field; field++)
		if ((*field)->shown == SHOWN_AS_UNIT_KIND &&
		    names_find(&symbols, record_text(unit, *field)) >= 0)
			kind = record_text(unit, *field);
	return (struct scene_piece){ id_of(unit),
				     word("%s", or_empty(record_text(unit, &field_name))),
				     most_of(0, names_find(&symbols, kind)),
				     spot_of(unit),
				     side_index(battle, unit),
				     most_of(0, record_choice(unit, &field_facing)),
				     0 };
}

static struct scene_arrow arrow_for(const struct ground *ground, int side, struct point at,
				    int edge)
{
	enum edge from = edge == NO_EDGE ? nearest_edge(ground, at) : (enum edge)edge;
	return (struct scene_arrow){ side, at, .way = inward_from(from) };
}

/* Those who come by one way share an arrow, which has as many of their times as will fit. */
static void add_arrival(struct scene *scene, struct scene_arrow arrow, const char *who,
			struct word time, int turn)
{
	enum { ROOM = 38 };
	struct word more = *time.chars ? time : word("turn %d", turn);
	for (struct scene_arrow *each = END_OF(scene->arrows, scene->arrow_count);
	     each != scene->arrows;) {
		each--;
		if (each->side != arrow.side || distance(each->at, arrow.at) > 0)
			continue;
		if (ends_with(each->text.chars, word(" %s", more.chars).chars))
			return;
		if (strlen(each->text.chars) + strlen(more.chars) + 2 > ROOM)
			break;
		each->text = word("%s, %s", each->text.chars, more.chars);
		return;
	}
	arrow.text = word("%s %s", capitalized(who).chars, more.chars);
	APPEND(scene->arrows, scene->arrow_count, arrow);
}

static int sooner(const void *one, const void *other)
{
	const struct record *a = *(const struct record *const *)one,
			    *b = *(const struct record *const *)other;
	return arrival_of(a) != arrival_of(b) ? COMPARE(arrival_of(a), arrival_of(b))
					      : strcmp(id_of(a), id_of(b));
}

static void add_members(struct scene *scene, const struct roster *roster)
{
	enum { MOST_DRAWN = 200 };
	const struct battle *battle = scene->battle;
	const struct ground *ground = &battle->ground;
	AUTO_ARMY late = { 0 };
	/* Off the board, a map shows where each began or came on, as wg cannot see where it has
	 * gone. */
	bool is_board = ground->is_board;
	EACH_MEMBER(member, roster) {
		bool is_late = is_board ? is_awaited(roster, member) : arrival_of(member) > 1;
		if (is_late && record_has(member, &field_arrives))
			army_add(&late, member);
		else if (!is_late && has_spot(member) && (is_in_play(member) || !is_board) &&
			 scene->piece_count < MOST_DRAWN)
			APPEND(scene->pieces, scene->piece_count, piece_of(roster, battle, member));
	}
	SORT(late.members, late.count, sooner);
	for (size_t i = 0; i < late.count && scene->arrow_count < MOST_DRAWN; i++) {
		const struct record *member = late.members[i];
		struct way way = entry_of(battle, member);
		struct point at = has_spot(member) ? spot_of(member) : way_point(ground, way);
		if (has_spot(member) || is_way(way))
			add_arrival(scene,
				    arrow_for(ground, side_index(battle, member), at, way.edge),
				    has_spot(member) ? id_of(member)
						     : word("%s%s", side_of(member),
							    way.feature ? "" : ", by this edge,")
							       .chars,
				    time_of(roster->game, arrival_of(member)), arrival_of(member));
	}
}

static void add_exit(struct scene *scene, const struct aim *aim)
{
	const struct ground *ground = &scene->battle->ground;
	struct scene_arrow arrow =
		arrow_for(ground, aim->side == 1, way_point(ground, aim->where), aim->where.edge);
	arrow.is_exit = true;
	arrow.text =
		word("%s exit%s",
		     aim->side == BOTH_SIDES ? "Either side's"
					     : capitalized(scene->battle->sides[aim->side]).chars,
		     aim->where.feature ? "" : ", by this edge");
	APPEND(scene->arrows, scene->arrow_count, arrow);
}

/* Several aims at one place have one mark, with the most that any is worth. */
static void add_aim(struct scene *scene, const struct record *head, const struct aim *aim)
{
	const struct feature *place = aim->where.feature;
	size_t at = 0;
	while (at < scene->aim_count && scene->aims[at].place != place)
		at++;
	if (at == scene->aim_count)
		APPEND(scene->aims, scene->aim_count,
		       (struct scene_aim){
			       place, .holder = holder_among(
					      holding_of(head, scene->battle, place).present) });
	scene->aims[at].points = most_of(scene->aims[at].points, aim->points);
	scene->aims[at].is_sudden |= aim->is_sudden;
}

struct scene scene_of(const struct roster *roster, const struct battle *battle)
{
	const char *title = record_text(roster->game, &field_title);
	struct scene scene = { battle, .title = title ? title : "The table" };
	add_members(&scene, roster);
	EACH_AIM(aim, &battle->aims)
		if (aim->kind == AIM_EXIT)
			add_exit(&scene, aim);
		else if (aim->kind != AIM_DESTROY)
			add_aim(&scene, roster->game, aim);
	EACH_RECORD(record, roster)
		if (is_picture(record)) {
			text_put(&scene.own_picture, record_text(record, &chart_text));
			scene.own_type = picture_type(scene.own_picture.chars);
		}
	return scene;
}

void scene_free(struct scene *scene)
{
	free(scene->pieces);
	free(scene->arrows);
	free(scene->aims);
	free(scene->trails);
	free(scene->notes);
	text_free(&scene->caption);
	text_free(&scene->own_picture);
}
