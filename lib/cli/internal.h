/* What the files of lib/cli need of each other. */
#pragma once

#include "cli/verb.h"

extern const struct field option_json, option_text, option_tables, option_all, option_help,
	option_version;

enum { OPTION_ROOM = 64 };

/* A verb's own options and then its kind's, ending with NULL. Returns how many are its own. */
size_t options_of(const struct verb *verb, const struct field *options[OPTION_ROOM]);
const struct field *const *arguments_of(const struct verb *verb);
/* "QUALITY" for an argument, and "--turn" for an option. */
struct word field_label(const struct field *field);
struct word field_title(const struct verb *verb, const struct field *field);

/* The place in argv of the verb, or 0. */
int find_verb_word(int argc, char **argv);
const struct verb *verb_named(const struct tool *tool, const char *name);
/* Fills in call->verb and call->options. False if there is nothing more to do. */
bool parse_arguments(struct call *call, int argc, char **argv);
void print_tool_help(struct call *call);
void print_verb_help(struct call *call);
void print_completions(struct call *call, int count, char **words);

void run_verb(struct call *call);

void run_on_roster(struct call *call);
void run_on_game(struct call *call, const char *path);
/* Into the roster, or through a filter. False if reading had to stop. */
bool read_path(struct call *call, const char *path, bool streams);
/* Leaves in the roster only the events and odds of this run. */
void keep_only_news(struct call *call);
void run_look_up(struct call *call);
void open_dice(struct call *call);
/* The seed that an option, the record or the game gives; else NULL. */
const char *known_seed(struct call *call);
json_t *dice_json(const struct dice *dice);

void open_output(struct call *call);
/* Writes the roster, as JSON or as text. */
void write_roster(struct call *call);
void flush_all(struct call *call);
/* Prints an error, notes its status and clears it. */
void report(void *call, struct error *error);
