/* The end of a turn, when timers run down and the smoke lifts; and the end of a day. */
#include "record/clock.h"
#include "sets/johnny_reb/set.h"

/* The turns that are left after this one, or -1 if nothing was being counted. */
static int count_down(const struct unit *unit, const struct field *timer)
{
	int left = fact_or(unit, timer, 0) - 1;
	if (left > 0)
		record_set_number(writable(unit), timer, left);
	else
		record_clear(writable(unit), timer);
	return left;
}

static void tend_officer(const struct unit *unit)
{
	struct game *game = unit->game;
	struct record *record = unit->record;
	int left = count_down(unit, &field_officer_turns);
	if (left > 0)
		announce(game, RULE_NEXT_TURN, record, "officer-out",
			 "The officer is out for %d more turn%s", left, plural(left));
	if (left == 0)
		announce(game, RULE_NEXT_TURN, record, "officer-back",
			 "The officer gives his benefits again");
	if (!any_wounded_officer.fits(record)) {
		if (left == 0)
			record_clear(record, &field_officer);
	} else if (fact_or(unit, &field_wound_rolled, 0) != game_turn(game) &&
		   roster_plays(&game->roster, &johnny_reb)) {
		event_begin(game, RULE_WOUND, record);
		johnny_reb_wound(unit, 0);
		event_end(game);
	}
}

void johnny_reb_end_turn(const struct unit *unit)
{
	struct game *game = unit->game;
	struct record *record = unit->record;
	tend_officer(unit);
	int left = is_barred(game, record, &action_obey) ? -1 : count_down(unit, &field_clearing);
	if (left > 0)
		announce(game, RULE_NEXT_TURN, record, "clearing",
			 "The crew needs %d more turn%s to clear the slope", left, plural(left));
	if (left == 0)
		announce(game, RULE_NEXT_TURN, record, "cleared",
			 "The slope is cleared, and the guns may fire");
	EACH_FIELD(field, &field_sight, &field_retaken, &field_smoke_due)
		record_clear(record, *field);
	if (record_clear(record, &field_smoke))
		announce(game, RULE_NEXT_TURN, record, "smoke-lifts", "The smoke lifts");
}

/* Captors lose each grade that they gained today. Only the log knows of those, in any game. */
static void lower_captors(struct game *game, const struct record *event)
{
	struct record *unit = map_get(&game->roster.by_id, record_text(event, &event_unit));
	const char *outcome = record_text(event, &event_outcome);
	int training = record_choice(unit, &field_training);
	if (!outcome || !strstr(outcome, JR_FOR_THE_BATTLE) || training <= 0 || !is_in_play(unit))
		return;
	record_set_choice(unit, &field_training, training - 1);
	announce(game, RULE_OVERNIGHT, unit, "upgrade-ends", "Is %s again%s",
		 trainings.list[training - 1],
		 record_has(unit, &field_morale_point) ? "; set its morale_point from the rulebook"
						       : "");
}

void johnny_reb_end_day(struct game *game)
{
	EACH_RECORD(record, &game->roster)
		if (record->type == RECORD_EVENT && has_rule(record, RULE_SURRENDER) &&
		    day_of(record) == day_of(game->roster.game))
			lower_captors(game, record);
		else if (is_member(record) && record_has(record, &field_opening_volley))
			record_set_flag(record, &field_opening_volley, true);
}
