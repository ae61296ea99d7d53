/*
 * Commands that were taken back, for redo. They are kept beside the game and not in it, so that an
 * undo leaves the game's file just as it was.
 */
#pragma once

#include "base/json.h"
#include "game/store.h"

/* The list that is kept for a game, the latest last. Empty if there is none that can be used. */
json_t *redo_load(const struct store *store);
/* Keeps a list for a game that is locked. */
bool redo_save(const struct store *store, json_t *list, struct error *error);
void redo_forget(const struct store *store);
/* An undo leaves no mark in the game, so the id of its line is kept with what it took back. */
void redo_sign(json_t *list, const char *line_id);
/* Whether a line with this id was such an undo, or was taken back by one. */
bool redo_has_line(const struct store *store, const char *line_id);
