/* Who stops whom, and who attacks. */
#include "rules/campaign/map/theatre.h"

bool would_stop(const struct theatre *theatre, const struct column *one, const struct column *other)
{
	return are_enemies(theatre, one->nation, other->nation) && one->has_troops &&
	       !one->is_panicked && (one->is_large || !other->is_large);
}

bool is_stopped_at(const struct theatre *theatre, const struct column *column, int hex)
{
	nation_set stoppers = theatre->at[hex].controlled;
	for (int i = 0; i <= HEX_SIDES && !column->is_large; i++) {
		int near = hex_near(theatre->atlas, hex, i);
		stoppers |= near == NOWHERE ? 0 : theatre->at[near].small;
	}
	return !column->is_panicked && stoppers & theatre->powers[column->nation].enemies;
}

/* The steady one attacks; or else the one that came on, or the larger. */
static bool takes_the_lead(const struct column *one, const struct column *other)
{
	if (one->is_steady != other->is_steady)
		return one->is_steady;
	if (one->journey.attacks != other->journey.attacks)
		return one->journey.attacks;
	if (!one->journey.reached != !other->journey.reached)
		return one->journey.reached;
	return one->men != other->men ? one->men > other->men : one < other;
}

static const struct column *chief_enemy(const struct theatre *theatre, const struct column *column)
{
	const struct column *chief = NULL;
	for (int i = 0; i <= HEX_SIDES; i++) {
		int hex = hex_near(theatre->atlas, column->hex, i);
		if (!has_enemy_troops(theatre, column->nation, hex))
			continue;
		EACH_COLUMN_AT(each, theatre, hex)
			if (each->has_troops &&
			    are_enemies(theatre, column->nation, each->nation) &&
			    (!chief || each->men > chief->men))
				chief = each;
	}
	return chief;
}

bool attacks_across_river(const struct theatre *theatre, const struct column *attacker,
			  const struct column *defender)
{
	int from = attacker->hex == defender->hex ? attacker->came_from : attacker->hex;
	return from != NOWHERE && crosses_river(theatre->atlas, from, defender->hex);
}

void note_contact(struct theatre *theatre, const struct column *column)
{
	const struct column *enemy =
		column->men && column->has_troops ? chief_enemy(theatre, column) : NULL;
	if (!enemy)
		return;
	const struct column *attacker = takes_the_lead(column, enemy) ? column : enemy,
			    *defender = attacker == column ? enemy : column;
	for (int i = 0; i < theatre->contact_count; i++) {
		const struct contact *known = &theatre->contacts[i];
		if ((known->attacker == attacker && known->defender == defender) ||
		    (known->attacker == defender && known->defender == attacker))
			return;
	}
	APPEND(theatre->contacts, theatre->contact_count,
	       (struct contact){ attacker, defender, defender->hex,
				 attacks_across_river(theatre, attacker, defender) });
}
