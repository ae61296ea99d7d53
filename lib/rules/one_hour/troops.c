#include "rules/one_hour/troops.h"

const struct names troops = {
	LIST("infantry", "grenadier", "skirmisher", "cavalry", "artillery"),
	LIST("line", "infantry", "line-infantry", "infantry", "inf", "infantry", "inf.", "infantry",
	     "grenadiers", "grenadier", "skirmishers", "skirmisher", "light-infantry", "skirmisher",
	     "cav", "cavalry", "cav.", "cavalry", "art", "artillery", "art.", "artillery", "arty",
	     "artillery", "guns", "artillery"),
};

const struct names variants = {
	LIST("d6", "extra-hit", "retire-is-move", "british-american", "commander-bonus",
	     "commander-reroll", "none"),
	LIST("retire-hit", "extra-hit", "retire-move", "retire-is-move", "commander",
	     "commander-bonus", "reroll", "commander-reroll"),
};

const struct names terrains = {
	LIST("clear", "hill", "woods", "town", "marsh", "lake", "river", "bridge", "ford", "stream",
	     "difficult"),
	LIST("open", "clear", "hills", "hill", "wood", "woods", "forest", "woods"),
};

bool ohw_plays(struct variants played, enum variant variant)
{
	return played.bits >> variant & 1;
}

bool ohw_is_foot(enum troop troop)
{
	return troop == TROOP_INFANTRY || troop == TROOP_GRENADIER;
}

struct word ohw_troops_called(enum troop troop)
{
	return word("%s%s", capitalized(troops.list[troop]).chars,
		    troop == TROOP_GRENADIER || troop == TROOP_SKIRMISHER ? "s" : "");
}

int ohw_number(struct play *play, const char *name)
{
	return play_number(play, "one-hour/numbers", name);
}

int ohw_move_of(struct play *play, enum troop troop)
{
	return row_whole(play_chart(play, "one-hour/troops", troops.list[troop]), "move");
}

static const char *obstacle(struct variants played, struct march march, const char *going)
{
	if (equal(going, "barred"))
		return equal(terrains.list[march.terrain], "river")
			       ? "cross only at a bridge or ford"
			       : "they cannot enter";
	if (march.through != TROOP_NONE && march.through != TROOP_SKIRMISHER &&
	    march.troop != TROOP_SKIRMISHER)
		return "only skirmishers pass through a unit, or are passed through";
	if (march.has_fired && march.troop == TROOP_ARTILLERY)
		return "guns that have fired stay where they are";
	if (march.has_retired && ohw_plays(played, VARIANT_RETIRE_IS_MOVE))
		return "retiring was their move";
	return NULL;
}

struct move ohw_move_allowed(struct play *play, struct variants played, struct march march)
{
	const char *troop = troops.list[march.troop], *terrain = terrains.list[march.terrain];
	const char *going = row_text(play_chart(play, "one-hour/terrain", terrain), troop);
	const char *barred = obstacle(played, march, going);
	tell(play, "%s, %s terrain", ohw_troops_called(march.troop).chars, terrain);
	if (march.through != TROOP_NONE)
		tell(play, ", through %s", troops.list[march.through]);
	if (barred) {
		conclude(play, "barred; %s", barred);
		return (struct move){ .is_barred = true };
	}
	struct move move = { false, ohw_move_of(play, march.troop), equal(going, "full-move"),
			     !equal(going, "pass-through") };
	conclude(play, "move %d inches, pivoting at the start or end", move.inches);
	if (move.takes_whole_move)
		remark(play, "crossing takes the whole move");
	if (!move.may_stop)
		remark(play, "they may pass through but not stop there");
	return move;
}
