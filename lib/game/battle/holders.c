/* Who is at each place, as the players or the board have told it. */
#include "game/battle/battle.h"
#include "record/clock.h"

static const struct field event_place = DETAIL("place", TEXT),
			  event_holder = DETAIL("holder", TEXT);

static const char *name_of_present(const struct battle *battle, unsigned present)
{
	return holder_among(present) != NO_SIDE ? battle->sides[holder_among(present)]
	       : present			? "both"
						: "none";
}

enum { NOT_UNDERSTOOD = BOTH_PRESENT + 1 };

/* Those who are present, by "none", "both", or a side's name or its start. */
static unsigned present_named(const struct battle *battle, const char *name)
{
	const struct names others = { LIST("none", "both"), LIST("nobody", "none", "neither",
								 "none", "contested", "both") };
	int side = side_number(battle, name), other = names_find(&others, name);
	unsigned begun = NONE_PRESENT;
	if (side != NO_SIDE || other >= 0)
		return side != NO_SIDE ? 1U << side : other ? BOTH_PRESENT : NONE_PRESENT;
	for (side = 0; side < SIDES && name; side++)
		begun |= (unsigned)(strncasecmp(battle->sides[side], name, strlen(name)) == 0)
			 << side;
	return holder_among(begun) == NO_SIDE ? NOT_UNDERSTOOD : begun;
}

/* The one side that knows of a secret area; or NULL. */
static const char *owner_of(const struct battle *battle, const struct feature *place)
{
	return place->hidden_from ? battle->sides[!holder_among(place->hidden_from)] : NULL;
}

/* What is kept of a secret area is in its side's briefing. */
static json_t *keeper_of(const struct record *head, const struct battle *battle,
			 const struct feature *place)
{
	return owner_of(battle, place) ? briefing_in(head, owner_of(battle, place)) : head->json;
}

static unsigned char turns_at(const json_t *kept, const char *key, int side)
{
	return (unsigned char)json_integer_value(json_array_get(json_object_get(kept, key), side));
}

struct holding holding_of(const struct record *head, const struct battle *battle,
			  const struct feature *place)
{
	const json_t *kept = json_object_get(
		value_at(keeper_of(head, battle, place), field_held.key), place->name);
	return (struct holding){ kept != NULL,
				 present_named(battle, text_at(kept, "side")) & BOTH_PRESENT,
				 { { turns_at(kept, "run", 0), turns_at(kept, "run", 1) },
				   { turns_at(kept, "best", 0), turns_at(kept, "best", 1) } } };
}

void keep_holding(struct record *head, const struct battle *battle, const struct feature *place,
		  struct holding holding)
{
	const struct tenure tenure = holding.tenure;
	json_object_set_new(object_at(keeper_of(head, battle, place), field_held.key), place->name,
			    json_pack("{so,s[ii],s[ii]}", "side",
				      json_text(name_of_present(battle, holding.present)), "run",
				      tenure.run[0], tenure.run[1], "best", tenure.best[0],
				      tenure.best[1]));
}

void count_turn_held(struct game *game)
{
	struct record *head = game->roster.game;
	if (!layout_of(head) || is_past_last_turn(head))
		return;
	AUTO_BATTLE battle = battle_of(head);
	EACH_FEATURE(place, &battle.ground) {
		struct holding holding = holding_of(head, &battle, place);
		tenure_end_turn(&holding.tenure, holding.present);
		if (holding.is_known)
			keep_holding(head, &battle, place, holding);
	}
}

void game_hold(struct game *game, const char *typed, const char *side)
{
	struct record *head = game->roster.game;
	AUTO_BATTLE battle = battle_of(head);
	if (!needs_battle(game) || !may_end_turn(game) || refuse_if_ended(game))
		return;
	const struct feature *place = place_typed(game, &battle, typed);
	unsigned present = present_named(&battle, side);
	if (present == NOT_UNDERSTOOD)
		fail(&game->error, STATUS_USAGE, "--side: \"%s\" is not %s, %s, both or none", side,
		     battle.sides[0], battle.sides[1]);
	if (!place || failed(&game->error))
		return;
	struct holding holding = holding_of(head, &battle, place);
	holding.present = present;
	keep_holding(head, &battle, place, holding);
	struct record *event =
		announce(game, RULE_HOLD, NULL, "held", "%s %s %s",
			 holder_among(present) != NO_SIDE
				 ? capitalized(name_of_present(&battle, present)).chars
			 : present ? "Both sides"
				   : "Nobody",
			 present == BOTH_PRESENT ? "are at" : "holds",
			 way_name((struct way){ place, 0 }).chars);
	if (owner_of(&battle, place))
		record_set_text(event, &field_side, owner_of(&battle, place));
	record_set_text(event, &event_place, place->name);
	record_set_text(event, &event_holder, name_of_present(&battle, present));
}
