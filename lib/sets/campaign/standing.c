/* How the nations stand: their cities, men, income and score. */
#include "base/grid.h"
#include "sets/campaign/map/front.h"

static const struct field standing_cities = DETAIL("cities", WHOLE);
static const struct field standing_men = DETAIL("men", WHOLE);
static const struct field standing_income = DETAIL("income", NUMBER);
static const struct field standing_score = DETAIL("score", WHOLE);

struct standing standing_of_nation(const struct front *front, struct record *nation)
{
	struct standing standing =
		front->theatre ? holdings_of(front->theatre, nation_number(front, nation))
			       : (struct standing){ 0 };
	EACH_UNIT_IN_PLAY(unit, nation)
		standing.men += is_being_raised(unit) ? 0 : record_whole(unit, &field_men);
	return standing;
}

static struct record standing_record(const struct front *front, struct record *nation,
				     bool is_known)
{
	struct record line = { .json = record_json("standing") };
	struct play quiet = play_quietly(&front->game->play);
	struct map_numbers numbers = map_numbers_for(&quiet, MAP_EUROPE);
	int number = nation_number(front, nation);
	struct standing standing = standing_of_nation(front, nation);
	record_set_text(&line, &entry_nation, id_of(nation));
	record_set_whole(&line, &standing_cities, standing.cities);
	if (!is_known)
		return line;
	record_set_whole(&line, &standing_men, standing.men);
	record_set(&line, &standing_income,
		   money_json(front->theatre ? revenue_of(front->theatre, number)
					     : record_money(nation, &field_income)));
	record_set_whole(&line, &standing_score, score_of_standing(&numbers, standing));
	return line;
}

static int by_score(const void *one, const void *other)
{
	int order =
		COMPARE(record_whole(other, &standing_score), record_whole(one, &standing_score));
	return order ? order
		     : strcmp(record_text(one, &entry_nation), record_text(other, &entry_nation));
}

void campaign_standing(struct game *game, const struct record *viewer)
{
	AUTO_ARMY nations = all_nations(game);
	AUTO_FRONT front = front_of(game);
	AUTO_FREE struct record *lines = allocate(nations.count + 1, sizeof *lines);
	for (size_t i = 0; i < nations.count; i++)
		lines[i] = standing_record(&front, nations.members[i],
					   !viewer || viewer == nations.members[i]);
	qsort(lines, nations.count, sizeof *lines, by_score);
	roster_keep_new_events(&game->roster);
	for (size_t i = 0; i < nations.count; i++)
		roster_add(&game->roster, lines[i].json);
}

void campaign_show_standing(struct text *out, const struct roster *roster, struct terminal terminal)
{
	struct grid grid = { .terminal = terminal };
	grid_columns(&grid, LIST("Nation", ">Cities", ">Men", ">Income", ">Score"));
	EACH_RECORD(line, roster) {
		grid_row(&grid);
		grid_put(&grid, 0, record_text(line, &entry_nation));
		grid_put(&grid, 1, with_commas(record_whole(line, &standing_cities)).chars);
		if (!record_has(line, &standing_score))
			continue;
		grid_put(&grid, 2, with_commas(record_whole(line, &standing_men)).chars);
		grid_put(&grid, 3, word("%.1f", record_number(line, &standing_income)).chars);
		grid_put(&grid, 4, with_commas(record_whole(line, &standing_score)).chars);
	}
	grid_print(out, &grid);
}
