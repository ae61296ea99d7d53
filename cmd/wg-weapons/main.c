#include "verbs.h"

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-weapons", "Who carries what, and what that does to fire",
				   VERBS(&issue_verb, &guns_verb, &fire_verb, &artillery_verb,
					 &volley_verb, &clear_verb, &misfire_verb) };
	return run_tool(&tool, argc, argv);
}
