/* The orders that come from cards. */
#include "verbs.h"

const struct field black_suits = { OPTION("black-suits"), WHOLE(0, 2), .fallback = "2",
				   .help = "Black suits left in the deck; spades stay longest" };
const struct field unwanted_order = { OPTION("not"), ONE_OF(army_orders), .label = "ORDER",
				      .help = "Draw again on this army order" };

const struct field unmodified = { OPTION("unmodified"), FLAG,
				  .help = "The commander's grade does not change the army order" };

void decide_army_order(struct call *call)
{
	enum grade grade = fact_flag(call, &unmodified)
				   ? GRADE_BOLD
				   : (enum grade)fact_or(call, &field_grade, GRADE_BOLD);
	enum army_order unwanted = fact_or(call, &unwanted_order, ARMY_ANY);
	answer_name(call, &army_orders,
		    ff_army_order(&call->play, grade, fact_whole(call, &black_suits), unwanted));
}

const struct verb army_verb = {
	.name = "army",
	.summary = "Draw the army's order",
	.about = "Give the senior commander's grade, and he may change it by a step.",
	.example = "wg-orders army --grade rash --dice KH",
	.kind = VERB_LOOK_UP,
	.subject = &any_commander,
	.options = FIELDS(&field_grade, &black_suits, &unwanted_order, &unmodified, &field_status,
			  &field_character),
	.run = decide_army_order,
};

/* Brigades draw, and so does any other unit that no brigade speaks for. */
static bool draws_own_card(const struct record *record)
{
	bool is_spent = value_at(record->json, "men") && !whole_at(record->json, "men");
	if (!is_in_play(record) || is_spent || same_name(text_at(record->json, "state"), "routed"))
		return false;
	if (is_battery(record))
		return !is_attached(record);
	return echelon_of(record) == ECHELON_BRIGADE ||
	       (is_unit(record) && !record_above(record, ECHELON_BRIGADE));
}

const struct subject any_card_drawer = { "a brigade or a detached battery", draws_own_card };

void draw_unit_order(struct call *call, struct deck *deck)
{
	enum unit_order order = ff_unit_order(&call->play, deck);
	set_text(lasting(call), "order", unit_orders.list[order]);
	answer_name(call, &unit_orders, order);
}

/* All the units of one command draw from one deck. */
static void decide_unit_order(struct call *call)
{
	struct deck fresh = deck_of(SUITS);
	if (!call->deck.cards)
		call->deck = fresh;
	draw_unit_order(call, call->dice.exact ? &fresh : &call->deck);
}

const struct verb unit_verb = {
	.name = "unit",
	.summary = "Draw a brigade's order",
	.example = "wg-orders unit --dice 7S",
	.kind = VERB_LOOK_UP,
	.subject = &any_card_drawer,
	.run = decide_unit_order,
};
