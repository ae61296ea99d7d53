/* The computer at the head of a nation. It writes an ordinary post, which is read as any other is.
 */
#pragma once

#include "rules/campaign/staff/staff.h"
#include "sets/campaign/map/front.h"

/* books.c. All that it takes from the records, which are only the nation's own and offers made to
 * it. */
struct nation_books books_of(const struct front *front, struct record *nation,
			     const struct knowledge *knowledge);

/*
 * writing.c. Adds a plan's orders as lines of a post. A merger takes a force off the map, and so
 * goes in `late`, to be given once every other nation has had its orders taken.
 */
void write_plan(struct text *early, struct text *late, const struct front *front,
		struct record *nation, const struct nation_plan *plan);

/* computer.c */

/* Who gives a nation's orders for a month. */
enum steward { STEWARD_PLAYER, STEWARD_CARETAKER, STEWARD_COMPUTER };

/*
 * Gives the orders of each nation whose steward is not its player. They are all planned before any
 * is given. Then it calls `take_posts`, if that is not NULL, and last the computer deals with the
 * other nations. The stewards are by the nations' numbers on the front.
 */
void play_nations(struct front *front, const enum steward *stewards,
		  void (*take_posts)(void *context), void *context);
