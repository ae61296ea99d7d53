/* The two digits of a d66 may be typed apart, but never when d66 are being added up. */
#include "dice/typed.h"
#include "dice/dice.h"

static int total_of(const char *list)
{
	struct error error = { 0 };
	struct dice dice = { .typed = typed_list(list), .error = &error };
	int total = dice_roll(&dice, 2, die_d66, "the test");
	dice_free(&dice);
	return failed(&error) ? -1 : total;
}

int main(void)
{
	return !(total_of("31+22") == 53 && total_of("3+2") == -1);
}
