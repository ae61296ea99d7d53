/* A battlefield, laid out on squares of a foot. Inches run from its south-west corner. */
#pragma once

#include "base/json.h"
#include "rules/play.h"

enum {
	SQUARE = 12,
	SQUARES_ACROSS = 6,
	SQUARES_DEEP = 4,
	TABLE_WIDTH = SQUARE * SQUARES_ACROSS,
	TABLE_DEPTH = SQUARE * SQUARES_DEEP
};

/* What a mission is fought over. */
enum key_feature { KEY_CROSSROADS, KEY_RIDGE, KEY_RIVER, KEY_TOWN, KEY_ROAD };
extern const struct names key_features;

struct battlefield {
	json_t *json; /* as the game keeps it, but for the weather */
	struct word title, objective;
	bool defends_north;
};

/* `country` is a row of scenario/ground. */
struct battlefield lay_ground(struct play *play, const struct row *country, enum key_feature key);
