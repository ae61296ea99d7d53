/* Raising units, fortifications and armies. */
#include "sets/campaign/acts.h"
#include "sets/campaign/map/cities.h"
#include "sets/campaign/news.h"

struct recruits {
	struct game *game;
	struct record *nation;
	enum troop_class troop_class;
	enum purchase purchase;
	int months;
};

static struct record *add_force(const struct recruits *recruits, const char *type,
				struct record *parent)
{
	struct record *record = add_member(recruits->game, type, parent);
	if (recruits->months)
		record_set_text(record, &field_ready,
				date_of(month_now(recruits->nation) + recruits->months).chars);
	return record;
}

static struct record *add_unit(const struct recruits *recruits, enum item item,
			       struct record *parent)
{
	struct play *play = &recruits->game->play;
	struct record *unit = add_force(recruits, "unit", parent);
	enum duty duty = duty_of(play, item);
	set_item(play, unit, item);
	record_set_number(unit, &field_men, full_strength(play, item));
	record_set_choice(unit, &field_class, recruits->troop_class);
	if (duty == DUTY_GARRISON || (duty != DUTY_WORKS && recruits->purchase == BUY_FOR_GARRISON))
		record_set_flag(unit, &field_garrison, true);
	else if (duty != DUTY_WORKS)
		record_set_number(unit, &field_covered, year_now(recruits->nation));
	return unit;
}

static struct record *add_army(const struct recruits *recruits, enum item standard)
{
	struct record *army = add_force(recruits, "formation", recruits->nation);
	record_set_choice(army, &field_echelon, ECHELON_ARMY);
	if (standard != ITEM_NONE) {
		record_set_choice(army, &field_item, standard);
		record_set_choice(army, &field_supplied_as, standard);
	}
	if (recruits->purchase == BUY_FOR_GARRISON)
		record_set_flag(army, &field_garrison, true);
	return army;
}

/* Returns the new army, or else the last of the new units. */
static struct record *add_records(const struct recruits *recruits, const struct force *force,
				  enum item standard, struct record *into)
{
	struct record *army = into ? NULL
			      : standard != ITEM_NONE || units_in(force) > 1
				      ? add_army(recruits, standard)
				      : NULL,
		      *unit = NULL;
	for (int item = 0; item < UNIT_KINDS; item++)
		for (int i = 0; i < force->counts[item]; i++) {
			unit = add_unit(recruits, item,
					army   ? army
					: into ? into
					       : recruits->nation);
			if (standard != ITEM_NONE)
				record_set_flag(unit, &field_establishment, true);
		}
	return army ? army : unit;
}

static struct record *army_to_join(struct game *game, const char *name, enum item standard)
{
	struct record *army = name ? game_find(game, name) : NULL;
	if (army && (army->type != RECORD_FORMATION || standard != ITEM_NONE))
		fail(&game->error, STATUS_USAGE, "--into: only units join, and only an army");
	return nation_of_force(game, army) ? army : NULL;
}

void raise_on(struct front *front, struct raising raising)
{
	struct game *game = front->game;
	struct play *play = &game->play;
	int item = names_find(&items, raising.force);
	enum item standard = item >= 0 && is_standard_army(item) ? (enum item)item : ITEM_NONE;
	struct force force = standard != ITEM_NONE || raising.all_infantry
				     ? standard_army(play, standard, raising.all_infantry)
				     : parse_force(play, raising.force);
	struct record *into = army_to_join(game, raising.into, standard);
	struct recruits recruits = {
		game, into ? record_nation(into) : campaign_nation(game, raising.nation),
		raising.troop_class, raising.in_garrison ? BUY_FOR_GARRISON : BUY_FOR_FIELD, 0
	};
	if (failed(&game->error))
		return;

	if (into)
		force_tries(game, RULE_RAISE, into, &action_resupply);
	struct census before = take_census(game, recruits.nation);
	struct terms terms = terms_for(recruits.nation, recruits.troop_class);
	struct price price = standard != ITEM_NONE
				     ? price_of(play, standard, recruits.purchase, terms)
				     : price_of_parts(play, &force, recruits.purchase, terms);
	long long men_before = into ? men_in_force(force_of(into)) : 0;
	recruits.months = raising.at_once ? 0 : price.months;
	struct record *raised = add_records(&recruits, &force, standard, into);
	if (!raised)
		return;
	if (raising.name)
		record_set_text(raised, &field_name, raising.name);
	if (raising.commander)
		record_set_text(raised, &field_commander, raising.commander);
	if (raising.great_captain)
		record_set_flag(raised, &field_great_captain, true);
	if (raising.great_captain && chosen_model(game) != MODEL_HISTORICAL)
		note_to(game_reporter(game), "as the rules are written, a great captain all but "
					     "settles a battle; see wg-campaign(1)");
	struct word place = station_new_force(front, raised, raising.place);
	struct record *event = transact(
		game, RULE_RAISE, raised, "raised", -price.points, "Raises %s %s%s%s%s",
		classes.list[recruits.troop_class], raising.force, place.chars,
		raising.in_garrison ? " in garrison" : "",
		recruits.months ? word(", ready %s", record_text(raised, &field_ready)).chars : "");
	if (raising.at_once)
		record_set_flag(event, &event_at_once, true);
	record_set_whole(event, &event_men_change, men_in_force(force_of(raised)) - men_before);
	enforce_limits(game, RULE_RAISE, recruits.nation, &before);
	refresh_column(front, force_of(raised));
}

void campaign_raise(struct game *game, struct raising raising)
{
	AUTO_FRONT front = front_of(game);
	raise_on(&front, raising);
}
