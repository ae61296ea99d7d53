/* Making units whole again: for nothing by merging them, or for a price with new men. */
#include "sets/campaign/order.h"

/* The unit that regroups as this one, and is of its kind; or ITEM_NONE. */
static enum item next_size_up(struct play *play, enum item item)
{
	for (int larger = 0; larger < UNIT_KINDS; larger++)
		if (item_under(play, larger, "regroups") == item &&
		    duty_of(play, larger) == duty_of(play, item))
			return larger;
	return ITEM_NONE;
}

static void grow_to(struct play *play, struct record *unit, enum item item)
{
	leave_establishment(unit);
	set_item(play, unit, item);
	if (record_choice(unit, &field_raised_as) == (int)item)
		record_clear(unit, &field_raised_as);
}

/* The smallest unit that holds the men of both, or ITEM_NONE if they cannot be one. */
static enum item merged_item(struct play *play, const struct record *unit,
			     const struct record *other)
{
	enum item item = full_strength(play, item_of(unit)) > full_strength(play, item_of(other))
				 ? item_of(unit)
				 : item_of(other);
	if (duty_of(play, item_of(unit)) != duty_of(play, item_of(other)) ||
	    duty_of(play, item) == DUTY_WORKS || class_of(unit) != class_of(other) ||
	    record_flag(unit, &field_garrison) != record_flag(other, &field_garrison) ||
	    record_has(unit, &field_ready) || record_has(other, &field_ready))
		return ITEM_NONE;
	while (item != ITEM_NONE && full_strength(play, item) < men_to_be(unit) + men_to_be(other))
		item = next_size_up(play, item);
	return item;
}

static void merge_units(struct play *play, struct record *unit, struct record *into)
{
	grow_to(play, into, merged_item(play, unit, into));
	EACH_FIELD(field, &field_men, &field_replacements)
		if (record_has(unit, *field))
			record_set_number(into, *field,
					  record_whole(unit, *field) + record_whole(into, *field));
	if (month_of(record_text(unit, &field_replacements_due)) >
	    month_of(record_text(into, &field_replacements_due)))
		record_copy(into, unit, &field_replacements_due);
	leave_establishment(unit);
	unit->removed = true;
}

static void merge_shattered(const struct order_in_hand *order)
{
	struct play *play = &order->game->play;
	int count = 0;
	EACH_UNIT_IN_PLAY(into, order->force)
		EACH_UNIT_IN_PLAY(unit, order->force)
			if (unit != into && record_has(into, &field_raised_as) &&
			    record_has(unit, &field_raised_as) &&
			    merged_item(play, unit, into) != ITEM_NONE) {
				merge_units(play, unit, into);
				count++;
			}
	if (!count)
		decline(order, "has no two shattered units that could be one; name the unit or "
			       "army that it is to join");
	announce_dated(order->game, RULE_ORDER, order->force, "merged",
		       "Merges its shattered units, and has %d fewer", count);
}

static void join_armies(const struct order_in_hand *order, struct record *into)
{
	struct record *army = order->force;
	if (is_panicked(army))
		force_tries(order->game, RULE_ORDER, army, &action_operate);
	struct column *column = column_of(order->front, into);
	if (column && order->column && column->hex != order->column->hex) {
		column->must_rest = true;
		keep_column(column);
	}
	for (struct record *unit; (unit = next_in_play(army, army));)
		move_unit(order, unit, into);
	EACH_WITHIN(each, army)
		each->removed = each->removed || !is_unit(each);
}

void order_merge(const struct order_in_hand *order)
{
	struct play *play = &order->game->play;
	struct record *into = order->other;
	if (!into) {
		merge_shattered(order);
		return;
	}
	if (record_nation(into) != order->nation || into == order->nation ||
	    is_under(into, order->force) || is_unit(into) != is_unit(order->force))
		decline(order, is_unit(order->force)
				       ? "merges only with another unit of its nation"
				       : "merges only with another army of its nation");
	else if (is_unit(into) && merged_item(play, order->force, into) == ITEM_NONE)
		decline(order, "merges only with a ready unit of its arm and class, into one that "
			       "is not over strength");
	if (failed(&order->game->error))
		return;
	announce_dated(order->game, RULE_ORDER, order->force, "merged", "Merges into %s",
		       name_of(into));
	if (is_unit(into))
		merge_units(play, order->force, into);
	else
		join_armies(order, into);
}

static struct word replacements_due(const struct order_in_hand *order)
{
	return date_of(month_now(order->nation) +
		       play_number(&order->game->play, CAMPAIGN_NUMBERS, "replace-months"));
}

/* Calls up the men that a unit lacks. Any who were coming wait for them. */
static void call_up(const struct order_in_hand *order, struct record *unit)
{
	int missing = full_strength(&order->game->play, item_of(unit)) - men_to_be(unit);
	if (missing > 0) {
		record_set_number(unit, &field_replacements,
				  record_whole(unit, &field_replacements) + missing);
		record_set_text(unit, &field_replacements_due, replacements_due(order).chars);
	}
}

/* Those who are on their way are not held back for a later draft. */
struct unit_draft draft_to_replace(struct play *play, struct record *unit)
{
	enum item item = item_of(unit);
	int full = full_strength(play, item),
	    men = record_has(unit, &field_replacements) ? 0 : most_of(0, full - men_to_be(unit));
	return (struct unit_draft){ item, men,
				    men ? money_share(cost_as(play, unit, item), men, full) : 0 };
}

void order_replace(const struct order_in_hand *order)
{
	money cost = 0;
	long long men = 0;
	bool any_awaited = false;
	EACH_UNIT_IN_PLAY(unit, order->force) {
		struct unit_draft draft = draft_to_replace(&order->game->play, unit);
		any_awaited |= record_has(unit, &field_replacements);
		if (draft.men)
			call_up(order, unit);
		cost += draft.points;
		men += draft.men;
	}
	if (!men)
		decline(order,
			any_awaited ? "has its replacements on the way" : "is at full strength");
	transact(order->game, RULE_ORDER, order->force, "replaced", -cost,
		 "Calls up %s men as replacements, due %s", with_commas(men).chars,
		 replacements_due(order).chars);
}

void receive_replacements(struct game *game, struct record *force)
{
	long long men = 0;
	EACH_UNIT_IN_PLAY(unit, force) {
		int coming = record_whole(unit, &field_replacements);
		if (!coming || month_of(record_text(unit, &field_replacements_due)) >
				       month_now(record_nation(force)))
			continue;
		int joining = clamp(full_strength(&game->play, item_of(unit)) -
					    record_whole(unit, &field_men),
				    0, coming);
		record_set_number(unit, &field_men, record_whole(unit, &field_men) + joining);
		EACH_FIELD(field, &field_replacements, &field_replacements_due)
			record_clear(unit, *field);
		men += joining;
	}
	if (men)
		record_set_whole(announce_dated(game, RULE_ADVANCE, force, "reinforced",
						"Takes in %s replacements", with_commas(men).chars),
				 &event_men_change, men);
}

/* It pays what the whole unit costs, less the worth of the men that it has. */
struct unit_draft draft_to_rebuild(struct play *play, struct record *unit, bool is_named)
{
	int was = record_choice(unit, &field_raised_as);
	enum item item = was >= 0 && was < UNIT_KINDS ? (enum item)was
			 : is_named		      ? next_size_up(play, item_of(unit))
						      : ITEM_NONE;
	if (item == ITEM_NONE)
		return (struct unit_draft){ .item = ITEM_NONE };
	int full = full_strength(play, item_of(unit));
	money price =
		cost_as(play, unit, item) - money_share(cost_as(play, unit, item_of(unit)),
							least_of(full, men_to_be(unit)), full);
	return (struct unit_draft){ item, most_of(0, full_strength(play, item) - men_to_be(unit)),
				    price > 0 ? price : 0 };
}

void order_rebuild(const struct order_in_hand *order)
{
	struct play *play = &order->game->play;
	money cost = 0;
	int count = 0;
	EACH_UNIT_IN_PLAY(unit, order->force) {
		struct unit_draft draft = draft_to_rebuild(play, unit, unit == order->force);
		if (draft.item == ITEM_NONE)
			continue;
		cost += draft.points;
		grow_to(play, unit, draft.item);
		call_up(order, unit);
		count++;
	}
	if (!count)
		decline(order, is_unit(order->force) ? "is as large as such a unit gets"
						     : "has no unit that was shattered on the map; "
						       "name one to build up");
	transact(order->game, RULE_ORDER, order->force, "rebuilt", -cost,
		 "Builds %d unit%s back up, with men who are due %s", count, plural(count),
		 replacements_due(order).chars);
}
