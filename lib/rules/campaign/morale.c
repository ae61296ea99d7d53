#include "rules/campaign/morale.h"

const struct names classes = {
	LIST("regular", "elite", "volunteer", "conscript", "militia"),
	LIST("regulars", "regular", "volunteers", "volunteer", "conscripts", "conscript"),
};

int campaign_morale_modifier(struct play *play, const char *name)
{
	return play_number(play, "campaign/morale-modifiers", name);
}

int campaign_morale_level(struct play *play, struct morale_factors factors)
{
	int level =
		row_whole(play_chart(play, "campaign/morale", classes.list[factors.troop_class]),
			  factors.green ? "green" : "level");
	tell(play, "%s%s troops have morale %d", factors.green ? "Green " : "",
	     factors.green ? classes.list[factors.troop_class]
			   : capitalized(classes.list[factors.troop_class]).chars,
	     level);
	level += modify(play, factors.dug_in * campaign_morale_modifier(play, "dug-in"),
			"being dug in");
	level += modify(play, factors.retreated * campaign_morale_modifier(play, "retreated"),
			"retreating");
	level += modify(play, factors.shaken * campaign_morale_modifier(play, "shaken"),
			"being shaken");
	level += modify(play,
			factors.great_captain * campaign_morale_modifier(play, "great-captain"),
			"a great captain");
	tell_total(play, level);
	return level;
}

bool campaign_passes_morale(struct play *play, struct morale_factors factors)
{
	if (factors.panicked) {
		tell(play, "Panicked troops do not roll");
		conclude(play, "fail");
		return false;
	}
	int level = campaign_morale_level(play, factors);
	int roll = dice_total(play->dice, 2, 6, "the morale check");
	cite(play, "campaign-morale");
	tell(play, ", and roll %d", roll);
	conclude(play, "%s", roll <= level ? "pass" : "fail");
	return roll <= level;
}
