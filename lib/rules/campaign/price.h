/* The campaign: what things cost to raise and to keep. */
#pragma once

#include "rules/campaign/items.h"
#include "rules/campaign/morale.h"

/* Whole millionths of a point. */
typedef long long money;

enum purchase { BUY_FOR_FIELD, BUY_FOR_GARRISON, BUY_MOBILIZATION };
extern const struct names purchases;

struct terms {
	int industry; /* industrial centres */
	bool levee;
	enum troop_class troop_class;
};

struct price {
	money points, upkeep;
	long long manpower;
	int months;
};

/* A standard army has its printed price. Fails for a fortification that is to be mobilized. */
struct price price_of(struct play *play, enum item item, enum purchase purchase,
		      struct terms terms);
/* The sum of the prices of a force's units, and the longest of their times. */
struct price price_of_parts(struct play *play, const struct force *force, enum purchase purchase,
			    struct terms terms);
/* `part` in `whole` of an amount, to the nearest millionth. */
money money_share(money amount, long long part, long long whole);
/* An amount in points: "75", "0.01275". */
struct word money_text(money amount);
