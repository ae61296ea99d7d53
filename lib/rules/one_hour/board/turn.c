/* The dice of a side's turn, what follows from them, and the end of the game. */
#include "rules/one_hour/board/board.h"

#include <limits.h>

struct fight {
	struct play *play;
	struct board *board;
	const struct watcher *watcher;
	int hits[PIECE_LIMIT]; /* of each strike */
};

static void begin(const struct watcher *watcher, enum happening what, int unit, int other)
{
	if (watcher)
		watcher->begin(watcher->context, what, unit, other);
}

static void end(const struct watcher *watcher, enum happening what, int unit, int result)
{
	if (watcher)
		watcher->end(watcher->context, what, unit, result);
}

static int roll_strike(const struct fight *fight, const struct strike *strike)
{
	const struct ground *ground = fight->board->ground;
	struct piece *piece = &fight->board->pieces[strike->unit];
	const struct piece *target = &fight->board->pieces[strike->target];
	const struct kind *kind = kind_of_piece(fight->board, piece);
	enum happening what = strike->is_charge ? CHARGES : SHOOTS;
	begin(fight->watcher, what, strike->unit, strike->target);
	int hits = strike->is_charge
			   ? ohw_charge(fight->play, ground->played, 0, strike->is_uphill,
					strike->is_flank)
			   : ohw_shoot(fight->play, ground->played,
				       (struct shot){
					       kind->troop, inches_between(piece->at, target->at),
					       .cover = terrain_at(ground, target->at) & COVER,
					       .from_town = terrain_at(ground, piece->at) >>
								    TERRAIN_TOWN &
							    1,
					       .ability = &kind->ability });
	piece->has_fired = piece->has_fired || !strike->is_charge;
	end(fight->watcher, what, strike->unit, most_of(hits, 0));
	return most_of(hits, 0);
}

static bool can_reach(const struct board *board, const struct piece *piece, struct spot to)
{
	return !board_allows_move(board, piece, to, BOARD_LIMIT).kind;
}

static void test_morale(const struct fight *fight, struct piece *piece, struct morale_test test,
			const struct piece *nearest)
{
	const struct board *board = fight->board;
	struct variants played = board->ground->played;
	int unit = place_of_piece(board, piece);
	begin(fight->watcher, TESTS, unit, place_of_piece(board, nearest));
	test.troop = kind_of_piece(board, piece)->troop;
	test.hits += piece->hits;
	test.led = piece->is_led;
	test.american = board->ground->is_american[piece->side];
	struct spot rear = spot_beyond(nearest->at, piece->at,
				       ohw_retiring_inches(fight->play, played, test.american));
	test.blocked = ohw_is_foot(test.troop) && test.hits > 1 && !can_reach(board, piece, rear);
	struct morale_result result = ohw_test_morale(fight->play, played, test);
	piece->hits = (short)least_of(result.hits, SHRT_MAX);
	if (result.outcome == TEST_ELIMINATED) {
		piece->presence = GONE;
	} else if (result.outcome == TEST_RETIRES) {
		piece->at = rear;
		piece->has_retired = true;
	}
	end(fight->watcher, TESTS, unit, result.outcome);
}

/* Cavalry with no room to retire go back as far as they can. */
static void fall_back(const struct fight *fight, struct piece *piece, const struct piece *defender)
{
	const struct board *board = fight->board;
	int inches = board->ground->numbers[OHW_RETIRE], unit = place_of_piece(board, piece);
	while (inches > 0 && !can_reach(board, piece, spot_beyond(defender->at, piece->at, inches)))
		inches--;
	begin(fight->watcher, FALLS_BACK, unit, place_of_piece(board, defender));
	piece->at = spot_beyond(defender->at, piece->at, most_of(inches, 0));
	end(fight->watcher, FALLS_BACK, unit, inches);
}

static void follow_up(const struct fight *fight, int target, bool was_charged)
{
	struct board *board = fight->board;
	const struct piece *defender = &board->pieces[target];
	for (int i = 0; i < board->strike_count; i++) {
		const struct strike *strike = &board->strikes[i];
		struct piece *piece = &board->pieces[strike->unit];
		if (strike->target != target)
			continue;
		if (strike->is_charge && defender->presence != GONE) {
			fall_back(fight, piece, defender);
		} else if (strike->advances && fight->hits[i] && defender->presence == GONE &&
			   !was_charged && can_reach(board, piece, defender->at)) {
			begin(fight->watcher, ADVANCES, strike->unit, target);
			piece->at = defender->at;
			end(fight->watcher, ADVANCES, strike->unit, 0);
			return;
		}
	}
}

/* A target tests once, for all that was done to it. Returns whether it was charged. */
static bool answer_strikes(const struct fight *fight, int first)
{
	struct board *board = fight->board;
	struct piece *target = &board->pieces[board->strikes[first].target];
	const struct piece *nearest = &board->pieces[board->strikes[first].unit];
	struct morale_test test = { 0 };
	for (int i = first; i < board->strike_count; i++) {
		const struct piece *attacker = &board->pieces[board->strikes[i].unit];
		if (board->strikes[i].target != board->strikes[first].target)
			continue;
		test.hits += fight->hits[i];
		test.charged = test.charged || board->strikes[i].is_charge;
		nearest = apart_squared(attacker->at, target->at) <
					  apart_squared(nearest->at, target->at)
				  ? attacker
				  : nearest;
	}
	if (test.hits)
		test_morale(fight, target, test, nearest);
	return test.charged;
}

void board_fight(struct play *play, struct board *board, const struct watcher *watcher)
{
	struct fight fight;
	uint64_t tested = 0, charged = 0;
	fight.play = play;
	fight.board = board;
	fight.watcher = watcher;
	for (int i = 0; i < board->strike_count; i++)
		fight.hits[i] = roll_strike(&fight, &board->strikes[i]);
	for (int i = 0; i < board->strike_count; i++) {
		uint64_t target = UINT64_C(1) << board->strikes[i].target;
		charged |= !(tested & target) && answer_strikes(&fight, i) ? target : 0;
		tested |= target;
	}
	for (; tested; tested &= tested - 1)
		follow_up(&fight, __builtin_ctzll(tested), charged & tested & -tested);
	board->strike_count = 0;
}

/* If its own place is taken, a reinforcement comes on at the nearest that is free, or waits. */
static void bring_on(struct board *board, struct piece *piece, const struct watcher *watcher)
{
	int least = INT_MAX, reach = board_allows_stand(board, piece, piece->at).kind
					     ? 2 * board->ground->across
					     : 0;
	struct spot best = piece->at;
	for (int y = -reach; y <= reach; y++)
		for (int x = -reach; x <= reach; x++) {
			struct spot spot = { piece->at.x + x, piece->at.y + y };
			/* It keeps to the edge by which it comes, if it can. */
			int inward = least_of(least_of(spot.x, board->ground->width - spot.x),
					      least_of(spot.y, board->ground->depth - spot.y)),
			    cost = squared(x) + squared(y) + 4 * inward;
			if (cost < least && !board_allows_stand(board, piece, spot).kind) {
				least = cost;
				best = spot;
			}
		}
	if (least == INT_MAX) {
		piece->arrives = (short)(board->turn + 1);
		return;
	}
	begin(watcher, ARRIVES, place_of_piece(board, piece), -1);
	piece->at = best;
	piece->presence = ON_TABLE;
	end(watcher, ARRIVES, place_of_piece(board, piece), 0);
}

int holder_of(const struct board *board, int objective)
{
	bool is_near[2] = { false, false };
	EACH_PIECE(piece, board)
	if (piece->presence == ON_TABLE &&
	    apart_squared(piece->at, board->ground->objectives[objective]) <=
		    squared(board->ground->hold))
		is_near[piece->side] = true;
	return is_near[0] == is_near[1] ? -1 : is_near[1];
}

int units_left(const struct board *board, int side)
{
	int count = 0;
	EACH_PIECE(piece, board)
	count += piece->side == side && piece->presence != GONE;
	return count;
}

int board_leader(const struct board *board)
{
	int lead = 0, first = units_left(board, 0), second = units_left(board, 1);
	for (int i = 0; i < board->ground->objective_count && first && second; i++) {
		int holder = holder_of(board, i);
		lead += (holder == 0) - (holder == 1);
	}
	lead = lead ? lead : first - second;
	return lead ? lead < 0 : DRAWN;
}

void board_pass(struct board *board, const struct watcher *watcher)
{
	bool remains[2] = { false, false }, ends_turn = board->to_move != board->ground->first;
	for (struct piece *piece = board->pieces; piece < board->pieces + board->count; piece++) {
		piece->has_orders = false;
		piece->has_retired = piece->has_retired && piece->side != board->to_move;
		remains[piece->side] = remains[piece->side] || piece->presence != GONE;
	}
	if (!remains[0] || !remains[1] || (ends_turn && board->turn >= board->ground->turns)) {
		board->winner = board_leader(board);
		return;
	}
	board->to_move = !board->to_move;
	board->turn += ends_turn;
	for (struct piece *piece = board->pieces; ends_turn && piece < board->pieces + board->count;
	     piece++)
		if (piece->presence == AWAITED && piece->arrives <= board->turn)
			bring_on(board, piece, watcher);
}
