/* Losses, in what the player counts: stands, guns or figures. Men follow from those. */
#pragma once

#include "game/game.h"

struct edit_request {
	const char *names;	    /* of a member, or of several with commas between */
	const char *const *changes; /* as game_edit() takes them */
	int loss;		    /* of whatever each is counted in; below 0 for a gain */
	const char *why;	    /* or NULL */
};

/* As game_edit(), but a formation shares out a loss, and men follow stands, guns and figures. */
void edit_members(struct game *game, struct edit_request request);
/* Adds to a count, or takes from it, with what follows; it makes no event and notes no start. */
void change_strength(const struct game *game, struct record *unit, const struct field *count,
		     int gain);
/* Leaves only a record for each unit, of the men that it started with, has lost and has left. */
void keep_losses(struct game *game);
