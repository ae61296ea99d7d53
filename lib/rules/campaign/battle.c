/* The course of a battle. */
#include "rules/campaign/coalition.h"
#include "rules/campaign/historical.h"
#include "rules/campaign/line.h"
#include "rules/campaign/pursuit.h"

static int shaken_change(const struct army_battle *battle, const struct battle_army *army)
{
	return army->state == STATE_SHAKEN ? battle->numbers.shaken : 0;
}

static void panic(struct battle_army *army)
{
	army->state = STATE_PANICKED;
	army->panicked = true;
}

static void surrender(struct battle_army *army)
{
	EACH_FIGHTER(unit, army)
		if (unit->post != POST_HOLDING_OUT)
			army_lose_unit(army, unit);
	army->state = STATE_SURRENDERED;
}

/* Works that can be stormed are lost, and an army with nowhere to go lays down its arms. */
static void retreat(struct battle_army *army)
{
	army_leave_works(army);
	EACH_FIGHTER(unit, army)
		if (unit->duty == DUTY_WORKS && !unit->is_impregnable)
			army_lose_unit(army, unit);
	army->withdrew = !army->traits.is_cornered;
	army->retreated = army->withdrew && army->traits.factors.dug_in;
	if (army->traits.is_cornered && army->state != STATE_DESTROYED)
		surrender(army);
}

static bool will_attack(struct play *play, struct army_battle *battle)
{
	struct battle_army *army = &battle->armies[ATTACKER];
	if (army->state == STATE_STEADY)
		return true;
	if (army->state == STATE_PANICKED || !army->traits.presses_on) {
		chronicle(play, "%s is %s, and will not attack.", army->name,
			  army_states.list[army->state]);
		return false;
	}
	if (!army_passes_morale(play, army, battle->numbers.shaken, "to attack"))
		panic(army);
	return !army->panicked;
}

/* DRAW if the battle is to be fought after all. */
static enum victor overwhelm(struct play *play, struct army_battle *battle)
{
	enum victor weaker =
		battle->armies[ATTACKER].men < battle->armies[DEFENDER].men ? ATTACKER : DEFENDER;
	struct battle_army *army = &battle->armies[weaker];
	if (army->men * battle->numbers.overwhelming_odds > battle->armies[!weaker].men)
		return DRAW;
	if (army->state == STATE_PANICKED ||
	    !army_passes_morale(play, army, shaken_change(battle, army),
				"against overwhelming force")) {
		surrender(army);
		return !weaker;
	}
	if (!army->traits.is_cornered) {
		retreat(army);
		chronicle(play, "%s retreats without a fight.", army->name);
		return !weaker;
	}
	cite(play, "overwhelming-force");
	chronicle(play, "%s cannot retreat, and must fight.", army->name);
	return DRAW;
}

static enum victor settle_unfought(struct play *play, struct army_battle *battle)
{
	struct battle_army *defender = &battle->armies[DEFENDER];
	if (!will_attack(play, battle))
		return DEFENDER;
	if (battle->fort_is_doomed) {
		chronicle(play, "A fort cannot stand against such artillery.");
		surrender(defender);
		return ATTACKER;
	}
	enum victor victor = overwhelm(play, battle);
	if (victor != DRAW || defender->state != STATE_PANICKED || defender->is_garrison)
		return victor;
	panic(defender);
	return ATTACKER;
}

static bool gives_way(struct play *play, const struct army_battle *battle, struct battle_army *army)
{
	if (!army->in_line) {
		army->state = STATE_DESTROYED;
		return true;
	}
	if (army->is_garrison || !army_has_lost(army, army->breaks_at))
		return false;
	bool is_new = !army->is_broken,
	     is_desperate = army_has_lost(army, battle->numbers.panic_percent);
	army->is_broken = true;
	army->state = STATE_SHAKEN;
	/* Allies check for panic one by one, afterwards. */
	if (is_desperate && army->part_count)
		return true;
	if ((is_desperate || (is_new && army->traits.presses_on)) &&
	    !army_passes_morale(play, army, battle->numbers.shaken,
				is_desperate ? "against panic" : "to press on"))
		panic(army);
	return army->panicked || !army->traits.presses_on;
}

static void take_losses(struct play *play, struct army_battle *battle, struct battle_army *army,
			int hits)
{
	int destroyed = line_close_ranks(army);
	if (!play->trace)
		return;
	/* Both sides of a round share a line, unless something else was told between them. */
	struct text *report = &play->trace->report;
	if (report->length != battle->round_line_end)
		text_add(report, "\nRound %d:", battle->rounds);
	text_add(report, " %s takes %d hit%s%s (%d%% lost).", army->name, hits, plural(hits),
		 destroyed ? word(", %d unit%s destroyed", destroyed, plural(destroyed)).chars : "",
		 army_loss(army) / 100);
	battle->round_line_end = report->length;
}

/* Sets a bit for each army that gives way. */
static unsigned fight_round(struct play *play, struct army_battle *battle)
{
	struct battle_army *armies = battle->armies;
	battle->rounds++;
	battle->round_line_end = SIZE_MAX;
	if (battle->fires_first == DRAW) {
		if (battle->has_early_fire)
			take_losses(play, battle, &armies[ATTACKER],
				    line_volley(play, &armies[DEFENDER], &armies[ATTACKER],
						FIRE_EARLY));
		int on_defender = line_volley(play, &armies[ATTACKER], &armies[DEFENDER], FIRE_ALL);
		int on_attacker =
			line_volley(play, &armies[DEFENDER], &armies[ATTACKER], FIRE_LATE);
		take_losses(play, battle, &armies[DEFENDER], on_defender);
		take_losses(play, battle, &armies[ATTACKER], on_attacker);
		unsigned beaten = (unsigned)gives_way(play, battle, &armies[ATTACKER]) << ATTACKER;
		return beaten | (unsigned)gives_way(play, battle, &armies[DEFENDER]) << DEFENDER;
	}
	for (int turn = 0; turn < 2; turn++) {
		int firing = (int)battle->fires_first ^ turn;
		take_losses(play, battle, &armies[!firing],
			    line_volley(play, &armies[firing], &armies[!firing], FIRE_ALL));
		if (gives_way(play, battle, &armies[!firing]))
			return 1U << !firing;
	}
	return 0;
}

static enum victor fight_rounds(struct play *play, struct army_battle *battle)
{
	bool is_historical = battle->model == MODEL_HISTORICAL;
	unsigned beaten = 0;
	if (is_historical)
		battle_roll_fortunes(play, battle);
	const struct battle_army *defender = &battle->armies[DEFENDER];
	while (!beaten && !army_has_weathered(defender) &&
	       battle->rounds < battle->numbers.most_rounds && !failed(play->error))
		beaten = fight_round(play, battle);
	if (!beaten && (defender->is_garrison || army_has_weathered(defender))) {
		chronicle(play, "The works cannot be stormed, and the attack is repulsed.");
		return DEFENDER;
	}
	enum victor victor = beaten == 1U << DEFENDER	? ATTACKER
			     : beaten == 1U << ATTACKER ? DEFENDER
			     : beaten && is_historical	? battle_last_to_break(battle)
							: DRAW;
	if (victor != DRAW)
		retreat(&battle->armies[!victor]);
	return victor;
}

static void form_lines(struct army_battle *battle)
{
	battle->rounds = 0;
	for (struct battle_army *army = battle->armies; army < battle->armies + 2; army++) {
		line_form(army);
		army->breaks_at = battle->numbers.shaken_percent;
	}
}

static void reckon_morale(struct play *play, struct army_battle *battle)
{
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		if (battle->armies[side].part_count)
			coalition_reckon(play, battle, side);
		else if (battle->armies[side].panicked &&
			 battle->armies[side].state == STATE_PANICKED)
			battle_rally_and_pursue(play, battle, &battle->armies[side],
						&battle->armies[!side]);
	/* A pursuit costs the pursuers too. */
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		coalition_count_losses(&battle->armies[side]);
}

void battle_fight(struct play *play, struct army_battle *battle)
{
	form_lines(battle);
	battle->victor = settle_unfought(play, battle);
	if (battle->victor == DRAW)
		battle->victor = fight_rounds(play, battle);
	if (battle->model == MODEL_HISTORICAL && battle->rounds && battle->victor != DRAW)
		battle_pursuit_losses(play, battle);
	reckon_morale(play, battle);
}

/* Works that cannot be stormed lose no more than an assault could do to them. */
static void bear_losses(struct battle_army *army, const int *lost)
{
	EACH_FIGHTER(unit, army) {
		unit->lost = clamp(lost[unit - army->units], 0,
				   unit->is_impregnable ? (int)((long long)unit->men *
								unit->most_hits / unit->defense)
							: unit->men);
		unit->hits = (int)((long long)unit->defense * unit->lost / unit->men);
		unit->post = unit->lost == unit->men ? POST_DESTROYED : unit->post;
		army->lost += unit->lost;
	}
	line_close_ranks(army);
}

/* The beaten army has given way, whatever its losses, and so is shaken. */
void battle_settle(struct play *play, struct army_battle *battle, const struct table_result *result)
{
	form_lines(battle);
	battle->rounds = 1;
	battle->victor = result->victor;
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		struct battle_army *army = &battle->armies[side];
		bool is_beaten = result->victor == (side == ATTACKER ? DEFENDER : ATTACKER);
		bear_losses(army, result->lost[side]);
		army->breaks_at = is_beaten ? 0 : army->breaks_at;
		if (army->lost == army->men)
			army->state = STATE_DESTROYED;
		else if (army->state == STATE_STEADY && army_has_lost(army, army->breaks_at))
			army->state = STATE_SHAKEN;
		if (army->state == STATE_SHAKEN && !army->part_count && result->victor != side &&
		    army_has_lost(army, battle->numbers.panic_percent) &&
		    !army_passes_morale(play, army, battle->numbers.shaken, "against panic"))
			panic(army);
		if (is_beaten)
			retreat(army);
	}
	reckon_morale(play, battle);
}
