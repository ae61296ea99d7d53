/* Orders that change what a force is doing. */
#include "sets/campaign/order.h"
#include "sets/campaign/siege.h"

static void check_mobile(const struct order_in_hand *order)
{
	if (is_unit(order->force) && is_works(&order->game->play, order->force))
		decline(order, "is a fortification, and stays where it is");
}

/* A new order ends a retreat, but a march keeps the miles that it has in hand. */
static void stop_for(const struct order_in_hand *order)
{
	int miles = order->column ? order->column->miles_in_hand : 0;
	halt_force(order->front, order->force);
	if (!order->column)
		return;
	order->column->is_retreating = order->what.is_retreat;
	if (order->what.place_count || order->what.kind == ORDER_PURSUE)
		order->column->miles_in_hand = order->what.kind == ORDER_SAIL ? 0 : miles;
}

static struct word place_in(const struct order_in_hand *order, int stop)
{
	return place_of(order->front, order->what.places[stop]);
}

void order_rest(const struct order_in_hand *order)
{
	const struct column *column = order->column;
	stop_for(order);
	if (column && !is_sheltered(order->front->theatre, column)) {
		announce_dated(order->game, RULE_ORDER, order->force, "resting",
			       column->is.is_panicked
				       ? "Will not halt short of a friendly city or base"
			       : record_has(order->force, &field_state)
				       ? "Halts, but will recover only in a friendly city or base"
				       : "Halts");
		return;
	}
	bool was_panicked = record_choice(order->force, &field_state) == UNIT_PANICKED;
	if (was_panicked)
		record_set_choice(order->force, &field_state, UNIT_SHAKEN);
	announce_dated(order->game, RULE_ORDER, order->force, "resting", "Rests at %s%s",
		       column ? place_of(order->front, column->hex).chars : "a base",
		       was_panicked ? ", and is now only shaken" : "");
}

static void march_to_places(const struct order_in_hand *order)
{
	struct standing_orders *orders = &order->column->orders;
	AUTO_TEXT by_way = { 0 };
	int steps = 0, miles = 0, last = order->what.place_count - 1;
	for (int i = 0, from = order->column->hex; i <= last; from = orders->stops[i++]) {
		orders->stops[orders->stop_count++] = order->what.places[i];
		struct path leg =
			way_to(order->front->theatre, order->column, from, orders->stops[i]);
		steps += most_of(0, leg.length - 1);
		miles += leg.miles;
		if (i < last)
			text_add(&by_way, "%s%s", i ? ", " : " by way of ",
				 place_in(order, i).chars);
	}
	struct record *event = announce_dated(
		order->game, RULE_ORDER, order->force, "marching", "Is to %s to %s%s, %s%s",
		order->what.is_retreat ? "retreat" : "march", place_in(order, last).chars,
		text_string(&by_way), distance_of(order->front, steps, miles).chars,
		orders->stance > STANCE_ATTACK
			? word("; its stance is still to %s", stances.list[orders->stance]).chars
			: "");
	record_set_hex(event, &field_destination, order->what.places[last]);
	record_set_whole(event, &event_miles, miles);
}

void order_march(const struct order_in_hand *order)
{
	check_mobile(order);
	stop_for(order);
	record_set_flag(order->force, &field_marching, true);
	if (order->what.place_count)
		march_to_places(order);
	else
		announce_dated(order->game, RULE_ORDER, order->force, "marching",
			       "Keeps the field, where a shaken army does not recover");
}

void order_sail(const struct order_in_hand *order)
{
	stop_for(order);
	order->column->orders.sails_to = *order->what.places;
	announce_dated(order->game, RULE_ORDER, order->force, "sailing", "Is to sail for %s",
		       place_in(order, 0).chars);
}

void order_pursue(const struct order_in_hand *order)
{
	struct column *quarry = column_of(order->front, order->other);
	struct standing_orders *orders = &order->column->orders;
	stop_for(order);
	orders->quarry = quarry;
	orders->stops[orders->stop_count++] = quarry->hex;
	record_set_hex(announce_dated(order->game, RULE_ORDER, order->force, "pursuing",
				      "Is to pursue %s of %s, now at %s",
				      name_as_seen(quarry).chars,
				      nation_name(order->front, quarry->nation),
				      place_of(order->front, quarry->hex).chars),
		       &field_destination, quarry->hex);
}

void order_stance(const struct order_in_hand *order)
{
	static const char *const meanings[] = {
		[STANCE_USUAL] = "Is to attack on the march, and to defend where it stands",
		[STANCE_ATTACK] = "Is to attack any enemy that it meets",
		[STANCE_DEFEND] = "Is to defend, and to dig in where it stands",
		[STANCE_AVOID] =
			"Is to give way to a stronger enemy, and to stand against any other",
	};
	order->column->orders.stance = order->what.stance;
	record_set_choice(announce_dated(order->game, RULE_ORDER, order->force, "stance", "%s",
					 meanings[order->what.stance]),
			  &field_stance, order->what.stance);
}

void order_fall_back(const struct order_in_hand *order)
{
	int hex = order->what.place_count ? *order->what.places : NOWHERE;
	order->column->orders.falls_back_on = hex;
	record_set_hex(announce_dated(order->game, RULE_ORDER, order->force, "fall-back",
				      "If it avoids battle or loses one, is to fall back on %s",
				      hex == NOWHERE ? "the nearest friendly city or base"
						     : place_in(order, 0).chars),
		       &field_fall_back, hex);
}

void order_base(const struct order_in_hand *order)
{
	order->column->orders.next_base = *order->what.places;
	announce_dated(order->game, RULE_ORDER, order->force, "moving-base",
		       "Its depot is to move to %s, in a month", place_in(order, 0).chars);
}

void order_besiege(const struct order_in_hand *order)
{
	struct game *game = order->game;
	struct record *works = order->other;
	if (item_of(works) < ITEM_FORT || item_of(works) > ITEM_FORTIFIED_AREA ||
	    record_nation(works) == order->nation)
		fail(&game->error, STATUS_DATA, "%s is not another nation's fortification",
		     id_of(works));
	else if (record_has(works, &field_ready))
		refuse_breach(game, RULE_ORDER, order->nation, "readiness",
			      word("%s is not yet built", id_of(works)).chars);
	bool is_laid = equal(record_text(order->force, &field_besieging), id_of(works));
	if (is_laid && !order->column)
		decline(order, "is besieging it already");
	/* On a map, it may have laid the siege unbidden as it came. */
	if (is_laid) {
		announce_dated(game, RULE_ORDER, order->force, "besieging", "Keeps up its siege");
		return;
	}
	check_mobile(order);
	if (failed(&game->error))
		return;
	stop_for(order);
	lay_siege(order->front, RULE_ORDER, order->force, works);
}

/* On a map, nations that strip a hex in one month share it, whichever gave its order first. */
static void check_not_bare(const struct order_in_hand *order, const char *name)
{
	AUTO_ARMY nations = nations_by_name(order->game);
	for (size_t i = 0; i < nations.count; i++) {
		const struct record *nation = nations.members[i];
		const char *hex;
		json_t *date;
		json_object_foreach(record_value(nation, &field_foraged), hex, date) {
			int month = month_of(json_string_value(date));
			if (same_name(hex, name) && !(order->column && nation != order->nation &&
						      month == month_now(nation)))
				refuse_breach(order->game, RULE_ORDER, order->nation, "forage",
					      word("%.60s is bare until %s", hex,
						   date_of(month + 12).chars)
						      .chars);
		}
	}
}

void order_forage(const struct order_in_hand *order)
{
	const struct front *front = order->front;
	struct word number = hex_number(*order->what.places);
	const char *name = front->atlas ? number.chars : order->what.name;
	check_mobile(order);
	check_not_bare(order, name);
	struct forage food = forage_time(&order->game->play, supplied_as(order->force),
					 front->atlas ? front->atlas->scale : order->what.scale);
	if (order->column) {
		order->column->weeks_of_food +=
			front->theatre->numbers.goings[order->column->is.kind].forage;
		front->theatre->is_stripped[*order->what.places] = true;
	}
	set_text(record_open(order->nation, &field_foraged), name,
		 date_of(month_now(order->nation)).chars);
	announce_dated(order->game, RULE_ORDER, order->force, "foraged",
		       "Forages %s, which feeds it for %d %s%s", name, food.count, food.period,
		       plural(food.count));
}
