/* Who stops whom, who attacks, and who joins in. */
#pragma once

#include "rules/campaign/battle.h"
#include "rules/campaign/map/ways.h"

enum { SIDE_LIMIT = 32 };

/* The forces of a battle, by enum victor. The first of each side leads it. */
struct contact {
	struct column *sides[2][SIDE_LIMIT];
	int counts[2];
	long long men[2];
};

/* The nations whose forces would stop this one, if it came to a hex. */
nation_set stoppers_at(const struct theatre *theatre, const struct column *column, int hex);
/* The largest force that stops it where it is, or NULL. */
struct column *chief_stopper(const struct theatre *theatre, const struct column *column);

bool can_attack(const struct column *column);
/* Whether it would attack the enemy at a hex that is in its way. */
bool gives_battle(const struct theatre *theatre, const struct column *column, int hex);
/* Whom it would attack from where it stands, by its stance or to end its siege; or NULL. */
struct column *foe_at_hand(const struct theatre *theatre, const struct column *column,
			   bool may_assault);
/* Whether it has a foe, and can still attack him. */
bool has_contact(const struct theatre *theatre, const struct column *column);

/* The two, and all their friends who would join them. */
struct contact contact_between(const struct theatre *theatre, struct column *attacker,
			       struct column *defender);
bool defender_gets_away(const struct theatre *theatre, const struct contact *contact);
/* Whether either side is so outnumbered that the matter is settled at once. */
bool is_overrun(const struct theatre *theatre, const struct contact *contact);

bool is_dug_in(const struct theatre *theatre, const struct column *column);
bool attacks_across_river(const struct theatre *theatre, const struct column *attacker,
			  const struct column *defender);
/* Whether it is beside an enemy's works, with more men than he has there. */
bool can_besiege(const struct theatre *theatre, const struct column *column, int hex);
