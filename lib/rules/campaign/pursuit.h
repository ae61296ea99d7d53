/* After a panic: the rally, the rear guard and the pursuit. */
#pragma once

#include "rules/campaign/battle.h"

void battle_rally_and_pursue(struct play *play, struct battle *battle, enum victor panicked);
