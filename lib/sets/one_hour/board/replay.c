/* The game so far, read back from the events that have everyone's positions. */
#include "draw/replay.h"

#include "sets/one_hour/board/match.h"

static int number_at(const json_t *position, size_t place, int most)
{
	return (int)within(json_number_value(json_array_get(position, place)), 0, most);
}

/* One that has no position has yet to come, unless it had one before. */
static void read_positions(const struct match *match, struct board *board,
			   const struct record *event)
{
	for (int unit = 0; unit < board->count; unit++) {
		const json_t *position =
			json_object_get(record_value(event, &event_positions), id_at(match, unit));
		struct piece *piece = &board->pieces[unit];
		if (!position && piece->presence == ON_TABLE)
			piece->presence =
				match->board.pieces[unit].presence == EXITED ? EXITED : GONE;
		if (!position)
			continue;
		piece->presence = ON_TABLE;
		piece->at = (struct spot){ number_at(position, 0, match->arena->width),
					   number_at(position, 1, match->arena->depth) };
		piece->facing = (unsigned char)most_of(
			0, names_find(&facings, json_string_value(json_array_get(position, 2))));
		piece->hits = (short)number_at(position, 3, 10000);
	}
}

static struct episode before_all(const struct match *match)
{
	struct episode episode = { .after = { match->arena, .count = match->board.count } };
	for (int unit = 0; unit < match->board.count; unit++) {
		const struct piece *now = &match->board.pieces[unit];
		episode.after.pieces[unit] = (struct piece){
			now->at,	   now->arrives,	.side = now->side,
			.kind = now->kind, .presence = AWAITED, .left_by = now->left_by
		};
	}
	return episode;
}

/* Steps on to the next, if there is one. All the deploying is part of the first. */
static bool next_episode(const struct match *match, struct episode *episode)
{
	const struct record *first =
				    episode->last ? episode->last->next : match->game->roster.first,
			    *last = NULL;
	struct board after = episode->after;
	for (const struct record *event = first; event; event = event->next) {
		if (event->type != RECORD_EVENT || !record_has(event, &event_positions))
			continue;
		if (last && (episode->last || !has_result(event, "deploys")))
			break;
		if (episode->last && has_result(event, "deploys"))
			continue;
		last = event;
		read_positions(match, &after, event);
	}
	if (last)
		*episode = (struct episode){ first, last, episode->after, after };
	return last;
}

/* The event that ends a turn already has the next one's number. */
static int turn_played(const struct match *match, const struct episode *episode)
{
	const struct record *event = episode->last;
	if (has_result(event, "deployed") || has_result(event, "deploys"))
		return 0;
	return record_whole(event, &field_turn) - (same_name(record_text(event, &event_played_by),
							     match->sides[!match->arena->first]) &&
						   has_result(event, "played"));
}

static void add_trail(struct scene *scene, enum trail_kind kind, const struct piece *piece,
		      struct spot to)
{
	if (piece->presence == ON_TABLE)
		APPEND(scene->trails, scene->trail_count,
		       (struct scene_trail){ kind, piece->side, point_at(piece->at),
					     point_at(to) });
}

static void add_trails(struct scene *scene, const struct match *match,
		       const struct episode *episode)
{
	struct board board = episode->before;
	EACH_EVENT_OF(event, episode) {
		int unit = unit_with_id(match, record_text(event, &event_unit)),
		    target = unit_with_id(match, record_text(event, &event_target));
		if (unit < 0)
			continue;
		struct piece *piece = &board.pieces[unit];
		struct spot to = { record_whole(event, &field_x), record_whole(event, &field_y) };
		if (target >= 0)
			add_trail(scene, TRAIL_ATTACK, piece, board.pieces[target].at);
		if (!has_spot(event) || !apart_squared(piece->at, to))
			continue;
		add_trail(scene, TRAIL_MOVE, piece, to);
		piece->at = to;
	}
	for (int unit = 0; unit < board.count; unit++)
		if (episode->after.pieces[unit].presence == GONE)
			add_trail(scene, TRAIL_FALLEN, &board.pieces[unit], board.pieces[unit].at);
}

/* The arrows of those who are still to come would be those of the game as it is now. */
static struct scene scene_after(const struct match *match, const struct board *board,
				struct word caption)
{
	struct scene scene = board_scene(match, board);
	size_t kept = 0;
	for (size_t i = 0; i < scene.arrow_count; i++)
		if (scene.arrows[i].is_exit)
			scene.arrows[kept++] = scene.arrows[i];
	scene.arrow_count = kept;
	text_cut(&scene.caption, 0);
	text_put(&scene.caption, caption.chars);
	return scene;
}

static struct word title_of_move(const struct match *match, const struct episode *episode,
				 bool is_first)
{
	const char *side = record_text(episode->last, &event_played_by);
	return side ? word("Turn %d: %s", turn_played(match, episode), capitalized(side).chars)
		    : word("%s", is_first ? "Set-up" : "The umpire");
}

void tell_each_move(struct scene *scene, const struct match *match,
		    void (*hear)(void *context, const char *heading, const char *line),
		    void *context)
{
	struct episode last = { 0 };
	for (struct episode episode = before_all(match); next_episode(match, &episode);) {
		AUTO_STRINGS lines = { 0 };
		if (!record_has(episode.last, &event_played_by))
			continue;
		add_captions(&lines, match, &episode);
		for (size_t i = 0; i < lines.count; i++)
			hear(context, title_of_move(match, &episode, false).chars, lines.each[i]);
		last = episode;
	}
	if (last.last)
		add_trails(scene, match, &last);
}

void board_replay(struct text *out, const struct match *match)
{
	const char *title = record_text(match->game->roster.game, &field_title);
	struct episode episode = before_all(match);
	replay_begin(out, title ? title : "The board");
	for (enum frame frame = FRAME_FIRST; next_episode(match, &episode); frame = FRAME_LATER) {
		AUTO_SCENE scene =
			scene_after(match, &episode.after,
				    title_of_move(match, &episode, frame == FRAME_FIRST));
		AUTO_STRINGS lines = { 0 };
		scene.frame = frame;
		add_trails(&scene, match, &episode);
		add_captions(&lines, match, &episode);
		replay_frame(out, &scene, strings_list(&lines));
	}
	replay_end(out);
}

void board_draw_turn(struct text *out, const struct match *match, int turn,
		     const struct terminal *terminal)
{
	struct board board = { 0 };
	int last = 0;
	for (struct episode episode = before_all(match); next_episode(match, &episode);) {
		last = turn_played(match, &episode);
		board = last == turn ? episode.after : board;
	}
	if (!board.arena) {
		fail(&match->game->error, STATUS_DATA,
		     "--turn: %d has not been played; the last is %d, and 0 is the set-up", turn,
		     last);
		return;
	}
	const char *title = or_empty(record_text(match->game->roster.game, &field_title));
	AUTO_SCENE scene = scene_after(match, &board,
				       turn ? word("%.80s. Turn %d", title, turn)
					    : word("%.80s. Set-up", title));
	AUTO_STRINGS lines = { 0 };
	for (struct episode episode = before_all(match); next_episode(match, &episode);)
		if (turn_played(match, &episode) == turn) {
			add_trails(&scene, match, &episode);
			add_captions(&lines, match, &episode);
		}
	if (!terminal) {
		draw_picture(out, &scene);
		return;
	}
	add_board_notes(&scene, match, &board, NULL);
	draw_letters(out, &scene, *terminal);
	for (size_t i = 0; i < lines.count; i++)
		text_add(out, "%s\n", lines.each[i]);
}
