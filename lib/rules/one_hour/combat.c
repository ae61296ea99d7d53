#include "rules/one_hour/combat.h"

const struct names nerves = { .list = LIST("carries-on", "retires", "eliminated") };

/* The D6 version doubles the modifiers and the morale roll. */
static int scale(struct play *play, struct version version)
{
	return plays(version, VARIANT_D6) ? hour_number(play, "d6-scale") : 1;
}

static int roll_hits(struct play *play, struct version version, const char *label)
{
	int sides = hour_number(play, plays(version, VARIANT_D6) ? "d6-hit-die" : "hit-die");
	int roll = dice_total(play->dice, 1, sides, label);
	tell(play, " roll %d on a d%d", roll, sides);
	return roll;
}

static const char *hindrance(struct play *play, struct version version, struct shot shot, int range)
{
	if (range <= 0)
		return "they never shoot";
	if (shot.moved)
		return "they have moved";
	if (shot.retired && plays(version, VARIANT_RETIRE_IS_MOVE))
		return "retiring was their move";
	if (shot.range > range)
		return "out of range";
	if (!shot.from_town && shot.angle > hour_number(play, "arc"))
		return "outside their field of fire";
	if (shot.overhead && !(shot.troop == TROOP_ARTILLERY && shot.on_hill))
		return "only artillery on a hill fires over other units";
	return NULL;
}

bool may_use_bayonet(struct play *play, enum troop troop, double range)
{
	return is_foot(troop) && range <= hour_number(play, "close-range");
}

int shoot(struct play *play, struct version version, struct shot shot)
{
	const struct row *troop = play_chart(play, "one-hour/troops", troops.list[shot.troop]);
	const char *hindered = hindrance(play, version, shot, row_whole(troop, "range"));
	tell(play, "%s at %s", troops_called(shot.troop).chars, in_inches(shot.range).chars);
	if (hindered) {
		conclude(play, "cannot fire; %s", hindered);
		return CANNOT_FIRE;
	}
	int step = scale(play, version), hits = roll_hits(play, version, "shooting");
	if (shot.from_town) {
		hits += modify(play, step * hour_number(play, "from-town"), "shooting from a town");
	} else {
		hits += modify(play, step * row_whole(troop, "shoot"), "their type");
		if (shot.range <= hour_number(play, "close-range"))
			hits += modify(play, step * row_whole(troop, "close"), "close range");
	}
	if (shot.cover && plays(version, VARIANT_D6)) {
		hits = (int)divide_up(most_of(hits, 0), step);
		tell(play, ", halved for cover");
		cite(play, "d6-version");
	} else if (shot.cover) {
		hits += modify(play, hour_number(play, "cover"), "cover");
	}
	hits = most_of(hits, 0);
	conclude(play, "%d hit%s", hits, plural(hits));
	return hits;
}

int charge(struct play *play, struct version version, double angle, bool uphill, bool flank)
{
	tell(play, "Charging cavalry");
	if (angle > hour_number(play, "arc")) {
		conclude(play, "cannot charge, as they may pivot only %d degrees",
			 hour_number(play, "arc"));
		return CANNOT_FIRE;
	}
	int hits = roll_hits(play, version, "the charge");
	hits = most_of(0, hits + modify(play,
					uphill * scale(play, version) * hour_number(play, "uphill"),
					"charging uphill"));
	if (uphill && plays(version, VARIANT_D6))
		cite(play, "d6-version");
	if (flank) {
		hits *= hour_number(play, "flank");
		tell(play, ", x%d on the flank or rear", hour_number(play, "flank"));
	}
	conclude(play, "%d hit%s; retire %d inches if the defender survives", hits, plural(hits),
		 hour_number(play, "retire"));
	return hits;
}

static int roll_morale(struct play *play, struct version version, struct ordeal unit)
{
	int roll = dice_total(play->dice, 2, 6, "the morale test");
	tell(play, " roll %d", roll);
	if (unit.led && plays(version, VARIANT_COMMANDER_BONUS))
		roll += modify(play, hour_number(play, "commander"), "the commander");
	if (plays(version, VARIANT_D6))
		tell(play, ", doubled to %d", roll * scale(play, version));
	return roll * scale(play, version);
}

static int best_roll(struct play *play, struct version version, struct ordeal unit)
{
	int roll = roll_morale(play, version, unit);
	if (roll > unit.hits || !unit.led || !plays(version, VARIANT_COMMANDER_REROLL))
		return roll;
	tell(play, ", then for the commander");
	return roll_morale(play, version, unit);
}

static struct test eliminated(struct play *play, int hits, const char *why)
{
	conclude(play, "eliminated%s", why);
	return (struct test){ .nerve = NERVE_ELIMINATED, .hits = hits };
}

static struct test retire(struct play *play, struct version version, struct ordeal unit, int limit)
{
	bool national = plays(version, VARIANT_BRITISH_AMERICAN),
	     falls_far = national && unit.american;
	bool takes_hit = national ? !unit.american : plays(version, VARIANT_EXTRA_HIT);
	struct test test = {
		.nerve = NERVE_RETIRES,
		.hits = unit.hits + takes_hit * hour_number(play, "retiring-hits"),
		.inches = hour_number(play, falls_far ? "american-retire" : "retire"),
	};
	if (test.hits >= limit)
		return eliminated(play, test.hits, " by the extra hit for retiring");
	conclude(play, "retire %d inches from the attacker", test.inches);
	if (takes_hit)
		remark(play, "retiring brings them to %d hits", test.hits);
	if (plays(version, VARIANT_RETIRE_IS_MOVE))
		remark(play, "it counts as their next move");
	return test;
}

struct test test_morale(struct play *play, struct version version, struct ordeal unit)
{
	const struct row *row =
		play_chart(play, "one-hour/numbers",
			   plays(version, VARIANT_D6) ? "d6-eliminated-at" : "eliminated-at");
	int limit = row_whole(row, "value");
	tell(play, "%s with %d hit%s", troops_called(unit.troop).chars, unit.hits,
	     plural(unit.hits));
	if (unit.hits >= limit) {
		cite(play, row_ruling_on(row, "value"));
		return eliminated(play, unit.hits, " without a test");
	}
	int roll = best_roll(play, version, unit);
	struct test test = { .nerve = NERVE_CARRIES_ON, .hits = unit.hits };
	if (roll > unit.hits)
		conclude(play, "carry on");
	else if (!is_foot(unit.troop))
		test = eliminated(play, unit.hits, "");
	else if (unit.charged || unit.blocked)
		test = eliminated(play, unit.hits,
				  unit.charged ? " by the charge" : ", with no way to retire");
	else
		test = retire(play, version, unit, limit);
	test.roll = roll;
	return test;
}
