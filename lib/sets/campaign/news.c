/* What a nation hears of the world: the date, and who beat whom. */
#include "sets/campaign/nation.h"

/* An older battle names only its forces, which may since have gone. */
static const char *nation_in(const struct game *game, const struct record *event, enum victor role)
{
	const char *nation = text_at(event->json, word("%s_nation", victors.list[role]).chars);
	const struct record *force =
		map_get(&game->roster.by_id, text_at(event->json, victors.list[role]));
	return nation ? nation : force ? side_of(force) : "an unknown force";
}

static void tell_loss(struct text *out, const struct record *event, enum victor role,
		      const char *nation)
{
	double percent =
		json_number_value(value_at(event->json, word("%s_loss", victors.list[role]).chars));
	text_add(out, "; %s loses %d%% of its force", nation,
		 percent > 0 && percent <= 100 ? (int)percent : 0);
}

void campaign_tell_side(struct text *out, const struct game *game, const struct record *event,
			const char *side)
{
	const char *rule = record_text(event, &event_rule);
	int victor = names_find(&victors, record_text(event, &event_result));
	if (equal(rule, RULE_ADVANCE))
		json_write_plain(out, record_value(event, &event_text));
	if (!equal(rule, RULE_BATTLE) || victor < 0)
		return;
	text_add(out, "%s attacks %s, and %s", capitalized(nation_in(game, event, ATTACKER)).chars,
		 nation_in(game, event, DEFENDER),
		 victor == DRAW	      ? "neither wins"
		 : victor == ATTACKER ? "wins"
				      : "fails");
	for (enum victor role = ATTACKER; role <= DEFENDER; role++)
		if (same_name(nation_in(game, event, role), side))
			tell_loss(out, event, role, nation_in(game, event, role));
}
