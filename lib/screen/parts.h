/* What the three kinds of screen share. */
#pragma once

#include "game/commands.h"
#include "screen/screen.h"

struct seat_screen {
	json_t *json;
	const struct prompt *prompt;
	struct game *game;
	struct style style;
};

/* screen.c */
/* Adds a button to the "buttons" of an object, and returns it. */
PRINTF_LIKE(3) json_t *add_button(json_t *owner, const char *label, const char *line_format, ...);
/* Has the page ask first, as the line is hard to take back. */
void ask_first(json_t *button, const char *question);
/* Adds a row of buttons that are seldom needed, and returns it. */
json_t *add_setting(const struct seat_screen *screen, const char *label);
/* Adds a line to the log, under a heading that is new or the last. */
void add_to_log(const struct seat_screen *screen, const char *heading, const char *line);
/* A name as one word of a line. */
struct word typed_name(const char *name);
/* Whether the seat may end turns, and give the other side its orders. */
bool runs_the_game(const struct seat_screen *screen);
/* Adds the score, and then drops all that the seat may not know. */
void narrow_to_view(struct seat_screen *screen);
/* Adds the briefing, for which it drops even the enemy who can be seen. */
void add_briefing(const struct seat_screen *screen);

/* table.c, board.c and nation.c */
void fill_table_screen(struct seat_screen *screen);
void fill_board_screen(struct seat_screen *screen);
void fill_campaign_screen(struct seat_screen *screen);

/* cards.c. A new card, with the buttons and rolls of a unit if the seat commands it. */
json_t *card_of(const struct seat_screen *screen, const struct club_rules *rules,
		struct record *unit, bool is_commanded);

/* rolls.c. Adds the names of those that a unit can make to its card, and each roll to the screen.
 */
void add_rolls(const struct seat_screen *screen, const struct club_rules *rules, json_t *card,
	       struct record *unit);
