/*
 * A saved game's past: the events and undo records that follow its roster. Few commands need them,
 * so they are held unparsed, as one record of type RECORD_PAST, until one does. That is safe
 * because each command carries a checksum of all the history before it.
 */
#pragma once

#include "record/roster.h"

/* Whether the reader has come to a line of the past, as we write it. */
bool past_begins(struct reader *reader, struct error *error);
/*
 * Takes the rest of the file as one record. NULL, with nothing taken, if there is more to it than
 * the past or it is not as we left it, and so must be read line by line.
 */
struct record *past_read(struct reader *reader, struct error *error);
/* Parses the past, if it is still held as one record. A bad line is reported. */
void past_unfold(struct roster *roster, struct reporter reporter);
/* Parses only as much as the last so many commands left. */
void past_unfold_commands(struct roster *roster, int count, struct reporter reporter);
/* Parses it backwards, a few commands at a time, until what is parsed passes a test. */
void past_unfold_until(struct roster *roster, bool (*is_enough)(const struct roster *),
		       struct reporter reporter);
/* Adds the past to a text as record_write() would, by handing over its memory. */
void past_move(struct text *out, struct record *past);

/* Whether it is an event or an undo record. */
bool is_history(const struct record *record);
/* Whether it is the undo record that begins a command. */
bool is_command(const struct record *record);
/* How many commands a game has had, parsed or not. */
int count_commands(const struct roster *roster);

/* Gives a command the checksum of the history before it. */
void past_keep_sum(struct record *command, uint32_t sum);
