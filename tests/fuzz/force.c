#include "fuzz.h"
#include "rules/campaign/battle.h"

static void fight_itself(struct play *play, const struct force *force, enum model model)
{
	struct army_battle battle = { .model = model };
	for (int side = 0; side < 2; side++)
		for (int item = 0; item < UNIT_KINDS; item++)
			for (int i = 0; i < force->counts[item]; i++)
				battle_add_unit(&battle.armies[side], item,
						full_strength(play, item),
						full_strength(play, item));
	battle_draw_up(play, &battle);
	battle_fight(play, &battle);
	for (int side = 0; side < 2; side++)
		insist(army_stragglers(&battle.armies[side]) <= battle.armies[side].lost &&
		       battle.armies[side].lost <= battle.armies[side].men);
	army_battle_free(&battle);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *text = copy_bytes((const char *)data, size);
	struct error error = { 0 };
	struct dice dice = { .error = &error, .forgetful = true };
	struct play play = { .tables = stock_tables(), .dice = &dice, .error = &error };
	struct force force = parse_force(&play, text);
	stream_key(&dice.stream, text, "fuzz", "");
	insist(failed(&error) == !units_in(&force) && units_in(&force) <= FORCE_LIMIT);
	if (!failed(&error) && units_in(&force) < 60)
		fight_itself(&play, &force, size % 2 ? MODEL_WRITTEN : MODEL_HISTORICAL);
	free(text);
	return 0;
}
