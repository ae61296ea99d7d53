#include "show/grid.h"
#include "verbs.h"

static const struct field wanted = { OPTION("ruling"), TEXT("NAME"), .fallback = "all",
				     .help = "One ruling, or one rule set's" };

void print_ruling(struct call *call, struct ruling ruling)
{
	const char *const parts[][2] = { { "Printed:", ruling.printed },
					 { "We use:", ruling.used },
					 { "Why:", ruling.why } };
	text_separate(&call->out, "\n");
	text_add(&call->out, "%s (%s%s)\n", ruling.id, ruling.rule_set,
		 ruling.supplied ? "; supplied: our own rule" : "");
	for (size_t i = 0; i < COUNT(parts); i++) {
		text_add(&call->out, "  %-9s", parts[i][0]);
		put_folded(&call->out, call->style, 11, parts[i][1]);
	}
}

static void list_rulings(struct call *call)
{
	const char *name = fact_text(call, &wanted);
	struct ruling ruling;
	bool found = false;
	for (size_t i = 0; ruling_at(call->play.tables, i, &ruling); i++) {
		if (!same_name(name, "all") && !same_name(name, ruling.id) &&
		    !same_name(name, ruling.rule_set))
			continue;
		found = true;
		if (call->wants_text)
			print_ruling(call, ruling);
		else
			emit(call, json_pack("{ss,ss,ss,sb,ss,ss,ss}", "type", "ruling", "id",
					     ruling.id, "rule_set", ruling.rule_set, "supplied",
					     ruling.supplied, "printed", ruling.printed, "used",
					     ruling.used, "why", ruling.why));
	}
	if (!found)
		fail(&call->error, STATUS_USAGE,
		     "no ruling or rule set is named \"%s\"; wg-rules rulings lists them", name);
}

const struct verb rulings_verb = {
	.name = "rulings",
	.summary = "How we settle the articles' misprints and gaps",
	.example = "wg-rules rulings richmond",
	.kind = VERB_SOURCE,
	.arguments = FIELDS(&wanted),
	.run = list_rulings,
};
