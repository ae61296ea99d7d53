/* How good a spot is to stand on. Nobody moves and shoots, so who comes in range is shot first. */
#pragma once

#include "rules/one_hour/board/board.h"

/* The enemies that matter to one piece's move. */
struct exposure {
	const struct board *board;
	const struct piece *piece, *enemies[PIECE_LIMIT];
	int count;
};

/* How far it can shoot or charge. */
static inline int reach_of(const struct board *board, const struct piece *piece)
{
	const struct kind *kind = kind_of_piece(board, piece);
	return kind->troop == TROOP_CAVALRY ? kind->ability.move + board->ground->across
					    : kind->ability.range;
}

void exposure_begin(struct exposure *exposure, const struct board *board,
		    const struct piece *piece);
/* In half inches of march. It may stop counting at `enough`. */
int cost_of_standing(const struct exposure *exposure, struct spot spot, int enough);
