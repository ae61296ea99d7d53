/* Battles on the map: what the ground does, where the beaten go, and what the winner takes. */
#include "rules/campaign/map/marching.h"
#include "sets/campaign/battle.h"
#include "sets/campaign/map/cities.h"
#include "sets/campaign/map/week.h"

static bool is_beside(const struct column *one, const struct column *other)
{
	return hexes_apart(one->hex, other->hex) <= 1;
}

static void check_all_near(const struct front *front, const struct engagement *engagement)
{
	struct column *const *leaders = engagement->leaders;
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		for (int i = 0; i < engagement->camps[side].count; i++) {
			struct record *force = engagement->camps[side].each[i].force;
			const struct column *column = column_of(front, force);
			if (column && !is_beside(column, leaders[!side]) &&
			    (i ? !is_beside(column, leaders[side]) : side == ATTACKER))
				refuse(front->game, RULE_BATTLE, force,
				       BAR("contact", "it is at %.40s, and the battle is at %.40s",
					   place_of(front, column->hex).chars,
					   place_of(front, leaders[DEFENDER]->hex).chars));
		}
}

void battle_add_works(const struct front *front, struct army *defenders,
		      const struct battle_side *attackers)
{
	const struct column *leader =
		defenders->count ? column_of(front, *defenders->members) : NULL;
	if (!leader || leader->is.is_panicked)
		return;
	EACH_COLUMN_AT(each, front->theatre, leader->hex) {
		bool joins = each->is.works && !each->is.is_panicked &&
			     are_friends(front->theatre, leader->nation, each->nation);
		for (int i = 0; i < attackers->count; i++) {
			const struct record *enemy = record_nation(attackers->each[i].force);
			enum relation relation =
				relation_between(enemy, front->nations.members[each->nation]);
			joins = joins && (relation == AT_WAR || each->nation == leader->nation ||
					  (i && relation == NEUTRAL));
		}
		for (size_t i = 0; i < defenders->count; i++)
			joins = joins && column_of(front, defenders->members[i]) != each;
		if (joins)
			army_add(defenders, each->record);
	}
}

void battle_take_ground(const struct front *front, struct engagement *engagement, bool in_earnest)
{
	struct play quiet = play_quietly(&front->game->play);
	struct column **leaders = engagement->leaders;
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		leaders[side] = engagement->camps[side].count
					? column_of(front, engagement->camps[side].each->force)
					: NULL;
	const struct column *attacker = leaders[ATTACKER], *defender = leaders[DEFENDER];
	if (!attacker || !defender)
		return;
	if (in_earnest)
		check_all_near(front, engagement);
	struct traits *attack = &engagement->battle.armies[ATTACKER].traits,
		      *defence = &engagement->battle.armies[DEFENDER].traits;
	engagement->hex = defender->hex;
	attack->modifier = play_number(&quiet, "campaign/map",
				       lands.list[front->atlas->tiles[defender->hex].land]);
	attack->river_percent = attacks_across_river(front->theatre, attacker, defender)
					? play_number(&quiet, "campaign/map", "river-percent")
					: 0;
	defence->is_cornered = is_cornered(front->theatre, defender);
	defence->factors.dug_in = is_dug_in(front->theatre, defender);
}

void battle_tell_ground(const struct front *front, const struct engagement *engagement)
{
	struct game *game = front->game;
	const struct traits *attack = &engagement->battle.armies[ATTACKER].traits,
			    *defence = &engagement->battle.armies[DEFENDER].traits;
	int hex = engagement->hex;
	const char *land = lands.list[front->atlas->tiles[hex].land];
	cite(&game->play, "map");
	record_set_hex(EVENT(game), &field_hex, hex);
	record_set_text(EVENT(game), &entry_place, place_of(front, hex).chars);
	record_set_text(EVENT(game), &event_terrain, land);
	record_set_flag(EVENT(game), &event_across_river, attack->river_percent);
	record_set_flag(EVENT(game), &event_dug_in, defence->factors.dug_in);
	chronicle(&game->play, "The field is %s, in %s country%s%s.", place_of(front, hex).chars,
		  land,
		  attack->modifier ? word(", at %+d to the attacker's dice", attack->modifier).chars
				   : "",
		  defence->is_cornered ? ", and the defender has no way out" : "");
}

/* Those who stand while the rest of their army runs become a small one of their own, or NULL. */
static struct record *form_rear_guard(struct game *game, const struct battle_army *army,
				      const struct battle_records *records)
{
	struct record *force = records->force, *guard = NULL;
	bool any_flee = false;
	for (int i = 0; i < army->count; i++)
		any_flee = any_flee || army->units[i].post == POST_FLEEING;
	for (int i = 0; i < army->count && any_flee; i++) {
		struct record *unit = records->units.members[i];
		if (army->units[i].post != POST_LINE || !is_member(unit) ||
		    !is_under(unit, force) || is_works(&game->play, unit))
			continue;
		guard = guard ? guard : add_member(game, "formation", force->parent);
		leave_establishment(unit);
		roster_move(unit, guard);
	}
	if (!guard)
		return NULL;
	record_set_choice(guard, &field_echelon, ECHELON_ARMY);
	name_after(guard, "Rear guard", force);
	record_set_choice(guard, &field_state, UNIT_SHAKEN);
	EACH_FIELD(field, &field_covering, &field_withdrawing, &field_weary)
		record_set_flag(guard, *field, true);
	return guard;
}

/* The rear guard stands at the first hex of the flight, and so between the two armies. */
static void leave_field(struct front *front, const struct battle_army *army,
			const struct battle_records *records, struct column *column)
{
	struct record *guard = army->state == STATE_PANICKED && army->panicked
				       ? form_rear_guard(front->game, army, records)
				       : NULL;
	int first_step = column->trail_length + 1;
	if (guard)
		refresh_column(front, records->force);
	fall_back(front, RULE_BATTLE, column, "Falls back");
	if (!guard)
		return;
	int hex = first_step < column->trail_length ? column->trail[first_step] : column->hex;
	record_set_hex(guard, &field_hex, hex);
	record_set_hex(guard, &field_base, column->base);
	refresh_column(front, guard)->week.has_fought = true;
	announce_dated(front->game, RULE_BATTLE, guard, "rear-guard",
		       "Stays at %s to cover the flight, with %s men", place_of(front, hex).chars,
		       with_commas(men_in_force(guard)).chars);
}

void take_hex(struct front *front, const char *rule, struct column *column, int hex)
{
	int from = column->hex;
	if (!is_present(column) || column->is.works || hexes_apart(from, hex) > 1)
		return;
	if (from != hex && has_room(front->theatre, column, hex)) {
		tell_march(front, column);
		enter_hex(front->theatre, column, hex);
		column->journey.from = column->trail_length;
		column->miles_in_hand = 0;
		tell_move(announce_dated(front->game, rule, column->record, "advanced",
					 "Advances to %s", place_of(front, hex).chars),
			  from, hex);
	}
	take_city(front, rule, column);
}

/* An attacker who has not won gives up his march, or he would only attack again. */
static void after_battle(struct front *front, const struct engagement *engagement, enum victor side,
			 int place)
{
	const struct army_battle *battle = &engagement->battle;
	const struct battle_army *army = army_in(&battle->armies[side], place);
	const struct battle_records *records = &engagement->camps[side].each[place];
	struct column *column = column_of(front, records->force);
	if (!column || column->record != records->force)
		return;
	bool has_won = battle->victor == side;
	if (!has_won || !engagement->is_overrun) {
		column->foe = NULL;
		column->week.has_fought = column->is_weary = true;
		column->must_rest |= battle->rounds && !army->withdrew && !army->panicked;
	}
	if (army->withdrew || army->panicked)
		leave_field(front, army, records, column);
	else if (side == ATTACKER && !has_won && !place && column->orders.besieges == NOWHERE)
		halt_force(front, records->force);
	else if (has_won && column->orders.besieges == engagement->hex &&
		 !enemy_works_at(front->theatre, column->nation, engagement->hex)) {
		lift_siege(records->force);
		column->orders.besieges = NOWHERE;
	}
}

void battle_leave_field(struct front *front, const struct engagement *engagement)
{
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		for (int i = 0; i < engagement->camps[side].count; i++)
			after_battle(front, engagement, side, i);
	struct column *attacker = engagement->leaders[ATTACKER];
	if (engagement->battle.victor == ATTACKER && !engagement->is_overrun &&
	    !attacker->is.is_panicked)
		take_hex(front, RULE_BATTLE, attacker, engagement->hex);
}
