#include "rules/johnny_reb/morale.h"

const struct names trainings = { .list = LIST("militia", "green", "average", "elite") };
const struct names covers = { LIST("fence", "works", "heavy-works"),
			      LIST("wall", "fence", "entrenchments", "works", "fort",
				   "heavy-works") };
const struct names witnessings = { .list = LIST("casualty", "death") };

static int listed(struct play *play, const char *name)
{
	return play_number(play, "johnny-reb/morale-modifiers", name);
}

static int best_cover(struct play *play, unsigned present)
{
	int best = -1;
	for (int cover = 0; cover < COVERS; cover++)
		if (present >> cover & 1 && (best < 0 || listed(play, covers.list[cover]) <
								 listed(play, covers.list[best])))
			best = cover;
	if (present & (present - 1))
		cite(play, "charge-modifiers");
	return best < 0 ? 0
			: modify(play, listed(play, covers.list[best]),
				 spoken(covers.list[best]).chars);
}

static int odds_against(struct play *play, struct situation unit)
{
	if (!unit.men)
		return 0;
	long long steps = unit.chargers / ((long long)unit.men * jr_number(play, "odds-step"));
	long long penalty = steps * listed(play, "outnumbered"),
		  most = listed(play, "outnumbered-most");
	return modify(play, (int)(llabs(penalty) < llabs(most) ? penalty : most),
		      word("%d charging %d", unit.chargers, unit.men).chars);
}

int jr_morale_modifier(struct play *play, struct situation unit)
{
	bool hears_yell = !unit.is_confederate && unit.year <= jr_number(play, "rebel-yell-until");
	tell(play, "Morale modifiers");
	int net = best_cover(play, unit.covers);
	net += modify(play, unit.out_of_ammo * listed(play, "out-of-ammo"), "no ammunition");
	net += modify(play, (unit.rebel_yell && hears_yell) * listed(play, "rebel-yell"),
		      "the rebel yell");
	net += odds_against(play, unit);
	if (unit.witnessed != SAW_NOTHING)
		net += modify(play,
			      listed(play, word("saw-%s", witnessings.list[unit.witnessed]).chars),
			      "the officer's fall");
	net += modify(play, -unit.officer, "the officer");
	net += modify(play, -unit.artillery_officer * unit.is_artillery, "the artillery officer");
	conclude(play, "%+d to the morale point", net);

	if (unit.rebel_yell && !hears_yell)
		remark(play, "the yell shakes only Union troops, up to %d",
		       jr_number(play, "rebel-yell-until"));
	if (unit.artillery_officer && !unit.is_artillery)
		remark(play, "an artillery officer helps only gun crews");
	if (unit.routed_skirmishers)
		remark(play, "routed skirmishers cause no check and no penalty");
	if (unit.is_merged)
		remark(play, "a merged unit takes no check for its first kill");
	else if (unit.first_kill)
		remark(play, "its first kill forces a check");
	if (unit.artillery_hit)
		remark(play, "an artillery hit forces a check, even if saved");
	if (unit.witnessed != SAW_NOTHING)
		remark(play, "seeing him fall forces a check");
	return net;
}

enum training jr_merge(struct play *play, const struct merging *units, size_t count)
{
	const struct merging *leading = units;
	bool is_uncounted = false;
	int stands = 0, most = jr_number(play, "merged-stands");
	for (const struct merging *unit = units; unit < units + count; unit++) {
		tell(play, "%s %d %s figures", unit == units ? "Merging" : " with", unit->figures,
		     trainings.list[unit->training]);
		is_uncounted |= !unit->stands;
		stands = least_of(stands + unit->stands, 1000000);
		if (unit->figures > leading->figures ||
		    (unit->figures == leading->figures && unit->training < leading->training))
			leading = unit;
	}
	for (const struct merging *unit = units; unit < units + count; unit++)
		if (unit->figures == leading->figures && unit->training != leading->training)
			cite(play, "mergers");
	if (stands > most)
		fail(play->error, STATUS_DATA,
		     "a merged unit may have %d stands, and these have %d", most, stands);
	conclude(play, "the unit is %s", trainings.list[leading->training]);
	if (is_uncounted)
		remark(play, "it may have at most %d stands", most);
	remark(play, "it has an opening volley, and takes no check for its first kill");
	return leading->training;
}

enum training jr_accept_surrender(struct play *play, enum training training)
{
	int needs = jr_number(play, "surrender-needs");
	int roll = dice_total(play->dice, 2, 6, "accepting the surrender");
	tell(play, "%s captors roll %d, needing %d", capitalized(trainings.list[training]).chars,
	     roll, needs);
	if (roll < needs || training == TRAINING_ELITE) {
		conclude(play, "they stay %s", trainings.list[training]);
		return training;
	}
	conclude(play, "they are %s " JR_FOR_THE_BATTLE, trainings.list[training + 1]);
	return training + 1;
}
