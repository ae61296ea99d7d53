#include "rules/one_hour/duel.h"
#include "verbs.h"

static const struct names duellists = { .list = LIST("first", "second") };

static const struct field first = { OPTION("first"), ONE_OF(troops), .label = "FIRST",
				    .help = "The troops that shoot first" };
static const struct field second = { OPTION("second"), ONE_OF(troops), .label = "SECOND",
				     .help = "Their opponents" };
static const struct field turns = { OPTION("turns"), WHOLE(1, 100), .fallback = "15",
				    .help = "The turns before it is undecided" };
static const struct field in_cover = { OPTION("cover"), SOME_OF(duellists),
				       .help = "Who is in cover" };
static const struct field led = {
	OPTION("led"), SOME_OF(duellists),
	.help = "Who has a commander, for his variants; both unless given"
};
static const struct field american = { OPTION("american"), SOME_OF(duellists),
				       .help = "Who is American, for that variant" };

static struct duellist duellist_facts(struct call *call, const struct field *troop, int place)
{
	return (struct duellist){
		.troop = fact_name(call, troop),
		.in_cover = fact_names(call, &in_cover) >> place & 1,
		.led = !fact_given(call, &led) || fact_names(call, &led) >> place & 1,
		.american = fact_names(call, &american) >> place & 1,
	};
}

static void settle_duel(struct call *call)
{
	struct duel duel = { .played = version_facts(call), .turns = fact_whole(call, &turns) };
	duel.units[0] = duellist_facts(call, &first, 0);
	duel.units[1] = duellist_facts(call, &second, 1);
	duel.range = fact_number(call, &range);
	answer_name(call, &duel_results, ohw_fight_duel(&call->play, duel));
}

const struct verb duel_verb = {
	.name = "duel",
	.summary = "Two units shoot in turn until one retires or is eliminated",
	.example = "wg-combat duel grenadier infantry --range 6 --odds",
	.kind = VERB_LOOK_UP,
	.arguments = FIELDS(&first, &second),
	.options = FIELDS(&range, &turns, &in_cover, &option_variant, &led, &american),
	.run = settle_duel,
};
