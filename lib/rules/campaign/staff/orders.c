/* From a task for a force to its orders: the march, the stance and the depot. */
#include "base/number.h"
#include "rules/campaign/map/contact.h"
#include "rules/campaign/staff/outlook.h"

void order_agent(struct outlook *outlook, const struct agent *agent, struct force_order order)
{
	add_plan_step(outlook,
		      (struct plan_step){ STEP_ORDER, agent->books ? agent->books->column : NULL,
					  .order = order });
}

/* A corps is detached only once it has somewhere to go, and its own orders follow straight on. */
static void begin_orders(struct outlook *outlook, struct agent *agent, enum stance stance)
{
	struct plan_step detaching = { STEP_ORDER, agent->parent, .order.kind = ORDER_DETACH };
	detaching.order.units.counts[ITEM_INFANTRY_DIVISION] = agent->divisions;
	if (agent->parent)
		add_plan_step(outlook, detaching);
	if (agent->column.orders.stance != stance)
		order_agent(outlook, agent, (struct force_order){ ORDER_STANCE, .stance = stance });
	agent->is_free = false;
}

int end_of_march(const struct outlook *outlook, const struct column *column, const int *places,
		 int count)
{
	int hex = column->hex, miles = month_of_march(outlook, column) + column->miles_in_hand;
	for (int stop = 0; stop < count; stop++) {
		struct path path = way_to(outlook->map, column, hex, places[stop]);
		for (int i = 1; i < path.length; hex = path.hexes[i++])
			if ((miles -=
			     miles_to_enter(outlook->map->atlas, pace_of(outlook->map, column), hex,
					    path.hexes[i])) < 0)
				return hex;
	}
	return hex;
}

/* The miles to a hex from a depot, or INT_MAX if it could send nothing there. */
static int miles_from_depot(const struct outlook *outlook, const struct column *column, int depot,
			    int hex)
{
	struct path path =
		depot == NOWHERE || !is_friendly_city(outlook->map, outlook->nation, depot) ||
				outlook->map->at[depot].is_besieged
			? (struct path){ 0 }
			: way_to(outlook->map, column, hex, depot);
	for (int i = 1; i < path.length; i++)
		if (foe_near(outlook, path.hexes[i], 1) && hexes_apart(hex, path.hexes[i]) > 1)
			return INT_MAX - 1;
	return path.length ? path.miles : INT_MAX;
}

void move_depot_near(struct outlook *outlook, const struct agent *agent, int hex)
{
	const struct column *column = &agent->column;
	int best = column->base, least = miles_from_depot(outlook, column, best, hex);
	EACH_CITY(city, outlook->map->atlas) {
		if (hexes_apart(hex, city) * pace_of(outlook->map, column).hex >= least)
			continue;
		int miles = miles_from_depot(outlook, column, city, hex);
		best = miles < least ? city : best;
		least = least_of(miles, least);
	}
	if (best != column->base && best != column->orders.next_base)
		order_agent(outlook, agent, order_to(ORDER_BASE, best));
}

void send_to(struct outlook *outlook, struct agent *agent, struct force_order march,
	     enum stance stance)
{
	const struct column *column = &agent->column;
	if (march.place_count == 1 && *march.places == column->hex) {
		keep_in_place(outlook, agent, stance);
		return;
	}
	begin_orders(outlook, agent, stance);
	march.kind = ORDER_MARCH;
	order_agent(outlook, agent, march);
	move_depot_near(outlook, agent,
			end_of_march(outlook, column, march.places, march.place_count));
}

/*
 * An army gives battle unless it has seen an enemy who is too strong to attack, and stands its
 * ground unless he is strong enough to attack it. A corps, or any force of a cautious nation, takes
 * no risk.
 */
enum stance stance_for(const struct outlook *outlook, const struct agent *agent)
{
	long long strength = strength_of_agent(outlook, agent),
		  enemy = foe_near(outlook, agent->column.hex,
				   month_of_march(outlook, &agent->column) /
					   pace_of(outlook->map, &agent->column).hex);
	if (!agent->column.is.is_large || outlook->books->temper == TEMPER_CAUTIOUS)
		return STANCE_AVOID;
	return enemy * outlook->odds <= strength * 100	? STANCE_ATTACK
	       : enemy * 100 < strength * outlook->odds ? STANCE_DEFEND
							: STANCE_AVOID;
}

void send_against(struct outlook *outlook, struct agent *agent, struct foe *foe)
{
	int hex = foe->chief->hex;
	foe->is_claimed = outlook->is_claimed[hex] = true;
	begin_orders(outlook, agent, STANCE_ATTACK);
	order_agent(outlook, agent, (struct force_order){ ORDER_PURSUE, .other = foe->chief });
	move_depot_near(outlook, agent, end_of_march(outlook, &agent->column, &hex, 1));
	add_aim_at(outlook, "to beat the enemy at", hex);
}

void send_by_sea(struct outlook *outlook, struct agent *agent, int port, int landing)
{
	if (agent->column.hex != port) {
		send_to(outlook, agent, order_to(ORDER_MARCH, port), STANCE_AVOID);
		return;
	}
	begin_orders(outlook, agent, STANCE_AVOID);
	order_agent(outlook, agent, order_to(ORDER_SAIL, landing));
	if (is_friendly_city(outlook->map, outlook->nation, landing))
		move_depot_near(outlook, agent, landing);
}

void keep_in_place(struct outlook *outlook, struct agent *agent, enum stance stance)
{
	const struct column *column = &agent->column;
	begin_orders(outlook, agent, stance);
	if (is_on_the_march(column) || column->orders.sails_to != NOWHERE || column->is_retreating)
		order_agent(outlook, agent, (struct force_order){ .kind = ORDER_REST });
	move_depot_near(outlook, agent, column->hex);
}

static bool is_haven(const struct outlook *outlook, const struct agent *agent, int city)
{
	const struct column *own = agent->books->column;
	return is_friendly_city(outlook->map, outlook->nation, city) &&
	       !army_filling(outlook->map, own, city) && foe_near(outlook, city, 1) < own->is.men;
}

void send_to_safety(struct outlook *outlook, struct agent *agent)
{
	const struct column *column = &agent->column;
	int best = column->hex, least = INT_MAX;
	EACH_CITY(city, outlook->map->atlas) {
		if (!is_haven(outlook, agent, city) ||
		    hexes_apart(column->hex, city) * pace_of(outlook->map, column).hex >= least)
			continue;
		struct path path = way_to(outlook->map, column, column->hex, city);
		best = path.length && path.miles < least ? city : best;
		least = path.length ? least_of(path.miles, least) : least;
	}
	send_to(outlook, agent, order_to(ORDER_MARCH, best), STANCE_AVOID);
}
