#include "verbs.h"

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-rules", "The rule tables and rulings",
				   VERBS(&list_verb, &show_verb, &rulings_verb, &export_verb,
					 &check_verb) };
	return run_tool(&tool, argc, argv);
}
