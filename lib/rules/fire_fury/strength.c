#include "rules/fire_fury/strength.h"

static const struct row *artillery_row(struct play *play, struct unit_kind kind)
{
	if (kind.regular && kind.setting.side == SIDE_CONFEDERATE)
		fail(play->error, STATUS_USAGE, "--regular: only the Union has regular artillery");
	return play_chart(play, "fire-fury/strength-artillery",
			  kind.setting.side == SIDE_CONFEDERATE ? "confederate-volunteer"
			  : kind.regular			? "union-regular"
								: "union-volunteer");
}

static const struct row *strength_row(struct play *play, struct unit_kind kind)
{
	if (kind.arm == ARM_ARTILLERY)
		return artillery_row(play, kind);
	if (kind.paper && kind.arm == ARM_INFANTRY)
		fail(play->error, STATUS_USAGE,
		     "--paper: only cavalry and artillery have paper strengths");
	bool paper = kind.paper && kind.arm == ARM_CAVALRY;
	int year = kind.setting.year;
	if (paper)
		year = least_of(year, play_number(play, FIRE_FURY_NUMBERS, "last-paper-year"));
	if (year != kind.setting.year)
		cite(play, "paper-strengths");
	const struct table *table =
		play_table(play, "fire-fury/strength-%s-%s%s", sides.list[kind.setting.side],
			   arms.list[kind.arm], paper ? "-paper" : "");
	return table_row_named(table, word("%d", year).chars);
}

struct battery ff_battery_strength(struct play *play, struct unit_kind kind)
{
	const struct row *row = artillery_row(play, kind);
	struct battery full = { row_whole(row, "battery"), row_whole(row, "guns") };
	struct setting setting = kind.setting;
	if (setting.side != SIDE_UNION || setting.theater != THEATER_EAST ||
	    setting.year < play_number(play, FIRE_FURY_NUMBERS, "small-battery-year"))
		return full;
	int guns = play_number(play, FIRE_FURY_NUMBERS, "small-battery-guns");
	cite(play, "batteries");
	return (struct battery){ (int)divide_nearest((long long)full.men * guns, full.guns), guns };
}

static int army_strength(struct play *play, struct unit_kind kind)
{
	struct unit_kind horse = kind;
	horse.arm = ARM_CAVALRY;
	int corps = play_number(play, FIRE_FURY_NUMBERS, "army-corps");
	int divisions = play_number(play, FIRE_FURY_NUMBERS, "army-cavalry-divisions");
	return corps * ff_strength(play, kind, ECHELON_CORPS) +
	       divisions * ff_strength(play, horse, ECHELON_DIVISION);
}

int ff_strength(struct play *play, struct unit_kind kind, enum echelon echelon)
{
	if (echelon == ECHELON_ARMY && kind.arm != ARM_ARTILLERY)
		return army_strength(play, kind);
	if (echelon == ECHELON_BATTERY && kind.arm == ARM_ARTILLERY)
		return ff_battery_strength(play, kind).men;
	const struct row *row = strength_row(play, kind);
	AUTO_TEXT known = { 0 };
	for (const char *const *name = echelons.list;
	     *name && !row_has(row, echelons.list[echelon]); name++)
		if (row_has(row, *name))
			text_add_part(&known, ", ", "%s", *name);
	if (known.length)
		fail(play->error, STATUS_USAGE, "the article gives no %s of such %s; it has %s",
		     echelons.list[echelon], arms.list[kind.arm], known.chars);
	return play_cell(play, row, echelons.list[echelon]);
}

struct establishment ff_establishment(struct play *play, struct unit_kind kind)
{
	const struct row *row = strength_row(play, kind);
	const struct row *shape =
		play_chart(play, "fire-fury/organization",
			   word("%s-%s", sides.list[kind.setting.side], arms.list[kind.arm]).chars);
	if (row_has(row, "staff"))
		cite(play, "paper-strengths");
	return (struct establishment){
		.brigade_men = most_of(1, row_whole(row, "brigade") - row_whole(row, "staff")),
		.regiments = clamp(row_whole(row, "regiments"), 1, 20),
		.brigades = row_whole(shape, "brigades"),
		.divisions = row_whole(shape, "divisions"),
	};
}

int ff_vary_strength(struct play *play, int men, int percent)
{
	int spread = (int)((long long)men * percent / 100);
	return spread ? men - spread + dice_lot(play->dice, 2 * spread + 1) : men;
}

const struct names wears = { .list = LIST("", "fresh", "worn", "spent") };

int ff_wears_at(struct play *play, const char *rating, int start, enum wear wear)
{
	int percent = row_whole(play_chart(play, "fire-fury/wear", rating), wears.list[wear]);
	return (int)((long long)start * percent / 100);
}
