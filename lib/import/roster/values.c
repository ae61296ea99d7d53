/* From a row's cells to its fields. What we cannot read as ours is kept as the user's. */
#include "base/encoding.h"
#include "base/number.h"
#include "import/cell.h"
#include "import/roster/importer.h"
#include "sets/one_hour/set.h"
#include "sets/richmond/set.h"

#include <ctype.h>

/* "Killed in action" is killed_in_action. */
static struct text key_for(const char *header, size_t place)
{
	struct text key = { 0 };
	for (const char *c = header; *c; c++)
		if (!isascii(*c) || isalnum((unsigned char)*c))
			text_add(&key, "%s%c",
				 key.length && isascii(c[-1]) && !isalnum((unsigned char)c[-1])
					 ? "_"
					 : "",
				 tolower((unsigned char)*c));
	if (!key.length)
		text_add(&key, "column_%zu", place + 1);
	return key;
}

void name_own_columns(struct importer *importer)
{
	json_auto_t *taken = json_object();
	for (int is_own = 1; is_own >= 0; is_own--)
		for (size_t i = 0; i < importer->header->count; i++) {
			struct column *column = &importer->columns[i];
			if (column->role != (is_own ? ROLE_OWN : ROLE_FIELD))
				continue;
			struct text key = key_for(is_own ? column->header : column->field->key, i);
			bool is_ours = field_with_key(importer->schema, key.chars) ||
				       equal(key.chars, field_format.key) ||
				       equal(key.chars, field_rulings.key);
			text_put(&key, is_ours ? "_column" : "");
			if (is_ours && is_own)
				add_note(importer,
					 "column %zu (%s) is not what we mean by that, and is kept "
					 "as %s",
					 i + 1, column->header, key.chars);
			while (json_object_get(taken, key.chars))
				text_add(&key, "_%zu", i + 1);
			set_flag(taken, key.chars, true);
			column->key = key.chars;
		}
}

struct reading {
	struct importer *importer;
	long line;
	const char *const *cells;
	struct record *row;
};

static const char *cell_of(const struct reading *reading, const struct field *field)
{
	long column = column_with(reading->importer, field);
	return column < 0 ? "" : reading->cells[column];
}

static bool is_artillery(const struct reading *reading)
{
	const char *arm = word_in_cell(&reading->importer->words, &field_arm,
				       cell_of(reading, &field_arm)),
		   *guns = cell_of(reading, &field_guns);
	return arm ? equal(arm, arms.list[ARM_ARTILLERY]) : guns[strspn(guns, "0.,")];
}

/* "4 Napoleons, 2 Parrotts" are six, but "12 pdr" is no number of guns. */
static json_t *count_guns(const char *cell)
{
	long long all = 0, some;
	do {
		skip_spaces(&cell);
		if (!scan_digits(&cell, &some) || some > MEN_LIMIT ||
		    !(skip(&cell, " ") || skip(&cell, "x") || skip(&cell, "×")))
			return NULL;
		for (const char *const *size = LIST("pd", "pound", "lb", "in", "-", "to"); *size;
		     size++)
			if (skip(&cell, *size))
				return NULL;
		all += some;
		while (*cell && !skip(&cell, ",") && !skip(&cell, ";") && !skip(&cell, "+") &&
		       !skip(&cell, "&") && !skip(&cell, " and "))
			cell++;
	} while (*cell);
	return all <= field_guns.most ? json_integer(all) : NULL;
}

static json_t *read_count(const struct reading *reading, const struct field *field,
			  const char *cell)
{
	struct importer *importer = reading->importer;
	json_t *count = cell_parse(field, cell, &(struct error){ 0 });
	if (count)
		return count;
	/* A workbook shows its formula's result rounded, and stores it whole. */
	double stored;
	if (!importer->separator && parse_decimal(cell, &stored) && stored > 20 &&
	    stored < field->most) {
		note_line(importer, reading->line, "has a fraction, which was rounded");
		return json_integer((json_int_t)(stored + 0.5));
	}
	count = cell_parse(field, without_hedges(cell).chars, &(struct error){ 0 });
	if (count)
		note_line(importer, reading->line,
			  "has words or marks beside a number, which was taken as it stands");
	else if (field == &field_guns)
		count = count_guns(cell);
	const char *kind = count && field == &field_guns
				   ? word_in_cell(&importer->words, &field_ordnance, cell)
				   : NULL;
	if (kind)
		record_set_text(reading->row, &field_ordnance, kind);
	return count ? count : cell_parse(field, cell, importer->error);
}

static void read_word(const struct reading *reading, size_t place)
{
	struct importer *importer = reading->importer;
	struct column *column = &importer->columns[place];
	const char *cell = reading->cells[place];
	/* One column often lists small arms and guns together. */
	const struct field *field = column->field == &field_weapon && is_artillery(reading)
					    ? &field_ordnance
					    : column->field;
	const char *name = word_in_cell(&importer->words, field, cell + (*cell == '\''));
	if (!name && field == &field_weapon && !*cell_of(reading, &field_arm) &&
	    !strcasestr(cell, "rifle"))
		name = word_in_cell(&importer->words, field = &field_ordnance, cell);
	if (name) {
		record_set_text(reading->row, field, name);
		return;
	}
	set_text(reading->row->json, column->key, cell);
	if (!column->has_strange_words)
		add_note(importer,
			 "column %zu (%s) has words that we do not know, such as \"%.40s\", which "
			 "are kept as %s",
			 place + 1, column->header,
			 is_utf8(word("%.40s", cell).chars) ? cell : "...", column->key);
	column->has_strange_words = true;
}

static json_t *value_of(const struct reading *reading, const struct column *column,
			const char *cell)
{
	const struct importer *importer = reading->importer;
	if (column->role == ROLE_OWN)
		return importer->is_export || column->is_numeric ? cell_read(cell)
								 : json_text(cell);
	json_auto_t *value = importer->is_export ? cell_read(cell) : NULL;
	if (json_is_null(value) || (json_is_string(value) && column->field->kind == FIELD_TEXT))
		return json_incref(value);
	if (column->field == &field_side &&
	    field_refuse_slip(column->field, cell, STATUS_DATA, importer->error))
		return NULL;
	if (column->field->topic == TOPIC_STRENGTH && !importer->is_export)
		return read_count(reading, column->field, cell);
	return cell_parse(column->field, cell, importer->error);
}

void read_values(struct importer *importer, long line, const char *const *cells, struct record *row)
{
	const struct reading reading = { importer, line, cells, row };
	for (size_t i = 0; i < importer->header->count; i++) {
		const struct column *column = &importer->columns[i];
		if (!*cells[i] || (column->role != ROLE_FIELD && column->role != ROLE_OWN))
			continue;
		if (column->role == ROLE_FIELD && column->field->kind == FIELD_NAME &&
		    !importer->is_export) {
			read_word(&reading, i);
			continue;
		}
		json_t *value = value_of(&reading, column, cells[i]);
		if (blame(importer, line, (long)i))
			json_object_set_new(
				row->json,
				column->role == ROLE_OWN ? column->key : column->field->key, value);
		else
			importer->has_lost_men = importer->has_lost_men || (long)i == importer->men;
	}
	struct import_options options = importer->options;
	if (options.side && !record_has(row, &field_side))
		record_set_text(row, &field_side, options.side);
	if (options.year >= 0 && !record_has(row, &field_year))
		record_set_number(row, &field_year, options.year);
	if (options.theater && !record_has(row, &field_theater))
		record_set_text(row, &field_theater, options.theater);
	if (!importer->is_export && !record_has(row, &field_arm) &&
	    !record_has(row, &field_troop) &&
	    (is_artillery(&reading) || record_has(row, &field_ordnance)))
		record_set_choice(row, &field_arm, ARM_ARTILLERY);
}
