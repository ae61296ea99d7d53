/* A month on the map, a week at a time. */
#pragma once

#include "sets/campaign/map/front.h"

/* What becomes of the contacts that are not settled at once. */
struct battling {
	bool fights; /* or else they are left for the referee at the month's end */
	/* Whether a battle is to be left for the players to fight. It may be NULL. */
	bool (*is_reserved)(const struct front *front, const struct contact *contact);
};

/* week.c */
/* How many of this month's weeks have passed. */
int weeks_passed(const struct front *front);
/*
 * Fights any battles that were left, and passes the next week if the month has one. Returns whether
 * a battle has been left for the players.
 */
bool front_pass_week(struct front *front, struct battling battling);
/* Tells what has not been told, and keeps every force in its record. */
void front_settle(struct front *front);
/* After the last week, and before the calendar moves. */
void front_end_month(struct front *front, struct battling battling);
/* Parts those who may not share a hex, and lets each force take the city that it stands in. */
void front_make_room(struct front *front);

/* meeting.c */
/* What follows at once when a force has met a foe: he gets away, is overrun, or is held to battle.
 */
void meet_foe(struct front *front, struct column *column);
/* Each returns whether it has left any contact. */
bool fight_contacts(struct front *front, struct battling battling);
/* Moves a force back from the enemy, if it has anywhere to go. */
void fall_back(struct front *front, const char *rule, struct column *column, const char *doing);

/* journey.c */
void tell_march(const struct front *front, struct column *column);
/* Tells of its march, and of its supply. */
void tell_journey(const struct front *front, struct column *column);
/* Notes on an event the other nation that is to hear of it, and where it was. */
void tell_other(struct record *event, const struct front *front, int nation, int hex);
/* Notes where a force has gone, and from where. */
void tell_move(struct record *event, int from, int to);
