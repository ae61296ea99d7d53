/* What the parts of a battle share. */
#pragma once

#include "sets/campaign/forces.h"

/* A side that comes from the saved game: its force, and the record of each of its fighters. */
struct battle_records {
	struct record *force;
	struct army units;
};

/* Adds a list of traits, such as "dug-in,tech=4", to those that an army has. */
void battle_read_traits(struct game *game, struct traits *traits, const char *typed);
void battle_read_side(struct game *game, const struct battle_plan *plan, enum victor side,
		      struct battle_army *army, struct battle_records *records);
/* Gives a side's records the losses and the morale of its army. */
void battle_write_side(struct game *game, const struct battle_army *army,
		       const struct battle_records *records);
void battle_run_trials(struct game *game, const struct battle *battle, struct trials trials);
