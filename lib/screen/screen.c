#include "game/battle/battle.h"
#include "record/past.h"
#include "screen/parts.h"
#include "sets/campaign/set.h"
#include "show/score.h"

#include <ctype.h>

static json_t *add_object(json_t *owner, const char *list, const char *label)
{
	json_t *object = json_object();
	set_text(object, "label", label);
	json_array_append_new(array_at(owner, list), object);
	return object;
}

json_t *add_button(json_t *owner, const char *label, const char *line_format, ...)
{
	AUTO_TEXT line = { 0 };
	json_t *button = add_object(owner, "buttons", label);
	TEXT_ADD_ARGUMENTS(&line, line_format);
	set_text(button, "line", line.chars);
	return button;
}

void ask_first(json_t *button, const char *question)
{
	set_text(button, "question", question);
}

json_t *add_setting(const struct seat_screen *screen, const char *label)
{
	return add_object(screen->json, "settings", label);
}

void add_to_log(const struct seat_screen *screen, const char *heading, const char *line)
{
	json_t *log = array_at(screen->json, "log"),
	       *last = json_array_get(log, json_array_size(log) - 1);
	if (!equal(text_at(last, "label"), heading))
		last = add_object(screen->json, "log", heading);
	append_text(array_at(last, "lines"), line);
}

struct word typed_name(const char *name)
{
	bool is_plain = true;
	for (const char *c = name; *c; c++)
		is_plain &= isalnum((unsigned char)*c) || strchr(".-_", *c);
	return word(is_plain ? "%s" : "\"%s\"", name);
}

bool runs_the_game(const struct seat_screen *screen)
{
	return !screen->game->seat.side || screen->game->seat.has_no_rival;
}

void narrow_to_view(struct seat_screen *screen)
{
	struct game *game = screen->game;
	AUTO_TEXT score = { 0 };
	json_auto_t *scores = scores_of(game, game->seat.side);
	put_score_line(&score, (struct style){ .scores = scores });
	set_text(screen->json, "score",
		 word("%.*s", (int)strcspn(text_string(&score), "\n"), text_string(&score)).chars);
	screen->style.view = game->seat.side;
	if (game->seat.side)
		game_keep_view(game, game->seat.side);
}

void add_briefing(const struct seat_screen *screen)
{
	struct game *game = screen->game;
	struct style style = screen->style;
	AUTO_TEXT unused = { 0 };
	style.parts = array_at(screen->json, "papers");
	style.player = game->seat.player;
	if (game->seat.side)
		game_drop_other_sides(game, game->seat.side);
	if (style.player)
		keep_command_of(&game->roster, style.player);
	show_briefing(&unused, &game->roster, style);
}

json_t *screen_of(const struct prompt *prompt, struct style style)
{
	struct game *game = prompt->game;
	struct seat_screen screen = { record_json("screen"), prompt, game, style };
	/* A seat's names are the roster's own, and may go when that is narrowed. */
	AUTO_STRINGS names = { 0 };
	game->seat.player = game->seat.player ? strings_copy(&names, game->seat.player) : NULL;
	game->seat.side = game->seat.side ? strings_copy(&names, game->seat.side) : NULL;
	game->roster.viewer = game->seat.side;
	past_unfold_commands(&game->roster, 1, game_reporter(game));
	screen.style.terminal = (struct terminal){ 0 };
	set_text(screen.json, "seat", capitalized(game->seat.name).chars);
	set_text(screen.json, "title", or_empty(record_text(game->roster.game, &field_title)));
	set_flag(screen.json, "may_undo", !why_no_undo(game, 1));
	for (const char *const *list = LIST("buttons", "settings", "log", "papers"); *list; list++)
		array_at(screen.json, *list);
	(next_nation(game->roster.first_root) ? fill_campaign_screen
	 : has_board(game)		      ? fill_board_screen
					      : fill_table_screen)(&screen);

	game->seat = (struct seat){ 0 };
	roster_free(&game->roster);
	return screen.json;
}
