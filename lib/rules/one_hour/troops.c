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

const char *const ohw_number_names[] = { "hit-die",	    "eliminated-at", "cover",
					 "from-town",	    "uphill",	     "flank",
					 "close-range",	    "arc",	     "retire",
					 "american-retire", "retiring-hits", "commander",
					 "d6-hit-die",	    "d6-scale",	     "d6-eliminated-at" };

struct word ohw_troops_called(enum troop troop)
{
	return word("%s%s", capitalized(troops.list[troop]).chars,
		    troop == TROOP_GRENADIER || troop == TROOP_SKIRMISHER ? "s" : "");
}

struct ability ohw_ability(struct play *play, const char *troop)
{
	const struct row *row = play_chart(play, "one-hour/troops", troop);
	return (struct ability){ row_whole(row, "move"), row_whole(row, "range"),
				 row_whole(row, "shoot"), row_whole(row, "close") };
}

int ohw_move_of(struct play *play, enum troop troop)
{
	return ohw_ability(play, troops.list[troop]).move;
}

const char *ohw_rooted(struct variants played, enum troop troop, bool has_fired, bool has_retired)
{
	if (has_fired && troop == TROOP_ARTILLERY)
		return "guns that have fired stay where they are";
	return has_retired && ohw_plays(played, VARIANT_RETIRE_IS_MOVE) ? "retiring was their move"
									: NULL;
}

static const char *obstacle(struct variants played, struct march march, const char *going)
{
	if (equal(going, "barred"))
		return equal(terrains.list[march.terrain], "river")
			       ? "cross only at a bridge or ford"
			       : "they cannot enter";
	if (march.through != TROOP_NONE && !ohw_pass_through(march.troop, march.through))
		return "only skirmishers pass through a unit, or are passed through";
	return ohw_rooted(played, march.troop, march.has_fired, march.has_retired);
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
