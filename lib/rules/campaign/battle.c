/* The course of a battle. */
#include "rules/campaign/historical.h"
#include "rules/campaign/line.h"
#include "rules/campaign/pursuit.h"

static int shaken_change(const struct battle *battle, const struct host *host)
{
	return host->plight == PLIGHT_SHAKEN ? battle->numbers.shaken : 0;
}

static void panic(struct host *host)
{
	host->plight = PLIGHT_PANICKED;
	host->panicked = true;
}

static void surrender(struct host *host)
{
	for (int i = 0; i < host->count; i++)
		lose_unit(host, &host->units[i]);
	host->plight = PLIGHT_SURRENDERED;
}

/* Fortifications are left behind, and an army with nowhere to go lays down its arms. */
static void retreat(struct host *host)
{
	for (struct fighter *unit = host->units; unit < host->units + host->count; unit++)
		if (unit->duty == DUTY_WORKS)
			lose_unit(host, unit);
	host->retreated = !host->traits.is_cornered;
	if (host->traits.is_cornered && host->plight != PLIGHT_DESTROYED)
		surrender(host);
}

static bool will_attack(struct play *play, struct battle *battle)
{
	struct host *host = &battle->hosts[ATTACKER];
	if (host->plight == PLIGHT_STEADY)
		return true;
	if (host->plight == PLIGHT_PANICKED || !host->traits.presses_on) {
		chronicle(play, "%s is %s, and will not attack.", host->name,
			  plights.list[host->plight]);
		return false;
	}
	if (!keeps_nerve(play, host, battle->numbers.shaken, "to attack"))
		panic(host);
	return !host->panicked;
}

/* DRAW if the battle is to be fought after all. */
static enum victor overwhelm(struct play *play, struct battle *battle)
{
	enum victor weaker =
		battle->hosts[ATTACKER].men < battle->hosts[DEFENDER].men ? ATTACKER : DEFENDER;
	struct host *host = &battle->hosts[weaker];
	if (host->men * battle->numbers.overwhelming_odds > battle->hosts[!weaker].men)
		return DRAW;
	if (host->plight == PLIGHT_PANICKED ||
	    !keeps_nerve(play, host, shaken_change(battle, host), "against overwhelming force")) {
		surrender(host);
		return !weaker;
	}
	if (!host->traits.is_cornered) {

		retreat(host);
		chronicle(play, "%s retreats without a fight.", host->name);
		return !weaker;
	}
	cite(play, "overwhelming-force");
	chronicle(play, "%s cannot retreat, and %s.", host->name,
		  battle->works_stand ? "holds; only a siege will take it" : "must fight");
	return battle->works_stand ? DEFENDER : DRAW;
}

static enum victor settle_unfought(struct play *play, struct battle *battle)
{
	struct host *defender = &battle->hosts[DEFENDER];
	if (!will_attack(play, battle))
		return DEFENDER;
	if (battle->fort_is_doomed) {
		chronicle(play, "A fort cannot stand against such artillery.");
		surrender(defender);
		return ATTACKER;
	}
	enum victor victor = overwhelm(play, battle);
	if (victor != DRAW || defender->plight != PLIGHT_PANICKED)
		return victor;
	panic(defender);
	return ATTACKER;
}

static bool gives_way(struct play *play, const struct battle *battle, struct host *host)
{
	if (!host->in_line) {
		host->plight = PLIGHT_DESTROYED;
		return true;
	}
	if (!has_lost(host, host->breaks_at))
		return false;
	bool is_new = !host->is_broken,
	     is_desperate = has_lost(host, battle->numbers.panic_percent);
	host->is_broken = true;
	host->plight = PLIGHT_SHAKEN;
	if ((is_desperate || (is_new && host->traits.presses_on)) &&
	    !keeps_nerve(play, host, battle->numbers.shaken,
			 is_desperate ? "against panic" : "to press on"))
		panic(host);
	return host->panicked || !host->traits.presses_on;
}

static void take_losses(struct play *play, const struct battle *battle, struct host *host, int hits)
{
	int destroyed = close_ranks(host);
	if (!play->trace)
		return;
	/* Both sides of a round share a line. */
	struct text *report = &play->trace->report;
	struct word round = word("\nRound %d:", battle->rounds);
	const char *last_line = strrchr(text_string(report), '\n');
	text_put(report, last_line && starts_with(last_line, round.chars) ? "" : round.chars);
	text_add(report, " %s takes %d hit%s%s (%d%% lost).", host->name, hits, plural(hits),
		 destroyed ? word(", %d unit%s destroyed", destroyed, plural(destroyed)).chars : "",
		 loss_of(host) / 100);
}

/* Sets a bit for each army that gives way. */
static unsigned fight_round(struct play *play, struct battle *battle)
{
	struct host *hosts = battle->hosts;
	battle->rounds++;
	if (battle->fires_first == DRAW) {
		int on_defender = volley(play, &hosts[ATTACKER], &hosts[DEFENDER]);
		int on_attacker = volley(play, &hosts[DEFENDER], &hosts[ATTACKER]);
		take_losses(play, battle, &hosts[DEFENDER], on_defender);
		take_losses(play, battle, &hosts[ATTACKER], on_attacker);
		unsigned beaten = (unsigned)gives_way(play, battle, &hosts[ATTACKER]) << ATTACKER;
		return beaten | (unsigned)gives_way(play, battle, &hosts[DEFENDER]) << DEFENDER;
	}
	for (int turn = 0; turn < 2; turn++) {
		int firing = (int)battle->fires_first ^ turn;
		take_losses(play, battle, &hosts[!firing],
			    volley(play, &hosts[firing], &hosts[!firing]));
		if (gives_way(play, battle, &hosts[!firing]))
			return 1U << !firing;
	}
	return 0;
}

static enum victor fight_rounds(struct play *play, struct battle *battle)
{
	bool is_historical = battle->model == MODEL_HISTORICAL;
	unsigned beaten = 0;
	if (is_historical)
		roll_fortunes(play, battle);
	while (!beaten && battle->rounds < battle->numbers.most_rounds && !failed(play->error))
		beaten = fight_round(play, battle);
	enum victor victor = beaten == 1U << DEFENDER	? ATTACKER
			     : beaten == 1U << ATTACKER ? DEFENDER
			     : beaten && is_historical	? last_to_break(battle)
							: DRAW;
	if (victor != DRAW)
		retreat(&battle->hosts[!victor]);
	return victor;
}

void fight(struct play *play, struct battle *battle)
{
	battle->rounds = 0;
	for (struct host *host = battle->hosts; host < battle->hosts + 2; host++) {
		form_line(host);
		host->breaks_at = battle->numbers.shaken_percent;
	}
	battle->victor = settle_unfought(play, battle);
	if (battle->victor == DRAW)
		battle->victor = fight_rounds(play, battle);
	if (battle->model == MODEL_HISTORICAL && battle->rounds && battle->victor != DRAW)
		chase(play, battle);
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		if (battle->hosts[side].panicked && battle->hosts[side].plight == PLIGHT_PANICKED)
			rally_and_pursue(play, battle, side);
}
