/* The pages to print for a game: each side's, its labels, and the umpire's. */
#pragma once

#include "game/game.h"
#include "show/style.h"

struct pack_page {
	struct text path, html;
};

struct pack {
	const char *directory;
	struct pack_page *pages;
	size_t count;
};

/* Makes the pages and their folder, so that most faults come before any game is saved. */
struct pack pack_make(struct game *game, struct style style, const char *directory);
/* Writes them unless the game has failed, and frees them. It may tell of that by an event. */
void pack_write(struct game *game, struct pack *pack, bool tells);
