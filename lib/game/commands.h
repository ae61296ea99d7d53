/* What can be done to any game, whatever its rules. */
#pragma once

#include "base/args.h"
#include "game/game.h"

/* Turns each time of arrival into a turn, by the game's clock. One before the start is no arrival.
 */
void game_time_arrivals(struct game *game);
/* Saves the roster as a new game, unless any of it is faulty. True if it did. */
bool game_start(struct game *game, const char *path, bool overwrites);

/* FIELD=VALUE, FIELD+=N, FIELD-=N or FIELD=, as in wg-game(1). */
struct change {
	char *key;		   /* to be freed */
	const struct field *field; /* NULL for one of the user's own */
	int sign;		   /* of += or -=, and 0 for = */
	const char *typed;
};

struct change change_read(struct game *game, const char *typed);
/* Makes such changes. `why` may be NULL. */
void game_edit(struct game *game, struct record *record, const char *const *changes,
	       const char *why);
/* Brings members, and all under them, out of hiding. */
void game_reveal(struct game *game, const char *names);
/* Removes the fields that a command, such as "wg-oob rate", rolls; or that any does, for NULL. */
void game_forget_rolls(const struct game *game, struct record *record, const char *command);
/* Keeps those of a game's settings that the player gives. */
void game_settle(struct game *game, const struct args *args);
void game_tell_settings(struct game *game);
/* Goes back, or forward again, to just after a numbered command; or by one, if that is below 0. */
void game_undo(struct game *game, int to);
void game_redo(struct game *game, int to);
/* Why the game's seat may not take back so many commands, which must have been parsed; or NULL. */
const char *why_no_undo(const struct game *game, int steps);
/* Leaves only a numbered record for each command of the history. */
void game_keep_commands(struct game *game);
/* Puts the player's own words in the log. With no side they are the umpire's. */
void game_note(struct game *game, const char *const *words, const char *side);
/* Ends the turn for every member under every rule set, and begins the next. */
void game_next_turn(struct game *game);
/* Begins a turn, with an event of this rule, after those of any who arrive. */
void game_begin_turn(struct game *game, const char *rule, int turn);
/* Drops all that a side may not know. Fails if there are members, and none of that side. */
void game_keep_view(struct game *game, const char *side);
/* Whether the game's seat knows of a member of another side. NULL is none. */
bool is_known_to_seat(const struct game *game, const struct record *member);
/* A new object with what the game's seat is told of an event. It is empty if that is nothing. */
json_t *event_for_seat(const struct game *game, const struct record *event);
/* Leaves only that of each of some events. */
void keep_news_for_seat(struct roster *events, const struct game *game);
/* A new roster of a side's own members, the club's charts, and what it may know of the game. */
struct roster game_own_side(const struct game *game, const char *side);
void game_drop_other_sides(struct game *game, const char *side);
/* Drops those of the game's enemy that cannot be seen. */
void game_drop_unseen_enemy(struct game *game);
/* Drops his briefing, which has his set-up and his secret aims. */
void game_drop_enemy_briefing(struct game *game);
/* Drops the members that are not of a side, if one is given, or not named, if any are. */
void game_keep_members(struct game *game, const char *side, const char *const *names);
/* Drops the members that are not within one of those that are named. */
void game_keep_within(struct game *game, const char *const *names);
/* The side of a player; or NULL, with a failure that names those there are. */
const char *side_of_player(struct game *game, const char *player);
/* Drops all members but his own, and the formations above them. */
void keep_command_of(struct roster *roster, const char *player);
/* Drops all but the events of a turn, or of every turn for 0. */
void game_keep_log(struct game *game, int turn);
