/* What the referee says of an army for one battle. */
#include "sets/campaign/battle.h"

static const struct field dug_in = { OPTION("dug-in"), FLAG };
static const struct field shaken = { OPTION("shaken"), FLAG };
static const struct field panicked = { OPTION("panicked"), FLAG };
static const struct field reserve = { OPTION("reserve"), WHOLE(0, 100), .label = "PERCENT" };
static const struct field press_on = { OPTION("press-on"), FLAG };
static const struct field no_pursuit = { OPTION("no-pursuit"), FLAG };
static const struct field cornered = { OPTION("cornered"), FLAG };
static const struct field river = { OPTION("river"), WHOLE(0, 100), .label = "PERCENT" };
static const struct field engineers = { OPTION("engineers"), FLAG };
static const struct field siege = { OPTION("siege"), WHOLE(0, 1000), .label = "MONTHS" };
static const struct field terrain = { OPTION("terrain"), WHOLE(-5, 5) };

static void apply_traits(struct game *game, struct traits *traits, const struct args *said)
{
	struct morale_factors *factors = &traits->factors;
	factors->great_captain |= arg_flag(said, &field_great_captain);
	factors->dug_in = arg_or(said, &dug_in, factors->dug_in);
	factors->green |= arg_flag(said, &field_green);
	factors->shaken |= arg_flag(said, &shaken);
	factors->panicked |= arg_flag(said, &panicked);
	factors->retreated |= arg_flag(said, &field_retreated);
	if (arg_given(said, &field_tech))
		traits->half_levels = half_levels_in(game, arg_number(said, &field_tech));
	traits->reserve_percent = arg_or(said, &reserve, traits->reserve_percent);
	traits->river_percent = arg_or(said, &river, traits->river_percent);
	traits->modifier = arg_or(said, &terrain, traits->modifier);
	traits->siege_months = arg_or(said, &siege, 0);
	traits->has_engineers = arg_flag(said, &engineers);
	traits->presses_on = arg_flag(said, &press_on);
	traits->is_cornered |= arg_flag(said, &cornered);
	traits->never_pursues = arg_flag(said, &no_pursuit);
}

void battle_read_traits(struct game *game, struct traits *traits, const char *typed)
{
	struct args said = { .error = &game->error };
	struct field class_traits[CLASSES];
	int named_classes = 0;
	args_accept(&said,
		    FIELDS(&field_great_captain, &field_tech, &dug_in, &field_green, &shaken,
			   &panicked, &field_retreated, &reserve, &press_on, &no_pursuit, &cornered,
			   &river, &engineers, &siege, &terrain),
		    false);
	for (int each = 0; each < CLASSES; each++) {
		class_traits[each] = (struct field){ OPTION(classes.list[each]), FLAG };
		args_accept(&said, FIELDS(&class_traits[each]), false);
	}
	AUTO_FREE char *copy = copy_string(typed);
	for (char *rest = *copy ? copy : NULL; rest && !failed(&game->error);)
		args_take_pair(&said, field_canonical(&field_class, trim(strsep(&rest, ","))));
	for (int each = 0; each < CLASSES; each++)
		if (arg_flag(&said, &class_traits[each])) {
			traits->factors.troop_class = each;
			named_classes++;
		}
	if (named_classes > 1)
		fail(&game->error, STATUS_USAGE, "an army has one class");
	apply_traits(game, traits, &said);
	args_free(&said);
}
