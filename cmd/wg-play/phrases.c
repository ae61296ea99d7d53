/* Every word of the prompt, and the command that it stands for. */
#include "play.h"

#define COMMAND(name, its_tool, its_verb)                                                          \
	.word = (name), .kind = PHRASE_COMMAND, .tool = (its_tool), .verb = (its_verb)
#define ABOUT(name, its_tool, its_verb)                                                            \
	.word = (name), .kind = PHRASE_LOOK_UP, .tool = (its_tool), .verb = (its_verb)
/* A board has a referee of its own for all of these. */
#define RULE(name, rules, its_tool, its_verb)                                                      \
	ABOUT(name, its_tool, its_verb), .set = (rules), .has_odds = true, OFF_BOARD
#define BY_RULE(name, rules, its_tool, its_verb) RULE(name, rules, its_tool, its_verb), ANY_SEAT
#define MUSTER(name) .word = (name), .kind = PHRASE_ON_MEMBERS, .tool = "wg-oob", .verb = (name)
#define ORDERS(name)                                                                               \
	.word = (name), .kind = PHRASE_ORDERS, .set = "fire-fury", .tool = "wg-orders",            \
	.verb = "turn", OFF_BOARD, SOLO_SEAT
#define BOARD(name, its_kind, its_verb)                                                            \
	.word = (name), .kind = (its_kind), .needs = "board", .tool = "wg-board",                  \
	.verb = (its_verb), SHOWN
#define OFF_BOARD .unless = "board"
#define AT_TABLE(name, its_kind, its_verb)                                                         \
	.word = (name), .kind = (its_kind), .needs = "battlefield", .tool = "wg-game",             \
	.verb = (its_verb), .is_rare = true
#define ORDER(name) BOARD(name, PHRASE_WRITTEN, "order"), .flag = "options", IN_TURN
#define IN_TURN .access = FOR_SEATS | ON_MOVE
#define OWN_VIEW ANY_SEAT, .seat = "view"
#define REFEREE(name) COMMAND(name, "wg-campaign", name), .set = "campaign", SHOWN, .is_rare = true
#define BUTTON(label, ...) .button = (label), .asks = LIST(__VA_ARGS__)

/* Of those with one word, the first whose rule set is in use is taken. */
const struct phrase phrases[] = {
	{ ORDER("move"), HELP("move 10,9 ne", "to that spot and facing; or move n 6") },
	{ ORDER("face"), HELP("face e", "pivot") },
	{ ORDER("shoot"),
	  HELP("shoot UNIT", "also advance; charge UNIT; exit; stand to think again") },
	{ ORDER("charge") },
	{ ORDER("fire") },
	{ ORDER("stand") },
	{ ORDER("exit") },
	{ ORDER("exits") },
	{ BOARD("deploy", PHRASE_ON_MEMBERS, "deploy"), .takes_words = true, ANY_SEAT },
	{ BOARD("options", PHRASE_ON_MEMBERS, "options"), IN_TURN },
	{ BOARD("place", PHRASE_ON_MEMBERS, "place"), .takes_words = true },
	{ BOARD("go", PHRASE_COMMAND, "turn"), .flag = "reply",
	  .access = FOR_SEATS | ON_MOVE | IF_NO_RIVAL,
	  HELP("go", "play them, and the computer answers") },
	{ BOARD("turn", PHRASE_COMMAND, "turn"), IN_TURN,
	  HELP("turn", "with no answer; after either, no-board for words") },
	{ BOARD("next", PHRASE_COMMAND, "turn"), IN_TURN },
	{ BOARD("auto", PHRASE_COMMAND, "auto"), .access = FOR_SEATS | ON_MOVE | PLAYS_SIDE },
	{ BOARD("hint", PHRASE_COMMAND, "hint"), IN_TURN },
	{ BOARD("draw", PHRASE_COMMAND, "draw"), .main = "turn", ANY_SEAT },
	{ BOARD("options", PHRASE_COMMAND, "options"), IN_TURN },

	{ ORDERS("orders"),
	  HELP("orders near UNIT", "the enemy's orders; also new-order, not=hold") },
	{ ORDERS("go"), .main = "next", .is_rare = true,
	  HELP("go", "on to the next turn, with his orders for it") },
	{ ORDERS("release"), .flag = "release" },
	{ RULE("pick", "fire-fury", "wg-orders", "pick"), SOLO_SEAT, .units = "target" },
	{ RULE("leader", "fire-fury", "wg-orders", "leader"), SOLO_SEAT },
	{ RULE("ride", "fire-fury", "wg-orders", "ride"), SOLO_SEAT },
	{ RULE("battery", "fire-fury", "wg-orders", "battery"), SOLO_SEAT },
	{ RULE("react", "fire-fury", "wg-orders", "react"), SOLO_SEAT },
	{ RULE("unit", "fire-fury", "wg-orders", "unit"), SOLO_SEAT },
	{ RULE("alter", "fire-fury", "wg-orders", "alter"), SOLO_SEAT },
	{ RULE("army", "fire-fury", "wg-orders", "army"), SOLO_SEAT },
	{ RULE("strength", "fire-fury", "wg-oob", "strength") },

	{ BY_RULE("check", "richmond", "wg-morale", "check"), .main = "modifier",
	  BUTTON("Morale check", ASK_MODIFIER),
	  HELP("check -10", "a morale check, with a modifier") },
	{ BY_RULE("fire", "richmond", "wg-weapons", "fire"), .main = "range", .flag = "smoke",
	  .firers = NOT_GUNS, .die = "roll", .fires = true, BUTTON("Fire modifier", "range="),
	  HELP("fire 6", "the modifier at that range; = 3 adds your d10") },
	{ BY_RULE("receive", "richmond", "wg-morale", "receive"), .main = "cv",
	  BUTTON("Receive a charge", "cv=", ASK_MODIFIER),
	  HELP("receive 5 +1", "receive a charge, at that combat value") },
	{ BY_RULE("enthusiasm", "richmond", "wg-morale", "enthusiasm") },
	{ BY_RULE("guns", "richmond", "wg-weapons", "guns"), .main = "stands" },

	{ BY_RULE("check", "johnny-reb", "wg-morale", "modifiers"), .main = "chargers",
	  BUTTON("Morale modifiers", "shelter=fence|works|heavy-works",
		 "chargers=", "saw=casualty|death", "artillery-hit", "rebel-yell"),
	  HELP("check shelter=works", "its morale modifiers; a number is the chargers") },
	{ BY_RULE("fire", "johnny-reb", "wg-weapons", "volley"), .main = "range", .flag = "smoke",
	  .firers = NOT_GUNS, .fires = true, BUTTON("Volley", "range="),
	  HELP("fire 6 close", "modifiers, ammunition and smoke at that range") },
	{ BY_RULE("fire", "johnny-reb", "wg-weapons", "artillery"), .main = "range",
	  .flag = "smoke", .firers = GUNS_ONLY, .fires = true,
	  BUTTON("Artillery fire", "range=", "counter-battery", "flank") },
	{ BY_RULE("officer", "johnny-reb", "wg-combat", "officer"), .main = "range",
	  BUTTON("Officer's risk", "range="),
	  HELP("officer 3", "whether he is hit, with an enemy so near") },
	{ BY_RULE("misfire", "johnny-reb", "wg-weapons", "misfire"), .fires = true,
	  .button = "Misfire", HELP("misfire", "after a fire roll of 2") },
	{ BY_RULE("modifiers", "johnny-reb", "wg-morale", "modifiers"), .main = "chargers" },
	{ BY_RULE("volley", "johnny-reb", "wg-weapons", "volley"), .main = "range",
	  .flag = "smoke" },
	{ BY_RULE("artillery", "johnny-reb", "wg-weapons", "artillery"), .main = "range",
	  .flag = "smoke" },
	{ BY_RULE("clear", "johnny-reb", "wg-weapons", "clear"), .main = "arc" },
	{ BY_RULE("smoke", "johnny-reb", "wg-smoke", "check") },
	{ BY_RULE("sight", "johnny-reb", "wg-smoke", "sight") },
	{ BY_RULE("wound", "johnny-reb", "wg-combat", "wound"), .main = "wound-turn" },
	{ BY_RULE("march", "johnny-reb", "wg-orders", "march"), .main = "officer" },
	{ BY_RULE("merge", "johnny-reb", "wg-morale", "merge") },
	{ BY_RULE("surrender", "johnny-reb", "wg-morale", "surrender") },

	{ COMMAND("attack", "wg-combat", "turn"), OFF_BOARD, .set = "one-hour", .takes_words = true,
	  HELP("attack R1:B1:5 R2:B2:flank", "one side's shots and charges, and the morale") },
	{ BY_RULE("check", "one-hour", "wg-morale", "test"), .main = "hits",
	  BUTTON("Morale test", "charged", "blocked") },
	{ BY_RULE("fire", "one-hour", "wg-combat", "shoot"), .main = "range", .fires = true,
	  BUTTON("Shoot", "range=", "cover") },
	{ BY_RULE("test", "one-hour", "wg-morale", "test"), .main = "hits" },
	{ BY_RULE("shoot", "one-hour", "wg-combat", "shoot"), .main = "range" },
	{ BY_RULE("charge", "one-hour", "wg-combat", "charge"), .main = "range",
	  BUTTON("Charge", "flank", "uphill", "cover") },
	{ BY_RULE("move", "one-hour", "wg-combat", "move") },

	{ BY_RULE("morale", "campaign", "wg-campaign", "morale") },
	{ REFEREE("month") },
	{ REFEREE("battle") },
	{ REFEREE("standing") },
	{ REFEREE("gazette") },

	{ ABOUT("about", "wg-show", "status"), SHOWN, .seat = "view",
	  .access = FOR_SEATS | OF_ANY_UNIT },
	{ ABOUT("secrets", "wg-show", "status"), .flag = "secrets", SHOWN },
	{ ABOUT("add", "wg-oob", "add"), OFF_BOARD, .main = "parent", .flag = "roll",
	  .takes_words = true, HELP("add Calef guns=6", "a new unit under this one") },
	{ .word = "reveal",
	  .kind = PHRASE_ON_MEMBERS,
	  .tool = "wg-game",
	  .verb = "reveal",
	  ANY_SEAT },
	{ AT_TABLE("exits", PHRASE_ON_MEMBERS, "exit"), ANY_SEAT,
	  HELP("exits", "it leaves the table; also exits by=north") },
	{ .word = "wakes",
	  .kind = PHRASE_ON_MEMBERS,
	  .tool = "wg-game",
	  .verb = "wake",
	  OFF_BOARD,
	  .is_rare = true },
	{ MUSTER("drop") },
	{ AT_TABLE("hold", PHRASE_COMMAND, "hold"), .takes_text = true, .main = "side", SOLO_SEAT,
	  HELP("hold PLACE SIDE", "that side holds it; or both, or none") },
	{ COMMAND("note", "wg-game", "note"), .takes_text = true, .seat = "side", ANY_SEAT,
	  .is_rare = true },
	{ COMMAND("score", "wg-game", "score"), SHOWN, OWN_VIEW, .is_rare = true },
	{ COMMAND("end", "wg-game", "end"), .is_rare = true },
	{ COMMAND("map", "wg-scenario", "draw"), .needs = "battlefield", SHOWN, OWN_VIEW,
	  .is_rare = true },
	{ MUSTER("reroll") },
	{ COMMAND("next", "wg-game", "next"), OFF_BOARD, SOLO_SEAT },
	{ COMMAND("overnight", "wg-game", "overnight"), OFF_BOARD, .is_rare = true },
	{ COMMAND("undo", "wg-game", "undo"), .main = "to", ANY_SEAT,
	  HELP("undo 17", "back to that command of history; alone, by a line") },
	{ COMMAND("redo", "wg-game", "redo"), .main = "to" },
	{ COMMAND("status", "wg-show", "status"), .main = "side", .units = "under", SHOWN,
	  OWN_VIEW },
	{ VIEW_PHRASE },
	{ COMMAND("log", "wg-game", "log"), .main = "turn", .reply = REPLY_OLD_EVENTS, ANY_SEAT },
	{ COMMAND("history", "wg-game", "history"), SHOWN },
	{ COMMAND("losses", "wg-game", "losses"), SHOWN },
	{ COMMAND("briefing", "wg-show", "briefing"), OFF_BOARD, .main = "view", SHOWN, OWN_VIEW,
	  .is_rare = true },
	{ COMMAND("report", "wg-show", "report"), SHOWN, .is_rare = true },
	{ COMMAND("game", "wg-game", "settings") },
	{ COMMAND("why", NULL, NULL), .reply = REPLY_WHY,
	  HELP("why", "the last answer in full, secrets and all") },
	{ COMMAND("help", NULL, NULL), .reply = REPLY_HELP, ANY_SEAT },
	{ COMMAND("quit", NULL, NULL), .reply = REPLY_QUIT, ANY_SEAT },
	{ 0 },
};
