/* What can be done to any game, whatever its rules. */
#pragma once

#include "game/game.h"

/* Saves the roster as a new game, unless any of it is faulty. True if it did. */
bool game_start(struct game *game, const char *path, bool overwrites);
/* Each change is FIELD=VALUE, FIELD+=N, FIELD-=N or FIELD=, as in wg-game(1). `why` may be NULL. */
void game_edit(struct game *game, struct record *record, const char *const *changes,
	       const char *why);
/* Ends the turn for every member under every rule set, and begins the next. */
void game_next_turn(struct game *game);
/* Drops all that a side may not know. Fails if there are members, and none of that side. */
void game_keep_view(struct game *game, const char *side);
/* Drops all but the events of a turn, or of every turn for 0. */
void game_keep_log(struct game *game, int turn);
