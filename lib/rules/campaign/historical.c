#include "rules/campaign/historical.h"

void roll_fortunes(struct play *play, struct battle *battle)
{
	struct battle_numbers numbers = battle->numbers;
	for (struct host *host = battle->hosts; host < battle->hosts + 2; host++) {
		int fortune =
			100 + numbers.fortune *
				      (dice_total(play->dice, 2, 6, "the fortune of the day") - 7);
		int resolve = dice_total(play->dice, 2, 6, "the army's resolve") - 7;
		host->fire_share = most_of(1, host->fire_share * fortune / 100);
		host->breaks_at = clamp(numbers.breaking + numbers.resolve * resolve, 1, 100);
		chronicle(
			play,
			"%s brings %d%% of its dice to bear today, and will stand losses of %d%%.",
			host->name, host->fire_share / 10, host->breaks_at);
	}
}

enum victor last_to_break(struct battle *battle)
{
	struct host *hosts = battle->hosts;
	int lead = loss_of(&hosts[DEFENDER]) * hosts[ATTACKER].breaks_at -
		   loss_of(&hosts[ATTACKER]) * hosts[DEFENDER].breaks_at;
	enum victor victor = lead > 0 ? ATTACKER : DEFENDER;
	if (lead == 0 || hosts[victor].plight != PLIGHT_SHAKEN)
		return DRAW;
	return victor;
}

/* Most pursuits come to little, and a few ruin an army. */
void chase(struct play *play, struct battle *battle)
{
	struct host *loser = &battle->hosts[!battle->victor];
	if (battle->hosts[battle->victor].traits.never_pursues || loser->plight != PLIGHT_SHAKEN)
		return;
	int roll = dice_total(play->dice, 1, 6, "the pursuit");
	long long before = loser->lost,
		  share = (long long)battle->numbers.pursuit * roll * roll * roll;
	for (struct fighter *unit = loser->units; unit < loser->units + loser->count; unit++) {
		int taken = (int)((unit->men - unit->lost) * share / (100LL * 6 * 6 * 6));
		unit->lost += taken;
		loser->lost += taken;
	}
	chronicle(play, "The pursuit rolls %d, and takes %s more men.", roll,
		  with_commas(loser->lost - before).chars);
}
