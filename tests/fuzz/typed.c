#include "dice/typed.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct die kinds[] = { DIE(6), DIE(10), { .sides = 100 }, die_d66, die_average };
	char *list = copy_bytes((const char *)data, size);
	for (size_t first = 0; first <= 2 * COUNT(kinds); first++) {
		struct error error = { 0 };
		struct dice dice = { .typed = typed_list(list), .error = &error };
		struct deck deck = deck_of(SUITS);
		for (size_t i = first; i < first + 4; i++) {
			struct die die = kinds[i % COUNT(kinds)];
			int count = i < COUNT(kinds) ? 1 : 2;
			if (i >= 2 * COUNT(kinds)) {
				int card = dice_card(&dice, &deck, "fuzz");
				insist(card >= 0 && card < CARDS);
			} else {
				int total = dice_roll(&dice, count, die, "fuzz");
				insist(total >= count * die_face(die, 0) &&
				       total <= count * die_highest(die));
			}
		}
		typed_finish(dice.typed, &error);
		dice_free(&dice);
	}
	free(list);
	return 0;
}
