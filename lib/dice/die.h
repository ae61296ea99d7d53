/* One die's faces, and playing cards. */
#pragma once

#include "base/text.h"

#include <stdint.h>

struct die {
	int sides;
	int lowest;	  /* the faces run up from this, */
	const int *faces; /* unless they are listed here, lowest first */
};

#define DIE(count) ((struct die){ .sides = (count), .lowest = 1 })

extern const struct die die_d66, die_average;

static inline int die_face(struct die die, int side)
{
	return die.faces ? die.faces[side] : die.lowest + side;
}

static inline int die_highest(struct die die)
{
	return die_face(die, die.sides - 1);
}

bool die_has(struct die die, long long face);
/* The name of so many dice: "2d6", "d10", "d00". */
struct word dice_name(int count, struct die die);

enum suit { SUIT_HEARTS, SUIT_DIAMONDS, SUIT_SPADES, SUIT_CLUBS, SUITS };
enum { RANK_ACE = 1, RANK_JACK = 11, RANKS = 13, CARDS = SUITS * RANKS };

/* A card is a number below CARDS, and a set of cards has a bit for each. */
struct deck {
	uint64_t cards;
	uint64_t drawn;
};

/* A deck of the first so many suits. */
struct deck deck_of(int suits);
int card_rank(int card);
bool card_is_red(int card);
/* A card's name: "KH", "10S". */
struct word card_name(int card);
/* The card with this name, or -1. */
int card_named(const char *name);
