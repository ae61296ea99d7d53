/* Before a battle: who stands where, who fires first, and what each die needs. */
#include "rules/campaign/coalition.h"

const struct names victors = { .list = LIST("attacker", "defender", "draw") };
const struct names models = { .list = LIST("written", "historical") };
const struct names army_states = { .list = LIST("steady", "shaken", "panicked", "destroyed",
						"surrendered") };

static int number(struct play *play, const char *name)
{
	return play_number(play, "campaign/battle", name);
}

static int historical(struct play *play, const struct army_battle *battle, const char *name,
		      int as_written)
{
	return battle->model == MODEL_HISTORICAL ? play_number(play, "campaign/historical", name)
						 : as_written;
}

void battle_add_unit(struct battle_army *army, enum item item, int men, int full_strength)
{
	APPEND(army->units, army->count,
	       (struct fighter){ .item = item, .men = men, .full_strength = full_strength });
	army->men += men;
}

static bool has_duty(const struct battle_army *army, enum duty duty)
{
	EACH_FIGHTER(unit, army)
		if (unit->duty == duty)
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

/*
 * A unit under strength has dice in proportion. What is left of a die goes on to the next unit, and
 * the first is rounded up, so that a weak force still has one.
 */
static void share_dice(struct battle_army *army)
{
	enum { WHOLE_DIE = 1000 };
	long long spare = WHOLE_DIE - 1;
	EACH_FIGHTER(unit, army) {
		spare += (long long)unit->dice * WHOLE_DIE *
			 least_of(unit->men, unit->full_strength) / unit->full_strength;
		unit->dice = (int)(spare / WHOLE_DIE);
		spare %= WHOLE_DIE;
	}
}

/* Infantry is held back first, from the end of the list. One that can be beaten stays in line. */
static void choose_reserve(struct battle_army *army, int percent)
{
	long long held = 0;
	int in_line = 0;
	EACH_FIGHTER(unit, army)
		in_line += unit->first_post == POST_LINE && !unit->is_impregnable;
	for (int any_arm = 0; any_arm <= 1; any_arm++)
		for (int i = army->count - 1;
		     i >= 0 && in_line > 1 && held * 100 < army->men * percent; i--) {
			struct fighter *unit = &army->units[i];
			if (unit->first_post != POST_LINE || unit->duty == DUTY_WORKS ||
			    (!any_arm && unit->duty != DUTY_INFANTRY))
				continue;
			unit->first_post = POST_RESERVE;
			held += unit->men;
			in_line--;
		}
}

static void aim(struct play *play, struct battle_army *army, const struct battle_army *enemy,
		int hit_on)
{
	int edge = most_of(0, army->traits.half_levels - enemy->traits.half_levels);
	int needed = hit_on - army->traits.modifier -
		     army->traits.factors.great_captain * number(play, "great-captain") -
		     (edge ? edge * number(play, "half-level") : 0);
	int rifles = number(play, "rifles"), cavalry = number(play, "cavalry-at-rifles");
	for (enum duty own = 0; own <= DUTY_SUPPORT; own++)
		for (enum duty target = 0; target <= DUTY_SUPPORT; target++) {
			bool is_foot_or_guns = target != DUTY_CAVALRY && target != DUTY_WORKS;
			army->needed[own][target] =
				needed - (own == DUTY_RIFLES && is_foot_or_guns ? rifles : 0) -
				(own == DUTY_CAVALRY && target == DUTY_RIFLES ? cavalry : 0);
		}
}

/* Engineers make a field unit of a fort or fortress, in time, but never of a fortified area. */
static void assess_works(struct play *play, struct army_battle *battle)
{
	struct battle_army *attacker = &battle->armies[ATTACKER],
			   *defender = &battle->armies[DEFENDER];
	bool reduced = attacker->traits.has_engineers &&
		       attacker->traits.siege_months >=
			       play_number(play, CAMPAIGN_NUMBERS, "siege-months");
	bool dooms_forts = has_duty(attacker, DUTY_ARTILLERY) &&
			   attacker->traits.half_levels >= defender->traits.half_levels;
	long long in_forts = 0, in_works = 0, sheltered = 0, impregnable = 0;
	EACH_FIGHTER(unit, defender) {
		if (unit->duty != DUTY_WORKS)
			continue;
		bool is_fort = unit->item == ITEM_FORT;
		unit->fires_early = (unit->item == ITEM_FORTIFIED_AREA || !reduced) &&
				    !(is_fort && dooms_forts);
		unit->is_impregnable = unit->fires_early && !is_fort;
		unit->most_hits = clamp((unit->defense * battle->numbers.shaken_percent - 1) / 100,
					0, unit->defense - 1);
		in_works += unit->men;
		in_forts += is_fort ? unit->men : 0;
		sheltered += unit->fires_early ? unit->men : 0;
		impregnable += unit->is_impregnable ? unit->men : 0;
	}
	battle->fort_is_doomed = dooms_forts && in_forts == defender->men;
	battle->has_early_fire = sheltered;
	battle->has_works = in_works;
	defender->is_garrison =
		2 * impregnable > defender->men || (impregnable && in_works == defender->men);
	defender->traits.factors.dug_in |= 2 * sheltered > defender->men;
	defender->traits.never_pursues |= defender->is_garrison;
	defender->traits.is_cornered |= in_works == defender->men || defender->is_garrison;
	if (impregnable)
		cite(play, "storming");
	if (reduced && in_works)
		chronicle(play, "%s",
			  sheltered ? "No siege reduces a fortified area."
				    : "The engineers have reduced the works, which fight as field "
				      "units.");
}

static bool is_raw(const struct battle_army *army)
{
	return army->traits.factors.troop_class == CLASS_VOLUNTEER ||
	       army->traits.factors.troop_class == CLASS_CONSCRIPT;
}

static enum victor first_to_fire(struct play *play, const struct battle_army *attacker,
				 const struct battle_army *defender, const char **why)
{
	enum troop_class troop_class = defender->traits.factors.troop_class;
	int lead = attacker->traits.half_levels - defender->traits.half_levels;
	if (lead)
		*why = "with the better technology";
	else if (defender->traits.factors.dug_in)
		*why = "being dug in";
	else if (defender->traits.half_levels >= 2 * number(play, "first-fire-level"))
		*why = "defending with modern arms";
	else if (is_raw(attacker) && (troop_class == CLASS_REGULAR || troop_class == CLASS_ELITE))
		*why = "as regulars facing new troops";
	else
		return DRAW;
	return lead > 0 ? ATTACKER : DEFENDER;
}

static int fire_share(struct play *play, const struct army_battle *battle, enum victor side)
{
	const struct battle_army *army = &battle->armies[side], *enemy = &battle->armies[!side];
	int river = army->traits.river_percent *
		    (army->traits.has_engineers ? number(play, "engineers-river-percent") : 100);
	/* In history a weaker army fought only where the ground took away most of the odds. */
	double telling = historical(play, battle, "superiority", 100) / 100.0;
	double share = army->power > enemy->power
			       ? telling + (1 - telling) * enemy->power / army->power
			       : 1;
	if (river)
		chronicle(play, "%s loses %g%% of its dice in crossing the river.", army->name,
			  river / 100.0);
	return (int)((1000 - river / 10.0) * share + 0.5);
}

/* Against works only dice count, since by the other measure a larger army could throw fewer. */
static double power_of(const struct army_battle *battle, const struct battle_army *army)
{
	double dice = 0, defense = 0, men = 0;
	EACH_FIGHTER(unit, army)
		if (unit->first_post == POST_LINE) {
			dice += unit->dice;
			defense += unit->defense;
			men += unit->men;
		}
	if (battle->has_works)
		return dice;
	return men > 0 ? dice * defense * (double)army->men / men : 0;
}

/* The roll that its best-placed unit needs. */
static int best_aim(const struct battle_army *army, const struct battle_army *enemy)
{
	int best = army->needed[DUTY_INFANTRY][DUTY_INFANTRY];
	for (enum duty own = 0; own <= DUTY_SUPPORT; own++)
		for (enum duty target = 0; target <= DUTY_SUPPORT; target++)
			if (army->needed[own][target] < best && has_duty(army, own) &&
			    has_duty(enemy, target))
				best = army->needed[own][target];
	return best;
}

static void make_ready(struct play *play, struct battle_army *army, int reserve_percent)
{
	struct play quiet = play_quietly(play);
	struct morale_factors steady = army->traits.factors;
	steady.shaken = false;
	army->morale = campaign_morale_level(&quiet, steady);
	if (!army->part_count)
		choose_reserve(army, reserve_percent);
	EACH_PART(part, army) {
		part->traits.factors.dug_in = steady.dug_in;
		make_ready(play, part, reserve_percent);
		chronicle(play, "%s brings %s men, of morale %d.", part->name,
			  with_commas(part->men).chars, part->morale);
	}
}

static void prepare_army(struct play *play, struct army_battle *battle, enum victor side)
{
	struct battle_army *army = &battle->armies[side];
	struct play quiet = play_quietly(play);
	long long reserve = 0;
	int value = 0;
	army->line = allocate(army->count, sizeof(struct fighter *));
	make_ready(play, army,
		   army->traits.reserve_percent < 0 ? number(play, "reserve-percent")
						    : army->traits.reserve_percent);
	coalition_take_stations(army);
	aim(play, army, &battle->armies[!side], battle->hit_on);
	EACH_FIGHTER(unit, army) {
		value += row_whole(item_row(play, unit->item), "value");
		reserve += unit->first_post == POST_RESERVE ? unit->men : 0;
	}
	int usual = army->needed[DUTY_INFANTRY][DUTY_INFANTRY],
	    best = best_aim(army, &battle->armies[!side]);
	army->long_odds_needs =
		play_number(usual > 6 ? play : &quiet, "campaign/exceptions", "long-odds-needs");
	army->power = power_of(battle, army);
	chronicle(play, "%s: %s men, %s in reserve; combat value %d, morale %d, hits on %d%s.",
		  army->name, with_commas(army->men).chars,
		  reserve ? with_commas(reserve).chars : "none", value, army->morale,
		  most_of(1, usual),
		  best < usual ? word(" (some units on %d)", most_of(1, best)).chars : "");
}

void battle_draw_up(struct play *play, struct army_battle *battle)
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
		.shaken = campaign_morale_modifier(play, "shaken"),
		.rally = campaign_morale_modifier(play, "rally"),
		.fortune = historical(play, battle, "fortune", 0),
		.breaking = historical(play, battle, "breaking", 0),
		.resolve = historical(play, battle, "resolve", 0),
		.pursuit = historical(play, battle, "pursuit", 0),
	};
	for (struct battle_army *army = battle->armies; army < battle->armies + 2; army++) {
		EACH_FIGHTER(unit, army)
			equip(play, unit, historical(play, battle, "grain", 1));
		share_dice(army);
		army->traits.has_engineers |= has_duty(army, DUTY_ENGINEERS);
	}
	assess_works(play, battle);
	prepare_army(play, battle, ATTACKER);
	prepare_army(play, battle, DEFENDER);
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		battle->armies[side].first_fire_share = fire_share(play, battle, side);
	battle->fires_first =
		first_to_fire(play, &battle->armies[ATTACKER], &battle->armies[DEFENDER], &why);
	if (why)
		chronicle(play, "%s fires first, %s.", battle->armies[battle->fires_first].name,
			  why);
	else if (battle->has_early_fire)
		chronicle(play,
			  "The works fire first, but the troops outside them are not dug in.");
}

struct army_battle battle_copy(const struct army_battle *battle)
{
	struct army_battle copy = *battle;
	for (struct battle_army *army = copy.armies; army < copy.armies + 2; army++) {
		army->units = memcpy(allocate(army->count, sizeof *army->units), army->units,
				     army->count * sizeof *army->units);
		army->line = allocate(army->count, sizeof(struct fighter *));
		if (army->part_count)
			army->parts = memcpy(allocate(army->part_count, sizeof *army), army->parts,
					     army->part_count * sizeof *army);
		coalition_share_out(army);
	}
	return copy;
}

void army_battle_free(struct army_battle *battle)
{
	for (struct battle_army *army = battle->armies; army < battle->armies + 2; army++) {
		EACH_PART(part, army)
			free(part->line);
		free(army->parts);
		free(army->units);
		free(army->line);
	}
}
