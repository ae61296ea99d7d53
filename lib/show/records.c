#include "show/style.h"

static bool has_type(const struct roster *roster, enum record_type type)
{
	EACH_RECORD(record, roster)
		if (record->type == type && !record->faulty)
			return true;
	return false;
}

static void show_part(struct text *out, show_function *show, const struct roster *roster,
		      struct style style)
{
	AUTO_TEXT part = { 0 };
	show(&part, roster, style);
	if (part.length) {
		text_add_part(out, "\n", "%s", part.chars);
	}
}

void show_records(struct text *out, const struct roster *roster, struct style style)
{
	if (next_member(roster->first))
		show_part(out, show_tree, roster, style);
	show_part(out, show_events, roster, style);
	show_part(out, show_odds, roster, style);
	if (!out->length && has_type(roster, RECORD_OTHER))
		show_table(out, roster, style);
}
