/* A battle has three steps: its armies are mustered, it is given a result, and that is applied. */
#pragma once

#include "rules/campaign/map/contact.h"
#include "sets/campaign/map/front.h"
#include "sets/campaign/news.h"

/* An army that comes from the saved game: its force, and the record of each of its fighters. */
struct battle_records {
	struct record *force;
	struct army units;
};

/* It has none if the side was only described. */
struct battle_side {
	struct battle_records *each;
	int count;
	struct text name; /* of several together */
};

static inline const struct battle_army *army_in(const struct battle_army *side, int place)
{
	return side->part_count ? &side->parts[place] : side;
}

struct engagement {
	struct army_battle battle;
	struct battle_side camps[2];
	struct column *leaders[2];
	int hex; /* the defender's; NOWHERE for a battle that is on no map, and has no leaders */
	bool is_minor, is_from_table;
	bool is_overrun; /* it is settled in passing, and the winner's march goes on */
};

/* The sides are those of the contact, or if that is NULL of the plan. It changes nothing. */
struct engagement battle_muster(struct front *front, const struct battle_plan *plan,
				const struct contact *contact);
/* Begins the battle's event, and fights it. */
void battle_by_dice(const struct front *front, struct engagement *engagement);
/* The same, with a result from the table in place of the fighting. */
void battle_by_table(const struct front *front, struct engagement *engagement,
		     const struct table_result *result);
/* Ends the event, and gives the forces their losses, their morale and their new places. */
void battle_apply(struct front *front, struct engagement *engagement);
void engagement_free(struct engagement *engagement);

/* traits.c. Adds a list of traits, such as "dug-in,tech=4", to those that an army has. */
void battle_read_traits(struct game *game, struct traits *traits, const char *typed);

/* sides.c */
/* The forces of the game that a side names, in a list to be freed. It may name none. */
struct army battle_forces_named(struct game *game, const char *typed);
/* Makes a side of those forces, or if there are none of the units that are typed. */
void battle_read_side(struct game *game, struct engagement *engagement, enum victor side,
		      const struct army *forces, const char *typed);
/* Gives an army's records its losses and its morale. */
void battle_write_army(struct front *front, const struct battle_army *army,
		       const struct battle_records *records);

/* trials.c */
void battle_run_trials(struct game *game, const struct army_battle *battle, struct trials trials);

/* map/battlefield.c */
/* Adds to the defenders the works in their leader's hex: his own, and an ally's who shares his war.
 */
void battle_add_works(const struct front *front, struct army *defenders,
		      const struct battle_side *attackers);
void battle_take_ground(const struct front *front, struct engagement *engagement, bool in_earnest);
void battle_tell_ground(const struct front *front, const struct engagement *engagement);
/* The beaten fall back, and a winning attacker takes the hex. */
void battle_leave_field(struct front *front, const struct engagement *engagement);
/* Moves a force into the next hex if that is now open to it, and lets it take any city there. */
void take_hex(struct front *front, const char *rule, struct column *column, int hex);
