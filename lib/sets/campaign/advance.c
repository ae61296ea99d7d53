/* The calendar: a month at a time, with the accounts closed as each year ends. */
#include "sets/campaign/map/week.h"
#include "sets/campaign/order.h"
#include "sets/campaign/siege.h"

#include <limits.h>

static const struct field event_bill = DETAIL("bill", NUMBER);

static int number(struct game *game, const char *name)
{
	return play_number(&game->play, CAMPAIGN_NUMBERS, name);
}

static void make_regulars(struct game *game, struct record *force)
{
	bool any = false;
	EACH_UNIT_IN_PLAY(unit, force)
		if ((class_of(unit) == CLASS_VOLUNTEER || class_of(unit) == CLASS_CONSCRIPT) &&
		    !record_has(unit, &field_ready)) {
			record_set_choice(unit, &field_class, CLASS_REGULAR);
			any = true;
		}
	if (any)
		announce_dated(game, RULE_ADVANCE, force, "regulars",
			       "Its volunteers and conscripts are now regulars");
}

/* The smallest force has the least. Works cost next to nothing, and so are given up last. */
static long long claim_to_pay(struct play *play, struct record *force)
{
	return is_unit(force) && is_works(play, force) ? LLONG_MAX : men_in_force(force);
}

/* The force that is the first to go unpaid, or NULL if none has any upkeep. */
static struct record *least_of_the_paid(struct play *play, struct record *nation)
{
	struct record *least = NULL;
	EACH_CHILD(force, nation)
		if (upkeep_of(play, force) &&
		    (!least || claim_to_pay(play, force) < claim_to_pay(play, least)))
			least = force;
	return least;
}

/* A force loses its units from the last to the first, until the rest can be paid. */
static void send_unpaid_home(struct front *front, struct record *nation, money means)
{
	struct play *play = &front->game->play;
	for (struct record *force;
	     bill_of(play, nation) > means && (force = least_of_the_paid(play, nation));) {
		long long men = men_in_force(force);
		while (bill_of(play, nation) > means && upkeep_of(play, force)) {
			struct record *last = force;
			EACH_UNIT_IN_PLAY(unit, force)
				last = unit;
			leave_establishment(last);
			last->removed = true;
		}
		men -= men_in_force(force);
		event_begin(front->game, RULE_ADVANCE, force);
		cite(play, "unpaid");
		tell(play, "Cannot be paid, and %s men go home", with_commas(men).chars);
		record_set_whole(end_dated(front->game, force, "unpaid"), &event_men_change, -men);
		drop_if_empty(force);
		refresh_column(front, force);
	}
}

static void close_year(struct front *front, struct record *nation, enum debt debt)
{
	struct game *game = front->game;
	int year = year_now(nation);
	money before = record_money(nation, &field_treasury), bill = 0,
	      usual = record_money(nation, &field_income),
	      income = front->theatre ? revenue_of(front->theatre, nation_number(front, nation))
				      : usual;
	transact(game, RULE_ADVANCE, nation, "income", income, "Income for %d%s", year,
		 income == usual ? "" : ", from the cities that it holds");
	if (debt == DEBT_COSTS_TROOPS)
		send_unpaid_home(front, nation, income + (before > 0 ? before : 0));
	EACH_CHILD(force, nation) {
		money upkeep = upkeep_of(&game->play, force);
		if (upkeep)
			transact(game, RULE_ADVANCE, force, "upkeep", -upkeep, "Upkeep for %d",
				 year);
		else if (record_whole(next_in_play(force, force), &field_covered) == year)
			announce_dated(game, RULE_ADVANCE, force, "covered",
				       "Taking the field covered its upkeep for %d", year);
		bill += upkeep;
		make_regulars(game, force);
	}
	money after = record_money(nation, &field_treasury);
	struct record *event =
		announce_dated(game, RULE_ADVANCE, nation, "year-ends",
			       "%d ends with a bill of %s, and %s in the treasury", year,
			       money_text(bill).chars, money_text(after).chars);
	record_set(event, &event_bill, money_json(bill));
	if (after < 0 && after < before && debt == DEBT_IS_REFUSED)
		refuse_breach(
			game, RULE_ADVANCE, nation, limits.list[LIMIT_TREASURY],
			word("%s points short at the end of %d", money_text(-after).chars, year)
				.chars);
}

/* Returns whether any of it has become ready. */
static bool finish_building(struct game *game, struct record *force, int now)
{
	bool whole_is_ready = false, any = false;
	EACH_WITHIN(each, force) {
		const char *ready = record_text(each, &field_ready);
		if (!ready || month_of(ready) > now)
			continue;
		record_clear(each, &field_ready);
		record_clear(each, &field_mobilizing);
		if (!whole_is_ready)
			announce_dated(game, RULE_ADVANCE, each, "ready", "Is ready%s",
				       record_flag(each, &field_garrison) ? ", in garrison" : "");
		whole_is_ready |= each == force;
		any = true;
	}
	return any;
}

/* Where there is no map, a beaten army is taken to find shelter and stay there. */
enum shelter { IN_THE_OPEN, JUST_ARRIVED, RESTED };

static enum shelter shelter_of(const struct front *front, const struct column *column)
{
	return !column				       ? RESTED
	       : !is_sheltered(front->theatre, column) ? IN_THE_OPEN
	       : column->is_weary		       ? JUST_ARRIVED
						       : RESTED;
}

static void recover(struct game *game, struct record *force, enum shelter shelter)
{
	int state = record_choice(force, &field_state);
	if (state < 0 && !record_flag(force, &field_retreated))
		return;
	if (record_flag(force_of(force), &field_marching) ||
	    record_has(force_of(force), &field_besieging))
		return;
	if (state == UNIT_PANICKED) {
		record_set_choice(force, &field_state, UNIT_SHAKEN);
		announce_dated(game, RULE_ADVANCE, force, "shaken",
			       "Reaches a base, and is now only shaken");
	} else if (shelter == RESTED &&
		   (state == UNIT_SHAKEN || record_flag(force, &field_retreated))) {
		record_set_number(force, &field_rested, record_whole(force, &field_rested) + 1);
		if (record_whole(force, &field_rested) < number(game, "rest-months"))
			return;
		EACH_FIELD(field, &field_state, &field_retreated, &field_rested)
			record_clear(force, *field);
		announce_dated(game, RULE_ADVANCE, force, "recovered",
			       "Has rested and regrouped, and recovers its morale");
	}
}

static void release_hexes(struct game *game, struct record *nation, int now, bool tells)
{
	json_t *foraged = record_value(nation, &field_foraged), *date;
	const char *hex;
	void *next;
	json_object_foreach_safe(foraged, next, hex, date)
		if (month_of(json_string_value(date)) + 12 <= now) {
			if (tells)
				announce_dated(game, RULE_ADVANCE, nation, "hex-free",
					       "%s can be foraged again", hex);
			json_object_del(foraged, hex);
		}
}

/* A besieged force neither recovers nor takes in men, and one out of supply takes in none. */
static void tend_force(struct front *front, struct record *force)
{
	struct game *game = front->game;
	struct column *column = column_of(front, force);
	bool is_besieged = column ? front->theatre->at[column->hex].is_besieged
				  : is_barred(game, force, &action_resupply);
	enum shelter shelter = is_besieged ? IN_THE_OPEN : shelter_of(front, column);
	bool awaits_men = false;
	if (finish_building(game, force, month_now(force->parent)))
		refresh_column(front, force);
	EACH_WITHIN(each, force) {
		if (shelter != IN_THE_OPEN && is_member(each))
			recover(game, each, shelter);
		awaits_men |= record_has(each, &field_replacements);
	}
	if (awaits_men && !is_besieged && (!column || is_provided_for(front->theatre, column))) {
		receive_replacements(game, force);
		refresh_column(front, force);
	}
}

static void turn_calendar(struct front *front, struct record *nation)
{
	struct game *game = front->game;
	int now = month_now(nation) + 1,
	    conscription = month_of(record_text(nation, &field_conscription));
	record_set_text(nation, &field_date, date_of(now).chars);
	EACH_CHILD(force, nation) {
		if (force->removed)
			continue;
		tend_force(front, force);
		if (conscription >= 0 &&
		    now - conscription >= 12 * number(game, "conscription-years"))
			make_regulars(game, force);
	}
	release_hexes(game, nation, now, !front->atlas);
}

void end_month(struct front *front, const struct battling *battling, enum debt debt)
{
	AUTO_ARMY nations = nations_by_name(front->game);
	bool has_theatre = front->theatre;
	if (has_theatre)
		front_end_month(front, *battling);
	for (size_t i = 0; i < nations.count && has_theatre; i++)
		record_clear(nations.members[i], &field_week);
	for (size_t i = 0; i < nations.count; i++)
		if (month_now(nations.members[i]) % 12 == 11)
			close_year(front, nations.members[i], debt);
	for (size_t i = 0; i < nations.count; i++)
		turn_calendar(front, nations.members[i]);
	if (!has_theatre) {
		press_sieges(front);
		return;
	}
	/* Forces that have just become ready may have no room where they were raised. */
	front_make_room(front);
	EACH_COLUMN(column, front->theatre) {
		column->is_weary = false;
		if (record_has(column->record, &field_own_stance))
			column->orders.stance =
				(enum stance)record_choice(column->record, &field_own_stance);
		record_clear(column->record, &field_own_stance);
	}
	theatre_shut_in_besieged(front->theatre);
	keep_columns(front);
	front_read(front);
}

bool pass_month(struct front *front, const struct battling *battling, enum debt debt)
{
	for (bool is_over = !front->theatre; !is_over && !failed(&front->game->error);) {
		if (front_pass_week(front, *battling)) {
			front_settle(front);
			return false;
		}
		is_over = weeks_passed(front) >= WEEKS;
	}
	end_month(front, battling, debt);
	return true;
}

void tell_date(struct game *game, const struct record *nation, bool is_forecast)
{
	struct word date = date_of(month_now(nation));
	struct record *event = announce(game, RULE_ADVANCE, NULL, date.chars, "It %s %s",
					is_forecast ? "would then be" : "is now", date.chars);
	record_set_text(event, &event_date, date.chars);
}

int campaign_forecast_months(const struct game *game)
{
	return has_map(game) ? 1 : 12;
}

void campaign_advance(struct game *game, int months, bool is_forecast, bool fights)
{
	AUTO_ARMY nations = all_nations(game);
	AUTO_FRONT front = front_of(game);
	if (!nations.count || (fights && !needs_map(&front)))
		return;
	for (int month = 0; month < months && !failed(&game->error); month++) {
		pass_month(&front, &(struct battling){ .fights = fights },
			   is_forecast ? DEBT_IS_IGNORED : DEBT_IS_REFUSED);
		if (game->roster.count > ROSTER_LIMIT)
			fail(&game->error, STATUS_DATA,
			     "the events would be over the limit of 1,000,000 records");
	}
	tell_date(game, *nations.members, is_forecast);
}
