#include "rules/johnny_reb/fire.h"

const struct names retakings = { LIST("near", "far"), LIST("half", "near", "over-half", "far") };
const struct names misfires = { .list = LIST("out-of-ammo", "friendly-fire") };

static bool can_fire(struct play *play, struct artillery_fire fire)
{
	int block = jr_number(play, "woods-block");
	if (fire.clearing)
		conclude(play, "cannot fire until the slope is cleared");
	else if (fire.retaking == RETAKEN_FAR)
		conclude(play, "cannot fire until next turn, as the crew used over half its move");
	else if (fire.foliage && fire.light_woods + fire.heavy_woods > block)
		conclude(play, "cannot fire through more than %d inches of woods", block);
	else
		return true;
	return false;
}

static int woods_modifier(struct play *play, double inches, const char *kind)
{
	int step = jr_number(play, word("%s-woods-step", kind).chars);
	int steps = (int)(inches / step);
	if (steps * step != inches)
		cite(play, "woods");
	return modify(play, -steps, word("%s woods", kind).chars);
}

static void multiply_fire(struct play *play, struct artillery_fire fire, struct fire_effect *result)
{
	if (fire.close_range) {
		result->multiplier *= jr_number(play, "close-range");
		remark(play, "x%g at close range", result->multiplier);
	}
	if (fire.retaking == RETAKEN_NEAR) {
		int divisor = jr_number(play, "retaken-divisor");
		result->multiplier /= divisor;
		remark(play, "retaken guns fire at 1/%d in the moving fire phase", divisor);
	}
}

static void counter_battery(struct play *play, struct artillery_fire fire,
			    struct fire_effect *result)
{
	result->smoothbore_saves = fire.mixed && !fire.by_section;
	if (fire.mixed)
		remark(play, "%s",
		       fire.by_section ? "the rifled section keeps its benefit"
				       : "the target saves as against smoothbores");
	if (!fire.flank)
		return;
	int percent = jr_number(play, "flank-percent");
	result->casualty_multiplier = percent / 100.0;
	remark(play, "x%g casualties from the flank", result->casualty_multiplier);
	if (fire.casualties != NOT_GIVEN) {
		result->casualties = fire.casualties * percent / 100;
		tell(play, ", so %d becomes %d", fire.casualties, result->casualties);
	}
}

static void finish_modifiers(struct play *play, struct artillery_fire fire,
			     struct fire_effect *result)
{
	result->modifier += modify(play, fire.opening_volley * jr_number(play, "opening-volley"),
				   "the opening volley");
	conclude(play, "%+d on the fire table", result->modifier);
}

struct fire_effect jr_small_arms_fire(struct play *play, bool opening_volley, bool close_range)
{
	struct artillery_fire fire = { .opening_volley = opening_volley,
				       .close_range = close_range,
				       .retaking = NOT_RETAKEN };
	struct fire_effect result = { .can_fire = true, .multiplier = 1 };
	tell(play, "Small arms");
	finish_modifiers(play, fire, &result);
	multiply_fire(play, fire, &result);
	return result;
}

struct fire_effect jr_artillery_fire(struct play *play, struct artillery_fire fire)
{
	struct fire_effect result = { .multiplier = 1,
				      .casualty_multiplier = 1,
				      .casualties = fire.casualties };
	tell(play, "Artillery");
	if (fire.range != NOT_GIVEN)
		tell(play, " at %s", in_inches(fire.range).chars);
	result.can_fire = can_fire(play, fire);
	if (!result.can_fire)
		return result;

	if (fire.foliage) {
		result.modifier += woods_modifier(play, fire.light_woods, "light");
		result.modifier += woods_modifier(play, fire.heavy_woods, "heavy");
	} else if (fire.light_woods + fire.heavy_woods > 0) {
		tell(play, ", through woods that are not in leaf");
	}
	result.modifier +=
		modify(play, fire.first_fire * jr_number(play, "first-fire"), "first fire");
	finish_modifiers(play, fire, &result);

	result.canister =
		fire.range != NOT_GIVEN && fire.range <= jr_number(play, "canister-range");
	if (result.canister)
		remark(play, "in canister range");
	multiply_fire(play, fire, &result);
	if (fire.counter_battery)
		counter_battery(play, fire, &result);
	remark(play, "any hit forces a morale check, even if saved");
	return result;
}

int jr_clearing_turns(struct play *play, double arc)
{
	int step = jr_number(play, "clearing-arc");
	int steps = (int)(arc / step);
	if (steps * step < arc) {
		steps++;
		cite(play, "woods");
	}
	int turns = steps * jr_number(play, "clearing-turns");
	tell(play, "A field of fire of %g degrees on a wooded slope", arc);
	conclude(play, "%d turn%s of clearing", turns, plural(turns));
	return turns;
}

enum misfire jr_misfire(struct play *play)
{
	const struct table *table = play_table(play, "johnny-reb/misfire");
	int roll = play_roll(play, table, "the misfire");
	enum misfire result = row_name(play_row(play, table, roll), "result", &misfires);
	tell(play, "Misfire roll %d", roll);
	conclude(play, "%s",
		 result == MISFIRE_OUT_OF_AMMO ? "the unit is out of ammunition"
					       : "the unit turns and fires on the nearest friend");
	return result;
}
