/* The score of a game as its records stand. */
#include "game/battle/battle.h"
#include "ground/aim_words.h"

const struct field score_points = DETAIL("points", WHOLE), score_aims = DETAIL("aims", NAMES),
		   score_is_partial = DETAIL("partial", FLAG);

struct scorer {
	const struct roster *roster;
	const struct battle *battle;
	unsigned on_table; /* a bit for each side that has anyone there */
};

static struct scorer scorer_for(const struct roster *roster, const struct battle *battle)
{
	struct scorer scorer = { roster, battle, 0 };
	EACH_MEMBER(unit, roster)
		if (is_unit(unit) && is_in_play(unit) && !record_flag(unit, &field_off_table))
			scorer.on_table |= 1U << side_index(battle, unit);
	return scorer;
}

struct army troops_of(struct record *member)
{
	struct army troops = { 0 };
	for (int takes_guns = 0; takes_guns <= 1 && !troops.count; takes_guns++)
		EACH_UNIT_OF(unit, member)
			if (takes_guns || !is_battery(unit))
				army_add(&troops, unit);
	if (!troops.count)
		army_add(&troops, member);
	return troops;
}

/* Whether a member has been destroyed or, for an aim to exit, all that is left of it has gone. */
static bool is_done(const struct battle *battle, const struct aim *aim, struct record *member)
{
	AUTO_ARMY troops = troops_of(member);
	size_t in_play = 0, gone = 0;
	for (size_t i = 0; i < troops.count; i++) {
		const struct record *unit = troops.members[i];
		in_play += is_in_play(unit);
		gone += is_in_play(unit) && record_flag(unit, &field_off_table) &&
			way_lies_on(way_kept(&battle->ground, record_value(unit, &field_exit_way)),
				    aim->where);
	}
	return aim->kind == AIM_EXIT ? in_play && gone == in_play : !in_play;
}

bool counts_for(const struct aim *aim, const struct record *member)
{
	if (aim->unit)
		return equal(id_of(member), aim->unit);
	return record_choice(member, &field_state) != UNIT_MERGED &&
	       (aim->counts_brigades ? ranks_as_brigade(member) && !is_battery(member)
				     : is_unit(member));
}

static struct evidence ask_records(const void *context, const struct aim *aim)
{
	const struct scorer *scorer = context;
	struct evidence evidence = { 0 };
	if (is_about_place(aim->kind)) {
		struct holding holding =
			holding_of(scorer->roster->game, scorer->battle, aim->where.feature);
		evidence.present =
			!holding.is_known && aim->is_occupied ? BOTH_PRESENT : holding.present;
		evidence.present &= scorer->on_table;
		evidence.tenure = holding.tenure;
		return evidence;
	}
	EACH_MEMBER(member, scorer->roster) {
		int owner = side_number(scorer->battle, side_of(member)),
		    side = aim->kind == AIM_EXIT ? owner : !owner;
		if (owner == NO_SIDE || !counts_for(aim, member))
			continue;
		evidence.out_of[side]++;
		evidence.counted[side] += is_done(scorer->battle, aim, member);
	}
	return evidence;
}

struct score score_now(struct game *game, const struct battle *battle)
{
	int left[SIDES] = { 0, 0 };
	EACH_SET(set, game)
		if ((*set)->find_holders)
			(*set)->find_holders(game);
	EACH_MEMBER(member, &game->roster)
		if (is_unit(member) && is_in_play(member) &&
		    side_number(battle, side_of(member)) != NO_SIDE)
			left[side_number(battle, side_of(member))]++;
	const struct scorer scorer = scorer_for(&game->roster, battle);
	return score_of(&battle->aims, ask_records, &scorer, left);
}

static json_t *aim_as_it_stands(const struct scorer *scorer, const struct aim *aim, int side,
				bool is_met, bool knows_strength)
{
	struct evidence evidence = ask_records(scorer, aim);
	AUTO_TEXT words = { 0 };
	put_aim(&words, &scorer->battle->ground, aim, "its");
	json_t *line = json_pack("{ss,so,ss,si,sb,sb}", "kind", aim_kinds.list[aim->kind], "text",
				 json_text(words.chars), "worth", aim_worth(aim).chars, "points",
				 aim->points, "sudden", aim->is_sudden, "met", is_met);
	if (!is_about_place(aim->kind) || aim->turns)
		set_whole(line, "count",
			  aim->turns ? (is_met ? aim->turns : evidence.tenure.run[side])
				     : evidence.counted[side]);
	/* The number that a share comes to would tell how many there are. */
	if (aim->turns || (!is_about_place(aim->kind) && (!aim->percent || knows_strength)))
		set_whole(line, "needs",
			  aim->turns ? aim->turns : count_needed(aim, &evidence, side));
	return line;
}

json_t *scores_of(struct game *game, const char *viewer)
{
	const struct record *head = game->roster.game;
	AUTO_BATTLE battle = battle_of(head);
	if (!*battle.sides[1])
		return NULL;
	const struct scorer scorer = scorer_for(&game->roster, &battle);
	const struct score score = score_now(game, &battle);
	bool has_ended = record_has(head, &field_ended),
	     knows_all = !viewer || battle.has_open_aims || has_ended;
	AUTO_TEXT verdict = { 0 };
	put_verdict(&verdict, &battle.aims, &score, battle.sides,
		    record_has(head, &field_winner) ? "wins" : "would win");
	json_t *scores = json_array();
	for (int side = 0; side < SIDES; side++) {
		struct record line = { .json = record_json("score") };
		bool is_partial = !knows_all && side != side_number(&battle, viewer);
		json_t *aims = json_array();
		int points = 0;
		EACH_AIM(aim, &battle.aims) {
			bool is_met = score.met[side] >> (aim - battle.aims.each) & 1;
			if (!is_aim_of(aim, side) || (is_partial && aim->is_secret))
				continue;
			int counted = aim->kind == AIM_EXIT ? side : !side;
			json_array_append_new(
				aims, aim_as_it_stands(
					      &scorer, aim, side, is_met,
					      !viewer || counted == side_number(&battle, viewer)));
			points += is_met ? aim->points : 0;
		}
		record_set_text(&line, &field_side, battle.sides[side]);
		record_set_number(&line, &score_points, points);
		record_set(&line, &score_aims, aims);
		record_set_flag(is_partial ? &line : NULL, &score_is_partial, true);
		record_copy(&line, head, &field_winner);
		record_set_text(knows_all ? &line : NULL, &field_verdict, verdict.chars);
		record_copy(has_ended || !knows_all ? &line : NULL, head, &field_verdict);
		json_array_append_new(scores, line.json);
	}
	return scores;
}

void keep_scores(struct game *game, const char *viewer)
{
	json_auto_t *scores = needs_battle(game) ? scores_of(game, viewer) : NULL;
	roster_keep_new(&game->roster);
	for (size_t i = 0; i < json_array_size(scores); i++)
		roster_add(&game->roster, json_incref(json_array_get(scores, i)));
}

bool needs_battle(struct game *game)
{
	return json_array_size(value_at(layout_of(game->roster.game), "sides")) == SIDES ||
	       fail(&game->error, STATUS_DATA,
		    "this game has no map or aims; set one up with wg-scenario");
}
