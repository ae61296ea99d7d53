/* Orders that change what a force is made of. */
#include "record/strength.h"
#include "sets/campaign/order.h"

/* A garrison unit is the peacetime form of several others, and may take the field as any. */
static void choose_arm(const struct order_in_hand *order)
{
	struct play *play = &order->game->play;
	struct record *unit = order->force;
	enum item was = item_of(unit), item = order->what.item;
	if (!is_unit(unit) || is_standard_army(item) || item_under(play, item, "garrison") != was ||
	    was == item) {
		decline(order,
			word("is not a garrison unit that can become %s", items.list[item]).chars);
		return;
	}
	record_set_number(unit, &field_men,
			  (double)divide_nearest((long long)record_whole(unit, &field_men) *
							 full_strength(play, item),
						 full_strength(play, was)));
	set_item(play, unit, item);
	forget_start(unit);
}

void order_mobilize(const struct order_in_hand *order)
{
	struct play *play = &order->game->play;
	long long men = men_in_force(order->force);
	if (order->what.has_item)
		choose_arm(order);
	struct price price = mobilization_of(play, order->force);
	int start = month_now(order->nation), count = 0;
	if (record_flag(order->force, &field_establishment))
		decline(order, "mobilizes with its army; detach it first");
	EACH_UNIT_IN_PLAY(unit, order->force)
		if (record_flag(unit, &field_garrison))
			start = most_of(start, month_of(record_text(unit, &field_ready)));
	struct word ready = date_of(start + price.months);
	EACH_WITHIN(each, order->force) {
		if (!record_clear(each, &field_garrison))
			continue;
		/* Until it is ready, it fights as the garrison that it was. */
		if (is_unit(each) && !record_has(each, &field_ready))
			record_set_flag(each, &field_mobilizing, true);
		record_set_text(each, &field_ready, ready.chars);
		if (!is_unit(each))
			continue;
		count++;
		record_set_number(each, &field_covered, year_now(order->nation));
		if (item_under(play, item_of(each), "becomes") != ITEM_NONE)
			set_item(play, each, item_under(play, item_of(each), "becomes"));
	}
	if (!count)
		decline(order, "has nothing in garrison");
	struct record *event = transact(order->game, RULE_ORDER, order->force, "mobilized",
					-price.points, "Mobilizes, ready %s", ready.chars);
	if (men_in_force(order->force) != men)
		record_set_whole(event, &event_men_change, men_in_force(order->force) - men);
}

void order_garrison(const struct order_in_hand *order)
{
	int count = 0;
	if (record_flag(order->force, &field_establishment))
		decline(order, "goes into garrison with its army; detach it first");
	if (record_has(order->force, &field_besieging) || record_has(order->force, &field_ready))
		decline(order, record_has(order->force, &field_ready)
				       ? "is not ready yet"
				       : "is besieging; order it to rest first");
	EACH_UNIT_IN_PLAY(unit, order->force)
		if (!record_flag(unit, &field_garrison) && !is_works(&order->game->play, unit)) {
			record_set_flag(unit, &field_garrison, true);
			count++;
		}
	if (!count)
		decline(order, "has nothing in the field");
	record_set_flag(order->force, &field_garrison, true);
	halt_force(order->front, order->force);
	announce_dated(order->game, RULE_ORDER, order->force, "garrisoned",
		       "Goes back into garrison, and must pay to mobilize again");
}

void order_rifles(const struct order_in_hand *order)
{
	struct play *play = &order->game->play;
	struct record *unit = order->force;
	enum item rifles = is_unit(unit) ? item_under(play, item_of(unit), "rifles") : ITEM_NONE;
	if (rifles == ITEM_NONE) {
		decline(order, "is not an infantry division or brigade");
		return;
	}
	/* In garrison the two cost the same, and the difference falls due on mobilizing. */
	money difference = cost_as(play, unit, rifles) - cost_as(play, unit, item_of(unit));
	set_item(play, unit, rifles);
	transact(order->game, RULE_ORDER, unit, "converted", -difference, "Converts to rifles%s",
		 purchase_of(unit) == BUY_FOR_GARRISON ? ", to be paid for on mobilizing" : "");
}

/* It takes its army's morale with it. */
void move_unit(const struct order_in_hand *order, struct record *unit, struct record *parent)
{
	EACH_FIELD(field, &field_state, &field_retreated)
		if (unit->parent != order->nation && !record_has(unit, *field))
			record_copy(unit, unit->parent, *field);
	if (parent == order->nation && order->column) {
		share_station(unit, force_of(unit));
	} else if (order->column) {
		halt_force(order->front, unit);
		leave_station(unit);
	}
	leave_establishment(unit);
	roster_move(unit, parent);
}

static bool may_move(const struct order_in_hand *order, const struct record *parent)
{
	if (!is_unit(order->force))
		return decline(
			order,
			parent == order->nation
				? "is an army; name the units, as in: detach infantry-division:3"
				: "is an army; move its units");
	return order->force->parent != parent ||
	       decline(order,
		       parent == order->nation ? "is in no army" : "is in that army already");
}

void order_attach(const struct order_in_hand *order)
{
	struct record *army = order->other;
	if (army->type != RECORD_FORMATION || record_nation(army) != order->nation)
		decline(order, "can join only an army of its own nation");
	else if (may_move(order, army))
		move_unit(order, order->force, army);
	announce_dated(order->game, RULE_ORDER, order->force, "attached", "Joins %s",
		       name_of(army));
}

/* They are the last of each kind that are ready. The list is empty on failure. */
static struct army pick_corps(const struct order_in_hand *order)
{
	struct army corps = { 0 };
	struct force had = { { 0 } };
	const int *wanted = order->what.units.counts;
	EACH_UNIT_IN_PLAY(unit, order->force)
		had.counts[item_of(unit)] += !record_has(unit, &field_ready);
	for (int item = 0; item < UNIT_KINDS; item++)
		if (wanted[item] > had.counts[item])
			decline(order, word("has %d of %s ready, and not %d", had.counts[item],
					    items.list[item], wanted[item])
					       .chars);
	if (is_unit(order->force) || units_in(&order->what.units) == units_in(&had))
		decline(order, "would have nothing left");
	EACH_UNIT_IN_PLAY(unit, order->force)
		if (!failed(&order->game->error) && !record_has(unit, &field_ready) &&
		    had.counts[item_of(unit)]-- <= wanted[item_of(unit)])
			army_add(&corps, unit);
	return corps;
}

static void detach_corps(const struct order_in_hand *order)
{
	struct record *army = order->force;
	bool was_standard = is_standard_army(item_of(army));
	AUTO_ARMY units = pick_corps(order);
	check_name_is_free(order->game, order->nation, order->what.name);
	if (failed(&order->game->error))
		return;
	struct record *corps = add_member(order->game, "formation", order->nation);
	record_set_choice(corps, &field_echelon, ECHELON_ARMY);
	if (order->what.name)
		record_set_text(corps, &field_name, order->what.name);
	else
		name_after(corps, "Detachment", army);
	if (order->what.commander)
		record_set_text(corps, &field_commander, order->what.commander);
	EACH_FIELD(field, &field_state, &field_retreated, &field_garrison)
		record_copy(corps, army, *field);
	if (supplied_as(army) == ITEM_EXPEDITIONARY_ARMY)
		record_copy(corps, force_of(army), &field_supplied_as);
	if (order->column)
		share_station(corps, force_of(army));
	for (size_t i = 0; i < units.count; i++) {
		leave_establishment(units.members[i]);
		roster_move(units.members[i], corps);
	}
	refresh_column(order->front, corps);
	announce_dated(order->game, RULE_ORDER, corps, "detached", "Leaves %s with %s men%s",
		       name_of(army), with_commas(men_in_force(corps)).chars,
		       was_standard ? "; both are now priced by their parts" : "");
}

void order_detach(const struct order_in_hand *order)
{
	const struct record *army = order->force->parent;
	bool was_standard = record_flag(order->force, &field_establishment);
	if (units_in(&order->what.units)) {
		detach_corps(order);
		return;
	}
	if (may_move(order, order->nation))
		move_unit(order, order->force, order->nation);
	announce_dated(order->game, RULE_ORDER, order->force, "detached", "Leaves %s%s",
		       name_of(army), was_standard ? ", which is now priced by its parts" : "");
}

void order_break_down(const struct order_in_hand *order)
{
	struct play *play = &order->game->play;
	struct record *unit = order->force;
	int pieces = is_unit(unit)
			     ? least_of(row_whole(item_row(play, item_of(unit)), "pieces"), 26)
			     : 0;
	enum item smaller = pieces ? item_under(play, item_of(unit), "regroups") : ITEM_NONE;
	if (smaller == ITEM_NONE) {
		decline(order, "does not break down");
		return;
	}
	leave_establishment(unit);
	AUTO_TEXT ids = { 0 };
	for (int i = 0; i < pieces; i++) {
		struct record *piece = roster_add(&order->game->roster, json_deep_copy(unit->json));
		record_set_text(piece, &field_id, unused_id(order->game, unit->parent).chars);
		if (record_has(piece, &field_name))
			record_set_text(piece, &field_name,
					word("%s, %s", name_of(unit), ordinal(i + 1).chars).chars);
		set_item(play, piece, smaller);
		forget_start(piece);
		record_set_number(piece, &field_men,
				  share_of(record_whole(unit, &field_men), pieces, i));
		if (record_has(unit, &field_guns))
			record_set_number(piece, &field_guns,
					  share_of(record_whole(unit, &field_guns), pieces, i));
		if (record_has(unit, &field_replacements))
			record_set_number(
				piece, &field_replacements,
				share_of(record_whole(unit, &field_replacements), pieces, i));
		map_put(&order->game->roster.by_id, id_of(piece), piece);
		roster_move(piece, unit->parent);
		refresh_column(order->front, piece);
		text_add_part(&ids, ", ", "%s", id_of(piece));
	}
	announce_dated(order->game, RULE_ORDER, unit, "broken-down",
		       "Breaks down into %d of %s: %s", pieces, items.list[smaller], ids.chars);
	unit->removed = true;
}

void order_disband(const struct order_in_hand *order)
{
	long long men = men_in_force(order->force);
	record_set_whole(announce_dated(order->game, RULE_ORDER, order->force, "disbanded",
					"Disbands, and %s men go home", with_commas(men).chars),
			 &event_men_change, -men);
	leave_establishment(order->force);
	EACH_WITHIN(each, order->force)
		each->removed = true;
}
