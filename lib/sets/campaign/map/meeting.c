/* When enemies meet: one gets away, is overrun, or is held to battle. */
#include "rules/campaign/map/marching.h"
#include "sets/campaign/battle.h"
#include "sets/campaign/map/week.h"

void fall_back(struct front *front, const char *rule, struct column *column, const char *doing)
{
	int from = column->hex, aim = aim_of_retreat(column);
	struct path path =
		column->is.works ? (struct path){ 0 } : way_of_retreat(front->theatre, column);
	tell_march(front, column);
	halt_force(front, column->record);
	if (!path.length)
		return;
	json_t *way = hex_list(path.hexes, path.length);
	retreat_along(front->theatre, column, path, aim);
	column->journey = (struct journey){ .from = column->trail_length };
	struct record *event = announce_dated(
		front->game, rule, column->record, "fell-back", "%s to %s%s", doing,
		place_of(front, column->hex).chars,
		column->orders.stop_count
			? word(", and makes for %s", place_of(front, destination_of(column)).chars)
				  .chars
			: "");
	tell_move(event, from, column->hex);
	record_set(event, &event_hexes, way);
}

static void tell_journeys(const struct front *front, const struct contact *contact)
{
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		for (int i = 0; i < contact->counts[side]; i++)
			tell_journey(front, contact->sides[side][i]);
}

static void tell_contact(const struct front *front, const struct contact *contact)
{
	const struct column *attacker = *contact->sides[ATTACKER],
			    *defender = *contact->sides[DEFENDER];
	int land = front->atlas->tiles[defender->hex].land;
	bool is_across = attacks_across_river(front->theatre, attacker, defender);
	event_begin(front->game, RULE_ADVANCE, attacker->record);
	cite(&front->game->play, "map");
	tell(&front->game->play, "%s %s of %s, at %s%s%s",
	     attacker->orders.besieges == NOWHERE ? "Comes upon" : "Is to assault",
	     name_as_seen(defender).chars, nation_name(front, defender->nation),
	     place_of(front, defender->hex).chars,
	     land == LAND_CLEAR ? "" : word(", in %s country", lands.list[land]).chars,
	     is_across ? ", across a river" : "");
	struct record *event = end_dated(front->game, attacker->record, "contact");
	record_set_text(event, &event_enemy, defender->id);
	tell_other(event, front, defender->nation, defender->hex);
	record_set_text(event, &event_terrain, lands.list[land]);
	record_set_flag(event, &event_across_river, is_across);
}

static void fight(struct front *front, const struct contact *contact, bool is_overrun)
{
	struct battle_plan plan = { .traits = { "", "" }, .model = -1 };
	struct engagement engagement = battle_muster(front, &plan, contact);
	engagement.is_overrun = is_overrun;
	battle_by_dice(front, &engagement);
	battle_apply(front, &engagement);
	engagement_free(&engagement);
}

void meet_foe(struct front *front, struct column *column)
{
	struct theatre *theatre = front->theatre;
	if (!has_contact(theatre, column)) {
		column->foe = NULL;
		column->week.is_halted = true;
		return;
	}
	struct column *foe = column->foe;
	const struct contact contact = contact_between(theatre, column, foe);
	bool gets_away = defender_gets_away(theatre, &contact);
	if (!gets_away && !is_overrun(theatre, &contact)) {
		column->week.is_engaged = foe->week.is_engaged = true;
		return;
	}
	column->foe = NULL;
	tell_journeys(front, &contact);
	if (gets_away) {
		int hex = foe->hex;
		fall_back(front, RULE_ADVANCE, foe, "Avoids a stronger enemy, and falls back");
		tell_other(announce_dated(front->game, RULE_ADVANCE, column->record, "eluded",
					  "Comes upon %s of %s at %s, which falls back before it",
					  name_as_seen(foe).chars, nation_name(front, foe->nation),
					  place_of(front, hex).chars),
			   front, foe->nation, hex);
	} else {
		fight(front, &contact, true);
	}
	/* Its march goes on, unless another enemy stops it where it is. */
	column->week.is_halted = column->is_retreating || column->is_gone ||
				 (is_on_the_march(column) && chief_stopper(theatre, column) &&
				  column->trail_length > column->week.began);
}

struct meeting {
	struct column *attacker;
	int size, place;
};

static int by_size(const void *one, const void *other)
{
	const struct meeting *a = one, *b = other;
	return a->size != b->size ? COMPARE(b->size, a->size) : COMPARE(a->place, b->place);
}

/* Those who wait for a battle are in no other meanwhile. */
static void set_waiting(const struct contact *contact)
{
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		for (int i = 0; i < contact->counts[side]; i++)
			contact->sides[side][i]->week.has_fought = true;
}

/* The greatest are fought first, so that an outpost does not draw an army from its battle. */
bool fight_contacts(struct front *front, struct battling battling)
{
	AUTO_FREE struct meeting *meetings = NULL;
	int count = 0;
	bool is_left = false;
	EACH_COLUMN(column, front->theatre)
		if (column->foe) {
			struct meeting meeting = { column,
						   least_of(column->is.men, column->foe->is.men),
						   count };
			APPEND(meetings, count, meeting);
		}
	SORT(meetings, count, by_size);
	for (int i = 0; i < count && !failed(&front->game->error); i++) {
		struct column *attacker = meetings[i].attacker;
		if (!has_contact(front->theatre, attacker)) {
			attacker->foe = NULL;
			continue;
		}
		const struct contact contact =
			contact_between(front->theatre, attacker, attacker->foe);
		tell_journeys(front, &contact);
		tell_contact(front, &contact);
		if (battling.fights &&
		    !(battling.is_reserved && battling.is_reserved(front, &contact))) {
			fight(front, &contact, false);
		} else {
			set_waiting(&contact);
			is_left = true;
		}
	}
	return is_left;
}
