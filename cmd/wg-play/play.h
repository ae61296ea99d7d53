/* What the parts of wg-play share. */
#pragma once

#include "cli/verb.h"
#include "prompt/prompt.h"

extern const struct phrase phrases[];

/* Runs a tool, and returns its status. Its output gathers in `caught`, unless that is NULL. */
int run_command(const struct strings *words, const struct strings *options, struct text *caught,
		struct error *error);

/* A terminal's line editor, with history and completion. */
struct editor;
struct editor *editor_open(const struct prompt *prompt);
/* The next line, which is empty after Ctrl-C; or NULL after Ctrl-D. */
const char *editor_read(struct editor *editor);
void editor_close(struct editor *editor);
