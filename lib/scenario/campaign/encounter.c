/* Which battle is meant, and who is in it. */
#include "scenario/campaign/encounter.h"

#include "base/file.h"
#include "sets/campaign/forces.h"
#include "sets/campaign/nation.h"

/* A name stands for a force if it is that force's, its army's or its nation's. NULL stands for any.
 */
static bool is_meant(const struct record *named, const struct contact *contact, enum victor side)
{
	for (int i = 0; i < contact->counts[side] && named; i++)
		if (is_under(contact->sides[side][i]->record, named))
			return true;
	return !named;
}

/* The battles that wait between two, whichever of them attacks. Returns how many, and gives the
 * last. */
static int find_waiting(struct encounter *encounter, struct record *const *named,
			struct contact *found, struct text *list)
{
	const struct front *front = encounter->front;
	int count = 0;
	EACH_COLUMN(column, front->theatre) {
		if (!has_contact(front->theatre, column))
			continue;
		struct contact contact = contact_between(front->theatre, column, column->foe);
		bool is_as_named = is_meant(named[ATTACKER], &contact, ATTACKER) &&
				   is_meant(named[DEFENDER], &contact, DEFENDER),
		     is_reversed = is_meant(named[ATTACKER], &contact, DEFENDER) &&
				   is_meant(named[DEFENDER], &contact, ATTACKER);
		/* Of several contacts that make one battle, the greatest leads it, as it would with
		 * the dice. */
		bool is_same = count && (is_meant(column->record, found, ATTACKER) ||
					 is_meant(column->record, found, DEFENDER));
		if ((!is_as_named && !is_reversed) ||
		    (is_same && least_of(column->is.men, column->foe->is.men) <=
					least_of(found->sides[ATTACKER][0]->is.men,
						 found->sides[DEFENDER][0]->is.men)))
			continue;
		*found = contact;
		encounter->is_reversed = !is_as_named;
		count += !is_same;
		if (!is_same)
			text_add_part(list, ", or ", "%s %s (at %s)", column->id, column->foe->id,
				      label_or_number(front->atlas, column->foe->hex).chars);
	}
	return count;
}

/* False if the sides are to be just as they are named. */
static bool find_contact(struct encounter *encounter, struct opponents opponents,
			 struct contact *contact)
{
	struct front *front = encounter->front;
	struct error *error = &front->game->error;
	struct record *named[2] = { 0 };
	bool are_forces = true;
	AUTO_TEXT list = { 0 };
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		AUTO_ARMY forces = opponents.names[side]
					   ? game_find_each(front->game, opponents.names[side])
					   : (struct army){ 0 };
		if (forces.count > 1 || failed(error))
			return false;
		named[side] = forces.count ? *forces.members : NULL;
		are_forces &= named[side] && named[side]->type != RECORD_NATION;
	}
	int count = front->theatre ? find_waiting(encounter, named, contact, &list) : 0;
	if (count > 1)
		fail(error, STATUS_USAGE, "several battles are waiting; name the forces: %.300s",
		     list.chars);
	if (!count && !are_forces)
		fail(error, STATUS_DATA,
		     "no battle is waiting%s; wg-campaign month --stop leaves a player's battles "
		     "for the table",
		     *named ? " between them" : "");
	if (count || !are_forces)
		return count == 1;
	struct column *attacker = column_of(front, named[ATTACKER]),
		      *defender = column_of(front, named[DEFENDER]);
	if (!attacker || !defender || attacker->record != named[ATTACKER] ||
	    defender->record != named[DEFENDER])
		return false;
	*contact = contact_between(front->theatre, attacker, defender);
	return true;
}

static void check_fit_to_fight(struct game *game, const struct army_battle *battle)
{
	const struct battle_army *attacker = &battle->armies[ATTACKER],
				 *defender = &battle->armies[DEFENDER];
	bool has_troops = false;
	EACH_FIGHTER(unit, defender)
		has_troops |= duty_of(&game->play, unit->item) != DUTY_WORKS;
	if (!has_troops)
		fail(&game->error, STATUS_DATA,
		     "%s is only works, which are besieged or stormed with the dice",
		     defender->name);
	if (attacker->traits.factors.panicked || defender->traits.factors.panicked)
		fail(&game->error, STATUS_DATA, "%s is panicked, and will not stand for a battle",
		     attacker->traits.factors.panicked ? attacker->name : defender->name);
}

struct encounter encounter_of(struct front *front, struct opponents opponents)
{
	struct encounter encounter = { .front = front };
	struct battle_plan plan = { { opponents.names[ATTACKER], opponents.names[DEFENDER] },
				    { "", "" },
				    .model = -1 };
	struct contact contact;
	bool has_contact = find_contact(&encounter, opponents, &contact);
	if (!failed(&front->game->error))
		encounter.engagement = battle_muster(front, &plan, has_contact ? &contact : NULL);
	if (!failed(&front->game->error))
		check_fit_to_fight(front->game, &encounter.engagement.battle);
	return encounter;
}

struct word encounter_mark(const struct encounter *encounter)
{
	const struct engagement *engagement = &encounter->engagement;
	const struct record *nation = nation_leading(encounter, ATTACKER);
	AUTO_TEXT all = { 0 };
	text_add(&all, "%s %d %d",
		 or_empty(record_text(encounter->front->game->roster.game, &field_title)),
		 record_whole(nation, &field_week), engagement->hex);
	for (const struct battle_side *camp = engagement->camps; camp < engagement->camps + 2;
	     camp++)
		for (int army = 0; army < camp->count; army++)
			for (size_t i = 0; i < camp->each[army].units.count; i++) {
				const struct record *unit = camp->each[army].units.members[i];
				text_add(&all, " %s %d %d", id_of(unit), item_of(unit),
					 record_whole(unit, &field_men));
			}
	return word("%s-%08x", date_of(month_now(nation)).chars,
		    checksum(0, all.chars, all.length));
}

int table_number(const struct encounter *encounter, const char *name)
{
	struct play quiet = play_quietly(&encounter->front->game->play);
	return play_number(&quiet, "campaign/table", name);
}

struct record *nation_leading(const struct encounter *encounter, enum victor side)
{
	return record_nation(encounter->engagement.camps[side].each->force);
}

int hex_of_army(const struct encounter *encounter, enum victor side, int army)
{
	const struct column *column =
		column_of(encounter->front, encounter->engagement.camps[side].each[army].force);
	return column && encounter->engagement.hex != NOWHERE ? column->hex : NOWHERE;
}
