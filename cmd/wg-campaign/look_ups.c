/* Morale, supply and forage. */
#include "forces.h"
#include "rules/campaign/supply.h"
#include "verbs.h"

static const struct field troops = { STORED("class"), ONE_OF(classes),
				     .help = "The class of the troops" };
static const struct field green = { OPTION("green"), FLAG,
				    .help = "They have fought no major battle in this war" };
static const struct field dug_in = { OPTION("dug-in"), FLAG,
				     .help = "They are dug in or fortified" };
static const struct field shaken = { OPTION("shaken"), FLAG, .help = "They are shaken" };
static const struct field panicked = { OPTION("panicked"), FLAG, .help = "They are panicked" };
static const struct names checks = { .list = LIST("pass", "fail") };

static void roll_morale(struct call *call)
{
	struct morale_factors factors = { fact_name(call, &troops),
					  fact_flag(call, &green),
					  fact_flag(call, &dug_in),
					  fact_flag(call, &field_retreated),
					  fact_flag(call, &shaken),
					  fact_flag(call, &panicked),
					  fact_flag(call, &field_great_captain) };
	if (call->record)
		add_circumstances(&factors, call->record);
	answer_name(call, &checks, !campaign_passes_morale(&call->play, factors));
}

static bool has_class(const struct record *record)
{
	return any_unit.fits(record) && value_at(record->json, "class");
}

const struct verb morale_verb = {
	.name = "morale",
	.summary = "Check the morale of a class of troops",
	.example = "wg-campaign morale volunteer --shaken --great-captain --odds",
	.kind = VERB_LOOK_UP,
	.subject = &(const struct subject){ "a campaign unit", has_class },
	.arguments = FIELDS(&troops),
	.options =
		FIELDS(&green, &dug_in, &field_retreated, &shaken, &panicked, &field_great_captain),
	.run = roll_morale,
};

/* In the order of their items. */
static const struct names armies = {
	LIST("expeditionary-army", "field-army", "grand-army"),
	LIST("expeditionary", "expeditionary-army", "field", "field-army", "grand", "grand-army"),
};

static const struct field army = { OPTION("army"), ONE_OF(armies), .help = "The kind of army" };
const struct field map = { OPTION("map"), ONE_OF(maps), .fallback = "europe", .help = "The map" };
static const struct field path = { OPTION("hexes"), SOME_OF(hexes),
				   .help = "Each hex from the base to the army" };
static const struct names supplies = { .list = LIST("supplied", "unsupplied") };

static void trace_supply(struct call *call)
{
	enum item kind = ITEM_EXPEDITIONARY_ARMY + fact_name(call, &army);
	enum hex *route = NULL;
	size_t length = 0;
	for (const char *hex; (hex = fact_item(call, &path, length));)
		APPEND(route, length, names_find(&hexes, hex));
	if (!length)
		fail(&call->error, STATUS_USAGE, "needs --hexes, such as clear,mountain,clear");
	struct supply_line line =
		supply_line(&call->play, kind, fact_name(call, &map), route, length);
	set_whole(call->event, "miles", line.miles);
	set_whole(call->event, "range", line.range);
	answer_name(call, &supplies, line.miles > line.range);
	free(route);
}

const struct verb supply_verb = {
	.name = "supply",
	.summary = "Whether an army is in supply, over a path of hexes",
	.example = "wg-campaign supply field-army --map europe --hexes clear,mountain,forest",
	.kind = VERB_LOOK_UP,
	.arguments = FIELDS(&army),
	.options = FIELDS(&map, &path),
	.run = trace_supply,
};

static void look_up_forage(struct call *call)
{
	enum item kind = ITEM_EXPEDITIONARY_ARMY + fact_name(call, &army);
	struct forage food = forage_time(&call->play, kind, fact_name(call, &map));
	set_text(call->event, "period", food.period);
	answer_number(call, food.count);
}

const struct verb forage_verb = {
	.name = "forage",
	.summary = "How long a hex feeds an army",
	.example = "wg-campaign forage expeditionary-army --map other",
	.kind = VERB_LOOK_UP,
	.arguments = FIELDS(&army),
	.options = FIELDS(&map),
	.run = look_up_forage,
};

static const struct field terrain = { OPTION("hex"), ONE_OF(hexes), .help = "The hex" };
static const struct field beside_city = { OPTION("beside-city"), FLAG,
					  .help = "It is next to a city" };
static const struct field seaboard = {
	OPTION("seaboard"), FLAG, .help = "It is east of the Appalachians and north of Florida"
};
static const struct names soils = { .list = LIST("farmland", "barren") };

static void look_up_farmland(struct call *call)
{
	struct place place = { fact_name(call, &map), fact_name(call, &terrain),
			       fact_flag(call, &beside_city), fact_flag(call, &seaboard) };
	answer_name(call, &soils, !can_be_foraged(&call->play, place));
}

const struct verb farmland_verb = {
	.name = "farmland",
	.summary = "Whether a hex can be foraged",
	.example = "wg-campaign farmland clear --map other --beside-city",
	.kind = VERB_LOOK_UP,
	.arguments = FIELDS(&terrain),
	.options = FIELDS(&map, &beside_city, &seaboard),
	.run = look_up_farmland,
};
