/* What panic, a siege, or not yet being ready keeps a force from doing. */
#include "sets/campaign/forces.h"

const struct action action_attack = { .needs_men = true, .needs_order = true };
const struct action action_operate = { .needs_men = true, .needs_order = true };
const struct action action_replace = { 0 };

static bool is_ready(struct record *force)
{
	EACH_UNIT(unit, force)
		if (!record_has(unit, &field_ready))
			return true;
	return false;
}

static struct bar siege_of(struct game *game, struct record *force)
{
	EACH_MEMBER(record, &game->roster) {
		const struct record *works =
			map_get(&game->roster.by_id, record_text(record, &field_besieging));
		for (const struct record *each = works; each; each = each->parent)
			if (each == force)
				return BAR("siege", "%s is besieged, and no men can get in",
					   id_of(works));
	}
	return NO_BAR;
}

struct bar campaign_barred(const struct unit *unit, const struct action *action)
{
	struct record *force = unit->record;
	struct morale_factors factors = { 0 };
	if (action == &action_replace)
		return siege_of(unit->game, force);
	if (action != &action_attack && action != &action_operate)
		return NO_BAR;
	add_circumstances(&factors, force);
	if (factors.panicked)
		return BAR("panic", "it is panicked, and does nothing but retreat");
	if (action == &action_operate && !is_ready(force))
		return BAR("readiness", "it is not yet ready for the field");
	return NO_BAR;
}
