/* One side of a battle, from the command line and the saved game, and back again afterwards. */
#include "battle.h"

static const struct field *const trait_fields[] = {
	&(const struct field){ OPTION("great-captain"), FLAG },
	&(const struct field){ OPTION("tech"), NUMBER(0, 20) },
	&(const struct field){ OPTION("dug-in"), FLAG },
	&(const struct field){ OPTION("green"), FLAG },
	&(const struct field){ OPTION("shaken"), FLAG },
	&(const struct field){ OPTION("panicked"), FLAG },
	&(const struct field){ OPTION("retreated"), FLAG },
	&(const struct field){ OPTION("reserve"), WHOLE(0, 100), .label = "PERCENT" },
	&(const struct field){ OPTION("press-on"), FLAG },
	&(const struct field){ OPTION("no-pursuit"), FLAG },
	&(const struct field){ OPTION("cornered"), FLAG },
	&(const struct field){ OPTION("river"), WHOLE(0, 100), .label = "PERCENT" },
	&(const struct field){ OPTION("engineers"), FLAG },
	&(const struct field){ OPTION("siege"), WHOLE(0, 1000), .label = "MONTHS" },
	&(const struct field){ OPTION("terrain"), WHOLE(-5, 5) },
	&(const struct field){ OPTION("regular"), FLAG },
	&(const struct field){ OPTION("elite"), FLAG },
	&(const struct field){ OPTION("volunteer"), FLAG },
	&(const struct field){ OPTION("conscript"), FLAG },
	&(const struct field){ OPTION("militia"), FLAG },
	NULL,
};

static void apply_traits(struct call *call, struct traits *traits, const json_t *set)
{
	struct morale_factors *factors = &traits->factors;
	int named_classes = 0;
	for (enum troop_class troop_class = 0; troop_class < CLASSES; troop_class++)
		if (flag_at(set, classes.list[troop_class])) {
			factors->troop_class = troop_class;
			named_classes++;
		}
	if (named_classes > 1)
		fail(&call->error, STATUS_USAGE, "an army has one class");
	factors->great_captain |= flag_at(set, "great-captain");
	factors->dug_in |= flag_at(set, "dug-in");
	factors->green |= flag_at(set, "green");
	factors->shaken |= flag_at(set, "shaken");
	factors->panicked |= flag_at(set, "panicked");
	factors->retreated |= flag_at(set, "retreated");
	if (value_at(set, "tech"))
		traits->half_levels =
			half_levels_in(call, json_number_value(value_at(set, "tech")));
	if (value_at(set, "reserve"))
		traits->reserve_percent = whole_at(set, "reserve");
	traits->river_percent = whole_at(set, "river");
	traits->modifier = whole_at(set, "terrain");
	traits->siege_months =
		value_at(set, "siege") ? whole_at(set, "siege") : traits->siege_months;
	traits->has_engineers = flag_at(set, "engineers");
	traits->presses_on = flag_at(set, "press-on");
	traits->is_cornered = flag_at(set, "cornered");
	traits->never_pursues = flag_at(set, "no-pursuit");
}

static void read_traits(struct call *call, struct traits *traits, const char *typed)
{
	json_t *set = json_object();
	char *copy = copy_string(typed);
	for (char *rest = *copy ? copy : NULL; rest && !failed(&call->error);) {
		const char *trait = trim(strsep(&rest, ","));
		fields_set(set, trait_fields, field_canonical(&field_class, trait), &call->error);
	}
	apply_traits(call, traits, set);
	json_decref(set);
	free(copy);
}

/* An army goes by its most numerous class. What is still being raised stays at home. */
static void enlist(struct call *call, struct battle_army *host, struct contingent *contingent)
{
	struct record *force = contingent->force, *nation = nation_of_force(call, force);
	long long men[CLASSES] = { 0 };
	if (!nation)
		return;
	EACH_UNIT(unit, force) {
		int strength = whole_at(unit->json, "men");
		enum item item = item_of(unit),
			  in_garrison = item_under(&call->play, item, "garrison");
		bool is_mobilizing = flag_at(unit->json, "mobilizing"),
		     stays = contingent->leaves_works && duty_of(&call->play, item) == DUTY_WORKS;
		if (!strength || stays || (value_at(unit->json, "ready") && !is_mobilizing))
			continue;
		battle_add_unit(host,
				(flag_at(unit->json, "garrison") || is_mobilizing) &&
						in_garrison != ITEM_NONE
					? in_garrison
					: item,
				strength);
		army_add(&contingent->units, unit);
		men[class_of(unit)] += strength;
		if (men[class_of(unit)] > men[host->traits.factors.troop_class])
			host->traits.factors.troop_class = class_of(unit);
	}
	if (!host->count || host->count > FORCE_LIMIT)
		fail(&call->error, STATUS_DATA, "%s has %s", id_of(force),
		     host->count ? "more units than the limit of 5,000"
				 : "no units that are ready to fight");
	host->name = name_of(force);
	if (value_at(nation->json, "tech"))
		host->traits.half_levels =
			half_levels_in(call, json_number_value(value_at(nation->json, "tech")));
	add_circumstances(&host->traits.factors, force);
}

void read_host(struct call *call, struct battle_army *host, struct contingent *contingent,
	       const char *typed, const char *traits)
{
	struct error not_in_game = { 0 };
	host->traits.reserve_percent = -1;
	host->traits.half_levels = half_levels_in(call, fact_number(call, &field_tech));
	if (failed(&call->error))
		return;
	contingent->force =
		call->roster.game ? roster_find(&call->roster, typed, &not_in_game) : NULL;
	if (contingent->force) {
		enlist(call, host, contingent);
	} else {
		struct force force = parse_force(&call->play, typed);
		for (int item = 0; item < UNIT_KINDS; item++)
			for (int i = 0; i < force.counts[item]; i++)
				battle_add_unit(host, item, full_strength(&call->play, item));
		if (failed(&call->error) && failed(&not_in_game) && !strpbrk(typed, ":,"))
			call->error = not_in_game;
	}
	read_traits(call, &host->traits, traits);
}

static void write_unit(struct call *call, const struct fighter *fighter, struct record *unit)
{
	struct play *play = &call->play;
	enum item remnant = item_under(play, item_of(unit), "regroups");
	set_whole(unit->json, "men", fighter->men - fighter->lost);
	if (fighter->lost < fighter->men)
		return;
	leave_establishment(unit);
	if (fighter->post != POST_DESTROYED || !fighter->regroups_with) {
		record_deed(call, unit, "lost", "Is lost, with %s men",
			    with_commas(fighter->men).chars);
		unit->removed = true;
		return;
	}
	remnant = remnant == ITEM_NONE ? item_under(play, fighter->item, "regroups") : remnant;
	set_item(play, unit->json, remnant);
	set_whole(unit->json, "men", fighter->regroups_with);
	json_t *event = record_deed(
		call, unit, "regrouped", "Is destroyed, but %s stragglers return and form one %s",
		with_commas(fighter->regroups_with).chars, spoken(items.list[remnant]).chars);
	if (event)
		set_whole(event, "stragglers", fighter->regroups_with);
}

void write_back(struct call *call, const struct battle_army *host,
		const struct contingent *contingent)
{
	json_t *json = contingent->force->json;
	for (size_t i = 0; i < contingent->units.count; i++)
		write_unit(call, &host->units[i], contingent->units.members[i]);
	if (!next_unit(contingent->force, contingent->force))
		EACH_WITHIN(each, contingent->force)
			each->removed = true;

	if (host->state != STATE_STEADY)
		set_text(json, "state",
			 army_states.list[host->state == STATE_SHAKEN ? STATE_SHAKEN
								      : STATE_PANICKED]);
	if (host->retreated) {
		set_flag(json, "retreated", true);
		json_object_del(json, "besieging");
		json_object_del(json, "siege_months");
	}
}
