#include "verbs.h"

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-game", "The saved game",
				   VERBS(&new_verb, &set_verb, &next_verb, &undo_verb, &log_verb) };
	return run_tool(&tool, argc, argv);
}
