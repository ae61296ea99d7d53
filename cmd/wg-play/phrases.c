/* Every word of the prompt, and the command that it stands for. */
#include "play.h"

#define COMMAND(name, its_tool, its_verb)                                                          \
	.word = (name), .kind = PHRASE_COMMAND, .tool = (its_tool), .verb = (its_verb)
#define ABOUT(name, rules, its_tool, its_verb)                                                     \
	.word = (name), .kind = PHRASE_LOOK_UP, .set = (rules), .tool = (its_tool),                \
	.verb = (its_verb)
#define MUSTER(name) .word = (name), .kind = PHRASE_ON_MEMBERS, .tool = "wg-oob", .verb = (name)
#define ORDERS(name)                                                                               \
	.word = (name), .kind = PHRASE_ORDERS, .set = "fire-fury", .tool = "wg-orders",            \
	.verb = "turn"
#define HELP(line, meaning) .example = (line), .help = (meaning)
#define SHOWN .reply = REPLY_ITS_OWN
#define BOARD(name, its_kind, its_verb)                                                            \
	.word = (name), .kind = (its_kind), .needs = "board", .tool = "wg-board",                  \
	.verb = (its_verb), SHOWN
#define OFF_BOARD .unless = "board"
#define ORDER(name) BOARD(name, PHRASE_WRITTEN, "order"), .flag = "options"

/* Of those with one word, the first whose rule set is in use is taken. */
const struct phrase phrases[] = {
	{ ORDER("move"), HELP("move 10,9 ne", "to that spot and facing; or move n 6") },
	{ ORDER("face"), HELP("face e", "pivot") },
	{ ORDER("shoot"), HELP("shoot UNIT", "also advance; charge UNIT; stand to think again") },
	{ ORDER("charge") },
	{ ORDER("fire") },
	{ ORDER("stand") },
	{ BOARD("options", PHRASE_ON_MEMBERS, "options") },
	{ BOARD("place", PHRASE_ON_MEMBERS, "place"), .takes_words = true },
	{ BOARD("go", PHRASE_COMMAND, "turn"), .flag = "reply",
	  HELP("go", "play them, and the computer answers") },
	{ BOARD("turn", PHRASE_COMMAND, "turn"),
	  HELP("turn", "with no answer; after either, no-board for words") },
	{ BOARD("next", PHRASE_COMMAND, "turn") },
	{ BOARD("auto", PHRASE_COMMAND, "auto") },
	{ BOARD("hint", PHRASE_COMMAND, "hint") },
	{ BOARD("draw", PHRASE_COMMAND, "draw") },
	{ BOARD("options", PHRASE_COMMAND, "options") },

	{ ORDERS("orders"),
	  HELP("orders near UNIT", "the enemy's orders; also new-order, not=hold") },
	{ ORDERS("release"), .flag = "release" },
	{ ABOUT("leader", "fire-fury", "wg-orders", "leader") },
	{ ABOUT("ride", "fire-fury", "wg-orders", "ride") },
	{ ABOUT("battery", "fire-fury", "wg-orders", "battery") },
	{ ABOUT("react", "fire-fury", "wg-orders", "react") },
	{ ABOUT("unit", "fire-fury", "wg-orders", "unit") },
	{ ABOUT("alter", "fire-fury", "wg-orders", "alter") },
	{ ABOUT("army", "fire-fury", "wg-orders", "army") },
	{ ABOUT("strength", "fire-fury", "wg-oob", "strength") },

	{ ABOUT("check", "richmond", "wg-morale", "check"), .main = "modifier",
	  HELP("check -10", "a morale check, with a modifier") },
	{ ABOUT("fire", "richmond", "wg-weapons", "fire"), .main = "range", .flag = "smoke",
	  .firers = NOT_GUNS, .die = "roll",
	  HELP("fire 6", "the modifier at that range; = 3 adds your d10") },
	{ ABOUT("receive", "richmond", "wg-morale", "receive"), .main = "cv",
	  HELP("receive 5 +1", "receive a charge, at that combat value") },
	{ ABOUT("enthusiasm", "richmond", "wg-morale", "enthusiasm") },
	{ ABOUT("guns", "richmond", "wg-weapons", "guns"), .main = "stands" },

	{ ABOUT("check", "johnny-reb", "wg-morale", "modifiers"), .main = "chargers",
	  HELP("check shelter=works", "its morale modifiers; a number is the chargers") },
	{ ABOUT("fire", "johnny-reb", "wg-weapons", "volley"), .main = "range", .flag = "smoke",
	  .firers = NOT_GUNS,
	  HELP("fire 6 close", "modifiers, ammunition and smoke at that range") },
	{ ABOUT("fire", "johnny-reb", "wg-weapons", "artillery"), .main = "range", .flag = "smoke",
	  .firers = GUNS_ONLY },
	{ ABOUT("officer", "johnny-reb", "wg-combat", "officer"), .main = "range",
	  HELP("officer 3", "whether he is hit, with an enemy so near") },
	{ ABOUT("misfire", "johnny-reb", "wg-weapons", "misfire"),
	  HELP("misfire", "after a fire roll of 2") },
	{ ABOUT("modifiers", "johnny-reb", "wg-morale", "modifiers"), .main = "chargers" },
	{ ABOUT("volley", "johnny-reb", "wg-weapons", "volley"), .main = "range", .flag = "smoke" },
	{ ABOUT("artillery", "johnny-reb", "wg-weapons", "artillery"), .main = "range",
	  .flag = "smoke" },
	{ ABOUT("clear", "johnny-reb", "wg-weapons", "clear"), .main = "arc" },
	{ ABOUT("smoke", "johnny-reb", "wg-smoke", "check") },
	{ ABOUT("sight", "johnny-reb", "wg-smoke", "sight") },
	{ ABOUT("wound", "johnny-reb", "wg-combat", "wound"), .main = "wound-turn" },
	{ ABOUT("march", "johnny-reb", "wg-orders", "march"), .main = "officer" },
	{ ABOUT("merge", "johnny-reb", "wg-morale", "merge") },
	{ ABOUT("surrender", "johnny-reb", "wg-morale", "surrender") },

	{ COMMAND("attack", "wg-combat", "turn"), OFF_BOARD, .set = "one-hour", .takes_words = true,
	  HELP("attack R1:B1:5 R2:B2:flank", "one side's shots and charges, and the morale") },
	{ ABOUT("check", "one-hour", "wg-morale", "test"), OFF_BOARD, .main = "hits" },
	{ ABOUT("fire", "one-hour", "wg-combat", "shoot"), OFF_BOARD, .main = "range" },
	{ ABOUT("test", "one-hour", "wg-morale", "test"), OFF_BOARD, .main = "hits" },
	{ ABOUT("shoot", "one-hour", "wg-combat", "shoot"), OFF_BOARD, .main = "range" },
	{ ABOUT("charge", "one-hour", "wg-combat", "charge"), OFF_BOARD, .main = "range" },
	{ ABOUT("move", "one-hour", "wg-combat", "move"), OFF_BOARD },

	{ ABOUT("morale", "campaign", "wg-campaign", "morale") },

	{ ABOUT("about", NULL, "wg-show", "status"), SHOWN },
	{ ABOUT("secrets", NULL, "wg-show", "status"), .flag = "secrets", SHOWN },
	{ ABOUT("add", NULL, "wg-oob", "add"), OFF_BOARD, .main = "parent", .flag = "roll",
	  .takes_words = true, HELP("add Calef guns=6", "a new unit under this one") },
	{ .word = "reveal", .kind = PHRASE_ON_MEMBERS, .tool = "wg-game", .verb = "reveal" },
	{ MUSTER("drop") },
	{ MUSTER("reroll") },
	{ COMMAND("next", "wg-game", "next"), OFF_BOARD },
	{ COMMAND("overnight", "wg-game", "overnight"), OFF_BOARD, .is_rare = true },
	{ COMMAND("undo", "wg-game", "undo"), .main = "to",
	  HELP("undo 17", "back to that command of history; alone, by a line") },
	{ COMMAND("redo", "wg-game", "redo"), .main = "to" },
	{ COMMAND("status", "wg-show", "status"), .main = "side", SHOWN },
	{ COMMAND("log", "wg-game", "log"), .main = "turn", .reply = REPLY_OLD_EVENTS },
	{ COMMAND("history", "wg-game", "history"), SHOWN },
	{ COMMAND("losses", "wg-game", "losses"), SHOWN },
	{ COMMAND("briefing", "wg-show", "briefing"), OFF_BOARD, .main = "view", SHOWN,
	  .is_rare = true },
	{ COMMAND("report", "wg-show", "report"), SHOWN, .is_rare = true },
	{ COMMAND("game", "wg-game", "settings") },
	{ COMMAND("why", NULL, NULL), .reply = REPLY_WHY,
	  HELP("why", "the last answer in full, secrets and all") },
	{ COMMAND("help", NULL, NULL), .reply = REPLY_HELP },
	{ COMMAND("quit", NULL, NULL), .reply = REPLY_QUIT },
	{ 0 },
};
