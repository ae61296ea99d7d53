#include "sets/campaign/order.h"

#include <string.h>

#include "sets/campaign/siege.h"

enum target { TAKES_NOTHING, MAY_TAKE_TARGET, NEEDS_TARGET };

/* What an order needs of a force on the map: that it go by itself, and that it be able to move. */
enum footing { ANY_FORCE, INDEPENDENT, ON_THE_MAP, MOBILE };

static const struct {
	order_giver *give;
	const struct action *action;
	enum footing footing;
	enum target takes;
	const char *target;
} orders[] = {
	[ORDER_MOBILIZE] = { order_mobilize, &action_ask, .takes = MAY_TAKE_TARGET },
	[ORDER_GARRISON] = { order_garrison, .action = &action_ask },
	[ORDER_RIFLES] = { order_rifles, .action = &action_ask },
	[ORDER_ATTACH] = { order_attach, &action_ask, ANY_FORCE, NEEDS_TARGET, "the army" },
	[ORDER_DETACH] = { order_detach, &action_ask, .takes = MAY_TAKE_TARGET },
	[ORDER_BREAK_DOWN] = { order_break_down, .action = &action_ask },
	[ORDER_REPLACE] = { order_replace, .action = &action_resupply },
	[ORDER_DISBAND] = { order_disband, .action = &action_ask },
	[ORDER_REST] = { order_rest, &action_ask, .footing = INDEPENDENT },
	[ORDER_MARCH] = { order_march, &action_operate, MOBILE, .takes = MAY_TAKE_TARGET },
	[ORDER_BESIEGE] = { order_besiege, &action_operate, INDEPENDENT, NEEDS_TARGET,
			    "the fortification" },
	[ORDER_FORAGE] = { order_forage, &action_operate, ANY_FORCE, NEEDS_TARGET,
			   "the hex's name" },
	[ORDER_BASE] = { order_base, &action_ask, ON_THE_MAP, NEEDS_TARGET, "the city" },
	[ORDER_SAIL] = { order_sail, &action_operate, MOBILE, NEEDS_TARGET, "the place" },
	[ORDER_MERGE] = { order_merge, &action_ask, .takes = MAY_TAKE_TARGET },
	[ORDER_REBUILD] = { order_rebuild, .action = &action_resupply },
	[ORDER_STANCE] = { order_stance, &action_ask, ON_THE_MAP, NEEDS_TARGET,
			   "attack, defend or avoid" },
	[ORDER_PURSUE] = { order_pursue, &action_operate, MOBILE, NEEDS_TARGET, "the enemy" },
	[ORDER_FALL_BACK] = { order_fall_back, &action_ask, ON_THE_MAP, MAY_TAKE_TARGET, NULL },
};

bool decline(const struct order_in_hand *order, const char *cause)
{
	return fail(&order->game->error, STATUS_DATA, "%s %s", id_of(order->force), cause);
}

static void object(const struct order_in_hand *order, struct objection objection)
{
	if (objection.rule)
		refuse_breach(order->game, RULE_ORDER, order->nation, objection.rule,
			      word("%s: %s", name_of(order->force), objection.why.chars).chars);
	else if (*objection.why.chars)
		fail(&order->game->error, STATUS_DATA, "%s: %s", name_of(order->force),
		     objection.why.chars);
}

static void check_footing(const struct order_in_hand *order, enum footing footing)
{
	struct error *error = &order->game->error;
	struct record *force = order->force;
	if (footing >= ON_THE_MAP)
		needs_map(order->front);
	if (footing >= INDEPENDENT && force_of(force) != force)
		fail(error, STATUS_DATA, "%s goes with its army; order %s, or detach it",
		     id_of(force), id_of(force_of(force)));
	if (footing >= ON_THE_MAP && !order->column)
		fail(error, STATUS_DATA,
		     "%s is not on the map; place it with wg-game set hex=PLACE", id_of(force));
	if (footing == MOBILE && order->column && order->column->is.works)
		fail(error, STATUS_DATA, "%s %s", name_of(force),
		     order->column->is.has_troops ? "has works, which cannot move; detach them"
						  : "is a fortification, and stays where it is");
}

static bool is_within_books(enum force_order_kind kind)
{
	/* A nation may always disband, even if what is left is then too elite. */
	return kind == ORDER_DISBAND || (orders[kind].footing != ANY_FORCE) || kind == ORDER_FORAGE;
}

static void check_order(const struct order_in_hand *order)
{
	enum force_order_kind kind = order->what.kind;
	struct record *force = order->force;
	/* A march to no place only keeps the field, which any force may. */
	bool stays = kind == ORDER_MARCH && !order->what.place_count;
	if (!is_in_play(force) && kind != ORDER_DISBAND)
		fail(&order->game->error, STATUS_DATA, "%s is %s", id_of(force),
		     record_text(force, &field_state));
	check_footing(order, stays ? INDEPENDENT : orders[kind].footing);
	if (failed(&order->game->error))
		return;
	force_tries(order->game, RULE_ORDER, force, stays ? &action_ask : orders[kind].action);
	if (!stays && orders[kind].footing == MOBILE && order->column->is.in_garrison &&
	    !is_unit(force))
		object(order, (struct objection){ "garrison", word("it is in garrison, and must "
								   "mobilize to take the field") });
	if (order->column && !failed(&order->game->error))
		object(order, map_objection(order->front->theatre, order->column, &order->what));
}

/* A contact that the referee has left unfought holds both, until either is given a new purpose. */
static void break_contact(const struct order_in_hand *order)
{
	enum force_order_kind kind = order->what.kind;
	if (!order->column || orders[kind].footing == ANY_FORCE || kind == ORDER_BASE ||
	    kind == ORDER_FALL_BACK || record_has(order->nation, &field_week))
		return;
	EACH_COLUMN(each, order->front->theatre)
		if (each->foe && (each == order->column || each->foe == order->column)) {
			each->foe = NULL;
			keep_column(each);
		}
}

void give_order(struct front *front, struct record *force, struct force_order what,
		struct record *other)
{
	struct game *game = front->game;
	struct record *army = force_of(force);
	what.other = column_of(front, other);
	const struct order_in_hand order = { game,  front, record_nation(force),
					     force, other, column_of(front, force),
					     what };
	if (what.kind == ORDER_PURSUE && !what.other)
		fail(&game->error, STATUS_DATA, "%s: it pursues only an enemy who is on the map",
		     name_of(force));
	check_order(&order);
	if (failed(&game->error))
		return;
	bool is_counted = !is_within_books(what.kind);
	struct census before = is_counted ? take_census(game, order.nation) : (struct census){ 0 };
	break_contact(&order);
	orders[what.kind].give(&order);
	if (is_counted && !failed(&game->error))
		enforce_limits(game, RULE_ORDER, order.nation, &before);
	if (order.column && force_of(army) == army)
		keep_column(order.column);
	refresh_column(front, army);
	refresh_column(front, force);
	if (other)
		refresh_column(front, force_of(other));
}

/* A label may have a comma of its own. */
static void read_places(const struct front *front, struct force_order *order, const char *typed)
{
	AUTO_FREE char *copy = copy_string(typed);
	const char *commas =
		order->kind == ORDER_MARCH && find_place(front->atlas, copy) == NOWHERE ? "," : "";
	for (char *rest = copy; rest && !failed(&front->game->error);)
		if (order->place_count == STOP_LIMIT)
			fail(&front->game->error, STATUS_DATA,
			     "a march is over the limit of 8 places");
		else
			order->places[order->place_count++] = land_named(
				front->atlas, trim(strsep(&rest, commas)), &front->game->error);
}

/* The force of that name; or else the works, or the enemy, at the place of that name. */
static struct record *read_other(const struct front *front, struct record *force,
				 enum force_order_kind kind, const char *typed)
{
	int nation = nation_number(front, record_nation(force)),
	    hex = front->atlas && (kind == ORDER_BESIEGE || kind == ORDER_PURSUE)
			  ? find_place(front->atlas, typed)
			  : NOWHERE;
	if (hex == NOWHERE)
		return game_find(front->game, typed);
	const struct column *enemy = chief_enemy_at(front->theatre, nation, hex);
	struct record *other = kind == ORDER_BESIEGE ? works_at(front, nation, hex)
			       : enemy		     ? enemy->record
						     : NULL;
	if (!other)
		fail(&front->game->error, STATUS_DATA, "%s at %s",
		     kind == ORDER_BESIEGE ? "no other nation has works" : "there is no enemy",
		     place_of(front, hex).chars);
	return other;
}

/* Returns the other force, for an order that names one. */
static struct record *read_target(const struct front *front, struct record *force,
				  struct force_order *order, const char *typed)
{
	struct game *game = front->game;
	switch (order->kind) {
	case ORDER_MOBILIZE:
		order->item = names_parse(&items, typed, STATUS_USAGE, &game->error);
		order->has_item = true;
		return NULL;
	case ORDER_DETACH:
		order->units = parse_force(&game->play, typed);
		return NULL;
	case ORDER_STANCE:
		order->stance = names_parse(&stances, typed, STATUS_USAGE, &game->error);
		return NULL;
	case ORDER_ATTACH:
	case ORDER_MERGE:
	case ORDER_BESIEGE:
	case ORDER_PURSUE:
		return read_other(front, force, order->kind, typed);
	default:
		if (order->kind == ORDER_FORAGE && !front->atlas)
			order->name = typed;
		else if (needs_map(front))
			read_places(front, order, typed);
		return NULL;
	}
}

void campaign_order(struct game *game, struct record *force, struct typed_order typed)
{
	struct force_order order = { typed.kind, .name = typed.name, .scale = typed.map };
	enum target takes = orders[order.kind].takes;
	if (takes == (*typed.target ? TAKES_NOTHING : NEEDS_TARGET))
		fail(&game->error, STATUS_USAGE, "%s %s %s", force_orders.list[order.kind],
		     takes ? "needs" : "takes",
		     takes ? orders[order.kind].target : "no more arguments");
	if (typed.name && (order.kind != ORDER_DETACH || !*typed.target))
		fail(&game->error, STATUS_USAGE,
		     "--name is for a corps, as in: detach infantry-division:3");
	if (!nation_of_force(game, force))
		return;
	AUTO_FRONT front = front_of(game);
	struct record *other =
		*typed.target ? read_target(&front, force, &order, typed.target) : NULL;
	if (!failed(&game->error))
		give_order(&front, force, order, other);
}
