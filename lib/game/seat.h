/* A seat is one player's place at a game: a side, a player's command within one, a nation, or the
 * umpire's. */
#pragma once

#include "record/roster.h"

#define SEAT_UMPIRE "umpire"
/* By these a prompt tells the tools that it runs whose line it is, and which. */
#define SEAT_VARIABLE "WG_SEAT"
#define LINE_VARIABLE "WG_LINE_ID"

/* Its names are the roster's own, and last as long as that does. */
struct seat {
	const char *name;   /* NULL for nobody's */
	const char *side;   /* NULL for the umpire */
	const char *player; /* NULL for one who commands all of his side */
	bool is_solo;	    /* the game plays the enemy, whose figures he moves too */
	bool has_no_rival;  /* no other side has a seat, and some side plays itself */
};

struct game;

struct seats {
	struct seat *each; /* to be freed */
	size_t count;
};

/* The umpire's comes first. A side that the game or the computer plays has none. */
struct seats seats_of(const struct game *game);
/* Has the game act for a seat, and keep others' secrets from it. A failure lists those there are.
 */
void take_seat(struct game *game, const char *name);

/* Whether a seat may give a member orders, or record what befalls it. */
bool may_command(const struct roster *roster, struct seat seat, struct record *member);
