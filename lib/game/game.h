/*
 * The saved game: the game record, the roster, and then its history. Each command adds an undo
 * record that names it, one for each record that it changed, and its events.
 */
#pragma once

#include "record/roster.h"

/* The game record and the members as they were read, before any change. */
struct snapshot {
	struct record **records;
	size_t count;
};

struct snapshot game_snapshot(const struct roster *roster);
/* How many of its members a command has changed, and how many it has removed. */
struct changes {
	size_t changed, removed;
};

struct changes game_changes(struct snapshot before);
/* Adds the undo records for a command. False if it did nothing. */
bool game_record_command(struct roster *roster, struct snapshot before, const char *command);
/* Takes back the last command, and says what it was. */
bool game_undo(struct roster *roster, struct text *command, struct error *error);
/* The contents of its file. Fails if that could not be read back. */
bool game_write(struct text *out, struct roster *roster, struct error *error);
