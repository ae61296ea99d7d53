/* A game on the board, as the records have it and as the rules do. */
#pragma once

#include "draw/scene.h"
#include "rules/one_hour/board/opponent.h"
#include "sets/one_hour/set.h"

#define RULE_BOARD_ORDER "board-order"
#define RULE_BOARD_TURN "board-turn"
#define RULE_BOARD_TRIALS "board-trials"
/* The computer thinks with a stream of its own, which no roll of the game's comes from. */
#define RULE_BOARD_MIND "board-mind"

struct match {
	struct game *game;
	struct battle battle;
	const char *sides[2];
	struct record *records[PIECE_LIMIT], *waiters[WAIT_LIMIT];
	struct arena *arena;
	struct board board;
};

/* A match that is freed at the end of its scope. */
#define AUTO_MATCH __attribute__((cleanup(match_free))) struct match

/* match.c. It is empty if the game has failed, as it does when it has no board. */
struct match match_of(struct game *game);
/* The same, before it has any pieces. */
struct match match_of_ground(struct game *game);
void match_free(struct match *match);
/* A unit's troop among the arena's; or -1, and a failure. It may be left to its arm. */
int kind_of_unit(const struct match *match, const struct record *unit);
/* The place of a unit by its id in any case, or by its name; or -1 and a failure. */
int match_unit(const struct match *match, const char *name);
/* The place of the unit with just this id, or -1. */
int unit_with_id(const struct match *match, const char *id);
const char *id_at(const struct match *match, int unit);
struct word goal_name(const struct match *match, int goal);

/* keep.c. Each writes a piece or the state of play back to the records. */
void match_keep_piece(const struct match *match, int unit);
void match_keep_state(const struct match *match);
/* Writes down who is at each place that an aim is about. */
void board_find_holders(struct game *game);
/* Where the units on the table are, as a new object of lists by id: x, y, facing and hits. */
json_t *match_positions(const struct match *match);

/* scenario.c. It reports every fault by its line. The variants have been taken. */
bool scenario_parse(struct game *game, const char *name, const char *text,
		    const json_t *variants_named);

/* setup.c. What a unit on the board may have, besides its id, side, troop and place. */
#define BOARD_UNIT_DETAILS                                                                         \
	&field_facing, &field_arrives, &field_hits, &field_led, &field_name, &field_troop_type,    \
		&field_commander, &field_has_fired, &field_retired
/* Finds a unit's troop, and keeps it as the records name troops. NULL on failure. */
const struct kind *match_take_troop(const struct match *match, struct record *unit);
/* Adds a unit to a board that is being set up, if it may stand where it says or has a zone. */
void match_add_unit(struct match *match, struct record *unit, const struct kind *kind, int side);
/* Tells of any aim that its side has no unit to reach, which is a slip as a rule. */
void note_hopeless_aims(const struct match *match);
void scenario_roll_armies(struct game *game);
/* Tells the briefing, and notes where everyone starts. */
void scenario_begin(struct game *game);

/* placing.c */
bool has_zone(const struct match *match, const struct record *unit);
/* Whether a spot is near enough to the way by which a unit comes, if it has one. */
bool is_by_its_entry(const struct match *match, const struct record *unit, struct spot spot);
/* Has the computer place a set of units in their zones. Returns those that there is no room for. */
uint64_t match_deploy(struct match *match, uint64_t units);
/* Whether a unit may still choose where it begins; and whether at a spot, with nobody making room.
 */
bool may_choose_start(const struct match *match, int unit);
bool may_start_at(const struct match *match, int unit, struct spot spot);
/* `where` is a spot and any facing, ending with NULL. */
void board_deploy(struct game *game, const char *unit, const char *const *where);
void board_place(struct game *game, const char *unit, const char *const *where);

/* wording.c */
struct order order_read(const struct match *match, const char *typed);
/* An order as it is typed; and in words for someone who moves real figures. */
struct word order_text(const struct match *match, const struct order *order);
void put_order_in_words(struct text *out, const struct match *match, const struct board *before,
			const struct order *order);
struct word measured(double inches);
double bearing_of(struct spot from, struct spot to);
struct word way_in_words(struct spot from, struct spot to);
struct word standing_of(const struct match *match);

/* refusals.c. This fails the game with the unit, the rule, and the inches or degrees. */
void refuse_order(const struct match *match, const struct board *board, const struct order *order,
		  struct refusal refusal);
struct word why_refused(const struct match *match, const struct board *board,
			const struct order *order, struct refusal refusal);

/* intent.c. The place to hold or clear that a move gains most on, by two inches or more; or -1. */
int place_gained_on(const struct arena *arena, struct spot from, struct spot to);
void put_intent(struct text *out, const struct match *match, struct guide *guide,
		const struct plan *plan);

/* referee.c. An event about a piece that has moved says where `from`, and a charge if on the flank.
 */
extern const struct field event_action, event_moved_from, event_flank, event_in_melee;
/* Fails unless orders may be given. */
bool is_under_way(const struct match *match);
/* Gives the orders in sequence, or fails at the first that is not allowed. Those of the first so
 * many stages become events. */
void give_all(const struct match *match, struct board *board, const struct plan *plan,
	      const char *rule, int stages_told);
void play_plan(struct match *match, const struct plan *plan);

/* plans.c. Each list of orders ends with NULL. */
void board_take_turn(struct game *game, const char *const *orders);
/* Keeps orders until the turn is taken. It reports any that is refused, and keeps the rest. */
void board_keep_orders(struct game *game, const char *const *orders);
/* The orders that have been kept, given on a copy of the board. The other side's seat is shown
 * none. */
struct board board_as_ordered(const struct match *match, struct plan *plan);
/* Whether an order can be kept with those, and spoil none of them. */
bool fits_with_kept(const struct match *match, const struct plan *kept, struct order order);
/* Drops those that the board no longer allows, and says so. */
void drop_spoiled_orders(const struct match *match);
void board_computer_turn(struct game *game, enum skill skill);
void board_hint(struct game *game, enum skill skill);

/* options.c */
/* A new list of a unit's "option" records, with the ways to change any order that it has. */
json_t *options_of_unit(const struct match *match, int unit);
/* The unit may be NULL, or one whole order. */
void board_list_options(struct game *game, const char *unit);
void board_tell_options(struct text *out, struct game *game, const char *unit,
			struct terminal terminal);

/* trials.c */
struct board_trials {
	int count, threads;
	enum skill players[2];
	struct game *against; /* the same battle under the rules to compare with, or NULL */
	void (*on_progress)(void *context, int done, int all);
	void *context;
};
void board_run_trials(struct game *game, struct board_trials trials);

/* scene.c */
struct scene_piece scene_piece_of(const struct match *match, const struct piece *piece, int unit);
struct scene board_scene(const struct match *match, const struct board *board);
/* Adds a line to go beside the map for each unit and place. */
void add_board_notes(struct scene *scene, const struct match *match, const struct board *board,
		     const struct plan *waiting);
/* It shades where a unit may move, unless that is -1. */
void board_draw(struct text *out, const struct match *match, int unit, struct terminal terminal);
void board_picture(struct text *out, const struct match *match);

/* captions.c. One side's move, or an umpire's change: its events, and the board on either side. */
struct episode {
	const struct record *first, *last;
	struct board before, after;
};
#define EACH_EVENT_OF(each, episode)                                                               \
	for (const struct record *each = (episode)->first; (each) != (episode)->last->next;        \
	     (each) = (each)->next)                                                                \
		if ((each)->type == RECORD_EVENT)
/* Adds the sentences that tell it as a story. */
void add_captions(struct strings *lines, const struct match *match, const struct episode *episode);

/* replay.c. Each needs the game's log. Turn 0 is the set-up, and no terminal means a picture. */
/* Tells each sentence of the game under its move's heading, and adds the last move's trails to a
 * scene. */
void tell_each_move(struct scene *scene, const struct match *match,
		    void (*hear)(void *context, const char *heading, const char *line),
		    void *context);
void board_replay(struct text *out, const struct match *match);
void board_draw_turn(struct text *out, const struct match *match, int turn,
		     const struct terminal *terminal);
