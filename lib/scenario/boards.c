/* Our own battles for the board, and finding the one that a player names. */
#include "base/embedded.h"
#include "base/encoding.h"
#include "base/file.h"
#include "game/battle/battle.h"
#include "scenario/battle_file.h"

/* An export must name the rules that the game has, or it would read back as another game. */
static void note_variants(json_t *layout, const char *typed)
{
	AUTO_FREE char *list = copy_string(or_empty(typed));
	AUTO_TEXT all = { 0 };
	text_put(&all, or_empty(text_at(layout, "variant")));
	for (char *rest = *list ? list : NULL; rest;) {
		const char *name = file_name(strsep(&rest, ","));
		if (!same_name(name, "none") && is_utf8(name))
			text_add_part(&all, ",", "%s", name);
	}
	if (all.length)
		set_text(layout, "variant", all.chars);
}

bool board_open(struct game *game, struct battle_request request)
{
	const char *name = request.name;
	request.is_board = true;
	AUTO_FREE const char **ours = allocate(embedded_boards_count + 1, sizeof *ours);
	for (size_t i = 0; i < embedded_boards_count; i++)
		ours[i] = embedded_boards[i].name;
	int place = names_find(&(struct names){ .list = ours }, name);
	if (place >= 0 ? battle_parse(game, embedded_boards[place].text, request)
		       : battle_read(game, name, request)) {
		note_variants(layout_of(game->roster.game), request.variant);
		return true;
	}
	roster_free(&game->roster);
	if (game->error.status == STATUS_NO_FILE && !strpbrk(name, "./")) {
		game->error.status = STATUS_OK;
		names_parse(&(struct names){ .list = ours }, name, STATUS_NO_FILE, &game->error);
	}
	return false;
}

bool board_open_both(struct game *game, struct battle_request request, struct game *other,
		     const char *other_variant)
{
	AUTO_TEXT text = { 0 };
	game_open(other, game->sets, game->listener);
	for (size_t i = 0; table_name_at(i); i++)
		if (is_house_table(game->play.tables, table_name_at(i)))
			tables_adopt(other->play.tables, table_name_at(i),
				     tables_get(game->play.tables, table_name_at(i))->written,
				     &game->error);
	request.text = &text;
	if (!board_open(game, request))
		return false;
	request.variant = other_variant;
	if (board_open(other, request))
		return true;
	roster_free(&game->roster);
	game->error = other->error;
	fail(&game->error, STATUS_DATA, "the scenario cannot be played under those rules");
	return error_place(&game->error, "--against");
}

void boards_list(struct game *game)
{
	/* Each is read into the roster, where a line for a terminal would wait to be shown. */
	json_auto_t *lines = json_array();
	for (const struct embedded *each = embedded_boards; each->name; each++) {
		struct record line = { .json = record_json("scenario") };
		battle_parse(game, each->text,
			     (struct battle_request){ each->name, .is_board = true });
		const struct record *head = game->roster.game;
		record_set_text(&line, &field_name, each->name);
		record_copy(&line, head, &field_title);
		set_whole(line.json, "turns", record_whole(head, &field_last_turn));
		for (const char *const *key = LIST("width", "depth", "first", "briefing"); *key;
		     key++)
			json_object_set(line.json, *key, value_at(layout_of(head), *key));
		roster_free(&game->roster);
		json_array_append_new(lines, line.json);
	}
	for (size_t i = 0; i < json_array_size(lines); i++)
		game_emit(game, json_incref(json_array_get(lines, i)));
}
