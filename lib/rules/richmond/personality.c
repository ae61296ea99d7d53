#include "rules/richmond/personality.h"

const struct names levels = { .list = LIST("green", "regular", "veteran", "elite") };

const struct names qualities = {
	LIST("poorly-drilled", "moderately-drilled", "well-drilled", "poorly-led",
	     "competently-led", "well-led", "seasoned", "elan", "jaded", "highly-disciplined",
	     "esprit-de-corps", "old-lag"),
	LIST("pd", "poorly-drilled", "md", "moderately-drilled", "wd", "well-drilled", "pl",
	     "poorly-led", "cl", "competently-led", "wl", "well-led", "s", "seasoned", "e", "elan",
	     "j", "jaded", "hd", "highly-disciplined", "es", "esprit-de-corps", "esprit",
	     "esprit-de-corps", "ol", "old-lag", "tired", "old-lag", "tired-old-lag", "old-lag",
	     "tired/old-lag", "old-lag"),
};

enum level otr_level_of(enum quality quality)
{
	return (enum level)(quality / 3);
}

bool otr_may_be_enthusiastic(enum level level)
{
	return level <= LEVEL_REGULAR;
}

enum level otr_roll_level(struct play *play, const char *rating)
{
	const struct table *table =
		play_table(play, "richmond/level-%s", rating ? rating : "unrated");
	return play_result(play, table, &levels, "the morale level");
}

enum quality otr_roll_quality(struct play *play, enum side side, enum level level)
{
	const struct table *table =
		play_table(play, "richmond/quality-%s-%s", sides.list[side], levels.list[level]);
	return play_result(play, table, &qualities, "the quality");
}

bool otr_roll_enthusiasm(struct play *play, enum level level, struct enthusiasm_factors factors)
{
	if (!otr_may_be_enthusiastic(level)) {
		tell(play, "Only green and regular troops roll");
		conclude(play, "ordinary");
		return false;
	}
	if (!factors.firebrand && !factors.uniform && !factors.named) {
		tell(play, "No firebrand, uniform or name, so no roll");
		conclude(play, "ordinary");
		return false;
	}
	int each = play_number(play, RICHMOND_NUMBERS, "enthusiasm-modifier");
	int roll = dice_total(play->dice, 1, 6, "enthusiasm");
	tell(play, "Enthusiasm roll %d", roll);
	roll += modify(play, each * factors.firebrand, "a firebrand");
	roll += modify(play, each * factors.uniform, "the uniform");
	roll += modify(play, each * factors.named, "the name");
	tell_total(play, roll);
	bool enthusiastic = roll <= play_number(play, RICHMOND_NUMBERS, "enthusiasm-needs");
	conclude(play, "%s", enthusiastic ? "enthusiastic" : "ordinary");
	return enthusiastic;
}
