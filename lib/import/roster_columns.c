/* What each column holds, by its header and its values. */
#include "base/number.h"
#include "import/cell.h"
#include "import/importer.h"
#include "sets/fire_fury/set.h"
#include "sets/one_hour/set.h"
#include "sets/richmond/set.h"

#include <ctype.h>

static const struct names record_types = { .list = LIST("unit", "formation", "nation") };
static const struct field record_type = { .narrows = &field_type, ONE_OF(record_types) };

/* How many of a column's values a field accepts, and how many values there are. */
struct fit {
	size_t accepted, values;
};

/* "1.200" may be thousands, and "007" a code. */
static bool is_plain_number(const json_t *value, const char *cell)
{
	const char *point = strchr(cell, '.');
	return json_is_number(value) && equal(shortest(json_number_value(value)).chars, cell) &&
	       !(point && strlen(point) == 4);
}

static struct fit fit_of(const struct importer *importer, size_t column, const struct field *field)
{
	struct fit fit = { 0 };
	for (const struct line_of_cells *line = importer->header + 1;
	     line < importer->sheet.lines + importer->sheet.count; line++) {
		const char *cell = cell_at(line, column);
		if (cell_is_blank(cell) || is_no_unit(importer, line) ||
		    (cells_filled(line) == 1 && importer->header->count > 1 && strchr(cell, ':')))
			continue;
		struct error ignored = { 0 };
		json_auto_t *value = !field	    ? cell_read(cell)
				     : field->names ? NULL
						    : cell_parse(field, cell, &ignored);
		fit.values++;
		fit.accepted += !field	       ? is_plain_number(value, cell)
				: field->names ? names_find(field->names, cell) >= 0
					       : value != NULL;
	}
	return fit;
}

static bool all_fit(struct fit fit)
{
	return fit.values && fit.accepted == fit.values;
}

long column_with(const struct importer *importer, const struct field *field)
{
	for (size_t i = 0; i < importer->header->count; i++)
		if (importer->columns[i].role == ROLE_FIELD && importer->columns[i].field == field)
			return (long)i;
	return -1;
}

static bool has_levels(const struct importer *importer, enum echelon from)
{
	for (size_t i = 0; i < importer->header->count; i++)
		if (importer->columns[i].role == ROLE_LEVEL && importer->columns[i].echelon >= from)
			return true;
	return false;
}

/* "Type" is the arm, the troop or the echelon, whichever its values suit best. */
static void settle_kind(struct importer *importer, size_t place)
{
	size_t most = 0;
	for (const struct field *const *field = FIELDS(&field_arm, &field_troop, &field_echelon);
	     *field; field++) {
		size_t accepted = column_with(importer, *field) < 0
					  ? fit_of(importer, place, *field).accepted
					  : 0;
		if (accepted > most) {
			most = accepted;
			importer->columns[place].role = ROLE_FIELD;
			importer->columns[place].field = *field;
		}
	}
}

/* A bad value under any other field's header may just mean that the column is not ours. */
static bool is_unmistakable(const struct field *field)
{
	EACH_FIELD(each, &field_side, &field_year, &field_theater, &field_arm, &field_troop,
		   &field_men, &field_guns, &field_rating, &field_weapon)
		if (*each == field)
			return true;
	return false;
}

static void settle_by_values(struct importer *importer, size_t place)
{
	struct column *column = &importer->columns[place];
	bool is_troops = same_name(column->header, "troops") &&
			 !fit_of(importer, place, &field_men).accepted;
	if (is_troops || names_find(&kind_words, column->header) >= 0) {
		column->role = ROLE_OWN;
		settle_kind(importer, place);
	} else if (column->role == ROLE_LEVEL && column->echelon == ECHELON_ARMY &&
		   column_with(importer, &field_side) < 0) {
		bool stands_alone = !has_levels(importer, ECHELON_CORPS) && !importer->options.side;
		if (stands_alone || all_fit(fit_of(importer, place, &civil_war_side)))
			*column = (struct column){ column->header,  ROLE_FIELD, &field_side,
						   ECHELON_UNKNOWN, NULL,	false };
	} else if (column->role == ROLE_FIELD && !is_unmistakable(column->field)) {
		struct fit fit = fit_of(importer, place, column->field);
		if ((fit.values && !fit.accepted) ||
		    (column->field == &field_parent && has_levels(importer, ECHELON_ARMY)))
			column->role = ROLE_OWN;
	}
}

static bool same_use(const struct column *a, const struct column *b)
{
	return a->role == b->role && a->role != ROLE_OWN &&
	       (a->role == ROLE_FIELD ? a->field == b->field : a->echelon == b->echelon);
}

static bool refuse_headers(const struct importer *importer, enum status status, const char *cause)
{
	AUTO_TEXT found = { 0 };
	for (size_t i = 0; i < importer->header->count; i++)
		if (*importer->header->cells[i])
			text_add(&found, "%s\"%s\"", found.length ? ", " : "",
				 importer->header->cells[i]);
	fail(importer->error, status, "%s; the headers are %s", cause,
	     found.length ? found.chars : "blank");
	return blame(importer, importer->header->number, -1);
}

static bool apply_choices(struct importer *importer)
{
	const char *field;
	json_t *header;
	json_object_foreach(importer->choices, field, header) {
		struct column chosen = column_headed(importer, field);
		bool found = !*json_string_value(header);
		if (chosen.role == ROLE_OWN)
			return fail(importer->error, STATUS_USAGE,
				    "--column: \"%s\" is no field or echelon of ours; see man "
				    "wg-records",
				    field);
		for (struct column *column = importer->columns;
		     column < importer->columns + importer->header->count; column++) {
			chosen.header = column->header;
			if (!found && equal(chosen_for(importer, column->header), field)) {
				*column = chosen;
				found = true;
			} else if (same_use(column, &chosen)) {
				column->role = ROLE_OWN;
			}
		}
		if (!found)
			return refuse_headers(
				importer, STATUS_DATA,
				word("--column: no header is \"%s\"", json_string_value(header))
					.chars);
	}
	return true;
}

/* "Killed in action" is killed_in_action, and never one of our own fields. */
static void name_own_column(struct importer *importer, size_t place, json_t *taken)
{
	struct column *column = &importer->columns[place];
	struct text key = { 0 };
	for (const char *c = column->header; *c; c++)
		if (!isascii(*c) || isalnum((unsigned char)*c))
			text_add(&key, "%s%c",
				 key.length && isascii(c[-1]) && !isalnum((unsigned char)c[-1])
					 ? "_"
					 : "",
				 tolower((unsigned char)*c));
	if (!key.length)
		text_add(&key, "column_%zu", place + 1);
	if (field_with_key(importer->schema, key.chars) || equal(key.chars, field_format.key) ||
	    equal(key.chars, field_rulings.key)) {
		text_put(&key, "_column");
		add_note(importer, "column %zu (%s) is not what we mean by that, and is kept as %s",
			 place + 1, column->header, key.chars);
	}
	while (json_object_get(taken, key.chars))
		text_add(&key, "_%zu", place + 1);
	set_flag(taken, key.chars, true);
	column->key = key.chars;
	column->is_numeric = all_fit(fit_of(importer, place, NULL));
}

static bool check_columns(const struct importer *importer)
{
	const struct column *columns = importer->columns;
	for (size_t i = 0; i < importer->header->count; i++)
		for (size_t j = 0; j < i; j++)
			if (same_use(&columns[i], &columns[j])) {
				const char *use = columns[i].role == ROLE_FIELD
							  ? columns[i].field->key
							  : echelons.list[columns[i].echelon];
				return refuse_headers(importer, STATUS_DATA,
						      word("columns %zu and %zu could both be the "
							   "%s; choose with --column %s=HEADER",
							   j + 1, i + 1, use, use)
							      .chars);
			}
	EACH_FIELD(field, &field_name, &field_id, &field_troop, &field_arm)
		if (column_with(importer, *field) >= 0)
			return true;
	return has_levels(importer, ECHELON_ARMY) ||
	       refuse_headers(importer, STATUS_DATA,
			      "no column names the units; choose with --column brigade=HEADER or "
			      "name=HEADER");
}

/* In an export, each header is exactly a field's key. */
static bool read_export_columns(struct importer *importer)
{
	bool has_id = false, has_type = false;
	importer->is_export = true;
	for (size_t i = 0; i < importer->header->count; i++) {
		has_id = has_id || equal(importer->columns[i].header, field_id.key);
		has_type = has_type || (equal(importer->columns[i].header, field_type.key) &&
					all_fit(fit_of(importer, i, &record_type)));
	}
	importer->is_export = has_id && has_type;
	for (size_t i = 0; importer->is_export && i < importer->header->count; i++) {
		struct column *column = &importer->columns[i];
		json_auto_t *key = cell_read(column->header);
		column->key =
			copy_string(json_is_string(key) ? json_string_value(key) : column->header);
		column->field = field_with_key(importer->schema, column->key);
		column->role = column->field ? ROLE_FIELD : ROLE_OWN;
	}
	return importer->is_export;
}

bool read_columns(struct importer *importer)
{
	enum { COLUMN_LIMIT = 2000 };
	find_header(importer);
	if (!importer->header)
		return fail(importer->error, STATUS_DATA, "%s: the file is empty",
			    importer->options.file);
	size_t count = importer->header->count;
	if (count > COLUMN_LIMIT)
		return fail(importer->error, STATUS_DATA, "%s: over the limit of 2,000 columns",
			    importer->options.file);
	importer->columns = allocate(count, sizeof *importer->columns);
	for (size_t i = 0; i < count; i++) {
		importer->columns[i] = column_headed(importer, importer->header->cells[i]);
		importer->columns[i].header = importer->header->cells[i];
	}
	if (read_export_columns(importer))
		return true;
	for (size_t i = 0; i < count; i++)
		settle_by_values(importer, i);
	if (!apply_choices(importer) || !check_columns(importer))
		return false;
	if (column_with(importer, &field_men) < 0 && has_levels(importer, ECHELON_ARMY))
		add_note(
			importer,
			"no column gives the men; if one does, choose it with --column men=HEADER");
	json_auto_t *taken = json_object();
	for (size_t i = 0; i < count; i++)
		if (importer->columns[i].role == ROLE_OWN)
			name_own_column(importer, i, taken);
	return true;
}
