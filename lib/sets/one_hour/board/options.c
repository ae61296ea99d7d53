/* Every order that the side to move may give, with the exact odds of each attack. */
#include "base/grid.h"
#include "dice/exact.h"
#include "sets/one_hour/board/match.h"

struct attempt {
	struct play play;
	struct board board; /* with the one attack ordered */
	int target;
};

static long long try_attack(void *context)
{
	struct attempt *attempt = context;
	struct board board = attempt->board;
	const struct piece *before = &attempt->board.pieces[attempt->target],
			   *after = &board.pieces[attempt->target];
	board_fight(&attempt->play, &board, NULL);
	return (after->presence == GONE		       ? TEST_ELIMINATED
		: apart_squared(before->at, after->at) ? TEST_RETIRES
						       : TEST_CARRIES_ON);
}

static long long count_hits(void *context)
{
	struct attempt *attempt = context;
	struct board board = attempt->board;
	board_fight(&attempt->play, &board, NULL);
	return board.pieces[attempt->target].hits - attempt->board.pieces[attempt->target].hits;
}

/* Where units fight on until their last hit, this is all that tells two attacks apart. */
static double mean_hits(struct attempt *attempt)
{
	struct odds odds;
	double mean = 0;
	odds_init(&odds);
	exact_odds(&odds, attempt->play.dice, count_hits, attempt);
	for (size_t i = 0; i < odds.count; i++)
		mean += (double)odds.outcomes[i].value *
			odds_probability(&odds, odds.outcomes[i].ways);
	odds_free(&odds);
	return mean;
}

static void add_odds(json_t *option, const struct match *match, const struct board *board,
		     const struct order *order)
{
	struct game *game = match->game;
	struct attempt attempt = { { .dice = &game->dice, .error = &game->error },
				   *board,
				   order->target };
	struct odds odds;
	attempt.board.strike_count = 0;
	board_give(&attempt.board, order);
	odds_init(&odds);
	exact_odds(&odds, &game->dice, try_attack, &attempt);
	for (size_t i = 0; i < odds.count; i++) {
		AUTO_TEXT fraction = { 0 };
		json_t *chance = object_at(object_at(option, "odds"),
					   test_outcomes.list[odds.outcomes[i].value]);
		odds_fraction(&fraction, &odds, odds.outcomes[i].ways);
		set_number(chance, "p", odds_probability(&odds, odds.outcomes[i].ways));
		set_text(chance, "fraction", fraction.chars);
	}
	odds_free(&odds);
	set_number(option, "mean_hits", mean_hits(&attempt));
}

/* The list that is being made, and the orders that are waiting. */
struct offering {
	json_t *options;
	struct plan kept;
};

static json_t *add_option(json_t *options, const struct match *match, struct order order)
{
	json_t *option = record_json("option");
	set_text(option, event_unit.key, id_at(match, order.unit));
	set_text(option, "action", actions.list[order.action]);
	set_text(option, "order", order_text(match, &order).chars);
	json_array_append_new(options, option);
	return option;
}

static void offer(const struct offering *offering, const struct match *match,
		  const struct board *board, struct order order)
{
	if (board_allows(board, &order).kind || !fits_with_kept(match, &offering->kept, order))
		return;
	json_t *option = add_option(offering->options, match, order);
	if (order.action == ACTION_MOVE || order.action == ACTION_EXIT) {
		set_whole(option, field_x.key, order.to.x);
		set_whole(option, field_y.key, order.to.y);
	} else if (order.action == ACTION_FACE) {
		set_text(option, field_facing.key, facings.list[order.facing]);
	} else if (order.action) {
		set_text(option, "target", id_at(match, order.target));
		add_odds(option, match, board, &order);
		order.advances = true;
		if (order.action == ACTION_SHOOT && !board_allows(board, &order).kind)
			set_flag(option, "may_advance", true);
	}
}

static void offer_moves(const struct offering *offering, const struct match *match,
			const struct board *board, int unit)
{
	const struct piece *piece = &board->pieces[unit];
	for (int facing = 0; facing < FACINGS; facing++)
		if (facing != piece->facing)
			offer(offering, match, board,
			      (struct order){ ACTION_FACE, unit, .facing = facing });
	for (int y = 0; y <= board->arena->depth; y++)
		for (int x = 0; x <= board->arena->width; x++)
			offer(offering, match, board,
			      (struct order){ ACTION_MOVE, unit, .facing = piece->facing,
					      .to = { x, y } });
}

static bool is_order(const char *typed)
{
	const char *verb = typed ? strchr(typed, ' ') : NULL;
	return verb &&
	       names_find(&actions, word("%.*s", (int)strcspn(verb + 1, " "), verb + 1).chars) >= 0;
}

/* A new list. Orders that are waiting count as given. `*only` is set to the unit's place, or -1. */
static json_t *options_of(const struct match *match, const char *name, bool with_moves, int *only)
{
	json_t *options = json_array();
	struct offering offering = { .options = options };
	if (failed(&match->game->error))
		return options;
	struct order asked =
		is_order(name) ? order_read(match, name)
			       : (struct order){ ACTION_STAND,
						 .unit = name ? match_unit(match, name) : -1 };
	*only = asked.unit;
	if (failed(&match->game->error) || match->board.winner != PLAYING)
		return options;
	struct board board = board_as_ordered(match, &offering.kept);
	if (*only >= 0) {
		struct order stand = { ACTION_STAND, .unit = *only };
		/* One that has moved and may still shoot does so from where it will be. */
		if (board.pieces[*only].has_orders ||
		    (asked.action && asked.action != ACTION_SHOOT))
			board.pieces[*only] = match->board.pieces[*only];
		struct refusal refusal = board_allows(&board, &stand);
		if (refusal.kind)
			fail(&match->game->error, STATUS_DATA, "%s has no options: %s",
			     id_at(match, *only),
			     why_refused(match, &board, &stand, refusal).chars);
	}
	if (asked.action) {
		refuse_order(match, &board, &asked, board_allows(&board, &asked));
		offer(&offering, match, &board, asked);
	}
	for (int unit = 0; unit < board.count && !asked.action; unit++) {
		if (*only >= 0 && unit != *only)
			continue;
		for (enum action_kind action = ACTION_SHOOT; action <= ACTION_CHARGE; action++)
			for (int target = 0; target < board.count; target++)
				offer(&offering, match, &board,
				      (struct order){ action, unit, .target = target });
		for (int goal = 0; goal < board.arena->goal_count; goal++) {
			struct order order = order_to_exit(&board, &board.pieces[unit], goal);
			if (order.way == goal)
				offer(&offering, match, &board, order);
		}
		if (with_moves && board.pieces[unit].side == board.to_move)
			offer_moves(&offering, match, &board, unit);
	}
	return options;
}

/* One that is to move may end with any facing, and so has no use for a pivot where it began. */
static void offer_changes(json_t *options, const struct match *match, int unit)
{
	struct plan kept;
	bool has_order = false;
	board_as_ordered(match, &kept);
	EACH_ORDER(order, &kept) {
		has_order |= order->unit == unit;
		if (order->unit != unit || order->action != ACTION_MOVE)
			continue;
		for (size_t i = json_array_size(options); i-- > 0;)
			if (value_at(json_array_get(options, i), field_facing.key))
				json_array_remove(options, i);
		for (struct order turned = { ACTION_MOVE, unit, .to = order->to };
		     turned.facing < FACINGS; turned.facing++)
			if (turned.facing != order->facing && fits_with_kept(match, &kept, turned))
				set_text(add_option(options, match, turned), field_facing.key,
					 facings.list[turned.facing]);
	}
	if (has_order && fits_with_kept(match, &kept, (struct order){ ACTION_STAND, .unit = unit }))
		add_option(options, match, (struct order){ ACTION_STAND, .unit = unit });
}

json_t *options_of_unit(const struct match *match, int unit)
{
	json_t *options = options_of(match, id_at(match, unit), true, &(int){ 0 });
	if (failed(&match->game->error))
		json_array_clear(options);
	match->game->error.status = STATUS_OK;
	offer_changes(options, match, unit);
	return options;
}

void board_list_options(struct game *game, const char *unit)
{
	AUTO_MATCH match = match_of(game);
	json_auto_t *options = options_of(&match, unit, true, &(int){ 0 });
	for (size_t i = 0; i < json_array_size(options) && !failed(&game->error); i++)
		game_emit(game, json_incref(json_array_get(options, i)));
}

void board_tell_options(struct text *out, struct game *game, const char *unit,
			struct terminal terminal)
{
	AUTO_MATCH match = match_of(game);
	struct grid grid = { .terminal = terminal };
	int only = -1;
	json_auto_t *options = options_of(&match, unit, false, &only);
	json_t *option;
	size_t i;
	if (failed(&game->error))
		return;
	if (!is_order(unit))
		board_draw(out, &match, only, terminal);
	grid_columns(&grid, LIST("Order", ">Hits", ">Retires", ">Eliminated", " "));
	json_array_foreach(options, i, option) {
		grid_row(&grid);
		grid_put(&grid, 0, text_at(option, "order"));
		if (value_at(option, "mean_hits"))
			grid_put(&grid, 1,
				 word("%.1f", json_number_value(value_at(option, "mean_hits")))
					 .chars);
		for (int outcome = TEST_RETIRES; outcome <= TEST_ELIMINATED; outcome++) {
			const json_t *chance = json_object_get(json_object_get(option, "odds"),
							       test_outcomes.list[outcome]);
			if (chance)
				grid_put(&grid, 1 + outcome,
					 word("%.1f%% (%s)",
					      100 * json_number_value(json_object_get(chance, "p")),
					      text_at(chance, "fraction"))
						 .chars);
		}
		grid_put(&grid, 4, flag_at(option, "may_advance") ? "may add: advance" : "");
	}
	grid_print(out, &grid);
	text_put(out, json_array_size(options) || match.board.winner != PLAYING
			      ? ""
			      : "There is nothing to shoot at or charge.\n");
}
