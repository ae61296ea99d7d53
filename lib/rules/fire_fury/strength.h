/* Solo Fire and Fury: how big units were, and how formations were built from them. */
#pragma once

#include "rules/forces.h"
#include "rules/play.h"

#define FIRE_FURY_NUMBERS "fire-fury/numbers"

struct muster {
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
int strength(struct play *play, struct muster muster, enum echelon echelon);
/* Of infantry or cavalry. */
struct establishment establishment(struct play *play, struct muster muster);
struct battery battery_strength(struct play *play, struct muster muster);
/* Men spread by up to so many percent either way. */
int vary_strength(struct play *play, int men, int percent);
