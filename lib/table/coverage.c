#include "table/coverage.h"

#include "base/number.h"
#include "dice/chances.h"

#include <limits.h>

enum { FAULTS_NAMED = 8, EXPLOSIONS_CHECKED = 2 };

struct claim {
	struct span span;
	long place;
};

struct survey {
	struct span reach; /* of the dice */
	struct odds rolls; /* what they can roll, unless that is all of their reach */
	struct text faults;
	int fault_count;
};

static int by_start(const void *left, const void *right)
{
	const struct claim *a = left, *b = right;
	return a->span.low != b->span.low ? COMPARE(a->span.low, b->span.low)
					  : COMPARE(a->place, b->place);
}

static PRINTF_LIKE(2) void add_fault(struct survey *survey, const char *format, ...)
{
	if (++survey->fault_count > FAULTS_NAMED)
		return;
	text_separate(&survey->faults, "; ");
	TEXT_ADD_ARGUMENTS(&survey->faults, format);
}

static bool find_reach(struct survey *survey, const struct expression *dice, struct error *error)
{
	const struct pool *pool = expression_plain(dice);
	if (pool) {
		survey->reach = pool_reach(pool);
		return true;
	}
	if (!expression_odds(&survey->rolls, dice, EXPLOSIONS_CHECKED, error) ||
	    !survey->rolls.count) {
		fail(error, STATUS_DATA, "no total can be rolled");
		error->status = STATUS_DATA;
		return error_place(error, "dice");
	}
	survey->reach = (struct span){ survey->rolls.outcomes[0].value,
				       survey->rolls.outcomes[survey->rolls.count - 1].value };
	return true;
}

static void read_zero_as_highest(struct table *table, struct span reach)
{
	if (reach.low != 1 || (reach.high != 10 && reach.high != 100))
		return;
	for (size_t i = 0; i < table->count; i++)
		if (faces_have(&table->rows[i].faces, reach.high))
			return;
	for (size_t i = 0; i < table->count; i++)
		for (size_t j = 0; j < table->rows[i].faces.count; j++) {
			struct span *span = &table->rows[i].faces.spans[j];
			if (span->high == 0 && span->low >= 0)
				*span = (struct span){ span->low ? span->low : reach.high,
						       reach.high };
		}
}

static void check_gap(struct survey *survey, struct span gap)
{
	gap.low = gap.low > survey->reach.low ? gap.low : survey->reach.low;
	gap.high = gap.high < survey->reach.high ? gap.high : survey->reach.high;
	bool rolled = !survey->rolls.count && gap.low <= gap.high;
	for (size_t i = 0; !rolled && gap.low <= gap.high && i < survey->rolls.count; i++)
		rolled = span_has(gap, survey->rolls.outcomes[i].value);
	if (rolled)
		add_fault(survey, "%s is not covered", span_name(gap).chars);
}

static void check_claims(struct survey *survey, const struct claim *claims, size_t count,
			 const char *places)
{
	const struct claim *furthest = NULL;
	for (const struct claim *claim = claims; claim < claims + count; claim++) {
		struct span span = claim->span;
		if (span.low > span.high) {
			add_fault(survey, "%s runs backwards (%s %ld)", span_name(span).chars,
				  places, claim->place);
			continue;
		}
		if (furthest && span.low <= furthest->span.high) {
			struct span both = { span.low, span.high < furthest->span.high
							       ? span.high
							       : furthest->span.high };
			add_fault(survey, "%s is covered twice (%ss %ld and %ld)",
				  span_name(both).chars, places, furthest->place, claim->place);
		} else if (span.low > LLONG_MIN) {
			check_gap(survey,
				  (struct span){ furthest ? furthest->span.high + 1 : LLONG_MIN,
						 span.low - 1 });
		}
		if (!furthest || span.high > furthest->span.high)
			furthest = claim;
	}
	if (furthest && furthest->span.high < LLONG_MAX)
		check_gap(survey, (struct span){ furthest->span.high + 1, LLONG_MAX });
}

bool check_coverage(struct table *table, struct error *error)
{
	struct survey survey = { 0 };
	AUTO_FREE struct claim *claims = NULL;
	size_t count = 0;
	odds_init(&survey.rolls);
	if (find_reach(&survey, &table->dice, error))
		read_zero_as_highest(table, survey.reach);
	for (const struct row *row = table->rows; row < table->rows + table->count; row++)
		for (size_t i = 0; i < row->faces.count; i++)
			APPEND(claims, count, (struct claim){ row->faces.spans[i], row->place });
	if (claims && !failed(error)) {
		qsort(claims, count, sizeof *claims, by_start);
		check_claims(&survey, claims, count, table->placed_by_line ? "line" : "row");
	}
	if (survey.fault_count)
		fail(error, STATUS_DATA, "on %s, %s%s", table_text(table, "dice"),
		     text_string(&survey.faults),
		     survey.fault_count > FAULTS_NAMED ? "; and more" : "");
	text_free(&survey.faults);
	odds_free(&survey.rolls);
	return !failed(error);
}
