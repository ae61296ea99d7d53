/* What is told of an event to those whose own it is not. */
#pragma once

#include "sets/campaign/nation.h"

/* What the event of a battle says of an army, or of all those on one side. */
struct army_details {
	struct field loss, men, standing, lost, stragglers, state;
};

/* What it says of one side. Only a trial says whether the side panicked. */
struct side_details {
	struct field leader, nation, armies, panicked;
	struct army_details total;
	struct field loss_quartiles, panics;		     /* in the summary of many trials */
	struct field commander, men_estimate, lost_estimate; /* which all may know */
};

extern const struct side_details side_details[2]; /* by enum victor */
extern const struct army_details ally_details;	  /* of each of a side's armies */
/* A force that was raised ready, which is the referee's doing and no player's order. */
extern const struct field event_at_once;
extern const struct field event_model, event_rounds, event_dug_in;

/* Gives the event of a battle the world's guesses at each side's men and losses. */
void add_estimates(struct game *game, struct record *event);
/* "A, B and C". */
void put_list(struct text *out, const char *const *names);
/* Who fought whom, where, and who won. */
void put_battle(struct text *out, const struct record *event);
/* The first record since the advance before the last, or else of all. */
const struct record *last_round(const struct game *game);

/* Adds what all the world knows of it, if anything: wars, battles, and cities that change hands. */
void put_public_news(struct text *out, const struct record *event);
bool is_battle(const struct record *event);
/* Whether a nation had an army on that side of a battle. */
bool fought_as(const struct record *event, enum victor role, const char *nation);
