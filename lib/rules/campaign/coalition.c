#include "rules/campaign/coalition.h"

#include "rules/campaign/line.h"
#include "rules/campaign/pursuit.h"

/* The side has the class and technology of its largest army, and is shaken if most of its men are.
 */
struct battle_army coalition_of(struct battle_army *parts, int count)
{
	struct battle_army side = { parts->name, .parts = parts, .part_count = count };
	const struct battle_army *largest = parts;
	long long shaken = 0;
	EACH_PART(part, &side) {
		for (int i = 0; i < part->count; i++)
			battle_add_unit(&side, part->units[i].item, part->units[i].men,
					part->units[i].full_strength);
		free(part->units);
		largest = part->men > largest->men ? part : largest;
		shaken += part->traits.factors.shaken ? part->men : 0;
	}
	side.traits = largest->traits;
	side.traits.factors.great_captain = parts->traits.factors.great_captain;
	side.traits.factors.shaken = 2 * shaken > side.men;
	coalition_share_out(&side);
	return side;
}

void coalition_share_out(struct battle_army *side)
{
	struct fighter *next = side->units;
	EACH_PART(part, side) {
		part->units = next;
		part->line = allocate(part->count, sizeof(struct fighter *));
		next += part->count;
	}
}

void coalition_take_stations(struct battle_army *side)
{
	enum { WHOLE_LINE = 100000 };
	EACH_PART(part, side)
		for (int i = 0; i < part->count; i++)
			part->units[i].station = WHOLE_LINE / part->count * i;
}

void coalition_count_losses(struct battle_army *side)
{
	side->lost = side->part_count ? 0 : side->lost;
	EACH_PART(part, side) {
		part->lost = 0;
		for (int i = 0; i < part->count; i++)
			part->lost += part->units[i].lost;
		side->lost += part->lost;
		if (part->state == STATE_STEADY && part->lost &&
		    army_has_lost(part, side->breaks_at))
			part->state = STATE_SHAKEN;
	}
}

static enum army_state state_of(const struct battle_army *side, const struct battle_army *part)
{
	if (side->state == STATE_SURRENDERED)
		return STATE_SURRENDERED;
	if (part->lost == part->men)
		return STATE_DESTROYED;
	if (part->traits.factors.panicked || (side->panicked && part->traits.factors.shaken))
		return STATE_PANICKED;
	return part->traits.factors.shaken || (part->lost && army_has_lost(part, side->breaks_at))
		       ? STATE_SHAKEN
		       : STATE_STEADY;
}

void coalition_reckon(struct play *play, struct army_battle *battle, enum victor which)
{
	struct battle_army *side = &battle->armies[which];
	bool any_panicked = false;
	coalition_count_losses(side);
	EACH_PART(part, side) {
		part->state = state_of(side, part);
		if (part->state == STATE_SHAKEN &&
		    army_has_lost(part, battle->numbers.panic_percent) &&
		    !army_passes_morale(play, part, battle->numbers.shaken, "against panic"))
			part->state = STATE_PANICKED;
		part->panicked = part->state == STATE_PANICKED;
		part->withdrew = side->withdrew;
		part->retreated = side->retreated;
		part->fire_share = side->fire_share;
		part->spare_fire = side->spare_fire;
		part->long_odds_needs = side->long_odds_needs;
		memcpy(part->needed, side->needed, sizeof part->needed);
		if (part->panicked)
			battle_rally_and_pursue(play, battle, part, &battle->armies[!which]);
		any_panicked = any_panicked || part->panicked;
	}
	side->panicked = side->panicked || any_panicked;
}
