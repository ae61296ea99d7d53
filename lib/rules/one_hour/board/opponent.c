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
		EACH_ORDER(order, plan)
			if (stage_of(order) == stage && order->action != ACTION_STAND &&
			    !board_allows(board, order).kind) {
				board_give(board, order);
				given.orders[given.count++] = *order;
			}
	*plan = given;
}

void give_by_skill(struct guide *guide, struct board *board, enum skill skill, struct stream mind,
		   struct plan *plan)
{
	if (skill == SKILL_STRONG)
		give_by_search(guide, board, mind, plan);
	else
		give_by_script(guide, board, STEADY, plan);
}

int play_game(struct guide *guide, struct board board, const enum skill *players, struct play *play,
	      struct stream mind)
{
	while (board.winner == PLAYING) {
		give_by_skill(guide, &board, players[board.to_move], mind, NULL);
		board_finish(play, &board, NULL);
	}
	return board.winner;
}
