/* Solo Fire and Fury: who turns up, and how good they are. */
#pragma once

#include "rules/forces.h"
#include "rules/play.h"

enum rating { RATING_GREEN, RATING_VETERAN, RATING_CRACK };
extern const struct names ratings;

enum rating ff_roll_rating(struct play *play, enum side side, enum arm arm);
/* Which of so many units are dealt from a deck that has blanks added. To be freed. */
bool *ff_deal_with_blanks(struct play *play, int units, int blank_percent);
/* Each unit's place in the line, from 0. To be freed. */
int *ff_deploy(struct play *play, int units);
