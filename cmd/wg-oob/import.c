#include "import/roster.h"
#include "verbs.h"

static const struct names groupings = { .list = LIST("brigade") };

static const struct field file = {
	OPTION("file"), PATH("FILE"),
	.help = "CSV or TSV, as a spreadsheet saves it; - is standard input"
};
static const struct field theater = { STORED("theater"), ONE_OF(theaters), .help = "The theater" };
static const struct field column = {
	OPTION("column"), TEXT("FIELD=HEADER"), .repeats = true,
	.help = "Which column holds a field; with no HEADER, none does"
};
static const struct field by = { OPTION("by"), ONE_OF(groupings), .label = "ECHELON",
				 .help = "Add regiments up into their" };

static void read_options(struct call *call, struct import_options *options)
{
	const char *choice;
	if (fact_given(call, &field_any_side) &&
	    !field_refuse_slip(&field_any_side, fact_text(call, &field_any_side), STATUS_USAGE,
			       &call->error))
		set_text(options->defaults, "side", fact_text(call, &field_any_side));
	if (fact_given(call, &field_any_year))
		set_whole(options->defaults, "year", fact_whole(call, &field_any_year));
	if (fact_given(call, &theater))
		set_text(options->defaults, "theater", theaters.list[fact_name(call, &theater)]);
	for (size_t i = 0; (choice = fact_item(call, &column, i)); i++) {
		const char *header = strchr(choice, '=');
		if (header)
			set_text(options->columns,
				 word("%.*s", (int)(header - choice), choice).chars, header + 1);
		else
			fail(&call->error, STATUS_USAGE, "--column: \"%s\" is not FIELD=HEADER",
			     choice);
	}
}

static void import(struct call *call)
{
	const char *path = fact_text(call, &file);
	struct import_options options = { file_name(path), json_object(), json_object(),
					  read_id_prefix(call), fact_given(call, &by) };
	struct text text = { 0 };
	json_t *notes = json_array(), *each;
	size_t i;
	read_options(call, &options);
	if (!failed(&call->error) && read_file(path, &text, &call->error) &&
	    import_roster(&call->roster, text_string(&text), options, notes, &call->error))
		json_array_foreach(notes, i, each)
			note(call, "%s: %s", options.file, json_string_value(each));
	json_decref(notes);
	json_decref(options.defaults);
	json_decref(options.columns);
	text_free(&text);
}

const struct verb import_verb = {
	.name = "import",
	.summary = "Bring in an order of battle from a spreadsheet",
	.about = "The side, year and theater serve for rows that do not say.",
	.example = "printf 'Division,Brigade,Type,Strength\\nHeth,Archer,Inf.,1193\\n' > "
		   "heth.csv\nwg-oob import heth.csv --side confederate --year 1863",
	.kind = VERB_SOURCE,
	.arguments = FIELDS(&file),
	.options = FIELDS(&field_any_side, &field_any_year, &theater, &column, &by, &id_prefix),
	.run = import,
};
