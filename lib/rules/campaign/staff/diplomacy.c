/* Whom it fights, and on what terms it stops. Cities count by their shares, as in the standing. */
#include "base/number.h"
#include "rules/campaign/staff/outlook.h"

/* The shares of an owner's cities that a holder has; or, for NOBODY, of them all. */
static int shares_held(const struct theatre *map, int holder, int owner)
{
	int shares = 0;
	EACH_CITY(city, map->atlas)
		if (map->owners[city] == owner &&
		    (holder == NOBODY || map->holders[city] == holder))
			shares += shares_of(map, city);
	return shares;
}

static void take_step(struct outlook *outlook, enum step_kind kind, int other, struct offer offer,
		      const char *aim)
{
	add_plan_step(outlook, (struct plan_step){ kind, .nation = other, .offer = offer });
	if (aim)
		strings_add(&outlook->plan.aims, "%s %s", aim, outlook->map->powers[other].name);
}

/* How a war stands. Terms are in shares of cities, and are below 0 for the nation that gives. */
struct war_so_far {
	int least; /* that it will make peace for */
	bool wants_peace;
};

/* Until it wants peace, it must be given more than it holds. To have its own back is not enough. */
static struct war_so_far weigh_war(const struct outlook *outlook, int enemy)
{
	enum { SWEETENER = 2 };
	const struct theatre *map = outlook->map;
	int nation = outlook->nation, months = outlook->books->dealings[enemy].months,
	    overdue = months - temper_number(outlook, "patience"),
	    asks = temper_number(outlook, "asks"),
	    lead = shares_held(map, nation, enemy) - shares_held(map, enemy, nation);
	bool is_decided =
		lead && abs(lead) * 100 >= shares_held(map, NOBODY, lead > 0 ? enemy : nation) *
						   staff_number(outlook, "decisive-percent");
	if (overdue < 0 && !(is_decided && months >= staff_number(outlook, "shortest-war")))
		return (struct war_so_far){ most_of(lead, 0) + SWEETENER, false };
	int least = lead * (lead > 0 ? asks : 100 - asks) / 100 -
		    most_of(0, overdue) / staff_number(outlook, "months-to-a-city");
	return (struct war_so_far){ most_of(least, least_of(lead, 0)), true };
}

/* Whether a city goes to another enemy, in a peace that it has already chosen to accept. */
static bool is_promised(const struct outlook *outlook, int city)
{
	const struct nation_plan *plan = &outlook->plan;
	for (const struct plan_step *step = plan->steps; step < END_OF(plan->steps, plan->count);
	     step++)
		for (int i = 0; step->kind == STEP_ACCEPT && i < step->offer.city_count; i++)
			if (step->offer.cities[i] == city)
				return true;
	return false;
}

/* What an offer is worth to it, or INT_MIN if it cannot or will not meet the terms. */
static int worth_of_offer(const struct outlook *outlook, int enemy, const struct offer *offer,
			  money spare)
{
	const struct theatre *map = outlook->map;
	int giver = offer->is_gift ? outlook->nation : enemy,
	    taker = offer->is_gift ? enemy : outlook->nation;
	money price = millionths_of(staff_number(outlook, "points-to-a-city"));
	int shares =
		(int)(offer->is_gift ? divide_up(offer->payment, price) : offer->payment / price);
	if (offer->is_gift && offer->payment && offer->payment > spare)
		return INT_MIN;
	for (const int *city = offer->cities; city < offer->cities + offer->city_count; city++) {
		if (map->owners[*city] != giver ||
		    (map->holders[*city] != giver && map->holders[*city] != taker) ||
		    (offer->is_gift && *city == outlook->capital) || is_promised(outlook, *city))
			return INT_MIN;
		shares += shares_of(map, *city);
	}
	return offer->is_gift ? -shares : shares;
}

/* Whether a city is within a month's march of one of a nation's own. */
static bool is_near_land_of(const struct theatre *map, int nation, int hex)
{
	const struct going *going = &map->numbers.goings[KIND_GRAND];
	EACH_CITY(city, map->atlas)
		if (map->owners[city] == nation &&
		    hexes_apart(city, hex) * going->pace.hex <= going->month)
			return true;
	return false;
}

/* The cities are those that the taker holds near his own land, and never a capital. */
static struct offer terms_worth(const struct outlook *outlook, int enemy, int shares)
{
	enum { MOST_CITIES = 16 };
	const struct theatre *map = outlook->map;
	struct offer offer = { PROPOSES_PEACE, .is_gift = shares < 0 };
	int giver = offer.is_gift ? outlook->nation : enemy,
	    taker = offer.is_gift ? enemy : outlook->nation,
	    seat = most_of(0, map->powers[taker].capital),
	    wanted = least_of(abs(shares), MOST_CITIES);
	for (int distance = 0; distance < 2 * SPAN && offer.city_count < wanted; distance++)
		EACH_CITY(city, map->atlas)
			if (map->holders[city] == taker && map->owners[city] == giver &&
			    city != map->powers[giver].capital && offer.city_count < wanted &&
			    hexes_apart(seat, city) == distance &&
			    is_near_land_of(map, taker, city))
				offer.cities[offer.city_count++] = city;
	offer.is_gift &= offer.city_count > 0;
	return offer;
}

static bool is_same_offer(const struct offer *one, const struct offer *other)
{
	return one->what == other->what && one->payment == other->payment &&
	       one->city_count == other->city_count &&
	       (!one->city_count || one->is_gift == other->is_gift) &&
	       memcmp(one->cities, other->cities, one->city_count * sizeof *one->cities) == 0;
}

static void deal_with_enemy(struct outlook *outlook, int enemy, money *spare)
{
	const struct dealings *dealings = &outlook->books->dealings[enemy];
	struct war_so_far war = weigh_war(outlook, enemy);
	struct offer terms =
		war.wants_peace ? terms_worth(outlook, enemy, war.least) : (struct offer){ 0 };
	int least = war.wants_peace ? least_of(war.least, worth_of_offer(outlook, enemy, &terms, 0))
				    : war.least;
	if (dealings->theirs.what == PROPOSES_PEACE &&
	    worth_of_offer(outlook, enemy, &dealings->theirs, *spare) >= least) {
		*spare -= dealings->theirs.is_gift ? dealings->theirs.payment : 0;
		take_step(outlook, STEP_ACCEPT, enemy, dealings->theirs, "to make peace with");
	} else if (!is_same_offer(&terms, &dealings->ours)) {
		take_step(outlook, war.wants_peace ? STEP_OFFER : STEP_WITHDRAW, enemy, terms,
			  war.wants_peace ? "to make peace with" : NULL);
	}
}

/* Whether he is at war with one of its allies. A cautious nation waits until the ally has lost a
 * city. */
static bool has_attacked_ally(const struct outlook *outlook, int other)
{
	const struct theatre *map = outlook->map;
	for (int ally = 0; ally < map->nation_count; ally++)
		if (are_friends(map, outlook->nation, ally) && are_enemies(map, ally, other) &&
		    (outlook->books->temper != TEMPER_CAUTIOUS || shares_held(map, other, ally)))
			return true;
	return false;
}

/* A neighbour who has no more cities than it has, and no army in sight that it could not beat. */
static bool is_tempting(const struct outlook *outlook, int other)
{
	const struct theatre *map = outlook->map;
	long long own = 0, seen = 0;
	bool is_near = false;
	EACH_COLUMN(column, map) {
		own += column->nation == outlook->nation && column->is.is_ready &&
				       !column->is.in_garrison
			       ? column->is.men - column->is.men_in_works
			       : 0;
		seen += column->nation == other ? column->is.men : 0;
	}
	EACH_CITY(city, map->atlas)
		is_near = is_near || (map->holders[city] == other &&
				      is_near_land_of(map, outlook->nation, city));
	return is_near && own >= map->numbers.large_men && own * 100 > seen * outlook->odds &&
	       holdings_of(map, other).shares <= holdings_of(map, outlook->nation).shares;
}

/* Returns whether it goes to war. `may_start` lets it do so unprovoked. */
static bool deal_with_neutral(struct outlook *outlook, int other, bool may_start)
{
	const struct power *own = &outlook->map->powers[outlook->nation],
			   *theirs = &outlook->map->powers[other];
	const struct dealings *dealings = &outlook->books->dealings[other];
	const struct offer alliance = { .what = PROPOSES_ALLIANCE };
	bool has_truce = dealings->months >= 0 &&
			 dealings->months < staff_number(outlook, "truce-months"),
	     is_partner = own->enemies & theirs->enemies && !(own->friends & theirs->enemies);
	if (!has_truce &&
	    (has_attacked_ally(outlook, other) || (may_start && is_tempting(outlook, other)))) {
		take_step(outlook, STEP_DECLARE_WAR, other, (struct offer){ 0 }, "to make war on");
		return true;
	}
	if (is_partner && dealings->theirs.what == PROPOSES_ALLIANCE)
		take_step(outlook, STEP_ACCEPT, other, alliance, "to ally with");
	else if (is_partner != (dealings->ours.what == PROPOSES_ALLIANCE))
		take_step(outlook, is_partner ? STEP_OFFER : STEP_WITHDRAW, other, alliance,
			  is_partner ? "to ally with" : NULL);
	return false;
}

/* The next nation by name after one, or after NOBODY the first; or NOBODY at the end. */
static int next_by_name(const struct theatre *map, int last)
{
	int next = NOBODY;
	for (int each = 0; each < map->nation_count; each++)
		if ((last == NOBODY ||
		     strcmp(map->powers[each].name, map->powers[last].name) > 0) &&
		    (next == NOBODY || strcmp(map->powers[each].name, map->powers[next].name) < 0))
			next = each;
	return next;
}

struct nation_plan plan_diplomacy(struct staff_papers papers)
{
	enum { MARCH = 2, AUGUST = 7 };
	struct outlook *outlook = outlook_new(papers);
	const struct theatre *map = outlook->map;
	int nation = outlook->nation, month = papers.knowledge->month % 12;
	money spare = spare_money(outlook);
	bool may_start = !map->powers[nation].enemies && month >= MARCH && month <= AUGUST &&
			 staff_roll(outlook, 100) < temper_number(outlook, "aggression");
	for (int other = NOBODY; (other = next_by_name(map, other)) != NOBODY;)
		if (are_enemies(map, nation, other))
			deal_with_enemy(outlook, other, &spare);
		else if (!are_friends(map, nation, other) &&
			 deal_with_neutral(outlook, other, may_start))
			may_start = false;
	return outlook_finish(outlook);
}
