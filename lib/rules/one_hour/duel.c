#include "rules/one_hour/duel.h"

const struct names duel_results = { .list = LIST("first", "second", "undecided") };

struct bout {
	struct play *play;
	struct duel duel;
	bool has_fired;
};

/* Where a duel stands between volleys. The dice source wants it as one number. */
struct standing {
	int hits[2];
	int shooter;
	enum duel_result result;
};

enum { HIT_ROOM = 1 << 16 };

static long long pack(struct standing standing)
{
	return (((long long)standing.hits[0] * HIT_ROOM + standing.hits[1]) * 2 +
		standing.shooter) *
		       3 +
	       standing.result;
}

static struct standing unpack(long long state)
{
	return (struct standing){ { (int)(state / 6 / HIT_ROOM), (int)(state / 6 % HIT_ROOM) },
				  (int)(state / 3 % 2),
				  (enum duel_result)(state % 3) };
}

static long long volley(void *context, long long state)
{
	struct bout *bout = context;
	struct standing now = unpack(state);
	if (now.result != DUEL_UNDECIDED)
		return state;
	/* Each volley's own sentence would bury the story of the duel. */
	struct play quiet = *bout->play;
	quiet.trace = NULL;
	int firing = now.shooter;
	struct duellist target = bout->duel.units[!firing];
	int hits = ohw_shoot(&quiet, bout->duel.played,
			     (struct shot){ .troop = bout->duel.units[firing].troop,
					    .range = bout->duel.range,
					    .cover = target.in_cover });
	now.shooter = !firing;
	bout->has_fired |= hits != CANNOT_FIRE;
	if (hits != CANNOT_FIRE)
		tell(bout->play, "; %s hits %d", duel_results.list[firing], hits);
	if (hits <= 0)
		return pack(now);

	now.hits[!firing] += hits;
	struct morale_result test =
		ohw_test_morale(&quiet, bout->duel.played,
				(struct morale_test){ .troop = target.troop,
						      .hits = now.hits[!firing],
						      .led = target.led,
						      .american = target.american });
	if (test.roll)
		tell(bout->play, " (morale %d against %d)", test.roll, now.hits[!firing]);
	if (test.outcome == TEST_CARRIES_ON)
		return pack(now);
	conclude(bout->play, "the %s wins, as the other %s with %d hits", duel_results.list[firing],
		 test.outcome == TEST_RETIRES ? "retires" : "is eliminated", test.hits);
	return pack((struct standing){ .result = firing ? DUEL_SECOND : DUEL_FIRST });
}

enum duel_result ohw_fight_duel(struct play *play, struct duel duel)
{
	struct bout bout = { play, duel, false };
	struct standing start = { { duel.units[0].hits, duel.units[1].hits }, 0, DUEL_UNDECIDED };
	tell(play, "%s against %s at %s", ohw_troops_called(duel.units[0].troop).chars,
	     troops.list[duel.units[1].troop], in_inches(duel.range).chars);
	enum duel_result result =
		unpack(dice_repeat(play->dice, volley, &bout, pack(start), 2 * duel.turns)).result;
	if (!bout.has_fired)
		tell(play, ", where neither can fire");
	if (result == DUEL_UNDECIDED)
		conclude(play, "undecided after %d turn%s", duel.turns, plural(duel.turns));
	return result;
}
