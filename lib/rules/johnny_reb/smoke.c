#include "rules/johnny_reb/smoke.h"

const struct names densities = { .list = LIST("none", "intense", "severe", "smoky",
					      "poor-visibility", "hazy", "windy", "windy-clear") };

struct smoke jr_smoke_sight(struct play *play)
{
	static const char *const says[] = { NULL,    "intense smoke",	"severe smoke",
					    "smoky", "poor visibility", "hazy and windy",
					    "windy", "windy and clear" };
	const struct table *table = play_table(play, "johnny-reb/smoke-sight");
	int roll = play_roll(play, table, "the smoke's density");
	const struct row *row = play_row(play, table, roll);
	int count = row_whole(row, "dice");
	int pips = dice_total(play->dice, count, 6, "the sighting distance");
	struct smoke smoke = { row_name(row, "result", &densities),
			       (double)pips / row_whole(row, "divide") };
	tell(play, "Density roll %d, and %d on %dd6", roll, pips, count);
	if (row_whole(row, "divide") > 1)
		tell(play, " divided by %d", row_whole(row, "divide"));
	conclude(play, "%s, see and fire no more than %s", says[smoke.density],
		 in_inches(smoke.sight).chars);
	return smoke;
}

/* Smoke grows likelier the longer a position keeps firing. */
struct smoke jr_smoke_check(struct play *play, int turn)
{
	const struct row *band = play_band(play, "johnny-reb/smoke-chance", turn);
	int chance = row_whole(band, "chance");
	int roll = dice_total(play->dice, 1, 6, "the smoke check");
	tell(play, "Smoke check %d rolls %d, needing %d or less", turn, roll, chance);
	if (roll > chance) {
		conclude(play, "no smoke");
		return (struct smoke){ .density = SMOKE_NONE };
	}
	if (roll == chance)
		cite(play, row_ruling_on(band, "chance"));
	tell(play, ". ");
	return jr_smoke_sight(play);
}

int jr_first_smoke_turn(struct play *play, enum arm arm)
{
	return jr_number(play,
			 arm == ARM_ARTILLERY ? "artillery-smoke-turn" : "infantry-smoke-turn");
}

struct smoke jr_smoke_after_firing(struct play *play, enum arm arm, int turns_of_fire)
{
	int first = jr_first_smoke_turn(play, arm);
	tell(play, "%s turn of %s fire", ordinal(turns_of_fire).chars, arms.list[arm]);
	if (arm == ARM_CAVALRY)
		cite(play, "smoke-turns");
	if (turns_of_fire < first) {
		conclude(play, "no check until the %s", ordinal(first).chars);
		return (struct smoke){ .density = SMOKE_NONE };
	}
	tell(play, ". ");
	return jr_smoke_check(play, turns_of_fire - first + 1);
}
