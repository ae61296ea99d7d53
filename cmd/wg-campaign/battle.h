/* What the parts of the battle verb share. */
#pragma once

#include "forces.h"
#include "nation.h"
#include "rules/campaign/battle.h"

#define BATTLE_RULE "campaign-battle"

/* A side that comes from the saved game: its force, and the record of each of its fighters. */
struct contingent {
	struct record *force;
	struct army units;
	bool leaves_works; /* at home, as an attacker does */
};

/* `typed` is a FORCE, and `traits` a list such as "dug-in,tech=4". */
void read_host(struct call *call, struct battle_army *host, struct contingent *contingent,
	       const char *typed, const char *traits);
void write_back(struct call *call, const struct battle_army *host,
		const struct contingent *contingent);

struct trials {
	int count, threads;
	bool prints_each;
};

void run_trials(struct call *call, const struct battle *battle, struct trials trials);
