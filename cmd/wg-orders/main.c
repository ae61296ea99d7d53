#include "verbs.h"

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-orders", "Commanders, and what they decide",
				   VERBS(&profile_verb, &deploy_verb, &turn_verb, &alter_verb,
					 &army_verb, &reserve_verb, &react_verb, &unit_verb,
					 &leader_verb, &ride_verb, &battery_verb, &march_verb) };
	return run_tool(&tool, argc, argv);
}
