/* Several armies on a side. They share one line, and each has its own reserve, losses and morale.
 */
#pragma once

#include "rules/campaign/battle.h"

/* Points a side's parts at their units, as is needed whenever those have been copied. */
void coalition_share_out(struct battle_army *side);
/* Spreads each army along the whole line, so that none takes all the fire. */
void coalition_take_stations(struct battle_army *side);
void coalition_count_losses(struct battle_army *side);
/* After the fighting, gives each army the state that its own losses bring. */
void coalition_reckon(struct play *play, struct battle *battle, enum victor which);
