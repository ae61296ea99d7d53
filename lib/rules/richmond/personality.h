/* On To Richmond: a unit's morale level, its quality and its enthusiasm. */
#pragma once

#include "rules/forces.h"
#include "rules/play.h"

#define RICHMOND_NUMBERS "richmond/numbers"

enum level { LEVEL_GREEN, LEVEL_REGULAR, LEVEL_VETERAN, LEVEL_ELITE };

/* The qualities come three to a level, in the order of the levels. */
enum quality {
	QUALITY_POORLY_DRILLED,
	QUALITY_MODERATELY_DRILLED,
	QUALITY_WELL_DRILLED,
	QUALITY_POORLY_LED,
	QUALITY_COMPETENTLY_LED,
	QUALITY_WELL_LED,
	QUALITY_SEASONED,
	QUALITY_ELAN,
	QUALITY_JADED,
	QUALITY_HIGHLY_DISCIPLINED,
	QUALITY_ESPRIT_DE_CORPS,
	QUALITY_OLD_LAG,
	QUALITIES,
};

extern const struct names levels, qualities;

struct enthusiasm_factors {
	bool firebrand, uniform, named;
};

enum level otr_level_of(enum quality quality);
/* `rating` is green, veteran or crack, or NULL for a unit that has none. */
enum level otr_roll_level(struct play *play, const char *rating);
enum quality otr_roll_quality(struct play *play, enum side side, enum level level);
bool otr_may_be_enthusiastic(enum level level);
bool otr_roll_enthusiasm(struct play *play, enum level level, struct enthusiasm_factors factors);
