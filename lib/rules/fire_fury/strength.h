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
