/* What the army's order, and a command's own place in it, allow it to do. */
#include "sets/fire_fury/set.h"

const struct action action_react = { .needs_men = true,
				     .needs_order = true,
				     .needs_officer = true };
const struct action action_ride = { .needs_men = true, .needs_order = true, .needs_officer = true };
const struct action action_draw_card = { .needs_men = true, .needs_order = true };

const struct field orders_order = { .key = "order", ONE_OF(army_orders) };
const struct field orders_since = { .key = "since", WHOLE(1, 1000000) };

int move_of_order(const struct game *game, const struct record *orders)
{
	return game_turn(game) - record_whole(orders, &orders_since) + 1;
}

static bool is_in_reserve(const struct unit *unit)
{
	return fact_flag(unit, &field_reserve) ||
	       (is_attached(unit->record) &&
		record_flag(record_above(unit->record, ECHELON_BRIGADE), &field_reserve));
}

struct bar fire_fury_barred(const struct unit *unit, const struct action *action)
{
	struct game *game = unit->game;
	if (!unit->record)
		return NO_BAR;
	const struct record orders = { .json = value_at(
					       record_value(game->roster.game, &field_army_orders),
					       side_of(unit->record)) };
	int order = record_choice(&orders, &orders_order);
	int move = move_of_order(game, &orders);
	if (action == &action_react && order >= 0 && order != ARMY_HOLD)
		return BAR("army-order", "only a holding army reacts, and its order is to %s",
			   army_orders.list[order]);
	if (action == &action_ride && fact_flag(unit, &field_attached))
		return BAR("attached", "an attached leader moves with his brigade");
	if (action != &action_draw_card)
		return NO_BAR;
	if (order >= 0 && order != ARMY_ADVANCE)
		return BAR("army-order", "no cards are drawn under an order to %s",
			   army_orders.list[order]);
	if (order >= 0 && !ff_draws_cards(&game->play, move))
		return BAR("army-order", "no cards are drawn on the %s move of an advance",
			   ordinal(move).chars);
	return is_in_reserve(unit) ? BAR("reserve", "it waits in reserve until it is released")
				   : NO_BAR;
}
