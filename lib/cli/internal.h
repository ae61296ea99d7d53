/* What the files of lib/cli need of each other. */
#pragma once

#include "cli/verb.h"

extern const struct field option_files, option_json, option_text, option_help, option_version;

/* Lists in `args` a verb's own options, then its kind's, and then its arguments. */
void accept_args(struct args *args, const struct verb *verb);
const struct field *const *arguments_of(const struct verb *verb);

/* The place in argv of the verb, or 0. */
int find_verb_word(const struct tool *tool, int argc, char **argv);
const struct verb *verb_named(const struct tool *tool, const char *name);
/* Fills in call->verb and call->args. False if there is nothing more to do. */
bool parse_arguments(struct call *call, int argc, char **argv);
void print_tool_help(struct call *call);
void print_verb_help(struct call *call);
void print_completions(struct call *call, int count, char **words);

void run_verb(struct call *call);
void run_on_roster(struct call *call);
/* It comes before that, and before a saved game takes in the tables that are in play. */
void take_set_options(struct call *call);
void run_on_game(struct call *call, const char *path);
/* Reads a saved game, which must be whole. */
bool read_game(struct call *call, const char *path);
/* Runs a filter on a record, if that is of its subject; and on each record of a file, as it comes.
 */
void filter_record(struct call *call, struct record *record);
void stream_file(struct call *call, struct reader *reader, struct error *error);
/* Reads a file into the roster, or through a filter. False if reading had to stop. */
bool read_path(struct call *call, const char *path);
/* Checks the records that were read, and takes the tables and as much of the past as is needed. */
void finish_reading(struct call *call);

/* What takes a game's faults, notes and odds to standard error and standard output. */
struct listener listener_of(struct call *call);
void open_output(struct call *call);
/* Writes the roster, as JSON or as text. */
void write_roster(struct call *call);
/* The end of a message about a fault that came after the game was saved; else "". */
const char *saved_or_not(const struct call *call);
void flush_all(struct call *call);
/* Prints an error, notes its status and clears it. */
void report_fault(void *call, struct error *error);
