#include "battle.h"

#include "verbs.h"

static const struct field attacking = {
	OPTION("attacking"), TEXT("FORCE"), .names = &items,
	.help = "The attacker: field-army, infantry-division:3,fort, men:40000, or a force in the "
		"game"
};
static const struct field defending = { OPTION("defending"), TEXT("FORCE"), .names = &items,
					.help = "The defender, likewise" };
static const struct field attacker = {
	OPTION("attacker"), TEXT("TRAITS"), .fallback = "",
	.help = "A list from great-captain, tech=N, green, elite, regular, volunteer, conscript, "
		"militia, shaken, panicked, retreated, reserve=PERCENT, press-on, no-pursuit, "
		"terrain=N, river=PERCENT, engineers and siege=MONTHS"
};
static const struct field defender = { OPTION("defender"), TEXT("TRAITS"), .fallback = "",
				       .help = "The same, with dug-in and cornered" };
static const struct field model = { OPTION("model"), ONE_OF(models), .fallback = "written",
				    .help = "The rules as written, or fitted to history" };
static const struct field hit_on = { OPTION("hit-on"), WHOLE(1, 12),
				     .help = "The modified die that hits, in place of our 6" };
static const struct field minor = { OPTION("minor"), FLAG,
				    .help = "It is no major battle, so the troops stay green" };
static const struct field trials = {
	OPTION("trials"), WHOLE(1, 1000000000),
	.help = "Fight it so many times, for the odds, and change no game"
};
static const struct field each = { OPTION("each"), FLAG,
				   .help = "Print every trial, in place of the odds" };
static const struct field threads = {
	OPTION("threads"), WHOLE(1, 256),
	.help = "Threads for the trials; one for each core unless given"
};

/* Rounded down, so that an army just short of a threshold does not seem to have reached it. */
static struct word percent_lost(const struct battle_army *host)
{
	return word("%d.%d%%", army_loss(host) / 100, army_loss(host) / 10 % 10);
}

static void account_for(struct call *call, const struct battle_army *host, enum victor side)
{
	long long stragglers = army_stragglers(host);
	json_t *event = call->event;
	const char *role = victors.list[side];
	json_object_set_new(event, word("%s_loss", role).chars,
			    json_quantity(army_loss(host) / 100.0));
	set_whole(event, word("%s_men", role).chars, host->men);
	set_whole(event, word("%s_standing", role).chars, host->men - host->lost);
	set_whole(event, word("%s_lost", role).chars, host->lost - stragglers);
	set_whole(event, word("%s_stragglers", role).chars, stragglers);
	set_text(event, word("%s_state", role).chars, army_states.list[host->state]);
	chronicle(&call->play, "%s %s %s, with %s men in the ranks and %s lost%s.", host->name,
		  host->state == STATE_SURRENDERED ? "has" : "is", army_states.list[host->state],
		  with_commas(host->men - host->lost).chars,
		  with_commas(host->lost - stragglers).chars,
		  stragglers ? word("; %s stragglers return", with_commas(stragglers).chars).chars
			     : "");
}

static void fight_once(struct call *call, struct battle *battle, const struct contingent *forces)
{
	struct play *play = &call->play;
	battle_fight(play, battle);
	set_text(call->event, "model", models.list[battle->model]);
	set_whole(call->event, "rounds", battle->rounds);
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		account_for(call, &battle->armies[side], side);
		if (forces[side].force) {
			set_text(call->event, victors.list[side], id_of(forces[side].force));
			set_text(call->event, "date",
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
	answer_name(call, &victors, battle->victor);
	if (!event_end(call))
		return;
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		struct record *nation = record_nation(forces[side].force);
		if (!nation)
			continue;
		write_back(call, &battle->armies[side], &forces[side]);
		if (battle->rounds && !fact_flag(call, &minor) && flag_at(nation->json, "green")) {
			json_object_del(nation->json, "green");
			record_deed(
				call, nation, "blooded",
				"Its troops have fought a major battle, and are no longer green");
		}
	}
}

static void check_sides(struct call *call, struct battle *battle, const struct contingent *forces)
{
	struct record *besieger = forces[ATTACKER].force;
	struct traits *traits = &battle->armies[ATTACKER].traits;
	if (besieger && record_nation(besieger) == record_nation(forces[DEFENDER].force))
		fail(&call->error, STATUS_USAGE, "both forces are %s's",
		     id_of(record_nation(besieger)));
	if (traits->factors.dug_in)
		fail(&call->error, STATUS_USAGE, "--attacker: only a defender is dug in");
	for (int i = 0; i < battle->armies[ATTACKER].count; i++)
		if (duty_of(&call->play, battle->armies[ATTACKER].units[i].item) == DUTY_WORKS)
			fail(&call->error, STATUS_USAGE, "a fortification cannot attack");
	if (traits->is_cornered)
		fail(&call->error, STATUS_USAGE, "--attacker: only a defender is cornered");
	if (battle->armies[DEFENDER].traits.river_percent)
		fail(&call->error, STATUS_USAGE,
		     "--defender: it is the attacker who crosses a river");
	for (size_t i = 0; besieger && i < forces[DEFENDER].units.count; i++)
		if (equal(text_at(besieger->json, "besieging"),
			  id_of(forces[DEFENDER].units.members[i])) &&
		    !traits->siege_months)
			traits->siege_months = whole_at(besieger->json, "siege_months");
}

static void give_battle(struct call *call)
{
	struct battle battle = { .armies = { { .name = "Attacker" }, { .name = "Defender" } },
				 .model = fact_name(call, &model),
				 .hit_on = fact_or(call, &hit_on, 0) };
	struct contingent forces[2] = { { 0 }, { 0 } };
	if (fact_given(call, &option_odds))
		fail(&call->error, STATUS_USAGE,
		     "a battle has too many dice for exact odds; use --trials 100000");
	if (fact_given(call, &each) && !fact_given(call, &trials))
		fail(&call->error, STATUS_USAGE, "--each needs --trials");
	if (!fact_given(call, &defending))
		fail(&call->error, STATUS_USAGE, "needs two forces, such as field-army men:40000");
	refuse_both(call, &trials, &option_dice);
	forces[ATTACKER].leaves_works = true;
	read_host(call, &battle.armies[ATTACKER], &forces[ATTACKER], fact_text(call, &attacking),
		  fact_text(call, &attacker));
	read_host(call, &battle.armies[DEFENDER], &forces[DEFENDER], fact_text(call, &defending),
		  fact_text(call, &defender));
	if (!failed(&call->error))
		check_sides(call, &battle, forces);
	if (!failed(&call->error)) {
		event_begin(call, BATTLE_RULE, NULL);
		battle_draw_up(&call->play, &battle);
		call->is_dry_run = fact_given(call, &trials);
		if (call->is_dry_run)
			run_trials(call, &battle,
				   (struct trials){ fact_whole(call, &trials),
						    fact_or(call, &threads, 0),
						    fact_flag(call, &each) });
		else
			fight_once(call, &battle, forces);
	}
	free(forces[ATTACKER].units.members);
	free(forces[DEFENDER].units.members);
	battle_free(&battle);
}

const struct verb battle_verb = {
	.name = "battle",
	.summary = "Fight a battle, or many times over for its odds",
	.about = "Forces from the saved game keep their losses and their morale.",
	.example =
		"wg-campaign battle field-army men:40000 --defender dug-in --seed "
		"jena\nwg-campaign battle field-army men:40000 --model historical --trials 10000",
	.kind = VERB_SOURCE,
	.arguments = FIELDS(&attacking, &defending),
	.options = FIELDS(&attacker, &defender, &model, &hit_on, &minor, &trials, &each, &threads,
			  &option_seed, &option_dice, &option_odds, &option_game),
	.run = give_battle,
};
