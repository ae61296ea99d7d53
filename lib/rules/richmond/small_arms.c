#include "rules/richmond/small_arms.h"

#include "rules/richmond/personality.h"

const struct names weapons = {
	LIST("smoothbore", "second-rate-rifle", "first-rate-rifle", "breechloader", "repeater"),
	LIST("sb", "smoothbore", "sb-musket", "smoothbore", "sb-muskets", "smoothbore", "musket",
	     "smoothbore", "muskets", "smoothbore", "smoothbores", "smoothbore",
	     "smoothbore-musket", "smoothbore", "2nd-rate-rifle", "second-rate-rifle",
	     "2nd-rate-rifles", "second-rate-rifle", "second-rate-rifles", "second-rate-rifle",
	     "1st-rate-rifle", "first-rate-rifle", "1st-rate-rifles", "first-rate-rifle",
	     "first-rate-rifles", "first-rate-rifle", "breechloaders", "breechloader", "repeaters",
	     "repeater"),
};

enum weapon otr_issue_weapon(struct play *play, struct setting setting)
{
	int year = clamp(setting.year, play_number(play, RICHMOND_NUMBERS, "first-arms-year"),
			 play_number(play, RICHMOND_NUMBERS, "last-arms-year"));
	if (year != setting.year)
		cite(play, "weapon-years");
	const struct table *table =
		play_table(play, "richmond/arms-%s-%s-%d", sides.list[setting.side],
			   theaters.list[setting.theater], year);
	return play_result(play, table, &weapons, "small arms");
}

struct musketry otr_musketry(struct play *play, enum weapon weapon, double range, int roll)
{
	const struct row *row = play_chart(play, "richmond/weapons", weapons.list[weapon]);
	tell(play, "%s at %s", as_title(weapons.list[weapon]).chars, in_inches(range).chars);
	if (row_has(row, "range") && range > row_whole(row, "range")) {
		conclude(play, "out of range, which is %d inches", row_whole(row, "range"));
		return (struct musketry){ .in_range = false };
	}
	bool is_short = range <= play_number(play, RICHMOND_NUMBERS, "short-range");
	struct musketry fire = { .in_range = true,
				 .modifier =
					 modify(play, row_whole(row, "modifier"), "the weapon") };
	if (is_short)
		fire.modifier +=
			modify(play, play_number(play, RICHMOND_NUMBERS, "short-range-modifier"),
			       "short range");
	conclude(play, "%+d to the fire roll", fire.modifier);
	if (roll == NO_FIRE_ROLL)
		return fire;

	remark(play, "your %d becomes %d", roll, roll + fire.modifier);
	fire.catastrophic =
		is_short && roll + fire.modifier < row_whole(play_chart(play, RICHMOND_NUMBERS,
									"catastrophic-below"),
							     "value");
	if (fire.catastrophic) {
		tell(play, ", a catastrophic kill of %d stands",
		     play_number(play, RICHMOND_NUMBERS, "catastrophic-stands"));
		cite(play, "catastrophic-kill");
	}
	return fire;
}
