#include "verbs.h"

int main(int argc, char **argv)
{
	const struct tool tool = {
		"wg-combat", "Hits on the table top: shooting, charges and officer casualties",
		VERBS(&move_verb, &shoot_verb, &charge_verb, &duel_verb, &turn_verb, &officer_verb,
		      &wound_verb)
	};
	return run_tool(&tool, argc, argv);
}
