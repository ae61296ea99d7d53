#include "rules/one_hour/board/opponent.h"

#include <limits.h>

const struct names skills = { .list = LIST("quick", "strong") };

const struct piece *nearest_enemy(const struct board *board, int side, struct spot spot)
{
	const struct piece *nearest = NULL;
	int least = INT_MAX;
	EACH_PIECE(piece, board)
		if (piece->side != side && piece->presence == ON_TABLE &&
		    apart_squared(spot, piece->at) < least) {
			least = apart_squared(spot, piece->at);
			nearest = piece;
		}
	return nearest;
}

void give_plan(struct board *board, struct plan *plan)
{
	struct plan given = { .prospect = plan->prospect };
	for (int stage = 0; stage < STAGES; stage++)
		for (const struct order *order = plan->orders; order < plan->orders + plan->count;
		     order++)
			if (stage_of(order) == stage && order->action != ACTION_STAND &&
			    !board_allows(board, order).kind) {
				board_give(board, order);
				given.orders[given.count++] = *order;
			}
	*plan = given;
}

int play_game(struct guide *guide, struct board board, const enum skill *players, struct play *play,
	      struct stream mind)
{
	struct plan plan;
	while (board.winner == PLAYING) {
		if (players[board.to_move] == SKILL_STRONG)
			give_by_search(guide, &board, mind, &plan);
		else
			give_by_script(guide, &board, STEADY, NULL);
		board_finish(play, &board, NULL);
	}
	return board.winner;
}
