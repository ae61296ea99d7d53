#include "rules/campaign/map/theatre.h"

#include <stdlib.h>
#include <string.h>

static int number(struct play *play, const char *name)
{
	return play_number(play, "campaign/map", name);
}

struct map_numbers map_numbers_for(struct play *play, enum campaign_map scale)
{
	struct play quiet = play_quietly(play);
	struct map_numbers numbers = {
		.winter_percent = number(&quiet, "winter-percent"),
		.winter_begins = number(&quiet, "winter-begins"),
		.winter_ends = number(&quiet, "winter-ends"),
		.hunger_percent = number(&quiet, "hunger-percent"),
		.partisan_percent = number(&quiet, "partisan-percent"),
		.large_men = number(&quiet, "large-men"),
		.sight = number(&quiet, "sight"),
		.dig_in_weeks = number(&quiet, "dig-in-weeks"),
		.detour_hexes = number(&quiet, "detour-hexes"),
		.overwhelming_odds = play_number(&quiet, "campaign/battle", "overwhelming-odds"),
		.assault_months = play_number(&quiet, CAMPAIGN_NUMBERS, "siege-months"),
		.capital_shares = number(&quiet, "capital-shares"),
		.occupier_percent = number(&quiet, "occupier-percent"),
		.territory_miles = number(&quiet, "territory-miles"),
		.city_score = number(&quiet, "city-score"),
		.men_to_score = number(&quiet, "men-to-score"),
	};
	for (int kind = 0; kind < ARMY_KINDS; kind++) {
		enum item army = (enum item)(ITEM_EXPEDITIONARY_ARMY + kind);
		const struct row *row = supply_row(&quiet, army, scale);
		int hex = most_of(1, row_whole(row, "hex"));
		numbers.goings[kind] = (struct going){
			{ hex, most_of(1, row_whole(row, "rough")),
			  hex * number(&quiet, "river-hexes") },
			number(&quiet, items.list[army]),
			most_of(1, row_whole(row, "range")),
			row_whole(row, "forage") *
				(equal(row_text(row, "period"), "month") ? WEEKS : 1)
		};
	}
	return numbers;
}

struct pace pace_of(const struct theatre *theatre, const struct column *column)
{
	struct pace pace = theatre->numbers.goings[column->is.kind].pace;
	pace.river = column->is.has_engineers ? 0 : pace.river;
	return pace;
}

int season_percent(const struct map_numbers *numbers, int month)
{
	bool is_winter = (month - numbers->winter_begins + 12) % 12 <=
			 (numbers->winter_ends - numbers->winter_begins + 12) % 12;
	return is_winter ? numbers->winter_percent : 100;
}

static void forget_nations(struct theatre *theatre)
{
	theatre->nation_count = 0;
	memset(theatre->holders, NOBODY, sizeof theatre->holders);
	memset(theatre->owners, NOBODY, sizeof theatre->owners);
	memset(theatre->is_stripped, 0, sizeof theatre->is_stripped);
}

struct theatre *theatre_new(const struct atlas *atlas, struct finder *finder,
			    struct map_numbers numbers)
{
	struct theatre *theatre = allocate(1, sizeof *theatre);
	theatre->atlas = atlas;
	theatre->finder = finder;
	theatre->numbers = numbers;
	forget_nations(theatre);
	return theatre;
}

/* It wipes only the hexes that are in use, as the rest of a large map is never touched. */
static void drop_columns(struct theatre *theatre)
{
	while (theatre->first) {
		struct column *column = theatre->first;
		theatre->first = column->next;
		EACH_HEX_NEAR(hex, theatre->atlas, column->hex)
			theatre->at[hex] = (struct occupants){ 0 };
		free(column->trail);
		free(column);
	}
}

void theatre_clear(struct theatre *theatre)
{
	drop_columns(theatre);
	theatre_note_bases(theatre);
	forget_nations(theatre);
}

void theatre_free(struct theatre *theatre)
{
	if (theatre)
		drop_columns(theatre);
	free(theatre);
}

struct column *theatre_add(struct theatre *theatre, struct column column, struct column *after)
{
	struct column *added = allocate(1, sizeof *added),
		      **link = after ? &after->next : &theatre->first;
	*added = column;
	added->next = *link;
	*link = added;
	return added;
}

static void count_occupants(struct theatre *theatre, int hex)
{
	struct occupants *here = &theatre->at[hex];
	nation_set armies_before = here->armies;
	here->troops = here->works = here->armies = here->detachments = 0;
	EACH_COLUMN_AT(each, theatre, hex) {
		nation_set own = nation_bit(each->nation);
		here->troops |= each->is.has_troops ? own : 0;
		here->works |= each->is.works ? own : 0;
		if (each->is.has_troops && !each->is.is_panicked)
			*(each->is.is_large || each->is_covering ? &here->armies
								 : &here->detachments) |= own;
	}
	if (here->armies == armies_before)
		return;
	EACH_HEX_NEAR(near, theatre->atlas, hex) {
		theatre->at[near].controlled = 0;
		EACH_HEX_NEAR(post, theatre->atlas, near)
			theatre->at[near].controlled |= theatre->at[post].armies;
	}
}

/* Those at a hex are in the same order however they came, and whenever the game was last saved. */
static bool comes_before(const struct theatre *theatre, const struct column *one,
			 const struct column *other)
{
	int order = strcmp(theatre->powers[one->nation].name, theatre->powers[other->nation].name);
	return order ? order < 0 : strcmp(or_empty(one->id), or_empty(other->id)) <= 0;
}

void theatre_put(struct theatre *theatre, struct column *column, int hex)
{
	int from = column->hex;
	struct column **link = &theatre->at[from].first;
	while (*link && *link != column)
		link = &(*link)->next_here;
	if (*link)
		*link = column->next_here;
	column->hex = hex;
	if (is_present(column)) {
		for (link = &theatre->at[hex].first; *link && comes_before(theatre, *link, column);)
			link = &(*link)->next_here;
		column->next_here = *link;
		*link = column;
	}
	if (from != hex)
		count_occupants(theatre, from);
	count_occupants(theatre, hex);
}

void theatre_move(struct theatre *theatre, struct column *column, int hex)
{
	APPEND(column->trail, column->trail_length, (short)column->hex);
	column->weeks_here = column->week.step_miles = 0;
	column->is_weary = true;
	theatre_put(theatre, column, hex);
}

void theatre_note_bases(struct theatre *theatre)
{
	const struct atlas *atlas = theatre->atlas;
	for (int column = atlas->west; column <= atlas->east; column++)
		for (int hex = column * SPAN + atlas->north; hex <= column * SPAN + atlas->south;
		     hex++)
			if (theatre->at[hex].depots || theatre->at[hex].is_besieged) {
				theatre->at[hex].depots = 0;
				theatre->at[hex].is_besieged = false;
			}
	EACH_COLUMN(column, theatre) {
		if (column->base != NOWHERE && column->is.has_troops)
			theatre->at[column->base].depots |= nation_bit(column->nation);
		if (column->orders.besieges != NOWHERE)
			theatre->at[column->orders.besieges].is_besieged = true;
	}
}

void theatre_shut_in_besieged(struct theatre *theatre)
{
	theatre_note_bases(theatre);
	EACH_COLUMN(column, theatre)
		column->is_shut_in = theatre->at[column->hex].is_besieged;
}

bool is_shut_in_at(const struct theatre *theatre, int hex)
{
	EACH_COLUMN_AT(each, theatre, hex)
		if (each->is_shut_in)
			return true;
	return false;
}

int enemy_men_at(const struct theatre *theatre, int nation, int hex)
{
	long long men = 0;
	EACH_COLUMN_AT(each, theatre, hex)
		men += are_enemies(theatre, nation, each->nation) ? each->is.men : 0;
	return men > INT32_MAX ? INT32_MAX : (int)men;
}

/* Troops who will stand come before those who will run, and those before bare works. */
static int standing_of(const struct column *column)
{
	return column->is.has_troops + (column->is.has_troops && !column->is.is_panicked);
}

struct column *chief_enemy_at(const struct theatre *theatre, int nation, int hex)
{
	struct column *chief = NULL;
	EACH_COLUMN_AT(each, theatre, hex)
		if (are_enemies(theatre, nation, each->nation) &&
		    (!chief || standing_of(each) > standing_of(chief) ||
		     (standing_of(each) == standing_of(chief) && each->is.men > chief->is.men)))
			chief = each;
	return chief;
}

enum works enemy_works_at(const struct theatre *theatre, int nation, int hex)
{
	enum works strongest = WORKS_NONE;
	EACH_COLUMN_AT(each, theatre, hex)
		if (are_enemies(theatre, nation, each->nation) && each->is.works > strongest)
			strongest = each->is.works;
	return strongest;
}

bool is_stronghold(const struct theatre *theatre, int nation, int hex)
{
	long long sheltered = 0;
	EACH_COLUMN_AT(each, theatre, hex)
		if (are_enemies(theatre, nation, each->nation))
			sheltered += each->is.men_in_works;
	return enemy_works_at(theatre, nation, hex) > WORKS_FORT &&
	       2 * sheltered > enemy_men_at(theatre, nation, hex);
}

struct column *army_filling(const struct theatre *theatre, const struct column *column, int hex)
{
	EACH_COLUMN_AT(each, theatre, hex)
		if (each != column && each->is.is_large && column->is.is_large)
			return each;
	return NULL;
}

bool has_room(const struct theatre *theatre, const struct column *column, int hex)
{
	return !has_enemy(theatre, column->nation, hex) && !army_filling(theatre, column, hex);
}

static bool is_in_sight(const struct theatre *theatre, int nation, int hex)
{
	int sight = theatre->numbers.sight;
	for (int east = -sight; east <= sight; east++)
		for (int south = -sight; south <= sight; south++) {
			int near = hex_at((struct square){ square_of(hex).column + east,
							   square_of(hex).row + south });
			if (near != NOWHERE &&
			    (theatre->holders[near] == nation ||
			     (theatre->at[near].troops | theatre->at[near].works) &
				     nation_bit(nation)) &&
			    hexes_apart(hex, near) <= sight)
				return true;
		}
	return false;
}

bool sees_force(const struct theatre *theatre, int nation, const struct column *column)
{
	return is_present(column) && !column->is_hidden &&
	       is_in_sight(theatre, nation, column->hex);
}
