/* The whole of setting up, stage by stage as the pipe in wg-scenario(1) does it. */
#pragma once

#include "base/args.h"
#include "game/game.h"

/* Makes up both forces from the options of wg-oob generate, or reads them from a file. */
void muster_forces(struct game *game, struct args *args, const char *path);
/* Rolls whatever the forces lack, and all of the scenario. `are_own` forces keep their names, and
 * their strengths unless there is a ratio. False on any fault. */
bool set_up_scenario(struct game *game, const char *mission, const char *ratio, bool are_own);
