/* Putting a unit somewhere without a move: in its zone before the game, or by the umpire's word. */
#include "rules/one_hour/board/deploy.h"
#include "sets/one_hour/board/match.h"

static struct zone zone_of_side(const struct match *match, int side)
{
	const struct posting *posting = &match->battle.postings[side];
	return (struct zone){ &match->battle.ground,
			      { posting->area, posting->area ? NO_EDGE : posting->edge },
			      posting->depth > 0 ? posting->depth : match->arena->zone };
}

/* One that comes on has its disc at the edge. */
static struct zone zone_of(const struct match *match, const struct record *unit)
{
	struct way entry = entry_of(&match->battle, unit);
	return is_way(entry)
		       ? (struct zone){ &match->battle.ground, entry, match->arena->across / 2.0 }
		       : zone_of_side(match, side_index(&match->battle, unit));
}

bool has_zone(const struct match *match, const struct record *unit)
{
	return is_way(zone_of(match, unit).way);
}

bool is_by_its_entry(const struct match *match, const struct record *unit, struct spot spot)
{
	struct way entry = entry_of(&match->battle, unit);
	return !is_way(entry) ||
	       zone_has(match->arena,
			(struct zone){ &match->battle.ground, entry, 2 * match->arena->across },
			spot);
}

/* The middle of the enemy's zone, or else of the units that he has on the table. */
static struct spot front_of(const struct match *match, int side)
{
	struct zone zone = zone_of_side(match, !side);
	struct point sum = { 0, 0 };
	int count = 0;
	EACH_PIECE(piece, &match->board)
		if (is_enemy_of(piece, side) &&
		    !record_has(match->records[place_of_piece(&match->board, piece)],
				&field_deployed_by)) {
			sum = point_plus(sum, point_at(piece->at), 1);
			count++;
		}
	struct point middle = is_way(zone.way) ? way_point(zone.ground, zone.way)
			      : count	       ? (struct point){ sum.x / count, sum.y / count }
					       : box_centre(ground_bounds(zone.ground));
	return (struct spot){ (int)middle.x, (int)middle.y };
}

uint64_t match_deploy(struct match *match, uint64_t units)
{
	struct board *board = &match->board;
	struct zone zones[PIECE_LIMIT];
	for (int unit = 0; unit < board->count; unit++) {
		zones[unit] = zone_of(match, match->records[unit]);
		if (!(units >> unit & 1))
			continue;
		record_set_text(match->records[unit], &field_deployed_by, "computer");
		board->pieces[unit].presence =
			board->pieces[unit].arrives > board->turn ? AWAITED : ON_TABLE;
	}
	const struct spot fronts[SIDES] = { front_of(match, 0), front_of(match, 1) };
	uint64_t crowded_out = units ? deploy_pieces(board, units, zones, fronts) : 0;
	for (int unit = 0; unit < board->count; unit++) {
		struct record *record = match->records[unit];
		if (!(units >> unit & 1))
			continue;
		record_set_number(record, &field_x, board->pieces[unit].at.x);
		record_set_number(record, &field_y, board->pieces[unit].at.y);
		if (!record_has(record, &field_facing))
			record_set_choice(record, &field_facing, board->pieces[unit].facing);
		board->pieces[unit].facing = (unsigned char)record_choice(record, &field_facing);
	}
	return crowded_out;
}

/* A spot and any facing, read as a move would be. */
static struct order read_spot(const struct match *match, const char *unit, const char *const *where)
{
	struct error *error = &match->game->error;
	AUTO_TEXT typed = { 0 };
	int place = failed(error) ? -1 : match_unit(match, unit);
	if (place < 0)
		return (struct order){ 0 };
	text_add(&typed, "%s move", id_at(match, place));
	for (; *where; where++)
		text_add(&typed, " %s", *where);
	struct order order = order_read(match, typed.chars);
	if (failed(error)) {
		error->status = STATUS_OK;
		fail(error, STATUS_USAGE, "give a place and any facing, such as 10,9 ne");
	}
	return order;
}

static bool put(struct match *match, const struct order *order, struct refusal refusal)
{
	struct piece *piece = &match->board.pieces[order->unit];
	if (refusal.kind)
		return fail(&match->game->error, STATUS_DATA, "%s cannot be put there: %s",
			    id_at(match, order->unit),
			    why_refused(match, &match->board, order, refusal).chars);
	piece->at = order->to;
	piece->facing = (unsigned char)order->facing;
	settle_melees(&match->board);
	for (int unit = 0; unit < match->board.count; unit++)
		match_keep_piece(match, unit);
	return true;
}

static void tell_placing(const struct match *match, const struct order *order, const char *result,
			 const char *how)
{
	record_set(announce(match->game, RULE_BOARD_TURN, match->records[order->unit], result,
			    "%s at %d,%d, facing %s", how, order->to.x, order->to.y,
			    facings.list[order->facing]),
		   &event_positions, match_positions(match));
	drop_spoiled_orders(match);
}

void board_place(struct game *game, const char *unit, const char *const *where)
{
	AUTO_MATCH match = match_of(game);
	const struct order order = read_spot(&match, unit, where);
	const struct piece *piece = &match.board.pieces[order.unit];
	if (!failed(&game->error) &&
	    put(&match, &order,
		piece->presence >= GONE ? (struct refusal){ NO_SUCH_UNIT, 0 }
					: board_allows_place(&match.board, piece, order.to)))
		tell_placing(&match, &order, "placed",
			     piece->presence == AWAITED ? "The umpire will bring it on"
							: "The umpire puts it");
}

bool may_choose_start(const struct match *match, int unit)
{
	const struct board *board = &match->board;
	return record_has(match->records[unit], &field_deployed_by) &&
	       (board->pieces[unit].presence == AWAITED ||
		(board->turn <= 1 && board->to_move == match->arena->first &&
		 board->winner == PLAYING));
}

bool may_start_at(const struct match *match, int unit, struct spot spot)
{
	return zone_has(match->arena, zone_of(match, match->records[unit]), spot) &&
	       !may_begin_at(&match->board, &match->board.pieces[unit], spot, 0).kind;
}

static bool may_deploy(const struct match *match, const struct order *order)
{
	struct zone zone = zone_of(match, match->records[order->unit]);
	struct error *error = &match->game->error;
	if (!record_has(match->records[order->unit], &field_deployed_by))
		fail(error, STATUS_DATA, "the scenario gives it its place");
	else if (!may_choose_start(match, order->unit))
		fail(error, STATUS_DATA,
		     "it is too late to deploy, as the first move has been played");
	else if (!zone_has(match->arena, zone, order->to) && zone.way.feature)
		fail(error, STATUS_DATA, "%d,%d is outside its zone, which is %s%s", order->to.x,
		     order->to.y, zone.way.edge == NO_EDGE ? "" : "the end of ",
		     way_name(zone.way).chars);
	else if (!zone_has(match->arena, zone, order->to))
		fail(error, STATUS_DATA, "%d,%d is outside its zone, which is within %s of %s",
		     order->to.x, order->to.y, in_inches(zone.depth).chars,
		     way_name(zone.way).chars);
	return !failed(error) || error_place(error, "%s", id_at(match, order->unit));
}

void board_deploy(struct game *game, const char *unit, const char *const *where)
{
	AUTO_MATCH match = match_of(game);
	const struct order order = read_spot(&match, unit, where);
	const struct piece *piece = &match.board.pieces[order.unit];
	uint64_t in_the_way = 0;
	if (failed(&game->error) || !may_deploy(&match, &order))
		return;
	/* Friends whom the player has not placed himself make room. */
	for (struct refusal refusal;
	     (refusal = may_begin_at(&match.board, piece, order.to, in_the_way)).kind ==
		     ENDS_TOO_NEAR &&
	     match.board.pieces[refusal.cause].side == piece->side &&
	     equal(record_text(match.records[refusal.cause], &field_deployed_by), "computer");)
		in_the_way |= UINT64_C(1) << refusal.cause;
	if (!put(&match, &order, may_begin_at(&match.board, piece, order.to, in_the_way)))
		return;
	record_set_text(match.records[order.unit], &field_deployed_by, "player");
	if (match_deploy(&match, in_the_way))
		fail(&game->error, STATUS_DATA, "%s: that leaves no room for the others",
		     id_at(&match, order.unit));
	for (uint64_t rest = in_the_way; rest; rest &= rest - 1) {
		struct spot at = match.board.pieces[__builtin_ctzll(rest)].at;
		announce(game, RULE_BOARD_TURN, match.records[__builtin_ctzll(rest)], "makes-room",
			 "Makes room, and goes to %d,%d", at.x, at.y);
	}
	tell_placing(&match, &order, "deploys",
		     piece->presence == AWAITED ? "Will come on" : "Deploys");
}
