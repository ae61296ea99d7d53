/* A club's own tables: written out to be edited, and checked afterwards. */
#pragma once

#include "game/game.h"

/* Nothing is written until it is known that no edit would be lost. */
void house_tables_export(struct game *game, const char *directory, bool overwrites);
void house_tables_check(struct game *game, const char *directory);
