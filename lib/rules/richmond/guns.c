#include "rules/richmond/guns.h"

#include "rules/richmond/personality.h"

#include <limits.h>

const struct names ordnances = { LIST("rifled", "smoothbore", "mixed"),
				 LIST("rifle", "rifled", "rifles", "rifled", "sb", "smoothbore",
				      "smoothbores", "smoothbore") };

static struct gun_limits limits_for(struct play *play, enum side side, int batteries)
{
	long long halves = 2LL * batteries;
	struct gun_limits limits = {
		.batteries = batteries,
		.least_halves = (int)divide_up(
			halves * play_number(play, RICHMOND_NUMBERS, "rifled-least"), 100),
		.most_halves = (int)(halves *
				     play_number(play, RICHMOND_NUMBERS,
						 word("%s-rifled-most", sides.list[side]).chars) /
				     100),
		.most_mixed = (int)((long long)batteries *
				    play_number(play, RICHMOND_NUMBERS, "mixed-most") / 100),
	};
	/* Without a mixed battery the halves come in pairs. */
	if (!limits.most_mixed) {
		limits.least_halves += limits.least_halves % 2;
		limits.most_halves -= limits.most_halves % 2;
	}
	if (limits.most_halves < limits.least_halves) {
		limits.most_halves = limits.least_halves;
		cite(play, "gun-limits");
	}
	return limits;
}

struct gun_limits otr_gun_allotment(struct play *play, enum side side, int stands)
{
	int battalions = stands / play_number(play, RICHMOND_NUMBERS, "stands-per-battalion");
	tell(play, "%d infantry stand%s earn %d", stands, plural(stands), battalions);
	if (side == SIDE_CONFEDERATE)
		battalions += modify(
			play, play_number(play, RICHMOND_NUMBERS, "confederate-extra-battalions"),
			"Confederates");
	struct gun_limits limits = limits_for(play, side, battalions);
	conclude(play, "%d battalion%s of guns", battalions, plural(battalions));
	if (battalions) {
		remark(play, "%g", limits.least_halves / 2.0);
		if (limits.most_halves > limits.least_halves)
			tell(play, " to %g", limits.most_halves / 2.0);
		tell(play, " rifled");
		if (limits.most_mixed)
			tell(play, " and up to %d mixed, which count as half rifled",
			     limits.most_mixed);
	}
	return limits;
}

#define ALLOWANCE "richmond/allowance"

int otr_stands_of(struct play *play, long long infantry)
{
	long long stands = infantry / play_number(play, ALLOWANCE, "men-per-stand");
	return stands < INT_MAX / 4 ? (int)stands : INT_MAX / 4;
}

struct word otr_park_breach(struct play *play, struct gun_park park, struct gun_limits limits)
{
	long long size = play_number(play, ALLOWANCE, "guns-per-battalion"),
		  mixed = park.guns[ORDNANCE_MIXED],
		  halves = 2 * park.guns[ORDNANCE_RIFLED] + mixed,
		  guns = park.guns[ORDNANCE_RIFLED] + park.guns[ORDNANCE_SMOOTHBORE] + mixed +
			 park.guns[ORDNANCE_UNKNOWN];
	if (guns > size * limits.batteries)
		return word("it has %lld guns, and may have %lld", guns, size * limits.batteries);
	if (halves > size * limits.most_halves)
		return word("%g of its guns count as rifled, and %g may", (double)halves / 2,
			    (double)(size * limits.most_halves) / 2);
	remark(play, "it has %lld of the %lld guns that this allows", guns,
	       size * limits.batteries);
	return NO_WORD;
}

/* The limits on the batteries that are still to be equipped. */
static struct gun_limits remaining(struct gun_limits limits, const enum ordnance *batteries,
				   int count)
{
	for (int i = 0; i < count; i++) {
		int halves = batteries[i] == ORDNANCE_RIFLED ? 2 : batteries[i] == ORDNANCE_MIXED;
		limits.batteries -= batteries[i] != ORDNANCE_UNKNOWN;
		limits.least_halves -= halves;
		limits.most_halves -= halves;
		limits.most_mixed -= batteries[i] == ORDNANCE_MIXED;
	}
	limits.least_halves = clamp(limits.least_halves, 0, 2 * limits.batteries);
	limits.most_mixed = clamp(limits.most_mixed, 0, limits.batteries);
	limits.most_halves =
		most_of(limits.most_halves,
			limits.least_halves + (limits.most_mixed ? 0 : limits.least_halves % 2));
	return limits;
}

/* The numbers of rifled batteries that would go with so many mixed ones. */
static struct span rifled_with(struct gun_limits limits, int mixed)
{
	int most = mixed > limits.most_halves
			   ? -1
			   : least_of((limits.most_halves - mixed) / 2, limits.batteries - mixed);
	return (struct span){ divide_up(most_of(limits.least_halves - mixed, 0), 2), most };
}

void otr_issue_ordnance(struct play *play, enum side side, enum ordnance *batteries, int count)
{
	struct gun_limits limits = remaining(limits_for(play, side, count), batteries, count);
	int mixed = 0, fitting = 0;
	for (int each = 0; each <= limits.most_mixed; each++) {
		struct span rifled = rifled_with(limits, each);
		if (rifled.low <= rifled.high && dice_lot(play->dice, ++fitting) == 0)
			mixed = each;
	}
	struct span range = rifled_with(limits, mixed);
	int rifled = (int)range.low + dice_lot(play->dice, (int)(range.high - range.low + 1));

	AUTO_FREE int *order = dice_shuffle(play->dice, limits.batteries);
	const int *next = order;
	for (int i = 0; i < count; i++)
		if (batteries[i] == ORDNANCE_UNKNOWN) {
			int place = *next++;
			batteries[i] = place < rifled		? ORDNANCE_RIFLED
				       : place < rifled + mixed ? ORDNANCE_MIXED
								: ORDNANCE_SMOOTHBORE;
		}
}
