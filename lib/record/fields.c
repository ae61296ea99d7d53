#include "record/fields.h"

#include "rules/campaign/items.h"
#include "rules/campaign/morale.h"
#include "rules/fire_fury/cards.h"
#include "rules/fire_fury/forces.h"
#include "rules/johnny_reb/morale.h"
#include "rules/johnny_reb/officer.h"
#include "rules/johnny_reb/smoke.h"
#include "rules/one_hour/troops.h"
#include "rules/richmond/guns.h"
#include "rules/richmond/personality.h"
#include "rules/richmond/small_arms.h"

#define POINTS NUMBER(-1000000000, 1000000000), .label = "POINTS", .fallback = "0"
#define PROFILE .source = "wg-orders profile"
#define ASSIGN .source = "wg-morale assign"
#define ISSUE .source = "wg-weapons issue"

/* A field that no verb takes as an option. */
#define OWN(name, ...) (&(const struct field){ STORED(name), __VA_ARGS__ })

static const struct names states = { .list = LIST("shaken", "routed", "panicked", "eliminated",
						  "merged") };
static const struct names officer_states = { .list = LIST("pinned", "stunned", "light-wound",
							  "wounded", "removed", "maimed",
							  "mortal-wound", "killed") };

const struct field field_type = { STORED("type"), TEXT("TYPE") };
const struct field field_side = { STORED("side"), ONE_OF(sides), .help = "The side" };
const struct field field_any_side = { STORED("side"), TEXT("SIDE"), .names = &sides,
				      .help = "The side: union, confederate or any other name" };
const struct field field_year = { STORED("year"), WHOLE(1861, 1865), .label = "YEAR",
				  .help = "The year" };
const struct field field_any_year = { STORED("year"), WHOLE(0, 9999), .label = "YEAR",
				      .help = "The year" };
const struct field field_theater = { STORED("theater"), ONE_OF(theaters), .fallback = "east",
				     .help = "The theater" };
const struct field field_arm = { STORED("arm"), ONE_OF(arms), .help = "The arm" };
const struct field field_echelon = { STORED("echelon"), ONE_OF(echelons), .help = "The echelon" };
const struct field field_men = { STORED("men"), WHOLE(0, MEN_LIMIT), .help = "The unit's men" };
static const struct field field_guns = { STORED("guns"), WHOLE(0, 100000) };

const struct field field_rating = { STORED("rating"), ONE_OF(ratings), .source = "wg-oob rate" };
const struct field field_commander = { STORED("commander"), TEXT("NAME"),
				       .help = "The commander's name" };
const struct field field_status = { STORED("status"), ONE_OF(statuses), PROFILE,
				    .help = "The commander's status" };
const struct field field_character = { STORED("character"), WHOLE(3, 9), PROFILE,
				       .help = "His character rating" };
const struct field field_grade = { STORED("grade"), ONE_OF(grades), PROFILE, .help = "His grade" };
static const struct field field_position = { STORED("position"), WHOLE(1, MEN_LIMIT) };
const struct field field_attached = { STORED("attached"), FLAG,
				      .help = "Now attached to a brigade" };

const struct field field_weapon = { STORED("weapon"), ONE_OF(weapons), ISSUE,
				    .help = "The small arms" };
const struct field field_ordnance = { STORED("ordnance"), ONE_OF(ordnances), ISSUE };
const struct field field_morale = { OPTION("level"), .key = "morale", ONE_OF(levels),
				    .help = "The morale level" };
const struct field field_quality = { STORED("quality"), ONE_OF(qualities), ASSIGN,
				     .help = "The unit's personality" };
const struct field field_enthusiastic = { STORED("enthusiastic"), FLAG,
					  .help = "The unit is enthusiastic" };
const struct field field_firebrand = {
	STORED("firebrand"), FLAG, .help = "Its division has an exceptional or firebrand commander"
};
const struct field field_uniform = { STORED("uniform"), FLAG,
				     .help = "It has a uniform of its own" };
const struct field field_named = { STORED("named"), FLAG,
				   .help = "It has a title, or is its state's first brigade" };
const struct field field_markers = { STORED("markers"), WHOLE(0, 100), .fallback = "0",
				     .help = "Morale markers on the unit" };
const struct field field_cv = { STORED("cv"), WHOLE(0, 100), .help = "The unit's combat value" };

const struct field field_training = { OPTION("level"), .key = "training", ONE_OF(trainings),
				      .help = "The unit's grade of morale" };
const struct field field_figures = { STORED("figures"), WHOLE(0, MEN_LIMIT) };
const struct field field_morale_point = { OPTION("point"), .key = "morale_point", WHOLE(-20, 20),
					  .help = "The unit's morale point" };
const struct field field_out_of_ammo = { OPTION("out-of-ammo"), .key = "out_of_ammo", FLAG,
					 .help = "It is out of ammunition" };
const struct field field_opening_volley = { OPTION("opening-volley"), .key = "opening_volley", FLAG,
					    .help = "This is its opening volley" };
const struct field field_fired = { STORED("fired"), WHOLE(0, 100000),
				   .help = "Turns that it has fired, with this one" };

const struct field field_troop = { STORED("troop"), ONE_OF(troops), .help = "The type of troops" };
const struct field field_hits = { STORED("hits"), WHOLE(0, 100000),
				  .help = "All the hits that it has taken" };
const struct field field_has_fired = { OPTION("fired"), .key = "has_fired", FLAG,
				       .help = "It has fired in this game" };
const struct field field_retired = { STORED("retired"), FLAG, .help = "It has just retired" };
const struct field field_led = { STORED("led"), FLAG, .help = "A commander is with it" };

const struct field field_class = { STORED("class"), ONE_OF(classes), .fallback = "regular",
				   .help = "The class of the troops" };
const struct field field_great_captain = { OPTION("great-captain"), .key = "great_captain", FLAG,
					   .help = "A great captain commands" };
const struct field field_retreated = {
	STORED("retreated"), FLAG, .help = "They were forced to retreat, and have not regrouped"
};
const struct field field_population = { STORED("population"), WHOLE(0, 1000000000),
					.help = "Its people" };
const struct field field_date = { STORED("date"), TEXT("YEAR[-MONTH]"), .help = "The date" };
const struct field field_treasury = { STORED("treasury"), POINTS, .help = "Its treasury" };
const struct field field_income = { STORED("income"), POINTS, .help = "Its income for a year" };
const struct field field_tech = { STORED("tech"), NUMBER(0, 20), .label = "LEVEL",
				  .fallback = "3.5",
				  .help = "Its technology, in whole or half levels" };
const struct field field_industry = { STORED("industry"), WHOLE(0, 1000), .fallback = "0",
				      .help = "Industrial centres" };
const struct field field_rifles_from = {
	OPTION("rifles-from"), .key = "rifles_from", WHOLE(0, 9999), .label = "YEAR",
	.help = "Its first year of rifles, if its name does not tell"
};

static const struct field field_id = { STORED("id"), TEXT("ID") };
static const struct field field_parent = { STORED("parent"), TEXT("ID") };
static const struct field field_name = { STORED("name"), TEXT("NAME") };
static const struct field field_seed = { STORED("seed"), TEXT("TEXT") };
static const struct field field_draws = { STORED("draws"), .kind = FIELD_OBJECT };
static const struct field field_rolls = { STORED("rolls"), .kind = FIELD_OBJECT };

const struct field *const core_fields[] = {
	&field_id,	 &field_parent, &field_name, &field_any_side,
	&field_any_year, &field_men,	&field_guns, &field_seed,
	&field_draws,	 &field_rolls,	NULL
};
const struct field *const game_fields[] = { OWN("turn", WHOLE(1, 1000000)), &field_seed,
					    &field_draws, OWN("orders", .kind = FIELD_OBJECT),
					    NULL };

const struct field *const known_fields[] = {
	&field_type,
	&field_id,
	&field_parent,
	&field_name,
	&field_any_side,
	&field_any_year,
	&field_theater,
	&field_arm,
	&field_echelon,
	&field_troop,
	&field_men,
	&field_guns,
	&field_figures,
	OWN("stands", WHOLE(0, 100000)),
	&field_rating,
	&field_commander,
	OWN("rank", TEXT("RANK")),
	&field_status,
	&field_character,
	&field_grade,
	&field_weapon,
	&field_ordnance,
	&field_morale,
	&field_quality,
	&field_enthusiastic,
	&field_firebrand,
	&field_uniform,
	&field_named,
	&field_cv,
	&field_markers,
	&field_training,
	&field_morale_point,
	&field_position,
	OWN("reserve", FLAG),
	&field_attached,
	OWN("order", ONE_OF(unit_orders)),
	OWN("state", TEXT("STATE"), .names = &states),
	OWN("disordered", FLAG),
	&field_out_of_ammo,
	&field_opening_volley,
	&field_hits,
	&field_retired,
	OWN("retired_turn", WHOLE(0, 1000000)),
	&field_led,
	&field_has_fired,
	OWN("revealed", FLAG),
	&field_fired,
	OWN("fired_turn", WHOLE(0, 1000000)),
	OWN("smoke", ONE_OF(densities)),
	OWN("sight", INCHES),
	OWN("clearing", WHOLE(0, 1000000)),
	OWN("officer", ONE_OF(officer_states)),
	OWN("officer_turns", WHOLE(0, 1000)),
	OWN("wound_turns", WHOLE(0, 1000)),
	OWN("wound_rolled", WHOLE(0, 1000000)),
	OWN("item", ONE_OF(items)),
	&field_class,
	&field_great_captain,
	&field_retreated,
	OWN("garrison", FLAG),
	OWN("ready", TEXT("DATE")),
	OWN("covered", WHOLE(0, 99999)),
	OWN("mobilizing", FLAG),
	OWN("establishment", FLAG),
	OWN("supplied_as", ONE_OF(items)),
	OWN("rested", WHOLE(0, 100000)),
	OWN("marching", FLAG),
	OWN("besieging", TEXT("ID")),
	OWN("siege_months", WHOLE(0, 100000)),
	&field_date,
	&field_population,
	&field_treasury,
	&field_income,
	&field_tech,
	&field_industry,
	&field_rifles_from,
	OWN("war", FLAG),
	OWN("green", FLAG),
	OWN("hopeless", FLAG),
	OWN("conscription", TEXT("DATE")),
	OWN("levee", WHOLE(0, 99999)),
	OWN("foraged", .kind = FIELD_OBJECT),
	&field_seed,
	&field_rolls,
	&field_draws,
	NULL,
};

const struct field *field_with_key(const char *key)
{
	const struct field *const *field = known_fields;
	while (*field && !equal((*field)->key, key))
		field++;
	return *field;
}

bool check_fields(const json_t *object, const struct field *const *fields, struct error *error)
{
	for (; *fields; fields++) {
		json_t *value = value_at(object, (*fields)->key);
		if (value && !field_check(*fields, value, error))
			return error_place(error, "%s", (*fields)->key);
	}
	return true;
}

void respell_fields(json_t *object)
{
	if (value_at(object, "theatre") && !value_at(object, "theater")) {
		json_object_set(object, "theater", value_at(object, "theatre"));
		json_object_del(object, "theatre");
	}
	for (const struct field *const *field = known_fields; *field; field++) {
		json_t *value = (*field)->names ? json_object_get(object, (*field)->key) : NULL;
		const char *typed = json_string_value(value),
			   *canonical = field_canonical(*field, typed);
		if (typed && !equal(typed, canonical) && strlen(typed) == json_string_length(value))
			json_string_set(value, canonical);
	}
}
