/* Solo Fire and Fury: how big units were, and how formations were built from them. */
#pragma once

#include "rules/forces.h"
#include "rules/play.h"

#define FIRE_FURY_NUMBERS "fire-fury/numbers"

struct unit_kind {
	struct setting setting;
	enum arm arm;
	bool paper;
	bool regular; /* of artillery */
};

struct establishment {
	int brigade_men;
	int regiments; /* in a brigade */
	int brigades;  /* in a division */
	int divisions; /* in a corps */
};

struct battery {
	int men, guns;
};

/* Fails for a strength that the article does not give. */
int ff_strength(struct play *play, struct unit_kind kind, enum echelon echelon);
/* How infantry or cavalry was organized. */
struct establishment ff_establishment(struct play *play, struct unit_kind kind);
struct battery ff_battery_strength(struct play *play, struct unit_kind kind);
/* Men spread by up to so many percent either way. */
int ff_vary_strength(struct play *play, int men, int percent);

enum wear { WEAR_NONE, WEAR_FRESH, WEAR_WORN, WEAR_SPENT };
extern const struct names wears;

/* The stands at which a unit becomes worn, or spent. The rating is green, veteran or crack. */
int ff_wears_at(struct play *play, const char *rating, int start, enum wear wear);
