/* The campaign: what a nation may have under arms. */
#pragma once

#include "rules/campaign/price.h"

enum limit {
	LIMIT_TREASURY,
	LIMIT_MANPOWER,
	LIMIT_RESERVE,
	LIMIT_ELITE,
	LIMIT_RIFLE_SHARE,
	LIMIT_RIFLE_YEAR,
	LIMIT_ENGINEERS,
	LIMIT_ARMY_ENGINEERS,
	LIMIT_VOLUNTEERS,
	LIMIT_CONSCRIPTS,
	LIMITS,
};

extern const struct names limits;

struct census {
	money treasury;
	long long population;
	bool at_war, has_conscription, is_before_volunteers;
	int year, rifle_year;
	long long men[CLASSES];
	long long infantry, rifles;	  /* men; the first includes the second */
	long long engineer_men;		  /* of the regulars and elites */
	int engineers, crowded_engineers; /* brigades, and those of them beyond an army's due */
};

/* Counts a unit's men, or with a minus takes them off. An engineer brigade is counted apart. */
void census_count(struct census *census, enum duty duty, enum troop_class troop_class, int men);
/* Adds the men that another has counted. */
void census_add(struct census *census, const struct census *more);

struct breach {
	long long shortfall; /* 0 if the limit is kept */
	struct word text;
};

struct breach check_limit(struct play *play, const struct census *census, enum limit limit);
int first_rifle_year(struct play *play, const char *nation);
int first_volunteer_year(struct play *play, const char *nation);
