/* How good a spot is to stand on. Nobody moves and shoots, so who comes in range is shot first. */
#pragma once

#include "rules/one_hour/board/board.h"

/* The enemies that matter to one piece's move. */
struct exposure {
	const struct board *board;
	const struct piece *piece, *enemies[PIECE_LIMIT];
	int count;
};

void exposure_begin(struct exposure *exposure, const struct board *board,
		    const struct piece *piece);
/* In half inches of march. It may stop counting at `enough`. */
int cost_of_standing(const struct exposure *exposure, struct spot spot, int enough);
