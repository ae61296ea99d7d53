/* What the parts of wg-play share. */
#pragma once

#include "cli/verb.h"
#include "prompt/prompt.h"

/* The parts of a phrase that both lists use. A phrase with no access is the umpire's. */
#define HELP(line, meaning) .example = (line), .help = (meaning)
#define SHOWN .reply = REPLY_ITS_OWN
#define ANY_SEAT .access = FOR_SEATS
#define SOLO_SEAT .access = FOR_SEATS | IF_NO_RIVAL
#define VIEW_PHRASE                                                                                \
	.word = "view", .tool = "wg-show", .flag = "json", .seat = "view", .reply = REPLY_RECORDS, \
	.is_rare = true, ANY_SEAT

extern const struct phrase phrases[];
/* Gives the prompt the phrases that suit the game as it now is. The one player among the computer's
 * nations gets his own seat. */
void choose_phrases(struct prompt *prompt);
/* Such as "turn 3> ". */
struct word prompt_shown(const struct prompt *prompt);

/* Runs a tool, and returns its status. Its output gathers in `caught`, unless that is NULL. */
int run_command(const struct strings *words, const struct strings *options, struct text *caught,
		struct error *error);

/* A terminal's line editor, with history and completion. */
struct editor;
struct editor *editor_open(const struct prompt *prompt);
/* The next line, which is empty after Ctrl-C; or NULL after Ctrl-D. */
const char *editor_read(struct editor *editor);
void editor_close(struct editor *editor);
