#include "table/table.h"

#include "base/field.h"
#include "base/number.h"
#include "table/coverage.h"

#include <limits.h>

static const struct names table_keys = { .list = LIST("title", "source", "note", "dice", "results",
						      "ruling", "rulings", "least", "most", "texts",
						      "open", "defaults", "rows") };
static const struct field any_text = { TEXT("TEXT") };

static bool check_heading(json_t *json, struct error *error)
{
	const char *key;
	json_t *value;
	json_object_foreach(json, key, value) {
		int place = names_parse(&table_keys, key, STATUS_DATA, error);
		if (place < 0)
			return error_place(error, "key");
		const char *spelling = table_keys.list[place];
		if (!equal(key, spelling))
			return fail(error, STATUS_DATA, "key: write \"%s\" as \"%s\"", key,
				    spelling);
		bool is_list = is_among(key, LIST("results", "rulings", "texts", "rows"));
		if (is_list && !json_is_array(value))
			return fail(error, STATUS_DATA, "%s: not a list", key);
		if (!is_list && !is_among(key, LIST("least", "most", "open", "defaults")) &&
		    !field_check(&any_text, value, error))
			return error_place(error, "%s", key);
	}
	return json_array_size(json_object_get(json, "rows")) ||
	       fail(error, STATUS_DATA, "the table has no rows");
}

static bool read_row(const struct table *table, struct row *row, struct error *error)
{
	if (!json_is_object(row->cells))
		return fail(error, STATUS_DATA, "not an object");
	if (!table->dice.count)
		return row_text(row, "name") ||
		       fail(error, STATUS_DATA, "needs a \"name\", or the table needs \"dice\"");
	json_t *result = json_object_get(row->cells, "result");
	if (!json_is_string(result) && !json_is_number(result))
		return fail(error, STATUS_DATA, "needs a \"result\", as text or a number");
	AUTO_TEXT roll = { 0 };
	json_write_plain(&roll, json_object_get(row->cells, "roll"));
	if (!faces_parse(text_string(&roll), &row->faces))
		fail(error, STATUS_DATA, "roll: \"%s\" is not a roll such as 7, 1-3, 1,5 or 10+",
		     text_string(&roll));
	return !failed(error);
}

static bool read_table(struct table *table, const long *lines, struct error *error)
{
	if (!check_heading(table->json, error))
		return false;
	const char *dice = table_text(table, "dice");
	if (dice && !expression_parse(&table->dice, dice, error)) {
		error->status = STATUS_DATA;
		return error_place(error, "dice");
	}
	json_t *rows = json_object_get(table->json, "rows");
	table->count = json_array_size(rows);
	table->rows = allocate(table->count, sizeof *table->rows);
	for (size_t i = 0; i < table->count; i++) {
		struct row *row = &table->rows[i];
		*row = (struct row){ .cells = json_array_get(rows, i),
				     .place = lines ? lines[i] : (long)i + 1 };
		row->name = json_object_get(row->cells, "name");
		if (!read_row(table, row, error))
			return error_place(error, "%s %ld", lines ? "line" : "row", row->place);
	}
	return !dice || check_coverage(table, error);
}

struct table *table_from_json(const char *name, json_t *json, const long *lines,
			      struct error *error)
{
	struct table *table = allocate(1, sizeof *table);
	*table = (struct table){ .name = copy_string(name), .json = json, .placed_by_line = lines };
	if (read_table(table, lines, error))
		return table;
	table_free(table);
	return NULL;
}

struct table *table_parse(const char *name, const char *json, struct error *error)
{
	int line = 0;
	json_t *parsed = json_read_object(json, strlen(json), &line, error);
	if (parsed)
		return table_from_json(name, parsed, NULL, error);
	error_place(error, "line %d", line);
	return NULL;
}

void table_free(struct table *table)
{
	if (!table)
		return;
	for (size_t i = 0; i < table->count; i++)
		faces_free(&table->rows[i].faces);
	free(table->rows);
	expression_free(&table->dice);
	json_decref(table->json);
	json_decref(table->written);
	free(table->name);
	free(table);
}

const struct row *table_row_for(const struct table *table, long long roll)
{
	const struct row *below = NULL, *lowest = table->rows;
	long long below_at = LLONG_MIN, lowest_at = LLONG_MAX;
	for (const struct row *row = table->rows; row < table->rows + table->count; row++)
		for (size_t i = 0; i < row->faces.count; i++) {
			struct span span = row->faces.spans[i];
			if (span_has(span, roll))
				return row;
			if (span.high < roll && span.high > below_at) {
				below = row;
				below_at = span.high;
			}
			if (span.low < lowest_at) {
				lowest = row;
				lowest_at = span.low;
			}
		}
	return below ? below : lowest;
}

const struct row *table_row_named(const struct table *table, const char *name)
{
	for (size_t i = 0; i < table->count; i++)
		if (equal(json_string_value(table->rows[i].name), name))
			return &table->rows[i];
	return NULL;
}

const char *table_text(const struct table *table, const char *key)
{
	return text_at(table->json, key);
}

bool row_has(const struct row *row, const char *column)
{
	return value_at(row->cells, column);
}

bool row_flag(const struct row *row, const char *column)
{
	return flag_at(row->cells, column);
}

int row_whole(const struct row *row, const char *column)
{
	return whole_at(row->cells, column);
}

long long row_millionths(const struct row *row, const char *column)
{
	return millionths_of(json_number_value(json_object_get(row->cells, column)));
}

const char *row_text(const struct row *row, const char *column)
{
	return text_at(row->cells, column);
}

int row_name(const struct row *row, const char *column, const struct names *names)
{
	const char *name = row_text(row, column);
	int place = names_find(names, name);
	if (place < 0)
		bug("row %ld: the rule knows no %s \"%s\"", row->place, column, or_empty(name));
	return place;
}

int row_word_count(const struct row *row)
{
	return (int)json_array_size(json_object_get(row->cells, "words"));
}

const char *row_word(const struct row *row, int place)
{
	return json_string_value(json_array_get(json_object_get(row->cells, "words"), place));
}

const char *row_ruling_on(const struct row *row, const char *column)
{
	const char *ruled = row_text(row, "ruled");
	return !ruled || equal(ruled, column) ? row_text(row, "ruling") : NULL;
}

const char *row_ruling_for(const struct row *row, long long roll)
{
	const char *ruled = row_text(row, "ruled");
	struct faces faces = { 0 };
	bool decided = !ruled || (faces_parse(ruled, &faces) && faces_have(&faces, roll));
	faces_free(&faces);
	return decided ? row_text(row, "ruling") : NULL;
}
