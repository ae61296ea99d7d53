#include "import/table.h"
#include "dice/typed.h"
#include "roll.h"

#include <limits.h>
#include <sys/stat.h>

#define RULE "roll-table"

struct rolling {
	struct request request;
	const struct table *table;
	struct table *own; /* the same, if it came from a file */
	bool assumed, by_total;
	struct roll roll;
};

static bool is_file(const char *name)
{
	struct stat status;
	return equal(name, "-") || (stat(name, &status) == 0 ? !S_ISDIR(status.st_mode)
							     : strchr(name, '.') || *name == '/');
}

static bool open_table(struct rolling *rolling, const char *name)
{
	struct call *call = rolling->request.call;
	struct text text = { 0 };
	if (!is_file(name) && rolling->request.text)
		fail(&call->error, STATUS_USAGE, "our tables have their own dice");
	else if (!is_file(name))
		rolling->table = tables_find(call->play.tables, name, &call->error);
	else if (read_file(name, &text, &call->error) &&
		 !(rolling->table = rolling->own =
			   table_from_text(file_name(name), text_string(&text),
					   rolling->request.text, &rolling->assumed, &call->error)))
		error_place(&call->error, "%s", file_name(name));
	text_free(&text);
	if (rolling->table && !rolling->table->dice.count)
		fail(&call->error, STATUS_USAGE, "%s is a chart, with no dice; see wg-rules show",
		     rolling->table->name);
	return rolling->table && !failed(&call->error);
}

static long long modified(const struct rolling *rolling, long long total)
{
	long long sum;
	return __builtin_add_overflow(total, rolling->request.modifier, &sum) ? total : sum;
}

static struct word assumption(const struct rolling *rolling)
{
	return word("%s is assumed from the rolls", table_text(rolling->table, "dice"));
}

static void roll_once(struct call *call, void *context)
{
	struct rolling *rolling = context;
	const struct table *table = rolling->table;
	const char *title = table_text(table, "title"), *dice = table_text(table, "dice");
	if (rolling->by_total)
		rolling->roll.total = play_roll(&call->play, table, "the table");
	else
		expression_roll(&table->dice, &call->dice, "the table", &rolling->roll);
	long long total = modified(rolling, rolling->roll.total);
	const struct row *row = table_row_for(table, total);
	json_t *result = json_object_get(row->cells, "result");

	tell(&call->play, "%s%s%s rolls %lld", rolling->own ? "" : title, rolling->own ? "" : ", ",
	     dice, rolling->roll.total);
	if (modify(&call->play, rolling->request.modifier, "the modifier"))
		tell(&call->play, ", making %lld", total);
	conclude(&call->play, "%s", "");
	json_write_plain(&call->trace.sentence, result);
	if (rolling->assumed) {
		tell(&call->play, " (%s)", assumption(rolling).chars);
		set_text(call->event, "assumed", dice);
	}
	if (!rolling->own) {
		play_table(&call->play, "%s", table->name);
		cite(&call->play, row_ruling_for(row, total));
	}
	set_text(call->event, "table", table->name);
	set_whole(call->event, "roll", total);
	answer_value(call, json_incref(result));
}

/* Rows with the same result count as the first of them. */
static long long *first_rows(const struct table *table)
{
	long long *firsts = allocate(table->count, sizeof *firsts);
	json_t *seen = json_object();
	struct text result = { 0 };
	for (size_t i = 0; i < table->count; i++) {
		text_cut(&result, 0);
		json_write(&result, json_object_get(table->rows[i].cells, "result"));
		if (!json_object_get(seen, result.chars))
			set_whole(seen, result.chars, (long long)i);
		firsts[i] = whole_at(seen, result.chars);
	}
	text_free(&result);
	json_decref(seen);
	return firsts;
}

static void give_odds(const struct rolling *rolling)
{
	const double most_steps = 1e9;
	struct call *call = rolling->request.call;
	const struct table *table = rolling->table;
	struct odds totals, rows;
	odds_init(&totals);
	odds_init(&rows);
	long long *firsts = first_rows(table);
	if (expression_odds(&totals, &table->dice, rolling->request.depth, &call->error) &&
	    (double)totals.count * (double)table->count > most_steps)
		fail(&call->error, STATUS_USAGE, "exact odds are over the limit of a few seconds");
	mpz_set(rows.total, totals.total);
	for (size_t i = 0; i < totals.count && !failed(&call->error); i++) {
		mpz_ptr ways = odds_ways(
			&rows,
			firsts[table_row_for(table, modified(rolling, totals.outcomes[i].value)) -
			       table->rows]);
		mpz_add(ways, ways, totals.outcomes[i].ways);
	}
	odds_sort(&rows);
	for (size_t i = 0; i < rows.count; i++) {
		json_t *record =
			odds_json(call, RULE,
				  json_incref(json_object_get(
					  table->rows[rows.outcomes[i].value].cells, "result")));
		if (rolling->assumed)
			set_text(record, "assumed", table_text(table, "dice"));
		if (rolling->assumed && i == 0)
			set_text(record, "note", assumption(rolling).chars);
		emit_odds(call, record, &rows, i);
	}
	if (!failed(&call->error))
		emit_remainder(rolling->request, RULE, &rows);
	free(firsts);
	odds_free(&totals);
	odds_free(&rows);
}

void roll_table(struct request request, const char *name)
{
	struct rolling rolling = { .request = request };
	if (open_table(&rolling, name)) {
		/* A player may type a total, as for any rule, or each die, as for an expression. */
		const struct pool *pool = expression_plain(&rolling.table->dice);
		rolling.by_total =
			pool && (pool->count == 1 || typed_left(request.call->dice.typed) !=
							     (size_t)pool->count * request.count);
		if (request.wants_odds)
			give_odds(&rolling);
		else
			roll_events(request, RULE, roll_once, &rolling);
	}
	table_free(rolling.own);
	roll_free(&rolling.roll);
}
