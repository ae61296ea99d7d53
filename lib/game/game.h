/* A game in hand: its records, tables and dice. With no saved game, it is whatever was piped in. */
#pragma once

#include "game/seat.h"
#include "record/army.h"
#include "record/presence.h"
#include "rules/play.h"

struct rule_set;

/* Takes what a game has to say that is no part of its roster. */
struct listener {
	struct reporter reporter;
	void (*record)(void *context, json_t *record); /* which it takes over */
};

struct answer {
	json_t *result;
	double rank; /* orders the odds */
};

struct game {
	const struct rule_set *const *sets;
	struct roster roster;
	struct play play;
	struct error error;

	/* How the player wants this command carried out. */
	const char *seed; /* or NULL, for the records' own */
	bool rerolls, overrules;
	struct seat seat;   /* for whom it is done, if anybody */
	bool is_for_player; /* who cannot overrule a refusal, and so is not advised to */

	json_t *undone; /* the commands that may be redone, while a verb rewinds a saved game */

	/* The event being made, to which a rule set adds its details. */
	json_t *event;

	/* The rest is lib/game's own. */
	struct schema schema;
	struct listener listener;
	struct dice dice;
	struct trace trace;
	struct answer answer;
	struct word fresh_seed;
	const char *rule;      /* being rolled */
	struct record *roller; /* for whom it is rolled, or NULL */
};

/* The game starts empty, and must not be moved. */
void game_open(struct game *game, const struct rule_set *const *sets, struct listener listener);
void game_close(struct game *game);

/* Links the roster again, after members were added, moved or removed. */
void game_link(struct game *game);
/* The member with this id or name, or NULL on failure. */
struct record *game_find(struct game *game, const char *name);
/* Those that a name, or a list of names with commas between, stands for. Free the list. */
struct army game_find_each(struct game *game, const char *names);
/* A seat's side; or else the one that is not the enemy, in a game that has one; or NULL. */
const char *player_side(const struct roster *roster);
/* The turn, or 0 if there is no game record. */
int game_turn(const struct game *game);

struct reporter game_reporter(const struct game *game);
/* Reports the game's error, and clears it so that the work can go on. */
void game_report(struct game *game);
/* Sends out a record, such as a line of odds, that need not be held. */
void game_emit(const struct game *game, json_t *record);
