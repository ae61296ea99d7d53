#include "rules/campaign/map/ways.h"

struct seeker {
	const struct theatre *theatre;
	const struct column *column;
};

typedef bool goal_test(const void *seeker, int hex);
typedef int toll_function(const void *seeker, int hex);

static struct quest quest_of(const struct seeker *seeker, goal_test *is_goal, toll_function *toll)
{
	return (struct quest){ seeker->column->hex, pace_of(seeker->theatre, seeker->column),
			       .is_goal = is_goal, .toll = toll, .context = seeker };
}

static struct path seek(const struct theatre *theatre, const struct column *column,
			goal_test *is_goal, toll_function *toll)
{
	return find_path(theatre->finder,
			 quest_of(&(struct seeker){ theatre, column }, is_goal, toll));
}

struct path way_to(const struct theatre *theatre, const struct column *column, int from, int to)
{
	return find_march(theatre->finder, pace_of(theatre, column), from, to);
}

static int toll_on_supplies(const void *context, int hex)
{
	const struct seeker *seeker = context;
	const struct occupants *here = &seeker->theatre->at[hex];
	const struct power *power = &seeker->theatre->powers[seeker->column->nation];
	nation_set present = here->troops | here->works;
	return present & power->enemies ||
			       (here->controlled & power->enemies && !(present & power->friends))
		       ? BARRED
		       : 0;
}

static bool has_base(const struct theatre *theatre, int nation, int hex)
{
	const struct occupants *here = &theatre->at[hex];
	nation_set friends = theatre->powers[nation].friends;
	return here->works & friends ||
	       (here->depots & friends && !is_enemy_city(theatre, nation, hex));
}

static bool sends_supplies(const void *context, int hex)
{
	const struct seeker *seeker = context;
	return has_base(seeker->theatre, seeker->column->nation, hex) &&
	       !seeker->theatre->at[hex].is_besieged;
}

struct path supply_path(const struct theatre *theatre, const struct column *column,
			bool within_range)
{
	struct quest quest =
		quest_of(&(struct seeker){ theatre, column }, sends_supplies, toll_on_supplies);
	quest.pace.river = 0;
	quest.within = within_range ? theatre->numbers.goings[column->is.kind].range : 0;
	quest.is_inward = true;
	return find_path(theatre->finder, quest);
}

bool is_supplied(const struct theatre *theatre, const struct column *column)
{
	return is_home_city(theatre, column->nation, column->hex) ||
	       supply_path(theatre, column, true).length;
}

/* Whether a hex is a friendly base, works or city. */
static bool is_refuge(const struct theatre *theatre, int nation, int hex)
{
	return is_friendly_city(theatre, nation, hex) || has_base(theatre, nation, hex);
}

static bool gives_shelter(const void *context, int hex)
{
	const struct theatre *theatre = ((const struct seeker *)context)->theatre;
	const struct column *column = ((const struct seeker *)context)->column;
	if (army_filling(theatre, column, hex))
		return false;
	EACH_HEX_NEAR(near, theatre->atlas, hex)
		if ((near == hex ||
		     (theatre->at[near].first && army_filling(theatre, column, near) &&
		      !has_enemy(theatre, column->nation, near))) &&
		    is_refuge(theatre, column->nation, near))
			return true;
	return false;
}

bool is_sheltered(const struct theatre *theatre, const struct column *column)
{
	return is_refuge(theatre, column->nation, column->hex) ||
	       gives_shelter(&(struct seeker){ theatre, column }, column->hex);
}

static bool has_enemy_near(const struct seeker *seeker, int hex)
{
	EACH_HEX_NEAR(near, seeker->theatre->atlas, hex)
		if (has_enemy_troops(seeker->theatre, seeker->column->nation, near))
			return true;
	return false;
}

/* A retreat keeps clear of the enemy and his cities if it can, and never goes through him. */
static int toll_on_retreat(const void *context, int hex)
{
	const struct seeker *seeker = context;
	const struct theatre *theatre = seeker->theatre;
	const struct going *going = &theatre->numbers.goings[KIND_FIELD];
	if (has_enemy(theatre, seeker->column->nation, hex))
		return BARRED;
	return (has_enemy_near(seeker, hex) ? going->month : 0) +
	       (is_enemy_city(theatre, seeker->column->nation, hex) ? going->pace.hex : 0);
}

struct path way_to_refuge(const struct theatre *theatre, const struct column *column)
{
	return seek(theatre, column, gives_shelter, toll_on_retreat);
}

static bool is_clear_of_enemy(const void *context, int hex)
{
	const struct seeker *seeker = context;
	return hex != seeker->column->hex && has_room(seeker->theatre, seeker->column, hex) &&
	       !has_enemy_near(seeker, hex);
}

static bool is_safe(const void *context, int hex)
{
	const struct seeker *seeker = context;
	return is_refuge(seeker->theatre, seeker->column->nation, hex) &&
	       is_clear_of_enemy(seeker, hex);
}

int aim_of_retreat(const struct column *column)
{
	bool is_under_way =
		column->is_retreating && column->is.is_steady && column->orders.stop_count;
	return is_under_way ? destination_of(column) : column->orders.falls_back_on;
}

static bool is_its_fall_back(const void *context, int hex)
{
	return hex == aim_of_retreat(((const struct seeker *)context)->column);
}

/* It makes for the place that it was given, or else for safety, or else anywhere. */
struct path way_of_retreat(const struct theatre *theatre, const struct column *column)
{
	static goal_test *const goals[] = { is_its_fall_back, is_safe, is_clear_of_enemy };
	for (size_t goal = aim_of_retreat(column) == NOWHERE; goal < COUNT(goals); goal++) {
		struct path path = seek(theatre, column, goals[goal], toll_on_retreat);
		for (int i = 1; i < path.length; i++)
			if (is_clear_of_enemy(&(struct seeker){ theatre, column }, path.hexes[i]))
				return (struct path){ path.hexes, .length = i + 1 };
	}
	return (struct path){ 0 };
}

bool is_cornered(const struct theatre *theatre, const struct column *column)
{
	return !seek(theatre, column, is_clear_of_enemy, toll_on_retreat).length;
}

static bool is_its_home(const void *context, int hex)
{
	const struct seeker *seeker = context;
	return is_home_city(seeker->theatre, seeker->column->nation, hex) &&
	       has_room(seeker->theatre, seeker->column, hex);
}

struct path way_to_home_city(const struct theatre *theatre, const struct column *column)
{
	return seek(theatre, column, is_its_home, NULL);
}

/* Works stay; then whoever has a battle to fight, whose city it is, and who has been here longest.
 */
static bool has_better_claim(const struct theatre *theatre, const struct column *one,
			     const struct column *other)
{
	int holder = theatre->holders[one->hex];
	const int leads[] = { !!one->is.works - !!other->is.works,
			      one->week.is_engaged - other->week.is_engaged,
			      (one->nation == holder) - (other->nation == holder),
			      one->weeks_here - other->weeks_here, one->is.men - other->is.men };
	for (size_t i = 0; i < COUNT(leads); i++)
		if (leads[i])
			return leads[i] > 0;
	return true;
}

struct column *crowded_out(const struct theatre *theatre, int hex)
{
	EACH_COLUMN_AT(one, theatre, hex)
		for (struct column *other = one->next_here; other; other = other->next_here) {
			struct column *weaker = has_better_claim(theatre, one, other) ? other : one;
			if (!weaker->is.works &&
			    (are_enemies(theatre, one->nation, other->nation) ||
			     (one->is.is_large && other->is.is_large)))
				return weaker;
		}
	return NULL;
}

/* No city is taken by a force that was only looking for room. */
static bool is_free(const void *context, int hex)
{
	const struct seeker *seeker = context;
	return hex != seeker->column->hex &&
	       !is_enemy_city(seeker->theatre, seeker->column->nation, hex) &&
	       has_room(seeker->theatre, seeker->column, hex);
}

static int toll_on_enemies(const void *context, int hex)
{
	const struct seeker *seeker = context;
	return has_enemy(seeker->theatre, seeker->column->nation, hex) ? BARRED : 0;
}

int nearest_room(const struct theatre *theatre, const struct column *column)
{
	struct path path = seek(theatre, column, is_free, toll_on_enemies);
	int nearest = NOWHERE;
	if (path.length)
		return path.hexes[path.length - 1];
	for (int hex = 0; hex < HEXES; hex++)
		if (is_land(theatre->atlas, hex) &&
		    is_free(&(struct seeker){ theatre, column }, hex) &&
		    (nearest == NOWHERE ||
		     hexes_apart(column->hex, hex) < hexes_apart(column->hex, nearest)))
			nearest = hex;
	return nearest;
}
