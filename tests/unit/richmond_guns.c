/* On To Richmond's limits on guns, for every size of army up to 60 batteries. */
#include "check.h"
#include "rules/richmond/guns.h"

/* Rifles are counted in half batteries, so an army of N needs N of them. */
static int most_halves(enum side side, int batteries)
{
	return side == SIDE_UNION ? 2 * batteries * 65 / 100 : batteries;
}

static void sweep_allotment(void)
{
	for (int side = 0; side < 2; side++)
		for (int stands = 0; stands <= 720; stands++) {
			int wanted = stands / 12 + (side == SIDE_CONFEDERATE);
			/* A lone battery may not be mixed, so it is wholly rifled. */
			int least = wanted == 1 ? 2 : wanted,
			    most = wanted == 1 ? 2 : most_halves(side, wanted);
			struct gun_limits got = otr_gun_allotment(no_dice(), side, stands);
			CHECK(got.batteries == wanted && got.most_mixed == wanted / 2 &&
				      got.least_halves == least && got.most_halves == most,
			      "%s, %d stands", sides.list[side], stands);
		}
}

struct park {
	int halves, mixed, unknown;
};

static struct park count_guns(const enum ordnance *batteries, int count)
{
	struct park park = { 0 };
	for (int i = 0; i < count; i++) {
		park.halves +=
			2 * (batteries[i] == ORDNANCE_RIFLED) + (batteries[i] == ORDNANCE_MIXED);
		park.mixed += batteries[i] == ORDNANCE_MIXED;
		park.unknown += batteries[i] == ORDNANCE_UNKNOWN;
	}
	return park;
}

/* Tries every way to equip the rest. If none reaches the minimum, all rifles come nearest. */
static int fewest_halves(struct park given, int count)
{
	int fewest = given.halves + 2 * given.unknown;
	for (int mixed = 0; mixed == 0 || given.mixed + mixed <= count / 2; mixed++)
		for (int rifled = 0; rifled + mixed <= given.unknown; rifled++) {
			int halves = given.halves + 2 * rifled + mixed;
			if (halves >= count && halves < fewest)
				fewest = halves;
		}
	return fewest;
}

/* Each letter of `pattern` is a battery: rifled, smoothbore, mixed or not yet equipped. */
static void check_ordnance(enum side side, int count, const char *pattern, int seed)
{
	static const char letters[] = "rsm?";
	enum ordnance before[60], after[60];
	for (int i = 0; i < count; i++)
		after[i] = before[i] =
			(enum ordnance)(strchr(letters, pattern[i % strlen(pattern)]) - letters);
	otr_issue_ordnance(seeded(seed), side, after, count);

	struct park given = count_guns(before, count), got = count_guns(after, count);
	struct word facts = word("%s, %d of %s, seed %d: %d halves, %d mixed", sides.list[side],
				 count, pattern, seed, got.halves, got.mixed);
	int fewest = fewest_halves(given, count), changed = 0;
	for (int i = 0; i < count; i++)
		changed += before[i] != ORDNANCE_UNKNOWN && before[i] != after[i];
	CHECK(!changed && !got.unknown, "%s", facts.chars);
	CHECK(got.mixed <= count / 2 || got.mixed == given.mixed, "%s", facts.chars);
	CHECK(got.halves == fewest ||
		      (got.halves > fewest && got.halves <= most_halves(side, count)),
	      "%s", facts.chars);
}

static void sweep_ordnance(void)
{
	static const char *const patterns[] = { "?",	"r??",	"s??",	"m??", "m?",  "rsm???",
						"rrr?", "sss?", "mmm?", "mr?", "ms?", "rs" };
	for (int side = 0; side < 2; side++)
		for (int count = 0; count <= 60; count++)
			for (int i = 0; i < LENGTH(patterns); i++)
				for (int seed = 0; seed < 6; seed++)
					check_ordnance(side, count, patterns[i], seed);
}

int main(void)
{
	sweep_allotment();
	sweep_ordnance();
	return checks_done();
}
