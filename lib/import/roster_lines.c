/* The lines that are not units: titles, repeated headers, totals and footnotes. */
#include "import/importer.h"

static bool same_cells(const struct line_of_cells *a, const struct line_of_cells *b)
{
	for (size_t i = 0; i < a->count || i < b->count; i++)
		if (strcasecmp(cell_at(a, i), cell_at(b, i)) != 0)
			return false;
	return true;
}

bool is_total(const struct importer *importer, const struct line_of_cells *line)
{
	const struct names totals = { .list = LIST("total", "totals", "subtotal", "grand total",
						   "sum") };
	long arm = column_with(importer, &field_arm);
	bool is_first = true, has_arm = arm >= 0 && *cell_at(line, arm);
	for (size_t i = 0;
	     i < line->count && i < (importer->is_export ? 1 : importer->header->count); i++) {
		const struct column *column = &importer->columns[i];
		if (!*line->cells[i] ||
		    (!is_first && column->role != ROLE_LEVEL && column->field != &field_name))
			continue;
		is_first = false;
		if (!strcasestr(line->cells[i], "total") && !strcasestr(line->cells[i], "sum"))
			continue;
		struct word words = bare_words(line->cells[i]);
		const char *rest = words.chars;
		if (names_find(&totals, rest) >= 0 ||
		    (skip(&rest, "total ") && (!has_arm || names_find(&arms, rest) >= 0)) ||
		    (!has_arm && names_find(&totals, strrchr(rest, ' ')) >= 0))
			return true;
	}
	return false;
}

bool is_no_unit(const struct importer *importer, const struct line_of_cells *line)
{
	size_t filled = cells_filled(line);
	/* A page break repeats the title as well as the header. */
	for (const struct line_of_cells *above = importer->sheet.lines; above <= importer->header;
	     above++)
		if (same_cells(above, line))
			return true;
	return !filled || (filled == 1 && *cell_at(line, 0) == '#') || is_total(importer, line);
}

/* A last line with one cell, set apart, marked or with a colon, says where the figures came from.
 */
bool is_footnote(const struct importer *importer, const struct line_of_cells *line)
{
	const struct line_of_cells *end = importer->sheet.lines + importer->sheet.count,
				   *after = line;
	if (cells_filled(line) != 1 || cells_filled(importer->header) < 2)
		return false;
	while (after < end && after < line + 20 && cells_filled(after) <= 1)
		after++;
	size_t first = 0;
	while (!*line->cells[first])
		first++;
	return after == end &&
	       (!cells_filled(line - 1) || strchr(line->cells[first], ':') ||
		strchr("*([", *line->cells[first]) || starts_with(line->cells[first], "†"));
}
