/* The first step of a battle: who is in it, on what ground, and whether it may be fought. */
#include "sets/campaign/battle.h"

/* An attacker must be no friend of a defender, and brings any siege that he has laid to him. */
static void match_armies(struct game *game, struct traits *traits, struct record *attacker,
			 const struct battle_records *defender)
{
	const struct record *nation = record_nation(attacker),
			    *other = record_nation(defender->force);
	if (nation == other)
		fail(&game->error, STATUS_USAGE, "both forces are %s's", id_of(nation));
	else if (relation_between(nation, other) == ALLIED)
		refuse(game, RULE_BATTLE, attacker,
		       BAR("alliance", "%.50s is an ally of %.50s", id_of(other), id_of(nation)));
	for (size_t i = 0; i < defender->units.count; i++)
		if (equal(record_text(attacker, &field_besieging),
			  id_of(defender->units.members[i])) &&
		    !traits->siege_months)
			traits->siege_months = record_whole(attacker, &field_siege_months);
}

/* Each joins a battle on the map as an enemy of the other side's leader. */
static void check_at_war(struct game *game, const struct battle_side *camps)
{
	for (int i = 0; i < camps[ATTACKER].count; i++)
		for (int j = 0;
		     j < (i ? least_of(1, camps[DEFENDER].count) : camps[DEFENDER].count); j++) {
			struct record *attacker = camps[ATTACKER].each[i].force;
			const struct record *nation = record_nation(attacker),
					    *other = record_nation(camps[DEFENDER].each[j].force);
			if (relation_between(nation, other) == NEUTRAL)
				refuse(game, RULE_BATTLE, attacker,
				       BAR("war", "%.50s is not at war with %.50s", id_of(nation),
					   id_of(other)));
		}
}

static void check_sides(struct game *game, struct army_battle *battle,
			const struct battle_side *camps)
{
	struct traits *traits = &battle->armies[ATTACKER].traits;
	for (int i = 0; i < camps[ATTACKER].count; i++)
		for (int j = 0; j < camps[DEFENDER].count; j++)
			match_armies(game, traits, camps[ATTACKER].each[i].force,
				     &camps[DEFENDER].each[j]);
	if (traits->factors.dug_in)
		fail(&game->error, STATUS_USAGE, "--attacker: only a defender is dug in");
	for (int i = 0; i < battle->armies[ATTACKER].count; i++)
		if (duty_of(&game->play, battle->armies[ATTACKER].units[i].item) == DUTY_WORKS)
			fail(&game->error, STATUS_USAGE, "a fortification cannot attack");
	if (traits->is_cornered)
		fail(&game->error, STATUS_USAGE, "--attacker: only a defender is cornered");
	if (battle->armies[DEFENDER].traits.river_percent)
		fail(&game->error, STATUS_USAGE,
		     "--defender: it is the attacker who crosses a river");
}

/* Trials change nothing, so they may try any model. */
static enum model model_for(struct game *game, const struct battle_plan *plan)
{
	int chosen = chosen_model(game);
	if (chosen >= 0 && plan->model >= 0 && plan->model != chosen && !plan->trials.count)
		refuse(game, RULE_BATTLE, NULL,
		       BAR("model", "this game's battles are %s",
			   chosen == MODEL_WRITTEN ? "as written" : models.list[chosen]));
	return plan->model >= 0 ? plan->model : most_of(chosen, MODEL_WRITTEN);
}

static void read_side(const struct front *front, struct engagement *engagement, enum victor side,
		      const struct battle_plan *plan, const struct contact *contact)
{
	AUTO_ARMY forces =
		contact ? (struct army){ 0 } : battle_forces_named(front->game, plan->forces[side]);
	for (int i = 0; contact && i < contact->counts[side]; i++)
		army_add(&forces, contact->sides[side][i]->record);
	if (!contact && side == DEFENDER)
		battle_add_works(front, &forces, &engagement->camps[ATTACKER]);
	battle_read_side(front->game, engagement, side, &forces, plan->forces[side]);
}

struct engagement battle_muster(struct front *front, const struct battle_plan *plan,
				const struct contact *contact)
{
	struct game *game = front->game;
	struct engagement engagement = {
		.battle = { .armies = { { .name = "Attacker" }, { .name = "Defender" } },
			    .model = model_for(game, plan),
			    .hit_on = plan->hit_on },
		.hex = NOWHERE,
		.is_minor = plan->is_minor,
	};
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		read_side(front, &engagement, side, plan, contact);
	if (!failed(&game->error))
		battle_take_ground(front, &engagement, !plan->trials.count);
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		struct battle_army *army = &engagement.battle.armies[side];
		if (!*plan->traits[side])
			continue;
		battle_read_traits(game, &army->traits, plan->traits[side]);
		EACH_PART(part, army)
			battle_read_traits(game, &part->traits, plan->traits[side]);
	}
	if (!failed(&game->error))
		check_sides(game, &engagement.battle, engagement.camps);
	if (engagement.hex != NOWHERE && !plan->trials.count)
		check_at_war(game, engagement.camps);
	return engagement;
}

void engagement_free(struct engagement *engagement)
{
	for (struct battle_side *camp = engagement->camps; camp < engagement->camps + 2; camp++) {
		for (int i = 0; i < camp->count; i++)
			army_free(&camp->each[i].units);
		free(camp->each);
		text_free(&camp->name);
	}
	army_battle_free(&engagement->battle);
}
