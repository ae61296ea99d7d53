#include "sets/campaign/forces.h"

/*
 * A large war's units do not fit in the processor's cache, and a look-up in one waits on memory
 * several times over. A unit's fields were parsed together and lie together, so they can all be
 * sent for at once. It must be inline, or gcc finds that it has no effect and drops the call.
 */
__attribute__((always_inline)) static inline void fetch_ahead(const struct record *unit)
{
	enum { UNIT_BYTES = 2560, CACHE_LINE = 64 };
	for (int offset = 0; unit && unit->json && offset < UNIT_BYTES; offset += CACHE_LINE)
		__builtin_prefetch((const char *)unit->json + offset);
}

struct record *next_in_play(struct record *record, const struct record *force)
{
	fetch_ahead(record ? record->next_sibling : NULL);
	while (record && !(is_unit(record) && is_member(record) && is_in_play(record)))
		record = next_within(record, force);
	return record;
}

enum item item_of(const struct record *record)
{
	int item = record_choice(record, &field_item);
	return item < 0 ? ITEM_NONE : (enum item)item;
}

enum troop_class class_of(const struct record *record)
{
	return most_of(CLASS_REGULAR, record_choice(record, &field_class));
}

bool is_works(struct play *play, const struct record *unit)
{
	return duty_of(play, item_of(unit)) == DUTY_WORKS;
}

long long men_in_force(struct record *force)
{
	long long men = 0;
	EACH_UNIT_IN_PLAY(unit, force)
		men += record_whole(unit, &field_men);
	return men;
}

int men_to_be(const struct record *unit)
{
	return record_whole(unit, &field_men) + record_whole(unit, &field_replacements);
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
		factors->shaken |= record_choice(each, &field_state) == UNIT_SHAKEN;
		factors->panicked |= record_choice(each, &field_state) == UNIT_PANICKED;
		factors->retreated |= record_flag(each, &field_retreated);
		factors->great_captain |= record_flag(each, &field_great_captain);
	}
	factors->green |= record_flag(nation, &field_green);
	if (record_flag(nation, &field_hopeless) && record_has(nation, &field_conscription) &&
	    factors->troop_class == CLASS_REGULAR)
		factors->troop_class = CLASS_CONSCRIPT;
}

bool is_panicked(struct record *force)
{
	struct morale_factors factors = { 0 };
	add_circumstances(&factors, force);
	return factors.panicked;
}

struct word unused_id(struct game *game, struct record *parent)
{
	const char *prefix = record_text(parent, &field_prefix);
	struct word id;
	int number = record_whole(parent, &field_numbered);
	do {
		record_set_number(parent, &field_numbered, ++number);
		id = prefix ? word("%.32s%d", prefix, number)
			    : word("%.100s.%d", id_of(parent), number);
	} while (map_get(&game->roster.by_id, id.chars));
	return id;
}

void set_item(struct play *play, struct record *unit, enum item item)
{
	const struct row *row = item_row(play, item);
	enum duty duty = duty_of(play, item);
	record_set_choice(unit, &field_item, item);
	if (duty <= DUTY_GARRISON)
		record_set_choice(unit, &field_arm,
				  duty == DUTY_CAVALRY	   ? ARM_CAVALRY
				  : duty == DUTY_ARTILLERY ? ARM_ARTILLERY
							   : ARM_INFANTRY);
	if (row_has(row, "echelon"))
		record_set_text(unit, &field_echelon, row_text(row, "echelon"));
	if (row_has(row, "guns"))
		record_set_number(unit, &field_guns, row_whole(row, "guns"));
	else
		record_clear(unit, &field_guns);
}

void leave_establishment(struct record *unit)
{
	if (!record_flag(unit, &field_establishment) || !unit->parent)
		return;
	record_clear(unit->parent, &field_item);
	EACH_CHILD(sibling, unit->parent)
		record_clear(sibling, &field_establishment);
}

struct terms terms_for(const struct record *nation, enum troop_class troop_class)
{
	return (struct terms){ record_whole(nation, &field_industry),
			       record_whole(nation, &field_levee) == year_now(nation),
			       troop_class };
}

enum purchase purchase_of(const struct record *unit)
{
	return record_flag(unit, &field_garrison) ? BUY_FOR_GARRISON : BUY_FOR_FIELD;
}

money cost_as(struct play *play, struct record *unit, enum item item)
{
	return price_of(play, item, purchase_of(unit),
			terms_for(record_nation(unit), class_of(unit)))
		.points;
}

static bool is_established(const struct record *unit)
{
	return record_flag(unit, &field_establishment) && unit->parent &&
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
	EACH_UNIT_IN_PLAY(unit, force) {
		bool is_unbuilt = is_works(play, unit) && record_has(unit, &field_ready);
		if (!is_unbuilt && record_whole(unit, &field_covered) != year)
			add_price(play, &sum, unit, purchase_of(unit), &army_counted);
	}
	return sum.upkeep;
}

money bill_of(struct play *play, struct record *nation)
{
	money bill = 0;
	EACH_CHILD(force, nation)
		bill += upkeep_of(play, force);
	return bill;
}

struct price mobilization_of(struct play *play, struct record *force)
{
	struct price sum = { 0 };
	bool army_counted = false;
	EACH_UNIT_IN_PLAY(unit, force)
		if (record_flag(unit, &field_garrison))
			add_price(play, &sum, unit, BUY_MOBILIZATION, &army_counted);
	return sum;
}

void lift_siege(struct record *force)
{
	record_clear(force, &field_siege_months);
	record_clear(force, &field_besieging);
}

bool is_being_raised(const struct record *unit)
{
	return record_has(unit, &field_ready) && !record_flag(unit, &field_mobilizing);
}

enum item supplied_as(struct record *force)
{
	int kind = record_choice(force_of(force), &field_supplied_as);
	return kind >= 0 && is_standard_army(kind) ? (enum item)kind : ITEM_FIELD_ARMY;
}

struct record *add_member(struct game *game, const char *type, struct record *parent)
{
	struct record *record = roster_add(&game->roster, record_json(type));
	record_set_text(record, &field_id, unused_id(game, parent).chars);
	roster_move(record, parent);
	record_set_text(record, &field_side, side_of(parent));
	map_put(&game->roster.by_id, id_of(record), record);
	return record;
}

void share_station(struct record *to, const struct record *from)
{
	EACH_FIELD(field, &field_hex, &field_base, &field_weeks_here, &field_resting, &field_weary,
		   &field_withdrawing)
		record_copy(to, from, *field);
}

void leave_station(struct record *unit)
{
	EACH_FIELD(field, &field_hex, &field_base, &field_next_base, &field_came_by, &field_food,
		   &field_weeks_here, &field_resting, &field_weary, &field_withdrawing,
		   &field_stance, &field_fall_back, &field_covering)
		record_clear(unit, *field);
}

void name_after(struct record *force, const char *kind, const struct record *from)
{
	struct word name = word("%s of %.80s", kind, name_of(from));
	EACH_CHILD(other, force->parent)
		if (same_name(record_text(other, &field_name), name.chars))
			name = word("%s %.100s", kind, id_of(force));
	record_set_text(force, &field_name, name.chars);
}

void drop_if_empty(struct record *force)
{
	if (!next_in_play(force, force))
		EACH_WITHIN(each, force)
			each->removed = true;
}

void check_name_is_free(struct game *game, struct record *nation, const char *name)
{
	EACH_WITHIN(force, nation)
		if (is_member(force) && same_name(name_of(force), name))
			fail(&game->error, STATUS_DATA, "the name \"%s\" is taken", name);
}
