#include "rules/campaign/staff/outlook.h"

#include "base/number.h"

const struct names tempers = { .list = LIST("cautious", "steady", "bold") };

int staff_number(const struct outlook *outlook, const char *name)
{
	return play_number(outlook->papers.play, "campaign/computer", name);
}

int temper_number(const struct outlook *outlook, const char *name)
{
	struct play *play = outlook->papers.play;
	return row_whole(play_chart(play, "campaign/tempers", tempers.list[outlook->books->temper]),
			 name);
}

int staff_roll(struct outlook *outlook, int count)
{
	return (int)stream_below(&outlook->papers.luck, count);
}

static bool is_anyones(const struct theatre *map, int nation, int city)
{
	(void)nation;
	return map->owners[city] != NOBODY;
}

int nearest_city(const struct outlook *outlook, int hex,
		 bool (*counts)(const struct theatre *, int, int))
{
	int nearest = NOWHERE;
	EACH_CITY(city, outlook->map->atlas)
		if (counts(outlook->map, outlook->nation, city) &&
		    (nearest == NOWHERE || hexes_apart(hex, city) < hexes_apart(hex, nearest)))
			nearest = city;
	return nearest;
}

static int by_size_of_foe(const void *one, const void *other)
{
	const struct foe *a = one, *b = other;
	return a->men != b->men ? COMPARE(b->men, a->men) : COMPARE(a->chief->hex, b->chief->hex);
}

static void find_foes(struct outlook *outlook)
{
	const struct theatre *map = outlook->map;
	int raiders = 0;
	EACH_COLUMN(column, map) {
		if (!column->is.has_troops ||
		    column != chief_enemy_at(map, outlook->nation, column->hex))
			continue;
		int city = nearest_city(outlook, column->hex, is_anyones);
		struct foe foe = { column, .is_invader = city != NOWHERE &&
							 are_friends(map, outlook->nation,
								     map->owners[city]) };
		foe.is_army = column->is.men >= staff_number(outlook, "raider-men");
		EACH_HEX_NEAR(hex, map->atlas, column->hex)
			foe.men += enemy_men_at(map, outlook->nation, hex);
		APPEND(outlook->foes, outlook->foe_count, foe);
	}
	EACH_FOE(foe, outlook)
		raiders += !foe->is_army;
	outlook->is_raided = raiders >= staff_number(outlook, "raiders");
	/* Where some are raiders, the rest are likely to run as well. */
	EACH_FOE(foe, outlook)
		foe->is_army &= !outlook->is_raided || foe->chief->is.is_large;
	SORT(outlook->foes, outlook->foe_count, by_size_of_foe);
}

struct outlook *outlook_new(struct staff_papers papers)
{
	struct outlook *outlook = allocate(1, sizeof *outlook);
	const struct nation_books *books = papers.books;
	outlook->papers = papers;
	outlook->map = papers.knowledge->map;
	outlook->books = books;
	outlook->nation = papers.knowledge->nation;
	outlook->capital = outlook->map->powers[outlook->nation].capital;
	outlook->odds = temper_number(outlook, "odds");
	find_foes(outlook);
	for (int i = 0; i < books->force_count; i++)
		if (books->forces[i].can_march)
			APPEND(outlook->agents, outlook->agent_count,
			       (struct agent){ &books->forces[i], *books->forces[i].column,
					       .divisions = books->forces[i].divisions,
					       .is_free = true });
	return outlook;
}

struct nation_plan outlook_finish(struct outlook *outlook)
{
	struct nation_plan plan = outlook->plan;
	free(outlook->foes);
	free(outlook->agents);
	free(outlook);
	return plan;
}

void nation_plan_free(struct nation_plan *plan)
{
	free(plan->steps);
	strings_free(&plan->aims);
}

void add_plan_step(struct outlook *outlook, struct plan_step step)
{
	APPEND(outlook->plan.steps, outlook->plan.count, step);
}

void add_aim_at(struct outlook *outlook, const char *aim, int hex)
{
	struct word said = word("%s %s", aim, label_or_number(outlook->map->atlas, hex).chars);
	if (!is_among(said.chars, strings_list(&outlook->plan.aims)))
		strings_copy(&outlook->plan.aims, said.chars);
}

int month_of_march(const struct outlook *outlook, const struct column *column)
{
	const struct map_numbers *numbers = &outlook->map->numbers;
	return numbers->goings[column->is.kind].month *
	       season_percent(numbers, outlook->papers.knowledge->month % 12 + 1) / 100;
}

long long strength_of_agent(const struct outlook *outlook, const struct agent *agent)
{
	bool is_inspired = agent->books && agent->books->has_great_captain;
	return (long long)agent->column.is.men *
	       (is_inspired ? staff_number(outlook, "captain-percent") : 100) / 100;
}

long long strength_to_beat(const struct outlook *outlook, const struct foe *foe)
{
	int land = outlook->map->atlas->tiles[foe->chief->hex].land;
	return foe->men * outlook->odds / 100 *
	       (land > LAND_DESERT ? staff_number(outlook, "rough-percent") : 100) / 100;
}

long long foe_near(const struct outlook *outlook, int hex, int reach)
{
	EACH_FOE(foe, outlook)
		if (hexes_apart(hex, foe->chief->hex) <= reach)
			return foe->men;
	return 0;
}

struct nation_plan plan_operations(struct staff_papers papers)
{
	struct outlook *outlook = outlook_new(papers);
	plan_recovery(outlook);
	if (outlook->map->powers[outlook->nation].enemies) {
		plan_defence(outlook);
		plan_offence(outlook);
	}
	plan_purchases(outlook);
	return outlook_finish(outlook);
}
