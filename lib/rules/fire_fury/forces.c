#include "rules/fire_fury/forces.h"

const struct names ratings = { LIST("green", "veteran", "crack"),
			       LIST("vet", "veteran", "vet.", "veteran", "g", "green", "v",
				    "veteran", "c", "crack") };

enum rating ff_roll_rating(struct play *play, enum side side, enum arm arm)
{
	const struct table *table =
		play_table(play, "fire-fury/rating-%s-%s", sides.list[side], arms.list[arm]);
	return play_result(play, table, &ratings, "the rating");
}

bool *ff_deal_with_blanks(struct play *play, int units, int blank_percent)
{
	int blanks = (int)divide_nearest((long long)units * blank_percent, 100);
	AUTO_FREE int *places = dice_shuffle(play->dice, units + blanks);
	bool *dealt = allocate(units, sizeof *dealt);
	for (int i = 0; i < units; i++)
		dealt[i] = places[i] < units;
	return dealt;
}

int *ff_deploy(struct play *play, int units)
{
	cite(play, "deployment");
	return dice_shuffle(play->dice, units);
}
