#include "rules/campaign/line.h"

/* Engineers and trains fight only when nothing else is left. */
static void call_up_rear(struct host *host)
{
	for (struct fighter *unit = host->units; unit < host->units + host->count; unit++)
		if (unit->post == POST_REAR) {
			unit->post = POST_LINE;
			host->line[host->in_line++] = unit;
		}
}

void form_line(struct host *host)
{
	host->in_line = 0;
	for (struct fighter *unit = host->units; unit < host->units + host->count; unit++) {
		unit->post = unit->first_post;
		unit->hits = unit->lost = 0;
		if (unit->post == POST_LINE)
			host->line[host->in_line++] = unit;
	}
	if (!host->in_line)
		call_up_rear(host);
	host->lost = 0;
	host->fire_share = host->first_fire_share;
	host->spare_fire = 500;
	host->is_broken = host->retreated = host->panicked = false;
	host->plight = host->traits.spirits.panicked ? PLIGHT_PANICKED
		       : host->traits.spirits.shaken ? PLIGHT_SHAKEN
						     : PLIGHT_STEADY;
}

/* What is left of a die is carried on to the next unit, so a share is exact over the line. */
static int dice_that_bear(struct host *host, int dice)
{
	if (host->fire_share == 1000)
		return dice;
	int thousandths = dice * host->fire_share + host->spare_fire;
	host->spare_fire = thousandths % 1000;
	return thousandths / 1000;
}

int volley(struct play *play, struct host *host, struct host *enemy)
{
	int total = 0;
	for (int i = 0, opposite = 0; i < host->in_line && enemy->in_line; i++) {
		const struct fighter *unit = host->line[i];
		struct fighter *target = enemy->line[opposite];
		int hits = dice_hits(play->dice, dice_that_bear(host, unit->dice),
				     host->needed[unit->duty][target->duty], "an attack");
		target->hits += hits;
		total += hits;
		opposite = opposite + 1 < enemy->in_line ? opposite + 1 : 0;
	}
	return total;
}

static struct fighter *next_reserve(struct host *host)
{
	for (struct fighter *unit = host->units; unit < host->units + host->count; unit++)
		if (unit->post == POST_RESERVE) {
			unit->post = POST_LINE;
			return unit;
		}
	return NULL;
}

int close_ranks(struct host *host)
{
	int standing = 0, destroyed = 0;
	for (int i = 0; i < host->in_line; i++) {
		struct fighter *unit = host->line[i];
		int lost = unit->hits >= unit->defense
				   ? unit->men
				   : (int)((double)unit->men * unit->hits / unit->defense);
		host->lost += lost - unit->lost;
		unit->lost = lost;
		if (unit->hits >= unit->defense) {
			unit->post = POST_DESTROYED;
			unit = next_reserve(host);
			destroyed++;
		}
		if (unit)
			host->line[standing++] = unit;
	}
	host->in_line = standing;
	if (!standing)
		call_up_rear(host);
	return destroyed;
}

void lose_unit(struct host *host, struct fighter *unit)
{
	host->lost += unit->men - unit->lost;
	unit->lost = unit->men;
	unit->post = POST_GONE;
}

bool has_lost(const struct host *host, int percent)
{
	return host->lost * 100 >= host->men * percent;
}

bool keeps_nerve(struct play *play, const struct host *host, int change, const char *occasion)
{
	int roll = dice_total(play->dice, 2, 6, "a morale check");
	bool passes = roll <= host->morale + change;
	cite(play, "campaign-morale");
	chronicle(play, "%s checks morale %s: %d against %d, and %s.", host->name, occasion, roll,
		  host->morale + change, passes ? "passes" : "fails");
	return passes;
}

int loss_of(const struct host *host)
{
	return (int)(host->lost * 10000 / host->men);
}

long long stragglers_of(const struct host *host)
{
	long long men = 0;
	for (const struct fighter *unit = host->units; unit < host->units + host->count; unit++)
		men += unit->post == POST_DESTROYED ? unit->regroups_with : 0;
	return men;
}
