/* What it buys: first what makes its armies whole, and then new ones. */
#include "base/number.h"
#include "rules/campaign/staff/outlook.h"

/* Its means, as they will be after what it has bought so far. */
struct purse {
	struct outlook *outlook;
	struct census census;
	money spare, full_bill;
};

money spare_money(const struct outlook *outlook)
{
	const struct nation_books *books = outlook->books;
	money revenue = outlook->papers.knowledge->revenue,
	      trusted = revenue > 0 ? money_share(revenue, staff_number(outlook, "trusted-percent"),
						  100)
				    : revenue;
	return books->census.treasury - (books->bill > trusted ? books->bill - trusted : 0);
}

static bool deepens_breach(struct play *play, const struct census *before,
			   const struct census *after)
{
	for (enum limit limit = 0; limit < LIMITS; limit++)
		if (check_limit(play, after, limit).shortfall >
		    check_limit(play, before, limit).shortfall)
			return true;
	return false;
}

/* It keeps to the limits of peacetime even in a war, so that no peace finds it over them. */
static bool buy(struct purse *purse, const struct outlay *outlay)
{
	struct play *play = purse->outlook->papers.play;
	struct census after = purse->census, before_in_peace = purse->census;
	census_add(&after, &outlay->men);
	struct census after_in_peace = after;
	before_in_peace.at_war = after_in_peace.at_war = false;
	if (outlay->points <= 0 || outlay->points > purse->spare ||
	    deepens_breach(play, &purse->census, &after) ||
	    deepens_breach(play, &before_in_peace, &after_in_peace))
		return false;
	purse->census = after;
	purse->spare -= outlay->points;
	purse->outlook->plan.spent += outlay->points;
	return true;
}

static bool buy_for(struct purse *purse, const struct force_books *force,
		    enum force_order_kind kind, const struct outlay *outlay)
{
	if (!buy(purse, outlay))
		return false;
	add_plan_step(purse->outlook,
		      (struct plan_step){ STEP_ORDER, force->column, .order.kind = kind });
	return true;
}

/* Its make-up is about to change, and with it the price of its losses. */
static bool is_reorganized(const struct outlook *outlook, const struct column *column)
{
	for (const struct plan_step *step = outlook->plan.steps;
	     step < END_OF(outlook->plan.steps, outlook->plan.count); step++)
		if (step->force == column &&
		    (step->order.kind == ORDER_DETACH || step->order.kind == ORDER_MERGE ||
		     step->order.kind == ORDER_MOBILIZE))
			return true;
	return false;
}

static void make_whole(struct purse *purse, const struct force_books *force)
{
	const struct outlook *outlook = purse->outlook;
	if (force->column->is_shut_in || is_reorganized(outlook, force->column))
		return;
	if (force->short_percent < staff_number(outlook, "worn-percent") ||
	    !buy_for(purse, force, ORDER_REPLACE, &force->replacing))
		buy_for(purse, force, ORDER_REBUILD, &force->rebuilding);
}

/* The enemy's city that is nearest to the capital by land; or NOWHERE. */
static int seat_of_war(const struct outlook *outlook)
{
	int seat = NOWHERE, least = INT_MAX;
	EACH_CITY(city, outlook->map->atlas) {
		struct path path = is_enemy_city(outlook->map, outlook->nation, city) &&
						   outlook->capital != NOWHERE
					   ? way_to(outlook->map, &(struct column){ 0 }, city,
						    outlook->capital)
					   : (struct path){ 0 };
		seat = path.length && path.miles < least ? city : seat;
		least = path.length ? least_of(least, path.miles) : least;
	}
	return seat;
}

/* The home city that is nearest the way from the capital to the enemy, and yet clear of his troops;
 * or NOWHERE. */
static int place_to_raise(const struct outlook *outlook, int enemy)
{
	const struct theatre *map = outlook->map;
	int best = NOWHERE, least = INT_MAX;
	EACH_CITY(city, map->atlas) {
		if (!is_home_city(map, outlook->nation, city) || map->at[city].is_besieged ||
		    foe_near(outlook, city, map->numbers.sight))
			continue;
		int distance = hexes_apart(city, outlook->capital) +
			       (enemy == NOWHERE ? 0 : hexes_apart(city, enemy));
		best = distance < least ? city : best;
		least = least_of(distance, least);
	}
	return best;
}

/* It lets upkeep outrun its income only by what its treasury could bear for some years. */
static bool raise_army(struct purse *purse, enum item army, int place)
{
	enum { YEARS = 3 };
	struct outlook *outlook = purse->outlook;
	struct play *play = outlook->papers.play;
	struct price price = price_of(play, army, BUY_FOR_FIELD, outlook->books->terms);
	struct force units = standard_army(play, army, false);
	struct outlay outlay = { .points = price.points };
	money revenue = outlook->papers.knowledge->revenue,
	      means = revenue / 100 * staff_number(outlook, "upkeep-percent") +
		      (purse->spare - price.points) / YEARS;
	for (int item = 0; item < UNIT_KINDS; item++)
		for (int i = 0; i < units.counts[item]; i++)
			census_count(&outlay.men, duty_of(play, item), CLASS_REGULAR,
				     full_strength(play, item));
	if (purse->full_bill + price.upkeep > means || !buy(purse, &outlay))
		return false;
	purse->full_bill += price.upkeep;
	add_plan_step(outlook, (struct plan_step){ STEP_RAISE, .item = army, .place = place });
	add_aim_at(outlook, "to raise an army at", place);
	return true;
}

static bool is_outmatched(const struct outlook *outlook)
{
	int largest = 0;
	EACH_COLUMN(column, outlook->map) {
		if (is_sighting(column))
			continue;
		/* One with no men yet is being raised, and will be the match that it needs. */
		if (column->is.kind == KIND_FIELD && !column->is.men)
			return false;
		largest = most_of(largest, column->is.men);
	}
	EACH_FOE(foe, outlook)
		if (foe->chief->is.is_large && foe->chief->is.men > largest)
			return true;
	return false;
}

/* It raises a field army to meet one that it has no match for. The smaller kind is faster, and can
 * sail anywhere. */
static void raise_armies(struct purse *purse)
{
	enum { MOST_IN_A_MONTH = 3 };
	const struct outlook *outlook = purse->outlook;
	int enemy = seat_of_war(outlook), place = place_to_raise(outlook, enemy);
	bool needs_weight = enemy != NOWHERE && is_outmatched(outlook);
	for (int i = 0; i < MOST_IN_A_MONTH && place != NOWHERE; i++)
		if (!(needs_weight && !i && raise_army(purse, ITEM_FIELD_ARMY, place)) &&
		    !raise_army(purse, ITEM_EXPEDITIONARY_ARMY, place))
			return;
}

void plan_purchases(struct outlook *outlook)
{
	const struct nation_books *books = outlook->books;
	struct purse purse = { outlook, books->census, spare_money(outlook), books->full_bill };
	bool is_arming =
		outlook->map->powers[outlook->nation].enemies || books->temper == TEMPER_BOLD;
	for (int i = 0; i < books->force_count && is_arming; i++)
		if (buy_for(&purse, &books->forces[i], ORDER_MOBILIZE,
			    &books->forces[i].mobilizing))
			add_aim_at(outlook, "to mobilize at", books->forces[i].column->hex);
	for (int i = 0; i < books->force_count; i++)
		make_whole(&purse, &books->forces[i]);
	if (is_arming)
		raise_armies(&purse);
}
