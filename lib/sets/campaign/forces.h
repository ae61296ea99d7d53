/* A nation's armies and units, as records. */
#pragma once

#include "sets/campaign/nation.h"

/* The units of a force that are in play. A unit is a force of one. */
#define EACH_UNIT_IN_PLAY(each, force)                                                             \
	for (struct record *each = next_in_play(force, force); (each);                             \
	     (each) = next_in_play(next_within(each, force), force))
struct record *next_in_play(struct record *record, const struct record *force);

/* A record's item, or ITEM_NONE for a custom army. */
enum item item_of(const struct record *record);
enum troop_class class_of(const struct record *record);
bool is_works(struct play *play, const struct record *unit);
long long men_in_force(struct record *force);
/* A unit's men, with those who are on their way to it. */
int men_to_be(const struct record *unit);
/* The army that a record is in, or itself: whatever stands directly under the nation. */
struct record *force_of(struct record *record);
/* Adds what its army and its nation do to a unit's morale. The record may be NULL. */
void add_circumstances(struct morale_factors *factors, struct record *record);
/* Whether it, or the army that it is in, is panicked. */
bool is_panicked(struct record *force);
/* Refuses an action that is barred, or logs under the nation that the referee overruled it. */
void force_tries(struct game *game, const char *rule, struct record *force,
		 const struct action *action);
/* An id for something new under a nation or an army. Numbers are never used twice. */
struct word unused_id(struct game *game, struct record *parent);
struct record *add_member(struct game *game, const char *type, struct record *parent);
/* Puts a force where another is on the map, with the same base. */
void share_station(struct record *to, const struct record *from);
/* Takes from a unit all that only a force of its own has on the map. */
void leave_station(struct record *unit);
/* Names a new force after the one that it came from, as "Rear guard of Rhine". */
void name_after(struct record *force, const char *kind, const struct record *from);
/* Removes an army that has no units left. */
void drop_if_empty(struct record *force);
/* Fails if one of a nation's forces has the name, which may be NULL. */
void check_name_is_free(struct game *game, struct record *nation, const char *name);
void lift_siege(struct record *force);
bool is_being_raised(const struct record *unit);
/* The standard army whose supply and forage it has. */
enum item supplied_as(struct record *force);
/* Sets the item, and the arm, echelon and guns that go with it. */
void set_item(struct play *play, struct record *unit, enum item item);
/* An army that loses one of the units it was raised with is priced by its parts from then on. */
void leave_establishment(struct record *unit);

struct terms terms_for(const struct record *nation, enum troop_class troop_class);
/* Whether a unit is priced for garrison or for the field. */
enum purchase purchase_of(const struct record *unit);
/* What it would cost to raise such an item in a unit's place, on its terms. */
money cost_as(struct play *play, struct record *unit, enum item item);
/* A year's upkeep, with nothing for what is covered or still being built. */
money upkeep_of(struct play *play, struct record *force);
/* The same for all of a nation's forces. */
money bill_of(struct play *play, struct record *nation);
/* The price of mobilizing those of its units that are in garrison. */
struct price mobilization_of(struct play *play, struct record *force);
