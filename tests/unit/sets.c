/* What each rule set does to a game. The rolls and results are the articles'. */
#include "game/commands.h"
#include "game_check.h"
#include "sets/campaign/set.h"
#include "sets/links.h"
#include "sets/one_hour/set.h"
#include "sets/stands.h"

#define GAME "{'type':'game','turn':1}\n"

/* A Union division of 1863 has three brigades of 1,400 men, each with a battery of 144. */
static void check_generate(void)
{
	lay_out("");
	fire_fury_generate(game, (struct force_plan){ .kind.setting.year = 1863,
						      .size = ECHELON_DIVISION,
						      .attachments = 1 << ECHELON_BRIGADE,
						      .id_prefix = "" });
	game_link(game);
	struct totals totals = totals_of(member("U1"), 200);
	EXPECT(totals.units == 6 && totals.men == 3LL * (1400 + 144) &&
	       totals.stands == 3LL * (7 + 1));
	throw_dice("10");
	fire_fury_rate(UNIT(game, member("U1.1")));
	EXPECT(record_choice(member("U1.1"), &field_rating) == RATING_CRACK);
	/* The division's commander is exceptional on a 6. */
	throw_dice("6,...");
	profile_commanders(game);
	EXPECT(record_flag(member("U1.2"), &field_firebrand));
}

/* Sykes rolls 8 to alter two units, and 5 for a reserve of 30%. */
static void check_solo_turn(void)
{
	const struct solo_turn told = { "union", (const char *const[]){ NULL },
					(const char *const[]){ NULL }, .draw = { 2, 0, false } };
	lay_out(GAME "{'type':'formation','id':'V','side':'union','echelon':'corps','status':'"
		     "average','character':7,'grade':'bold'}\n"
		     "{'id':'A','parent':'V','side':'union','echelon':'brigade'}");
	throw_dice("8,5H,5,6");
	fire_fury_turn(game, told);
	EXPECT(logged("V:1 V:2 V:advance V:30 V:0 :advance V:attach-nearest "));
	EXPECT(is_attached(member("V")));
	fire_fury_turn(game, told);
	REFUSED("union has its orders for turn 1");
}

static void check_richmond(void)
{
	lay_out("{'id':'A','side':'union','year':1863,'quality':'jaded','opening_volley':true}\n"
		"{'id':'B','side':'prussia'}");
	throw_dice("99");
	richmond_issue(game, NULL);
	EXPECT(record_choice(member("A"), &field_weapon) == WEAPON_REPEATER &&
	       faults_reported == 1);
	richmond_fire(rolling("A", ""), 3, NO_FIRE_ROLL);
	EXPECT(record_flag(member("A"), &field_has_fired) &&
	       !record_has(member("A"), &field_opening_volley));
	richmond_check(rolling("A", "6"), 0, INTENT_UNDECLARED);
	EXPECT(answered("rout") && record_choice(member("A"), &field_state) == UNIT_ROUTED);
}

static void check_johnny_reb(void)
{
	lay_out(GAME "{'id':'A','training':'green','men':300,'weapon':'smoothbore'}\n{'id':'B','"
		     "training':'elite','men':200}");
	johnny_reb_officer(rolling("A", "6,7,1"), 1);
	EXPECT(answered("stunned") && is_barred(game, member("A"), &action_command));
	game_next_turn(game);
	EXPECT(logged("A:officer-back :2 ") && !is_barred(game, member("A"), &action_command));

	struct record *both[] = { member("A"), member("B") };
	johnny_reb_merge_units(rolling("A", "")->game, &(struct army){ both, 2 });
	EXPECT(answered("green") && record_whole(member("A"), &field_men) == 500 &&
	       !is_in_play(member("B")));
	johnny_reb_misfire(rolling("A", "3"));
	richmond_fire(rolling("A", ""), 2, NO_FIRE_ROLL);
	EXPECT(answered("cannot-fire"));
}

/* Three hits from the shot and 1 x 2 from the flank: infantry that is charged and fails is gone. */
static void check_one_hour(void)
{
	lay_out(GAME "{'id':'R1','side':'r','troop':'infantry'}\n{'id':'R2','side':'r','arm':'"
		     "cavalry'}\n"
		     "{'id':'B1','side':'b','troop':'infantry'}");
	const struct pair pairs[] = { { member("R2"), member("B1"), { .flank = true } },
				      { member("R1"), member("B1"), { .shot.range = 12 } } };
	throw_dice("3,1,5");
	one_hour_turn(game, NULL, pairs, COUNT(pairs));
	EXPECT(logged("R1:3 R2:2 B1:eliminated R2:stays :victory "));
	EXPECT(record_whole(member("B1"), &field_hits) == 5);
}

/* A field army in garrison costs 27 and 3.25 a year, and 48 to mobilize. */
static void check_campaign(void)
{
	lay_out(GAME);
	campaign_found(game, (struct founding){ "France", "1805", 29000000, .treasury = 70000000,
						.half_levels = 7 });
	game_link(game);
	campaign_raise(game, (struct raising){ "field-army", .in_garrison = true });
	campaign_advance(game, 12, false, false);
	EXPECT(record_number(member("France"), &field_treasury) == 70 - 27 - 3.25);
	EXPECT(equal(record_text(member("France"), &field_date), "1806-01"));
	campaign_order(game, member("Fra1"), (struct typed_order){ ORDER_MOBILIZE, .target = "" });
	REFUSED("the treasury rule: 8.25 points short");
	EXPECT(!campaign_audit(game, NULL));
}

/* Outnumbered ten to one, a depot that fails its check on a 12 surrenders, and leaves the game. */
static void check_battle(void)
{
	lay_out(GAME "{'type':'nation','id':'N','date':'1805'}\n{'id':'D','parent':'N','item':'"
		     "depot','men':2500}");
	throw_dice("12");
	campaign_battle(game, &(struct battle_plan){ .forces = { "field-army", "D" },
						     .traits = { "", "green" } });
	EXPECT(logged(":attacker D:lost ") && member("D")->removed);
	campaign_battle(game, &(struct battle_plan){ .forces = { "depot", "depot" },
						     .traits = { "dug-in", "" } });
	REFUSED("only a defender is dug in");
}

/* With ten blanks to each unit, nearly all are lost, and a formation goes with its last. */
static void check_randomize(void)
{
	lay_out("{'type':'formation','id':'D'}\n{'id':'A','parent':'D'}");
	fire_fury_randomize(game, 0);
	EXPECT(is_member(member("A")) && is_member(member("D")));
	for (int tries = 0; tries < 20 && is_member(member("A")); tries++)
		fire_fury_randomize(game, 1000);
	EXPECT(member("A")->removed && member("D")->removed);
}

int main(void)
{
	check_generate();
	check_solo_turn();
	check_richmond();
	check_johnny_reb();
	check_one_hour();
	check_campaign();
	check_battle();
	check_randomize();
	return expectations_met();
}
