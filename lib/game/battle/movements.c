/* Those who come, those who wait, and those who leave the table. */
#include "game/battle/battle.h"
#include "record/clock.h"
#include "record/strength.h"
#include "rules/arrival.h"

const struct field event_way = DETAIL("way", TEXT);

struct way entry_of(const struct battle *battle, const struct record *member)
{
	return way_kept(&battle->ground,
			record_value(nearest_with(member, &field_entry_plan), &field_entry_plan));
}

void set_entry(struct record *member, const struct ground *ground, struct way way)
{
	keep_way(record_open(member, &field_entry_plan), way);
	if (!record_has(member, &field_entry))
		record_set_text(member, &field_entry, way_in(ground, way).chars);
}

static bool is_due(const struct game *game, const struct record *member)
{
	return record_whole(member, &field_arrives) == game_turn(game) && is_in_play(member);
}

static bool comes_on_roll(struct game *game, struct record *member, int needed)
{
	event_begin(game, RULE_ARRIVAL_ROLL, member);
	bool comes = roll_to_arrive(&game->play, needed);
	answer_word(game, comes ? "comes" : "delayed");
	event_end(game);
	return comes;
}

void roll_for_arrivals(struct game *game)
{
	json_auto_t *come = json_object(); /* by the id that those who march together share */
	EACH_IN_CHAIN(member, &game->roster) {
		const json_t *plan = record_value(member, &field_entry_plan);
		const char *column = text_at(plan, "with") ? text_at(plan, "with") : id_of(member);
		if (!whole_at(plan, "roll") || !is_due(game, member))
			continue;
		if (!value_at(come, column))
			set_flag(come, column, comes_on_roll(game, member, whole_at(plan, "roll")));
		if (!flag_at(come, column))
			record_set_number(member, &field_arrives,
					  least_of(game_turn(game) + 1, field_arrives.most));
	}
}

/* What was told of a way out, made whole by an aim's way. It has no feature or edge if they differ.
 */
static struct way completed(const struct ground *ground, struct way told, struct way aim)
{
	struct way way = { told.feature ? told.feature : aim.feature,
			   told.edge != NO_EDGE ? told.edge : aim.edge };
	bool is_there = !way.feature || way.edge == NO_EDGE || aim.feature ||
			ends_at_edge(ground, way.feature, way.edge, &(struct point){ 0 });
	return is_there && way_lies_on(way, aim) ? way : (struct way){ NULL, NO_EDGE };
}

static struct way way_out(struct game *game, const struct battle *battle, int side, struct way told)
{
	struct way found = { NULL, NO_EDGE };
	if (!told.feature && told.edge != NO_EDGE)
		return told;
	EACH_AIM(aim, &battle->aims) {
		struct way way = completed(&battle->ground, told, aim->where);
		if (aim->kind != AIM_EXIT || !is_aim_of(aim, side) || !is_way(way))
			continue;
		if (is_way(found) && (found.feature != way.feature || found.edge != way.edge))
			fail(&game->error, STATUS_USAGE, "did it leave %s, or %s? Give --by%s",
			     way_in(&battle->ground, found).chars,
			     way_in(&battle->ground, way).chars,
			     found.feature == way.feature ? " and --edge" : "");
		found = way;
	}
	if (is_way(found) || told.feature)
		return is_way(found) ? found : told;
	if (battle->postings[side].edge == NO_EDGE)
		fail(&game->error, STATUS_USAGE, "say where it left the table, with --by");
	return (struct way){ NULL, battle->postings[side].edge };
}

void take_off(struct record *member, struct way way)
{
	record_set_flag(member, &field_off_table, true);
	record_clear(member, &field_exit_way);
	keep_way(record_open(member, &field_exit_way), way);
}

void game_exit(struct game *game, const char *names, const char *typed, int edge)
{
	AUTO_BATTLE battle = battle_of(game->roster.game);
	AUTO_ARMY named = game_find_each(game, names);
	if (!needs_battle(game) || !may_end_turn(game) || refuse_if_ended(game))
		return;
	bool is_edge = !feature_named(&battle.ground, typed) && names_find(&edges, typed) >= 0;
	const struct way told = { typed && !is_edge ? place_typed(game, &battle, typed) : NULL,
				  is_edge ? names_find(&edges, typed) : edge };
	for (size_t i = 0; i < named.count && !failed(&game->error); i++) {
		struct record *member = named.members[i];
		struct way way = way_out(game, &battle, side_index(&battle, member), told);
		refuse(game, RULE_EXIT, member, unit_barred(UNIT(game, member), &action_test));
		/* A formation takes all who are on the table, but a unit leaves its battery behind.
		 */
		EACH_WITHIN(each, is_unit(member) ? NULL : member)
			if (is_in_play(each) && !is_awaited(&game->roster, each) &&
			    !record_flag(each, &field_off_table))
				take_off(each, way);
		take_off(member, way);
		bool has_aim = false, meets_aim = false;
		EACH_AIM(aim, &battle.aims)
			if (aim->kind == AIM_EXIT && is_aim_of(aim, side_index(&battle, member))) {
				has_aim = true;
				meets_aim |= way_lies_on(way, aim->where);
			}
		record_set_text(announce(game, RULE_EXIT, member, "exits", "Leaves the table %s%s",
					 way_in(&battle.ground, way).chars,
					 has_aim && !meets_aim && !is_enemy(&game->roster, member)
						 ? ", which is not the way of its side's aim"
						 : ""),
				&event_way, way_name(way).chars);
	}
}

#define EACH_WAIT(each)                                                                            \
	EACH_FIELD(each, &field_waits_for_attack, &field_waits_for_turn, &field_waits_for_range)

struct word wait_in_words(const struct record *member)
{
	AUTO_TEXT until = { 0 };
	if (record_flag(member, &field_waits_for_attack))
		text_put(&until, "it is attacked");
	if (record_has(member, &field_waits_for_turn))
		text_add_part(&until, " or ", "turn %d",
			      record_whole(member, &field_waits_for_turn));
	if (record_has(member, &field_waits_for_range))
		text_add_part(&until, " or ", "an enemy is within %s",
			      in_inches(record_number(member, &field_waits_for_range)).chars);
	return until.length ? word("until %s", until.chars) : NO_WORD;
}

bool end_wait(struct game *game, struct record *member)
{
	bool was_waiting = *wait_in_words(member).chars;
	EACH_WAIT(field)
		record_clear(member, *field);
	if (was_waiting)
		announce_aside(game, RULE_WAKE, member, "wakes",
			       "Waits no longer, and takes orders");
	return was_waiting;
}

void game_wake(struct game *game, const char *names)
{
	AUTO_ARMY named = game_find_each(game, names);
	for (size_t i = 0; i < named.count; i++) {
		bool was_waiting = false;
		EACH_ABOVE(above, named.members[i])
			was_waiting |= end_wait(game, above);
		EACH_WITHIN(each, named.members[i])
			was_waiting |= end_wait(game, each);
		if (!was_waiting)
			fail(&game->error, STATUS_DATA, "%s is not waiting",
			     id_of(named.members[i]));
	}
}

void wake_for_attack(struct game *game, struct record *member)
{
	for (; member; member = member->parent)
		if (record_flag(member, &field_waits_for_attack))
			end_wait(game, member);
}

/* Whether an edit is a loss, or a marker such as fire leaves. */
static bool shows_attack(const struct game *game, const struct record *event,
			 const struct record *member)
{
	const char *key;
	json_t *value;
	json_object_foreach(record_value(event, &event_changes), key, value) {
		const struct field *field = field_with_key(&game->schema, key);
		bool is_set = json_is_true(value) || json_is_string(value) ||
			      json_number_value(value) > 0;
		if (field &&
		    (field->topic == TOPIC_CONDITION
			     ? is_set
			     : field->topic == TOPIC_STRENGTH && start_field(field) &&
				       record_whole(member, field) < start_of(member, field)))
			return true;
	}
	return false;
}

void end_waits(struct game *game)
{
	EACH_RECORD(record, &game->roster) {
		int turn = is_member(record) ? record_whole(record, &field_waits_for_turn) : 0;
		if (turn && turn <= game_turn(game))
			end_wait(game, record);
		struct record *edited =
			is_new(record) && has_rule(record, RULE_SET)
				? map_get(&game->roster.by_id, record_text(record, &event_unit))
				: NULL;
		if (edited && shows_attack(game, record, edited))
			wake_for_attack(game, edited);
	}
}
