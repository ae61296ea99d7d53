/* CSV for a spreadsheet, which wg-oob import reads back to the same records. */
#include "base/encoding.h"
#include "import/cell.h"
#include "show/table.h"

#include <csv.h>

static void put_csv(struct text *out, json_t *value, bool is_first)
{
	AUTO_TEXT cell = { 0 };
	cell_write(&cell, value);
	text_put(out, is_first ? "" : ",");
	/* A spreadsheet may split at any of these, whatever we meant. */
	if (strpbrk(text_string(&cell), ",;|\"\n'")) {
		size_t room = 2 * cell.length + 2;
		text_reserve(out, room);
		text_cut(out, out->length + csv_write(out->chars + out->length, room, cell.chars,
						      cell.length));
	} else {
		text_put(out, text_string(&cell));
	}
}

void show_csv(struct text *out, const struct roster *roster, struct style style)
{
	record_test *is_shown = rows_of(roster);
	json_auto_t *columns = json_pack(is_shown == is_member ? "{sn}" : "{}", field_type.key),
		    *found = columns_of(roster, is_shown);
	json_t *sample;
	const char *key;
	bool is_first = true;
	json_object_update(columns, found);
	/* Without a BOM, Excel reads accents wrongly. */
	text_put(out, style.terminal.width || !json_object_size(found) ? "" : UTF8_BOM);
	json_object_foreach(columns, key, sample) {
		json_auto_t *header = json_text(key);
		put_csv(out, header, is_first);
		is_first = false;
	}
	text_put(out, is_first ? "" : "\r\n");
	json_auto_t *unit = json_string("unit");
	EACH_RECORD(record, roster) {
		if (!is_shown(record))
			continue;
		is_first = true;
		json_object_foreach(columns, key, sample) {
			put_csv(out,
				is_unit(record) && equal(key, field_type.key)
					? unit
					: json_object_get(record->json, key),
				is_first);
			is_first = false;
		}
		text_put(out, "\r\n");
	}
}
