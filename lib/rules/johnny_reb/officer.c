#include "rules/johnny_reb/officer.h"

const struct names fates = { .list = LIST("safe", "spattered", "aide-wounded", "hat", "horse",
					  "pinned", "stunned", "light-wound", "wounded", "maimed",
					  "mortal-wound", "killed") };

static bool is_hit(struct play *play, double range)
{
	const struct row *band = play_band(play, "johnny-reb/officer-danger", range);
	int count = play_cell(play, band, "dice"), needs = row_whole(band, "needs");
	int roll = dice_total(play->dice, count, 6, "the danger to the officer");
	tell(play, "Officer at %s rolls %d on %dd6, hit on %d", in_inches(range).chars, roll, count,
	     needs);
	return roll >= needs;
}

static int turns_lost(struct play *play, enum fate fate)
{
	if (fate != FATE_PINNED && fate != FATE_STUNNED && fate != FATE_LIGHT_WOUND)
		return 0;
	int roll = dice_total(play->dice, 1, 6, "the turns that he loses");
	int divisor = fate == FATE_PINNED ? jr_number(play, "pinned-divisor") : 1;
	tell(play, ", then %d", roll);
	if (roll % divisor)
		cite(play, "officer-casualties");
	return (int)divide_up(roll, divisor);
}

struct casualty jr_officer_casualty(struct play *play, double range)
{
	if (!is_hit(play, range)) {
		conclude(play, "he is safe");
		return (struct casualty){ .fate = FATE_SAFE };
	}
	const struct table *table = play_table(play, "johnny-reb/officer");
	int roll = play_roll(play, table, "the officer's fate");
	const struct row *row = play_row(play, table, roll);
	struct casualty casualty = { .fate = row_name(row, "result", &fates),
				     .witnesses = row_whole(row, "witnesses") };
	tell(play, ", then %d", roll);
	casualty.turns = turns_lost(play, casualty.fate);
	conclude(play, "%s", row_text(row, "says"));
	if (casualty.turns)
		remark(play, "no benefits for %d turn%s", casualty.turns, plural(casualty.turns));
	if (casualty.witnesses)
		remark(play, "units that see it check morale at %+d", casualty.witnesses);
	return casualty;
}

bool jr_wound_kills(struct play *play, int turn)
{
	int roll = dice_total(play->dice, 2, 6, "the wounded officer");
	tell(play, "Wounded officer rolls %d", roll);
	roll += modify(play, (turn - 1) * jr_number(play, "wound-worsens"),
		       word("his %s turn", ordinal(turn).chars).chars);
	tell_total(play, roll);
	bool dies = roll >= jr_number(play, "wound-kills");
	conclude(play, "%s",
		 dies ? "he dies of his wound, and units that see it check morale"
		      : "he survives, and keeps his benefits");
	return dies;
}

bool jr_march_disorders(struct play *play, int morale_point, int officer)
{
	int always = jr_number(play, "always-disordered");
	int roll = dice_total(play->dice, 1, 6, "extended movement");
	tell(play, "Extended movement rolls %d against morale point %d", roll, morale_point);
	morale_point += modify(play, -officer, "the officer");
	if (officer)
		tell(play, ", making the point %d", morale_point);
	bool disordered = roll <= most_of(morale_point, always);
	conclude(play, "%s", disordered ? "the unit is disordered" : "the unit stays in order");
	if (disordered && roll > morale_point)
		remark(play, "a %d always disorders", roll);
	return disordered;
}
