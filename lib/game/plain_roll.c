#include "game/plain_roll.h"

#include "dice/chances.h"
#include "dice/typed.h"
#include "game/odds.h"

#include <ctype.h>

static const struct field event_assumed = DETAIL("assumed", TEXT);
static const struct field event_table = DETAIL("table", TEXT);
static const struct field event_dropped = DETAIL("dropped", NAMES);

#define RULE_TABLE "roll-table"

static void roll_expression(struct game *game, struct plain_roll *request)
{
	struct roll *roll = &request->roll;
	expression_roll(&request->expression, &game->dice, request->text, roll);
	tell(&game->play, "%s: ", request->text);
	roll_put(&game->trace.sentence, roll);
	for (size_t i = 0; i < roll->count; i++)
		if (roll->throws[i].dropped)
			json_array_append_new(record_open(EVENT(game), &event_dropped),
					      json_integer(roll->throws[i].face));
	answer_value(game, json_integer(roll->total));
}

static long long modified(const struct plain_roll *request, long long total)
{
	long long sum;
	return __builtin_add_overflow(total, request->modifier, &sum) ? total : sum;
}

static struct word assumption(const struct table *table)
{
	return word("%s is assumed from the rolls", table_text(table, "dice"));
}

static json_t *result_of(const struct row *row)
{
	return json_object_get(row->cells, "result");
}

/* The length of the dice, such as 1d3 or d6+1, that begin a word. A bare D2 is a chart's code. */
static size_t length_of_dice(const char *text)
{
	const char *const digits = "0123456789", *end = text + strspn(text, digits);
	if ((*end != 'd' && (*end != 'D' || end == text)) || !isdigit((unsigned char)end[1]))
		return 0;
	end += 1 + strspn(end + 1, digits);
	if ((*end == '+' || *end == '-') && isdigit((unsigned char)end[1]))
		end += 1 + strspn(end + 1, digits);
	return isalnum((unsigned char)*end) ? 0 : (size_t)(end - text);
}

void roll_within(struct game *game, const char *entry)
{
	AUTO_TEXT rolled = { 0 };
	for (const char *c = entry; *c;) {
		size_t length = c > entry && isalnum((unsigned char)c[-1]) ? 0 : length_of_dice(c);
		struct expression dice = { 0 };
		struct roll roll = { 0 };
		if (length && expression_parse(&dice, word("%.*s", (int)length, c).chars,
					       &(struct error){ 0 })) {
			expression_roll(&dice, &game->dice, entry, &roll);
			text_put_number(&rolled, roll.total);
			c += length;
		} else {
			text_put_char(&rolled, *c++);
		}
		expression_free(&dice);
		roll_free(&roll);
	}
	if (equal(text_string(&rolled), entry))
		return;
	tell(&game->play, ", so %s", rolled.chars);
	record_set_text(EVENT(game), &event_entry, entry);
	answer_word(game, rolled.chars);
}

static void roll_on_table(struct game *game, struct plain_roll *request)
{
	struct play *play = &game->play;
	const struct table *table = request->table;
	const char *dice = table_text(table, "dice");
	if (request->by_total)
		request->roll.total = play_roll(play, table, "the table");
	else
		expression_roll(&table->dice, &game->dice, "the table", &request->roll);
	long long total = modified(request, request->roll.total);
	const struct row *row = table_row_for(table, total);

	if (request->is_ours)
		tell(play, "%s, ", table_text(table, "title"));
	if (request->is_chart)
		tell(play, "%s%s%s, ", table->name, *request->column.chars ? " at " : "",
		     request->column.chars);
	tell(play, "%s rolls %lld", dice, request->roll.total);
	if (modify(play, request->modifier, "the modifier"))
		tell(play, ", making %lld", total);
	conclude(play, "%s", "");
	json_write_plain(&game->trace.sentence, result_of(row));
	answer_value(game, json_incref(result_of(row)));
	if (request->is_chart && json_is_string(result_of(row)))
		roll_within(game, json_string_value(result_of(row)));
	if (request->is_assumed) {
		tell(play, " (%s)", assumption(table).chars);
		record_set_text(EVENT(game), &event_assumed, dice);
	}
	if (request->is_ours) {
		play_table(play, "%s", table->name);
		cite(play, row_ruling_for(row, total));
	}
	record_set_text(EVENT(game), &event_table, table->name);
	record_set_whole(EVENT(game), &event_roll, total);
	if (*request->column.chars)
		record_set_text(EVENT(game), &event_column, request->column.chars);
}

void plain_roll_once(struct game *game, struct plain_roll *request, int number)
{
	/* A player may type a table's total, as for any rule, or each die, as for an expression. */
	const struct pool *pool = request->table ? expression_plain(&request->table->dice) : NULL;
	if (pool && number == 1)
		request->by_total =
			pool->count == 1 || request->is_chart ||
			typed_left(game->dice.typed) != (size_t)pool->count * request->count;
	event_begin(game, request->table ? RULE_TABLE : RULE_ROLL, NULL);
	if (!game->roster.game)
		dice_begin(&game->dice, number);
	(request->table ? roll_on_table : roll_expression)(game, request);
	struct record *event = event_end(game);
	/* A seat is told only of its own side's events. */
	if (game->seat.side)
		record_set_text(event, &field_side, game->seat.side);
}

/* The chance that exploding dice went deeper than was worked out, if there is one. */
static void emit_remainder(struct game *game, const char *rule, const struct odds *odds, int depth)
{
	struct odds rest;
	odds_init(&rest);
	mpz_set(rest.total, odds->total);
	mpz_ptr ways = odds_ways(&rest, 0);
	mpz_set(ways, odds->total);
	for (size_t i = 0; i < odds->count; i++)
		mpz_sub(ways, ways, odds->outcomes[i].ways);
	if (mpz_sgn(ways) > 0 && !failed(&game->error)) {
		json_t *record = odds_json(rule, NULL, json_string("deeper"));
		set_whole(record, "depth", depth);
		set_text(record, "note",
			 word("\"deeper\", which the mean leaves out, is a die exploding more than "
			      "%d time%s",
			      depth, plural(depth))
				 .chars);
		emit_odds(game, record, &rest, 0);
	}
	odds_free(&rest);
}

/* Rows with the same result count as the first of them. */
static long long *first_rows(const struct table *table)
{
	long long *firsts = allocate(table->count, sizeof *firsts);
	json_auto_t *seen = json_object();
	AUTO_TEXT result = { 0 };
	for (size_t i = 0; i < table->count; i++) {
		text_cut(&result, 0);
		json_write(&result, result_of(&table->rows[i]));
		if (!json_object_get(seen, result.chars))
			set_whole(seen, result.chars, (long long)i);
		firsts[i] = whole_at(seen, result.chars);
	}
	return firsts;
}

static void emit_rows(struct game *game, const struct plain_roll *request,
		      const struct odds *totals)
{
	const double most_steps = 1e9;
	const struct table *table = request->table;
	struct odds rows;
	odds_init(&rows);
	AUTO_FREE long long *firsts = first_rows(table);
	if ((double)totals->count * (double)table->count > most_steps)
		fail(&game->error, STATUS_USAGE, "exact odds are over the limit of a few seconds");
	mpz_set(rows.total, totals->total);
	for (size_t i = 0; i < totals->count && !failed(&game->error); i++) {
		const struct row *row =
			table_row_for(table, modified(request, totals->outcomes[i].value));
		odds_add_ways(&rows, firsts[row - table->rows], totals->outcomes[i].ways);
	}
	odds_sort(&rows);
	for (size_t i = 0; i < rows.count; i++) {
		json_t *result = result_of(&table->rows[rows.outcomes[i].value]);
		json_t *record = odds_json(RULE_TABLE, NULL, json_incref(result));
		if (request->is_assumed)
			set_text(record, event_assumed.key, table_text(table, "dice"));
		if (request->is_assumed && i == 0)
			set_text(record, "note", assumption(table).chars);
		emit_odds(game, record, &rows, i);
	}
	emit_remainder(game, RULE_TABLE, &rows, request->depth);
	odds_free(&rows);
}

static void emit_totals(struct game *game, const struct plain_roll *request,
			const struct odds *totals)
{
	for (size_t i = 0; i < totals->count && !failed(&game->error); i++)
		emit_odds(game, odds_json(RULE_ROLL, NULL, json_integer(totals->outcomes[i].value)),
			  totals, i);
	emit_remainder(game, RULE_ROLL, totals, request->depth);
}

void plain_roll_odds(struct game *game, const struct plain_roll *request)
{
	struct odds totals;
	odds_init(&totals);
	if (expression_odds(&totals, request->table ? &request->table->dice : &request->expression,
			    request->depth, &game->error))
		(request->table ? emit_rows : emit_totals)(game, request, &totals);
	odds_free(&totals);
}
