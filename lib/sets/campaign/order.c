#include "sets/campaign/order.h"

const struct names force_orders = {
	LIST("mobilize", "garrison", "rifles", "attach", "detach", "break-down", "replace",
	     "disband", "rest", "march", "besiege", "forage"),
	LIST("mobilise", "mobilize", "convert", "rifles"),
};

/* How each order is carried out, what it asks of a force, and its target, as their names go. */
static const struct {
	order_giver *give;
	const struct action *action;
	const char *target;
} orders[] = { { order_mobilize, &action_ask, NULL },
	       { order_garrison, &action_ask, NULL },
	       { order_rifles, &action_ask, NULL },
	       { order_attach, &action_ask, "the army" },
	       { order_detach, &action_ask, NULL },
	       { order_break_down, &action_ask, NULL },
	       { order_replace, &action_resupply, NULL },
	       { order_disband, &action_ask, NULL },
	       { order_rest, &action_ask, NULL },
	       { order_march, &action_ask, NULL },
	       { order_besiege, &action_operate, "the fortification" },
	       { order_forage, &action_operate, "the hex's name" } };

void campaign_order(struct game *game, struct record *force, int order, const char *target,
		    enum campaign_map map)
{
	struct record *nation = nation_of_force(game, force);
	if (!orders[order].target != !*target && orders[order].give != order_mobilize)
		fail(&game->error, STATUS_USAGE, "%s %s %s", force_orders.list[order],
		     orders[order].target ? "needs" : "takes",
		     orders[order].target ? orders[order].target : "no more arguments");
	if (nation && !is_in_play(force) && orders[order].give != order_disband)
		fail(&game->error, STATUS_DATA, "%s is %s", id_of(force),
		     record_text(force, &field_state));
	if (failed(&game->error))
		return;
	force_tries(game, RULE, force, orders[order].action);
	struct census before = take_census(game, nation);
	orders[order].give((struct order){ game, nation, force, target, map });
	/* A nation may always disband, even if what is left is then too elite. */
	if (orders[order].give != order_disband && !failed(&game->error))
		enforce_limits(game, RULE, nation, &before);
}
