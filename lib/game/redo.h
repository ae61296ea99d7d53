/*
 * Commands that were taken back, for redo. They are kept beside the game and not in it, so that an
 * undo leaves the game's file just as it was.
 */
#pragma once

#include "base/json.h"

/* The list that is kept for the game at this path, the latest last. Empty if there is none. */
json_t *redo_load(const char *path);
/* Keeps the list, or forgets it if it is NULL or empty. */
void redo_save(const char *path, json_t *list, struct reporter reporter);
