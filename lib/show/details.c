/* All about a unit, in a few lines. */
#include "show/strength.h"

static void put_fact(struct text *facts, const struct record *record, const struct field *field)
{
	json_t *value = record_value(record, field);
	if (!value || json_is_false(value))
		return;
	text_add_part(facts, ", ", "%s", spoken(field->key).chars);
	if (json_is_true(value))
		return;
	text_put_char(facts, ' ');
	json_write_readably(facts, value);
}

void show_details(struct text *out, const struct roster *roster, struct style style)
{
	EACH_MEMBER(record, roster) {
		AUTO_TEXT heading = { 0 }, facts = { 0 };
		put_caption(&heading, roster, style, record);
		put_folded(out, style.terminal, 0, heading.chars);
		for (const struct field *const *field = roster->schema->members; *field; field++) {
			bool is_told = (*field)->topic != TOPIC_DICE && !(*field)->fixed &&
				       !(*field)->marker.label &&
				       !starts_with((*field)->key, "start_") &&
				       *field != &field_year && *field != &field_theater;
			if (is_told && is_open(roster, style, record, *field))
				put_fact(&facts, record, *field);
		}
		text_put(out, "  ");
		put_folded(out, style.terminal, 2, text_string(&facts));
	}
}
