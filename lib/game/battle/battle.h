/*
 * A game's battle: its ground, sides and aims. The game record keeps it as a layout, under "board"
 * or "battlefield", but for each side's secrets, which are in that side's briefing.
 */
#pragma once

#include "game/rule_set.h"
#include "ground/aims.h"

#define RULE_ARRIVAL_ROLL "game-arrival"
#define RULE_HOLD "game-hold"
#define RULE_EXIT "game-exit"
#define RULE_NOTE "game-note"
#define RULE_WAKE "game-wake"
#define RULE_END "game-end"

/* Where a side sets up: in an area, or within so many inches of its edge. */
struct posting {
	int edge; /* or NO_EDGE */
	double depth;
	const struct feature *area;
};

/* It borrows from the game record, and is empty if that has no layout. */
struct battle {
	json_t *layout;
	struct ground ground;
	const char *sides[SIDES];
	struct posting postings[SIDES];
	struct aims aims;
	bool has_open_aims; /* each side knows all the other's */
};

#define AUTO_BATTLE __attribute__((cleanup(battle_free))) struct battle

/* layout.c. A board is a table on which wg measures, and only there are these fields checked. */
extern const struct field field_board, field_to_move, field_x, field_y, field_facing;
bool has_board(const struct game *game);
/* Whether a unit has an x and a y. */
bool has_spot(const struct record *unit);
struct point spot_of(const struct record *unit);
#define ON_BOARD(place) PUBLIC(place), .is_in_use = has_board
json_t *layout_of(const struct record *head);
struct ground ground_in(const json_t *layout);
/* Adds the features of a layout, or the secret areas of a briefing. */
void ground_add_kept(struct ground *ground, const json_t *owner, unsigned hidden_from);
/* Where a feature is said to be, unless it is told otherwise. */
struct point usual_mark(const struct ground *ground, const struct feature *feature);
/* Adds a feature to a layout that has its size. On a board, terrain is kept by its corner. */
void layout_add(json_t *layout, const struct feature *feature, bool is_board);
/* Adds to the "objectives" or "roads" that it lists for scripts, and returns the entry. */
json_t *layout_list(json_t *layout, const char *list, const char *name, struct point at);
void layout_list_roads(json_t *layout);

/* battle.c */
struct battle battle_of(const struct record *head);
void battle_free(struct battle *battle);
/* Some words mean something else where a side may be named. */
bool may_name_side(const char *name);
/* NO_SIDE if the name is neither's. */
int side_number(const struct battle *battle, const char *name);
/* A member's side, which is taken for the first if it is neither. */
int side_index(const struct battle *battle, const struct record *member);
/* The place that a player means. In a game against the dice he is not told of the enemy's areas. */
const struct feature *place_typed(struct game *game, const struct battle *battle,
				  const char *typed);
/* A side's briefing, or NULL. */
json_t *briefing_in(const struct record *head, const char *side);
/* Keeps an aim in the layout, or in its side's briefing if it is secret. */
void keep_aim(const struct record *head, const struct battle *battle, const struct aim *aim);
/* A way is kept as "by" and "edge" in an object. */
struct way way_kept(const struct ground *ground, const json_t *object);
void keep_way(json_t *object, struct way way);
/* Makes each of a board's "objectives" a point for whoever holds it, with more units for a tie. */
void aim_at_objectives(json_t *layout);

/* missions.c. Gives a rolled battle the aims of its mission, which are over its "objectives". */
void aim_by_mission(struct game *game);

/* holders.c */
struct holding {
	bool is_known;
	unsigned present; /* a bit for each side */
	struct tenure tenure;
};
struct holding holding_of(const struct record *head, const struct battle *battle,
			  const struct feature *place);
void keep_holding(struct record *head, const struct battle *battle, const struct feature *place,
		  struct holding holding);
/* Counts the turn that is ending for whoever holds each place. */
void count_turn_held(struct game *game);
/* The side may be "none" or "both" too. */
void game_hold(struct game *game, const char *place, const char *side);

/* score.c */
/* A formation goes by its troops, whatever becomes of its guns, unless it has only guns. */
struct army troops_of(struct record *member);
/* Whether a member is one of those that an aim to exit or to destroy counts. */
bool counts_for(const struct aim *aim, const struct record *member);
struct score score_now(struct game *game, const struct battle *battle);
/* Whether the aims can be scored, with a failure if they cannot. */
bool needs_battle(struct game *game);
/*
 * A new list of a "score" record for each side, or NULL if there is no battle. Until the game is
 * over, a viewer is not told of his enemy's secret aims. The viewer may be NULL.
 */
json_t *scores_of(struct game *game, const char *viewer);
/* Leaves only those records in the roster. */
void keep_scores(struct game *game, const char *viewer);
extern const struct field score_points, score_aims, score_is_partial;
/* verdict.c */
/* Fails, and returns true, if the game has been ended and not only played past its last turn. */
bool refuse_if_ended(struct game *game);
/* Ends the game. The winner is the umpire's choice, or NULL to go by the aims. */
void game_end(struct game *game, const char *winner);
/* After any command, this ends the waits that are over, and gives any verdict that is due. */
void game_review(struct game *game);

/* movements.c */
/* The way by which a member comes, which may be neither a feature nor an edge. */
struct way entry_of(const struct battle *battle, const struct record *member);
void set_entry(struct record *member, const struct ground *ground, struct way way);
/* Those who are due only on a roll, and fail it, are due next turn. */
void roll_for_arrivals(struct game *game);
/* With no way and NO_EDGE, they take that of their side's aim, or else its own edge. */
void game_exit(struct game *game, const char *names, const char *way, int edge);
/* Notes that one member has left by a way. */
void take_off(struct record *member, struct way way);
extern const struct field event_way;
/* What a member waits for, as "until turn 4"; or nothing. */
struct word wait_in_words(const struct record *member);
/* Ends a member's own wait, and tells whether it had one. */
bool end_wait(struct game *game, struct record *member);
void game_wake(struct game *game, const char *names);
/* Ends the wait of a member that waits to be attacked, and of any such formation above it. */
void wake_for_attack(struct game *game, struct record *member);
void end_waits(struct game *game);
