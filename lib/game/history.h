/*
 * The saved game: the game record, its house tables, the roster, and then its history. Each command
 * adds an undo record that names it, one for each record that it changed, and its events.
 */
#pragma once

#include "game/seat.h"

/* The game record, tables and members as they were read, before any change. */
struct snapshot {
	struct record **records;
	size_t count;
};

/* How many of a snapshot's members a command has changed, and how many it has removed. */
struct changes {
	size_t changed, removed;
};

struct snapshot history_snapshot(const struct roster *roster);
struct changes history_changes(struct snapshot before);
/* A command as it was typed; and, if it came from a seat, whose it was. */
struct signature {
	const char *command;
	const char *seat, *line_id; /* either may be NULL */
	bool is_final;		    /* its seat may not take it back */
};

/* Whether a command has rolled or revealed anything, ended a turn, or changed another's side. */
bool history_is_past_recall(struct snapshot before, struct seat seat);
bool history_has_line(const struct roster *roster, const char *line_id);
/* What the record that begins a command says of it. */
struct signature signature_in(const struct record *command);
/* Adds the undo records for a command. False if it did nothing. */
bool history_add(struct roster *roster, struct snapshot before, struct signature signature);
/* Adds the contents of the game's file, using up its past. Fails if it could not be read back. */
bool history_write(struct text *out, struct roster *roster, bool logs_new_events,
		   struct error *error);

/* A new object of each record's line before the first command that changed it, by its id. */
json_t *history_first_lines(const struct roster *roster);
