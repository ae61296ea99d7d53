#include "sets/campaign/map/cities.h"

#define OWN(key) STORED(key, TOPIC_STRATEGY)
#define POINTS NUMBER(-1000000000, 1000000000), .label = "POINTS", .fallback = "0"

static bool has_nations(const struct game *game)
{
	EACH_MEMBER(record, &game->roster)
		if (record->type == RECORD_NATION)
			return true;
	return false;
}

const struct field field_item = { OWN("item"), ONE_OF(items), .shown = SHOWN_AS_KIND };
const struct field field_class = {
	OWN("class"),	       ONE_OF(classes),		 FOR_UNITS,
	.fallback = "regular", .shown = SHOWN_AS_RATING, .help = "The class of the troops"
};
const struct field field_great_captain = { OPTION("great-captain"),
					   KEPT_AS("great_captain", TOPIC_STRATEGY), FLAG,
					   .help = "A great captain commands" };
const struct field field_retreated = {
	OWN("retreated"), FLAG, MARKER(16, "retreated", COLOUR_NONE),
	.help = "They were forced to retreat, and have not regrouped"
};
const struct field field_garrison = { OWN("garrison"), FLAG, MARKER(13, "in garrison", COLOUR_NONE),
				      .marks_parent = true };
const struct field field_ready = { OWN("ready"), TEXT("DATE"), MARKER(14, "ready %", COLOUR_NONE),
				   .marks_parent = true };
const struct field field_covered = { OWN("covered"), WHOLE(0, 99999) };
const struct field field_mobilizing = { OWN("mobilizing"), FLAG };
const struct field field_establishment = { OWN("establishment"), FLAG };
const struct field field_supplied_as = { OWN("supplied_as"), ONE_OF(items) };
const struct field field_rested = { OWN("rested"), WHOLE(0, 100000) };
const struct field field_marching = { OWN("marching"), FLAG, MARKER(15, "marching", COLOUR_NONE) };
const struct field field_besieging = { OWN("besieging"), TEXT("ID"),
				       MARKER(18, "besieging %", COLOUR_NONE) };
const struct field field_siege_months = { OWN("siege_months"), WHOLE(0, 100000) };

const struct field field_replacements = { OWN("replacements"), WHOLE(0, MEN_LIMIT),
					  .is_in_use = has_nations };
const struct field field_replacements_due = { OWN("replacements_due"), TEXT("DATE"),
					      .is_in_use = has_nations };

const struct field field_date = { OWN("date"), TEXT("YEAR[-MONTH]"), FIXED, .help = "The date" };
const struct field field_population = { OWN("population"), WHOLE(0, 1000000000),
					.help = "Its people" };
const struct field field_treasury = { OWN("treasury"), POINTS, .help = "Its treasury",
				      .fixed = "use wg-campaign pay, which keeps the ledger" };
const struct field field_income = { OWN("income"), POINTS, .help = "Its income for a year" };
const struct field field_tech = { OWN("tech"), NUMBER(0, 20), .label = "LEVEL", .fallback = "3.5",
				  .help = "Its technology, in whole or half levels" };
const struct field field_industry = { OWN("industry"), WHOLE(0, 1000), .fallback = "0",
				      .help = "Industrial centres" };
const struct field field_rifles_from = {
	OPTION("rifles-from"), KEPT_AS("rifles_from", TOPIC_STRATEGY), WHOLE(0, 9999),
	.label = "YEAR", .help = "Its first year of rifles, if its name does not tell"
};
const struct field field_war = { OWN("war"), FLAG };
const struct field field_green = { OWN("green"), FLAG, MARKER(17, "green", COLOUR_NONE) };
const struct field field_hopeless = { OWN("hopeless"), FLAG };
const struct field field_conscription = { OWN("conscription"), TEXT("DATE") };
const struct field field_levee = { OWN("levee"), WHOLE(0, 99999) };
const struct field field_foraged = { OWN("foraged"), .kind = FIELD_OBJECT };
const struct field field_prefix = { KEPT_AS("prefix", TOPIC_DICE), TEXT("TEXT") };
const struct field field_numbered = { KEPT_AS("numbered", TOPIC_DICE), WHOLE(0, 1000000000) };
const struct field field_model = {
	OPTION("model"), KEPT_AS("battle_model", TOPIC_DICE), ONE_OF(models),
	.fixed = "it is chosen once, by wg-campaign found",
	.help = "How battles are fought: by the rules as written, or fitted to history"
};

#define ON_MAP .is_in_use = has_map

const struct field field_hex = { OWN("hex"), TEXT("PLACE"), ON_MAP,
				 MARKER(22, "at %", COLOUR_NONE) };
const struct field field_base = { OWN("base"), TEXT("PLACE"), ON_MAP };
const struct field field_next_base = { OWN("next_base"), TEXT("PLACE"), ON_MAP };
const struct field field_destination = { OWN("destination"), TEXT("HEXES"), ON_MAP };
const struct field field_sailing = { OWN("sailing"), TEXT("PLACE"), ON_MAP,
				     MARKER(23, "sailing for %", COLOUR_NONE) };
const struct field field_miles_in_hand = { OWN("miles_in_hand"), WHOLE(0, 10000000), ON_MAP };
const struct field field_food = { OWN("weeks_of_food"), WHOLE(0, 1000000), ON_MAP };
const struct field field_came_by = { OWN("came_by"), TEXT("HEXES"), ON_MAP };
const struct field field_covering = { OWN("covering"), FLAG, ON_MAP };
const struct field field_raised_as = { OWN("raised_as"), ONE_OF(items), ON_MAP };
const struct field field_estimate = { OWN("estimate"), WHOLE(0, 2000000000), ON_MAP,
				      MARKER(24, "about % men", COLOUR_NONE) };
const struct field field_stance = { OWN("stance"), ONE_OF(stances), ON_MAP };
const struct field field_own_stance = { OWN("players_stance"), ONE_OF(stances), ON_MAP };
const struct field field_fall_back = { OWN("fall_back"), TEXT("PLACE"), ON_MAP };
const struct field field_pursuing = { OWN("pursuing"), TEXT("HEX"), ON_MAP };
const struct field field_attacking = { OWN("attacking"), TEXT("HEX"), ON_MAP };
const struct field field_weeks_here = { OWN("weeks_here"), WHOLE(0, 1000), ON_MAP };
const struct field field_withdrawing = { OWN("withdrawing"), FLAG, ON_MAP };
const struct field field_resting = { OWN("rests_a_week"), FLAG, ON_MAP };
const struct field field_weary = { OWN("had_no_rest"), FLAG, ON_MAP };
const struct field field_shut_in = { OWN("shut_in"), FLAG, ON_MAP };
const struct field field_cities = { OWN("cities"), .kind = FIELD_OBJECT, ON_MAP };
const struct field field_capital = { OWN("capital"), TEXT("PLACE"), ON_MAP };
const struct field field_occupied = { OWN("occupied"), .kind = FIELD_OBJECT, ON_MAP };
const struct field field_week = { OWN("week"), WHOLE(0, WEEKS), ON_MAP };
const struct field field_terms = { OWN("peace_terms"), .kind = FIELD_OBJECT };
const struct field field_relations = { OWN("relations"), .kind = FIELD_OBJECT };
const struct field field_offers = { OWN("offers"), .kind = FIELD_OBJECT };

const struct field field_since = { OWN("relations_since"), .kind = FIELD_OBJECT };
const struct field field_last_peace = { OWN("last_peace"), .kind = FIELD_OBJECT };
const struct field field_computer = { OWN("computer"), FLAG, .is_in_use = has_nations,
				      .help = "The computer plays it" };
const struct field field_temper = { OWN("temper"), ONE_OF(tempers), .is_in_use = has_nations,
				    .help = "How the computer plays it; steady unless told" };
const struct field field_kept_post = { KEPT_AS("kept_post", TOPIC_DICE), TEXT("ORDERS") };
const struct field field_last_file = { KEPT_AS("last_post_file", TOPIC_DICE), TEXT("DIGEST"),
				       FIXED };
const struct field field_posts_taken = { KEPT_AS("posts_taken", TOPIC_DICE), .kind = FIELD_OBJECT,
					 FIXED };

const struct field required_class = { OPTION("class"), .narrows = &field_class, ONE_OF(classes),
				      .help = "The class of the troops" };

static void add_to_heading(struct text *out, const struct record *record)
{
	if (record_text(record, &field_date))
		text_add(out, ", %s", record_text(record, &field_date));
	if (record->type == RECORD_NATION)
		text_add(out, ", at %s, treasury %s",
			 record_flag(record, &field_war) ? "war" : "peace",
			 shortest(record_number(record, &field_treasury)).chars);
}

static void after_edit(const struct unit *unit, const struct field *field)
{
	if ((field == &field_prefix || field == &field_numbered) && record_nation(unit->record))
		fail(&unit->game->error, STATUS_USAGE,
		     "%s: it cannot be set, or an id might be used twice", field->key);
	if (field == &field_hex || field == &field_base || field == &field_next_base ||
	    field == &field_sailing || field == &field_fall_back || field == &field_capital)
		correct_place(unit, field);
}

/* Another nation's forces are known only as they are sighted on a map, and then by an estimate. */
static bool is_secret(const struct record *unit)
{
	return record_has(unit, &field_item);
}

static bool plays_itself(struct record *member)
{
	return record_flag(record_nation(member), &field_computer);
}

const struct rule_set campaign = {
	.name = "campaign",
	.fields = FIELDS(
		&field_item, &field_class, &field_great_captain, &field_retreated, &field_garrison,
		&field_ready, &field_covered, &field_mobilizing, &field_establishment,
		&field_supplied_as, &field_rested, &field_marching, &field_besieging,
		&field_siege_months, &field_replacements, &field_replacements_due, &field_date,
		&field_population, &field_treasury, &field_income, &field_tech, &field_industry,
		&field_rifles_from, &field_war, &field_green, &field_hopeless, &field_conscription,
		&field_levee, &field_foraged, &field_prefix, &field_numbered, &field_model,
		&field_hex, &field_base, &field_next_base, &field_destination, &field_sailing,
		&field_miles_in_hand, &field_food, &field_came_by, &field_covering,
		&field_raised_as, &field_estimate, &field_stance, &field_fall_back, &field_pursuing,
		&field_attacking, &field_weeks_here, &field_withdrawing, &field_resting,
		&field_weary, &field_cities, &field_capital, &field_occupied, &field_week,
		&field_relations, &field_offers, &field_terms, &field_posts_taken, &field_shut_in,
		&field_own_stance, &field_since, &field_last_peace, &field_computer, &field_temper,
		&field_last_file, &field_kept_post),
	.barred = campaign_barred,
	.after_edit = after_edit,
	.tell_side = campaign_tell_side,
	.add_sightings = campaign_add_sightings,
	.plays_itself = plays_itself,
	.is_secret = is_secret,
	.add_to_heading = add_to_heading,
};
