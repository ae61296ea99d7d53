#include "sets/campaign/siege.h"

#include "sets/campaign/battle.h"
#include "sets/campaign/map/week.h"

struct record *works_at(const struct front *front, int nation, int hex)
{
	struct record *strongest = NULL;
	bool has_hostile_works = enemy_works_at(front->theatre, nation, hex);
	EACH_COLUMN_AT(each, front->theatre, hex) {
		struct record *force = each->record;
		if (has_hostile_works ? !are_enemies(front->theatre, nation, each->nation)
				      : each->nation == nation)
			continue;
		EACH_UNIT_IN_PLAY(unit, force)
			if (is_works(&front->game->play, unit) && !is_being_raised(unit) &&
			    (!strongest || item_of(unit) > item_of(strongest)))
				strongest = unit;
	}
	return strongest;
}

/* Its id would tell how many forces its nation has raised. */
static struct word works_in_words(const struct front *front, struct record *works)
{
	const struct column *column = column_of(front, works);
	return record_has(works, &field_name) || !column
		       ? word("%s", name_of(works))
		       : word("the %s at %s", spoken(items.list[item_of(works)]).chars,
			      place_of(front, column->hex).chars);
}

void lay_siege(const struct front *front, const char *rule, struct record *force,
	       struct record *works)
{
	struct column *column = column_of(front, force), *place = column_of(front, works);
	record_set_text(force, &field_besieging, id_of(works));
	record_set_number(force, &field_siege_months, 0);
	struct record *event =
		announce_dated(front->game, rule, force, "besieging", "Lays siege to %s",
			       works_in_words(front, works).chars);
	if (column && place) {
		column->orders.besieges = place->hex;
		record_set_hex(event, &field_hex, place->hex);
	}
}

static struct record *besieged_by(const struct front *front, const struct record *force)
{
	struct record *works =
		map_get(&front->game->roster.by_id, record_text(force, &field_besieging));
	return works && is_member(works) ? works : NULL;
}

static void end_siege(const struct front *front, struct record *force)
{
	struct column *column = column_of(front, force);
	announce_dated(front->game, RULE_ADVANCE, force, "siege-ends", "%s",
		       besieged_by(front, force) ? "Can keep up its siege no longer"
						 : "Has nothing left to besiege");
	lift_siege(force);
	if (column)
		column->orders.besieges = NOWHERE;
}

void review_siege(const struct front *front, struct column *column)
{
	struct record *force = column->record, *works = besieged_by(front, force);
	const struct column *place = column_of(front, works);
	if (record_has(force, &field_besieging) &&
	    (!works || (place && (!are_enemies(front->theatre, column->nation, place->nation) ||
				  !can_besiege(front->theatre, column, place->hex)))))
		end_siege(front, force);
}

/* On a map, that is all the works in the hex, and any troops who have sheltered in them. */
static struct army garrison_of(const struct front *front, const struct column *besieger,
			       struct record *works)
{
	struct army units = { 0 };
	const struct column *place = besieger ? column_of(front, works) : NULL;
	if (!place) {
		army_add(&units, works);
		return units;
	}
	bool takes_all = is_stronghold(front->theatre, besieger->nation, place->hex);
	EACH_COLUMN_AT(each, front->theatre, place->hex) {
		struct record *force = each->record;
		EACH_UNIT_IN_PLAY(unit, force)
			if (are_enemies(front->theatre, besieger->nation, each->nation) &&
			    !is_being_raised(unit) &&
			    (takes_all || is_works(&front->game->play, unit)))
				army_add(&units, unit);
	}
	return units;
}

static void surrender(struct front *front, struct record *force, struct record *works)
{
	struct column *besieger = column_of(front, force);
	AUTO_ARMY units = garrison_of(front, besieger, works);
	int hex = besieger ? besieger->orders.besieges : NOWHERE;
	for (size_t i = 0; i < units.count; i++) {
		struct record *unit = units.members[i];
		int men = record_whole(unit, &field_men);
		record_set_whole(announce_dated(front->game, RULE_ADVANCE, unit, "lost",
						"Is lost, with %s men", with_commas(men).chars),
				 &event_men_change, -men);
		leave_establishment(unit);
		unit->removed = true;
		drop_if_empty(force_of(unit));
		refresh_column(front, force_of(unit));
	}
	lift_siege(force);
	if (hex == NOWHERE)
		return;
	besieger->orders.besieges = NOWHERE;
	take_hex(front, RULE_ADVANCE, besieger, hex);
}

static void test_garrison(struct front *front, struct record *force, struct record *works)
{
	struct game *game = front->game;
	const struct column *place = column_of(front, works);
	struct morale_factors factors = { class_of(works), .dug_in = true };
	add_circumstances(&factors, works);
	event_begin(game, RULE_ADVANCE, works);
	cite(&game->play, "sieges");
	tell(&game->play, "Under siege. ");
	bool holds = campaign_passes_morale(&game->play, factors);
	remark(&game->play, "it %s", holds ? "holds out" : "surrenders");
	struct record *event = end_dated(game, works, holds ? "holds-out" : "surrendered");
	record_set_text(event, &entry_other, id_of(force->parent));
	if (place)
		tell_other(event, front, nation_number(front, force->parent), place->hex);
	if (!holds)
		surrender(front, force, works);
}

static int number(struct game *game, const char *name)
{
	return play_number(&game->play, CAMPAIGN_NUMBERS, name);
}

static void press_siege(struct front *front, struct record *force, struct map *tested)
{
	struct game *game = front->game;
	struct record *works = besieged_by(front, force);
	const struct column *place = column_of(front, works);
	if (!works || is_panicked(force) || !is_in_play(force)) {
		end_siege(front, force);
		return;
	}
	int month = record_whole(force, &field_siege_months) + 1;
	bool has_engineers = false, can_fall = item_of(works) != ITEM_FORTIFIED_AREA;
	EACH_UNIT_IN_PLAY(unit, force)
		has_engineers |= duty_of(&game->play, item_of(unit)) == DUTY_ENGINEERS &&
				 !record_has(unit, &field_ready);
	bool reduces = has_engineers && month >= number(game, "siege-months") && can_fall;
	record_set_number(force, &field_siege_months, month);
	struct record *event =
		announce_dated(game, RULE_ADVANCE, force, "siege", "Month %d of the siege of %s%s",
			       month, works_in_words(front, works).chars,
			       reduces ? ": the engineers have made a field unit of it" : "");
	if (place)
		tell_other(event, front, place->nation, place->hex);
	if (can_fall && !map_get(tested, id_of(works)) &&
	    month >=
		    number(game, item_of(works) == ITEM_FORT ? "fort-months" : "fortress-months")) {
		map_put(tested, id_of(works), works);
		test_garrison(front, force, works);
	}
}

void press_sieges(struct front *front)
{
	AUTO_ARMY nations = nations_by_name(front->game);
	struct map tested = { 0 };
	for (size_t i = 0; i < nations.count; i++)
		EACH_CHILD(force, nations.members[i])
			if (is_member(force) && record_has(force, &field_besieging))
				press_siege(front, force, &tested);
	map_free(&tested);
}
