#include "show/pack.h"

#include "game/commands.h"

#include <ctype.h>

/* A side's name is the user's text, and must not lead out of the folder. */
static struct word file_for(const char *side)
{
	struct word name = word("%.60s", *side ? side : "side");
	for (char *c = name.chars; *c; c++)
		*c = (char)(isalnum((unsigned char)*c)	     ? tolower((unsigned char)*c)
			    : *c & 0x80 && strlen(side) < 60 ? *c
							     : '-');
	return name;
}

struct text *pack_add(struct pack *pack, const char *name, const char *ending, struct error *error)
{
	struct pack_page page = { 0 };
	text_add(&page.name, "%s.%s", name, ending);
	for (size_t i = 0; i < pack->count; i++)
		if (equal(pack->pages[i].name.chars, page.name.chars))
			fail(error, STATUS_DATA,
			     "two pages would both be %s; rename a side or a player",
			     page.name.chars);
	APPEND(pack->pages, pack->count, page);
	return failed(error) ? NULL : &pack->pages[pack->count - 1].contents;
}

static void add_page(struct game *game, struct pack *pack, const char *name, show_function *show,
		     const struct roster *roster, struct style style)
{
	struct text *page = pack_add(pack, name, "html", &game->error);
	if (page)
		show(page, roster, style);
}

static void add_players(struct game *game, struct pack *pack, const struct army *side,
			struct style style)
{
	json_auto_t *players = json_array();
	for (size_t i = 0; i < side->count; i++)
		if (player_of(side->members[i]))
			add_once(players, player_of(side->members[i]));
	for (size_t i = 0; i < json_array_size(players) && json_array_size(players) > 1; i++) {
		struct roster own = game_own_side(game, style.view);
		style.player = json_string_value(json_array_get(players, i));
		keep_command_of(&own, style.player);
		add_page(game, pack, file_for(style.player).chars, show_briefing, &own, style);
		roster_free(&own);
	}
}

struct pack pack_make(struct game *game, struct style style, const char *directory)
{
	struct pack pack = { directory, "--pack", .is_whole = true };
	AUTO_ARMIES present = sides_of(&game->roster);
	if (!present.count)
		fail(&game->error, STATUS_DATA, "there are no units to make a pack for");
	if (failed(&game->error) || !check_label_count(&game->roster, style, &game->error))
		return pack;
	style.format = FORMAT_HTML;
	struct style umpires = style;
	umpires.shows_secrets = true;
	add_page(game, &pack, "umpire", show_briefing, &game->roster, umpires);
	for (; style.first_side < present.count; style.first_side++) {
		style.view = army_side(&present.each[style.first_side]);
		struct roster own = game_own_side(game, style.view);
		add_page(game, &pack, file_for(style.view).chars, show_briefing, &own, style);
		add_page(game, &pack, word("%s-labels", file_for(style.view).chars).chars,
			 show_labels, &own, style);
		add_players(game, &pack, &present.each[style.first_side], style);
		roster_free(&own);
	}
	return pack;
}
