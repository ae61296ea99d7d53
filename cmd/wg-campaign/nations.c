/* The verbs that make nations and their forces, and give those their orders. */
#include "verbs.h"

const struct field nation = { OPTION("nation"), TEXT("NATION"),
			      .help = "Whose, if there are several" };

struct record *nation_in(struct call *call)
{
	struct record *record = campaign_nation(call->game, arg_text_or(call->args, &nation, NULL));
	/* The answer may be sent on to its player, who must not see another's treasury. */
	call->audience = record ? side_of(record) : NULL;
	return record;
}

struct record *nation_given(struct call *call, const struct field *field)
{
	return arg_given(call->args, field)
		       ? campaign_nation(call->game, arg_text(call->args, field))
		       : NULL;
}

money money_arg(struct call *call, const struct field *field)
{
	return money_in(call->game, arg_number(call->args, field), field->name);
}

static const struct field nation_name = { OPTION("name"), TEXT("NAME"),
					  .help = "The nation's name, which is also its id" };

static const struct field map = { OPTION("map"), PATH("europe|america|FILE"),
				  .help = "Play the game on this map" };
static const struct field cities = { OPTION("cities"), TEXT("CITY,..."), .adds_up = true,
				     .help = "Its cities on the map, the capital first" };

static void found(struct call *call)
{
	const struct args *args = call->args;
	struct founding founding = { .name = arg_text(args, &nation_name),
				     .date = arg_text_or(args, &field_date, NULL),
				     .industry = arg_whole(args, &field_industry),
				     .rifles_from = arg_or(args, &field_rifles_from, -1),
				     .model = arg_or(args, &field_model, -1),
				     .is_computer = arg_flag(args, &field_computer),
				     .temper = arg_or(args, &field_temper, -1),
				     .map = { arg_text_or(args, &map, NULL),
					      arg_text_or(args, &option_encoding, NULL) },
				     .cities = arg_text_or(args, &cities, NULL) };
	founding.population = arg_whole(args, &field_population);
	founding.income = money_arg(call, &field_income);
	founding.half_levels = half_levels_in(call->game, arg_number(args, &field_tech));
	founding.treasury = money_arg(call, &field_treasury);
	campaign_found(call->game, founding);
}

const struct verb found_verb = {
	.name = "found",
	.summary = "Found a nation",
	.about = "Pipe the first into wg-game new, and add others with -g; they take its date.",
	.example =
		FRANCE "wg-campaign found -g europe.jsonl Prussia --population 9000000 --income 30",
	.arguments = FIELDS(&nation_name),
	.options = FIELDS(&field_population, &field_date, &field_treasury, &field_income,
			  &field_tech, &field_industry, &field_rifles_from, &field_model, &map,
			  &cities, &field_computer, &field_temper, &option_encoding, &option_game),
	SOURCE(found),
};

static const struct field wanted = {
	OPTION("item"), TEXT("ITEM"), .names = &items,
	.help = "An item of the price list, or a custom army such as infantry-division:3,depot"
};
static const struct field name = { OPTION("name"), TEXT("NAME"), .help = "Its name" };
static const struct field garrison = { OPTION("garrison"), FLAG,
				       .help = "In garrison, to be mobilized later" };
static const struct field into = { OPTION("into"), TEXT("FORCE"),
				   .help = "Add the units to this army" };
static const struct field at = { OPTION("at"), TEXT("PLACE"),
				 .help = "Where on the map; its nation's first city unless told" };
static const struct field at_once = { OPTION("ready"), FLAG,
				      .help = "It is ready now, as for a nation's opening forces" };

static void raise_force(struct call *call)
{
	const struct args *args = call->args;
	struct raising raising = {
		.force = arg_text(args, &wanted),
		.nation = arg_text_or(args, &nation, NULL),
		.into = arg_text_or(args, &into, NULL),
		.name = arg_text_or(args, &name, NULL),
		.commander = arg_text_or(args, &field_commander, NULL),
		.place = arg_text_or(args, &at, NULL),
		.troop_class = arg_choice(args, &field_class),
		.in_garrison = arg_flag(args, &garrison),
		.all_infantry = arg_flag(args, &all_infantry),
		.great_captain = arg_flag(args, &field_great_captain),
		.at_once = arg_flag(args, &at_once),
	};
	campaign_raise(call->game, raising);
}

const struct verb raise_verb = {
	.name = "raise",
	.summary = "Raise a unit, a fortification, or a standard or custom army",
	.example = FRANCE "wg-campaign raise -g europe.jsonl field-army --name \"Army of Italy\" "
			  "\\\n  --commander Massena --garrison",
	.arguments = FIELDS(&wanted),
	.options = FIELDS(&name, &field_class, &garrison, &all_infantry, &field_commander,
			  &field_great_captain, &into, &at, &at_once, &nation, &option_force),
	.chance = CHANCE_NONE,
	PHASE(raise_force),
};

static const struct field force = { OPTION("member"), TEXT("FORCE"),
				    .help = "The id or name of an army or a unit" };
static const struct field command = { OPTION("order"), ONE_OF(force_orders), .label = "ORDER",
				      .help = "What it is to do" };
static const struct field target = {
	OPTION("target"), TEXT("TARGET"), .fallback = "",
	.help = "The place to march, sail, forage, fall back or move its base to; the force to "
		"besiege, pursue, attach to or merge with; a stance; the units to detach; or the "
		"item that a garrison unit mobilizes as"
};

static void order(struct call *call)
{
	const struct args *args = call->args;
	struct record *record = game_find(call->game, arg_text(args, &force));
	struct typed_order typed = { arg_choice(args, &command), arg_text(args, &target),
				     arg_text_or(args, &name, NULL), arg_choice(args, &which_map) };
	if (!failed(&call->game->error))
		campaign_order(call->game, record, typed);
}

const struct verb order_verb = {
	.name = "order",
	.summary = "Give an order to an army or a unit",
	.example = FRENCH_ARMY "wg-campaign advance -g europe.jsonl --months 3\nwg-campaign order "
			       "-g europe.jsonl Rhine mobilize",
	.arguments = FIELDS(&force, &command, &target),
	.options = FIELDS(&name, &which_map, &option_force),
	.chance = CHANCE_NONE,
	PHASE(order),
};
