/*
 * All that wg knows of older files. One is brought up to date in memory as it is read, and the
 * next command saves that among its own changes. So a look at it changes nothing, and an undo
 * gives back the old records.
 */
#pragma once

#include "game/game.h"

/* Whether it is the game record of an old game, all of which must be in hand to be upgraded. */
bool is_old_game(const struct record *record);
/* Upgrades whatever is old in what has been read. This comes before its fields are checked. */
void upgrade_roster(struct game *game, struct reporter reporter);
/* The same for one record that comes with no game, and so does not say how old it is. */
void upgrade_loose_record(struct record *record, struct reporter reporter);
/* Upgrades only an old game's history, which is all that undo and redo need. */
void upgrade_history(struct game *game, struct reporter reporter);
/* Gives an old campaign its capitals, its occupied cities and its battles' estimates. */
void upgrade_campaign(struct game *game);
/* Tells of any house table that an old game was played with, and does not carry. */
void note_lost_tables(struct game *game);
