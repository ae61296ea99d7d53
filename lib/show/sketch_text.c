/* The sketch map in letters: a column to an inch, and a line to three. */
#include "scenario/ground.h"
#include "show/sketch.h"

enum { INCHES_A_LINE = 3, LINES = TABLE_DEPTH / INCHES_A_LINE, COLUMNS = TABLE_WIDTH };

struct sketch {
	char cells[LINES][COLUMNS];
};

static void plot(struct sketch *sketch, int x, int y, char mark)
{
	sketch->cells[clamp((TABLE_DEPTH - y) / INCHES_A_LINE, 0, LINES - 1)]
		     [clamp(x, 0, COLUMNS - 1)] = mark;
}

static int inches_in(const json_t *point, size_t axis)
{
	double inches = json_number_value(json_array_get(point, axis));
	return inches < 0 ? 0 : inches > TABLE_WIDTH ? TABLE_WIDTH : (int)inches;
}

/* Letters are too coarse for its bends, so it runs straight through its second point. */
static void plot_path(struct sketch *sketch, const json_t *path)
{
	const json_t *points = json_object_get(path, "points"), *first = json_array_get(points, 0),
		     *second = json_array_get(points, 1);
	bool runs_across = abs(inches_in(second, 0) - inches_in(first, 0)) >
			   abs(inches_in(second, 1) - inches_in(first, 1));
	char mark = !equal(text_at(path, "kind"), "road") ? '~' : runs_across ? '-' : '|';
	for (int along = 0; along <= (runs_across ? TABLE_WIDTH : TABLE_DEPTH); along++)
		plot(sketch, runs_across ? along : inches_in(second, 0),
		     runs_across ? inches_in(second, 1) : along, mark);
}

static void plot_feature(struct sketch *sketch, const json_t *feature)
{
	const struct names kinds = { .list = LIST("hill", "woods", "farm", "town", "crossroads",
						  "bridge", "ford") };
	int kind = names_find(&kinds, text_at(feature, "kind")),
	    half_width = clamp(whole_at(feature, "width") / 2, 1, TABLE_WIDTH),
	    half_depth = clamp(whole_at(feature, "depth") / 2 - 1, 0, TABLE_DEPTH);
	for (int x = -half_width; x <= half_width && kind >= 0; x++)
		for (int y = -half_depth; y <= half_depth; y++)
			plot(sketch, whole_at(feature, "x") + x, whole_at(feature, "y") + y,
			     "^%.#+=:"[kind]);
}

static void put_lines(struct text *out, const struct sketch *sketch)
{
	enum { LINES_A_SQUARE = SQUARE / INCHES_A_LINE };
	for (int square = 0; square < SQUARES_ACROSS; square++)
		text_add(out, "%*c", square ? SQUARE : 3 + SQUARE / 2, 'A' + square);
	for (int line = -1; line <= LINES; line++) {
		if (line >= 0 && line < LINES) {
			text_add(out, "\n%c|%.*s|",
				 line % LINES_A_SQUARE == 1 ? '1' + line / LINES_A_SQUARE : ' ',
				 COLUMNS, sketch->cells[line]);
			continue;
		}
		text_put(out, "\n +");
		text_repeat(out, "------------", SQUARES_ACROSS);
		text_put_char(out, '+');
	}
	text_put(out, "\n  ^ hill  % woods  . farm  # town  ~ water  = bridge  : ford  -| road\n  "
		      "A number is an objective's points. North is up, and a square is a foot.\n");
}

void doc_sketch(struct document *doc, const json_t *battlefield, json_t *briefings,
		size_t first_side)
{
	struct sketch sketch;
	AUTO_TEXT lines = { 0 };
	json_t *each;
	size_t i;
	if (doc->format == FORMAT_HTML) {
		draw_sketch(doc->out, battlefield, briefings, first_side);
		return;
	}
	memset(&sketch, ' ', sizeof sketch);
	json_array_foreach(json_object_get(battlefield, "features"), i, each)
		plot_feature(&sketch, each);
	json_array_foreach(json_object_get(battlefield, "paths"), i, each)
		plot_path(&sketch, each);
	json_array_foreach(json_object_get(battlefield, "features"), i, each)
		if (!equal(text_at(each, "kind"), "hill"))
			plot_feature(&sketch, each);
	json_array_foreach(json_object_get(battlefield, "objectives"), i, each)
		plot(&sketch, whole_at(each, "x"), whole_at(each, "y"),
		     (char)('0' + clamp(whole_at(each, "points"), 0, 9)));
	put_lines(&lines, &sketch);
	doc_lines(doc, lines.chars);
	for (const char *const *list = LIST("features", "roads"); *list; list++) {
		text_cut(&lines, 0);
		json_array_foreach(json_object_get(battlefield, *list), i, each)
			if (text_at(each, "name") && text_at(each, "square"))
				text_add_part(&lines, ", ", "%s %s", text_at(each, "square"),
					      text_at(each, "name"));
		if (lines.length)
			doc_item(doc, equal(*list, "roads") ? "Roads" : "Places", "%s.",
				 lines.chars);
	}
}
