/* A club's own tables: written out to be edited, checked afterwards, and minded by a saved game. */
#pragma once

#include "game/game.h"

/* Nothing is written until it is known that no edit would be lost. */
void house_tables_export(struct game *game, const char *directory, bool overwrites);
void house_tables_check(struct game *game, const char *directory);
/* Notes those in use on the game record, and warns of any that it had and now lacks. */
void house_tables_note_use(struct game *game);
