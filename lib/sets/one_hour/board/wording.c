/* Orders as they are typed and told, and why one is refused. */
#include "sets/one_hour/board/match.h"

#include <ctype.h>
#include <math.h>

#define HOW_TO_ORDER                                                                               \
	"write UNIT move X,Y [FACING], UNIT face FACING, UNIT shoot TARGET [advance] or UNIT "     \
	"charge TARGET"

static const char *const compass[FACINGS] = { "north", "north-east", "east", "south-east",
					      "south", "south-west", "west", "north-west" };

static struct word next_word(const char **cursor)
{
	skip_spaces(cursor);
	size_t length = strcspn(*cursor, " \t");
	*cursor += length;
	return word("%.*s", (int)length, *cursor - length);
}

/* "10,9", or a way and a distance as "ne 6". */
static bool scan_spot(const char **cursor, struct spot from, struct order *order)
{
	long long x, y;
	const char *rest = *cursor;
	int facing = names_find(&facings, next_word(&rest).chars);
	skip_spaces(facing >= 0 ? &rest : cursor);
	if (facing >= 0 && scan_digits(&rest, &x) && x <= BOARD_LIMIT) {
		struct spot way = heading_of(facing);
		int step = facing % 2 ? (int)((double)x / M_SQRT2) : (int)x;
		order->to = (struct spot){ from.x + way.x * step, from.y + way.y * step };
		*cursor = rest;
		return true;
	}
	if (!scan_whole(cursor, &x) || !(skip(cursor, ", ") || skip(cursor, ",")) ||
	    !scan_whole(cursor, &y) || llabs(x) > 10000 || llabs(y) > 10000)
		return false;
	order->to = (struct spot){ (int)x, (int)y };
	return !**cursor || isspace((unsigned char)**cursor);
}

struct order order_read(const struct match *match, const char *typed)
{
	struct error *error = &match->game->error;
	const char *rest = typed;
	struct word unit = next_word(&rest);
	int action = names_find(&actions, next_word(&rest).chars);
	struct order order = { most_of(action, 0),
			       .unit = action < 0 ? 0 : most_of(0, match_unit(match, unit.chars)) };
	const struct piece *piece = &match->board.pieces[order.unit];
	bool is_whole =
		action >= 0 && (action != ACTION_MOVE || scan_spot(&rest, piece->at, &order));
	struct word last = next_word(&rest);
	if (action == ACTION_MOVE || action == ACTION_FACE) {
		order.facing = *last.chars || action == ACTION_FACE
				       ? names_find(&facings, last.chars)
				       : piece->facing;
		is_whole = is_whole && order.facing >= 0;
	} else if (action >= ACTION_SHOOT && *last.chars) {
		order.target = most_of(0, match_unit(match, last.chars));
		skip_spaces(&rest);
		order.advances = action == ACTION_SHOOT && skip(&rest, "advance");
	} else {
		is_whole = action == ACTION_STAND && !*last.chars;
	}
	if (!is_whole || *next_word(&rest).chars)
		fail(error, STATUS_USAGE, "\"%s\" is no order; " HOW_TO_ORDER, typed);
	return failed(error) ? (struct order){ 0 } : order;
}

struct word order_text(const struct match *match, const struct order *order)
{
	struct word rest =
		order->action == ACTION_MOVE
			? word(" %d,%d %s", order->to.x, order->to.y, facings.list[order->facing])
		: order->action == ACTION_FACE	? word(" %s", facings.list[order->facing])
		: order->action == ACTION_STAND ? word("%s", "")
						: word(" %s%s", id_at(match, order->target),
						       order->advances ? " advance" : "");
	return word("%s %s%s", id_at(match, order->unit), actions.list[order->action], rest.chars);
}

/* A tenth is as fine as anyone measures, but nothing that is over a limit may look within it. */
static struct word measured(double inches)
{
	double tenths = round(inches * 10) / 10;
	return in_inches(tenths == floor(tenths) && tenths != inches ? round(inches * 100) / 100
								     : tenths);
}

static double bearing_of(struct spot from, struct spot to)
{
	return fmod(atan2(to.x - from.x, to.y - from.y) * 180 / M_PI + 360, 360);
}

struct word way_in_words(struct spot from, struct spot to)
{
	return word("%s %s (bearing %03.0f) to %d,%d", measured(inches_between(from, to)).chars,
		    compass[facing_towards(from, to)], bearing_of(from, to), to.x, to.y);
}

void put_order_in_words(struct text *out, const struct match *match, const struct board *before,
			const struct order *order)
{
	const struct piece *piece = &before->pieces[order->unit],
			   *target = &before->pieces[order->target];
	if (order->action == ACTION_MOVE)
		text_add(out, "Moves %s, facing %s", way_in_words(piece->at, order->to).chars,
			 compass[order->facing]);
	else if (order->action == ACTION_FACE)
		text_add(out, "Pivots to face %s", compass[order->facing]);
	else if (order->action == ACTION_STAND)
		text_put(out, "Stands");
	else
		text_add(out, "%s %s, %s to the %s%s",
			 order->action == ACTION_SHOOT ? "Shoots at" : "Charges",
			 id_at(match, order->target),
			 measured(inches_between(piece->at, target->at)).chars,
			 compass[facing_towards(piece->at, target->at)],
			 order->advances ? ", with the bayonet to follow" : "");
}

static double off_line(struct spot from, struct spot to, struct spot spot)
{
	struct spot way = offset(from, to), aside = offset(from, spot);
	return abs(way.x * aside.y - way.y * aside.x) / inches_between(from, to);
}

static struct word why_not_move(const struct match *match, const struct board *board,
				const struct piece *piece, struct spot to, struct refusal refusal)
{
	const struct ground *ground = board->ground;
	const struct kind *kind = kind_of_piece(board, piece);
	struct word troop = equal(kind->name, troops.list[kind->troop])
				    ? ohw_troops_called(kind->troop)
				    : capitalized(kind->name);
	switch (refusal.kind) {
	case OFF_TABLE:
		return word("%d,%d is off the table, which is %d by %d inches", to.x, to.y,
			    ground->width, ground->depth);
	case TOO_FAR:
		return word("%d,%d is %s away, and its move is %d", to.x, to.y,
			    measured(inches_between(piece->at, to)).chars, refusal.cause);
	case CANNOT_ENTER:
		return refusal.cause == TERRAIN_RIVER
			       ? word("a river is crossed only by a bridge or ford")
			       : word("%s cannot enter %s terrain", troop.chars,
				      terrains.list[refusal.cause]);
	case CANNOT_STOP:
		return word("%s cannot stop in %s terrain, at %d,%d%s", troop.chars,
			    terrains.list[refusal.cause], to.x, to.y,
			    kind->full_move >> refusal.cause & 1 ? "; cross from bank to bank"
								 : "");
	case NOT_BANK_TO_BANK:
		return word("crossing a %s is a whole move, from bank to bank: begin and end "
			    "within %d inches of it",
			    terrains.list[refusal.cause], ground->bank);
	case ENDS_TOO_NEAR:
		return word("%d,%d is %s from %.40s, and centres keep %d apart", to.x, to.y,
			    measured(inches_between(to, board->pieces[refusal.cause].at)).chars,
			    id_at(match, refusal.cause), ground->across);
	default:
		return word(
			"it would pass %s from %.30s, and only skirmishers pass within %d",
			measured(off_line(piece->at, to, board->pieces[refusal.cause].at)).chars,
			id_at(match, refusal.cause), ground->across);
	}
}

static struct word why_not_attack(const struct match *match, const struct board *board,
				  const struct order *order, struct refusal refusal)
{
	const struct piece *piece = &board->pieces[order->unit],
			   *target = &board->pieces[order->target];
	struct word name = word("%.40s", id_at(match, order->target)),
		    apart = measured(inches_between(piece->at, target->at));
	switch (refusal.kind) {
	case NO_SUCH_TARGET:
		return word("%s %s", name.chars,
			    target->side == piece->side ? "is on its own side"
			    : target->presence == GONE	? "is eliminated"
							: "has not arrived");
	case NEVER_SHOOTS:
		return word("%s cannot shoot", kind_of_piece(board, piece)->name);
	case NEVER_CHARGES:
		return word("only cavalry charge");
	case OUT_OF_RANGE:
		return word("%s is %s away, and %s %d", name.chars, apart.chars,
			    order->action == ACTION_SHOOT
				    ? "its range is"
				    : "a charge reaches from centre to centre at",
			    refusal.cause);
	case OUT_OF_ARC:
		return word("%s is %.1f degrees off its front, and its arc is %d", name.chars,
			    fabs(remainder(bearing_of(piece->at, target->at) - 45 * piece->facing,
					   360)),
			    board->ground->numbers[OHW_ARC]);
	case SCREENED:
		return word("the line of sight to %s is blocked by %s terrain", name.chars,
			    terrains.list[refusal.cause]);
	case MASKED:
		return word(
			"the shot is blocked by %.40s, whose centre is %s from the line",
			id_at(match, refusal.cause),
			measured(off_line(piece->at, target->at, board->pieces[refusal.cause].at))
				.chars);
	default:
		return word("only infantry within %d inches may advance, and %s is %s away",
			    board->ground->numbers[OHW_CLOSE_RANGE], name.chars, apart.chars);
	}
}

struct word why_refused(const struct match *match, const struct board *board,
			const struct order *order, struct refusal refusal)
{
	const struct piece *piece = &board->pieces[order->unit];
	struct spot to = order->to;
	if (refusal.kind == NO_SUCH_UNIT)
		return piece->presence == GONE ? word("it is eliminated")
		       : piece->presence == AWAITED
			       ? word("it does not arrive until turn %d", piece->arrives)
			       : word("it is %.60s's move", match->sides[board->to_move]);
	if (refusal.kind == HAS_ORDERS)
		return word("a unit has one order in a turn, and one that moves or pivots does not "
			    "shoot");
	if (refusal.kind == IS_ROOTED || refusal.kind == GOES_NOWHERE)
		return word("%s", refusal.kind == IS_ROOTED
					  ? why_rooted(board, piece)
					  : "it is there already; to pivot, use face");
	if (order->action == ACTION_CHARGE)
		board_allows_charge(board, piece, &board->pieces[order->target], &to);
	return refusal.kind < NO_SUCH_TARGET ? why_not_move(match, board, piece, to, refusal)
					     : why_not_attack(match, board, order, refusal);
}

void refuse_order(const struct match *match, const struct board *board, const struct order *order,
		  struct refusal refusal)
{
	static const char *const rules[] = {
		[NO_SUCH_UNIT] = "sequence",
		[HAS_ORDERS] = "one-order",
		[IS_ROOTED] = "movement",
		[GOES_NOWHERE] = "movement",
		[OFF_TABLE] = "table",
		[TOO_FAR] = "movement",
		[CANNOT_ENTER] = "terrain",
		[CANNOT_STOP] = "terrain",
		[NOT_BANK_TO_BANK] = "crossing",
		[ENDS_TOO_NEAR] = "spacing",
		[PASSES_TOO_NEAR] = "interpenetration",
		[NO_SUCH_TARGET] = "target",
		[NEVER_SHOOTS] = "shooting",
		[NEVER_CHARGES] = "charge",
		[OUT_OF_RANGE] = "range",
		[OUT_OF_ARC] = "arc",
		[SCREENED] = "line-of-sight",
		[MASKED] = "line-of-sight",
		[NO_BAYONET] = "bayonet",
	};
	if (refusal.kind)
		fail(&match->game->error, STATUS_DATA, "%s: refused by the %s rule: %s",
		     order_text(match, order).chars, rules[refusal.kind],
		     why_refused(match, board, order, refusal).chars);
}

/* The objective that a move gains most on, by two inches or more; or -1. */
static int aim_of(const struct board *board, const struct order *order)
{
	double most = 2;
	int aim = -1;
	for (int i = 0; i < board->ground->objective_count; i++) {
		struct spot goal = board->ground->objectives[i];
		double gain = inches_between(board->pieces[order->unit].at, goal) -
			      inches_between(order->to, goal);
		aim = gain >= most ? i : aim;
		most = gain >= most ? gain : most;
	}
	return aim;
}

static int commonest(const int *counts, int count)
{
	int best = 0;
	for (int i = 1; i < count; i++)
		best = counts[i] > counts[best] ? i : best;
	return best;
}

void put_intent(struct text *out, const struct match *match, const struct plan *plan)
{
	const struct board *board = &match->board;
	int aims[OBJECTIVE_LIMIT] = { 0 }, attacks[PIECE_LIMIT] = { 0 }, withdrawn = -1, held = -1,
	    moves = 0;
	AUTO_TEXT parts = { 0 };
	for (const struct order *order = plan->orders; order < plan->orders + plan->count;
	     order++) {
		const struct piece *piece = &board->pieces[order->unit],
				   *enemy = nearest_enemy(board, piece->side, piece->at);
		moves += order->action == ACTION_MOVE;
		if (order->action >= ACTION_SHOOT)
			attacks[order->target]++;
		else if (order->action == ACTION_MOVE && aim_of(board, order) >= 0)
			aims[aim_of(board, order)]++;
		else if (order->action == ACTION_MOVE && enemy &&
			 inches_between(order->to, enemy->at) >
				 inches_between(piece->at, enemy->at) + 2)
			withdrawn = order->unit;
	}
	for (int i = 0; i < board->ground->objective_count; i++)
		held = holder_of(board, i) == board->to_move ? i : held;
	int aim = commonest(aims, OBJECTIVE_LIMIT), target = commonest(attacks, PIECE_LIMIT);
	if (aims[aim] && aim != held)
		text_add(&parts, "push on to %s", objective_name(match, aim));
	else if (held >= 0)
		text_add(&parts, "hold %s", objective_name(match, held));
	if (attacks[target])
		text_add(&parts, "%s%s %s", parts.length ? ", and " : "",
			 attacks[target] > 1 ? "break" : "wear down", id_at(match, target));
	if (withdrawn >= 0)
		text_add(&parts, "%skeep %s out of harm's way", parts.length ? ", but " : "",
			 id_at(match, withdrawn));
	text_add(out, "%s means to %s", capitalized(match->sides[board->to_move]).chars,
		 parts.length ? parts.chars
		 : moves      ? "find better ground"
			      : "wait for the enemy");
	if (plan->prospect >= 0)
		text_put(out, plan->prospect > 75   ? ". It is confident"
			      : plan->prospect < 25 ? ". It fears the worst"
						    : "");
}

struct word standing_of(const struct match *match)
{
	const struct board *board = &match->board;
	int held[2] = { 0, 0 }, top = board->winner == 1;
	if (board->winner == PLAYING)
		return word("Turn %d of %d: %s to move", board->turn, board->ground->turns,
			    match->sides[board->to_move]);
	for (int i = 0; i < board->ground->objective_count; i++)
		if (holder_of(board, i) >= 0)
			held[holder_of(board, i)]++;
	return word("%.40s%s, with %d objective%s to %d and %d unit%s to %d",
		    board->winner == DRAWN ? "A draw" : capitalized(match->sides[top]).chars,
		    board->winner == DRAWN ? "" : " wins", held[top], plural(held[top]), held[!top],
		    units_left(board, top), plural(units_left(board, top)),
		    units_left(board, !top));
}
