/* The acts of the state itself: its founding, its declarations and its payments. */
#include "nation.h"
#include "verbs.h"

#include <ctype.h>

static const struct field name = { OPTION("name"), TEXT("NAME"),
				   .help = "The nation's name, which is also its id" };

static bool is_prefix_taken(const struct roster *roster, const char *prefix)
{
	EACH_MEMBER(record, roster)
		if (same_name(text_at(record->json, "prefix"), prefix))
			return true;
	return false;
}

/* The ids of its forces begin with three letters of its name, so that nations can be joined by cat.
 */
static struct word free_prefix(const struct roster *roster, const char *nation)
{
	struct word letters = { "" };
	for (char *out = letters.chars; *nation && out < letters.chars + 8; nation++)
		if (isascii(*nation) && isalpha((unsigned char)*nation))
			*out++ = *nation;
	struct word prefix = word("%.3s", *letters.chars ? letters.chars : "N");
	for (int tries = 4; is_prefix_taken(roster, prefix.chars); tries++)
		prefix = (size_t)tries <= strlen(letters.chars)
				 ? word("%.*s", tries, letters.chars)
				 : word("%.3s%d-", letters.chars, tries);
	return prefix;
}

static int founding_month(struct call *call)
{
	int others = -1;
	EACH_MEMBER(record, &call->roster)
		if (record->type == RECORD_NATION)
			others = month_now(record);
	int month = others >= 0 && !fact_given(call, &field_date)
			    ? others
			    : month_of(fact_text(call, &field_date));
	if (month >= 0 && others >= 0 && month != others)
		fail(&call->error, STATUS_USAGE, "--date: the game has one calendar, and it is %s",
		     date_of(others).chars);
	if (month < 0)
		fail(&call->error, STATUS_USAGE, "--date: write it as 1805 or 1805-03");
	return month;
}

static void found(struct call *call)
{
	const char *nation = fact_text(call, &name);
	if (map_get(&call->roster.by_id, nation) || !*nation)
		fail(&call->error, STATUS_USAGE, "the name \"%s\" is %s", nation,
		     *nation ? "taken" : "empty");
	json_t *json = record_json("nation");
	set_text(json, "id", nation);
	set_text(json, "side", nation);
	set_text(json, "prefix", free_prefix(&call->roster, nation).chars);
	set_whole(json, "population", fact_whole(call, &field_population));
	set_text(json, "date", date_of(founding_month(call)).chars);
	set_money(json, "treasury", 0);
	set_money(json, "income", money_fact(call, &field_income));
	json_object_set_new(
		json, "tech",
		json_quantity(half_levels_in(call, fact_number(call, &field_tech)) / 2.0));
	set_whole(json, "industry", fact_whole(call, &field_industry));
	set_whole(json, "rifles_from",
		  fact_or(call, &field_rifles_from, first_rifle_year(&call->play, nation)));
	set_flag(json, "war", false);
	transact(call, roster_add(&call->roster, json), "founded",
		 money_fact(call, &field_treasury), "Opening balance");
}

const struct verb found_verb = {
	.name = "found",
	.summary = "Found a nation",
	.about = "Pipe the first into wg-game new, and add others with -g; they take its date.",
	.example =
		FRANCE "wg-campaign found -g europe.jsonl Prussia --population 9000000 --income 30",
	.kind = VERB_SOURCE,
	.arguments = FIELDS(&name),
	.options = FIELDS(&field_population, &field_date, &field_treasury, &field_income,
			  &field_tech, &field_industry, &field_rifles_from, &option_game),
	.run = found,
};

enum declaration {
	DECLARE_WAR,
	DECLARE_PEACE,
	DECLARE_CONSCRIPTION,
	DECLARE_LEVEE,
	DECLARE_HOPELESS
};

static const struct names declarations = { LIST("war", "peace", "conscription", "levee",
						"hopeless"),
					   LIST("levee-en-masse", "levee") };
static const struct field declaration = { OPTION("declaration"), ONE_OF(declarations),
					  .label = "WHAT", .help = "What is declared" };

static const char *change_footing(struct call *call, struct record *nation, enum declaration what)
{
	json_t *json = nation->json;
	switch (what) {
	case DECLARE_WAR:
		set_flag(json, "war", true);
		set_flag(json, "green", true);
		return "War: manpower is mobilized, and the troops are green until a major battle";
	case DECLARE_PEACE:
		set_flag(json, "war", false);
		json_object_del(json, "green");
		json_object_del(json, "hopeless");
		return "Peace: the lower limits on manpower return; see wg-campaign audit";
	case DECLARE_CONSCRIPTION:
		set_text(json, "conscription", date_of(month_now(nation)).chars);
		return "Conscription: conscripts may be raised";
	case DECLARE_LEVEE:
		if (value_at(json, "levee"))
			refuse_or_overrule(
				call, nation, "levee",
				word("it comes once, and came in %d", whole_at(json, "levee"))
					.chars);
		set_whole(json, "levee", year_now(nation));
		return "The levée en masse: troops cost less to raise and keep until the year ends";
	default:
		set_flag(json, "hopeless", true);
		return "The war is hopeless: under conscription, regulars now behave as conscripts";
	}
}

static void declare(struct call *call)
{
	enum declaration what = fact_name(call, &declaration);
	struct record *nation = chosen_nation(call);
	if (!nation)
		return;
	bool at_war = flag_at(nation->json, "war");
	if (what == DECLARE_WAR ? at_war
				: (what == DECLARE_PEACE || what == DECLARE_HOPELESS) && !at_war)
		fail(&call->error, STATUS_DATA, "%s is at %s", id_of(nation),
		     at_war ? "war already" : "peace");
	if (what == DECLARE_CONSCRIPTION && value_at(nation->json, "conscription"))
		fail(&call->error, STATUS_DATA, "%s has conscription already", id_of(nation));
	record_deed(call, nation, declarations.list[what], "%s",
		    change_footing(call, nation, what));
}

const struct verb declare_verb = {
	.name = "declare",
	.summary = "Declare war, peace, conscription, the levée, or that the war is hopeless",
	.example = FRANCE "wg-campaign declare -g europe.jsonl war",
	.kind = VERB_PHASE,
	.arguments = FIELDS(&declaration),
	.options = FIELDS(&nation_option, &force_option),
	.run = declare,
};

static const struct field amount = { OPTION("amount"), NUMBER(-1000000000, 1000000000),
				     .label = "POINTS",
				     .help = "What the nation pays; a minus is what it receives" };
static const struct field why = { OPTION("why"), TEXT("TEXT"), .fallback = "By the referee",
				  .help = "The entry in the ledger" };

static void pay(struct call *call)
{
	money points = money_fact(call, &amount);
	struct record *nation = chosen_nation(call);
	if (!nation)
		return;
	struct census before = take_census(call, nation);
	transact(call, nation, points < 0 ? "received" : "paid", -points, "%s",
		 fact_text(call, &why));
	enforce_limits(call, nation, &before);
}

const struct verb pay_verb = {
	.name = "pay",
	.summary = "Enter a payment or a receipt that no rule covers",
	.example = FRANCE "wg-campaign pay -g europe.jsonl 12.5 --why \"Subsidy to Bavaria\"",
	.kind = VERB_PHASE,
	.arguments = FIELDS(&amount),
	.options = FIELDS(&why, &nation_option, &force_option),
	.run = pay,
};
