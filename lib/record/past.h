/*
 * A saved game's past: the events and undo records that follow its roster. Few commands need them,
 * so they are held unparsed, as one record of type RECORD_PAST, until one does.
 */
#pragma once

#include "record/roster.h"

/* Whether the reader has come to a line of the past, as we write it. */
bool past_begins(struct reader *reader, struct error *error);
/* Takes the rest of the file as one record. NULL, with nothing taken, if there is more to it. */
struct record *past_read(struct reader *reader, struct error *error);

/* Parses the past, if it is still held as one record. A bad line is reported. */
void past_unfold(struct roster *roster, struct reporter reporter);
/* Parses only as much as the last command left. */
void past_unfold_last_command(struct roster *roster, struct reporter reporter);
/* Adds the past to a text as record_write() would, by handing over its memory. */
void past_move(struct text *out, struct record *past);

/* Is shown what members were before each command that changed them, the earliest first. */
struct past_visitor {
	bool (*wants)(void *context, const char *id);
	void (*take)(void *context, const char *id, const struct record *was);
	void *context;
};

/* Parses only the states that the visitor wants. */
void past_visit_states(const struct roster *roster, struct past_visitor visitor);
