/* The checks and charts that a card offers, and what each asks before it is rolled. */
#include "club/bout.h"
#include "game/action.h"
#include "game/carried.h"
#include "import/chart.h"
#include "prompt/words.h"
#include "screen/parts.h"

/* A range is told to the tenth of an inch. */
#define LEAST_STEP 0.1
enum { LONGEST_RANGE = 999 };

static void add_limit(json_t *limits, double inches)
{
	size_t place = 0;
	while (place < json_array_size(limits) &&
	       json_number_value(json_array_get(limits, place)) < inches)
		place++;
	if (inches > 0 && inches < LONGEST_RANGE &&
	    json_number_value(json_array_get(limits, place)) != inches)
		json_array_insert_new(limits, place, json_quantity(inches));
}

static void add_column_limits(json_t *limits, const struct record *chart)
{
	struct chart_columns columns = columns_of_chart(chart);
	for (size_t i = 0; i < columns.count; i++)
		if (columns.each[i].has_number)
			add_limit(limits, columns.each[i].most);
	free(columns.each);
}

/*
 * The ranges beyond which a chart changes, in a new list. Each then has its own button. It is empty
 * if every inch may count.
 */
static json_t *range_limits(const struct club_rules *rules, const struct record *chart)
{
	json_t *limits = json_array();
	bool is_stepped = true;
	for (int kind = 0; kind <= CLAUSE_ONLY; kind++)
		EACH_CLAUSE(clause, rules, chart_name(chart), kind) {
			bool counts_range = same_name(or_empty(clause->noun.name), WORD_RANGE);
			if (counts_range && kind == CLAUSE_COLUMN)
				add_column_limits(limits, chart);
			is_stepped &= !counts_range || kind == CLAUSE_COLUMN;
			EACH_CONDITION(each, clause) {
				if (!same_name(each->noun.name, WORD_RANGE))
					continue;
				is_stepped &= each->comparison > IS_EQUAL;
				add_limit(limits,
					  json_number_value(json_array_get(each->values, 0)) -
						  (each->comparison == IS_LESS ||
								   each->comparison == IS_AT_LEAST
							   ? LEAST_STEP
							   : 0));
			}
		}

	if (!is_stepped)
		json_array_clear(limits);
	return limits;
}

/* Returns the roll to be filled in, or NULL if the screen has it already. */
static json_t *offer_roll(const struct seat_screen *screen, json_t *card, const char *label,
			  const char *typed)
{
	json_t *rolls = object_at(screen->json, "rolls");
	add_once(array_at(card, "rolls"), label);
	if (value_at(rolls, label))
		return NULL;
	json_t *roll = json_pack("{s[],s[],sb}", "asks", "ranges", "is_aimed", false);
	set_text(roll, "typed", typed_name(typed).chars);
	json_object_set_new(rolls, label, roll);
	return roll;
}

static void offer_chart(const struct seat_screen *screen, const struct club_rules *rules,
			json_t *card, const struct record *chart)
{
	const char *name = chart_name(chart);
	json_t *roll = offer_roll(screen, card, as_title(name).chars, name);
	if (!roll)
		return;
	json_object_set_new(roll, "asks", asks_of_chart(rules, name));
	append_text(array_at(roll, "asks"), ASK_MODIFIER);
	json_object_set_new(roll, "ranges", range_limits(rules, chart));
	set_flag(roll, "is_aimed", is_aimed(rules, name));
	set_flag(roll, "is_opposed", has_clause(rules, name, CLAUSE_OPPOSED));
}

/* As one in smoke has, for which a band of ranges is not exact enough. */
static bool has_short_sight(struct game *game, struct record *unit)
{
	game->play.trace = NULL;
	bool is_short = unit_cannot_fire(UNIT(game, unit), LONGEST_RANGE);
	game->play.trace = &game->trace;
	return is_short;
}

void add_rolls(const struct seat_screen *screen, const struct club_rules *rules, json_t *card,
	       struct record *unit)
{
	struct game *game = screen->game;
	set_flag(card, "needs_range", has_short_sight(game, unit));
	EACH_RECORD(chart, &game->roster) {
		const struct bout bout = { game, rules, chart, chart_name(chart),
					   .own.units = { &unit, 1 } };
		if (!bout.name)
			continue;
		const struct action *action = is_fire(&bout)		   ? &action_fire
					      : is_aimed(rules, bout.name) ? &action_obey
									   : &action_test;
		if (is_open_to(&bout, unit) && !is_barred(game, unit, action))
			offer_chart(screen, rules, card, chart);
	}
	for (const struct phrase *phrase = screen->prompt->phrases; phrase->word; phrase++) {
		if (!phrase->button || !is_in_use(screen->prompt, phrase) ||
		    phrase_for(screen->prompt, phrase, unit) != phrase ||
		    chart_in(&game->roster, phrase->word) ||
		    is_barred(game, unit, phrase->fires ? &action_fire : &action_test))
			continue;
		json_t *roll = offer_roll(screen, card, phrase->button, phrase->word);
		for (const char *const *ask = phrase->asks; roll && ask && *ask; ask++)
			append_text(array_at(roll, "asks"), *ask);
	}
}
