/* The records that make up the state of a game, as its history knows them. */
#pragma once

#include "dice/stream.h"
#include "game/game.h"
#include "record/roster.h"

/* Whether it is the game record, a house table or a member. */
bool is_state(const struct roster *roster, const struct record *record);
/* What an undo record calls it. The game record has no id, and goes by "". */
const char *state_key(const struct record *record);
struct stream state_hash(const char *line);
/* Tells whether a record is still as a command left it, in any order of keys. Empty for none. */
struct word state_digest(const struct record *record);
/* Replaces a game's roster with a copy of another's, without its history. */
void copy_state(struct game *copy, const struct game *original);
