#include "rules/campaign/map/contact.h"

nation_set stoppers_at(const struct theatre *theatre, const struct column *column, int hex)
{
	nation_set stoppers = theatre->at[hex].controlled;
	if (!column->is.is_large)
		EACH_HEX_NEAR(near, theatre->atlas, hex)
			stoppers |= theatre->at[near].detachments;
	return column->is.is_panicked ? 0 : stoppers & theatre->powers[column->nation].enemies;
}

/* The chief of those beside a force, in the hexes that pass a test. */
static struct column *chief_beside(const struct theatre *theatre, const struct column *column,
				   bool (*counts)(const struct theatre *, const struct column *,
						  int))
{
	struct column *chief = NULL;
	EACH_HEX_NEAR(hex, theatre->atlas, column->hex)
		if (has_enemy(theatre, column->nation, hex) && counts(theatre, column, hex)) {
			struct column *enemy = chief_enemy_at(theatre, column->nation, hex);
			chief = !chief || enemy->is.men > chief->is.men ? enemy : chief;
		}
	return chief;
}

static bool stops_it(const struct theatre *theatre, const struct column *column, int hex)
{
	const struct occupants *here = &theatre->at[hex];
	return (here->armies | (column->is.is_large ? 0 : here->detachments)) &
	       theatre->powers[column->nation].enemies;
}

struct column *chief_stopper(const struct theatre *theatre, const struct column *column)
{
	return column->is.is_panicked ? NULL : chief_beside(theatre, column, stops_it);
}

bool can_attack(const struct column *column)
{
	return is_present(column) && column->is.has_troops && can_take_field(column) &&
	       column->is.is_steady && !column->is_retreating && !column->week.is_resting &&
	       !column->week.has_fought;
}

static bool overwhelms(const struct theatre *theatre, long long men, long long others)
{
	return men >= others * theatre->numbers.overwhelming_odds;
}

/* One that avoids battle still attacks a weaker enemy who holds the place that it was sent to. */
bool gives_battle(const struct theatre *theatre, const struct column *column, int hex)
{
	int enemy = enemy_men_at(theatre, column->nation, hex);
	bool is_its_goal = column->orders.quarry ? column->orders.quarry->hex == hex
						 : destination_of(column) == hex;
	return can_attack(column) && !is_stronghold(theatre, column->nation, hex) &&
	       (stance_of(column) == STANCE_ATTACK || overwhelms(theatre, column->is.men, enemy) ||
		(stance_of(column) == STANCE_AVOID && is_its_goal && column->is.men > enemy));
}

static bool is_worth_attacking(const struct theatre *theatre, const struct column *column, int hex)
{
	return gives_battle(theatre, column, hex) &&
	       !overwhelms(theatre, enemy_men_at(theatre, column->nation, hex), column->is.men);
}

struct column *foe_at_hand(const struct theatre *theatre, const struct column *column,
			   bool may_assault)
{
	int works = column->orders.besieges;
	if (works == NOWHERE)
		return column->orders.stance == STANCE_ATTACK && !is_on_the_march(column)
			       ? chief_beside(theatre, column, is_worth_attacking)
			       : NULL;
	return may_assault && can_attack(column) && column->is.has_engineers &&
			       column->orders.stance != STANCE_DEFEND &&
			       column->siege_months >= theatre->numbers.assault_months &&
			       enemy_works_at(theatre, column->nation, works) != WORKS_AREA
		       ? chief_enemy_at(theatre, column->nation, works)
		       : NULL;
}

bool has_contact(const struct theatre *theatre, const struct column *column)
{
	const struct column *foe = column->foe;
	return foe && can_attack(column) && is_present(foe) && !foe->week.has_fought &&
	       hexes_apart(column->hex, foe->hex) <= 1 &&
	       are_enemies(theatre, column->nation, foe->nation);
}

static bool would_join(const struct theatre *theatre, const struct contact *contact,
		       enum victor side, const struct column *column)
{
	const struct column *leader = *contact->sides[side], *enemy = *contact->sides[!side];
	for (int i = 0; i < contact->counts[side]; i++)
		if (contact->sides[side][i] == column)
			return false;
	for (int i = 0; i < contact->counts[!side]; i++)
		if (are_friends(theatre, column->nation, contact->sides[!side][i]->nation))
			return false;
	if (!are_friends(theatre, leader->nation, column->nation) ||
	    !are_enemies(theatre, column->nation, enemy->nation) || column->is.is_panicked ||
	    leader->is.is_panicked)
		return false;
	if (side == ATTACKER)
		return can_attack(column) && column->orders.stance <= STANCE_ATTACK;
	return column->hex == leader->hex ||
	       (column->is.has_troops && can_take_field(column) &&
		column->orders.stance != STANCE_AVOID && !column->is_retreating &&
		!column->week.has_fought && !theatre->at[column->hex].is_besieged);
}

static void enlist(struct contact *contact, enum victor side, struct column *column)
{
	contact->sides[side][contact->counts[side]++] = column;
	contact->men[side] += column->is.men;
}

struct contact contact_between(const struct theatre *theatre, struct column *attacker,
			       struct column *defender)
{
	struct contact contact = { 0 };
	enlist(&contact, ATTACKER, attacker);
	enlist(&contact, DEFENDER, defender);
	for (int side = DEFENDER; side >= ATTACKER; side--)
		for (int leader = DEFENDER; leader >= ATTACKER; leader--)
			EACH_HEX_NEAR(hex, theatre->atlas, contact.sides[leader][0]->hex)
				EACH_COLUMN_AT(each, theatre, hex)
					if (contact.counts[side] < SIDE_LIMIT &&
					    would_join(theatre, &contact, side, each))
						enlist(&contact, side, each);
	return contact;
}

bool defender_gets_away(const struct theatre *theatre, const struct contact *contact)
{
	const struct column *attacker = *contact->sides[ATTACKER],
			    *defender = *contact->sides[DEFENDER];
	const struct going *goings = theatre->numbers.goings;
	bool gives_way = defender->orders.stance == STANCE_AVOID ||
			 (defender->is_retreating && defender->is.is_steady);
	return gives_way && can_take_field(defender) &&
	       contact->men[ATTACKER] > contact->men[DEFENDER] &&
	       goings[defender->is.kind].month >= goings[attacker->is.kind].month &&
	       !is_cornered(theatre, defender);
}

/* An assault that ends a siege is a battle, whatever the odds. */
bool is_overrun(const struct theatre *theatre, const struct contact *contact)
{
	return contact->sides[ATTACKER][0]->orders.besieges == NOWHERE &&
	       (overwhelms(theatre, contact->men[ATTACKER], contact->men[DEFENDER]) ||
		overwhelms(theatre, contact->men[DEFENDER], contact->men[ATTACKER]));
}

bool is_dug_in(const struct theatre *theatre, const struct column *column)
{
	return column->weeks_here >= theatre->numbers.dig_in_weeks && column->is.has_troops &&
	       stance_of(column) != STANCE_ATTACK && !is_on_the_march(column) &&
	       !column->is.is_panicked;
}

bool attacks_across_river(const struct theatre *theatre, const struct column *attacker,
			  const struct column *defender)
{
	int from = attacker->hex == defender->hex && attacker->trail_length
			   ? attacker->trail[attacker->trail_length - 1]
			   : attacker->hex;
	return crosses_river(theatre->atlas, from, defender->hex);
}

bool can_besiege(const struct theatre *theatre, const struct column *column, int hex)
{
	return is_present(column) && column->is.has_troops && !column->is.is_panicked &&
	       hexes_apart(column->hex, hex) <= 1 && enemy_works_at(theatre, column->nation, hex) &&
	       column->is.men > enemy_men_at(theatre, column->nation, hex);
}
