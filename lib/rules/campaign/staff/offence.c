/*
 * Conquest. Each city and each enemy has a worth, and the force that can have the most worth for
 * its miles chooses first.
 */
#include "base/number.h"
#include "rules/campaign/staff/outlook.h"

enum { CITY_WORTH = 1000, NEVER = INT_MAX / 2 };

struct prize {
	int hex;
	long long worth;
	struct foe *foe; /* NULL for a city that has no troops in it */
	bool needs_siege;
};

struct offensive {
	struct outlook *outlook;
	struct prize *prizes;
	int count;
	int barren_hexes, last_target_percent, men_to_a_city;
};

/* A prize, and how a force would come at it. */
struct venture {
	const struct prize *prize; /* NULL if there is none to be had */
	long long merit;
	int miles;
	int port; /* from which it sails, or NOWHERE */
};

/* Whether a depot in a friendly city would feed an army there. */
static bool is_near_friends(const struct outlook *outlook, int hex)
{
	const struct going *going = &outlook->map->numbers.goings[KIND_FIELD];
	int city = nearest_city(outlook, hex, is_friendly_city);
	return city != NOWHERE && hexes_apart(city, hex) * going->pace.hex <= going->range;
}

static void add_prize(struct offensive *offensive, struct prize prize, bool is_own_land)
{
	struct outlook *outlook = offensive->outlook;
	int whim = staff_number(outlook, "whim-percent");
	if (is_own_land)
		prize.worth = prize.worth * staff_number(outlook, "own-land-percent") / 100;
	else if (!is_near_friends(outlook, prize.hex))
		prize.worth = prize.worth * staff_number(outlook, "far-land-percent") / 100;
	if (prize.needs_siege)
		prize.worth = prize.worth * staff_number(outlook, "fortress-percent") / 100;
	prize.worth = prize.worth * (100 - whim + staff_roll(outlook, 2 * whim + 1)) / 100;
	APPEND(offensive->prizes, offensive->count, prize);
}

static void list_prizes(struct offensive *offensive)
{
	struct outlook *outlook = offensive->outlook;
	const struct theatre *map = outlook->map;
	int nation = outlook->nation;
	EACH_CITY(city, map->atlas) {
		bool needs_siege = is_stronghold(map, nation, city);
		if (is_enemy_city(map, nation, city) &&
		    (needs_siege || !has_enemy_troops(map, nation, city)))
			add_prize(offensive,
				  (struct prize){ city,
						  (long long)CITY_WORTH * shares_of(map, city),
						  .needs_siege = needs_siege },
				  map->owners[city] == nation);
	}
	EACH_FOE(foe, outlook) {
		int hex = foe->chief->hex;
		long long worth =
			(foe->is_army
				 ? foe->men * CITY_WORTH / staff_number(outlook, "men-to-a-city")
				 : 0) +
			(is_enemy_city(map, nation, hex) ? CITY_WORTH * shares_of(map, hex) : 0);
		if (!is_stronghold(map, nation, hex))
			add_prize(offensive, (struct prize){ hex, worth, .foe = foe },
				  foe->is_invader);
	}
}

static bool is_taken(const struct outlook *outlook, const struct prize *prize)
{
	return (prize->foe && prize->foe->is_claimed) || outlook->is_claimed[prize->hex];
}

/* NEVER if the way passes a stronger enemy, or crosses too much land where nothing can be had to
 * eat. */
static int miles_in_safety(const struct offensive *offensive, const struct agent *agent, int from,
			   int to)
{
	const struct outlook *outlook = offensive->outlook;
	const struct theatre *map = outlook->map;
	const struct going *going = &map->numbers.goings[agent->column.is.kind];
	struct path path = way_to(map, &agent->column, from, to);
	long long strength = strength_of_agent(outlook, agent);
	int barren = 0;
	for (int i = 1, from_city = 0; i < path.length; i++) {
		int hex = path.hexes[i];
		from_city = is_friendly_city(map, outlook->nation, hex)
				    ? 0
				    : from_city + miles_to_enter(map->atlas, going->pace,
								 path.hexes[i - 1], hex);
		barren += from_city > going->range && !is_farmland(map->atlas, hex);
		if (foe_near(outlook, hex, 0) > strength || barren > offensive->barren_hexes)
			return NEVER;
	}
	return path.length ? path.miles : NEVER;
}

/* The nearest friendly port that it can march to, or NOWHERE. */
static struct venture way_to_port(const struct offensive *offensive, const struct agent *agent)
{
	const struct theatre *map = offensive->outlook->map;
	struct venture best = { .miles = NEVER, .port = NOWHERE };
	EACH_CITY(city, map->atlas) {
		if (!is_friendly_port(map, agent->column.nation, city) ||
		    hexes_apart(agent->column.hex, city) * pace_of(map, &agent->column).hex >=
			    best.miles)
			continue;
		int miles = miles_in_safety(offensive, agent, agent->column.hex, city);
		best = miles < best.miles ? (struct venture){ .miles = miles, .port = city } : best;
	}
	return best;
}

/* A raider gets away from any force that is no faster than he is. */
static bool can_run_down(const struct agent *agent)
{
	return agent->column.is.kind == KIND_EXPEDITIONARY;
}

static long long worth_to(const struct offensive *offensive, const struct agent *agent,
			  const struct prize *prize)
{

	const struct outlook *outlook = offensive->outlook;
	const struct standing_orders *orders = &agent->column.orders;
	long long strength = strength_of_agent(outlook, agent);
	/* A city's own defenders must be outnumbered two to one. */
	bool is_too_strong =
		prize->foe ? strength < strength_to_beat(outlook, prize->foe)
			   : agent->column.is.men <=
				     2 * enemy_men_at(outlook->map, outlook->nation, prize->hex);
	if (is_too_strong || is_taken(outlook, prize))
		return 0;

	if (prize->foe && !prize->foe->is_army && can_run_down(agent))
		return prize->worth + prize->foe->men * CITY_WORTH / offensive->men_to_a_city;
	return orders->stop_count && *orders->stops == prize->hex
		       ? prize->worth * offensive->last_target_percent / 100
		       : prize->worth;
}

/* Worth for its miles. What is months away counts for less again, as much will have changed by
 * then. */
static long long merit_of(const struct going *going, long long worth, int miles)
{
	long long all = miles + 2LL * going->pace.hex;
	return miles < NEVER
		       ? worth * going->month * going->month * 100 / (all * (all + going->month))
		       : 0;
}

/* A voyage takes a month, and the force then needs a while to find its feet. */
static struct venture best_venture(const struct offensive *offensive, const struct agent *agent,
				   int from, bool is_first)
{
	const struct theatre *map = offensive->outlook->map;
	const struct going *going = &map->numbers.goings[agent->column.is.kind];
	struct venture best = { 0 }, by_sea = is_first && agent->column.is.lands_anywhere
						      ? way_to_port(offensive, agent)
						      : (struct venture){ .miles = NEVER };

	by_sea.miles += going->month * 3 / 2;
	for (const struct prize *prize = offensive->prizes;
	     prize < END_OF(offensive->prizes, offensive->count); prize++) {
		long long worth = is_first || !prize->foe || !prize->foe->is_army
					  ? worth_to(offensive, agent, prize)
					  : 0;
		bool may_land = by_sea.miles < NEVER && map->atlas->tiles[prize->hex].is_port &&
				!has_enemy(map, agent->column.nation, prize->hex) &&
				foe_near(offensive->outlook, prize->hex, map->numbers.sight) <
					agent->column.is.men;
		/* The crow's flight rules most out with no search for a way. */
		bool may_march =
			merit_of(going, worth, hexes_apart(from, prize->hex) * going->pace.hex) >
			best.merit;
		struct venture venture = { prize,
					   .miles = may_march ? miles_in_safety(offensive, agent,
										from, prize->hex)
							      : NEVER,
					   .port = NOWHERE };
		if (may_land && by_sea.miles < venture.miles)
			venture = (struct venture){ prize, 0, by_sea.miles, by_sea.port };
		venture.merit = merit_of(going, worth, venture.miles);
		best = venture.merit > best.merit ? venture : best;
	}
	return best;
}

/* It goes on from city to city for as far as a month will take it. */
static void send_on_round(const struct offensive *offensive, struct agent *agent,
			  struct venture venture)
{
	struct outlook *outlook = offensive->outlook;
	struct force_order march = { 0 };
	enum stance stance = stance_for(outlook, agent);
	int miles = month_of_march(outlook, &agent->column) + agent->column.miles_in_hand;
	add_aim_at(outlook, venture.prize->needs_siege ? "to besiege" : "to take",
		   venture.prize->hex);
	while (venture.prize) {
		int city = venture.prize->hex;
		march.places[march.place_count++] = city;
		outlook->is_claimed[city] = true;
		stance = venture.prize->foe ? STANCE_ATTACK : stance;
		miles -= venture.miles;
		if (miles <= 0 || venture.prize->needs_siege || march.place_count == STOP_LIMIT)
			break;
		venture = best_venture(offensive, agent, city, false);
	}
	send_to(outlook, agent, march, stance);
}

static void set_out(const struct offensive *offensive, struct agent *agent, struct venture venture)
{
	struct outlook *outlook = offensive->outlook;
	if (venture.prize->foe && (venture.prize->foe->is_army || can_run_down(agent))) {
		send_against(outlook, agent, venture.prize->foe);
	} else if (venture.port == NOWHERE) {
		send_on_round(offensive, agent, venture);
	} else {
		outlook->is_claimed[venture.prize->hex] = true;
		send_by_sea(outlook, agent, venture.port, venture.prize->hex);
		add_aim_at(outlook, "to land at", venture.prize->hex);
	}
}

/* A siege is kept up until an enemy comes who could raise it. */
static void keep_sieges(struct outlook *outlook)
{
	EACH_FREE_AGENT(agent, outlook) {
		int works = agent->column.orders.besieges;
		if (works == NOWHERE || outlook->is_claimed[works] ||
		    enemy_works_at(outlook->map, outlook->nation, works) == WORKS_AREA ||
		    foe_near(outlook, works, outlook->map->numbers.sight) > agent->column.is.men)
			continue;
		outlook->is_claimed[works] = true;
		keep_in_place(outlook, agent, STANCE_AVOID);
		add_aim_at(outlook, "to besiege", works);
	}
}

static void send_out_forces(const struct offensive *offensive)
{
	struct outlook *outlook = offensive->outlook;
	AUTO_FREE struct venture *ventures = allocate(outlook->agent_count + 1, sizeof *ventures);
	EACH_FREE_AGENT(agent, outlook)
		ventures[agent - outlook->agents] =
			best_venture(offensive, agent, agent->column.hex, true);
	for (;;) {
		struct venture *best = NULL;
		EACH_FREE_AGENT(agent, outlook) {
			struct venture *venture = &ventures[agent - outlook->agents];
			if (venture->prize && is_taken(outlook, venture->prize))
				*venture = best_venture(offensive, agent, agent->column.hex, true);
			best = venture->prize && (!best || venture->merit > best->merit) ? venture
											 : best;
		}
		if (!best)
			return;
		set_out(offensive, &outlook->agents[best - ventures], *best);
	}
}

/* The strength that it would want against any enemy's army within a month's march. */
static long long strength_to_keep(const struct outlook *outlook, const struct agent *army)
{
	EACH_FOE(foe, outlook)
		if (foe->is_army && hexes_apart(army->column.hex, foe->chief->hex) *
						    pace_of(outlook->map, foe->chief).hex <=
					    month_of_march(outlook, foe->chief))
			return foe->men * outlook->odds / 100;
	return 0;
}

/* Sends off a corps to take cities, if the army can spare one. Returns whether it does. */
static bool detach_corps(const struct offensive *offensive, struct agent *army, int divisions)
{
	struct outlook *outlook = offensive->outlook;
	int men = divisions * full_strength(outlook->papers.play, ITEM_INFANTRY_DIVISION);
	struct agent corps = { NULL, army->column, army->books->column, .divisions = divisions };
	if (army->divisions < divisions + staff_number(outlook, "kept-divisions") ||
	    strength_of_agent(outlook, army) - men < strength_to_keep(outlook, army))
		return false;
	corps.column.is =
		(struct makeup){ men, .kind = least_of(army->column.is.kind, KIND_FIELD) };
	corps.column.orders = NO_ORDERS;
	corps.column.miles_in_hand = 0;
	struct venture venture = best_venture(offensive, &corps, corps.column.hex, false);
	if (!venture.prize || venture.miles > 2 * month_of_march(outlook, &corps.column))
		return false;
	set_out(offensive, &corps, venture);
	army->column.is.men -= men;
	army->divisions -= divisions;
	return true;
}

/*
 * While there are many cities to take, the armies take it in turn to send off a corps. Against an
 * enemy who has broken up into raiders, they send more and smaller ones.
 */
static void spread_out(const struct offensive *offensive)
{
	struct outlook *outlook = offensive->outlook;
	int forces = offensive->count / staff_number(outlook, "cities-to-a-force");
	bool is_raided = outlook->is_raided;
	int wanted = (is_raided ? offensive->count : forces) - outlook->agent_count;
	for (int before = INT_MAX; wanted < before;) {
		before = wanted;
		EACH_FREE_AGENT(army, outlook)
			wanted -= wanted > 0 &&
				  detach_corps(
					  offensive, army,
					  is_raided ? 1 : staff_number(outlook, "corps-divisions"));
	}
}

/* One that cannot land on an enemy's coast goes to the friendly port that is nearest the war. */
static bool ship_to_the_war(const struct offensive *offensive, struct agent *agent)
{
	struct outlook *outlook = offensive->outlook;
	int port = way_to_port(offensive, agent).port, landing = NOWHERE;
	long long merit = 0;
	EACH_CITY(city, outlook->map->atlas) {
		if (port == NOWHERE || !is_friendly_port(outlook->map, outlook->nation, city) ||
		    way_to(outlook->map, &agent->column, city, port).length)
			continue;
		struct venture venture = best_venture(offensive, agent, city, false);
		landing = venture.merit > merit ? city : landing;
		merit = venture.merit > merit ? venture.merit : merit;
	}
	if (landing == NOWHERE)
		return false;
	send_by_sea(outlook, agent, port, landing);
	add_aim_at(outlook, "to ship troops to", landing);
	return true;
}

void plan_offence(struct outlook *outlook)
{
	struct offensive offensive = { outlook,
				       .barren_hexes = staff_number(outlook, "barren-hexes"),
				       .men_to_a_city = staff_number(outlook, "men-to-a-city"),
				       .last_target_percent =
					       staff_number(outlook, "last-target-percent") };
	list_prizes(&offensive);
	keep_sieges(outlook);
	spread_out(&offensive);
	send_out_forces(&offensive);
	EACH_FOE(foe, outlook)
		if (!foe->is_claimed && !outlook->is_claimed[foe->chief->hex] &&
		    !is_stronghold(outlook->map, outlook->nation, foe->chief->hex))
			gather_against(outlook, foe, 0, INT_MAX);
	EACH_FREE_AGENT(agent, outlook)
		if (!ship_to_the_war(&offensive, agent))
			send_to_safety(outlook, agent);
	free(offensive.prizes);
}
