/* Before a battle: who stands where, who fires first, and what each die needs. */
#include "rules/campaign/battle.h"

const struct names victors = { .list = LIST("attacker", "defender", "draw") };
const struct names models = { .list = LIST("written", "historical") };
const struct names plights = { .list = LIST("steady", "shaken", "panicked", "destroyed",
					    "surrendered") };

static int number(struct play *play, const char *name)
{
	return play_number(play, "campaign/battle", name);
}

static int historical(struct play *play, const struct battle *battle, const char *name,
		      int as_written)
{
	return battle->model == MODEL_HISTORICAL ? play_number(play, "campaign/historical", name)
						 : as_written;
}

void host_add(struct host *host, enum item item, int men)
{
	struct fighter unit = { .item = item, .men = men };
	host->units = grow(host->units, host->count, sizeof unit);
	host->units[host->count++] = unit;
	host->men += men;
}

static bool has_duty(const struct host *host, enum duty duty)
{
	for (int i = 0; i < host->count; i++)
		if (host->units[i].duty == duty)
			return true;
	return false;
}

/* A unit under strength takes fewer hits to destroy, and sends back fewer stragglers. */
static void equip(struct play *play, struct fighter *unit, int grain)
{
	const struct row *row = item_row(play, unit->item);
	enum item remnant = item_under(play, unit->item, "regroups");
	int full = full_strength(play, unit->item);
	long long defense = divide_nearest((long long)play_cell(play, row, "defense") * grain *
						   least_of(unit->men, full),
					   full);
	unit->duty = duty_of(play, unit->item);
	unit->dice = least_of(row_whole(row, "attack"), 1000);
	unit->defense = most_of(1, (int)defense);
	unit->regroups_with =
		remnant == ITEM_NONE
			? 0
			: (int)((long long)least_of(full_strength(play, remnant), full) *
				least_of(unit->men, full) / full);
	unit->first_post = unit->duty >= DUTY_ENGINEERS ? POST_REAR : POST_LINE;
}

/* Infantry is held back first, from the end of the list. One unit always stays in the line. */
static void choose_reserve(struct host *host, int percent)
{
	long long held = 0;
	int in_line = 0;
	for (int i = 0; i < host->count; i++)
		in_line += host->units[i].first_post == POST_LINE;
	for (int any_arm = 0; any_arm <= 1; any_arm++)
		for (int i = host->count - 1;
		     i >= 0 && in_line > 1 && held * 100 < host->men * percent; i--) {
			struct fighter *unit = &host->units[i];
			if (unit->first_post != POST_LINE || unit->duty == DUTY_WORKS ||
			    (!any_arm && unit->duty != DUTY_INFANTRY))
				continue;
			unit->first_post = POST_RESERVE;
			held += unit->men;
			in_line--;
		}
}

static void aim(struct play *play, struct host *host, const struct host *enemy, int hit_on)
{
	int edge = most_of(0, host->traits.half_levels - enemy->traits.half_levels);
	int needed = hit_on - host->traits.modifier -
		     host->traits.spirits.great_captain * number(play, "great-captain") -
		     (edge ? edge * number(play, "half-level") : 0);
	int rifles = number(play, "rifles"), cavalry = number(play, "cavalry-at-rifles");
	for (enum duty own = 0; own <= DUTY_SUPPORT; own++)
		for (enum duty target = 0; target <= DUTY_SUPPORT; target++) {
			bool is_foot_or_guns = target != DUTY_CAVALRY && target != DUTY_WORKS;
			host->needed[own][target] =
				needed - (own == DUTY_RIFLES && is_foot_or_guns ? rifles : 0) -
				(own == DUTY_CAVALRY && target == DUTY_RIFLES ? cavalry : 0);
		}
}

/* Engineers make a field unit of a fort or fortress, in time, but never of a fortified area. */
static void assess_works(struct play *play, struct battle *battle)
{
	struct host *attacker = &battle->hosts[ATTACKER], *defender = &battle->hosts[DEFENDER];
	bool reduced = attacker->traits.has_engineers &&
		       attacker->traits.siege_months >=
			       play_number(play, CAMPAIGN_NUMBERS, "siege-months");
	battle->fort_is_doomed = has_duty(attacker, DUTY_ARTILLERY) &&
				 attacker->traits.half_levels >= defender->traits.half_levels;
	bool all_forts = true, all_works = true;
	for (const struct fighter *unit = defender->units; unit < defender->units + defender->count;
	     unit++) {
		all_forts = all_forts && unit->item == ITEM_FORT;
		all_works = all_works && unit->duty == DUTY_WORKS;
		if (unit->duty == DUTY_WORKS && (unit->item == ITEM_FORTIFIED_AREA || !reduced) &&
		    !(unit->item == ITEM_FORT && battle->fort_is_doomed))
			battle->works_stand = true;
	}
	battle->fort_is_doomed = battle->fort_is_doomed && all_forts;
	defender->traits.spirits.dug_in |= battle->works_stand;
	defender->traits.is_cornered |= all_works;

	if (reduced && has_duty(defender, DUTY_WORKS))
		chronicle(play, "%s",
			  battle->works_stand ? "No siege reduces a fortified area."
					      : "The engineers have reduced the works, which fight "
						"as field units.");
}

static bool is_raw(const struct host *host)
{
	return host->traits.spirits.service == CLASS_VOLUNTEER ||
	       host->traits.spirits.service == CLASS_CONSCRIPT;
}

static enum victor first_to_fire(struct play *play, const struct host *attacker,
				 const struct host *defender, const char **why)
{
	enum service service = defender->traits.spirits.service;
	int lead = attacker->traits.half_levels - defender->traits.half_levels;
	if (lead)
		*why = "with the better technology";
	else if (defender->traits.spirits.dug_in)
		*why = "being dug in";
	else if (defender->traits.half_levels >= 2 * number(play, "first-fire-level"))
		*why = "defending with modern arms";
	else if (is_raw(attacker) && (service == CLASS_REGULAR || service == CLASS_ELITE))
		*why = "as regulars facing new troops";
	else
		return DRAW;
	return lead > 0 ? ATTACKER : DEFENDER;
}

static int fire_share(struct play *play, const struct battle *battle, enum victor side)
{
	const struct host *host = &battle->hosts[side], *enemy = &battle->hosts[!side];
	int river = host->traits.river_percent *
		    (host->traits.has_engineers ? number(play, "engineers-river-percent") : 100);
	/* In history a weaker army fought only where the ground took away most of the odds. */
	double telling = historical(play, battle, "superiority", 100) / 100.0;
	double share = host->power > enemy->power
			       ? telling + (1 - telling) * enemy->power / host->power
			       : 1;
	if (river)
		chronicle(play, "%s loses %g%% of its dice in crossing the river.", host->name,
			  river / 100.0);
	return (int)((1000 - river / 10.0) * share + 0.5);
}

static double power_of(const struct host *host)
{
	double dice = 0, defense = 0, men = 0;
	for (const struct fighter *unit = host->units; unit < host->units + host->count; unit++)
		if (unit->first_post == POST_LINE) {
			dice += unit->dice;
			defense += unit->defense;
			men += unit->men;
		}
	return men > 0 ? dice * defense * (double)host->men / men : 0;
}

/* The roll that its best-placed unit needs. */
static int best_aim(const struct host *host, const struct host *enemy)
{
	int best = host->needed[DUTY_INFANTRY][DUTY_INFANTRY];
	for (enum duty own = 0; own <= DUTY_SUPPORT; own++)
		for (enum duty target = 0; target <= DUTY_SUPPORT; target++)
			if (host->needed[own][target] < best && has_duty(host, own) &&
			    has_duty(enemy, target))
				best = host->needed[own][target];
	return best;
}

static void muster(struct play *play, struct battle *battle, enum victor side)
{
	struct host *host = &battle->hosts[side];
	struct play quiet = *play;
	struct spirits steady = host->traits.spirits;
	long long reserve = 0;
	int value = 0;
	quiet.trace = NULL;
	steady.shaken = false;
	host->morale = morale_level(&quiet, steady);
	host->line = allocate(host->count, sizeof(struct fighter *));
	choose_reserve(host, host->traits.reserve_percent < 0 ? number(play, "reserve-percent")
							      : host->traits.reserve_percent);
	aim(play, host, &battle->hosts[!side], battle->hit_on);
	for (int i = 0; i < host->count; i++) {
		value += row_whole(item_row(play, host->units[i].item), "value");
		reserve += host->units[i].first_post == POST_RESERVE ? host->units[i].men : 0;
	}
	int usual = host->needed[DUTY_INFANTRY][DUTY_INFANTRY],
	    best = best_aim(host, &battle->hosts[!side]);
	host->power = power_of(host);
	chronicle(play, "%s: %s men, %s in reserve; combat value %d, morale %d, hits on %d%s.",
		  host->name, with_commas(host->men).chars,
		  reserve ? with_commas(reserve).chars : "none", value, host->morale,
		  most_of(1, usual),
		  best < usual ? word(" (some units on %d)", most_of(1, best)).chars : "");
}

void draw_up(struct play *play, struct battle *battle)
{
	const char *why = NULL;
	cite(play, "combat");
	battle->hit_on = battle->hit_on ? battle->hit_on : number(play, "hit-on");
	battle->numbers = (struct battle_numbers){
		.shaken_percent = number(play, "shaken-percent"),
		.panic_percent = number(play, "panic-percent"),
		.rally_percent = number(play, "rally-percent"),
		.overwhelming_odds = number(play, "overwhelming-odds"),
		.most_rounds = number(play, "most-rounds"),
		.shaken = morale_change(play, "shaken"),
		.rally = morale_change(play, "rally"),
		.fortune = historical(play, battle, "fortune", 0),
		.breaking = historical(play, battle, "breaking", 0),
		.resolve = historical(play, battle, "resolve", 0),
		.pursuit = historical(play, battle, "pursuit", 0),
	};
	for (struct host *host = battle->hosts; host < battle->hosts + 2; host++) {
		for (int i = 0; i < host->count; i++)
			equip(play, &host->units[i], historical(play, battle, "grain", 1));
		host->traits.has_engineers |= has_duty(host, DUTY_ENGINEERS);
	}
	assess_works(play, battle);
	muster(play, battle, ATTACKER);
	muster(play, battle, DEFENDER);
	bool can_hit = false;
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		battle->hosts[side].first_fire_share = fire_share(play, battle, side);
		can_hit = can_hit || best_aim(&battle->hosts[side], &battle->hosts[!side]) <= 6;
	}
	if (!can_hit)
		battle->numbers.most_rounds = 1;
	battle->fires_first =
		first_to_fire(play, &battle->hosts[ATTACKER], &battle->hosts[DEFENDER], &why);
	if (why)
		chronicle(play, "%s fires first, %s.", battle->hosts[battle->fires_first].name,
			  why);
}

struct battle battle_copy(const struct battle *battle)
{
	struct battle copy = *battle;
	for (struct host *host = copy.hosts; host < copy.hosts + 2; host++) {
		host->units = memcpy(allocate(host->count, sizeof *host->units), host->units,
				     host->count * sizeof *host->units);
		host->line = allocate(host->count, sizeof(struct fighter *));
	}
	return copy;
}

void battle_free(struct battle *battle)
{
	for (struct host *host = battle->hosts; host < battle->hosts + 2; host++) {
		free(host->units);
		free(host->line);
	}
}
