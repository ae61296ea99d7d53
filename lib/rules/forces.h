/* The words that the rule sets share. */
#pragma once

#include "base/names.h"

enum side { SIDE_UNION, SIDE_CONFEDERATE };
enum theater { THEATER_EAST, THEATER_WEST };
enum arm { ARM_INFANTRY, ARM_CAVALRY, ARM_ARTILLERY };

/* Echelons run from the largest down. */
enum echelon {
	ECHELON_ARMY,
	ECHELON_CORPS,
	ECHELON_DIVISION,
	ECHELON_BRIGADE,
	ECHELON_REGIMENT,
	ECHELON_BATTALION,
	ECHELON_BATTERY,
	ECHELON_SQUADRON,
	ECHELON_COMPANY,
	ECHELON_UNKNOWN,
};

extern const struct names sides, theaters, arms, echelons;

extern const char *const side_aliases[];

/* Who fights, where and when, in the Civil War. */
struct setting {
	enum side side;
	enum theater theater;
	int year;
};
