#include "cli/verb.h"
#include "game/view.h"

static const struct field scale = { OPTION("men-per-stand"), WHOLE(1, 100000),
				    .help = "The scale; 200 unless given" };

#define VIEW(verb_name, shower)                                                                    \
	.name = (verb_name), .kind = VERB_REPORT, .text_first = true, .run = prepare,              \
	.show = (shower)
#define SAMPLE "wg-oob generate --side union --year 1863 --size division"

static void prepare(struct call *call)
{
	call->style.men_per_stand = fact_or(call, &scale, 0);
	if (fact_given(call, &option_view) &&
	    restrict_to_view(&call->roster, fact_text(call, &option_view), &call->error))
		relink(call);
}

static const struct verb any_verb = {
	VIEW(NULL, show_records),
	.summary = "Show records to people",
	.about = "With no verb, it shows a roster as a tree, events as sentences and odds as a "
		 "chart.",
	.example = SAMPLE " | wg-show",
	.options = FIELDS(&option_view, &scale),
};

static const struct verb tree_verb = {
	VIEW("tree", show_tree),
	.summary = "The chain of command, with totals",
	.example = SAMPLE " |\n  wg-show tree --men-per-stand 300",
	.options = FIELDS(&option_view, &scale),
};

static const struct verb table_verb = {
	VIEW("table", show_table),
	.summary = "A row for each record and a column for each field, with totals",
	.example = SAMPLE " | wg-show table",
	.options = FIELDS(&option_view, &scale),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-show", "Records for people",
				   VERBS(&any_verb, &tree_verb, &table_verb) };
	return run_tool(&tool, argc, argv);
}
