/* What panic, a siege, or not yet being ready keeps a force from doing. */
#include "sets/campaign/forces.h"

const struct action action_attack = { .needs_men = true, .needs_order = true };
const struct action action_operate = { .needs_men = true, .needs_order = true };
const struct action action_resupply = { 0 };

static bool is_ready(struct record *force)
{
	EACH_UNIT_IN_PLAY(unit, force)
		if (!record_has(unit, &field_ready))
			return true;
	return false;
}

static bool has_works(struct game *game, struct record *force)
{
	EACH_UNIT_IN_PLAY(unit, force)
		if (is_works(&game->play, unit))
			return true;
	return false;
}

/* On a map it goes by how the month began, and not by which nation has given its orders first. */
static struct bar siege_of(struct game *game, struct record *force)
{
	if (record_has(force, &field_hex))
		return record_flag(force, &field_shut_in) && has_works(game, force)
			       ? BAR("siege", "%s is besieged, and nothing gets in or out",
				     id_of(force))
			       : NO_BAR;
	for (struct record *nation = game->roster.first_root; nation; nation = nation->next_sibling)
		EACH_CHILD(other, nation) {
			struct record *works =
				map_get(&game->roster.by_id, record_text(other, &field_besieging));
			if (works && is_member(other) && is_member(works) &&
			    force_of(works) == force)
				return BAR("siege", "%s is besieged, and nothing gets in or out",
					   id_of(works));
		}
	return NO_BAR;
}

struct bar campaign_barred(const struct unit *unit, const struct action *action)
{
	struct record *force = unit->record;
	if (action == &action_resupply)
		return siege_of(unit->game, force_of(force));
	if (action != &action_attack && action != &action_operate)
		return NO_BAR;
	EACH_UNIT_IN_PLAY(each, force)
		if (is_panicked(each))
			return BAR("panic", "%s is panicked, and does nothing but retreat",
				   each == force || is_panicked(force) ? "it" : id_of(each));
	if (action == &action_operate && !is_ready(force))
		return BAR("readiness", "it is not yet ready for the field");
	return action == &action_operate ? siege_of(unit->game, force_of(force)) : NO_BAR;
}

void force_tries(struct game *game, const char *rule, struct record *force,
		 const struct action *action)
{
	struct bar bar = unit_barred(UNIT(game, force), action);
	if (bar.rule && is_overruled(game, force, bar))
		refuse_breach(game, rule, record_nation(force), bar.rule,
			      word("%s: %s", id_of(force), bar.why.chars).chars);
}
