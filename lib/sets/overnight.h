/* From the last turn of a battle to the next morning. */
#pragma once

#include "game/game.h"

/* It needs the game's log. */
void game_overnight(struct game *game);
