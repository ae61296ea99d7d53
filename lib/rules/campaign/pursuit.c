#include "rules/campaign/pursuit.h"

#include "rules/campaign/line.h"

/* The reserve and those who rally become the line, and the others flee. Returns their men. */
static long long form_rear_guard(struct play *play, struct host *host,
				 struct battle_numbers numbers)
{
	bool rallies = keeps_nerve(play, host, numbers.rally, "to rally");
	long long rallied = 0, guard = 0;
	host->in_line = 0;
	for (struct fighter *unit = host->units; unit < host->units + host->count; unit++) {
		int men = unit->men - unit->lost;
		bool joins = rallies && unit->post == POST_LINE &&
			     (rallied + men) * 100 <= host->men * numbers.rally_percent;
		rallied += joins ? men : 0;
		if (joins || unit->post == POST_RESERVE) {
			unit->post = POST_LINE;
			host->line[host->in_line++] = unit;
			guard += men;
		} else if (unit->post < POST_FLEEING) {
			unit->post = POST_FLEEING;
		}
	}
	chronicle(play, "%s men form a rear guard.", guard ? with_commas(guard).chars : "No");
	return guard;
}

static bool guard_holds(struct play *play, struct host *host, struct host *pursuer, long long guard,
			int breaking_percent)
{
	long long before = host->lost, pursuer_before = pursuer->lost;
	volley(play, pursuer, host);
	volley(play, host, pursuer);
	close_ranks(host);
	close_ranks(pursuer);
	bool holds = (host->lost - before) * 100 < guard * breaking_percent;
	chronicle(play, "The rear guard loses %s men to the pursuers' %s, and %s.",
		  with_commas(host->lost - before).chars,
		  with_commas(pursuer->lost - pursuer_before).chars, holds ? "holds" : "breaks");
	return holds;
}

/* Only cavalry catches men who ran from the field; anyone does if they were running already. */
static void ride_down(struct play *play, struct host *host, const struct host *pursuer)
{
	int riders = 0, caught = 0;
	for (const struct fighter *unit = pursuer->units; unit < pursuer->units + pursuer->count;
	     unit++)
		riders += unit->post <= POST_RESERVE &&
			  (unit->duty == DUTY_CAVALRY ||
			   (host->traits.spirits.panicked && unit->post == POST_LINE));
	for (struct fighter *unit = host->units;
	     unit < host->units + host->count && caught < riders; unit++)
		if (unit->post == POST_FLEEING) {
			lose_unit(host, unit);
			caught++;
		}
	chronicle(play, "The pursuit destroys %d fleeing unit%s.", caught, plural(caught));
	if (host->lost == host->men)
		host->plight = PLIGHT_DESTROYED;
}

void rally_and_pursue(struct play *play, struct battle *battle, enum victor panicked)
{
	struct host *host = &battle->hosts[panicked], *pursuer = &battle->hosts[!panicked];
	long long guard = form_rear_guard(play, host, battle->numbers);
	if (pursuer->plight != PLIGHT_STEADY || pursuer->traits.never_pursues)
		return;
	cite(play, "pursuit");
	if (!guard || !guard_holds(play, host, pursuer, guard, battle->numbers.shaken_percent))
		ride_down(play, host, pursuer);
	if (has_lost(pursuer, battle->numbers.shaken_percent))
		pursuer->plight = pursuer->in_line ? PLIGHT_SHAKEN : PLIGHT_DESTROYED;
}
