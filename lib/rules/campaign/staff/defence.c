/* What comes before any conquest: beaten armies, the capital, and invaders. */
#include "base/number.h"
#include "rules/campaign/staff/outlook.h"

void plan_recovery(struct outlook *outlook)
{
	EACH_FREE_AGENT(agent, outlook) {
		if (agent->column.is.is_steady)
			continue;
		send_to_safety(outlook, agent);
		strings_add(&outlook->plan.aims, "to rest %s",
			    agent->column.name ? agent->column.name : agent->column.id);
	}
}

/* The way to a hex, in percent of a month's march; or INT_MAX if there is none. */
static int time_to(const struct outlook *outlook, const struct agent *agent, int hex)
{
	struct path path = way_to(outlook->map, &agent->column, agent->column.hex, hex);
	return path.length ? (int)(100LL * path.miles /
				   most_of(1, month_of_march(outlook, &agent->column)))
			   : INT_MAX;
}

/* The free force that would come to a hex soonest, of those that are strong enough; or NULL. */
static struct agent *first_to_come(const struct outlook *outlook, int hex, long long strength,
				   int reach_percent)
{
	struct agent *first = NULL;
	EACH_FREE_AGENT(agent, outlook) {
		int time = strength_of_agent(outlook, agent) >= strength
				   ? time_to(outlook, agent, hex)
				   : INT_MAX;
		if (time < reach_percent) {
			first = agent;
			reach_percent = time;
		}
	}
	return first;
}

/* One that has just detached a corps waits a month. An army may have only so many engineers. */
static bool can_merge(const struct outlook *outlook, const struct agent *agent,
		      const struct agent *into)
{
	return into->books->is_army && agent->column.is.men == agent->books->column->is.men &&
	       into->column.is.men >= into->books->column->is.men &&
	       !(agent->books->has_engineers &&
		 (into->books->has_engineers || into->column.is.has_engineers)) &&
	       map_allows(outlook->map, agent->books->column,
			  &(struct force_order){ ORDER_MERGE, .other = into->books->column });
}

static void join_leader(struct outlook *outlook, struct agent *agent, struct agent *leader,
			int place)
{
	if (!can_merge(outlook, agent, leader)) {
		send_to(outlook, agent, order_to(ORDER_MARCH, place), STANCE_AVOID);
		return;
	}
	order_agent(outlook, agent,
		    (struct force_order){ ORDER_MERGE, .other = leader->books->column });
	leader->column.is.men += agent->column.is.men;
	leader->column.is.has_engineers |= agent->books->has_engineers;
}

static bool threatens_capital(const struct outlook *outlook, const struct foe *foe)
{
	return outlook->capital != NOWHERE &&
	       is_home_city(outlook->map, outlook->nation, outlook->capital) &&
	       hexes_apart(foe->chief->hex, outlook->capital) *
			       pace_of(outlook->map, foe->chief).hex <=
		       month_of_march(outlook, foe->chief);
}

bool gather_against(struct outlook *outlook, struct foe *foe, long long least, int reach_percent)
{
	AUTO_FREE struct agent **band = NULL;
	struct agent *leader = NULL;
	long long needed = strength_to_beat(outlook, foe), strength = 0;
	int count = 0;
	for (struct agent *next;
	     strength < needed &&
	     (next = first_to_come(outlook, foe->chief->hex, least, reach_percent));) {
		APPEND(band, count, next);
		next->is_free = false;
		strength += strength_of_agent(outlook, next);
		leader = !leader || strength_of_agent(outlook, next) >
						 strength_of_agent(outlook, leader)
				 ? next
				 : leader;
	}
	for (int i = 0; i < count && strength < needed; i++)
		band[i]->is_free = true;
	if (!leader || strength < needed)
		return false;
	bool is_at_capital = threatens_capital(outlook, foe) &&
			     time_to(outlook, leader, outlook->capital) < reach_percent;
	int place = is_at_capital ? outlook->capital : leader->column.hex;
	for (int i = 0; i < count; i++)
		if (band[i] != leader)
			join_leader(outlook, band[i], leader, place);
	if (strength_of_agent(outlook, leader) >= needed) {
		send_against(outlook, leader, foe);
		return true;
	}
	foe->is_claimed = true;
	send_to(outlook, leader, order_to(ORDER_MARCH, place),
		is_at_capital ? STANCE_DEFEND : STANCE_AVOID);
	add_aim_at(outlook, "to gather at", place);
	return true;
}

/* A guard that is less than half as strong as the enemy would only be lost with the city. */
static bool guard_capital(struct outlook *outlook, long long enemy)
{
	struct agent *guard = first_to_come(outlook, outlook->capital, enemy / 2,
					    staff_number(outlook, "reach-percent"));
	if (!guard)
		return false;
	send_to(outlook, guard, order_to(ORDER_MARCH, outlook->capital), STANCE_DEFEND);
	add_aim_at(outlook, "to guard", outlook->capital);
	return true;
}

/* With no enemy near, the least of its forces stays there, if it has enough others to make war
 * with. */
static void keep_reserve(struct outlook *outlook)
{
	struct agent *least = NULL;
	EACH_FREE_AGENT(agent, outlook)
		if ((!least || agent->column.is.men < least->column.is.men) &&
		    time_to(outlook, agent, outlook->capital) <
			    staff_number(outlook, "reach-percent"))
			least = agent;
	if (!least || outlook->agent_count <= temper_number(outlook, "forces") ||
	    least->column.is.is_large)
		return;
	send_to(outlook, least, order_to(ORDER_MARCH, outlook->capital), STANCE_DEFEND);
	add_aim_at(outlook, "to guard", outlook->capital);
}

/* Lesser invaders are left to plan_offence(), which weighs them against its other targets. */
void plan_defence(struct outlook *outlook)
{
	int reach = staff_number(outlook, "reach-percent");
	bool is_guarded = false;
	EACH_FOE(foe, outlook) {
		bool is_urgent = threatens_capital(outlook, foe),
		     is_safe = !foe->is_army ||
			       is_stronghold(outlook->map, outlook->nation, foe->chief->hex);
		struct agent *match =
			is_safe ? NULL
				: first_to_come(outlook, foe->chief->hex,
						strength_to_beat(outlook, foe), reach);
		if (match && (is_urgent || (foe->is_invader && !outlook->is_raided)))
			send_against(outlook, match, foe);
		else if (!is_safe && !match && (is_urgent || foe->is_invader) &&
			 gather_against(outlook, foe, staff_number(outlook, "raider-men"), reach))
			is_guarded |= is_urgent;
		else if (is_urgent && !is_guarded)
			is_guarded = guard_capital(outlook, foe->men);
	}
	if (!is_guarded && outlook->capital != NOWHERE &&
	    is_home_city(outlook->map, outlook->nation, outlook->capital))
		keep_reserve(outlook);
}
