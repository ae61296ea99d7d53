#include "rules/fire_fury/strength.h"

static const struct row *artillery_row(struct play *play, struct muster muster)
{
	if (muster.regular && muster.setting.side == SIDE_CONFEDERATE)
		fail(play->error, STATUS_USAGE, "--regular: only the Union has regular artillery");
	return play_chart(play, "fire-fury/strength-artillery",
			  muster.setting.side == SIDE_CONFEDERATE ? "confederate-volunteer"
			  : muster.regular			  ? "union-regular"
								  : "union-volunteer");
}

static const struct row *strength_row(struct play *play, struct muster muster)
{
	if (muster.arm == ARM_ARTILLERY)
		return artillery_row(play, muster);
	if (muster.paper && muster.arm == ARM_INFANTRY)
		fail(play->error, STATUS_USAGE,
		     "--paper: only cavalry and artillery have paper strengths");
	bool paper = muster.paper && muster.arm == ARM_CAVALRY;
	int year = muster.setting.year;
	if (paper)
		year = least_of(year, play_number(play, FIRE_FURY_NUMBERS, "last-paper-year"));
	if (year != muster.setting.year)
		cite(play, "paper-strengths");
	const struct table *table =
		play_table(play, "fire-fury/strength-%s-%s%s", sides.list[muster.setting.side],
			   arms.list[muster.arm], paper ? "-paper" : "");
	return table_row_named(table, word("%d", year).chars);
}

struct battery battery_strength(struct play *play, struct muster muster)
{
	const struct row *row = artillery_row(play, muster);
	struct battery full = { row_whole(row, "battery"), row_whole(row, "guns") };
	struct setting setting = muster.setting;
	if (setting.side != SIDE_UNION || setting.theater != THEATER_EAST ||
	    setting.year < play_number(play, FIRE_FURY_NUMBERS, "small-battery-year"))
		return full;
	int guns = play_number(play, FIRE_FURY_NUMBERS, "small-battery-guns");
	cite(play, "batteries");
	return (struct battery){ (int)divide_nearest((long long)full.men * guns, full.guns), guns };
}

static int army_strength(struct play *play, struct muster muster)
{
	struct muster horse = muster;
	horse.arm = ARM_CAVALRY;
	int corps = play_number(play, FIRE_FURY_NUMBERS, "army-corps");
	int divisions = play_number(play, FIRE_FURY_NUMBERS, "army-cavalry-divisions");
	return corps * strength(play, muster, ECHELON_CORPS) +
	       divisions * strength(play, horse, ECHELON_DIVISION);
}

int strength(struct play *play, struct muster muster, enum echelon echelon)
{
	if (echelon == ECHELON_ARMY && muster.arm != ARM_ARTILLERY)
		return army_strength(play, muster);
	if (echelon == ECHELON_BATTERY && muster.arm == ARM_ARTILLERY)
		return battery_strength(play, muster).men;
	const struct row *row = strength_row(play, muster);
	struct text known = { 0 };
	for (const char *const *name = echelons.list;
	     *name && !row_has(row, echelons.list[echelon]); name++)
		if (row_has(row, *name))
			text_add(&known, "%s%s", known.length ? ", " : "", *name);
	if (known.length)
		fail(play->error, STATUS_USAGE, "the article gives no %s of such %s; it has %s",
		     echelons.list[echelon], arms.list[muster.arm], known.chars);
	text_free(&known);
	return play_cell(play, row, echelons.list[echelon]);
}

struct establishment establishment(struct play *play, struct muster muster)
{
	const struct row *row = strength_row(play, muster);
	const struct row *shape = play_chart(
		play, "fire-fury/organization",
		word("%s-%s", sides.list[muster.setting.side], arms.list[muster.arm]).chars);
	if (row_has(row, "staff"))
		cite(play, "paper-strengths");
	return (struct establishment){
		.brigade_men = most_of(1, row_whole(row, "brigade") - row_whole(row, "staff")),
		.regiments = clamp(row_whole(row, "regiments"), 1, 20),
		.brigades = row_whole(shape, "brigades"),
		.divisions = row_whole(shape, "divisions"),
	};
}

int vary_strength(struct play *play, int men, int percent)
{
	int spread = (int)((long long)men * percent / 100);
	return spread ? men - spread + dice_lot(play->dice, 2 * spread + 1) : men;
}
