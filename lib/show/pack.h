/* The pages to print for a game: each side's, its labels, and the umpire's. */
#pragma once

#include "game/game.h"
#include "show/style.h"

struct pack_page {
	struct text name, contents;
};

struct pack {
	const char *directory;
	const char *option; /* that named the folder, for messages */
	bool is_whole;	    /* so any other page of ours in the folder is out of date */
	struct pack_page *pages;
	size_t count;
	bool made_folder;
};

/* Adds an empty page. Returns it, or NULL if another has that name. */
struct text *pack_add(struct pack *pack, const char *name, const char *ending, struct error *error);
struct pack pack_make(struct game *game, struct style style, const char *directory);
/* Writes the pages beside their places, so that any fault comes before a game is saved. */
void pack_draft(struct pack *pack, bool overwrites, struct error *error);
/*
 * Puts the drafts in their places, or takes them away if the game has failed, and frees the pack.
 * It may tell of the pages by an event.
 */
void pack_finish(struct game *game, struct pack *pack, bool tells);
/* Takes the drafts away, and frees the pack. */
void pack_discard(struct pack *pack);
