#include "forces.h"

#include "nation.h"

struct record *next_unit(struct record *record, const struct record *force)
{
	while (record && !(is_unit(record) && is_member(record) && is_in_play(record)))
		record = next_within(record, force);
	return record;
}

enum item item_of(const struct record *record)
{
	int item = name_at(record->json, "item", &items);
	return item < 0 ? ITEM_NONE : (enum item)item;
}

enum troop_class class_of(const struct record *record)
{
	return most_of(CLASS_REGULAR, name_at(record->json, "class", &classes));
}

struct record *force_of(struct record *record)
{
	while (record->parent && record->parent->type != RECORD_NATION)
		record = record->parent;
	return record;
}

void add_circumstances(struct morale_factors *factors, struct record *record)
{
	const struct record *nation = record_nation(record);
	for (const struct record *each = record; each != nation; each = each->parent) {
		factors->shaken |= same_name(text_at(each->json, "state"), "shaken");
		factors->panicked |= same_name(text_at(each->json, "state"), "panicked");
		factors->retreated |= flag_at(each->json, "retreated");
		factors->great_captain |= flag_at(each->json, "great_captain");
	}
	factors->green |= nation && flag_at(nation->json, "green");
	if (nation && flag_at(nation->json, "hopeless") && value_at(nation->json, "conscription") &&
	    factors->troop_class == CLASS_REGULAR)
		factors->troop_class = CLASS_CONSCRIPT;
}

struct word free_id(struct call *call, const struct record *parent)
{
	const char *prefix = text_at(parent->json, "prefix");
	struct word id;
	do {
		int number = whole_at(parent->json, "numbered") + 1;
		set_whole(parent->json, "numbered", number);
		id = prefix ? word("%.32s%d", prefix, number)
			    : word("%.100s.%d", id_of(parent), number);
	} while (map_get(&call->roster.by_id, id.chars));
	return id;
}

void set_item(struct play *play, json_t *unit, enum item item)
{
	const struct row *row = item_row(play, item);
	enum duty duty = duty_of(play, item);
	set_text(unit, "item", items.list[item]);
	if (duty <= DUTY_GARRISON)
		set_text(unit, "arm",
			 arms.list[duty == DUTY_CAVALRY	    ? ARM_CAVALRY
				   : duty == DUTY_ARTILLERY ? ARM_ARTILLERY
							    : ARM_INFANTRY]);
	if (row_has(row, "echelon"))
		set_text(unit, "echelon", row_text(row, "echelon"));
	if (row_has(row, "guns"))
		set_whole(unit, "guns", row_whole(row, "guns"));
	else
		json_object_del(unit, "guns");
}

void leave_establishment(struct record *unit)
{
	if (!flag_at(unit->json, "establishment") || !unit->parent)
		return;
	json_object_del(unit->parent->json, "item");
	EACH_CHILD(sibling, unit->parent)
		json_object_del(sibling->json, "establishment");
}

struct terms terms_for(const struct record *nation, enum troop_class troop_class)
{
	return (struct terms){ whole_at(nation->json, "industry"),
			       whole_at(nation->json, "levee") == year_now(nation), troop_class };
}

static bool is_established(const struct record *unit)
{
	return flag_at(unit->json, "establishment") && unit->parent &&
	       is_standard_army(item_of(unit->parent));
}

/* A standard army's printed price stands in for its own units, but for any that carry rifles. */
static void add_price(struct play *play, struct price *sum, struct record *unit,
		      enum purchase purchase, bool *army_counted)
{
	struct terms terms = terms_for(record_nation(unit), class_of(unit));
	struct price own = price_of(play, item_of(unit), purchase, terms), plain = { 0 },
		     army = { 0 };
	if (is_established(unit))
		plain = price_of(play, without_rifles(play, item_of(unit)), purchase, terms);
	if (is_established(unit) && !*army_counted)
		army = price_of(play, item_of(unit->parent), purchase, terms);
	*army_counted |= is_established(unit);
	sum->points += own.points - plain.points + army.points;
	sum->upkeep += own.upkeep - plain.upkeep + army.upkeep;
	sum->months = most_of(sum->months, own.months);
}

money upkeep_of(struct play *play, struct record *force)
{
	struct price sum = { 0 };
	bool army_counted = false;
	int year = year_now(record_nation(force));
	EACH_UNIT(unit, force) {
		bool is_unbuilt =
			duty_of(play, item_of(unit)) == DUTY_WORKS && value_at(unit->json, "ready");
		if (!is_unbuilt && whole_at(unit->json, "covered") != year)
			add_price(play, &sum, unit,
				  flag_at(unit->json, "garrison") ? BUY_FOR_GARRISON
								  : BUY_FOR_FIELD,
				  &army_counted);
	}
	return sum.upkeep;
}

struct price mobilization_of(struct play *play, struct record *force)
{
	struct price sum = { 0 };
	bool army_counted = false;
	EACH_UNIT(unit, force)
		if (flag_at(unit->json, "garrison"))
			add_price(play, &sum, unit, BUY_MOBILIZATION, &army_counted);
	return sum;
}
