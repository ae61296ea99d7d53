/* The board as a scene, with a list of its units for the terminal. */
#include "sets/one_hour/board/match.h"

struct scene_piece scene_piece_of(const struct match *match, const struct piece *piece, int unit)
{
	struct scene_piece shown =
		piece_of(&match->game->roster, &match->battle, match->records[unit]);
	if (!*shown.name.chars)
		shown.name = word("%s", troop_of_piece(&match->board, piece)->name);
	shown.at = point_at(piece->at);
	shown.facing = piece->facing;
	shown.hits = piece->hits;
	return shown;
}

struct scene board_scene(const struct match *match, const struct board *board)
{
	struct scene scene = scene_of(&match->game->roster, &match->battle);
	scene.base = match->arena->across;
	scene.reach = match->arena->hold;
	scene.piece_count = 0;
	scene.own_type = NULL; /* a user's picture has no units on it */
	text_add(&scene.caption, "%.80s. %s", scene.title, standing_of(match).chars);
	EACH_PIECE(piece, board)
		if (piece->presence == ON_TABLE)
			APPEND(scene.pieces, scene.piece_count,
			       scene_piece_of(match, piece, place_of_piece(board, piece)));
	for (size_t i = 0; i < scene.aim_count; i++)
		scene.aims[i].holder = holder_of(
			board, most_of(0, goal_at_place(match->arena, scene.aims[i].place)));
	return scene;
}

void board_picture(struct text *out, const struct match *match)
{
	AUTO_SCENE scene = board_scene(match, &match->board);
	draw_picture(out, &scene);
}

static void put_dice(struct text *out, const struct record *event)
{
	const json_t *dice = record_value(event, &event_dice);
	for (size_t i = 0; i < json_array_size(dice); i++)
		text_add(out, "%c%g", i ? ',' : '=', json_number_value(json_array_get(dice, i)));
}

/* What this command did with a unit, so that a screen with room for the board alone still tells it.
 */
static void put_doings(struct text *out, const struct match *match, int unit)
{
	EACH_RECORD(event, &match->game->roster) {
		if (event->type != RECORD_EVENT || !is_new(event) ||
		    !equal(record_text(event, &event_unit), id_at(match, unit)))
			continue;
		const json_t *from = record_value(event, &event_moved_from);
		if (record_has(event, &event_target))
			text_add(out, " %s %s", has_rule(event, RULE_SHOOT) ? "shot" : "hit",
				 record_text(event, &event_target));
		else if (has_result(event, "move"))
			text_add(out, " from %g,%g", json_number_value(json_array_get(from, 0)),
				 json_number_value(json_array_get(from, 1)));
		else if (has_result(event, "face") || has_result(event, "arrives"))
			text_put(out, has_result(event, "face") ? " turned" : " came");
		else if (json_array_size(record_value(event, &event_dice)))
			text_put(out, has_rule(event, RULE_MORALE_TEST) ? " test" : " roll");
		put_dice(out, event);
	}
}

static struct word about_piece(const struct match *match, const struct board *board, int unit,
			       const struct plan *waiting)
{
	const struct piece *piece = &board->pieces[unit];
	int needs = match->arena->arrivals[unit].needs;
	AUTO_TEXT about = { 0 }, doings = { 0 };
	put_doings(&doings, match, unit);
	text_add(&about, "%-3.12s %.3s ", id_at(match, unit), troop_of_piece(board, piece)->name);
	if (piece->presence >= GONE)
		text_put(&about, piece->presence == GONE ? "eliminated" : "has left");
	else if (piece->presence == AWAITED)
		text_add(&about, "%2d,%-2d turn %d%s", piece->at.x, piece->at.y, piece->arrives,
			 needs ? word(", %d+", needs).chars : "");
	else
		text_add(&about, "%2d,%-2d %-2s", piece->at.x, piece->at.y,
			 facings.list[piece->facing]);
	if (piece->presence == ON_TABLE && piece->hits)
		text_add(&about, " %d%s", piece->hits,
			 doings.length	   ? "h"
			 : piece->hits > 1 ? " hits"
					   : " hit");
	text_put(&about, text_string(&doings));
	for (int i = 0; waiting && i < waiting->count; i++)
		if (waiting->orders[i].unit == unit)
			text_add(
				&about, " %s%s", actions.list[waiting->orders[i].action],
				waiting->orders[i].action >= ACTION_SHOOT
					? word(" %s", id_at(match, waiting->orders[i].target)).chars
					: "");
	if (piece->presence == ON_TABLE)
		text_put(&about, piece->is_locked     ? " melee"
				 : piece->is_waiting  ? " waits"
				 : piece->has_retired ? " retired"
						      : "");
	return word("%s", trim(about.chars));
}

static struct word about_place(const struct match *match, const struct board *board, int goal)
{
	int holder = holder_of(board, goal),
	    run = holder < 0 ? 0 : board->tenures[goal].run[holder];
	return word("* %d,%d %s%s%s%s", board->arena->goals[goal].at.x,
		    board->arena->goals[goal].at.y, goal_name(match, goal).chars,
		    holder < 0 ? "" : ": ", holder < 0 ? "" : match->sides[holder],
		    run ? word(" %d", run).chars : "");
}

static struct word about_count(const struct match *match, const struct board *board,
			       const struct aim *aim, int side)
{
	struct evidence evidence = board_evidence(board, aim);
	struct word progress =
		word("%d/%d", evidence.counted[side], count_needed(aim, &evidence, side));
	return aim->kind == AIM_EXIT ? word("%s exit %s by %s", match->sides[side], progress.chars,
					    way_name(aim->where).chars)
				     : word("%s destroy %s", match->sides[side],
					    aim->unit ? aim->unit : progress.chars);
}

static void add_note(struct scene *scene, struct word text, int side)
{
	APPEND(scene->notes, scene->note_count, (struct scene_note){ text, side });
}

void add_board_notes(struct scene *scene, const struct match *match, const struct board *board,
		     const struct plan *waiting)
{
	for (int unit = 0; unit < board->count; unit++)
		add_note(scene, about_piece(match, board, unit, waiting),
			 board->pieces[unit].presence == ON_TABLE ? board->pieces[unit].side
								  : NO_SIDE);
	for (int goal = 0; goal < board->arena->goal_count; goal++)
		if (!board->arena->goals[goal].is_exit)
			add_note(scene, about_place(match, board, goal), NO_SIDE);
	EACH_AIM(aim, &board->arena->aims)
		for (int side = 0; side < SIDES; side++)
			if (!is_about_place(aim->kind) && is_aim_of(aim, side))
				add_note(scene, about_count(match, board, aim, side), NO_SIDE);
}

struct mover {
	struct board board;
	int unit;
};

static bool may_move_to(const void *context, int x, int y)
{
	const struct mover *mover = context;
	return !board_allows(&mover->board,
			     &(struct order){ ACTION_MOVE, mover->unit, .to = { x, y } })
			.kind;
}

void board_draw(struct text *out, const struct match *match, int unit, struct terminal terminal)
{
	struct plan waiting;
	const struct board board = board_as_ordered(match, &waiting);
	struct mover mover = { board, unit };
	AUTO_SCENE scene = board_scene(match, &board);
	add_board_notes(&scene, match, &board, &waiting);
	if (unit >= 0) {
		mover.board.pieces[unit] = match->board.pieces[unit];
		scene.is_shaded = may_move_to;
		scene.context = &mover;
	}
	draw_letters(out, &scene, terminal);
}
