/* The morale tables of an army's personalities, side by side, for its roster sheet. */
#include "sets/richmond/set.h"

#define CREDIT "Morale tables for On To Richmond by Bill Haggart."

static void add_cell(json_t *row, const char *text)
{
	append_text(row, *text ? text : "–");
}

/* Adds a cell to every row: a personality's name, and its rolls for each result. */
static void add_personality(json_t *rows, const struct table *table, enum quality quality)
{
	add_cell(json_array_get(rows, 0), as_title(qualities.list[quality]).chars);
	for (size_t i = 1; i < json_array_size(rows); i++) {
		json_t *cells = json_array_get(rows, i);
		AUTO_TEXT rolls = { 0 };
		for (const struct row *row = table->rows; row < table->rows + table->count; row++)
			if (same_name(row_text(row, "result"),
				      json_string_value(json_array_get(cells, 0)))) {
				text_separate(&rolls, ", ");
				json_write_plain(&rolls, json_object_get(row->cells, "roll"));
			}
		add_cell(cells, text_string(&rolls));
	}
}

struct chart richmond_morale_chart(const struct army *army, struct tables *tables)
{
	bool present[QUALITIES] = { false }, any = false, enthusiasts = false;
	for (size_t i = 0; i < army->count; i++) {
		int quality = record_choice(army->members[i], &field_quality);
		if (quality >= 0)
			any = present[quality] = true;
		enthusiasts = enthusiasts || record_flag(army->members[i], &field_enthusiastic);
	}
	if (!any)
		return (struct chart){ 0 };
	json_t *rows = json_pack("[[s]]", "Roll 00-99");
	for (int result = 0; behaviours.list[result]; result++)
		if (result != MORALE_AWAY_45)
			json_array_append_new(
				rows, json_pack("[s]", as_title(behaviours.list[result]).chars));
	for (int quality = 0; quality < QUALITIES; quality++)
		if (present[quality])
			add_personality(
				rows,
				tables_get(
					tables,
					word("richmond/morale-%s", qualities.list[quality]).chars),
				quality);
	if (!enthusiasts)
		return (struct chart){ "Morale", CREDIT, rows };

	const struct table *results = tables_get(tables, "richmond/morale-results");
	add_cell(json_array_get(rows, 0), "If enthusiastic");
	for (int result = 0, row = 1; behaviours.list[result]; result++)
		if (result != MORALE_AWAY_45) {
			int shift = row_whole(table_row_named(results, behaviours.list[result]),
					      "shift");
			add_cell(json_array_get(rows, row++),
				 shift ? word("%+d", shift).chars : "");
		}
	return (struct chart){ "Morale",
			       "An enthusiastic unit shifts its roll once and reads again. " CREDIT,
			       rows };
}
