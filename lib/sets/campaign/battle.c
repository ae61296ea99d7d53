/* One battle: fought, told, and written back to the forces that were in it. */
#include "sets/campaign/battle.h"

#include "base/strings.h"

#define ARMY_DETAILS(prefix)                                                                       \
	{                                                                                          \
		DETAIL(prefix "loss", NUMBER), DETAIL(prefix "men", WHOLE),                        \
			DETAIL(prefix "standing", WHOLE), DETAIL(prefix "lost", WHOLE),            \
			DETAIL(prefix "stragglers", WHOLE), DETAIL(prefix "state", TEXT)           \
	}
#define SIDE_DETAILS(side)                                                                         \
	{                                                                                          \
		DETAIL(side, TEXT), DETAIL(side "_nation", TEXT), DETAIL(side "_armies", NAMES),   \
			DETAIL(side "_panicked", FLAG), ARMY_DETAILS(side "_"),                    \
			DETAIL(side "_loss_quartiles", NAMES), DETAIL(side "_panics", NUMBER),     \
			DETAIL(side "_commander", TEXT), DETAIL(side "_men_estimate", WHOLE),      \
			DETAIL(side "_lost_estimate", WHOLE)                                       \
	}

const struct side_details side_details[] = { SIDE_DETAILS("attacker"), SIDE_DETAILS("defender") };
const struct army_details ally_details = ARMY_DETAILS("");
const struct field event_model = DETAIL("model", TEXT);
const struct field event_at_once = DETAIL("at_once", FLAG);
const struct field event_dug_in = DETAIL("dug_in", FLAG);
const struct field event_rounds = DETAIL("rounds", WHOLE);

/* Rounded down, so that an army just short of a threshold does not seem to have reached it. */
static struct word percent_lost(const struct battle_army *army)
{
	return word("%d.%d%%", army_loss(army) / 100, army_loss(army) / 10 % 10);
}

static void tell_outcome(struct game *game, const struct battle_army *army)
{
	long long stragglers = army_stragglers(army);
	chronicle(&game->play, "%s %s %s, with %s men in the ranks and %s lost%s.", army->name,
		  army->state == STATE_SURRENDERED ? "has" : "is", army_states.list[army->state],
		  with_commas(army->men - army->lost).chars,
		  with_commas(army->lost - stragglers).chars,
		  stragglers ? word("; %s stragglers return", with_commas(stragglers).chars).chars
			     : "");
}

static void put_figures(struct record *event, const struct army_details *details,
			const struct battle_army *army)
{
	long long stragglers = army_stragglers(army);
	record_set_number(event, &details->loss, army_loss(army) / 100.0);
	record_set_whole(event, &details->men, army->men);
	record_set_whole(event, &details->standing, army->men - army->lost);
	record_set_whole(event, &details->lost, army->lost - stragglers);
	record_set_whole(event, &details->stragglers, stragglers);
	record_set_text(event, &details->state, army_states.list[army->state]);
}

static void name_commanders(struct record *event, const struct field *field,
			    const struct battle_side *records)
{
	AUTO_STRINGS names = { 0 };
	AUTO_TEXT list = { 0 };
	for (int i = 0; i < records->count; i++)
		if (record_text(records->each[i].force, &field_commander))
			strings_copy(&names, record_text(records->each[i].force, &field_commander));
	put_list(&list, strings_list(&names));
	if (list.length)
		record_set_text(event, field, list.chars);
}

static void account_for(struct game *game, const struct battle_army *army, enum victor side,
			const struct battle_side *records)
{
	const struct side_details *details = &side_details[side];
	struct record *event = EVENT(game);
	put_figures(event, &details->total, army);
	if (!army->part_count)
		tell_outcome(game, army);
	if (!records->count)
		return;
	struct record *leader = records->each->force;
	record_set_text(event, &details->leader, id_of(leader));
	record_set_text(event, &details->nation, id_of(record_nation(leader)));
	record_set_text(event, &event_date, date_of(month_now(record_nation(leader))).chars);
	record_copy(event, record_nation(leader), &field_week);
	name_commanders(event, &details->commander, records);
	for (int i = 0; i < army->part_count; i++) {
		struct record ally = { .json = json_object() };
		record_set_text(&ally, &event_unit, id_of(records->each[i].force));
		record_set_text(&ally, &entry_nation, id_of(record_nation(records->each[i].force)));
		put_figures(&ally, &ally_details, &army->parts[i]);
		json_array_append_new(record_open(event, &details->armies), ally.json);
		tell_outcome(game, &army->parts[i]);
		cite(&game->play, "coalitions");
	}
}

static void end_greenness(struct game *game, struct record *nation)
{
	if (record_flag(nation, &field_green)) {
		record_clear(nation, &field_green);
		announce_dated(game, RULE_BATTLE, nation, "blooded",
			       "Its troops have fought a major battle, and are no longer green");
	}
}

static bool is_major(struct game *game, const struct engagement *engagement)
{
	const struct battle_army *armies = engagement->battle.armies;
	struct play quiet = play_quietly(&game->play);
	int least = play_number(&quiet, "campaign/battle", "major-men");
	return engagement->battle.rounds && !engagement->is_minor &&
	       armies[ATTACKER].men >= least && armies[DEFENDER].men >= least;
}

static void battle_begin(const struct front *front, struct engagement *engagement)
{
	event_begin(front->game, RULE_BATTLE, NULL);
	if (engagement->hex != NOWHERE)
		battle_tell_ground(front, engagement);
	battle_draw_up(&front->game->play, &engagement->battle);
}

void battle_by_dice(const struct front *front, struct engagement *engagement)
{
	if (failed(&front->game->error))
		return;
	battle_begin(front, engagement);
	battle_fight(&front->game->play, &engagement->battle);
	record_set_text(EVENT(front->game), &event_model, models.list[engagement->battle.model]);
}

void battle_by_table(const struct front *front, struct engagement *engagement,
		     const struct table_result *result)
{
	if (failed(&front->game->error))
		return;
	engagement->is_from_table = true;
	battle_begin(front, engagement);
	/* What the dice would have needed has no bearing on it. */
	trace_clear(&front->game->trace);
	cite(&front->game->play, "table");
	battle_settle(&front->game->play, &engagement->battle, result);
	record_set_text(EVENT(front->game), &event_model, "table");
}

static struct record *tell_result(struct game *game, const struct engagement *engagement)
{
	struct play *play = &game->play;
	const struct army_battle *battle = &engagement->battle;
	record_set_whole(EVENT(game), &event_rounds, battle->rounds);
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		account_for(game, &battle->armies[side], side, &engagement->camps[side]);
	if (!engagement->is_from_table)
		chronicle(play, "The hit rule is ours, not the article's: a modified %d hits.",
			  battle->hit_on);
	tell(play, "%s %s",
	     battle->victor == DRAW ? "Neither" : battle->armies[battle->victor].name,
	     battle->victor == DEFENDER ? "holds the field" : "wins");
	bool was_pursuit = battle->armies[ATTACKER].panicked || battle->armies[DEFENDER].panicked;
	if (engagement->is_from_table)
		tell(play, " on the table");
	else if (battle->rounds)
		tell(play, " after %d round%s", battle->rounds, plural(battle->rounds));
	else
		tell(play, "%s", was_pursuit ? " as the enemy runs" : " without a fight");
	conclude(play, "the attacker loses %s, and the defender %s",
		 percent_lost(&battle->armies[ATTACKER]).chars,
		 percent_lost(&battle->armies[DEFENDER]).chars);
	answer_choice(game, &victors, battle->victor);
	return event_end(game);
}

void battle_apply(struct front *front, struct engagement *engagement)
{
	struct game *game = front->game;
	const struct battle_side *camps = engagement->camps;
	struct record *event = failed(&game->error) ? NULL : tell_result(game, engagement);
	if (!event)
		return;
	add_estimates(game, event);
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		for (int i = 0; i < camps[side].count; i++) {
			battle_write_army(front, army_in(&engagement->battle.armies[side], i),
					  &camps[side].each[i]);
			if (is_major(game, engagement))
				end_greenness(game, record_nation(camps[side].each[i].force));
		}
	if (engagement->hex != NOWHERE)
		battle_leave_field(front, engagement);
}

void campaign_battle(struct game *game, const struct battle_plan *plan)
{
	AUTO_FRONT front = front_of(game);
	struct engagement engagement = battle_muster(&front, plan, NULL);
	if (plan->trials.count && !failed(&game->error)) {
		battle_begin(&front, &engagement);
		battle_run_trials(game, &engagement.battle, plan->trials);
	} else {
		battle_by_dice(&front, &engagement);
		battle_apply(&front, &engagement);
		keep_columns(&front);
	}
	engagement_free(&engagement);
}
