/* The game layer: facts, odds, edits, views and undo. */
#include "game/commands.h"
#include "game/history.h"
#include "game/odds.h"
#include "game/plain_roll.h"
#include "game_check.h"
#include "sets/richmond/set.h"

static void check_schema(void)
{
	lay_out("");
	for (const struct field *const *field = game->schema.members; *field; field++)
		EXPECT(field_with_key(&game->schema, (*field)->key) == *field);
	for (const struct field *const *field = game->schema.seen; field[1]; field++)
		EXPECT(field[0]->view_place < field[1]->view_place);
	for (const struct field *const *field = game->schema.markers; field[1]; field++)
		EXPECT(field[0]->marker.place < field[1]->marker.place);
}

static void check_facts(void)
{
	lay_out("{'id':'A','cv':4}");
	struct args args = { .error = &game->error };
	const struct unit unit = { game, member("A"), &args };
	args_accept(&args, FIELDS(&field_cv, &field_quality), false);
	EXPECT(fact_whole(&unit, &field_cv) == 4);
	args_take(&args, &field_cv, "7");
	EXPECT(fact_whole(&unit, &field_cv) == 7);
	args.are_defaults = true;
	EXPECT(fact_whole(&unit, &field_cv) == 4);
	EXPECT(fact_choice(&unit, &field_theater) == THEATER_EAST);
	fact_choice(&unit, &field_quality);
	REFUSED("quality: missing; run wg-morale assign first, or give --quality");
	args_take_pair(&args, "cv=101");
	REFUSED("cv: 101 is outside 0-100");
	args_free(&args);
}

static void receive(const struct unit *unit)
{
	richmond_receive(unit, 0);
}

/* Against a value of 4, a d10 of 0-3 stands, 4-5 fires normally and 6-9 is disordered. */
static void check_odds(void)
{
	lay_out("{'id':'A','cv':4}");
	look_up_odds(UNIT(game, member("A")), "test", &action_obey, receive);
	EXPECT(equal(records_sent.chars, "short-range-fire=2/5 normal-fire=1/5 disordered=2/5 "));
	EXPECT(json_object_size(member("A")->json) == 2 && logged(""));
}

static void check_picking(void)
{
	lay_out("{'type':'formation','id':'D'}\n{'id':'A','parent':'D'}\n"
		"{'id':'B','parent':'D','state':'eliminated'}\n{'id':'C','parent':'D'}");
	struct picking picking = { &any_unit, &action_ask, NULL };
	AUTO_ARMY picked = pick_named(game, picking, LIST("C", "D"));
	EXPECT(picked.count == 2 && picked.members[0] == member("C") &&
	       picked.members[1] == member("A"));
	pick_named(game, picking, LIST("B"));
	REFUSED("B is not a unit in play");
}

static void check_view(void)
{
	lay_out("{'id':'A','side':'red','seed':'s','cv':1}\n"
		"{'id':'B','side':'blue','cv':1,'weapon':'repeater','men':9}\n"
		"{'id':'C','side':'blue','weapon':'repeater','has_fired':true}\n"
		"{'id':'D','side':'blue','item':'fort','men':500}");
	game_keep_view(game, "red");
	EXPECT(record_has(member("A"), &field_cv) && !record_has(member("A"), &field_seed));
	EXPECT(json_object_size(member("B")->json) == 3 &&
	       record_whole(member("B"), &field_men) == 9);
	EXPECT(record_has(member("C"), &field_weapon) && !member("D"));
}

static void check_edit_and_undo(void)
{
	static const char start[] = "{\"type\":\"game\",\"turn\":1}\n{\"id\":\"A\",\"men\":900}\n";
	AUTO_TEXT file = { 0 };
	lay_out(start);
	game_edit(game, member("A"), LIST("id=B"), NULL);
	REFUSED("id: it cannot be set");
	struct snapshot before = history_snapshot(&game->roster);
	game_edit(game, member("A"), LIST("Men-=200", "colours=2"), "melee");
	game_next_turn(game);
	EXPECT(record_whole(member("A"), &field_men) == 700 && logged("A:set :2 "));
	EXPECT(history_add(&game->roster, before, (struct signature){ .command = "both" }) &&
	       history_write(&file, &game->roster, true, &game->error));
	free(before.records);

	lay_out(text_string(&file));
	text_cut(&file, 0);
	game_undo(game, -1);
	EXPECT(logged(":undone "));
	EXPECT(history_write(&file, &game->roster, false, &game->error) &&
	       equal(file.chars, start));
}

/* On Johnny Reb's table for officers, 2d6 of 4 with 1 added is the horse. */
static void check_plain_roll(void)
{
	lay_out("");
	struct plain_roll request = { .table = tables_get(game->play.tables, "johnny-reb/officer"),
				      .modifier = 1,
				      .count = 1 };
	throw_dice("4");
	plain_roll_once(game, &request, 1);
	EXPECT(logged(":horse "));
}

int main(void)
{
	check_schema();
	check_facts();
	check_odds();
	check_picking();
	check_view();
	check_plain_roll();
	check_edit_and_undo();
	return expectations_met();
}
