/* The end of a turn: timers run down, wounds are rolled for, and the smoke lifts. */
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
