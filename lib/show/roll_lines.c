#include "show/roll_lines.h"

#include "base/encoding.h"
#include "game/plain_roll.h"

struct roll_lines roll_lines_begin(const char *expression, const char *seed, bool is_text)
{
	struct roll_lines lines = { .is_text = is_text };
	if (is_text) {
		text_put_safely(&lines.opening, expression);
	} else {
		text_put(&lines.opening, ",\"text\":");
		json_write_string(&lines.opening, expression, strlen(expression));
		text_cut(&lines.opening, lines.opening.length - 1);
		text_put(&lines.before_occurrence, "],\"seed\":");
		json_write_string(&lines.before_occurrence, seed, strlen(seed));
		text_put(&lines.before_occurrence, ",\"occurrence\":");
	}
	text_put(&lines.opening, ": ");
	return lines;
}

static void put_faces(struct text *out, const struct roll *roll, bool only_dropped)
{
	bool any = false;
	for (size_t i = 0; i < roll->count; i++) {
		if (only_dropped && !roll->throws[i].dropped)
			continue;
		if (any)
			text_put_char(out, ',');
		text_put_number(out, roll->throws[i].face);
		any = true;
	}
}

void put_roll_line(struct text *out, const struct roll_lines *lines, const struct roll *roll,
		   int occurrence)
{
	if (!lines->is_text) {
		text_put(out, "{\"type\":\"event\",\"rule\":\"" RULE_ROLL "\",\"result\":");
		text_put_number(out, roll->total);
	}
	text_put_bytes(out, lines->opening.chars, lines->opening.length);
	roll_put(out, roll);
	if (lines->is_text) {
		text_put_char(out, '\n');
		return;
	}
	text_put(out, "\",\"dice\":[");
	put_faces(out, roll, false);
	if (roll->has_dropped) {
		text_put(out, "],\"dropped\":[");
		put_faces(out, roll, true);
	}
	text_put_bytes(out, lines->before_occurrence.chars, lines->before_occurrence.length);
	text_put_number(out, occurrence);
	text_put(out, "}\n");
}

void roll_lines_free(struct roll_lines *lines)
{
	text_free(&lines->opening);
	text_free(&lines->before_occurrence);
}
