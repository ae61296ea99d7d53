#include "rules/campaign/items.h"

const struct names items = {
	LIST("infantry-division", "infantry-brigade", "infantry-regiment", "infantry-battalion",
	     "rifle-division", "rifle-brigade", "cavalry-division", "cavalry-brigade",
	     "cavalry-regiment", "artillery-brigade", "artillery-battalion", "artillery-battery",
	     "engineer-brigade", "supply-train", "support-train", "depot", "garrison-division",
	     "garrison-brigade", "fort", "fortress", "fortified-area", "expeditionary-army",
	     "field-army", "grand-army"),
	LIST("battery", "artillery-battery", "engineers", "engineer-brigade", "pioneer-brigade",
	     "engineer-brigade", "supply-column", "supply-train", "depot-brigade", "depot",
	     "army-depot", "depot", "expeditionary", "expeditionary-army", "field", "field-army",
	     "grand", "grand-army"),
};

static const struct names duties = { .list = LIST("infantry", "rifles", "cavalry", "artillery",
						  "garrison", "works", "engineers", "support") };

bool is_standard_army(enum item item)
{
	return item >= ITEM_EXPEDITIONARY_ARMY && item <= ITEM_GRAND_ARMY;
}

const struct row *item_row(struct play *play, enum item item)
{
	return play_chart(play, is_standard_army(item) ? "campaign/armies" : "campaign/units",
			  items.list[item]);
}

enum duty duty_of(struct play *play, enum item unit)
{
	return row_name(item_row(play, unit), "role", &duties);
}

int full_strength(struct play *play, enum item unit)
{
	return most_of(1, row_whole(item_row(play, unit), "men"));
}

enum item item_under(struct play *play, enum item unit, const char *column)
{
	const char *name = row_text(item_row(play, unit), column);
	return name ? (enum item)names_find(&items, name) : ITEM_NONE;
}

enum item without_rifles(struct play *play, enum item unit)
{
	for (enum item plain = 0;
	     duty_of(play, unit) == DUTY_RIFLES && plain < ITEM_EXPEDITIONARY_ARMY; plain++)
		if (item_under(play, plain, "rifles") == unit)
			return plain;
	return unit;
}

struct force standard_army(struct play *play, enum item army, bool all_infantry)
{
	struct force force = { { 0 } };
	if (all_infantry && army != ITEM_EXPEDITIONARY_ARMY) {
		fail(play->error, STATUS_USAGE,
		     "--all-infantry: only an expeditionary army has that form");
		return force;
	}
	for (int unit = 0; unit < UNIT_KINDS; unit++) {
		const struct row *row =
			table_row_named(play_table(play, "campaign/army-parts"), items.list[unit]);
		force.counts[unit] =
			row ? row_whole(row, all_infantry ? "all-infantry" : items.list[army]) : 0;
	}
	return force;
}

int units_in(const struct force *force)
{
	int units = 0;
	for (int unit = 0; unit < UNIT_KINDS; unit++)
		units += force->counts[unit];
	return units;
}

/* The other arms come in the nearest whole units, and the infantry makes up the number. */
static struct force force_of_men(struct play *play, long long men)
{
	struct force force = standard_army(play, ITEM_FIELD_ARMY, false);
	long long whole = 0, left = men;
	for (int unit = 0; unit < UNIT_KINDS; unit++)
		whole += (long long)force.counts[unit] * full_strength(play, unit);
	for (int unit = ITEM_INFANTRY_BATTALION + 1; unit < UNIT_KINDS && whole; unit++) {
		force.counts[unit] = (int)divide_nearest(force.counts[unit] * men, whole);
		left -= (long long)force.counts[unit] * full_strength(play, unit);
	}
	for (int unit = ITEM_INFANTRY_DIVISION; unit <= ITEM_INFANTRY_BATTALION; unit++) {
		int size = full_strength(play, unit);
		force.counts[unit] = left <= 0 ? 0
					       : (int)(unit == ITEM_INFANTRY_BATTALION
							       ? divide_nearest(left, size)
							       : left / size);
		left -= (long long)force.counts[unit] * size;
	}
	force.counts[ITEM_INFANTRY_BATTALION] += units_in(&force) == 0;
	return force;
}

static void add_part(struct play *play, struct force *force, char *part)
{
	enum { MOST_MEN = 10000000 };
	const char *name = trim(strsep(&part, ":"));
	bool is_men = same_name(name, "men");
	long long count = 1;
	if ((part || is_men) && (!part || !parse_whole(trim(part), &count) || count < 1 ||
				 count > (is_men ? MOST_MEN : FORCE_LIMIT))) {
		fail(play->error, STATUS_USAGE, "%s: \"%s\" is not a number from 1 to %s", name,
		     or_empty(part), with_commas(is_men ? MOST_MEN : FORCE_LIMIT).chars);
		return;
	}
	int item = is_men ? ITEM_NONE : names_parse(&items, name, STATUS_USAGE, play->error);
	if (item < 0)
		return;
	struct force more = is_men		     ? force_of_men(play, count)
			    : is_standard_army(item) ? standard_army(play, item, false)
						     : (struct force){ { 0 } };
	if (item < UNIT_KINDS)
		more.counts[item] = 1;
	for (int unit = 0; unit < UNIT_KINDS; unit++)
		force->counts[unit] += more.counts[unit] * (is_men ? 1 : (int)count);
	if (units_in(force) > FORCE_LIMIT)
		fail(play->error, STATUS_USAGE, "the force is over the limit of 5,000 units");
}

struct force parse_force(struct play *play, const char *text)
{
	struct force force = { { 0 } };
	AUTO_FREE char *copy = copy_string(text);
	for (char *rest = copy; rest && !failed(play->error);)
		add_part(play, &force, strsep(&rest, ","));
	if (!units_in(&force))
		fail(play->error, STATUS_USAGE, "the force has no units");
	return failed(play->error) ? (struct force){ { 0 } } : force;
}
