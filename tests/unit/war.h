/* A war that a test plays, and the seven things that must hold after every week of it. */
#pragma once

#include <stdio.h>

#include "base/file.h"
#include "game/carried.h"
#include "sets/campaign/acts.h"
#include "sets/campaign/battle.h"
#include "sets/campaign/map/cities.h"
#include "sets/campaign/map/week.h"
#include "sets/sets.h"

enum { NATIONS = 4, MOST_PLACES = 40 };

static const char *const names[NATIONS] = { "North", "East", "South", "West" };
static int faults;
static struct {
	int battles, contacts, captures, sieges, surrenders, hungers, peaces, landings, evasions;
	long long starved, killed, unpaid;
} seen;

struct war {
	struct game game;
	struct front front;
	struct stream luck;
	struct word seed;
	int places[MOST_PLACES], place_count; /* the cities that it is fought over */
	struct record *checked;		      /* the last record that has been looked at */
	long long men[NATIONS];		      /* as the events account for them */
	money points[NATIONS];
	short holders[HEXES];
	struct text story; /* to compare with the same war in another order */
};

PRINTF_LIKE(3) static void insist(const struct war *war, bool holds, const char *format, ...)
{
	AUTO_TEXT fault = { 0 };
	if (holds || faults++ >= 20)
		return;
	TEXT_ADD_ARGUMENTS(&fault, format);
	printf("seed %s: %s\n", war->seed.chars, fault.chars);
}

static int roll(struct war *war, int count)
{
	return (int)stream_below(&war->luck, count);
}

static struct record *nation_of(struct war *war, int nation)
{
	return map_get(&war->game.roster.by_id, names[nation]);
}

/* Each nation has its own luck, so that its choices owe nothing to those before it. */
static void take_luck(struct war *war, int nation, int month)
{
	stream_key(&war->luck, war->seed.chars, "wars", nation < 0 ? "" : names[nation]);
	stream_seek(&war->luck, month);
}

/* Cities that are near each other, so that the armies meet. */
static void choose_places(struct war *war, int count)
{
	AUTO_FRONT front = front_of(&war->game);
	const struct atlas *atlas = front.atlas;
	int centre = atlas->cities[roll(war, atlas->city_count)];
	for (int reach = 0; reach < SPAN; reach++)
		EACH_CITY(city, atlas)
			if (hexes_apart(centre, city) == reach && war->place_count < count)
				war->places[war->place_count++] = city;
}

static int nation_named(const char *name)
{
	int nation = 0;
	while (nation < NATIONS - 1 && !equal(names[nation], name))
		nation++;
	return nation;
}

static void account_for_battle(struct war *war, const struct record *event)
{
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		json_t *armies = record_value(event, &side_details[side].armies), *army;
		size_t i;
		json_array_foreach(armies, i, army)
			war->men[nation_named(text_at(army, "nation"))] -= whole_at(army, "lost");
		if (!armies)
			war->men[nation_named(record_text(event, &side_details[side].nation))] -=
				record_whole(event, &side_details[side].total.lost);
	}
}

/* Each step of a way must be to the next hex, and never into one where an enemy has stood all
 * along. */
static void check_way(struct war *war, const struct record *event, int nation)
{
	const struct theatre *theatre = war->front.theatre;
	json_t *way = record_value(event, &event_hexes);
	for (size_t i = 1; i < json_array_size(way); i++) {
		int hex = hex_numbered(json_string_value(json_array_get(way, i)));
		insist(war,
		       hexes_apart(hex, hex_numbered(json_string_value(
						json_array_get(way, i - 1)))) == 1,
		       "1: a leap to %04d", hex);
		EACH_COLUMN_AT(each, theatre, hex)
			insist(war,
			       !are_enemies(theatre, nation, each->nation) || !each->weeks_here ||
				       each->is_weary,
			       "1: %s went through %s", record_text(event, &event_unit), each->id);
	}
}

static void check_loss(struct war *war, const struct record *event, struct record *nation)
{
	const struct column *column = column_of(
		&war->front, map_get(&war->game.roster.by_id, record_text(event, &event_unit)));
	insist(war, record_flag(nation, &field_war), "5: %s starved in peace", id_of(nation));
	insist(war,
	       !column || !column->weeks_here ||
		       !is_home_city(war->front.theatre, column->nation, column->hex) ||
		       war->holders[column->hex] != column->nation,
	       "5: %s starved at home", record_text(event, &event_unit));
}

static void check_capture(struct war *war, const struct record *event, struct map *taken,
			  struct map *fled)
{
	const char *hex = record_text(event, &field_hex);
	insist(war, !map_get(taken, hex), "3: %s changed hands twice", hex);
	insist(war, !map_get(fled, record_text(event, &event_unit)), "3: %s was taken in a retreat",
	       hex);
	map_put(taken, hex, war);
}

/* Fought at once, it is the next battle. Left for the referee, it must muster as it stands. */
static void check_contact(struct war *war, const struct record *event, bool fights)
{
	const struct record *next = event->next;
	struct battle_plan plan = { { record_text(event, &event_unit),
				      record_text(event, &event_enemy) },
				    { "", "" },
				    .model = -1 };
	if (fights) {
		insist(war,
		       next && is_battle(next) &&
			       equal(record_text(next, &field_hex), record_text(event, &field_hex)),
		       "2: the contact of %s was not fought", plan.forces[ATTACKER]);
		return;
	}
	struct engagement engagement = battle_muster(&war->front, &plan, NULL);
	insist(war,
	       !failed(&war->game.error) &&
		       engagement.hex == hex_numbered(record_text(event, &field_hex)) &&
		       !engagement.battle.armies[ATTACKER].traits.factors.shaken,
	       "2: the contact of %s cannot be fought: %s", plan.forces[ATTACKER],
	       war->game.error.message);
	war->game.error.status = STATUS_OK;
	engagement_free(&engagement);
}

static void count_event(const struct record *event)
{
	seen.battles += is_battle(event);
	seen.contacts += has_result(event, "contact");
	seen.captures += has_result(event, "captured");
	seen.sieges += has_result(event, "besieging");
	seen.surrenders += has_result(event, "surrendered");
	seen.hungers += has_result(event, "attrition");
	seen.peaces += has_result(event, "peace");
	seen.landings += has_result(event, "landed");
	seen.starved -= has_result(event, "attrition") ? record_whole(event, &event_men_change) : 0;
	seen.unpaid -= has_result(event, "unpaid") ? record_whole(event, &event_men_change) : 0;
	for (enum victor side = ATTACKER; side <= DEFENDER && is_battle(event); side++)
		seen.killed += record_whole(event, &side_details[side].total.lost);
	seen.evasions += has_result(event, "eluded");
}

static void check_events(struct war *war, bool fights, struct map *taken)
{
	struct map fled = { 0 };
	for (struct record *event = war->checked ? war->checked->next : war->game.roster.first;
	     event; event = event->next) {
		war->checked = event;
		if (event->type != RECORD_EVENT)
			continue;
		int nation = nation_named(record_text(event, &entry_nation));
		count_event(event);
		war->men[nation] += record_whole(event, &event_men_change);
		war->points[nation] += record_money(event, &entry_amount);
		if (is_battle(event))
			account_for_battle(war, event);
		if (has_result(event, "fell-back"))
			map_put(&fled, record_text(event, &event_unit), war);
		if (has_result(event, "marched") || has_result(event, "fell-back"))
			check_way(war, event, nation_number(&war->front, nation_of(war, nation)));
		if (has_result(event, "attrition"))
			check_loss(war, event, nation_of(war, nation));
		if (has_result(event, "captured"))
			check_capture(war, event, taken, &fled);
		if (has_result(event, "contact"))
			check_contact(war, event, fights);
		if (has_rule(event, RULE_ADVANCE) || has_rule(event, RULE_BATTLE))
			text_add(&war->story, "%s\n", record_text(event, &event_text));
	}
	map_free(&fled);
}

static void check_books(struct war *war)
{
	for (int nation = 0; nation < (int)war->front.nations.count; nation++) {
		insist(war, men_in_force(nation_of(war, nation)) == war->men[nation],
		       "6: %s has %lld men, and not %lld", names[nation],
		       men_in_force(nation_of(war, nation)), war->men[nation]);
		insist(war,
		       record_money(nation_of(war, nation), &field_treasury) == war->points[nation],
		       "6: %s's points do not add up", names[nation]);
		war->men[nation] = men_in_force(nation_of(war, nation));
	}
}

static void check_places(struct war *war, const struct map *taken)
{
	const struct theatre *theatre = war->front.theatre;
	EACH_COLUMN(one, theatre)
		for (const struct column *other = one->next; other; other = other->next) {
			if (one->hex != other->hex || !is_present(one) || !is_present(other))
				continue;
			insist(war, !are_enemies(theatre, one->nation, other->nation),
			       "1: %s is with its enemy %s", one->id, other->id);
			insist(war, !one->is.is_large || !other->is.is_large, "4: %s is with %s",
			       one->id, other->id);
		}
	EACH_CITY(city, theatre->atlas) {
		if (theatre->holders[city] == war->holders[city])
			continue;
		insist(war, map_get(taken, hex_number(city).chars),
		       "3: %04d changed hands with no word", city);
		EACH_COLUMN_AT(each, theatre, city)
			insist(war,
			       each->nation != war->holders[city] || !each->weeks_here ||
				       each->is_weary,
			       "3: %04d was taken from under %s", city, each->id);
	}
	memcpy(war->holders, theatre->holders, sizeof war->holders);
}

static void check_week(struct war *war, bool fights)
{
	struct map taken = { 0 };
	insist(war, !failed(&war->game.error), "%s", war->game.error.message);
	check_events(war, fights, &taken);
	check_books(war);
	check_places(war, &taken);
	map_free(&taken);
}

/* Checks the orders that have been given, and then each week of the month. */
static void pass_checked_month(struct war *war, struct battling battling, enum debt debt)
{
	struct map none = { 0 };
	check_events(war, battling.fights, &none);
	memcpy(war->holders, war->front.theatre->holders, sizeof war->holders);
	for (int week = 1; week <= WEEKS; week++) {
		front_pass_week(&war->front, battling);
		if (week < WEEKS)
			front_settle(&war->front);
		else
			end_month(&war->front, &battling, debt);
		check_week(war, battling.fights);
	}
}
