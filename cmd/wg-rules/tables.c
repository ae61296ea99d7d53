/* Reading the tables. */
#include "show/table.h"
#include "verbs.h"

static void list(struct call *call)
{
	struct grid grid = { .style = call->style };
	grid_columns(&grid, LIST("Name", "Dice", "Title"));
	for (size_t i = 0; table_name_at(i); i++) {
		const struct table *table = tables_get(call->play.tables, table_name_at(i));
		if (call->wants_text) {
			grid_row(&grid);
			grid_put(&grid, 0, table->name);
			grid_put(&grid, 1, table_text(table, "dice"));
			grid_put(&grid, 2, table_text(table, "title"));
			grid_put(&grid, 2, table->house_rule ? " (house table)" : "");
			continue;
		}
		emit(call, json_pack("{ss,ss,ss*,ss*,ss*,sb}", "type", "table", "name", table->name,
				     "title", table_text(table, "title"), "dice",
				     table_text(table, "dice"), "source",
				     table_text(table, "source"), "house", table->house_rule));
	}
	grid_print(&call->out, &grid);
}

const struct verb list_verb = {
	.name = "list",
	.summary = "List the tables",
	.example = "wg-rules list",
	.kind = VERB_SOURCE,
	.run = list,
};

static const struct field name = { OPTION("name"), TEXT("TABLE"),
				   .help = "A table's name, or the end of it" };

/* Those that the table names as a whole, and those of its rows. */
static json_t *rulings_on(const struct table *table)
{
	json_t *ids = json_array(), *id;
	size_t i;
	for (i = 0; i <= table->count; i++) {
		const char *own =
			i ? row_text(&table->rows[i - 1], "ruling") : table_text(table, "ruling");
		if (own)
			add_once(ids, own);
	}
	json_array_foreach(json_object_get(table->json, "rulings"), i, id)
		if (json_is_string(id))
			add_once(ids, json_string_value(id));
	return ids;
}

static void print_rows(struct call *call, const struct table *table)
{
	struct grid grid = { .style = call->style, .key_columns = 1 };
	json_t *columns = json_object();
	for (size_t i = 0; i < table->count; i++)
		json_object_update_missing(columns, table->rows[i].cells);
	for (const char *const *key = LIST("least", "most", "ruled", "ruling", "words"); *key;
	     key++)
		json_object_del(columns, *key);
	set_text(columns, "ruling", "");
	add_columns(&grid, columns);
	for (const struct row *row = table->rows; row < table->rows + table->count; row++) {
		if (!row_word_count(row)) {
			add_cells(&grid, columns, row->cells);
			continue;
		}
		struct text words = { 0 };
		text_add(&words, "%s: ", row_text(row, "name"));
		put_cell(&words, json_object_get(row->cells, "words"));
		put_folded(&call->out, call->style, 0, words.chars);
		text_free(&words);
	}
	grid_print(&call->out, &grid);
	json_decref(columns);
}

static void print_table(struct call *call, const struct table *table, json_t *rulings)
{
	const char *title = table_text(table, "title"), *dice = table_text(table, "dice");
	struct text heading = { 0 };
	struct ruling ruling;
	json_t *id;
	size_t i;
	text_add(&heading, "%s (%s%s%s%s)", title ? title : "", table->name, dice ? ", " : "",
		 dice ? dice : "", table->house_rule ? ", house table" : "");
	put_folded(&call->out, call->style, 0, heading.chars);
	text_put(&call->out, "Source: ");
	put_folded(&call->out, call->style, (int)strlen("Source: "), table_text(table, "source"));
	if (table_text(table, "note"))
		put_folded(&call->out, call->style, 0, table_text(table, "note"));
	text_put_char(&call->out, '\n');
	print_rows(call, table);
	json_array_foreach(rulings, i, id)
		if (ruling_named(call->play.tables, json_string_value(id), &ruling))
			print_ruling(call, ruling);
	text_free(&heading);
}

static void show(struct call *call)
{
	const char *typed = fact_text(call, &name);
	const struct table *table =
		failed(&call->error) ? NULL : tables_find(call->play.tables, typed, &call->error);
	if (!table)
		return;
	json_t *rulings = rulings_on(table);
	if (call->wants_text) {
		print_table(call, table, rulings);
	} else {
		json_t *record = record_json("table");
		set_text(record, "name", table->name);
		json_object_update(record, table->json);
		json_object_set(record, "rulings", rulings);
		emit(call, record);
	}
	json_decref(rulings);
}

const struct verb show_verb = {
	.name = "show",
	.summary = "Show a table as a chart, with its source and rulings",
	.example = "wg-rules show seasoned",
	.kind = VERB_SOURCE,
	.arguments = FIELDS(&name),
	.run = show,
};
