#include "sets/campaign/order.h"

const struct names force_orders = {
	LIST("mobilize", "garrison", "rifles", "attach", "detach", "break-down", "replace",
	     "disband", "rest", "march", "besiege", "forage"),
	LIST("mobilise", "mobilize", "convert", "rifles"),
};

/* How each order is carried out, and what its target is, in the order of their names. */
static const struct {
	order_giver *give;
	const char *target;
} orders[] = { { order_mobilize, NULL },
	       { order_garrison, NULL },
	       { order_rifles, NULL },
	       { order_attach, "the army" },
	       { order_detach, NULL },
	       { order_break_down, NULL },
	       { order_replace, NULL },
	       { order_disband, NULL },
	       { order_rest, NULL },
	       { order_march, NULL },
	       { order_besiege, "the fortification" },
	       { order_forage, "the hex's name" } };

void campaign_order(struct game *game, struct record *force, int order, const char *target,
		    enum campaign_map map)
{
	struct record *nation = nation_of_force(game, force);
	if (!orders[order].target != !*target)
		fail(&game->error, STATUS_USAGE, "%s %s %s", force_orders.list[order],
		     orders[order].target ? "needs" : "takes",
		     orders[order].target ? orders[order].target : "no more arguments");
	if (failed(&game->error))
		return;
	struct census before = take_census(game, nation);
	orders[order].give((struct order){ game, nation, force, target, map });
	/* A nation may always disband, even if what is left is then too elite. */
	if (orders[order].give != order_disband && !failed(&game->error))
		enforce_limits(game, RULE, nation, &before);
}
