#include "verbs.h"

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-morale", "Units' personalities, and their morale checks",
				   VERBS(&assign_verb, &check_verb, &enthusiasm_verb, &receive_verb,
					 &modifiers_verb, &merge_verb, &surrender_verb,
					 &test_verb) };
	return run_tool(&tool, argc, argv);
}
