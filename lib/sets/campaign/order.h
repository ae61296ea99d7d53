/* How each order to a force is carried out, once it has been allowed. */
#pragma once

#include "sets/campaign/acts.h"

struct order_in_hand {
	struct game *game;
	struct front *front;
	struct record *nation, *force, *other;
	struct column *column; /* of the force or its army; NULL if that is on no map */
	struct force_order what;
};

typedef void order_giver(const struct order_in_hand *order);

/* reorganize.c: orders that change what a force is made of. */
order_giver order_mobilize, order_garrison, order_rifles, order_attach, order_detach,
	order_break_down, order_disband;
/* rebuild.c: orders that make worn and shattered units whole. */
order_giver order_replace, order_merge, order_rebuild;
/* station.c: orders that change what a force is doing. */
order_giver order_rest, order_march, order_besiege, order_forage, order_base, order_sail,
	order_stance, order_pursue, order_fall_back;

/* Always false. */
bool decline(const struct order_in_hand *order, const char *cause);
/* Puts a unit under another army, or under its nation. */
void move_unit(const struct order_in_hand *order, struct record *unit, struct record *parent);
/* The item that a unit would be, the men that it would call up, and their price. */
struct unit_draft {
	enum item item;
	int men;
	money points;
};

struct unit_draft draft_to_replace(struct play *play, struct record *unit);
/* One that was not shattered is built up only if it is named. Otherwise the item is ITEM_NONE. */
struct unit_draft draft_to_rebuild(struct play *play, struct record *unit, bool is_named);
/* Adds the replacements that are due to a force's units, and tells of them. */
void receive_replacements(struct game *game, struct record *force);
