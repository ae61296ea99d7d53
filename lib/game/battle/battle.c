/* The sides and their aims, to and from the game record. */
#include "game/battle/battle.h"

json_t *briefing_in(const struct record *head, const char *side)
{
	return value_named(record_value(head, &field_briefings), side);
}

bool may_name_side(const char *name)
{
	return *name && names_find(&(struct names){ .list = LIST("both", "none", "draw", "units") },
				   name) < 0;
}

int side_number(const struct battle *battle, const char *name)
{
	for (int side = 0; side < SIDES && name; side++)
		if (*battle->sides[side] &&
		    same_name(battle->sides[side], field_canonical(&field_side, name)))
			return side;
	return NO_SIDE;
}

int side_index(const struct battle *battle, const struct record *member)
{
	return side_number(battle, side_of(member)) == 1;
}

const struct feature *place_typed(struct game *game, const struct battle *battle, const char *typed)
{
	int player = side_number(battle, player_side(&game->roster));
	return feature_meant(&battle->ground, typed, player == NO_SIDE ? 0 : 1U << player,
			     &game->error);
}

struct way way_kept(const struct ground *ground, const json_t *object)
{
	return (struct way){ feature_named(ground, text_at(object, "by")),
			     names_find(&edges, text_at(object, "edge")) };
}

void keep_way(json_t *object, struct way way)
{
	if (way.feature)
		set_text(object, "by", way.feature->name);
	if (way.edge != NO_EDGE)
		set_text(object, "edge", edges.list[way.edge]);
}

static void set_unless_zero(json_t *object, const char *key, int number)
{
	if (number)
		set_whole(object, key, number);
}

static void set_if_true(json_t *object, const char *key, bool flag)
{
	if (flag)
		set_flag(object, key, true);
}

void keep_aim(const struct record *head, const struct battle *battle, const struct aim *aim)
{
	const char *side = aim->side == BOTH_SIDES ? "both" : battle->sides[aim->side];
	json_t *kept =
		json_pack("{so,ss}", "side", json_text(side), "kind", aim_kinds.list[aim->kind]);
	if (aim->kind == AIM_EXIT)
		keep_way(kept, aim->where);
	else if (aim->where.feature)
		set_text(kept, "place", aim->where.feature->name);
	if (aim->unit) {
		set_text(kept, "unit", aim->unit);
		set_text(kept, "name", aim->unit_name);
	}
	set_unless_zero(kept, "count", aim->count);
	set_unless_zero(kept, "percent", aim->percent);
	set_if_true(kept, "brigades", aim->counts_brigades);
	set_unless_zero(kept, "turns", aim->turns);
	set_whole(kept, "points", aim->points);
	set_if_true(kept, "sudden", aim->is_sudden);
	set_if_true(kept, "occupied", aim->is_occupied);
	json_array_append_new(
		array_at(aim->is_secret ? briefing_in(head, side) : battle->layout, "aims"), kept);
}

/* One that names what is not there, as after an edit by hand, is left out. */
static void add_aims(struct battle *battle, const json_t *owner, bool are_secret)
{
	json_t *kept;
	size_t i;
	json_array_foreach(json_object_get(owner, "aims"), i, kept) {
		int kind = names_find(&aim_kinds, text_at(kept, "kind")),
		    side = equal(text_at(kept, "side"), "both")
				   ? BOTH_SIDES
				   : side_number(battle, text_at(kept, "side"));
		struct way where = way_kept(&battle->ground, kept);
		if (kind != AIM_EXIT)
			where.feature = feature_named(&battle->ground, text_at(kept, "place"));
		if (kind < 0 || side == NO_SIDE || battle->aims.count == AIM_LIMIT ||
		    (is_about_place((enum aim_kind)kind) && !where.feature))
			continue;
		APPEND(battle->aims.each, battle->aims.count,
		       (struct aim){
			       kind, side, where, text_at(kept, "unit"), text_at(kept, "name"),
			       whole_at(kept, "count"), clamp(whole_at(kept, "percent"), 0, 100),
			       flag_at(kept, "brigades"), whole_at(kept, "turns"),
			       clamp(whole_at(kept, "points"), 0, 1000), flag_at(kept, "sudden"),
			       are_secret, flag_at(kept, "occupied") });
	}
}

struct battle battle_of(const struct record *head)
{
	json_t *layout = layout_of(head);
	struct battle battle = { layout, ground_in(layout),
				 .has_open_aims = flag_at(layout, "open_aims") };
	const char *otherwise = text_at(layout, "otherwise");
	battle.ground.is_board = layout && layout == record_value(head, &field_board);
	for (int side = 0; side < SIDES; side++) {
		battle.sides[side] = or_empty(
			json_string_value(json_array_get(json_object_get(layout, "sides"), side)));
		ground_add_kept(&battle.ground, briefing_in(head, battle.sides[side]), 1U << !side);
	}
	add_aims(&battle, layout, false);
	for (int side = 0; side < SIDES; side++) {
		const json_t *briefing = briefing_in(head, battle.sides[side]);
		battle.postings[side] = (struct posting){
			names_find(&edges, text_at(briefing, "edge")),
			within(json_number_value(json_object_get(briefing, "depth")), 0,
			       LARGEST_TABLE),
			feature_named(&battle.ground, text_at(briefing, "area"))
		};
		add_aims(&battle, briefing, true);
	}
	battle.aims.otherwise = side_number(&battle, otherwise) != NO_SIDE
					? side_number(&battle, otherwise)
				: equal(otherwise, "units") ? OTHERWISE_UNITS
							    : OTHERWISE_DRAW;
	return battle;
}

void battle_free(struct battle *battle)
{
	ground_free(&battle->ground);
	free(battle->aims.each);
}

void aim_at_objectives(json_t *layout)
{
	json_t *objective;
	size_t i;
	json_array_foreach(json_object_get(layout, "objectives"), i, objective) {
		/* An aim finds its place by name, so each needs one of its own. */
		struct ground ground = ground_in(layout);
		const char *name = text_at(objective, "name");
		const struct feature *found = feature_named(&ground, name);
		struct word other = NO_WORD;
		for (size_t number = i + 1; !*other.chars || feature_named(&ground, other.chars);
		     number++)
			other = word("%.60s %zu", name ? name : "Objective", number);
		if (!found || found->name != name)
			set_text(objective, "name", other.chars);
		ground_free(&ground);
		json_array_append_new(array_at(layout, "aims"),
				      json_pack("{ss,ss,sO*,si}", "side", "both", "kind", "hold",
						"place", value_at(objective, "name"), "points", 1));
	}
	set_text(layout, "otherwise", "units");
	set_flag(layout, "open_aims", true);
}
