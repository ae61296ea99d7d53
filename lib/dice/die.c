#include "dice/die.h"

#include <strings.h>

#define TENS(n) n##1, n##2, n##3, n##4, n##5, n##6

const struct die die_d66 = {
	36, 11, (const int[]){ TENS(1), TENS(2), TENS(3), TENS(4), TENS(5), TENS(6) }
};
const struct die die_average = { 6, 2, (const int[]){ 2, 3, 3, 4, 4, 5 } };

bool die_has(struct die die, long long face)
{
	if (!die.faces)
		return face >= die.lowest && face <= die_highest(die);
	for (int side = 0; side < die.sides; side++)
		if (die.faces[side] == face)
			return true;
	return false;
}

struct word dice_name(int count, struct die die)
{
	struct word number = count == 1 ? word("d") : word("%dd", count);
	if (die.faces)
		return word("%s%s", number.chars,
			    die.faces == die_d66.faces	     ? "66"
			    : die.faces == die_average.faces ? "Av"
							     : "{...}");
	if (die.lowest == 0 && die.sides == 100)
		return word("%s00", number.chars);
	if (die.lowest == 1 || (die.lowest == 0 && die.sides == 10))
		return word("%s%d", number.chars, die.sides);
	return word("%s{%d..%d}", number.chars, die.lowest, die_highest(die));
}

struct deck deck_of(int suits)
{
	return (struct deck){ .cards = (UINT64_C(1) << (suits * RANKS)) - 1 };
}

int card_rank(int card)
{
	return card % RANKS + 1;
}

bool card_is_red(int card)
{
	return card / RANKS < SUIT_SPADES;
}

struct word card_name(int card)
{
	static const char *const ranks[] = { "A", "2", "3",  "4", "5", "6", "7",
					     "8", "9", "10", "J", "Q", "K" };
	return word("%s%c", ranks[card % RANKS], "HDSC"[card / RANKS]);
}

int card_named(const char *name)
{
	for (int card = 0; card < CARDS; card++)
		if (strcasecmp(card_name(card).chars, name) == 0)
			return card;
	return -1;
}
