/* The campaign: what can be raised, and forces made of it. */
#pragma once

#include "rules/play.h"

#define CAMPAIGN_NUMBERS "campaign/numbers"

/* The units and fortifications, and then the standard armies. */
enum item {
	ITEM_INFANTRY_DIVISION,
	ITEM_INFANTRY_BRIGADE,
	ITEM_INFANTRY_REGIMENT,
	ITEM_INFANTRY_BATTALION,
	ITEM_RIFLE_DIVISION,
	ITEM_RIFLE_BRIGADE,
	ITEM_CAVALRY_DIVISION,
	ITEM_CAVALRY_BRIGADE,
	ITEM_CAVALRY_REGIMENT,
	ITEM_ARTILLERY_BRIGADE,
	ITEM_ARTILLERY_BATTALION,
	ITEM_ARTILLERY_BATTERY,
	ITEM_ENGINEER_BRIGADE,
	ITEM_SUPPLY_TRAIN,
	ITEM_SUPPORT_TRAIN,
	ITEM_DEPOT,
	ITEM_GARRISON_DIVISION,
	ITEM_GARRISON_BRIGADE,
	ITEM_FORT,
	ITEM_FORTRESS,
	ITEM_FORTIFIED_AREA,
	ITEM_EXPEDITIONARY_ARMY,
	ITEM_FIELD_ARMY,
	ITEM_GRAND_ARMY,
	ITEM_NONE,
};

enum { UNIT_KINDS = ITEM_EXPEDITIONARY_ARMY, FORCE_LIMIT = 5000 };

enum duty {
	DUTY_INFANTRY,
	DUTY_RIFLES,
	DUTY_CAVALRY,
	DUTY_ARTILLERY,
	DUTY_GARRISON,
	DUTY_WORKS,
	DUTY_ENGINEERS,
	DUTY_SUPPORT
};

extern const struct names items;

struct force {
	int counts[UNIT_KINDS];
};

bool is_standard_army(enum item item);
/* An item's row of the units or the armies. */
const struct row *item_row(struct play *play, enum item item);
enum duty duty_of(struct play *play, enum item unit);
int full_strength(struct play *play, enum item unit);
/* The item that a column of its row names, or ITEM_NONE. */
enum item item_under(struct play *play, enum item unit, const char *column);
/* The infantry that a rifle unit was converted from, or the unit itself. */
enum item without_rifles(struct play *play, enum item unit);

struct force standard_army(struct play *play, enum item army, bool all_infantry);
/* "field-army", "infantry-division:3,artillery-brigade" or "men:40000". Failures are usage. */
struct force parse_force(struct play *play, const char *text);
int units_in(const struct force *force);
