/* A table in cells: which columns are rolls, weights or an index, and which make the result. */
#include "base/number.h"
#include "import/table/dice.h"
#include "import/table/entries.h"
#include "import/words.h"

#include <ctype.h>
#include <limits.h>

enum { WIDEST = 64, NO_COLUMN = WIDEST };

/* Some cells, as rolls. */
struct tally {
	struct span *spans;
	size_t count, rolls, others;
	bool has_range;
	bool is_index; /* 1, 2, 3 and so on, in that order */
};

static bool is_dash(const char *cell)
{
	return same_name(cell, "") || equal(cell, "–") || equal(cell, "—");
}

static void tally_add(struct tally *tally, const char *cell)
{
	struct faces faces;
	if (!faces_parse(cell, &faces)) {
		tally->others += !is_dash(cell);
		return;
	}
	tally->is_index = (tally->is_index || !tally->rolls) &&
			  faces.spans->low == (long long)tally->rolls + 1 &&
			  faces.spans->high == faces.spans->low;
	tally->rolls++;
	for (size_t i = 0; i < faces.count; i++) {
		struct span span = faces.spans[i];
		/* "91-00" and a last "00" are the top of the die. */
		if (span.high == 0 && (span.low > 0 || starts_with(cell, "00")) && tally->rolls > 1)
			span = (struct span){ span.low ? span.low : 100,
					      span.low && span.low < 10 ? 10 : 100 };
		tally->has_range = tally->has_range || span.low != span.high;
		APPEND(tally->spans, tally->count, span);
	}
	faces_free(&faces);
}

static int by_low(const void *a, const void *b)
{
	return COMPARE(((const struct span *)a)->low, ((const struct span *)b)->low);
}

/* Whether they cover a run of rolls, each once. It frees the spans. */
static bool tiles(struct tally *tally)
{
	bool is_run = tally->rolls > 1 && tally->spans;
	if (is_run)
		qsort(tally->spans, tally->count, sizeof *tally->spans, by_low);
	for (size_t i = 1; is_run && i < tally->count; i++)
		is_run = tally->spans[i - 1].high < LLONG_MAX &&
			 tally->spans[i].low == tally->spans[i - 1].high + 1;
	free(tally->spans);
	tally->spans = NULL;
	return is_run;
}

bool names_rolls(const char *heading)
{
	const struct names words = { .list = LIST("roll", "rolls", "die", "dice", "score",
						  "throw") };
	return !is_roll(heading) &&
	       (*dice_named_in(heading).chars || last_word_among(heading, &words) >= 0);
}

static bool names_weights(const char *heading)
{
	const struct names words = { .list = LIST("weight", "weights", "weighting", "chance",
						  "chances", "probability", "frequency", "count",
						  "odds", "percent") };
	return equal(heading, "%") ||
	       (last_word_among(heading, &words) >= 0 && !names_rolls(heading));
}

/* Whether a line has the rolls, after any label, and the lines below it the results. */
static bool runs_across(const struct line_of_cells *line, const struct line_of_cells *end)
{
	struct tally across = { 0 }, down = { 0 };
	size_t first = first_filled(line), start = first + !is_roll(cell_at(line, first));
	for (size_t i = start; i < line->count; i++)
		tally_add(&across, line->cells[i]);
	for (const struct line_of_cells *below = line + 1; below < end; below++)
		tally_add(&down, cell_at(below, first_filled(below)));
	free(down.spans);
	return tiles(&across) && !across.others && !down.rolls && down.others &&
	       (across.rolls > 2 || across.has_range || start > first);
}

bool stand_upright(struct spreadsheet *sheet)
{
	struct line_of_cells *end = END_OF(sheet->lines, sheet->count), *top = sheet->lines;
	struct spreadsheet turned = { 0 };
	while (top < end && cells_filled(top) < 2)
		top++;
	if (top == end || !runs_across(top, end) || end - top > WIDEST)
		return false;
	for (struct line_of_cells *title = sheet->lines; title < top; title++) {
		APPEND(turned.lines, turned.count, *title);
		*title = (struct line_of_cells){ 0 };
	}
	for (size_t column = 0; column < top->count; column++) {
		struct line_of_cells line = { .number = top->number };
		for (const struct line_of_cells *each = top; each < end; each++)
			if (cells_filled(each) > 1)
				APPEND(line.cells, line.count, copy_string(cell_at(each, column)));
		APPEND(turned.lines, turned.count, line);
	}
	spreadsheet_free(sheet);
	*sheet = turned;
	return true;
}

/* As 2026-01-02, 02-Jan or 1/2/2026. */
static bool is_date(const char *cell)
{
	const struct names months = { .list = LIST("jan", "feb", "mar", "apr", "may", "jun", "jul",
						   "aug", "sep", "oct", "nov", "dec") };
	size_t digits = strspn(cell, "0123456789"), length = strlen(cell);
	const char *last = strrchr(cell, '/');
	if (!digits)
		return length > 4 && length < 7 && cell[3] == '-' &&
		       isdigit((unsigned char)cell[4]) &&
		       names_find(&months, word("%.3s", cell).chars) >= 0;
	return (digits == 4 && length == 10 && cell[4] == '-' && cell[7] == '-') ||
	       (cell[digits] == '-' && names_find(&months, cell + digits + 1) >= 0) ||
	       (cell[digits] == '/' && last > cell + digits && strlen(last) == 5 && is_roll(cell));
}

bool check_not_date(const struct line_of_cells *line, size_t column, struct error *error)
{
	return !is_date(cell_at(line, column)) ||
	       fail(error, STATUS_DATA,
		    "cell %s: %s is a date, which a spreadsheet makes of a range such as 1-2; "
		    "format the cell as text, and type the range again",
		    cell_name(line, column).chars, line->cells[column]);
}

enum use { USE_RESULT, USE_ROLLS, USE_LAST_ROLL, USE_NONE };

struct grid_plan {
	const struct line_of_cells *header, *first, *end; /* the header may have no cells */
	struct tally tallies[WIDEST];
	bool tiles[WIDEST];
	enum use uses[WIDEST];
	size_t width, rolls, worded; /* the first column of rolls; how many have words */
	bool is_weighed, was_turned;
};

static bool is_header(const struct line_of_cells *line)
{
	bool has_word = false;
	for (size_t i = 0; i < line->count && i < WIDEST; i++)
		has_word = has_word || names_rolls(line->cells[i]) || names_weights(line->cells[i]);
	return has_word && cells_filled(line) > 1 && !is_roll(cell_at(line, first_filled(line)));
}

static bool has_number(const struct line_of_cells *line)
{
	for (size_t i = 0; i < line->count && cells_filled(line) > 1; i++)
		if (is_roll(line->cells[i]) || is_weight(line->cells[i]) || is_date(line->cells[i]))
			return true;
	return false;
}

static void survey(struct grid_plan *plan, const struct spreadsheet *sheet)
{
	static const struct line_of_cells none = { 0 };
	*plan = (struct grid_plan){ &none, sheet->lines, END_OF(sheet->lines, sheet->count),
				    .rolls = NO_COLUMN };
	for (; plan->first < plan->end &&
	       (!has_number(plan->first) || (plan->header == &none && is_header(plan->first)));
	     plan->first++)
		plan->header = cells_filled(plan->first) > 1 ? plan->first : plan->header;
	for (const struct line_of_cells *line = plan->first; line < plan->end; line++)
		for (size_t i = 0; i < line->count && i < WIDEST && cells_filled(line) > 1 &&
				   !equal(line->cells[first_filled(line)],
					  cell_at(plan->header, first_filled(line)));
		     i++) {
			tally_add(&plan->tallies[i], line->cells[i]);
			plan->width = i < plan->width ? plan->width : i + 1;
		}
	for (size_t i = 0; i < plan->width; i++) {
		plan->tiles[i] = tiles(&plan->tallies[i]);
		plan->worded += plan->tallies[i].others > plan->tallies[i].rolls;
	}
}

/* How sure it is that a column has rolls: by its heading, by its ranges, or just by its numbers. */
static int claim_of(const struct grid_plan *plan, size_t column)
{
	const struct tally *tally = &plan->tallies[column];
	const char *heading = cell_at(plan->header, column);
	if (!tally->rolls || names_weights(heading))
		return 0;
	return names_rolls(heading)							   ? 3
	       : plan->tiles[column] && tally->has_range && plan->worded && !tally->others ? 2
											   : 1;
}

static void choose_rolls(struct grid_plan *plan)
{
	size_t weights = NO_COLUMN, best = 0;
	for (size_t i = 0; i < plan->width; i++) {
		if (weights == NO_COLUMN && names_weights(cell_at(plan->header, i)))
			weights = i;
		if (claim_of(plan, i) > claim_of(plan, best) ||
		    (claim_of(plan, i) == claim_of(plan, best) && claim_of(plan, i) == 1 &&
		     plan->tallies[i].rolls > plan->tallies[best].rolls))
			best = i;
	}
	const struct tally *tally = &plan->tallies[best];
	bool is_weak = claim_of(plan, best) < 2 && !tally->has_range,
	     follows_name = is_weak && best > 0 && tally->rolls > 1 && !plan->tiles[best] &&
			    plan->tallies[best - 1].others && best + 1 == plan->width &&
			    !plan->header->count;
	plan->is_weighed = follows_name || (weights != NO_COLUMN && is_weak);
	plan->rolls = plan->is_weighed && !follows_name ? weights
		      : claim_of(plan, best)		? best
							: NO_COLUMN;
}

/* Halves side by side have their rolls at even steps, and cover the die between them. */
static bool find_halves(struct grid_plan *plan)
{
	for (size_t step = 2; plan->rolls + step + 1 < plan->width; step++) {
		struct tally all = { 0 };
		bool is_headed_alike = true;
		for (size_t i = plan->rolls; i + 1 < plan->width; i += step) {
			for (const struct line_of_cells *line = plan->first; line < plan->end;
			     line++)
				tally_add(&all, cells_filled(line) > 1 ? cell_at(line, i) : "");
			is_headed_alike = is_headed_alike && plan->tallies[i].rolls &&
					  (same_name(cell_at(plan->header, i),
						     cell_at(plan->header, plan->rolls)) ||
					   !*cell_at(plan->header, i));
		}
		if (!tiles(&all) || !is_headed_alike || all.others)
			continue;
		for (size_t i = plan->rolls; i + 1 < plan->width; i += step)
			plan->uses[i] = USE_ROLLS;
		return true;
	}
	return false;
}

/* Whether a column has rolls as good as those in use. Beside a chosen one, they may have gaps. */
static bool is_rival(const struct grid_plan *plan, size_t column, const struct table_query *query)
{
	const struct tally *tally = &plan->tallies[column];
	if (!plan->worded || plan->is_weighed)
		return false;
	if (plan->tiles[column])
		return claim_of(plan, column) > 1 &&
		       claim_of(plan, column) >= claim_of(plan, plan->rolls);
	return *query->heading.chars && tally->has_range && !tally->others &&
	       names_rolls(cell_at(plan->header, column)) == names_rolls(query->heading.chars);
}

/* A second column of rolls is never part of a result. */
static void settle_others(struct grid_plan *plan, struct table_query *query, struct error *error)
{
	const struct names ends = { .list = LIST("to", "max", "high", "maximum") },
			   counters = { .list = LIST("no", "no.", "#", "nr", "index", "id",
						     "row") };
	size_t results = 0, headed_by_number = 0;
	for (size_t i = 0; i < plan->width; i++) {
		const char *heading = cell_at(plan->header, i);
		if (i == plan->rolls)
			continue;
		if (i == plan->rolls + 1 && names_find(&ends, heading) >= 0) {
			plan->uses[i] = USE_LAST_ROLL;
		} else if (plan->tallies[i].is_index && !plan->tallies[i].others &&
			   (i < plan->rolls || names_find(&counters, heading) >= 0) &&
			   !names_rolls(heading)) {
			plan->uses[i] = USE_NONE;
		} else if (is_rival(plan, i, query)) {
			plan->uses[i] = USE_NONE;
			if (!query->column)
				fail(error, STATUS_USAGE, "columns %zu and %zu both have rolls; %s",
				     plan->rolls + 1, i + 1,
				     *heading ? "choose a column by its heading, with --column"
					      : "keep only one of them");
		} else if (plan->tallies[i].rolls + plan->tallies[i].others) {
			results++;
			headed_by_number +=
				isdigit((unsigned char)heading[strspn(heading, "<>=+-")]) != 0;
		}
	}
	if (results > 1 && (headed_by_number == results || plan->was_turned) && !query->column)
		fail(error, STATUS_USAGE,
		     "this is a chart of %zu columns; choose one with --column", results);
}

static void add_entry(struct entries *entries, const struct line_of_cells *line, struct text *roll,
		      struct text *result)
{
	if (roll->length || result->length)
		entries_add(entries, (struct entry){ line->number,
						     roll->length ? copy_string(roll->chars) : NULL,
						     copy_string(text_string(result)),
						     .is_heading = !roll->length &&
								   (line->is_underlined ||
								    *cell_at(line, 0) == '#') });
	text_cut(roll, 0);
	text_cut(result, 0);
}

static void read_line(struct entries *entries, const struct grid_plan *plan,
		      const struct line_of_cells *line, struct error *error)
{
	AUTO_TEXT roll = { 0 }, result = { 0 };
	const char *own = cell_at(line, plan->rolls);
	bool is_row = line >= plan->first &&
		      (plan->is_weighed ? *own && (cells_filled(line) > 1 || is_weight(own)) &&
						  !equal(own, cell_at(plan->header, plan->rolls))
					: is_roll(own));
	if (line >= plan->first && is_dash(own) && *own && !plan->is_weighed)
		return;
	if (line >= plan->first && cells_filled(line) > 1 &&
	    !(check_not_date(line, plan->rolls, error) &&
	      (names_rolls(cell_at(plan->header, plan->rolls)) ||
	       check_not_date(line, first_filled(line), error))))
		return;
	for (size_t i = 0; i < line->count; i++) {
		enum use use = is_row && i < WIDEST ? plan->uses[i] : USE_RESULT;
		if (use == USE_ROLLS && i > plan->rolls)
			add_entry(entries, line, &roll, &result);
		if (use != USE_NONE && *line->cells[i])
			text_add_part(use == USE_RESULT ? &result : &roll,
				      use == USE_RESULT ? ", " : " to ", "%s", line->cells[i]);
		if (equal(line->cells[i], NO_STORED_VALUE))
			fail(error, STATUS_DATA,
			     "cell %s: its formula has no stored value; open the workbook and save "
			     "it",
			     cell_name(line, i).chars);
	}
	add_entry(entries, line, &roll, &result);
}

static void plan_grid(struct grid_plan *plan, struct spreadsheet *sheet)
{
	spreadsheet_trim(sheet);
	bool was_turned = stand_upright(sheet);
	survey(plan, sheet);
	choose_rolls(plan);
	plan->was_turned = was_turned;
}

bool has_grid_headings(struct spreadsheet *sheet)
{
	struct grid_plan plan;
	plan_grid(&plan, sheet);
	return plan.was_turned ||
	       (is_header(plan.header) && (plan.is_weighed || plan.width > 2 || plan.rolls > 0));
}

void entries_from_sheet(struct entries *entries, struct spreadsheet *sheet,
			struct table_query *query, struct error *error)
{
	struct grid_plan plan;
	plan_grid(&plan, sheet);
	/* A column that is known to be of rolls is read even if it has a gap, to find the fault. */
	bool is_known = *query->heading.chars;
	for (size_t i = 0; query->column && i < plan.width; i++)
		if ((is_known || plan.tiles[i]) &&
		    same_name(cell_at(plan.header, i),
			      is_known ? query->heading.chars : query->column)) {
			plan.rolls = i;
			query->heading = word("%s", cell_at(plan.header, i));
		}
	bool has_halves = plan.rolls != NO_COLUMN && !plan.is_weighed && find_halves(&plan);
	if (plan.rolls != NO_COLUMN && !has_halves) {
		plan.uses[plan.rolls] = USE_ROLLS;
		settle_others(&plan, query, error);
	}
	EACH_LINE(line, sheet) {
		const char *first = cell_at(line, first_filled(line));
		struct entry *above = entries->count ? &entries->each[entries->count - 1] : NULL;
		if (is_ornament(first) && above && !above->roll)
			above->is_heading = true;
		if (!*first || (is_ornament(first) && !has_number(line)))
			continue;
		/* Someone has typed a space where the other rows have a tab. */
		if (line->count == 1 && plan.rolls == 0 && !plan.is_weighed &&
		    (line + 1 == plan.first ||
		     (line > plan.first && line->number == entries->last_line + 1))) {
			struct entry entry = entry_from_prose(first);
			entry.line = line->number;
			entries_add(entries, entry);
		} else {
			read_line(entries, &plan, line, error);
		}
	}
	if (has_halves)
		entries_sort(entries);
	if (plan.is_weighed && !failed(error))
		entries_weigh(entries, query, error);
}
