/* The orders that a force may be given. */
#pragma once

#include "sets/campaign/forces.h"

#define RULE "campaign-order"

struct order {
	struct game *game;
	struct record *nation, *force;
	const char *target; /* for the orders that need one */
	enum campaign_map map;
};

typedef void order_giver(struct order order);

/* Orders that change what a force is made of. */
order_giver order_mobilize, order_garrison, order_rifles, order_attach, order_detach,
	order_break_down, order_replace, order_disband;
/* Orders that change what a force is doing. */
order_giver order_rest, order_march, order_besiege, order_forage;
