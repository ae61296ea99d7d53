#include "order.h"

#include "verbs.h"

static const struct names deeds = {
	LIST("mobilize", "garrison", "rifles", "attach", "detach", "break-down", "replace",
	     "disband", "rest", "march", "besiege", "forage"),
	LIST("mobilise", "mobilize", "convert", "rifles"),
};

/* In the order of the names. */
static const struct {
	order_giver *give;
	const char *target;
} orders[] = {
	{ mobilize, NULL },
	{ return_to_garrison, NULL },
	{ convert_to_rifles, NULL },
	{ attach, "the army" },
	{ detach, NULL },
	{ break_down, NULL },
	{ replace_losses, NULL },
	{ disband, NULL },
	{ rest, NULL },
	{ march, NULL },
	{ besiege, "the fortification" },
	{ forage, "the hex's name" },
};

static const struct field force = { OPTION("member"), TEXT("FORCE"),
				    .help = "The id or name of an army or a unit" };
static const struct field deed = { OPTION("deed"), ONE_OF(deeds), .label = "ORDER",
				   .help = "What it is to do" };
static const struct field target = { OPTION("target"), TEXT("ID"), .fallback = "",
				     .help = "The army to attach to, the fortification to besiege, "
					     "or a name for the hex to forage" };

static void give_order(struct call *call)
{
	struct record *record = fact_record(call, &force);
	int place = fact_name(call, &deed);
	struct order order = { call, nation_of_force(call, record), record,
			       fact_text(call, &target) };

	if (!orders[place].target != !*order.target)
		fail(&call->error, STATUS_USAGE, "%s %s %s", deeds.list[place],
		     orders[place].target ? "needs" : "takes",
		     orders[place].target ? orders[place].target : "no more arguments");
	if (failed(&call->error))
		return;
	struct census before = take_census(call, order.nation);
	orders[place].give(order);
	/* A nation may always disband, even if what is left is then too elite. */
	if (orders[place].give != disband && !failed(&call->error))
		enforce_limits(call, order.nation, &before);
}

const struct verb order_verb = {
	.name = "order",
	.summary = "Give an order to an army or a unit",
	.example = FRENCH_ARMY "wg-campaign advance -g europe.jsonl --months 3\nwg-campaign order "
			       "-g europe.jsonl Rhine mobilize",
	.kind = VERB_PHASE,
	.arguments = FIELDS(&force, &deed, &target),
	.options = FIELDS(&map, &force_option),
	.run = give_order,
};
