/* The verbs by which nations deal with each other. */
#include "verbs.h"

static const struct field declaration = { OPTION("declaration"), ONE_OF(declarations),
					  .label = "WHAT", .help = "What is declared" };

static const struct field on = { OPTION("on"), TEXT("NATION"), .help = "The enemy in a war" };
static const struct field with = { OPTION("with"), TEXT("NATION"),
				   .help = "The other party to peace, alliance or neutrality" };

static void declare(struct call *call)
{
	enum declaration what = arg_choice(call->args, &declaration);
	struct record *record = nation_in(call);
	refuse_both(call->args, &on, &with);
	struct record *other = nation_given(call, arg_given(call->args, &on) ? &on : &with);
	if (!failed(&call->game->error))
		campaign_declare(call->game, record, what, other);
}

const struct verb declare_verb = {
	.name = "declare",
	.summary = "Declare war, peace, an alliance, conscription, the levée and the like",
	.example = FRANCE "wg-campaign declare -g europe.jsonl war",
	.arguments = FIELDS(&declaration),
	.options = FIELDS(&on, &with, &nation, &option_force),
	.chance = CHANCE_NONE,
	PHASE(declare),
};

static const struct field city = { OPTION("city"), TEXT("CITY,..."), .help = "By name or by hex" };
static const struct field to = { OPTION("to"), TEXT("NATION"), .help = "The nation that gets it" };

static void cede(struct call *call)
{
	struct record *record = campaign_nation(call->game, arg_text(call->args, &to));
	if (record)
		campaign_cede(call->game, arg_text(call->args, &city), record);
}

const struct verb cede_verb = {
	.name = "cede",
	.summary = "Give cities to a nation, as by a treaty",
	.example = ON_MAP "wg-campaign cede -g europe.jsonl Mainz --to France",
	.arguments = FIELDS(&city),
	.options = FIELDS(&to),
	.chance = CHANCE_NONE,
	PHASE(cede),
};

static const struct field amount = { OPTION("amount"), NUMBER(-1000000000, 1000000000),
				     .label = "POINTS",
				     .help = "What the nation pays; a minus is what it receives" };
static const struct field why = { OPTION("why"), TEXT("TEXT"), .help = "The entry in the ledger" };

static void pay(struct call *call)
{
	money points = money_arg(call, &amount);
	struct record *record = nation_in(call);
	struct record *other = nation_given(call, &to);
	if (!failed(&call->game->error))
		campaign_pay(call->game, record, points, arg_text_or(call->args, &why, NULL),
			     other);
}

const struct verb pay_verb = {
	.name = "pay",
	.summary = "Pay a subsidy, or enter a payment that no rule covers",
	.example = FRANCE "wg-campaign pay -g europe.jsonl 12.5 --why \"Subsidy to Bavaria\"",
	.arguments = FIELDS(&amount),
	.options = FIELDS(&to, &why, &nation, &option_force),
	.chance = CHANCE_NONE,
	PHASE(pay),
};

static const struct field taker = { OPTION("taker"), TEXT("NATION"),
				    .help = "The nation that is given anything" };
static const struct field giver = { OPTION("giver"), TEXT("NATION"),
				    .help = "Its enemy, who gives it" };
static const struct field ceded = { OPTION("cede"), TEXT("CITY,..."), .adds_up = true,
				    .help = "The cities that are given, with their works" };
static const struct field indemnity = { OPTION("pay"), NUMBER(0, 1000000000), .label = "POINTS",
					.fallback = "0", .help = "The sum that is given" };

static void treaty(struct call *call)
{
	struct treaty terms = { .cities = arg_text_or(call->args, &ceded, NULL),
				.payment = money_arg(call, &indemnity) };
	terms.taker = campaign_nation(call->game, arg_text(call->args, &taker));
	terms.giver = campaign_nation(call->game, arg_text(call->args, &giver));
	if (!failed(&call->game->error))
		campaign_treaty(call->game, terms);
}

const struct verb treaty_verb = {
	.name = "treaty",
	.summary = "Make peace, with the second nation giving the first cities or money",
	.example = WITH_AN_ENEMY
	"wg-campaign treaty -g europe.jsonl France Austria --cede Ulm --pay 20",
	.arguments = FIELDS(&taker, &giver),
	.options = FIELDS(&ceded, &indemnity, &option_force),
	.chance = CHANCE_NONE,
	PHASE(treaty),
};
