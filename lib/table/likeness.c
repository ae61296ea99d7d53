/* Our own table is the schema: its dice, its rows' names, its columns and their kinds. */
#include "table/likeness.h"

#include "base/field.h"
#include "base/number.h"

#include <limits.h>

enum { USUAL_LIMIT = 1000 };

static bool is_remark(const char *key)
{
	return is_among(key, LIST("note", "ruling", "ruled", "least", "most"));
}

static bool is_free_text(const struct table *stock, const char *key)
{
	return place_in_array(json_object_get(stock->json, "texts"), key) >= 0 || is_remark(key) ||
	       equal(key, "says");
}

/* Every value in one of our columns. */
static json_t *column_of(const struct table *stock, const char *key)
{
	json_t *column = json_array();
	for (size_t i = 0; i < stock->count; i++)
		if (row_has(&stock->rows[i], key))
			json_array_append(column, json_object_get(stock->rows[i].cells, key));
	return column;
}

static int bound(const struct table *stock, const struct row *model, const char *key, int usual)
{
	return row_has(model, key)	    ? row_whole(model, key)
	       : value_at(stock->json, key) ? whole_at(stock->json, key)
					    : usual;
}

/* A name must be one that the rules know: one in the same column, or in the list of results. */
static bool check_name(const struct table *stock, const char *key, json_t *value,
		       struct error *error)
{
	json_auto_t *known = json_array(), *column = column_of(stock, key);
	json_t *each;
	size_t i;
	if (equal(key, "result"))
		json_array_extend(column, json_object_get(stock->json, "results"));
	json_array_foreach(column, i, each)
		add_once(known, json_string_value(each));
	AUTO_FREE const char **list = allocate(json_array_size(known) + 1, sizeof *list);
	json_array_foreach(known, i, each)
		list[i] = json_string_value(each);
	int place = names_parse(&(struct names){ .list = list }, json_string_value(value),
				STATUS_DATA, error);
	if (place >= 0)
		json_string_set(value, list[place]);
	return place >= 0;
}

static bool check_words(json_t *words, struct error *error)
{
	bool texts = json_array_size(words) > 0;
	for (size_t i = 0; texts && i < json_array_size(words); i++)
		texts = json_is_string(json_array_get(words, i));
	return texts || fail(error, STATUS_DATA, "not a list of words");
}

static bool check_cell(const struct table *stock, const struct row *model, const char *key,
		       json_t *value, struct error *error)
{
	json_auto_t *column = column_of(stock, key);
	json_t *sample = json_array_get(column, 0);
	struct field field = { WHOLE(bound(stock, model, "least", -USUAL_LIMIT),
				     bound(stock, model, "most", USUAL_LIMIT)) };
	for (size_t i = 0; i < json_array_size(column); i++)
		if (json_is_real(json_array_get(column, i)) || equal(key, "cost"))
			field.kind = FIELD_NUMBER;
	if (is_among(key, LIST("roll", "least", "most")))
		return true;
	if (!sample && !is_remark(key))
		return fail(error, STATUS_DATA, "unknown key");
	if (json_is_array(sample))
		return check_words(value, error);
	if (!json_is_number(sample))
		field.kind = FIELD_TEXT;
	return field_check(&field, value, error) &&
	       (field.kind != FIELD_TEXT || is_free_text(stock, key) ||
		check_name(stock, key, value, error));
}

static bool check_row(const struct row *row, const struct table *stock, struct error *error)
{
	const char *key;
	json_t *value;
	const struct row *model = stock->rows;
	const char *open = table_text(stock, "open"), *pattern = open ? row_text(row, open) : NULL;
	if (open && !table_row_named(stock, row_text(row, "name"))) {
		if (!pattern)
			return fail(error, STATUS_DATA,
				    "%s is new, so say which of ours it is \"%s\"",
				    row_text(row, "name"), open);
		if (!check_name(stock, "name", json_object_get(row->cells, open), error))
			return false;
	} else if (!stock->dice.count) {
		if (!check_name(stock, "name", json_object_get(row->cells, "name"), error))
			return false;
		model = table_row_named(stock, row_text(row, "name"));
	}
	json_object_foreach(row->cells, key, value)
		if (!(pattern && (equal(key, "name") || equal(key, open))) &&
		    !check_cell(stock, model, key, value, error))
			return error_place(error, "%s", key);
	json_object_foreach(model->cells, key, value)
		if (!is_remark(key) && !row_has(row, key))
			return fail(error, STATUS_DATA, "%s: missing", key);
	return true;
}

static bool check_reach(const struct row *row, const struct pool *dice, struct error *error)
{
	struct span reach = pool_reach(dice);
	for (size_t i = 0; i < row->faces.count; i++) {
		struct span span = row->faces.spans[i];
		if ((span.low != LLONG_MIN && !span_has(reach, span.low)) ||
		    (span.high != LLONG_MAX && !span_has(reach, span.high)))
			return fail(error, STATUS_DATA, "roll: %s goes outside %s",
				    span_name(span).chars, span_name(reach).chars);
	}
	return true;
}

bool check_likeness(const struct table *table, const struct table *stock, struct error *error)
{
	const char *dice = table_text(stock, "dice");
	if (dice ? !same_name(dice, table_text(table, "dice")) : table->dice.count > 0)
		return fail(error, STATUS_DATA, "dice: the rule rolls %s here",
			    dice ? dice : "none");
	for (const struct row *row = table->rows; row < table->rows + table->count; row++) {
		if (!check_row(row, stock, error) ||
		    (dice && !check_reach(row, expression_plain(&stock->dice), error)))
			return error_place(error, "row %ld", row->place);
		if (!dice && table_row_named(table, row_text(row, "name")) != row)
			return fail(error, STATUS_DATA, "row %ld: %s comes twice", row->place,
				    row_text(row, "name"));
	}
	for (size_t i = 0; !dice && i < stock->count; i++)
		if (!table_row_named(table, row_text(&stock->rows[i], "name")))
			return fail(error, STATUS_DATA, "the row named %s is missing",
				    row_text(&stock->rows[i], "name"));
	return true;
}
