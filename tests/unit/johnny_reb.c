/* Every roll of the Johnny Reb 2 house rules, and every step of their distances and ratios. */
#include "check.h"
#include "rules/johnny_reb/fire.h"
#include "rules/johnny_reb/morale.h"
#include "rules/johnny_reb/officer.h"
#include "rules/johnny_reb/smoke.h"

static void sweep_woods(void)
{
	for (int light = 0; light <= 16; light++)
		for (int heavy = 0; heavy <= 16; heavy++) {
			struct artillery_fire fire = { .range = NOT_GIVEN,
						       .light_woods = light / 2.0,
						       .heavy_woods = heavy / 2.0,
						       .retaking = NOT_RETAKEN,
						       .casualties = NOT_GIVEN };
			struct fire_effect bare = jr_artillery_fire(no_dice(), fire);
			fire.foliage = true;
			struct fire_effect leafy = jr_artillery_fire(no_dice(), fire);
			CHECK(bare.can_fire && bare.modifier == 0, "%d and %d half inches", light,
			      heavy);
			CHECK(light + heavy > 12 ? !leafy.can_fire
						 : leafy.can_fire && leafy.modifier == -(light / 4 +
											 heavy / 2),
			      "%d and %d half inches", light, heavy);
		}
	for (int arc = 1; arc <= 360; arc++)
		CHECK(jr_clearing_turns(no_dice(), arc) == 2 * ((arc + 44) / 45), "%d degrees",
		      arc);
}

static void sweep_marches(void)
{
	for (int point = 0; point <= 8; point++)
		for (int officer = 0; officer <= 3; officer++)
			for (int roll = 1; roll <= 6; roll++)
				CHECK(jr_march_disorders(rolling("%d", roll), point, officer) ==
					      (roll == 1 || roll <= point - officer),
				      "point %d, officer %d", point, officer);
}

static void sweep_danger(void)
{
	static const struct {
		double near, far;
		int dice, hit;
	} bands[] = { { 0, 1.99, 1, 5 },
		      { 2, 5.99, 1, 6 },
		      { 6, 11.99, 2, 12 },
		      { 12, 23.99, 3, 18 },
		      { 24, 100, 4, 24 } };
	for (int i = 0; i < 2 * LENGTH(bands); i++) {
		double range = i % 2 ? bands[i / 2].far : bands[i / 2].near;
		for (int roll = bands[i / 2].dice; roll <= 6 * bands[i / 2].dice; roll++) {
			bool hit = roll >= bands[i / 2].hit;
			struct casualty got =
				jr_officer_casualty(rolling("%d%s", roll, hit ? ",4" : ""), range);
			CHECK(got.fate == (hit ? FATE_HAT : FATE_SAFE), "at %g", range);
		}
	}
}

static void sweep_fates(void)
{
	static const char *const printed[] = { "spattered",    "aide-wounded", "hat",
					       "horse",	       "pinned",       "stunned",
					       "light-wound",  "wounded",      "maimed",
					       "mortal-wound", "killed" };
	for (int roll = 2; roll <= 12; roll++) {
		bool recovers = roll >= 6 && roll <= 8;
		for (int die = 1; die <= (recovers ? 6 : 1); die++) {
			int turns = !recovers ? 0 : roll == 6 ? (die + 1) / 2 : die;
			struct casualty got = jr_officer_casualty(
				recovers ? rolling("6,%d,%d", roll, die) : rolling("6,%d", roll),
				1);
			CHECK(equal(fates.list[got.fate], printed[roll - 2]) &&
				      got.turns == turns &&
				      got.witnesses == (roll >= 7) + (roll == 12),
			      "fate");
		}
		for (int turn = 1; turn <= 8; turn++)
			CHECK(jr_wound_kills(rolling("%d", roll), turn) == (roll + turn - 1 >= 8),
			      "turn %d", turn);
	}
}

static void sweep_modifiers(void)
{
	for (unsigned set = 0; set < 1U << COVERS; set++)
		for (int chargers = 0; chargers <= 2000; chargers++) {
			int cover = set >> COVER_HEAVY_WORKS & 1 ? -3
				    : set >> COVER_WORKS & 1	 ? -2
				    : set			 ? -1
								 : 0;
			int size = (chargers >= 400) + (chargers >= 800) + (chargers >= 1200);
			struct situation unit = { .covers = set,
						  .men = 200,
						  .chargers = chargers,
						  .witnessed = SAW_NOTHING };
			CHECK(jr_morale_modifier(no_dice(), unit) == cover + size,
			      "covers %u, %d chargers", set, chargers);
		}
}

static void sweep_grades(void)
{
	static const char *const upward[] = { "militia", "green", "average", "elite", "elite" };
	for (int own = 0; own < 4; own++) {
		enum training training = names_find(&trainings, upward[own]);
		for (int roll = 2; roll <= 12; roll++)
			CHECK(equal(trainings.list[jr_accept_surrender(rolling("%d", roll),
								       training)],
				    upward[own + (roll >= 9)]),
			      "%s captors", upward[own]);
		for (int other = 0; other < 4; other++)
			for (int figures = 7; figures <= 9; figures++) {
				struct merging units[] = { { training, figures, 2 },
							   { names_find(&trainings, upward[other]),
							     8, 3 } };
				int wanted =
					figures > 8 || (figures == 8 && own < other) ? own : other;
				CHECK(equal(trainings.list[jr_merge(no_dice(), units, 2)],
					    upward[wanted]),
				      "%d %s with 8 %s", figures, upward[own], upward[other]);
			}
	}
}

static void sweep_smoke_checks(void)
{
	static const int smoke_up_to[] = { 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4 };
	for (int turn = 1; turn < LENGTH(smoke_up_to); turn++)
		for (int roll = 1; roll <= 6; roll++) {
			bool smokes = roll <= smoke_up_to[turn];
			struct word dice = word("%d%s", roll, smokes ? ",5,7" : "");
			enum density wanted = smokes ? SMOKE_SMOKY : SMOKE_NONE;
			CHECK(jr_smoke_check(rolling("%s", dice.chars), turn).density == wanted,
			      "turn %d", turn);
			CHECK(jr_smoke_after_firing(rolling("%s", dice.chars), ARM_INFANTRY,
						    turn + 3)
					      .density == wanted,
			      "turn %d", turn);
			CHECK(jr_smoke_after_firing(rolling("%s", dice.chars), ARM_ARTILLERY,
						    turn + 1)
					      .density == wanted,
			      "turn %d", turn);
		}
	for (int fired = 1; fired <= 3; fired++)
		CHECK(jr_smoke_after_firing(no_dice(), ARM_INFANTRY, fired).density == SMOKE_NONE,
		      "fired %d", fired);
	CHECK(jr_smoke_after_firing(no_dice(), ARM_ARTILLERY, 1).density == SMOKE_NONE, "fired 1");
}

static void sweep_sight(void)
{
	static const struct {
		int from, to;
		const char *name;
		int dice;
		double scale;
	} printed[] = { { 2, 2, "intense", 1, 0.5 },	{ 3, 4, "severe", 1, 1 },
			{ 5, 6, "smoky", 2, 1 },	{ 7, 7, "poor-visibility", 3, 1 },
			{ 8, 9, "hazy", 4, 1 },		{ 10, 11, "windy", 5, 1 },
			{ 12, 12, "windy-clear", 6, 1 } };
	for (int i = 0; i < LENGTH(printed); i++)
		for (int roll = printed[i].from; roll <= printed[i].to; roll++)
			for (int pips = printed[i].dice; pips <= 6 * printed[i].dice; pips++) {
				struct smoke got = jr_smoke_sight(rolling("%d,%d", roll, pips));
				CHECK(equal(densities.list[got.density], printed[i].name) &&
					      got.sight == pips * printed[i].scale,
				      "sight");
			}
}

int main(void)
{
	sweep_woods();
	sweep_marches();
	sweep_danger();
	sweep_fates();
	sweep_modifiers();
	sweep_grades();
	sweep_smoke_checks();
	sweep_sight();
	for (int roll = 1; roll <= 6; roll++)
		CHECK(jr_misfire(rolling("%d", roll)) ==
			      (roll <= 3 ? MISFIRE_OUT_OF_AMMO : MISFIRE_FRIENDLY_FIRE),
		      "misfire");
	return checks_done();
}
