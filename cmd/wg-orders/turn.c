/* The solo opponent: all of one side's orders for a turn. */
#include "cli/officer.h"
#include "dice/typed.h"
#include "rules/fire_fury/strength.h"
#include "verbs.h"

#define RULE "orders-turn"

static const struct field near = {
	OPTION("near"), TEXT("ID"), .repeats = true,
	.help = "The enemy is close to this holding command; may be repeated"
};
static const struct field release = { OPTION("release"), FLAG, .help = "Release the reserve" };
static const struct field new_order = { OPTION("new-order"), FLAG,
					.help = "Draw a fresh army order" };

struct turn {
	struct call *call;
	const char *side;
	struct army army;
	json_t *orders; /* the side's, on the game record: its order, since when, and the last turn
			 */
	enum army_order order;
	int move; /* of this order, from 1 */
};

static json_t *roll_for(struct turn *turn, const char *rule, struct record *record, action *run)
{
	struct call *call = turn->call;
	if (failed(&call->error))
		return NULL;
	json_t *event = look_up(call, rule, record, run);
	if (call->error.status == STATUS_DATA || typed_failed(call->dice.typed))
		error_place(&call->error, "%s", id_of(record));
	return event;
}

static bool is_brigade(const struct record *record)
{
	return !is_battery(record) && any_card_drawer.fits(record);
}

static bool is_in_reserve(const struct record *record)
{
	const struct record *brigade = record_above(record, ECHELON_BRIGADE);
	return flag_at(record->json, "reserve") ||
	       (brigade && is_attached(record) && flag_at(brigade->json, "reserve"));
}

static void choose_reserve(struct turn *turn, struct record *senior)
{
	struct call *call = turn->call;
	struct army brigades = { 0 };
	int percent = whole_at(roll_for(turn, "orders-reserve", senior, decide_reserve), "result");
	for (size_t i = 0; i < turn->army.count; i++)
		if (is_brigade(turn->army.members[i]))
			army_add(&brigades, turn->army.members[i]);
	int count = (int)brigades.count,
	    held = (int)divide_nearest((long long)count * percent, 100);

	event_begin(call, "orders-reserve-brigades", senior);
	int *lots = dice_shuffle(&call->dice, count);
	json_t *chosen = array_at(call->event, "brigades");
	tell(&call->play, "The reserve is %d of %d brigade%s", held, count, plural(count));
	for (int i = 0; i < count; i++) {
		set_flag(brigades.members[i]->json, "reserve", lots[i] < held);
		if (lots[i] < held) {
			tell(&call->play, "%s%s", json_array_size(chosen) ? " " : ": ",
			     id_of(brigades.members[i]));
			json_array_append_new(chosen, json_text(id_of(brigades.members[i])));
		}
	}
	answer_number(call, held);
	event_end(call);
	free(lots);
	free(brigades.members);
}

static int clear_reserve(struct turn *turn)
{
	int released = 0;
	for (size_t i = 0; i < turn->army.count; i++)
		if (flag_at(turn->army.members[i]->json, "reserve")) {
			set_flag(turn->army.members[i]->json, "reserve", false);
			released++;
		}
	return released;
}

static void warn_of_standoff(struct turn *turn)
{
	json_t *all = json_object_get(turn->call->roster.game->json, "orders"), *orders;
	const char *side;
	json_object_foreach(all, side, orders)
		if (name_at(orders, "order", &army_orders) == ARMY_ADVANCE)
			return;
	if (json_object_size(all) > 1)
		announce(turn->call, RULE, NULL, "standoff",
			 "Neither army will advance. For a battle, draw again with --new-order "
			 "--not hold");
}

/* The next in the chain of command stands in for one who is out of action. */
static struct record *acting_senior(const struct turn *turn)
{
	struct army fit = { 0 };
	for (size_t i = 0; i < turn->army.count; i++)
		if (is_in_play(turn->army.members[i]) && !is_officer_out(turn->army.members[i]))
			army_add(&fit, turn->army.members[i]);
	struct record *senior = army_senior(fit.count ? &fit : &turn->army);
	free(fit.members);
	return senior;
}

static void draw_army_order(struct turn *turn)
{
	struct record *senior = acting_senior(turn);
	json_t *event = roll_for(turn, "orders-army", senior, decide_army_order);
	if (!event)
		return;
	json_object_set(turn->orders, "order", json_object_get(event, "result"));
	set_whole(turn->orders, "since", current_turn(turn->call));
	clear_reserve(turn);
	if (name_at(event, "result", &army_orders) == ARMY_ADVANCE)
		choose_reserve(turn, senior);
	warn_of_standoff(turn);
}

static void announce_order(struct turn *turn)
{
	struct call *call = turn->call;
	event_begin(call, RULE, NULL);
	set_text(call->event, "side", turn->side);
	tell(&call->play, "%s, turn %d", capitalized(turn->side).chars, current_turn(call));
	if (turn->order == ARMY_WITHDRAW)
		conclude(&call->play, "the whole army withdraws, and draws no cards");
	else if (turn->order == ARMY_HOLD)
		conclude(&call->play,
			 "the army holds; report an enemy within %d inches with --near ID",
			 play_number(&call->play, FIRE_FURY_NUMBERS, "reaction-inches"));
	else if (ff_draws_cards(&call->play, turn->move))
		conclude(&call->play,
			 "the advance goes on; each unit tries its card on the manoeuvre table");
	else
		conclude(&call->play,
			 "%s move of the advance; all but the reserve go forward, with no cards",
			 ordinal(turn->move).chars);
	answer_name(call, &army_orders, turn->order);
	event_end(call);
}

static void draw_card(struct call *call)
{
	draw_unit_order(call, &call->deck);
}

static void move_leader(struct turn *turn, struct record *leader)
{
	if (is_officer_out(leader)) {
		announce(turn->call, RULE, leader, "out-of-action", "the leader is out of action");
		return;
	}
	json_t *event = roll_for(turn, "orders-leader", leader, decide_leader);
	if (event && ff_leader_rides(name_at(event, "result", &leader_moves)))
		roll_for(turn, "orders-ride", leader, decide_ride);
}

static void give_card(struct turn *turn, struct record *record)
{
	if (turn->order != ARMY_ADVANCE || !ff_draws_cards(&turn->call->play, turn->move) ||
	    !any_card_drawer.fits(record))
		return;
	if (is_in_reserve(record))
		announce(turn->call, RULE, record, "reserve", "waits in reserve");
	else
		roll_for(turn, "orders-unit", record, draw_card);
}

static void order_everyone(struct turn *turn)
{
	announce_order(turn);
	for (size_t i = 0; i < turn->army.count; i++) {
		struct record *record = turn->army.members[i];
		json_object_del(record->json, "order");
		if (any_leader.fits(record))
			move_leader(turn, record);
		if (any_battery.fits(record))
			roll_for(turn, "orders-battery", record, decide_battery);
		give_card(turn, record);
	}
	set_whole(turn->orders, "turn", current_turn(turn->call));
}

/* Later in a turn, only units that have no card yet get one, from what is left of the deck. */
static void order_latecomers(struct turn *turn)
{
	struct call *call = turn->call;
	EACH_RECORD(event, &call->roster) {
		const char *card =
			json_string_value(json_array_get(json_object_get(event->json, "dice"), 0));
		if (card && card_named(card) >= 0 &&
		    equal(text_at(event->json, "rule"), "orders-unit") &&
		    whole_at(event->json, "turn") == current_turn(call) &&
		    is_on_side(event, turn->side))
			call->deck.drawn |= UINT64_C(1) << card_named(card);
	}
	for (size_t i = 0; i < turn->army.count; i++)
		if (!value_at(turn->army.members[i]->json, "order"))
			give_card(turn, turn->army.members[i]);
}

static void give_reactions(struct turn *turn)
{
	struct call *call = turn->call;
	const char *name;
	for (size_t i = 0; (name = fact_item(call, &near, i)) && !failed(&call->error); i++) {
		struct record *record = roster_find(&call->roster, name, &call->error);
		if (record && !is_on_side(record, turn->side))
			fail(&call->error, STATUS_USAGE,
			     "--near: %s is not on this side; name the command that the enemy is "
			     "near",
			     id_of(record));
		while (record && !has_profile(record) && record->parent)
			record = record->parent;
		if (record && turn->order == ARMY_HOLD)
			roll_for(turn, "orders-react", record, decide_reaction);
		else if (record)
			announce(call, RULE, record, "no-reaction",
				 "no reaction, as the army is not holding");
	}
}

static void play_turn(struct turn *turn)
{
	struct call *call = turn->call;
	bool is_first = name_at(turn->orders, "order", &army_orders) < 0,
	     redraws = fact_flag(call, &new_order);
	bool is_repeat = !is_first && whole_at(turn->orders, "turn") == current_turn(call);
	if (is_repeat && !redraws && !fact_flag(call, &release) && !fact_given(call, &near))
		fail(&call->error, STATUS_DATA,
		     "%s has its orders for turn %d; see them with wg-game log, or go on with "
		     "wg-game next",
		     turn->side, current_turn(call));
	if (is_first)
		deploy_army(call, &turn->army);
	if (is_first || redraws)
		draw_army_order(turn);
	if (failed(&call->error))
		return;
	turn->order = name_at(turn->orders, "order", &army_orders);
	turn->move = current_turn(call) - whole_at(turn->orders, "since") + 1;
	if (fact_flag(call, &release)) {
		int released = clear_reserve(turn);
		announce(call, RULE, acting_senior(turn), "released",
			 "The reserve is released: %d brigade%s", released, plural(released));
	}
	if (!is_repeat)
		order_everyone(turn);
	else if (redraws)
		announce_order(turn);
	if (is_repeat && fact_flag(call, &release))
		order_latecomers(turn);
	give_reactions(turn);
}

static void give_orders(struct call *call)
{
	struct turn turn = { .call = call, .side = fact_text(call, &field_any_side) };
	if (failed(&call->error) || !roster_check_side(&call->roster, turn.side, &call->error))
		return;
	EACH_IN_CHAIN(record, &call->roster)
		if (is_on_side(record, turn.side))
			army_add(&turn.army, record);
	if (!turn.army.members)
		return;
	turn.side = side_of(turn.army.members[0]);
	turn.orders = object_at(object_at(roster_game(&call->roster)->json, "orders"), turn.side);
	call->deck = deck_of(SUITS);
	play_turn(&turn);
	free(turn.army.members);
}

const struct verb turn_verb = {
	.name = "turn",
	.summary = "Give all of one side's orders for a turn, as a solo opponent",
	.about =
		"The first turn also deploys the army, draws its order and sets its reserve aside.",
	.example = "wg-oob generate --side confederate --year 1863 --size division |\n  wg-orders "
		   "profile | wg-game new -g solo.jsonl\nwg-orders turn -g solo.jsonl --side "
		   "confederate",
	.kind = VERB_PHASE,
	.options = FIELDS(&field_any_side, &near, &release, &new_order, &black_suits,
			  &unwanted_order, &unmodified),
	.run = give_orders,
	.show = show_orders,
};
