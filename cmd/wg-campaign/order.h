/* The orders that a force may be given. */
#pragma once

#include "forces.h"
#include "nation.h"

struct order {
	struct call *call;
	struct record *nation, *force;
	const char *target; /* for the orders that need one */
};

typedef void order_giver(struct order order);

/* What it is made of. */
order_giver mobilize, return_to_garrison, convert_to_rifles, attach, detach, break_down,
	replace_losses, disband;
/* What it does. */
order_giver rest, march, besiege, forage;
