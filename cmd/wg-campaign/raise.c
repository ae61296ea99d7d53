#include "forces.h"
#include "nation.h"
#include "verbs.h"

static const struct field wanted = {
	OPTION("item"), TEXT("ITEM"), .names = &items,
	.help = "An item of the price list, or a custom army such as infantry-division:3,depot"
};
static const struct field name = { OPTION("name"), TEXT("NAME"), .help = "Its name" };
static const struct field garrison = { OPTION("garrison"), FLAG,
				       .help = "In garrison, to be mobilized later" };
static const struct field into = { OPTION("into"), TEXT("FORCE"),
				   .help = "Add the units to this army" };
static const struct field at_once = { OPTION("ready"), FLAG,
				      .help = "It is ready now, as for a nation's opening forces" };

struct levy {
	struct call *call;
	struct record *nation;
	enum troop_class troop_class;
	enum purchase purchase;
	int months;
};

static struct record *add_force(const struct levy *levy, const char *type,
				const struct record *parent)
{
	struct call *call = levy->call;
	json_t *json = record_json(type);
	set_text(json, "id", free_id(call, parent).chars);
	set_text(json, "parent", id_of(parent));
	set_text(json, "side", side_of(levy->nation));
	if (levy->months)
		set_text(json, "ready", date_of(month_now(levy->nation) + levy->months).chars);
	struct record *record = roster_add(&call->roster, json);
	map_put(&call->roster.by_id, id_of(record), record);
	return record;
}

static struct record *add_unit(const struct levy *levy, enum item item, const struct record *parent)
{
	struct play *play = &levy->call->play;
	struct record *unit = add_force(levy, "unit", parent);
	enum duty duty = duty_of(play, item);
	set_item(play, unit->json, item);
	set_whole(unit->json, "men", full_strength(play, item));
	set_text(unit->json, "class", classes.list[levy->troop_class]);
	if (duty == DUTY_GARRISON || (duty != DUTY_WORKS && levy->purchase == BUY_FOR_GARRISON))
		set_flag(unit->json, "garrison", true);
	else if (duty != DUTY_WORKS)
		set_whole(unit->json, "covered", year_now(levy->nation));
	return unit;
}

static struct record *add_army(const struct levy *levy, enum item standard)
{
	struct record *army = add_force(levy, "formation", levy->nation);
	set_text(army->json, "echelon", echelons.list[ECHELON_ARMY]);
	if (standard != ITEM_NONE) {
		set_text(army->json, "item", items.list[standard]);
		set_text(army->json, "supplied_as", items.list[standard]);
	}
	if (levy->purchase == BUY_FOR_GARRISON)
		set_flag(army->json, "garrison", true);
	return army;
}

/* Returns the new army, or else the last of the new units. */
static struct record *add_records(const struct levy *levy, const struct force *force,
				  enum item standard, struct record *host)
{
	struct record *army = host ? NULL
			      : standard != ITEM_NONE || units_in(force) > 1
				      ? add_army(levy, standard)
				      : NULL,
		      *unit = NULL;
	for (int item = 0; item < UNIT_KINDS; item++)
		for (int i = 0; i < force->counts[item]; i++) {
			unit = add_unit(levy, item, army ? army : host ? host : levy->nation);
			if (standard != ITEM_NONE)
				set_flag(unit->json, "establishment", true);
		}
	return army ? army : unit;
}

static void name_force(struct call *call, json_t *json)
{
	if (fact_given(call, &name))
		set_text(json, "name", fact_text(call, &name));
	if (fact_given(call, &field_commander))
		set_text(json, "commander", fact_text(call, &field_commander));
	if (fact_given(call, &field_great_captain))
		set_flag(json, "great_captain", true);
}

static struct record *host_army(struct call *call, enum item standard)
{
	struct record *host = fact_given(call, &into) ? fact_record(call, &into) : NULL;
	if (host && (host->type != RECORD_FORMATION || standard != ITEM_NONE))
		fail(&call->error, STATUS_USAGE, "--into: only units join, and only an army");
	return nation_of_force(call, host) ? host : NULL;
}

static void raise_force(struct call *call)
{
	struct play *play = &call->play;
	const char *typed = fact_text(call, &wanted);
	int item = names_find(&items, typed);
	enum item standard = item >= 0 && is_standard_army(item) ? (enum item)item : ITEM_NONE;
	bool is_all_infantry = fact_flag(call, &all_infantry);
	struct force force = standard != ITEM_NONE || is_all_infantry
				     ? standard_army(play, standard, is_all_infantry)
				     : parse_force(play, typed);
	struct record *host = host_army(call, standard);
	struct levy levy = { call, host ? record_nation(host) : chosen_nation(call),
			     fact_name(call, &field_class),
			     fact_flag(call, &garrison) ? BUY_FOR_GARRISON : BUY_FOR_FIELD, 0 };
	if (failed(&call->error))
		return;

	struct census before = take_census(call, levy.nation);
	struct terms terms = terms_for(levy.nation, levy.troop_class);
	struct price price = standard != ITEM_NONE
				     ? price_of(play, standard, levy.purchase, terms)
				     : price_of_parts(play, &force, levy.purchase, terms);
	levy.months = fact_flag(call, &at_once) ? 0 : price.months;
	struct record *raised = add_records(&levy, &force, standard, host);
	if (!raised)
		return;
	name_force(call, raised->json);
	relink(call);
	transact(call, raised, "raised", -price.points, "Raises %s %s%s%s",
		 classes.list[levy.troop_class], typed,
		 levy.purchase == BUY_FOR_GARRISON ? " in garrison" : "",
		 levy.months ? word(", ready %s", text_at(raised->json, "ready")).chars : "");
	enforce_limits(call, levy.nation, &before);
}

const struct verb raise_verb = {
	.name = "raise",
	.summary = "Raise a unit, a fortification, or a standard or custom army",
	.example = FRANCE "wg-campaign raise -g europe.jsonl field-army --name \"Army of Italy\" "
			  "\\\n  --commander Massena --garrison",
	.kind = VERB_PHASE,
	.arguments = FIELDS(&wanted),
	.options = FIELDS(&name, &field_class, &garrison, &all_infantry, &field_commander,
			  &field_great_captain, &into, &at_once, &nation_option, &force_option),
	.run = raise_force,
};
