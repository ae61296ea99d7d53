/* Campaign battles: every face and morale roll, exact odds, and the books over many seeds. */
#include "rules/campaign/battle.h"
#include "check.h"
#include "dice/exact.h"

#include <math.h>

/* Technology 3.5, and the usual reserve. */
static const struct traits plain = { .half_levels = 7, .reserve_percent = -1 };

/* By class: regular, elite, volunteer, conscript, militia. */
static const int levels[] = { 8, 10, 9, 7, 6 }, green_levels[] = { 6, 8, 6, 6, 6 };

struct side {
	const char *force;
	struct traits traits;
};

static struct army_battle meet(struct side attacker, struct side defender, enum model model)
{
	struct play *play = no_dice();
	const struct side sides[] = { attacker, defender };
	struct army_battle battle = { .model = model };
	for (int side = 0; side < 2; side++) {
		struct force force = parse_force(play, sides[side].force);
		battle.armies[side] =
			(struct battle_army){ .name = "", .traits = sides[side].traits };
		for (int item = 0; item < UNIT_KINDS; item++)
			for (int i = 0; i < force.counts[item]; i++)
				battle_add_unit(&battle.armies[side], item,
						full_strength(play, item),
						full_strength(play, item));
	}
	battle_draw_up(play, &battle);
	CHECK(battle.armies[ATTACKER].count && battle.armies[DEFENDER].count, "%s against %s",
	      attacker.force, defender.force);
	return battle;
}

static struct army_battle meet_in_pair(const char *force, struct traits attacker,
				       struct traits defender)
{
	return meet((struct side){ force, attacker }, (struct side){ force, defender },
		    MODEL_WRITTEN);
}

static void fight_seeded(struct army_battle *battle, int seed)
{
	struct play *play = seeded(seed);
	play->dice->forgetful = true;
	battle_fight(play, battle);
}

enum { FOOT, RIFLES, HORSE, GUNS };
static const struct {
	const char *name;
	int dice;
} troops[] = { { "infantry-division", 5 },
	       { "rifle-division", 5 },
	       { "cavalry-division", 6 },
	       { "artillery-brigade", 10 } };

/* One volley in which every die shows the same face. */
static void sweep_faces(int own, int target, struct traits traits, int bonus)
{
	traits.never_pursues = true;
	struct army_battle battle =
		meet((struct side){ troops[own].name, traits },
		     (struct side){ troops[target].name, plain }, MODEL_WRITTEN);
	bonus += (own == RIFLES && target != HORSE) + (own == HORSE && target == RIFLES);
	battle.numbers.most_rounds = 1;
	/* Nobody breaks, so nobody is pursued, and the hits are those of the one volley. */
	battle.numbers.shaken_percent = 101;
	/* A 6 at long odds is rolled again, which the odds in battle.bats cover. */
	for (int face = 1; face <= (bonus < 0 ? 5 : 6); face++) {
		struct text list = { 0 };
		for (int i = 0; i < troops[own].dice; i++)
			text_add(&list, "%d,", face);
		battle_fight(rolling("%s...", text_string(&list)), &battle);
		text_free(&list);
		CHECK(battle.armies[DEFENDER].units[0].hits ==
			      (face + bonus >= 6 ? troops[own].dice : 0),
		      "%s at %s, %+d", troops[own].name, troops[target].name, bonus);
	}
	army_battle_free(&battle);
}

static void sweep_fire(void)
{
	for (int pair = 0; pair < 16; pair++)
		for (int lead = 0; lead <= 4; lead++)
			for (int great = 0; great <= 1; great++)
				for (int terrain = -1; terrain <= 1; terrain++) {
					struct traits traits = plain;
					traits.half_levels += lead;
					traits.factors.great_captain = great;
					traits.modifier = terrain;
					sweep_faces(pair / 4, pair % 4, traits,
						    lead + great + terrain);
				}
}

static enum victor first_by_the_rules(struct traits attacker, struct traits defender)
{
	enum troop_class own = attacker.factors.troop_class, other = defender.factors.troop_class;
	if (attacker.half_levels != defender.half_levels)
		return attacker.half_levels > defender.half_levels ? ATTACKER : DEFENDER;
	if (defender.factors.dug_in || defender.half_levels >= 8)
		return DEFENDER;
	return (own == CLASS_VOLUNTEER || own == CLASS_CONSCRIPT) &&
			       (other == CLASS_REGULAR || other == CLASS_ELITE)
		       ? DEFENDER
		       : DRAW;
}

/* A 6 destroys a battalion, so whoever fires first wins, and nobody rolls after him. */
static void sweep_first_fire(void)
{
	for (int techs = 0; techs < 9; techs++)
		for (int services = 0; services < CLASSES * CLASSES; services++)
			for (int dug_in = 0; dug_in <= 1; dug_in++) {
				struct traits attacker = plain, defender = plain;
				attacker.half_levels = 7 + techs / 3;
				defender.half_levels = 7 + techs % 3;
				attacker.factors.troop_class = services / CLASSES;
				defender.factors.troop_class = services % CLASSES;
				defender.factors.dug_in = dug_in;
				enum victor first = first_by_the_rules(attacker, defender);
				struct army_battle battle =
					meet_in_pair("infantry-battalion", attacker, defender);
				battle_fight(rolling("%s", first == DRAW ? "6,6" : "6"), &battle);
				CHECK(battle.victor == first, "techs %d, classes %d, dug in %d",
				      techs, services, dug_in);
				army_battle_free(&battle);
			}
}

/* Each occasion for a check, on every roll, for a defender whose level is `level`. */
static void sweep_checks(struct traits traits, int level)
{
	struct traits merciful = plain, stubborn = traits;
	merciful.never_pursues = stubborn.presses_on = true;
	struct army_battle swamped =
		meet((struct side){ "infantry-division:2", plain },
		     (struct side){ "infantry-regiment", traits }, MODEL_WRITTEN);
	struct army_battle pressed = meet_in_pair("infantry-division", merciful, stubborn);
	struct army_battle mauled = meet_in_pair("infantry-division", merciful, traits);
	traits.factors.panicked = true;
	struct army_battle fleeing = meet_in_pair("infantry-division:5", merciful, traits);
	pressed.numbers.most_rounds = 1;
	for (int roll = 2; roll <= 12; roll++) {
		battle_fight(rolling("%d", roll), &swamped);
		CHECK(swamped.victor == ATTACKER &&
			      swamped.armies[DEFENDER].lost == (roll <= level ? 0 : 1000),
		      "10:1 at morale %d", level);

		/* Shaken, at -1; and a panic is followed by the roll to rally. */
		bool holds = roll <= level - 1;
		battle_fight(rolling("6,6,6,1,1,1,1,1,1,1,%d%s", roll, holds ? "" : ",12"),
			     &pressed);
		CHECK(pressed.armies[DEFENDER].state == (holds ? STATE_SHAKEN : STATE_PANICKED) &&
			      pressed.victor == (holds ? DRAW : ATTACKER),
		      "pressing on at morale %d", level);
		battle_fight(rolling("6,6,6,6,6,1,1,1,1,1,%d%s", roll, holds ? "" : ",12"),
			     &mauled);
		CHECK(mauled.armies[DEFENDER].state == (holds ? STATE_SHAKEN : STATE_PANICKED) &&
			      mauled.victor == ATTACKER,
		      "half lost at morale %d", level);

		/* One division in five is the reserve, and one more may rally. */
		battle_fight(rolling("%d", roll), &fleeing);
		CHECK(fleeing.armies[DEFENDER].in_line == (roll <= level - 2 ? 2 : 1),
		      "the rally at morale %d", level);
	}
	army_battle_free(&swamped);
	army_battle_free(&pressed);
	army_battle_free(&mauled);
	army_battle_free(&fleeing);
}

static void sweep_morale(void)
{
	for (int troop_class = 0; troop_class < CLASSES; troop_class++)
		for (int set = 0; set < 8; set++) {
			struct traits traits = plain;
			bool green = set & 1, great = set & 2, retreated = set & 4;
			traits.factors = (struct morale_factors){ .troop_class = troop_class,
								  .green = green,
								  .great_captain = great,
								  .retreated = retreated };
			sweep_checks(traits, (green ? green_levels : levels)[troop_class] + great -
						     retreated);
		}
}

static long long fight_for_odds(void *battle)
{
	battle_fight(&bench.play, battle);
	return ((struct army_battle *)battle)->victor;
}

/*
 * Two rounds between battalions that hit on so many faces. Of the 36 throws of a round, `misses`
 * lead to another, so a result with n ways in one round has n * (36 + misses) in 1,296 over two.
 */
static void check_exactly(int attacker_faces, int defender_faces, bool dug_in)
{
	struct traits attacker = plain, defender = plain;
	attacker.modifier = attacker_faces - 1;
	defender.modifier = defender_faces - 1;
	defender.factors.dug_in = dug_in;
	int misses = (6 - attacker_faces) * (6 - defender_faces);
	int wanted[] = { attacker_faces * (6 - defender_faces) * (36 + misses),
			 defender_faces * (dug_in ? 6 : 6 - attacker_faces) * (36 + misses), 0 };
	wanted[DRAW] = 1296 - wanted[ATTACKER] - wanted[DEFENDER];

	struct army_battle battle = meet_in_pair("infantry-battalion", attacker, defender);
	struct odds odds;
	battle.numbers.most_rounds = 2;
	odds_init(&odds);
	exact_odds(&odds, no_dice()->dice, fight_for_odds, &battle);
	CHECK(odds.count == 3, "%d faces against %d", attacker_faces, defender_faces);
	for (size_t i = 0; i < odds.count; i++)
		CHECK(mpz_get_si(odds.outcomes[i].ways) * 1296 ==
			      wanted[odds.outcomes[i].value] * mpz_get_si(odds.total),
		      "%d faces against %d, dug in %d: %s", attacker_faces, defender_faces, dug_in,
		      victors.list[odds.outcomes[i].value]);
	odds_free(&odds);
	army_battle_free(&battle);
}

/* The men of the unit that each regroups as. */
static const int remnants[UNIT_KINDS] = {
	[ITEM_INFANTRY_DIVISION] = 2500,  [ITEM_INFANTRY_BRIGADE] = 1000,
	[ITEM_INFANTRY_REGIMENT] = 300,	  [ITEM_RIFLE_DIVISION] = 2500,
	[ITEM_RIFLE_BRIGADE] = 1000,	  [ITEM_CAVALRY_DIVISION] = 1000,
	[ITEM_CAVALRY_BRIGADE] = 300,	  [ITEM_ARTILLERY_BRIGADE] = 1000,
	[ITEM_ARTILLERY_BATTALION] = 250, [ITEM_GARRISON_DIVISION] = 2500,
	[ITEM_GARRISON_BRIGADE] = 1000,
};

static bool is_accounted_for(const struct battle_army *army)
{
	long long standing = 0, lost = 0, stragglers = 0;
	EACH_FIGHTER(unit, army) {
		int back = unit->post == POST_DESTROYED ? remnants[unit->item] : 0;
		if (unit->lost < 0 || unit->lost > unit->men ||
		    (unit->lost == unit->men) !=
			    (unit->post == POST_DESTROYED || unit->post == POST_GONE))
			return false;
		standing += unit->men - unit->lost;
		lost += unit->lost - back;
		stragglers += back;
	}
	return standing + lost + stragglers == army->men && lost + stragglers == army->lost &&
	       stragglers == army_stragglers(army);
}

static struct traits traits_by_lot(struct dice *dice, enum victor side)
{
	struct traits traits = plain;
	traits.factors.troop_class = dice_lot(dice, CLASSES);
	traits.factors.green = !dice_lot(dice, 4);
	traits.factors.great_captain = !dice_lot(dice, 4);
	traits.factors.shaken = !dice_lot(dice, 8);
	traits.factors.panicked = !dice_lot(dice, 12);
	traits.factors.dug_in = side == DEFENDER && !dice_lot(dice, 4);
	traits.half_levels += !dice_lot(dice, 4);
	traits.reserve_percent = dice_lot(dice, 62) - 1;
	traits.river_percent = side == ATTACKER && !dice_lot(dice, 4) ? 50 : 0;
	traits.siege_months = dice_lot(dice, 8);
	traits.has_engineers = !dice_lot(dice, 3);
	traits.presses_on = dice_lot(dice, 2);
	traits.is_cornered = !dice_lot(dice, 4);
	traits.never_pursues = !dice_lot(dice, 4);
	return traits;
}

static void account_for_every_man(enum model model)
{
	static const char *const forces[] = {
		"field-army",
		"grand-army",
		"expeditionary-army",
		"men:13700",
		"rifle-division,rifle-brigade:2,cavalry-brigade:3,cavalry-regiment,battery:2",
		"garrison-division,garrison-brigade:2,fortress",
		"engineers,supply-train,depot",
		"infantry-battalion",
		"fort",
		"fortified-area",
	};
	int seen[STATE_SURRENDERED + 1] = { 0 };
	for (int seed = 0; seed < 10 * LENGTH(forces) * LENGTH(forces); seed++) {
		struct dice *lots = seeded(seed)->dice;
		struct side sides[2] = { { forces[seed % LENGTH(forces)], plain },
					 { forces[seed / LENGTH(forces) % LENGTH(forces)],
					   plain } };
		for (enum victor side = ATTACKER; side <= DEFENDER; side++)
			sides[side].traits = traits_by_lot(lots, side);
		struct army_battle battle = meet(sides[ATTACKER], sides[DEFENDER], model);
		for (int again = 0; again < 10; again++) {
			fight_seeded(&battle, 10 * seed + again);
			for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
				CHECK(is_accounted_for(&battle.armies[side]), "%s, seed %d, %s",
				      models.list[model], 10 * seed + again, sides[side].force);
				seen[battle.armies[side].state]++;
			}
		}
		army_battle_free(&battle);
	}
	for (int state = 0; state < LENGTH(seen); state++)
		CHECK(seen[state] > 0, "no army ended %s", army_states.list[state]);
}

/* The attacker's wins less the defender's, in standard deviations of an even match. */
static double lead_of(struct side attacker, struct side defender, enum model model)
{
	struct army_battle battle = meet(attacker, defender, model);
	int wins[DRAW + 1] = { 0 };
	for (int seed = 0; seed < 16000; seed++) {
		fight_seeded(&battle, seed);
		wins[battle.victor]++;
	}
	army_battle_free(&battle);
	return (wins[ATTACKER] - wins[DEFENDER]) / sqrt(wins[ATTACKER] + wins[DEFENDER]);
}

static void weigh_advantages(enum model model)
{
	const char *name = models.list[model];
	struct side even = { "expeditionary-army", plain }, better[6], worse[2];
	for (const char *const *force = LIST("infantry-division", "men:30000", "grand-army");
	     *force; force++) {
		struct side side = { *force, plain };
		CHECK(fabs(lead_of(side, side, model)) < 4, "%s: a mirror of %s", name, *force);
	}

	for (int i = 0; i < LENGTH(better); i++)
		better[i] = even;
	better[0].traits.factors.great_captain = true;
	better[1].traits.half_levels++;
	better[2].traits.modifier = 1;
	better[3].force = "expeditionary-army:3";
	better[4].force = "rifle-division,infantry-division:2,cavalry-division,artillery-battalion,"
			  "support-train,depot";
	better[5].traits.factors.dug_in = true;
	for (int i = 0; i < LENGTH(better); i++) {
		CHECK(lead_of(even, better[i], model) < -4, "%s: defender's advantage %d", name, i);
		if (!better[i].traits.factors.dug_in)
			CHECK(lead_of(better[i], even, model) > 4, "%s: attacker's advantage %d",
			      name, i);
	}

	worse[0] = worse[1] = even;
	worse[0].traits.river_percent = 30;
	worse[1].traits.factors.troop_class = CLASS_CONSCRIPT;
	for (int i = 0; i < LENGTH(worse); i++)
		CHECK(lead_of(worse[i], even, model) < -4, "%s: handicap %d", name, i);
	double unbridged = lead_of(worse[0], even, model);
	worse[0].traits.has_engineers = true;
	CHECK(lead_of(worse[0], even, model) > unbridged + 4, "%s: engineers at a river", name);

	/* Morale tells only when it is checked. */
	even.traits.presses_on = true;
	struct side elite = even, green = even;
	elite.traits.factors.troop_class = CLASS_ELITE;
	green.traits.factors.green = true;
	CHECK(lead_of(elite, even, model) > 4, "%s: elite troops", name);
	CHECK(lead_of(green, even, model) < -4, "%s: green troops", name);
}

int main(void)
{
	sweep_fire();
	sweep_first_fire();
	sweep_morale();
	for (int faces = 0; faces < 9; faces++)
		for (int dug_in = 0; dug_in <= 1; dug_in++)
			check_exactly(1 + faces / 3, 1 + faces % 3, dug_in);
	for (enum model model = MODEL_WRITTEN; model <= MODEL_HISTORICAL; model++) {
		account_for_every_man(model);
		weigh_advantages(model);
	}
	return checks_done();
}
