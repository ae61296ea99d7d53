/* What is told of a force's marches and its supply. */
#include "sets/campaign/map/week.h"

static const struct field event_weeks = DETAIL("weeks", WHOLE);
static const struct field event_lost = DETAIL("lost", WHOLE);
static const struct field event_partisans = DETAIL("partisans", FLAG);

void tell_other(struct record *event, const struct front *front, int nation, int hex)
{
	record_set_text(event, &entry_other, nation_name(front, nation));
	record_set_hex(event, &field_hex, hex);
	record_set_text(event, &entry_place, place_of(front, hex).chars);
}

void tell_move(struct record *event, int from, int to)
{
	record_set_hex(event, &event_from, from);
	record_set_hex(event, &field_hex, to);
}

/* Whether a neutral suffers it is for him and the referee. */
static void tell_trespass(const struct front *front, const struct column *column, int hex)
{
	const struct theatre *theatre = front->theatre;
	int holder = theatre->holders[hex];
	if (holder != NOBODY && !is_friendly_city(theatre, column->nation, hex) &&
	    !is_enemy_city(theatre, column->nation, hex))
		tell_other(announce_dated(front->game, RULE_ADVANCE, column->record, "trespassed",
					  "Enters %s, which is neutral %s's",
					  place_of(front, hex).chars, nation_name(front, holder)),
			   front, holder, hex);
}

void tell_march(const struct front *front, struct column *column)
{
	struct journey *journey = &column->journey;
	int count = column->trail_length - journey->from;
	if (!count)
		return;
	const short *passed = column->trail + journey->from;
	struct word then =
		column->foe || journey->was_blocked ? word(", where the enemy halts it")
		: column->orders.stop_count
			? word(", bound for %s", place_of(front, destination_of(column)).chars)
			: NO_WORD;
	struct record *event = announce_dated(
		front->game, RULE_ADVANCE, column->record, "marched", "%s %s from %s to %s%s",
		column->is.is_panicked	? "Flees"
		: column->is_retreating ? "Retreats"
					: "Marches",
		distance_of(front, count, journey->miles).chars, place_of(front, *passed).chars,
		place_of(front, column->hex).chars, then.chars);
	json_t *way = hex_list(passed, count);
	append_text(way, hex_number(column->hex).chars);
	tell_move(event, *passed, column->hex);
	record_set_whole(event, &event_miles, journey->miles);
	record_set(event, &event_hexes, way);
	for (int i = 1; i <= count; i++)
		tell_trespass(front, column, i < count ? passed[i] : column->hex);
	journey->from = column->trail_length;
	journey->miles = 0;
}

static void tell_forage(const struct front *front, const struct column *column)
{
	const struct journey *journey = &column->journey;
	struct record *force = column->record;
	json_t *stripped = json_array();
	AUTO_TEXT list = { 0 };
	for (int i = 0; i < journey->stripped_count; i++) {
		struct word hex = hex_number(journey->stripped[i]);
		set_text(record_open(force->parent, &field_foraged), hex.chars,
			 date_of(month_now(force->parent)).chars);
		append_text(stripped, hex.chars);
		text_add_part(&list, ", ", "%s", hex.chars);
	}
	record_set(announce_dated(front->game, RULE_ADVANCE, force, "foraged",
				  "Lives off the land, and strips %s", list.chars),
		   &event_hexes, stripped);
}

static void tell_hunger(const struct front *front, const struct column *column)
{
	const struct journey *journey = &column->journey;
	struct record *event =
		announce_dated(front->game, RULE_ADVANCE, column->record, "attrition",
			       "Goes unfed for %d week%s%s, and loses %s men", journey->weeks_unfed,
			       plural(journey->weeks_unfed),
			       journey->weeks_harried ? ", is harried by partisans" : "",
			       with_commas(journey->starved).chars);
	record_set_whole(event, &event_weeks, journey->weeks_unfed);
	record_set_whole(event, &event_lost, journey->starved);
	record_set_whole(event, &event_men_change, -journey->starved);
	record_set_flag(event, &event_partisans, journey->weeks_harried);
}

void tell_journey(const struct front *front, struct column *column)
{
	struct journey *journey = &column->journey;
	tell_march(front, column);
	if (journey->weeks_cut_off)
		record_set_whole(announce_dated(front->game, RULE_ADVANCE, column->record,
						"unsupplied", "Is out of supply for %d week%s",
						journey->weeks_cut_off,
						plural(journey->weeks_cut_off)),
				 &event_weeks, journey->weeks_cut_off);
	if (journey->stripped_count)
		tell_forage(front, column);
	if (journey->weeks_unfed)
		tell_hunger(front, column);
	*journey = (struct journey){ journey->from, .was_blocked = journey->was_blocked };
}
