/*
 * nations MAP GAMES OPPONENT [FIRST SEED]: the computer at war on "europe" or "america".
 * Against "computer", four nations of any temper fight until all are at peace, for at most six
 * years. Against "still", "rush", "raid" or "dig-in", it has two years against that script, with
 * equal forces. The map's rules are checked after every week.
 */
#include "sets/campaign/computer/computer.h"
#include "war.h"

enum opponent { COMPUTER, STILL, RUSH, RAID, DIG_IN };
static const struct names opponents = { .list = LIST("computer", "still", "rush", "raid",
						     "dig-in") };

struct contest {
	struct war war;
	enum opponent opponent;
	int nations, scripted; /* the number of the nation that a script plays, or NOBODY */
};

static void tell_refusal(void *war, struct error *error)
{
	insist(war, false, "refused: %s", error->message);
	error->status = STATUS_OK;
}

static int by_number(const void *one, const void *other)
{
	return COMPARE(*(const int *)one, *(const int *)other);
}

/* The nations have strips of the same number of cities, from west to east. A capital is in the
 * middle of its strip. */
static void found_nation(struct contest *contest, int nation, const char *const *forces)
{
	struct war *war = &contest->war;
	int count = war->place_count / contest->nations,
	    *own = war->places + (ptrdiff_t)nation * count;
	AUTO_TEXT cities = { 0 };
	for (int i = 0; i < count; i++)
		text_add_part(&cities, ",", "%04d", own[(i + count / 2) % count]);
	campaign_found(&war->game,
		       (struct founding){ names[nation], "1805-04", 20000000, .treasury = 280000000,
					  .income = 60000000, .half_levels = 7, .rifles_from = -1,
					  .model = (int)(strlen(*forces) % 2),
					  .temper = contest->opponent ? -1 : roll(war, 3),
					  .cities = cities.chars });
	for (int i = 0; forces[i]; i++)
		campaign_raise(
			&war->game,
			(struct raising){
				forces[i], names[nation], .at_once = true,
				.place = hex_number(own[i ? roll(war, count) : count / 2]).chars });
}

static void begin_contest(struct contest *contest, const char *map)
{
	const char *const *const armies[] = {
		LIST("field-army", "field-army", "expeditionary-army"),
		LIST("grand-army", "expeditionary-army", "fortress"),
		LIST("expeditionary-army", "field-army", "expeditionary-army", "fort")
	};
	struct war *war = &contest->war;
	game_open(&war->game, rule_sets,
		  (struct listener){ .reporter = { tell_refusal, war, NULL } });
	record_set_text(roster_game(&war->game.roster), &field_seed, war->seed.chars);
	take_luck(war, -1, 0);
	carry_map(&war->game, map, NULL);
	choose_places(war, contest->opponent ? 24 : MOST_PLACES);
	qsort(war->places, war->place_count, sizeof *war->places, by_number);
	for (int nation = 0, same = roll(war, COUNT(armies)); nation < contest->nations; nation++)
		found_nation(contest, nation,
			     armies[contest->opponent ? same : roll(war, COUNT(armies))]);
	war->front = front_of(&war->game);
	declare_on(&war->front, nation_of(war, 0), DECLARE_WAR, nation_of(war, 1));
	if (!contest->opponent)
		declare_on(&war->front, nation_of(war, 2),
			   roll(war, 2) ? DECLARE_ALLIANCE : DECLARE_WAR, nation_of(war, 1));
	memcpy(war->holders, war->front.theatre->holders, sizeof war->holders);
}

/* A script's order that is refused is simply not given. */
static void try_order(struct war *war, struct column *column, struct force_order order)
{
	give_order(&war->front, column->record, order, NULL);
	war->game.error.status = STATUS_OK;
}

/* The nearest city that it holds, or that the enemy holds with no troops there; or NOWHERE. */
static int nearest_to(const struct theatre *theatre, const struct column *column, bool is_own,
		      const bool *is_taken)
{
	int nearest = NOWHERE;
	EACH_CITY(city, theatre->atlas)
		if ((is_own ? theatre->holders[city] == column->nation
			    : is_enemy_city(theatre, column->nation, city) &&
				      !has_enemy(theatre, column->nation, city) &&
				      !is_taken[city]) &&
		    way_to(theatre, column, column->hex, city).length &&
		    (nearest == NOWHERE ||
		     hexes_apart(column->hex, city) < hexes_apart(column->hex, nearest)))
			nearest = city;
	return nearest;
}

/* Unlike the computer, the scripts see the whole map. The raider splits his armies into corps. */
static void follow_script(struct contest *contest, struct column *column, bool *is_taken)
{
	struct war *war = &contest->war;
	const struct theatre *theatre = war->front.theatre;
	int capital = theatre->powers[!contest->scripted].capital,
	    home = nearest_to(theatre, column, true, is_taken),
	    goal = contest->opponent == RUSH && theatre->holders[capital] != column->nation
			   ? capital
		   : contest->opponent == DIG_IN ? home
						 : nearest_to(theatre, column, false, is_taken);
	static const enum stance manners[] = {
		[RUSH] = STANCE_ATTACK, [RAID] = STANCE_AVOID, [DIG_IN] = STANCE_DEFEND
	};
	try_order(war, column,
		  (struct force_order){ ORDER_STANCE, .stance = manners[contest->opponent] });
	try_order(war, column,
		  (struct force_order){ ORDER_BASE, { most_of(0, home) }, .place_count = 1 });
	if (record_money(nation_of(war, contest->scripted), &field_treasury) > 40000000)
		try_order(war, column, (struct force_order){ .kind = ORDER_REPLACE });
	if (contest->opponent == RAID && column->is.men > 30000)
		try_order(war, column,
			  (struct force_order){ ORDER_DETACH,
						.units.counts[ITEM_INFANTRY_DIVISION] = 3 });
	if (goal == NOWHERE || goal == column->hex)
		return;
	is_taken[goal] = true;
	try_order(war, column, (struct force_order){ ORDER_MARCH, { goal }, .place_count = 1 });
}

static void play_script(void *context)
{
	struct contest *contest = context;
	struct war *war = &contest->war;
	AUTO_FREE bool *is_taken = allocate(HEXES, sizeof *is_taken);
	if (contest->opponent <= STILL)
		return;
	int seat = seat_of(&war->front, contest->scripted);
	EACH_COLUMN(column, war->front.theatre)
		if (column->nation == contest->scripted && is_present(column) && !column->is.works)
			follow_script(contest, column, is_taken);
	if (seat != NOWHERE && !is_shut_in_at(war->front.theatre, seat) &&
	    record_money(nation_of(war, contest->scripted), &field_treasury) > 60000000)
		raise_on(&war->front, (struct raising){ "expeditionary-army",
							.nation = names[contest->scripted] });
}

static void check_limits(struct war *war, int nation)
{
	struct census census = take_census(&war->game, nation_of(war, nation));
	for (enum limit limit = 0; limit < LIMIT_ENGINEERS; limit++)
		insist(war, !check_limit(&war->game.play, &census, limit).shortfall,
		       "%s breaks the %s limit", names[nation], limits.list[limit]);
}

/* Returns whether any nation is still at war. */
static bool play_month(struct contest *contest)
{
	struct war *war = &contest->war;
	enum steward stewards[NATIONS] = { 0 };
	bool is_at_war = false;
	for (int nation = 0; nation < contest->nations; nation++)
		stewards[nation] = nation == contest->scripted ? STEWARD_PLAYER : STEWARD_COMPUTER;
	play_nations(&war->front, stewards, play_script, contest);
	pass_checked_month(war, (struct battling){ .fights = true }, DEBT_COSTS_TROOPS);
	for (int nation = 0; nation < contest->nations; nation++) {
		if (nation != contest->scripted)
			check_limits(war, nation);
		is_at_war |= war->front.theatre->powers[nation].enemies != 0;
	}
	return is_at_war;
}

static int score_of(struct war *war, int nation)
{
	return score_of_standing(&war->front.theatre->numbers,
				 standing_of_nation(&war->front, nation_of(war, nation)));
}

/* Returns whether the computer was ahead; or, among computers, whether the war ended. */
static bool play_contest(const char *map, int seed, enum opponent opponent)
{
	AUTO_FREE struct contest *contest = allocate(1, sizeof *contest);
	struct war *war = &contest->war;
	bool is_at_war = true;
	contest->opponent = opponent;
	contest->nations = opponent ? 2 : NATIONS;
	contest->scripted = opponent ? seed % 2 : NOBODY;
	war->seed = word("%s-%d", map, seed);
	begin_contest(contest, map);
	for (int month = 0; month < (opponent ? 24 : 72) && is_at_war && !failed(&war->game.error);
	     month++)
		is_at_war = play_month(contest);
	insist(war, !failed(&war->game.error), "%s", war->game.error.message);
	bool is_good =
		opponent ? score_of(war, !contest->scripted) > score_of(war, contest->scripted)
			 : !is_at_war;
	text_free(&war->story);
	front_free(&war->front);
	game_close(&war->game);
	return is_good;
}

int main(int argc, char **argv)
{
	long long games = 0, first = 0;
	int opponent = argc > 3 ? names_find(&opponents, argv[3]) : -1, good = 0;
	if (opponent < 0 || !parse_whole(argv[2], &games) || games < 1 ||
	    (argc > 4 && !parse_whole(argv[4], &first)))
		return 2;
	for (int seed = (int)first; seed < first + games; seed++)
		good += play_contest(argv[1], seed, (enum opponent)opponent);
	printf("{\"map\":\"%s\",\"opponent\":\"%s\",\"games\":%lld,\"%s\":%d,\"faults\":%d,"
	       "\"battles\":%d,\"captures\":%d,\"sieges\":%d,"
	       "\"landings\":%d,\"peaces\":%d,\"killed\":%lld,\"starved\":%lld,\"unpaid\":%lld}\n",
	       argv[1], argv[3], games, opponent ? "ahead" : "ended", good, faults, seen.battles,
	       seen.captures, seen.sieges, seen.landings, seen.peaces, seen.killed, seen.starved,
	       seen.unpaid);
	return faults || 100LL * good < games * (opponent > STILL ? 80 : 90) ||
	       (!opponent && seen.starved >= seen.killed);
}
