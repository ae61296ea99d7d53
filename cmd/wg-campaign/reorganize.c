/* Orders that change what a force is made of. */
#include "order.h"

static bool refuse(struct order order, const char *cause)
{
	return fail(&order.call->error, STATUS_DATA, "%s %s", id_of(order.force), cause);
}

void mobilize(struct order order)
{
	struct play *play = &order.call->play;
	struct price price = mobilization_of(play, order.force);
	int start = month_now(order.nation), count = 0;
	if (flag_at(order.force->json, "establishment"))
		refuse(order, "mobilizes with its army; detach it first");
	EACH_UNIT(unit, order.force)
		if (flag_at(unit->json, "garrison"))
			start = most_of(start, month_of(text_at(unit->json, "ready")));
	struct word ready = date_of(start + price.months);
	EACH_WITHIN(each, order.force) {
		if (json_object_del(each->json, "garrison") != 0)
			continue;
		/* Until it is ready, it fights as the garrison that it was. */
		if (is_unit(each) && !value_at(each->json, "ready"))
			set_flag(each->json, "mobilizing", true);
		set_text(each->json, "ready", ready.chars);
		if (!is_unit(each))
			continue;
		count++;
		set_whole(each->json, "covered", year_now(order.nation));
		if (item_under(play, item_of(each), "becomes") != ITEM_NONE)
			set_item(play, each->json, item_under(play, item_of(each), "becomes"));
	}
	if (!count)
		refuse(order, "has nothing in garrison");
	transact(order.call, order.force, "mobilized", -price.points, "Mobilizes, ready %s",
		 ready.chars);
}

void return_to_garrison(struct order order)
{
	int count = 0;
	if (flag_at(order.force->json, "establishment"))
		refuse(order, "goes into garrison with its army; detach it first");
	if (value_at(order.force->json, "besieging") || value_at(order.force->json, "ready"))
		refuse(order, value_at(order.force->json, "ready")
				      ? "is not ready yet"
				      : "is besieging; order it to rest first");
	EACH_UNIT(unit, order.force)
		if (!flag_at(unit->json, "garrison") &&
		    duty_of(&order.call->play, item_of(unit)) != DUTY_WORKS) {
			set_flag(unit->json, "garrison", true);
			count++;
		}
	if (!count)
		refuse(order, "has nothing in the field");
	set_flag(order.force->json, "garrison", true);
	record_deed(order.call, order.force, "garrisoned",
		    "Goes back into garrison, and must pay to mobilize again");
}

void convert_to_rifles(struct order order)
{
	struct play *play = &order.call->play;
	struct record *unit = order.force;
	enum item rifles = is_unit(unit) ? item_under(play, item_of(unit), "rifles") : ITEM_NONE;
	if (rifles == ITEM_NONE) {
		refuse(order, "is not an infantry division or brigade");
		return;
	}
	/* In garrison the two cost the same, and the difference falls due on mobilizing. */
	enum purchase purchase = flag_at(unit->json, "garrison") ? BUY_FOR_GARRISON : BUY_FOR_FIELD;
	struct terms terms = terms_for(order.nation, class_of(unit));
	money difference = price_of(play, rifles, purchase, terms).points -
			   price_of(play, item_of(unit), purchase, terms).points;
	set_item(play, unit->json, rifles);
	transact(order.call, unit, "converted", -difference, "Converts to rifles%s",
		 purchase == BUY_FOR_GARRISON ? ", to be paid for on mobilizing" : "");
}

static void move_unit(struct order order, const struct record *parent)
{
	if (!is_unit(order.force))
		refuse(order, "is an army; move its units");
	else if (order.force->parent == parent)
		refuse(order, parent == order.nation ? "is in no army" : "is in that army already");
	/* It takes its army's morale with it. */
	for (const char *const *key = LIST("state", "retreated");
	     *key && order.force->parent != order.nation; key++)
		if (value_at(order.force->parent->json, *key) && !value_at(order.force->json, *key))
			json_object_set(order.force->json, *key,
					value_at(order.force->parent->json, *key));
	leave_establishment(order.force);
	set_text(order.force->json, "parent", id_of(parent));
}

void attach(struct order order)
{
	struct record *army = roster_find(&order.call->roster, order.target, &order.call->error);
	if (!army)
		return;
	if (army->type != RECORD_FORMATION || record_nation(army) != order.nation)
		refuse(order, "can join only an army of its own nation");
	move_unit(order, army);
	record_deed(order.call, order.force, "attached", "Joins %s", name_of(army));
}

void detach(struct order order)
{
	const struct record *army = order.force->parent;
	bool was_standard = flag_at(order.force->json, "establishment");
	move_unit(order, order.nation);
	record_deed(order.call, order.force, "detached", "Leaves %s%s", name_of(army),
		    was_standard ? ", which is now priced by its parts" : "");
}

void break_down(struct order order)
{
	struct play *play = &order.call->play;
	struct record *unit = order.force;
	int pieces = is_unit(unit)
			     ? least_of(row_whole(item_row(play, item_of(unit)), "pieces"), 26)
			     : 0;
	enum item smaller = pieces ? item_under(play, item_of(unit), "regroups") : ITEM_NONE;
	if (smaller == ITEM_NONE) {
		refuse(order, "does not break down");
		return;
	}
	leave_establishment(unit);
	struct text ids = { 0 };
	for (int i = 0; i < pieces; i++) {
		json_t *piece = json_deep_copy(unit->json);
		set_text(piece, "id", free_id(order.call, unit->parent).chars);
		if (value_at(piece, "name"))
			set_text(piece, "name",
				 word("%s, %s", name_of(unit), ordinal(i + 1).chars).chars);
		set_item(play, piece, smaller);
		set_whole(piece, "men", share_of(whole_at(unit->json, "men"), pieces, i));
		if (value_at(unit->json, "guns"))
			set_whole(piece, "guns", share_of(whole_at(unit->json, "guns"), pieces, i));
		map_put(&order.call->roster.by_id, text_at(piece, "id"),
			roster_add(&order.call->roster, piece));
		text_add(&ids, "%s%s", i ? ", " : "", text_at(piece, "id"));
	}
	record_deed(order.call, unit, "broken-down", "Breaks down into %d of %s: %s", pieces,
		    items.list[smaller], ids.chars);
	unit->removed = true;
	text_free(&ids);
}

void replace_losses(struct order order)
{
	struct play *play = &order.call->play;
	money cost = 0;
	long long men = 0;
	EACH_UNIT(unit, order.force) {
		int full = full_strength(play, item_of(unit)),
		    missing = most_of(0, full - whole_at(unit->json, "men"));
		enum purchase purchase =
			flag_at(unit->json, "garrison") ? BUY_FOR_GARRISON : BUY_FOR_FIELD;
		cost += money_share(price_of(play, item_of(unit), purchase,
					     terms_for(order.nation, class_of(unit)))
					    .points,
				    missing, full);
		men += missing;
		if (missing)
			set_whole(unit->json, "men", full);
	}
	if (!men)
		refuse(order, "is at full strength");
	transact(order.call, order.force, "replaced", -cost, "Replaces %s men",
		 with_commas(men).chars);
}

void disband(struct order order)
{
	record_deed(order.call, order.force, "disbanded", "Disbands, and %s men go home",
		    with_commas(totals_of(order.force, 1).men).chars);
	leave_establishment(order.force);
	EACH_WITHIN(each, order.force)
		each->removed = true;
}
