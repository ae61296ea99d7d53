/* The staff of a player who has not posted. It declares nothing, buys nothing and attacks nobody.
 */
#include "rules/campaign/staff/outlook.h"

/* Whether no depot could feed it where it stands. */
static bool is_stranded(const struct outlook *outlook, const struct column *column)
{
	int city = nearest_city(outlook, column->hex, is_friendly_city);
	return city != NOWHERE && way_to(outlook->map, column, column->hex, city).miles >
					  outlook->map->numbers.goings[column->is.kind].range;
}

/* Its men, and those of the friends who would stand with it. */
static long long men_around(const struct outlook *outlook, const struct column *column)
{
	long long men = 0;
	EACH_HEX_NEAR(hex, outlook->map->atlas, column->hex)
		EACH_COLUMN_AT(each, outlook->map, hex)
			men += are_friends(outlook->map, outlook->nation, each->nation)
				       ? each->is.men
				       : 0;
	return men;
}

/* It leaves alone any march or stance that the player has ordered. */
static void look_after(struct outlook *outlook, struct agent *agent)
{
	const struct column *column = agent->books->column;
	const struct standing_orders *orders = &column->orders;
	bool is_fed = provision_of(outlook->papers.knowledge, column)->is_provided_for,
	     is_idle = !is_on_the_march(column) && orders->besieges == NOWHERE &&
		       orders->sails_to == NOWHERE;
	long long enemy = foe_near(outlook, column->hex, outlook->map->numbers.sight);
	if (is_idle && ((!is_fed && is_stranded(outlook, column)) ||
			(!column->is.is_steady && !is_sheltered(outlook->map, column)))) {
		send_to_safety(outlook, agent);
		return;
	}
	if (orders->next_base == NOWHERE && (!is_fed || orders->stop_count))
		move_depot_near(outlook, agent,
				end_of_march(outlook, column, orders->stops, orders->stop_count));
	if (is_idle && !orders->stance &&
	    enemy * 100 > men_around(outlook, column) * staff_number(outlook, "hopeless-percent"))
		order_agent(outlook, agent,
			    (struct force_order){ ORDER_STANCE, .stance = STANCE_AVOID });
}

struct nation_plan plan_as_caretaker(struct staff_papers papers)
{
	struct outlook *outlook = outlook_new(papers);
	if (outlook->map->powers[outlook->nation].is_at_war)
		EACH_FREE_AGENT(agent, outlook)
			look_after(outlook, agent);
	if (outlook->plan.count)
		strings_copy(&outlook->plan.aims,
			     "to keep our armies fed and safe, as no orders have come");
	return outlook_finish(outlook);
}
