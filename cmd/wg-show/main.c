#include "cli/verb.h"
#include "game/view.h"
#include "show/describe.h"

static const struct field scale = { OPTION("men-per-stand"), WHOLE(1, 100000),
				    .help = "The scale; 200 unless given" };

#define VIEW(verb_name, preparer, show_function)                                                   \
	.name = (verb_name), .kind = VERB_REPORT, .text_first = true, .run = (preparer),           \
	.show = (show_function)
#define SAMPLE "wg-oob generate --side union --year 1863 --size division"

static void prepare(struct call *call)
{
	call->style.men_per_stand = fact_or(call, &scale, 0);
	if (fact_given(call, &option_view) &&
	    restrict_to_view(&call->roster, fact_text(call, &option_view), &call->error))
		relink(call);
}

static const struct verb any_verb = {
	VIEW(NULL, prepare, show_records),
	.summary = "Show records to people",
	.about = "With no verb, it shows a roster as a tree, events as sentences and odds as a "
		 "chart.",
	.example = SAMPLE " | wg-show",
	.options = FIELDS(&option_view, &scale),
};

static const struct verb tree_verb = {
	VIEW("tree", prepare, show_tree),
	.summary = "The chain of command, with totals",
	.example = SAMPLE " |\n  wg-show tree --men-per-stand 300",
	.options = FIELDS(&option_view, &scale),
};

static const struct verb table_verb = {
	VIEW("table", prepare, show_table),
	.summary = "A row for each record and a column for each field, with totals",
	.example = SAMPLE " | wg-show table",
	.options = FIELDS(&option_view, &scale),
};

/* Stands are worked out, and so are no field, unless a scale is asked for. */
static void prepare_csv(struct call *call)
{
	prepare(call);
	EACH_MEMBER(record, &call->roster)
		if (is_unit(record) && fact_given(call, &scale))
			set_whole(record->json, "stands",
				  stands_of(record, men_per_stand(call->style)));
}

static const struct verb csv_verb = {
	VIEW("csv", prepare_csv, show_csv),
	.summary = "CSV for a spreadsheet, which wg-oob import reads back",
	.example = SAMPLE " |\n  wg-show csv > union.csv",
	.options = FIELDS(&option_view, &scale),
};

static const struct verb sheet_verb = {
	VIEW("sheet", prepare, show_sheet),
	.summary = "An HTML roster sheet to print, a page for each army",
	.example = SAMPLE " |\n  wg-morale assign | wg-show sheet > union.html",
	.options = FIELDS(&option_view, &scale),
};

static const struct field width = { OPTION("width"), NUMBER(5, 180), .label = "MM",
				    .fallback = "25", .help = "A label's width" };
static const struct field height = { OPTION("height"), NUMBER(3, 180), .label = "MM",
				     .fallback = "10", .help = "A label's height" };

static void prepare_labels(struct call *call)
{
	enum { LABEL_LIMIT = 200000 };
	struct totals totals = { 0 };
	prepare(call);
	call->style.label_width = fact_number(call, &width);
	call->style.label_height = fact_number(call, &height);
	EACH_MEMBER(record, &call->roster)
		totals_add(&totals, record, men_per_stand(call->style));
	if (totals.stands > LABEL_LIMIT)
		fail(&call->error, STATUS_DATA, "%lld stands are over the limit of 200,000 labels",
		     totals.stands);
}

static const struct verb labels_verb = {
	VIEW("labels", prepare_labels, show_labels),
	.summary = "HTML labels to cut out, one for each stand",
	.example = SAMPLE " |\n  wg-show labels --width 30 --height 8 > labels.html",
	.options = FIELDS(&width, &height, &option_view, &scale),
};

int main(int argc, char **argv)
{
	const struct tool tool = { "wg-show", "Records for people",
				   VERBS(&any_verb, &tree_verb, &table_verb, &csv_verb, &sheet_verb,
					 &labels_verb) };
	return run_tool(&tool, argc, argv);
}
