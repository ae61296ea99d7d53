#include "game/subject.h"

static bool is_fighting_unit(const struct record *record)
{
	return is_unit(record) && is_in_play(record);
}

static bool is_fighting_battery(const struct record *record)
{
	return is_battery(record) && is_in_play(record);
}

static bool carries_small_arms(const struct record *record)
{
	return is_fighting_unit(record) && !is_battery(record);
}

const struct subject any_member = { "a unit or formation in play", is_in_play };
const struct subject any_unit = { "a unit in play", is_fighting_unit };
const struct subject any_battery = { "a battery in play", is_fighting_battery };
const struct subject any_small_arms = { "infantry or cavalry in play", carries_small_arms };

struct army pick_named(struct game *game, const struct subject *subject, const char *const *names)
{
	struct army picked = { 0 };
	struct map seen = { 0 };
	for (struct record *named; *names && (named = game_find(game, *names)); names++) {
		bool any = false;
		EACH_WITHIN(record, named) {
			any = any || subject->fits(record);
			if (subject->fits(record) && !map_get(&seen, id_of(record))) {
				map_put(&seen, id_of(record), record);
				army_add(&picked, record);
			}
			if (subject->fits(named) || (!is_in_play(named) && is_unit(named)))
				break;
		}
		if (!any)
			fail(&game->error, STATUS_DATA, "%s is not %s", id_of(named),
			     subject->what);
	}
	map_free(&seen);
	return picked;
}

struct army pick_all(struct game *game, const struct subject *subject)
{
	struct army picked = { 0 };
	EACH_MEMBER(record, &game->roster)
		if (subject->fits(record))
			army_add(&picked, record);
	if (!picked.count)
		fail(&game->error, STATUS_DATA, "--all: nothing in the roster is %s",
		     subject->what);
	return picked;
}
