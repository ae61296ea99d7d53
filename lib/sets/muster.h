/* Changes of mind about who is in a roster, and what was rolled for them. */
#pragma once

#include "game/game.h"

/* Adds a unit with the next id under its parent, which may be NULL. It may roll what the rest have.
 */
void muster_add(struct game *game, const char *name, const char *parent, const char *const *changes,
		bool rolls);
/* Corrects members. A new strength is their starting strength, and no loss. */
void muster_correct(struct game *game, const char *names, const char *const *changes);
/* Takes members out, with all that are under them. */
void muster_drop(struct game *game, const char *names);
/* Rolls afresh whatever the filters had rolled for members. */
void muster_reroll(struct game *game, const char *names);
