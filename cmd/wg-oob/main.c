#include "verbs.h"

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-oob", "Make orders of battle",
				   VERBS(&generate_verb, &import_verb, &strength_verb,
					 &randomize_verb, &rate_verb) };
	return run_tool(&tool, argc, argv);
}
