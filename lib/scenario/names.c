/* Names that a player can tell apart: "Archer's Brigade", "14th Tennessee", "4th Ohio Battery". */
#include "scenario/forces.h"
#include "sets/fire_fury/set.h"

/* Whether it is no more than a number and a kind, as made-up forces have. */
static bool has_bare_name(const struct record *member)
{
	const struct names endings = { .list = LIST("", "st", "nd", "rd", "th", "d") };
	const char *name = record_text(member, &field_name);
	AUTO_FREE char *copy = copy_string(or_empty(name));
	for (char *rest = copy, *part; (part = strsep(&rest, " "));) {
		size_t digits = strspn(part, "0123456789");
		bool is_number = digits ? names_find(&endings, part + digits) >= 0
					: !part[strspn(part, "IVXL")];
		if (!is_number && names_find(&echelons, part) < 0 && names_find(&arms, part) < 0 &&
		    !equal(part, "Reserve"))
			return false;
	}
	return true;
}

/* A prompt finds a unit by its commander's surname. The user's own are never changed. */
static void part_namesakes(struct game *game)
{
	struct map surnames = { 0 };
	for (int invented = 0; invented <= 1; invented++)
		EACH_MEMBER(record, &game->roster) {
			if (!surname_of(record) ||
			    invented !=
				    (was_rolled(record, &field_commander) && has_bare_name(record)))
				continue;
			if (invented && map_get(&surnames, surname_of(record)))
				fire_fury_rename(UNIT(game, record), &surnames);
			map_put(&surnames, surname_of(record), record);
		}
	map_free(&surnames);
}

static struct word kind_of(const struct record *member)
{
	enum echelon echelon = echelon_of(member);
	int arm = record_choice(member, &field_arm);
	if (strstr(name_of(member), "Artillery Reserve"))
		return word("Artillery Reserve");
	return word("%s%s",
		    arm > ARM_INFANTRY && echelon != ECHELON_BATTERY
			    ? word("%s ", capitalized(arms.list[arm]).chars).chars
			    : "",
		    echelon == ECHELON_UNKNOWN ? "Command"
					       : capitalized(echelons.list[echelon]).chars);
}

static struct word after_commander(const struct record *member, const struct map *taken)
{
	struct word kind = kind_of(member),
		    name = word("%.80s's %s", surname_of(member), kind.chars);
	if (map_get(taken, name.chars))
		name = word("%.80s's %s", record_text(member, &field_commander), kind.chars);
	return name;
}

static const char *any_state(struct game *game, const struct record *member)
{
	const char *theater = theaters.list[most_of(0, record_choice(member, &field_theater))];
	return play_word(&game->play, "scenario/states",
			 word("%s-%s", side_of(member), theater).chars);
}

static struct word by_state(struct game *game, struct record *unit, const struct map *taken)
{
	enum { REGIMENTS = 48, OTHERS = 12 };
	bool is_foot = !is_battery(unit) && record_choice(unit, &field_arm) != ARM_CAVALRY;
	struct stream *stream = &game->dice.stream;
	/* The South brigaded its regiments by state. */
	const struct record *raised_with =
		unit->parent && is_on_side(unit, "confederate") &&
				echelon_of(unit->parent) == ECHELON_BRIGADE
			? unit->parent
			: unit;
	stream_key(stream, seed_in_use(game, unit), "state", id_of(raised_with));
	const char *state = any_state(game, unit);
	stream_key(stream, seed_in_use(game, unit), "number", id_of(unit));
	struct word name;
	int highest = is_foot ? REGIMENTS : OTHERS;
	do {
		name = word("%s %.80s%s", ordinal(1 + dice_lot(&game->dice, highest)).chars, state,
			    is_foot	       ? ""
			    : is_battery(unit) ? " Battery"
					       : " Cavalry");
		highest += highest / 4;
	} while (map_get(taken, name.chars) && !failed(&game->error));
	return name;
}

static struct word new_name(struct game *game, struct record *member, const struct map *taken)
{
	bool is_numbered_corps = echelon_of(member) == ECHELON_CORPS &&
				 is_on_side(member, "union") && record_has(member, &field_name) &&
				 !map_get(taken, name_of(member));
	bool is_raised_by_state = is_unit(member) && record_choice(member, &field_side) >= 0 &&
				  (is_battery(member) || echelon_of(member) == ECHELON_REGIMENT);
	struct word name = is_raised_by_state ? by_state(game, member, taken)
			   : surname_of(member) && !is_numbered_corps
				   ? after_commander(member, taken)
				   : word("%s", name_of(member));
	return map_get(taken, name.chars) ? word("%.80s (%s)", name.chars, id_of(member)) : name;
}

void name_forces(struct game *game)
{
	struct map taken = { 0 };
	part_namesakes(game);
	EACH_MEMBER(record, &game->roster)
		if (!has_bare_name(record))
			map_put(&taken, name_of(record), record);
	EACH_IN_CHAIN(record, &game->roster)
		if (has_bare_name(record) && !record_nation(record)) {
			struct word name = new_name(game, record, &taken);
			if (!equal(name.chars, name_of(record)))
				record_set_text(record, &field_name, name.chars);
			map_put(&taken, name_of(record), record);
		}
	map_free(&taken);
}
