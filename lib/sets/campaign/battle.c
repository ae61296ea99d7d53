/* One battle: fought, told, and written back to the forces that were in it. */
#include "sets/campaign/battle.h"

/* Rounded down, so that an army just short of a threshold does not seem to have reached it. */
static struct word percent_lost(const struct battle_army *army)
{
	return word("%d.%d%%", army_loss(army) / 100, army_loss(army) / 10 % 10);
}

static void account_for(struct game *game, const struct battle_army *army, enum victor side)
{
	long long stragglers = army_stragglers(army);
	json_t *event = game->event;
	const char *role = victors.list[side];
	set_number(event, word("%s_loss", role).chars, army_loss(army) / 100.0);
	set_whole(event, word("%s_men", role).chars, army->men);
	set_whole(event, word("%s_standing", role).chars, army->men - army->lost);
	set_whole(event, word("%s_lost", role).chars, army->lost - stragglers);
	set_whole(event, word("%s_stragglers", role).chars, stragglers);
	set_text(event, word("%s_state", role).chars, army_states.list[army->state]);
	chronicle(&game->play, "%s %s %s, with %s men in the ranks and %s lost%s.", army->name,
		  army->state == STATE_SURRENDERED ? "has" : "is", army_states.list[army->state],
		  with_commas(army->men - army->lost).chars,
		  with_commas(army->lost - stragglers).chars,
		  stragglers ? word("; %s stragglers return", with_commas(stragglers).chars).chars
			     : "");
}

static void fight_once(struct game *game, struct battle *battle,
		       const struct battle_records *forces, bool is_minor)
{
	struct play *play = &game->play;
	battle_fight(play, battle);
	set_text(game->event, "model", models.list[battle->model]);
	set_whole(game->event, "rounds", battle->rounds);
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		account_for(game, &battle->armies[side], side);
		if (forces[side].force) {
			set_text(game->event, victors.list[side], id_of(forces[side].force));
			set_text(game->event, word("%s_nation", victors.list[side]).chars,
				 side_of(forces[side].force));
			set_text(game->event, event_date.key,
				 date_of(month_now(record_nation(forces[side].force))).chars);
		}
	}
	chronicle(play, "The hit rule is ours, not the article's: a modified %d hits.",
		  battle->hit_on);
	tell(play, "%s %s",
	     battle->victor == DRAW ? "Neither" : battle->armies[battle->victor].name,
	     battle->victor == DEFENDER ? "holds the field" : "wins");
	bool was_pursuit = battle->armies[ATTACKER].panicked || battle->armies[DEFENDER].panicked;
	if (battle->rounds)
		tell(play, " after %d round%s", battle->rounds, plural(battle->rounds));
	else
		tell(play, "%s", was_pursuit ? " as the enemy runs" : " without a fight");
	conclude(play, "the attacker loses %s, and the defender %s",
		 percent_lost(&battle->armies[ATTACKER]).chars,
		 percent_lost(&battle->armies[DEFENDER]).chars);
	answer_choice(game, &victors, battle->victor);
	if (!event_end(game))
		return;
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		struct record *nation = record_nation(forces[side].force);
		if (!nation)
			continue;
		battle_write_side(game, &battle->armies[side], &forces[side]);
		if (battle->rounds && !is_minor && record_flag(nation, &field_green)) {
			record_clear(nation, &field_green);
			announce_dated(
				game, RULE_BATTLE, nation, "blooded",
				"Its troops have fought a major battle, and are no longer green");
		}
	}
}

static void check_sides(struct game *game, struct battle *battle,
			const struct battle_records *forces)
{
	struct record *besieger = forces[ATTACKER].force;
	struct traits *traits = &battle->armies[ATTACKER].traits;
	if (besieger && record_nation(besieger) == record_nation(forces[DEFENDER].force))
		fail(&game->error, STATUS_USAGE, "both forces are %s's",
		     id_of(record_nation(besieger)));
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
	for (size_t i = 0; besieger && i < forces[DEFENDER].units.count; i++)
		if (equal(record_text(besieger, &field_besieging),
			  id_of(forces[DEFENDER].units.members[i])) &&
		    !traits->siege_months)
			traits->siege_months = record_whole(besieger, &field_siege_months);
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

void campaign_battle(struct game *game, const struct battle_plan *plan)
{
	struct battle battle = { .armies = { { .name = "Attacker" }, { .name = "Defender" } },
				 .model = model_for(game, plan),
				 .hit_on = plan->hit_on };
	struct battle_records forces[2] = { { 0 }, { 0 } };
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		battle_read_side(game, plan, side, &battle.armies[side], &forces[side]);
	if (!failed(&game->error))
		check_sides(game, &battle, forces);
	if (!failed(&game->error)) {
		event_begin(game, RULE_BATTLE, NULL);
		battle_draw_up(&game->play, &battle);
		if (plan->trials.count)
			battle_run_trials(game, &battle, plan->trials);
		else
			fight_once(game, &battle, forces, plan->is_minor);
	}
	free(forces[ATTACKER].units.members);
	free(forces[DEFENDER].units.members);
	battle_free(&battle);
}
