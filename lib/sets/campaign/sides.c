/* One side of a battle, from its description or the saved game, and back again afterwards. */
#include "record/strength.h"
#include "rules/campaign/coalition.h"
#include "sets/campaign/battle.h"

static const struct field event_stragglers = DETAIL("stragglers", WHOLE);

/*
 * An army has the class of most of its men, and is shaken if most are. Units being raised stay at
 * home, as do an attacker's works.
 */
static void enlist(struct game *game, enum victor side, struct battle_army *army,
		   struct battle_records *records)
{
	struct record *force = records->force, *nation = nation_of_fighter(game, force);
	long long men[CLASSES] = { 0 }, shaken = 0;
	bool all_panicked = true;
	if (!nation)
		return;
	EACH_UNIT_IN_PLAY(unit, force)
		all_panicked &= is_panicked(unit) || is_being_raised(unit);
	EACH_UNIT_IN_PLAY(unit, force) {
		int strength = record_whole(unit, &field_men);
		enum item item = item_of(unit),
			  in_garrison = item_under(&game->play, item, "garrison");
		bool is_mobilizing = record_flag(unit, &field_mobilizing),
		     stays = side == ATTACKER && is_works(&game->play, unit);
		if (!strength || stays || is_being_raised(unit))
			continue;
		/* An army that is panicked as a whole is the battle's own affair. */
		if (!is_panicked(force) && side == ATTACKER)
			refuse(game, RULE_BATTLE, unit,
			       unit_barred(UNIT(game, unit), &action_attack));
		else if (!all_panicked && is_panicked(unit))
			continue;
		battle_add_unit(army,
				(record_flag(unit, &field_garrison) || is_mobilizing) &&
						in_garrison != ITEM_NONE
					? in_garrison
					: item,
				strength, full_strength(&game->play, item));
		army_add(&records->units, unit);
		shaken += record_choice(unit, &field_state) == UNIT_SHAKEN ? strength : 0;
		men[class_of(unit)] += strength;
		if (men[class_of(unit)] > men[army->traits.factors.troop_class])
			army->traits.factors.troop_class = class_of(unit);
	}
	if (!army->count || army->count > FORCE_LIMIT)
		fail(&game->error, STATUS_DATA, "%s has %s", id_of(force),
		     army->count	? "more units than the limit of 5,000"
		     : side == ATTACKER ? "no units that are ready to attack; works never do"
					: "no units that are ready to fight");
	army->name = name_of(force);
	army->traits.factors.shaken = 2 * shaken > army->men;
	if (record_has(nation, &field_tech))
		army->traits.half_levels = half_levels_in(game, record_number(nation, &field_tech));
	add_circumstances(&army->traits.factors, force);
	army->traits.factors.panicked |= all_panicked && side == DEFENDER;
}

struct army battle_forces_named(struct game *game, const char *typed)
{
	struct army forces = { 0 };
	if (!next_member(game->roster.first) || failed(&game->error))
		return forces;
	struct record *whole = roster_find(&game->roster, typed, &(struct error){ 0 });
	struct word first = word("%.*s", (int)strcspn(typed, ","), typed);
	if (whole)
		army_add(&forces, whole);
	else if (names_find(&items, first.chars) < 0 &&
		 roster_find(&game->roster, trim(first.chars), &(struct error){ 0 }))
		forces = game_find_each(game, typed);
	return forces;
}

static void check_ally(struct game *game, const struct army *forces, size_t place)
{
	struct record *force = forces->members[place], *nation = record_nation(force),
		      *leader = record_nation(*forces->members);
	for (size_t i = 0; i < forces->count; i++)
		if (i != place && is_under(force, forces->members[i]))
			fail(&game->error, STATUS_USAGE, "%s is in %s", id_of(force),
			     id_of(forces->members[i]));
	if (nation && leader && relation_between(leader, nation) != ALLIED)
		refuse(game, RULE_BATTLE, force,
		       BAR("alliance", "%.50s is no ally of %.50s", id_of(nation), id_of(leader)));
}

static void enlist_allies(struct game *game, enum victor side, struct battle_army *army,
			  struct battle_side *records, const struct army *forces)
{
	struct battle_army *parts = allocate(forces->count, sizeof *parts);
	for (int i = 0; i < records->count; i++) {
		parts[i] = *army;
		check_ally(game, forces, i);
		if (is_panicked(forces->members[i]))
			refuse(game, RULE_BATTLE, forces->members[i],
			       BAR("panic", "it is panicked, and stands beside nobody"));
		enlist(game, side, &parts[i], &records->each[i]);
	}
	text_add(&records->name, "The side of %s", parts->name);
	*army = coalition_of(parts, records->count);
	army->name = records->name.chars;
}

/* One word that is no item was more likely meant for a force of the game. */
static void describe_side(struct game *game, struct battle_army *army, const char *typed)
{
	struct force force = parse_force(&game->play, typed);
	for (int item = 0; item < UNIT_KINDS; item++)
		for (int i = 0, men = force.counts[item] ? full_strength(&game->play, item) : 0;
		     i < force.counts[item]; i++)
			battle_add_unit(army, item, men, men);
	if (failed(&game->error) && next_member(game->roster.first) && !strpbrk(typed, ":,")) {
		game->error.status = STATUS_OK;
		game_find(game, typed);
	}
}

void battle_read_side(struct game *game, struct engagement *engagement, enum victor side,
		      const struct army *forces, const char *typed)
{
	struct battle_army *army = &engagement->battle.armies[side];
	struct battle_side *records = &engagement->camps[side];
	army->traits.reserve_percent = -1;
	army->traits.half_levels = half_levels_in(game, field_number(&field_tech, NULL));
	if (failed(&game->error))
		return;
	for (size_t i = 0; i < forces->count; i++)
		APPEND(records->each, records->count,
		       (struct battle_records){ .force = forces->members[i] });
	if (forces->count > 1)
		enlist_allies(game, side, army, records, forces);
	else if (forces->count)
		enlist(game, side, army, records->each);
	else
		describe_side(game, army, typed);
}

static void write_unit(struct front *front, const struct fighter *fighter, struct record *unit)
{
	struct game *game = front->game;
	struct play *play = &game->play;
	enum item remnant = item_under(play, item_of(unit), "regroups");
	if (fighter->lost)
		keep_start(unit);
	record_set_number(unit, &field_men, fighter->men - fighter->lost);
	if (fighter->post == POST_HOLDING_OUT && unit->parent != record_nation(unit)) {
		const struct column *column = column_of(front, unit);
		if (column)
			record_set_hex(unit, &field_hex, column->hex);
		roster_move(unit, record_nation(unit));
		refresh_column(front, unit);
		announce_dated(game, RULE_BATTLE, unit, "holds-out", "Holds out, without its army");
	}
	if (fighter->lost < fighter->men)
		return;
	leave_establishment(unit);
	if (fighter->post != POST_DESTROYED || !fighter->regroups_with) {
		announce_dated(game, RULE_BATTLE, unit, "lost", "Is lost, with %s men",
			       with_commas(fighter->men).chars);
		unit->removed = true;
		return;
	}
	remnant = remnant == ITEM_NONE ? item_under(play, fighter->item, "regroups") : remnant;
	if (!record_has(unit, &field_raised_as) && front->atlas)
		record_set_choice(unit, &field_raised_as, item_of(unit));
	set_item(play, unit, remnant);
	record_set_number(unit, &field_men, fighter->regroups_with);
	struct record *event = announce_dated(
		game, RULE_BATTLE, unit, "regrouped",
		"Is destroyed, but %s stragglers return and form one %s",
		with_commas(fighter->regroups_with).chars, spoken(items.list[remnant]).chars);
	record_set_whole(event, &event_stragglers, fighter->regroups_with);
}

void battle_write_army(struct front *front, const struct battle_army *army,
		       const struct battle_records *records)
{
	bool has_troops = false;
	for (size_t i = 0; i < records->units.count; i++) {
		write_unit(front, &army->units[i], records->units.members[i]);
		has_troops |= army->units[i].duty != DUTY_WORKS;
	}
	drop_if_empty(records->force);
	/* Works that hold out are not panicked by the end of the army beside them. */
	if (army->state != STATE_STEADY && (has_troops || army->state == STATE_SHAKEN))
		record_set_choice(records->force, &field_state,
				  army->state == STATE_SHAKEN ? UNIT_SHAKEN : UNIT_PANICKED);
	if (army->retreated)
		record_set_flag(records->force, &field_retreated, true);
	if (army->withdrew || army->state == STATE_PANICKED)
		lift_siege(records->force);
	refresh_column(front, force_of(records->force));
}
