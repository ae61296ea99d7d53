/* The prompt of a nation's player, at which any line that is no command is an order. */
#include "sets/campaign/nation.h"
#include "play.h"

#define NATION(name, its_verb)                                                                     \
	.word = (name), .tool = "wg-campaign", .verb = (its_verb), .seat = "nation", SHOWN

static const struct phrase nation_phrases[] = {
	{ NATION("report", "report"), ANY_SEAT,
	  HELP("report", "what has happened, and how you stand") },
	{ NATION("status", "report"), ANY_SEAT },
	{ .word = "map",
	  .tool = "wg-map",
	  .verb = "draw",
	  .seat = "view",
	  .main = "around",
	  .takes_text = true,
	  SHOWN,
	  ANY_SEAT,
	  HELP("map PLACE", "the map around it; alone, all of it") },
	{ NATION("hint", "hint"), ANY_SEAT,
	  HELP("hint", "the orders that the computer would give") },
	{ NATION("month", "month"), SOLO_SEAT,
	  HELP("month", "play it; month stop leaves you your battles") },
	{ NATION("battle", "battle"), SOLO_SEAT,
	  HELP("battle played=GAME", "or: battle winner=attacker losses=12,30") },
	{ NATION("standing", "standing"), ANY_SEAT,
	  HELP("standing", "also gazette, ledger and price") },
	{ NATION("ledger", "ledger"), ANY_SEAT },
	{ .word = "gazette", .tool = "wg-campaign", .verb = "gazette", SHOWN, ANY_SEAT },
	{ .word = "price",
	  .tool = "wg-campaign",
	  .verb = "price",
	  .takes_words = true,
	  SHOWN,
	  ANY_SEAT },
	{ .word = "undo",
	  .tool = "wg-game",
	  .verb = "undo",
	  .forces = true,
	  SHOWN,
	  ANY_SEAT,
	  HELP("undo", "take back your last line") },
	{ .word = "redo", .tool = "wg-game", .verb = "redo", SHOWN },
	{ VIEW_PHRASE },
	{ .word = "help", .reply = REPLY_HELP, ANY_SEAT },
	{ .word = "quit", .reply = REPLY_QUIT, ANY_SEAT },
	{ NATION("", "post"), .main = "line", .flag = "keep", .takes_line = true, ANY_SEAT,
	  HELP("ARMY march to CITY", "any other line is an order, as in a post:") },
	{ .word = "",
	  ANY_SEAT,
	  HELP("ARMY attack CITY", "also defend, pursue, sail, base, replace, merge") },
	{ .word = "",
	  ANY_SEAT,
	  HELP("raise a field army at CITY", "or an expeditionary army, or a fort") },
	{ .word = "", ANY_SEAT, HELP("offer peace to NATION", "add: for CITY, or: ceding CITY") },
	{ 0 },
};

static json_t *words_of_nation(const struct prompt *prompt)
{
	return words_for_orders(prompt->game, nation_at_seat(prompt->game));
}

void choose_phrases(struct prompt *prompt)
{
	struct game *game = prompt->game;
	if (!game->seat.name && sole_player(game))
		take_seat(game, id_of(sole_player(game)));
	prompt->phrases = nation_at_seat(game) ? nation_phrases : phrases;
	prompt->free_words = nation_at_seat(game) ? words_of_nation : NULL;
}

struct word prompt_shown(const struct prompt *prompt)
{
	const struct record *nation = nation_at_seat(prompt->game);
	return nation ? word("%s> ", month_in_words(month_now(nation)).chars)
		      : word("turn %d> ", game_turn(prompt->game));
}
