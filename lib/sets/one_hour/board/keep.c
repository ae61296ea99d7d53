/* From the board back to the records. */
#include "sets/one_hour/board/match.h"

static void keep_flag(struct record *record, const struct field *field, bool flag)
{
	if (flag)
		record_set_flag(record, field, true);
	else
		record_clear(record, field);
}

void match_keep_piece(const struct match *match, int unit)
{
	const struct piece *piece = &match->board.pieces[unit];
	struct record *record = match->records[unit];
	record_set_number(record, &field_x, piece->at.x);
	record_set_number(record, &field_y, piece->at.y);
	record_set_choice(record, &field_facing, piece->facing);
	if (piece->hits || record_has(record, &field_hits))
		record_set_number(record, &field_hits, piece->hits);
	keep_flag(record, &field_has_fired, piece->has_fired);
	keep_flag(record, &field_retired, piece->has_retired && piece->presence == ON_TABLE);
	record_clear(record, &field_locked_with);
	if (piece->foe)
		record_set_text(record, &field_locked_with, id_at(match, piece->foe - 1));
	if (piece->presence == EXITED && !record_flag(record, &field_off_table))
		take_off(record, match->arena->goals[piece->left_by].where);
	if (piece->presence == GONE && is_in_play(record))
		record_set_choice(record, &field_state, UNIT_ELIMINATED);
	if (piece->presence == AWAITED)
		record_set_number(record, &field_arrives,
				  least_of(piece->arrives, field_arrives.most));
}

static void match_keep_holders(const struct match *match)
{
	for (int i = 0; i < match->arena->goal_count; i++)
		if (!match->arena->goals[i].is_exit)
			keep_holding(match->game->roster.game, &match->battle,
				     match->arena->goals[i].where.feature,
				     (struct holding){ true, sides_at(&match->board, i),
						       match->board.tenures[i] });
}

void board_find_holders(struct game *game)
{
	if (!has_board(game))
		return;
	AUTO_MATCH match = match_of(game);
	match_keep_holders(&match);
}

void match_keep_state(const struct match *match)
{
	const struct board *board = &match->board;
	struct record *head = match->game->roster.game;
	for (int unit = 0; unit < board->count; unit++)
		match_keep_piece(match, unit);
	if (match->arena->counts_turns)
		match_keep_holders(match);
	record_set_number(head, &field_turn, board->turn);
	for (int wait = 0; wait < match->arena->wait_count; wait++)
		if (!(board->waits >> wait & 1))
			end_wait(match->game, match->waiters[wait]);
	record_set_text(head, &field_to_move, match->sides[board->to_move]);
	if (board->winner != PLAYING)
		record_set_text(head, &field_winner,
				board->winner == DRAWN ? "draw" : match->sides[board->winner]);
}

json_t *match_positions(const struct match *match)
{
	json_t *positions = json_object();
	EACH_PIECE(piece, &match->board)
		if (piece->presence == ON_TABLE)
			json_object_set_new(positions,
					    id_at(match, place_of_piece(&match->board, piece)),
					    json_pack("[iisi]", piece->at.x, piece->at.y,
						      facings.list[piece->facing], piece->hits));
	return positions;
}
