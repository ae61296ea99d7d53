/* A side's orders, as they are typed and kept, or as the computer chooses them. */
#include "sets/one_hour/board/match.h"

static const struct field event_skill = DETAIL("skill", TEXT);

/* It takes the place of any that the unit had and cannot have with it. False if there was one. */
static bool add_order(const struct board *board, struct plan *plan, struct order order)
{
	int kept = 0;
	bool is_placed = false;
	for (int i = 0; i < plan->count; i++) {
		bool gives_way = plan->orders[i].unit == order.unit &&
				 !may_have_both(board, &plan->orders[i], &order);
		if (!gives_way || !is_placed)
			plan->orders[kept++] = gives_way ? order : plan->orders[i];
		is_placed |= gives_way;
	}
	plan->count = kept;
	if (!is_placed)
		plan->orders[plan->count++] = order;
	return !is_placed;
}

static struct plan orders_kept(const struct match *match)
{
	struct plan plan = { .prospect = -1 };
	const char *id;
	json_t *order;
	json_object_foreach(record_value(match->game->roster.game, &field_orders_given), id, order)
		if (json_is_string(order) && !failed(&match->game->error))
			add_order(&match->board, &plan,
				  order_read(match, json_string_value(order)));
	return plan;
}

/* A troop that moves and shoots has two orders, and so needs a second key. */
static struct word key_of(const struct match *match, const struct order *order)
{
	bool is_second =
		order->action == ACTION_SHOOT &&
		troop_of_piece(&match->board, &match->board.pieces[order->unit])->shoots_moving;
	return word("%s%s", id_at(match, order->unit), is_second ? " shoots" : "");
}

static void keep_plan(const struct match *match, const struct plan *plan)
{
	struct record *head = match->game->roster.game;
	record_clear(head, &field_orders_given);
	EACH_ORDER(order, plan)
		if (order->action != ACTION_STAND)
			set_text(record_open(head, &field_orders_given), key_of(match, order).chars,
				 order_text(match, order).chars);
}

/* Keeps only the orders of the plan, and says which others were waiting. */
static void drop_all_but(const struct match *match, const struct plan *plan)
{
	json_auto_t *waiting =
		json_incref(record_value(match->game->roster.game, &field_orders_given));
	const char *id;
	json_t *order;
	keep_plan(match, plan);
	json_object_foreach(waiting, id, order)
		if (!json_object_get(record_value(match->game->roster.game, &field_orders_given),
				     id))
			record_set_text(announce(match->game, RULE_BOARD_ORDER, NULL, "dropped",
						 "The order \"%s\" is dropped",
						 json_string_value(order)),
					&field_side, match->sides[match->board.to_move]);
}

struct board board_as_ordered(const struct match *match, struct plan *plan)
{
	struct board board = match->board;
	const char *viewer = match->game->roster.viewer;
	*plan = !viewer || same_name(viewer, match->sides[board.to_move]) ? orders_kept(match)
									  : (struct plan){ 0 };
	give_plan(&board, plan);
	return board;
}

bool fits_with_kept(const struct match *match, const struct plan *kept, struct order order)
{
	struct board board = match->board;
	struct plan plan = *kept;
	add_order(&board, &plan, order);
	int count = plan.count - (order.action == ACTION_STAND);
	give_plan(&board, &plan);
	return plan.count == count;
}

void drop_spoiled_orders(const struct match *match)
{
	struct plan possible = orders_kept(match);
	struct board board = match->board;
	give_plan(&board, &possible);
	drop_all_but(match, &possible);
}

static bool has_any_to_order(const struct board *board)
{
	EACH_PIECE(piece, board)
		if (piece->side == board->to_move && piece->presence == ON_TABLE &&
		    !piece->is_waiting && !piece->is_locked)
			return true;
	return false;
}

void board_take_turn(struct game *game, const char *const *orders)
{
	AUTO_MATCH match = match_of(game);
	if (!is_under_way(&match))
		return;
	struct plan plan = orders_kept(&match), given = { 0 };
	for (; *orders && !failed(&game->error); orders++) {
		struct order order = order_read(&match, *orders);
		if (!add_order(&match.board, &given, order))
			refuse_order(&match, &match.board, &order,
				     (struct refusal){ HAS_ORDERS, 0 });
		add_order(&match.board, &plan, order);
	}
	if (!plan.count && has_any_to_order(&match.board))
		note_to(game_reporter(game),
			"%s has given no orders, and stands; undo takes that back",
			match.sides[match.board.to_move]);
	play_plan(&match, &plan);
}

static bool is_allowed(const struct match *match, const struct plan *plan)
{
	struct board board = match->board;
	give_all(match, &board, plan, NULL, 0);
	return !failed(&match->game->error);
}

static void note_order(const struct match *match, const struct plan *plan,
		       const struct order *order)
{
	AUTO_TEXT words = { 0 };
	struct board board = match->board;
	EACH_ORDER(earlier, plan)
		if (earlier->unit == order->unit && earlier->action == ACTION_MOVE &&
		    order->action == ACTION_SHOOT)
			board_give(&board, earlier);
	put_order_in_words(&words, match, &board, order);
	announce(match->game, RULE_BOARD_ORDER, match->records[order->unit], "noted", "Noted. %s",
		 words.chars);
}

void board_keep_orders(struct game *game, const char *const *orders)
{
	AUTO_MATCH match = match_of(game);
	if (!is_under_way(&match))
		return;
	struct plan kept = orders_kept(&match), plan = kept, added = { 0 }, noted = { 0 };
	for (; *orders && !failed(&game->error); orders++)
		add_order(&match.board, &added, order_read(&match, *orders));
	EACH_ORDER(order, &added)
		add_order(&match.board, &plan, *order);
	if (failed(&game->error))
		return;
	/* One may make way for another, so they are tried together before they are tried one by
	 * one. */
	bool are_all_allowed = is_allowed(&match, &plan);
	EACH_ORDER(order, &added) {
		game->error.status = STATUS_OK;
		plan = kept;
		add_order(&match.board, &plan, *order);
		if (are_all_allowed || is_allowed(&match, &plan)) {
			kept = plan;
			noted.orders[noted.count++] = *order;
		} else if (noted.count || order + 1 < added.orders + added.count) {
			note_to(game_reporter(game), "%s", game->error.message);
			game->error.status = STATUS_OK;
		}
	}
	keep_plan(&match, &kept);
	EACH_ORDER(order, &noted)
		note_order(&match, &kept, order);
}

static struct plan think(const struct match *match, enum skill skill)
{
	struct guide *guide = guide_new(match->arena);
	struct board board = match->board;
	struct stream mind;
	struct plan plan;
	AUTO_TEXT intent = { 0 };
	stream_key(&mind, seed_in_use(match->game, NULL), RULE_BOARD_MIND, "");
	give_by_skill(guide, &board, skill, mind, &plan);
	board = match->board;
	give_plan(&board, &plan);
	put_intent(&intent, match, guide, &plan);
	guide_free(guide);
	record_set_text(announce(match->game, RULE_BOARD_TURN, NULL, "intent", "%s", intent.chars),
			&event_skill, skills.list[skill]);
	return plan;
}

void board_computer_turn(struct game *game, enum skill skill)
{
	AUTO_MATCH match = match_of(game);
	if (!is_under_way(&match))
		return;
	drop_all_but(&match, &(struct plan){ 0 });
	struct plan plan = think(&match, skill);
	play_plan(&match, &plan);
}

void board_hint(struct game *game, enum skill skill)
{
	AUTO_MATCH match = match_of(game);
	if (!is_under_way(&match))
		return;
	struct plan plan = think(&match, skill);
	give_all(&match, &match.board, &plan, "board-hint", STAGES);
}
