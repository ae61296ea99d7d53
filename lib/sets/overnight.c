#include "sets/overnight.h"

#include "game/battle/battle.h"
#include "game/commands.h"
#include "record/clock.h"
#include "record/presence.h"
#include "record/strength.h"
#include "sets/links.h"
#include "sets/losses.h"
#include "sets/one_hour/set.h"
#include "sets/stands.h"

const struct field event_returned = DETAIL("returned", WHOLE);
const struct field event_counted_in = DETAIL("counted_in", TEXT);
const struct field event_men_returned = DETAIL("men_returned", WHOLE);

/* What a unit's stragglers are counted in. Guns do not straggle, though their crews do. */
static const struct field *stragglers_count(const struct record *unit)
{
	EACH_FIELD(count, &field_figures, &field_stands, &field_men, &field_hits)
		if (record_has(unit, *count))
			return *count;
	return NULL;
}

static int lost_of(const struct record *unit, const struct field *count)
{
	return count == &field_hits ? record_whole(unit, count)
				    : start_of(unit, count) - record_whole(unit, count);
}

static void bring_in_stragglers(struct game *game, struct record *unit, const struct field *count)
{
	struct play *play = &game->play;
	int lost = lost_of(unit, count) - record_whole(unit, &field_lost_for_good);
	if (lost <= 0)
		return;
	event_begin(game, RULE_OVERNIGHT, unit);
	const struct table *table = play_table(play, "scenario/stragglers");
	int roll = play_roll(play, table, "the stragglers"),
	    percent = row_whole(play_row(play, table, roll), "result"),
	    back = (int)divide_nearest((long long)lost * percent, 100),
	    men = record_whole(unit, &field_men);
	if (count == &field_hits)
		record_set_number(unit, count, record_whole(unit, count) - back);
	else if (back)
		change_strength(game, unit, count, back);
	record_set_number(unit, &field_lost_for_good, lost_of(unit, count));
	tell(play, "Stragglers roll %d, for %d%%", roll, percent);
	conclude(play, "%s of the day's %s %s %s", with_commas(back).chars, with_commas(lost).chars,
		 count->key, count == &field_hits ? "are rallied off" : "come back");
	record_set_whole(EVENT(game), &event_returned, back);
	record_set_text(EVENT(game), &event_counted_in, count->key);
	record_set_whole(EVENT(game), &event_men_returned, record_whole(unit, &field_men) - men);
	answer_word(game, "stragglers");
	event_end(game);
}

/* A wounded officer who stayed in the field goes to the surgeon now. */
static void relieve_officer(struct game *game, struct record *record)
{
	int fate = record_choice(record, &field_officer);
	AUTO_FREE char *fallen = copy_string(
		surname_of(record) ? record_text(record, &field_commander) : "The officer");
	if (fate < OFFICER_WOUNDED)
		return;
	replace_commander(game, record);
	event_begin(game, RULE_OVERNIGHT, record);
	tell(&game->play, "%s (%s) gives place to %s", fallen,
	     spoken(field_officer.names->list[fate]).chars,
	     surname_of(record) ? record_text(record, &field_commander) : "another");
	if (surname_of(record))
		record_set_text(EVENT(game), &event_predecessor, fallen);
	cite(&game->play, "overnight");
	answer_word(game, "successor");
	event_end(game);
}

static void spend_night(const struct unit *unit)
{
	struct game *game = unit->game;
	struct record *record = unit->record;
	int state = record_choice(record, &field_state);
	if (is_awaited(&game->roster, record) && !is_awaited(&game->roster, record->parent))
		announce(game, RULE_OVERNIGHT, record, "arrives", "Comes up in the night");
	if (state >= 0) {
		record_clear(record, &field_state);
		announce(game, RULE_OVERNIGHT, record, "rallies", "Rallies, and is no longer %s",
			 field_state.names->list[state]);
	}
	if (is_unit(record) && stragglers_count(record))
		bring_in_stragglers(game, record, stragglers_count(record));
	relieve_officer(game, record);
	/* The enemy remembers its weapon. */
	if (record_flag(record, &field_has_fired) && record_clear(record, &field_has_fired))
		record_set_flag(record, &field_revealed, true);
}

static void clear_daily(struct record *record, const struct field *const *fields)
{
	for (; *fields; fields++)
		if ((*fields)->is_daily)
			record_clear(record, *fields);
}

void game_overnight(struct game *game)
{
	struct record *head = game->roster.game;
	if (!may_end_turn(game) || refuse_if_ended(game))
		return;
	count_turn_held(game);
	EACH_MEMBER(record, &game->roster)
		if (record->type == RECORD_NATION)
			fail(&game->error, STATUS_DATA,
			     "a campaign goes by months; see wg-campaign advance");
	EACH_IN_CHAIN(record, &game->roster)
		if (is_in_play(record))
			work_on(UNIT(game, record), spend_night);
	EACH_SET(set, game)
		if ((*set)->end_day)
			(*set)->end_day(game);
	EACH_MEMBER(record, &game->roster)
		clear_daily(is_in_play(record) ? record : NULL, game->schema.members);
	clear_daily(head, game->schema.game);
	record_set_number(head, &field_day, day_of(head) + 1);
	game_begin_turn(game, RULE_OVERNIGHT, 1);
}
