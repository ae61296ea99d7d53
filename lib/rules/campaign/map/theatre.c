/* Who is where, and the ways that are open to each force. */
#include "rules/campaign/map/theatre.h"

static int number(struct play *play, const char *name)
{
	return play_number(play, "campaign/map", name);
}

struct map_numbers map_numbers_for(struct play *play, enum campaign_map scale)
{
	struct play quiet = play_quietly(play);
	struct map_numbers numbers = { .winter_percent = number(&quiet, "winter-percent"),
				       .winter_begins = number(&quiet, "winter-begins"),
				       .winter_ends = number(&quiet, "winter-ends"),
				       .hunger_percent = number(&quiet, "hunger-percent"),
				       .partisan_percent = number(&quiet, "partisan-percent"),
				       .large_men = number(&quiet, "large-men"),
				       .sight = number(&quiet, "sight") };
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

struct pace pace_of(const struct map_numbers *numbers, enum army_kind kind, bool has_engineers)
{
	struct pace pace = numbers->goings[kind].pace;
	pace.river = has_engineers ? 0 : pace.river;
	return pace;
}

void theatre_clear(struct theatre *theatre)
{
	EACH_COLUMN(column, theatre)
		free(column->journey.route);
	free(theatre->columns);
	free(theatre->captures);
	free(theatre->contacts);
	theatre->columns = NULL;
	theatre->captures = NULL;
	theatre->contacts = NULL;
	theatre->count = theatre->capture_count = theatre->contact_count = 0;
	memset(theatre->holders, NOBODY, sizeof theatre->holders);
	memset(theatre->is_stripped, 0, sizeof theatre->is_stripped);
}

static void note_column(struct theatre *theatre, struct column *column)
{
	struct occupants *here = &theatre->at[column->hex];
	nation_set own = only(column->nation);
	column->next_here = here->first;
	here->first = column;
	here->troops |= column->has_troops ? own : 0;
	here->works |= column->has_works ? own : 0;
	if (!column->has_troops || column->is_panicked)
		return;
	*(column->is_large ? &here->large : &here->small) |= own;
	for (int i = 0; i <= HEX_SIDES && column->is_large; i++) {
		int hex = hex_near(theatre->atlas, column->hex, i);
		if (hex != NOWHERE)
			theatre->at[hex].controlled |= own;
	}
}

void theatre_survey(struct theatre *theatre)
{
	memset(theatre->at, 0, (size_t)(theatre->atlas->east + 1) * SPAN * sizeof *theatre->at);
	for (int i = theatre->count - 1; i >= 0; i--) {
		struct column *column = &theatre->columns[i];
		if (column->base != NOWHERE && column->has_troops)
			theatre->at[column->base].depots |= only(column->nation);
		if (column->men)
			note_column(theatre, column);
	}
}

bool are_enemies(const struct theatre *theatre, int nation, int other)
{
	return theatre->powers[nation].enemies & only(other);
}

bool is_enemy_city(const struct theatre *theatre, int nation, int hex)
{
	return are_enemies(theatre, nation, theatre->holders[hex]);
}

bool is_friendly_city(const struct theatre *theatre, int nation, int hex)
{
	return theatre->powers[nation].friends & only(theatre->holders[hex]);
}

bool is_refuge(const struct theatre *theatre, int nation, int hex)
{
	nation_set depots = is_enemy_city(theatre, nation, hex) ? 0 : theatre->at[hex].depots;
	return is_friendly_city(theatre, nation, hex) ||
	       theatre->powers[nation].friends & (depots | theatre->at[hex].works);
}

bool is_in_sight(const struct theatre *theatre, int nation, int hex)
{
	int sight = theatre->numbers.sight;
	for (int east = -sight; east <= sight; east++)
		for (int south = -sight; south <= sight; south++) {
			int near = hex_at((struct square){ square_of(hex).column + east,
							   square_of(hex).row + south });
			if (near != NOWHERE && hexes_apart(hex, near) <= sight &&
			    (theatre->holders[near] == nation ||
			     (theatre->at[near].troops | theatre->at[near].works) & only(nation)))
				return true;
		}
	return false;
}

struct seeker {
	const struct theatre *theatre;
	const struct column *column;
};

static struct quest quest_of(const struct seeker *seeker)
{
	const struct column *column = seeker->column;
	return (struct quest){ column->hex,
			       pace_of(&seeker->theatre->numbers, column->kind,
				       column->has_engineers),
			       .context = seeker };
}

/* A march is planned in ignorance of the enemy. */
struct path way_to(const struct theatre *theatre, const struct column *column, int from, int to)
{
	return find_march(theatre->finder,
			  pace_of(&theatre->numbers, column->kind, column->has_engineers), from,
			  to);
}

static int toll_on_supplies(const void *context, int hex)
{
	const struct seeker *seeker = context;
	const struct occupants *here = &seeker->theatre->at[hex];
	struct power power = seeker->theatre->powers[seeker->column->nation];
	nation_set present = here->troops | here->works;
	return present & power.enemies ||
			       (here->controlled & power.enemies && !(present & power.friends))
		       ? BARRED
		       : 0;
}

static bool is_base(const void *context, int hex)
{
	const struct seeker *seeker = context;
	const struct theatre *theatre = seeker->theatre;
	int nation = seeker->column->nation;
	return (hex == seeker->column->base && !is_enemy_city(theatre, nation, hex)) ||
	       theatre->at[hex].works & theatre->powers[nation].friends;
}

struct path supply_path(const struct theatre *theatre, const struct column *column,
			bool within_range)
{
	struct quest quest = quest_of(&(struct seeker){ theatre, column });
	quest.pace.river = 0;
	quest.within = within_range ? theatre->numbers.goings[column->kind].range : 0;
	quest.is_inward = true;
	quest.is_goal = is_base;
	quest.toll = toll_on_supplies;
	return find_path(theatre->finder, quest);
}

bool is_supplied(const struct theatre *theatre, const struct column *column)
{
	return supply_path(theatre, column, true).length;
}

static bool has_enemy_near(const struct seeker *seeker, int hex)
{
	const struct theatre *theatre = seeker->theatre;
	for (int i = 0; i <= HEX_SIDES; i++)
		if (has_enemy_troops(theatre, seeker->column->nation,
				     hex_near(theatre->atlas, hex, i)))
			return true;
	return false;
}

/* A retreat keeps clear of the enemy if it can, and never goes through him. */
static int toll_on_retreat(const void *context, int hex)
{
	const struct seeker *seeker = context;
	const struct theatre *theatre = seeker->theatre;
	if ((theatre->at[hex].troops | theatre->at[hex].works) &
	    theatre->powers[seeker->column->nation].enemies)
		return BARRED;
	return has_enemy_near(seeker, hex) ? theatre->numbers.goings[KIND_FIELD].month : 0;
}

static bool gives_shelter(const void *context, int hex)
{
	const struct seeker *seeker = context;
	return is_refuge(seeker->theatre, seeker->column->nation, hex);
}

static bool is_clear_of_enemy(const void *context, int hex)
{
	return hex != ((const struct seeker *)context)->column->hex &&
	       !has_enemy_near(context, hex);
}

static bool is_safe(const void *context, int hex)
{
	return gives_shelter(context, hex) && is_clear_of_enemy(context, hex);
}

static struct path retreat_to(const struct seeker *seeker, bool (*is_goal)(const void *, int))
{
	struct quest quest = quest_of(seeker);
	quest.is_goal = is_goal;
	quest.toll = toll_on_retreat;
	return find_path(seeker->theatre->finder, quest);
}

struct path way_to_refuge(const struct theatre *theatre, const struct column *column)
{
	return retreat_to(&(struct seeker){ theatre, column }, gives_shelter);
}

int fall_back_to(const struct theatre *theatre, const struct column *column)
{
	const struct seeker seeker = { theatre, column };
	struct path path = retreat_to(&seeker, is_safe);
	if (!path.length)
		path = retreat_to(&seeker, is_clear_of_enemy);
	for (int i = 1; i < path.length; i++)
		if (is_clear_of_enemy(&seeker, path.hexes[i]))
			return path.hexes[i];
	return NOWHERE;
}
