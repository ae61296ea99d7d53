/* The screen of a game on the board: its ground as a picture, and its pieces with every order that
 * each may be given. */
#include "record/past.h"
#include "screen/parts.h"
#include "sets/one_hour/board/match.h"

static json_t *pair_of(struct point point)
{
	return json_pack("[oo]", json_quantity(point.x), json_quantity(point.y));
}

/* "R1 shoot B2" is "Shoot B2". */
static struct word label_of_option(const json_t *option)
{
	if (equal(text_at(option, "action"), actions.list[ACTION_STAND]))
		return word("Cancel its order");
	return capitalized(text_at(option, "order") + strlen(text_at(option, "unit")) + 1);
}

/* There may be hundreds of moves, so each is only its spot. */
static void add_options(json_t *piece, const struct match *match, int unit)
{
	json_auto_t *options = options_of_unit(match, unit);
	json_t *option;
	size_t i;
	json_array_foreach(options, i, option) {
		if (equal(text_at(option, "action"), actions.list[ACTION_MOVE]) &&
		    !value_at(option, field_facing.key)) {
			json_array_append_new(array_at(piece, "moves"),
					      json_pack("[ii]", whole_at(option, field_x.key),
							whole_at(option, field_y.key)));
			set_text(piece, "facing_after", strrchr(text_at(option, "order"), ' ') + 1);
			continue;
		}
		for (int advances = 0; advances <= flag_at(option, "may_advance"); advances++) {
			json_t *button = add_button(piece,
						    word("%s%s", label_of_option(option).chars,
							 advances ? " and advance" : "")
							    .chars,
						    "%s%s", text_at(option, "order"),
						    advances ? " advance" : "");
			for (const char *const *key = LIST("target", "facing", "odds", "mean_hits");
			     *key; key++)
				json_object_set(button, *key, value_at(option, *key));
		}
	}
}

static json_t *piece_shown(const struct scene *scene, const struct scene_piece *piece)
{
	json_t *shown = json_pack("{so,si,si,si,s[],s[],s[]}", "at", pair_of(piece->at), "side",
				  piece->side, "facing", piece->facing, "hits", piece->hits,
				  "moves", "starts", "buttons");
	set_text(shown, "id", piece->id);
	set_text(shown, "name", piece->name.chars);
	set_text(shown, "symbol", symbols.list[piece->symbol]);
	set_text(shown, "colour", scene_colour(scene, piece->side));
	return shown;
}

static void add_orders_kept(json_t *piece, const struct match *match, const struct plan *kept,
			    int unit)
{
	AUTO_TEXT words = { 0 };
	const struct piece *before = &match->board.pieces[unit];
	EACH_ORDER(order, kept) {
		if (order->unit != unit)
			continue;
		text_add_part(&words, "; ", "%s",
			      order_text(match, order).chars + strlen(id_at(match, unit)) + 1);
		if (order->action >= ACTION_SHOOT)
			set_text(piece, "target", id_at(match, order->target));
	}
	set_text(piece, "order", text_string(&words));
	set_text(piece, "state",
		 before->is_locked     ? "in melee"
		 : before->is_waiting  ? "waiting"
		 : before->has_retired ? "has retired"
				       : "");
	if (before->presence == AWAITED)
		set_text(piece, "state", word("due on turn %d", before->arrives).chars);
	set_flag(piece, "is_awaited", before->presence == AWAITED);
	json_object_set_new(piece, "from", pair_of(point_at(before->at)));
}

static void add_starts(json_t *piece, const struct match *match, int unit)
{
	for (int y = 0; y <= match->arena->depth && may_choose_start(match, unit); y++)
		for (int x = 0; x <= match->arena->width; x++)
			if (may_start_at(match, unit, (struct spot){ x, y }))
				json_array_append_new(array_at(piece, "starts"),
						      json_pack("[ii]", x, y));
}

static bool is_commanded(const struct seat_screen *screen, const struct match *match, int unit)
{
	struct seat seat = screen->game->seat;
	seat.is_solo = false; /* the computer moves the enemy's pieces itself */
	return may_command(&screen->game->roster, seat, match->records[unit]);
}

/* Those of the seat's that are still to come are shown where they will, if it may choose that. */
static void add_awaited(struct scene *scene, const struct seat_screen *screen,
			const struct match *match)
{
	for (int unit = 0; unit < match->board.count; unit++)
		if (match->board.pieces[unit].presence == AWAITED &&
		    match->board.winner == PLAYING && may_choose_start(match, unit) &&
		    is_commanded(screen, match, unit))
			APPEND(scene->pieces, scene->piece_count,
			       scene_piece_of(match, &match->board.pieces[unit], unit));
}

static void add_move_to_log(void *screen, const char *heading, const char *line)
{
	add_to_log(screen, heading, line);
}

static void add_pieces(struct seat_screen *screen, const struct match *match, bool may_order)
{
	static const char *const trails[] = {
		[TRAIL_MOVE] = "move", [TRAIL_ATTACK] = "attack", [TRAIL_FALLEN] = "fallen"
	};
	struct plan kept;
	const struct board board = board_as_ordered(match, &kept);
	AUTO_SCENE scene = board_scene(match, &board);
	tell_each_move(&scene, match, add_move_to_log, screen);
	add_awaited(&scene, screen, match);
	EACH_IN_SCENE(piece, &scene, piece) {
		int unit = unit_with_id(match, piece->id);
		json_t *shown = piece_shown(&scene, piece);
		add_orders_kept(shown, match, &kept, unit);
		if (may_order && piece->side == board.to_move && is_commanded(screen, match, unit))
			add_options(shown, match, unit);
		if (is_commanded(screen, match, unit))
			add_starts(shown, match, unit);
		json_array_append_new(array_at(screen->json, "pieces"), shown);
	}
	EACH_IN_SCENE(trail, &scene, trail)
		json_array_append_new(array_at(screen->json, "trails"),
				      json_pack("{ss,ss,so,so}", "kind", trails[trail->kind],
						"colour", scene_colour(&scene, trail->side), "from",
						pair_of(trail->from), "to", pair_of(trail->to)));
	/* One that has been ordered off the table is no longer a piece to tap. */
	EACH_ORDER(order, &kept)
		if (order->action == ACTION_EXIT)
			add_button(screen->json,
				   word("Keep %s on the table", id_at(match, order->unit)).chars,
				   "%s stand", id_at(match, order->unit));
}

/* The first move ends the other side's chance to set up. */
static void warn_of_set_up(json_t *button, const struct match *match)
{
	for (int unit = 0; unit < match->board.count; unit++)
		if (match->board.pieces[unit].side != match->board.to_move &&
		    match->board.pieces[unit].presence == ON_TABLE && may_choose_start(match, unit))
			ask_first(button,
				  word("Has %.60s finished setting up?",
				       capitalized(match->sides[!match->board.to_move]).chars)
					  .chars);
}

static void add_turn_buttons(const struct seat_screen *screen, const struct match *match,
			     bool is_own_move)
{
	const char *enemy = record_text(screen->game->roster.game, &field_enemy);
	if (enemy && same_name(enemy, match->sides[match->board.to_move]))
		add_button(screen->json, "Let the computer move", "auto");
	else if (is_own_move && enemy)
		add_button(screen->json, "Play the turn", "go");
	else if (is_own_move)
		warn_of_set_up(add_button(screen->json, "Play the turn", "turn"), match);
	if (is_own_move)
		add_button(add_setting(screen, "This move"), "Hint", "hint");
	json_t *row = screen->game->seat.side ? NULL : add_setting(screen, "The computer plays");
	for (int side = 0; row && side < SIDES; side++) {
		bool is_on = enemy && same_name(enemy, match->sides[side]);
		set_flag(add_button(row, capitalized(match->sides[side]).chars, "game enemy=%s",
				    is_on ? "none" : typed_name(match->sides[side]).chars),
			 "is_on", is_on);
	}
}

static bool shows_awaited(const struct seat_screen *screen)
{
	json_t *piece;
	size_t i;
	json_array_foreach(value_at(screen->json, "pieces"), i, piece)
		if (flag_at(piece, "is_awaited"))
			return true;
	return false;
}

/* The picture is made from the seat's view, which lacks the other side's reinforcements. */
static void add_ground(const struct seat_screen *screen, double base, double reach)
{
	AUTO_BATTLE battle = battle_of(screen->game->roster.game);
	AUTO_SCENE scene = scene_of(&screen->game->roster, &battle);
	AUTO_TEXT picture = { 0 };
	scene.piece_count = 0;
	scene.own_type = NULL;
	/* The seat's reinforcements are shown as pieces instead, if it may place them. */
	size_t kept = 0;
	for (size_t i = 0; i < scene.arrow_count; i++)
		if (scene.arrows[i].is_exit || !shows_awaited(screen))
			scene.arrows[kept++] = scene.arrows[i];
	scene.arrow_count = kept;
	scene.base = base;
	scene.reach = reach;
	struct box table = table_in_picture(&scene);
	draw_picture(&picture, &scene);
	set_text(screen->json, "map", picture.chars);
	json_object_set_new(
		screen->json, "table",
		json_pack("{so,so,so,sf}", "size",
			  pair_of((struct point){ battle.ground.width, battle.ground.depth }),
			  "corner", pair_of(table.least), "extent", pair_of(box_size(table)),
			  "base", base));
}

void fill_board_screen(struct seat_screen *screen)
{
	const char *side = screen->game->seat.side;
	past_unfold(&screen->game->roster, game_reporter(screen->game));
	struct match match = match_of(screen->game);
	if (failed(&screen->game->error)) {
		match_free(&match);
		return;
	}
	double base = match.arena->across, reach = match.arena->hold;
	bool is_on = match.board.winner == PLAYING,
	     is_own_move = is_on && (!side || same_name(side, match.sides[match.board.to_move]));
	set_text(screen->json, "kind", "board");
	set_text(screen->json, "when", is_on ? standing_of(&match).chars : "The game is over");
	set_text(screen->json, "notice", is_on ? "" : standing_of(&match).chars);
	set_flag(screen->json, "is_own_move", is_own_move);
	json_object_set_new(screen->json, "side_names",
			    json_pack("[oo]", json_text(capitalized(match.sides[0]).chars),
				      json_text(capitalized(match.sides[1]).chars)));
	array_at(screen->json, "pieces");
	array_at(screen->json, "trails");
	if (is_on)
		add_turn_buttons(screen, &match, is_own_move);
	add_pieces(screen, &match, is_own_move);
	match_free(&match);
	narrow_to_view(screen);
	add_ground(screen, base, reach);
	add_briefing(screen);
}
