/* From a game that was played on a table, or a few figures, to each unit's losses in the campaign.
 */
#include "base/file.h"
#include "game/battle/battle.h"
#include "game/carried.h"
#include "game/intake.h"
#include "record/strength.h"
#include "scenario/campaign/encounter.h"
#include "sets/one_hour/set.h"
#include "sets/stands.h"

/* What was lost, of so much. */
struct portion {
	double lost, whole;
};

static int men_lost(const struct fighter *unit, struct portion portion)
{
	return portion.whole > 0 ? (int)(unit->men * portion.lost / portion.whole + 0.5) : 0;
}

/* A battery may lose its guns and keep its men, so it is the worst of a piece's counts. */
static double share_lost(const struct game *played, const struct record *piece)
{
	double worst = !is_in_play(piece);
	EACH_FIELD(count, &field_men, &field_guns, count_of(piece)) {
		struct strength strength = strength_in(piece, *count, game_scale(played));
		if (strength.start > 0)
			worst = greater(worst, 1 - (double)strength.left / strength.start);
	}
	return worst;
}

/* A piece that was merged has given its men to another, and one that was left out has lost none. */
static struct portion portion_on_table(const struct game *played, struct record *member)
{
	struct portion portion = { 0 };
	EACH_WITHIN(piece, member) {
		const struct field *count =
			record_has(piece, &field_men) ? &field_men : count_of(piece);
		if (!is_unit(piece) || !count || record_choice(piece, &field_state) == UNIT_MERGED)
			continue;
		double start = strength_in(piece, count, game_scale(played)).start;
		portion.whole += start;
		portion.lost += start * share_lost(played, piece);
	}
	return portion;
}

/* Of the pieces of one army and arm; or, for an arm that had none, of all that side's. */
static struct portion portion_on_board(const struct encounter *encounter, const struct game *played,
				       const struct board_line_up *line_up, enum victor side,
				       int army, enum duty duty)
{
	int broken = table_number(encounter, "broken-percent");
	struct portion own = { 0 }, all = { 0 };
	for (int i = 0; i < line_up->count; i++) {
		const struct record *piece =
			map_get(&played->roster.by_id, table_id(side, i, -1).chars);
		int percent =
			!piece ? 0
			: !is_in_play(piece)
				? broken
				: least_of(broken, record_whole(piece, &field_hits) *
							   table_number(encounter, "hit-percent"));
		all = (struct portion){ all.lost + percent, all.whole + 100 };
		if (line_up->pieces[i].army == army &&
		    line_up->pieces[i].duty == duty_on_board(duty))
			own = (struct portion){ own.lost + percent, own.whole + 100 };
	}
	return own.whole > 0 ? own : all;
}

static void count_played_losses(const struct encounter *encounter, const struct game *played,
				enum victor side, int *lost)
{
	const struct board_line_up line_up = has_board(played) ? line_up_for_board(encounter, side)
							       : (struct board_line_up){ 0 };
	for (int place = 0; place < encounter->engagement.camps[side].count; place++) {
		const struct battle_army *army =
			army_in(&encounter->engagement.battle.armies[side], place);
		for (int i = 0; i < army->count; i++)
			*lost++ = men_lost(
				&army->units[i],
				has_board(played)
					? portion_on_board(encounter, played, &line_up, side, place,
							   duty_of(&encounter->front->game->play,
								   army->units[i].item))
					: portion_on_table(
						  played, map_get(&played->roster.by_id,
								  table_id(side, place, i).chars)));
	}
}

static void open_played(struct game *game, struct game *played, const char *path)
{
	struct reader reader;
	game_open(played, game->sets,
		  (struct listener){ .reporter = { keep_first_fault, &game->error, NULL } });
	if (reader_open(&reader, path, &game->error))
		roster_read(&played->roster, &reader, game_reporter(played), &game->error);
	reader_close(&reader);
	take_in_roster(played, game_reporter(played));
	carried_tables_use(played, false);
	game_link(played);
	if (!played->roster.game || played->roster.is_cut_short)
		fail(&game->error, STATUS_DATA, "%s: not a whole saved game", path);
}

static void read_played(const struct encounter *encounter, const char *path,
			struct table_result *result)
{
	struct game *game = encounter->front->game, played;
	open_played(game, &played, path);
	const char *mark = text_at(layout_of(played.roster.game), "campaign"),
		   *winner = record_text(played.roster.game, &field_winner);
	if (!equal(mark, encounter_mark(encounter).chars))
		fail(&game->error, STATUS_DATA,
		     mark ? "%s is another battle, or the armies have changed since it was set up"
			  : "%s was not set up from wg-campaign scenario; give --winner and "
			    "--losses",
		     path);
	if (!winner)
		fail(&game->error, STATUS_DATA, "%s is not over; end it with wg-game end", path);
	result->victor = DRAW;
	for (enum victor side = ATTACKER; side <= DEFENDER && !failed(&game->error); side++) {
		const struct record *first =
			map_get(&played.roster.by_id, table_id(side, 0, -1).chars);
		if (is_on_side(first ? first : nation_leading(encounter, side), winner))
			result->victor = side;
		count_played_losses(encounter, &played, side, result->lost[side]);
	}
	game_close(&played);
}

/* Each unit takes what is due up to it, less what was taken before, so that the shares add up. */
static void share_losses(const struct battle_army *army, double percent, int *lost)
{
	long long men = 0, taken = 0;
	for (int i = 0; i < army->count; taken += lost[i++]) {
		men += army->units[i].men;
		lost[i] = (int)((long long)((double)men * percent / 100 + 0.5) - taken);
	}
}

static enum victor victor_named(const struct encounter *encounter, const char *name)
{
	for (enum victor side = ATTACKER; side <= DEFENDER && names_find(&victors, name) < 0;
	     side++)
		for (int i = 0; i < encounter->engagement.camps[side].count; i++)
			if (is_on_side(encounter->engagement.camps[side].each[i].force, name))
				return side;
	return (enum victor)most_of(
		0, names_parse(&victors, name, STATUS_USAGE, &encounter->front->game->error));
}

static void read_figures(const struct encounter *encounter, struct table_report report,
			 struct table_result *result)
{
	struct error *error = &encounter->front->game->error;
	AUTO_FREE char *copy = copy_string(report.losses);
	char *figures[] = { copy, strchrnul(copy, ',') };
	if (*figures[DEFENDER])
		*figures[DEFENDER]++ = '\0';
	if (encounter->is_reversed)
		fail(error, STATUS_USAGE,
		     "%s is the attacker; name it first, and give its losses first",
		     encounter->engagement.battle.armies[ATTACKER].name);
	result->victor = victor_named(encounter, report.winner);
	for (enum victor side = ATTACKER; side <= DEFENDER; side++) {
		char *figure = trim(figures[side]);
		double percent = -1;
		figure[strlen(figure) - ends_with(figure, "%")] = '\0';
		if (!parse_decimal(figure, &percent) || percent < 0 || percent > 100)
			fail(error, STATUS_USAGE,
			     "--losses: give the attacker's and the defender's in percent, as "
			     "12,30");
		else if (percent == 100 && result->victor == side)
			fail(error, STATUS_USAGE, "--losses: the winner must have men left");
		else
			share_losses(&encounter->engagement.battle.armies[side], percent,
				     result->lost[side]);
	}
}

void take_table_result(struct game *game, struct opponents opponents, struct table_report report)
{
	AUTO_FRONT front = front_of(game);
	struct encounter encounter = encounter_of(&front, opponents);
	struct engagement *engagement = &encounter.engagement;
	struct table_result result = { 0 };
	for (enum victor side = ATTACKER; side <= DEFENDER; side++)
		result.lost[side] =
			allocate(engagement->battle.armies[side].count + 1, sizeof(int));
	if (!failed(&game->error) && report.played)
		read_played(&encounter, report.played, &result);
	else if (!failed(&game->error))
		read_figures(&encounter, report, &result);
	engagement->is_minor = report.is_minor;
	battle_by_table(&front, engagement, &result);
	battle_apply(&front, engagement);
	keep_columns(&front);
	free(result.lost[ATTACKER]);
	free(result.lost[DEFENDER]);
	engagement_free(engagement);
}
