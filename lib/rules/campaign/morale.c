#include "rules/campaign/morale.h"

const struct names classes = {
	LIST("regular", "elite", "volunteer", "conscript", "militia"),
	LIST("regulars", "regular", "volunteers", "volunteer", "conscripts", "conscript"),
};

int morale_change(struct play *play, const char *name)
{
	return play_number(play, "campaign/morale-modifiers", name);
}

int morale_level(struct play *play, struct spirits spirits)
{
	int level = row_whole(play_chart(play, "campaign/morale", classes.list[spirits.service]),
			      spirits.green ? "green" : "level");
	tell(play, "%s%s troops have morale %d", spirits.green ? "Green " : "",
	     spirits.green ? classes.list[spirits.service]
			   : capitalized(classes.list[spirits.service]).chars,
	     level);
	level += modify(play, spirits.dug_in * morale_change(play, "dug-in"), "being dug in");
	level += modify(play, spirits.retreated * morale_change(play, "retreated"), "retreating");
	level += modify(play, spirits.shaken * morale_change(play, "shaken"), "being shaken");
	level += modify(play, spirits.great_captain * morale_change(play, "great-captain"),
			"a great captain");
	tell_total(play, level);
	return level;
}

bool passes_morale(struct play *play, struct spirits spirits)
{
	if (spirits.panicked) {
		tell(play, "Panicked troops do not roll");
		conclude(play, "fail");
		return false;
	}
	int level = morale_level(play, spirits);
	int roll = dice_total(play->dice, 2, 6, "the morale check");
	cite(play, "campaign-morale");
	tell(play, ", and roll %d", roll);
	conclude(play, "%s", roll <= level ? "pass" : "fail");
	return roll <= level;
}
