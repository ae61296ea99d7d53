/* On To Richmond: how a unit behaves under fire. */
#include "rules/richmond/morale.h"
#include "verbs.h"

static const struct field modifier = { OPTION("modifier"), WHOLE(-1000, 1000), .fallback = "0",
				       .help = "The base game's modifiers; plus is good" };
static const struct field intent = { OPTION("intent"), ONE_OF(intents),
				     .help = "What it meant to do, for the 45-degree rule" };

static void check(struct call *call)
{
	struct morale_check check = { .quality = fact_name(call, &field_quality) };
	check.enthusiastic = fact_flag(call, &field_enthusiastic);
	check.modifier = fact_whole(call, &modifier);
	check.markers = fact_whole(call, &field_markers);
	check.intent = fact_or(call, &intent, INTENT_UNDECLARED);
	enum behaviour behaviour = otr_check_morale(&call->play, check);
	if (behaviour == MORALE_ROUT)
		set_text(lasting(call), "state", "routed");
	answer_name(call, &behaviours, behaviour);
}

const struct verb check_verb = {
	.name = "check",
	.summary = "Check morale on a personality's table",
	.example = "wg-morale check jaded --dice 47",
	.kind = VERB_LOOK_UP,
	.subject = &any_unit,
	.arguments = FIELDS(&field_quality),
	.options = FIELDS(&field_enthusiastic, &modifier, &field_markers, &intent),
	.run = check,
};

static void receive(struct call *call)
{
	int combat_value = fact_whole(call, &field_cv);
	enum reception reception =
		otr_receive_charge(&call->play, combat_value, fact_whole(call, &modifier));
	if (reception == RECEIVE_DISORDERED)
		set_flag(lasting(call), "disordered", true);
	answer_name(call, &receptions, reception);
}

const struct verb receive_verb = {
	.name = "receive",
	.summary = "How a unit receives a charge",
	.example = "wg-morale receive --cv 5 --modifier 1",
	.kind = VERB_LOOK_UP,
	.subject = &any_unit,
	.options = FIELDS(&field_cv, &modifier),
	.run = receive,
};
