/*
 * wars MAP YEARS [FIRST SEED]: plays seeded years of random orders on "europe", "america" or
 * "small" maps, and checks after every week the seven things that must always hold.
 */
#include "war.h"

enum { YEARS_EACH = 2, PLACES = 14 };

static void ignore(void *context, struct error *error)
{
	(void)context;
	error->status = STATUS_OK;
}

static void draw_small_map(struct war *war)
{
	static const char *const kinds[] = { "plain", "plain", "plain",	 "plain",
					     "plain", "plain", "forest", "mountains",
					     "sea",   "town",  "town",	 "port" };
	AUTO_TEXT map = { 0 };
	int columns = 5 + roll(war, 6), rows = 4 + roll(war, 5);
	text_add(&map,
		 "# %d miles a hex\n0101 port\n0102 town\n0201 town\n0202 port\n0300-0309 river\n",
		 roll(war, 4) ? 50 : 100);
	for (int column = 1; column <= columns; column++)
		for (int row = 1; row <= rows; row++)
			text_add(&map, "%02d%02d %s\n", column, row,
				 kinds[roll(war, COUNT(kinds))]);
	carry_file(&war->game, "maps/campaign", "small", map.chars);
}

static int nation_at(int turn, bool is_reversed)
{
	return is_reversed ? NATIONS - 1 - turn : turn;
}

static void found_nation(struct war *war, int nation)
{
	static const char *const forces[] = {
		"field-army",	       "field-army",	   "grand-army", "expeditionary-army",
		"infantry-division:2", "infantry-brigade", "fortress",	 "fort"
	};
	AUTO_TEXT cities = { 0 };
	for (int i = nation; i < war->place_count; i += NATIONS)
		text_add_part(&cities, ",", "%04d", war->places[i]);
	campaign_found(&war->game,
		       (struct founding){
			       names[nation], "1805-03", 90000000, .treasury = 9000000000,
			       .income = 100000000, .half_levels = 7, .rifles_from = -1,
			       .temper = -1,
			       .model = checksum(0, war->seed.chars, strlen(war->seed.chars)) % 2,
			       .cities = cities.chars });
	war->front = front_of(&war->game);
	take_luck(war, nation, 0);
	for (int i = 0; i < 4; i++) {
		const char *force = forces[roll(war, COUNT(forces))];
		int place = nation + NATIONS * roll(war, (war->place_count - nation + NATIONS - 1) /
								 NATIONS);
		raise_on(&war->front,
			 (struct raising){ force, names[nation], .at_once = true,
					   .place = hex_number(war->places[place]).chars });
	}
	front_free(&war->front);
}

static void begin_war(struct war *war, const char *map, bool is_reversed)
{
	game_open(&war->game, rule_sets, (struct listener){ .reporter.report = ignore });
	record_set_text(roster_game(&war->game.roster), &field_seed, war->seed.chars);
	take_luck(war, -1, 0);
	if (equal(map, "small"))
		draw_small_map(war);
	else
		carry_map(&war->game, map, NULL);
	choose_places(war, PLACES);
	for (int turn = 0; turn < NATIONS; turn++)
		found_nation(war, nation_at(turn, is_reversed));
	war->front = front_of(&war->game);
	memcpy(war->holders, war->front.theatre->holders, sizeof war->holders);
}

/* An order that is refused leaves no trace, if the map or the force's state refuses it. */
static void give_any_order(struct war *war, struct column *column)
{
	static const enum force_order_kind kinds[] = { ORDER_MARCH,	ORDER_MARCH,   ORDER_MARCH,
						       ORDER_MARCH,	ORDER_MARCH,   ORDER_STANCE,
						       ORDER_FALL_BACK, ORDER_REST,    ORDER_SAIL,
						       ORDER_BASE,	ORDER_REPLACE, ORDER_DETACH,
						       ORDER_MERGE,	ORDER_REBUILD };
	struct force_order order = { kinds[roll(war, COUNT(kinds))], .place_count = 1 };
	struct record *other = NULL;
	order.places[0] = war->places[roll(war, war->place_count)];
	order.places[1] = war->places[roll(war, war->place_count)];
	order.place_count += order.kind == ORDER_MARCH && !roll(war, 3);
	order.stance = roll(war, STANCE_AVOID + 1);
	order.units.counts[ITEM_INFANTRY_DIVISION] = order.kind == ORDER_DETACH;
	EACH_COLUMN(each, war->front.theatre)
		if (order.kind == ORDER_MERGE && each != column && each->nation == column->nation &&
		    hexes_apart(each->hex, column->hex) <= 1)
			other = each->record;
	give_order(&war->front, column->record, order, other);
	war->game.error.status = STATUS_OK;
}

static void give_orders(struct war *war, int nation, int month)
{
	int number = nation_number(&war->front, nation_of(war, nation)), seat;
	take_luck(war, nation, month);
	EACH_COLUMN(column, war->front.theatre)
		if (column->nation == number && !roll(war, 2))
			give_any_order(war, column);
	seat = seat_of(&war->front, number);
	if (!roll(war, 8) && seat != NOWHERE && !is_shut_in_at(war->front.theatre, seat))
		raise_on(&war->front, (struct raising){ roll(war, 3) ? "field-army" : "fort",
							.nation = names[nation] });
}

/* The referee's own acts, and pursuits of the enemies that they leave. */
static void change_relations(struct war *war, int month)
{
	take_luck(war, -1, month);
	for (int tries = month == 1 ? 6 : !roll(war, 3); tries > 0; tries--) {
		struct record *one = nation_of(war, roll(war, NATIONS)),
			      *other = nation_of(war, roll(war, NATIONS));
		enum declaration what = relation_between(one, other) == AT_WAR ? DECLARE_PEACE
					: roll(war, 4)			       ? DECLARE_WAR
									       : DECLARE_ALLIANCE;
		if (month > 1 || what != DECLARE_PEACE)
			declare_on(&war->front, one, what, other);
		war->game.error.status = STATUS_OK;
	}
	EACH_COLUMN(column, war->front.theatre)
		EACH_COLUMN(enemy, war->front.theatre)
			if (are_enemies(war->front.theatre, column->nation, enemy->nation) &&
			    hexes_apart(column->hex, enemy->hex) == 2 && !roll(war, 4)) {
				give_order(&war->front, column->record,
					   (struct force_order){ .kind = ORDER_PURSUE },
					   enemy->record);
				war->game.error.status = STATUS_OK;
			}
}

static void play_month(struct war *war, int month, bool is_reversed)
{
	change_relations(war, month);
	const struct battling battling = { .fights = roll(war, 4) };
	for (int turn = 0; turn < NATIONS; turn++)
		give_orders(war, nation_at(turn, is_reversed), month);
	pass_checked_month(war, battling, DEBT_IS_IGNORED);
}

/* Returns its story, to be freed. */
static struct text play_war(const char *map, int seed, bool is_reversed)
{
	AUTO_FREE struct war *war = allocate(1, sizeof *war);
	war->seed = word("%s-%d", map, seed);
	begin_war(war, map, is_reversed);
	for (int month = 1; month <= 12 * YEARS_EACH && !failed(&war->game.error); month++)
		play_month(war, month, is_reversed);
	insist(war, !failed(&war->game.error), "%s", war->game.error.message);
	front_free(&war->front);
	game_close(&war->game);
	return war->story;
}

int main(int argc, char **argv)
{
	long long years = 0, first = 0;
	if (argc < 3 || !parse_whole(argv[2], &years) ||
	    (argc > 3 && !parse_whole(argv[3], &first)))
		return 2;
	for (int seed = (int)first; seed < first + years / YEARS_EACH; seed++) {
		AUTO_TEXT story = play_war(argv[1], seed, false);
		if (seed % 4)
			continue;
		AUTO_TEXT other = play_war(argv[1], seed, true);
		if (!equal(story.chars, other.chars) && faults++ < 20)
			printf("seed %s-%d: 7: the order of the nations changed the war\n", argv[1],
			       seed);
	}
	printf("{\"faults\":%d,\"battles\":%d,\"contacts\":%d,\"captures\":%d,\"sieges\":%d,"
	       "\"surrenders\":%d,"
	       "\"hungers\":%d,\"peaces\":%d,\"landings\":%d,\"evasions\":%d}\n",
	       faults, seen.battles, seen.contacts, seen.captures, seen.sieges, seen.surrenders,
	       seen.hungers, seen.peaces, seen.landings, seen.evasions);
	return faults != 0;
}
