#include "rules/campaign/line.h"

/* Engineers and trains fight only when nothing else is left. */
static void call_up_rear(struct battle_army *army)
{
	EACH_FIGHTER(unit, army)
		if (unit->post == POST_REAR) {
			unit->post = POST_LINE;
			army->line[army->in_line++] = unit;
		}
}

void line_form(struct battle_army *army)
{
	army->in_line = 0;
	EACH_FIGHTER(unit, army) {
		unit->post = unit->first_post;
		unit->hits = unit->lost = 0;
		unit->has_weathered = false;
		if (unit->post == POST_LINE)
			army->line[army->in_line++] = unit;
	}
	for (int i = 1; i < army->in_line && army->part_count; i++)
		for (int j = i; j > 0 && army->line[j]->station < army->line[j - 1]->station; j--) {
			struct fighter *nearer = army->line[j];
			army->line[j] = army->line[j - 1];
			army->line[j - 1] = nearer;
		}
	if (!army->in_line)
		call_up_rear(army);
	army->lost = 0;
	army->fire_share = army->first_fire_share;
	army->spare_fire = 500;
	army->is_broken = army->withdrew = army->retreated = army->panicked = false;
	army->state = army->traits.factors.panicked ? STATE_PANICKED
		      : army->traits.factors.shaken ? STATE_SHAKEN
						    : STATE_STEADY;
}

/* What is left of a die is carried on to the next unit, so a share is exact over the line. */
static int dice_that_bear(struct battle_army *army, int dice)
{
	if (army->fire_share == 1000)
		return dice;
	int thousandths = dice * army->fire_share + army->spare_fire;
	army->spare_fire = thousandths % 1000;
	return thousandths / 1000;
}

static int roll_hits(struct play *play, const struct battle_army *army, int dice, int needed)
{
	int hits = dice_hits(play->dice, dice, least_of(needed, 6), "an attack");
	for (; needed > 6 && hits; needed--)
		hits = dice_hits(play->dice, hits, army->long_odds_needs, "a hit at long odds");
	return hits;
}

int line_volley(struct play *play, struct battle_army *army, struct battle_army *enemy,
		enum firing firing)
{
	struct fighter *const *opposite = enemy->line, *const *flank = enemy->line + enemy->in_line;
	int total = 0;
	for (int i = 0, count = enemy->in_line ? army->in_line : 0; i < count; i++) {
		const struct fighter *unit = army->line[i];
		struct fighter *target = *opposite;
		bool fires = firing == FIRE_ALL || unit->fires_early == (firing == FIRE_EARLY);
		int hits = fires ? roll_hits(play, army, dice_that_bear(army, unit->dice),
					     army->needed[unit->duty][target->duty])
				 : 0;
		target->hits += hits;
		total += hits;
		if (++opposite == flank)
			opposite = enemy->line;
	}
	return total;
}

static struct fighter *next_reserve(struct battle_army *army)
{
	EACH_FIGHTER(unit, army)
		if (unit->post == POST_RESERVE) {
			unit->post = POST_LINE;
			return unit;
		}
	return NULL;
}

int line_close_ranks(struct battle_army *army)
{
	int standing = 0, destroyed = 0;
	for (int i = 0; i < army->in_line; i++) {
		struct fighter *unit = army->line[i];
		if (unit->is_impregnable && unit->hits > unit->most_hits) {
			unit->hits = unit->most_hits;
			unit->has_weathered = true;
		}
		int lost = unit->hits >= unit->defense
				   ? unit->men
				   : most_of(unit->lost,
					     (int)((double)unit->men * unit->hits / unit->defense));
		army->lost += lost - unit->lost;
		unit->lost = lost;
		if (unit->hits >= unit->defense) {
			unit->post = POST_DESTROYED;
			unit = next_reserve(army);
			destroyed++;
		}
		if (unit)
			army->line[standing++] = unit;
	}
	army->in_line = standing;
	if (!standing)
		call_up_rear(army);
	return destroyed;
}

void army_lose_unit(struct battle_army *army, struct fighter *unit)
{
	army->lost += unit->men - unit->lost;
	unit->lost = unit->men;
	unit->post = POST_GONE;
}

void army_leave_works(struct battle_army *army)
{
	EACH_FIGHTER(unit, army)
		if (unit->is_impregnable)
			unit->post = POST_HOLDING_OUT;
}

bool army_has_weathered(const struct battle_army *army)
{
	bool any = false;
	for (int i = 0; i < army->in_line; i++) {
		const struct fighter *unit = army->line[i];
		if (!unit->has_weathered && (unit->is_impregnable || !army->is_garrison))
			return false;
		any = any || unit->has_weathered;
	}
	return any;
}

bool army_has_lost(const struct battle_army *army, int percent)
{
	return army->lost * 100 >= army->men * percent;
}

bool army_passes_morale(struct play *play, const struct battle_army *army, int change,
			const char *occasion)
{
	int roll = dice_total(play->dice, 2, 6, "a morale check");
	bool passes = roll <= army->morale + change;
	cite(play, "campaign-morale");
	chronicle(play, "%s checks morale %s: %d against %d, and %s.", army->name, occasion, roll,
		  army->morale + change, passes ? "passes" : "fails");
	return passes;
}

int army_loss(const struct battle_army *army)
{
	return (int)(army->lost * 10000 / army->men);
}

long long army_stragglers(const struct battle_army *army)
{
	long long men = 0;
	EACH_FIGHTER(unit, army)
		men += unit->post == POST_DESTROYED ? unit->regroups_with : 0;
	return men;
}
