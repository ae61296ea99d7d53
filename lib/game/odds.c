#include "game/odds.h"

#include "dice/exact.h"

#include <math.h>

struct tally {
	const struct unit *unit;
	unit_function *run;
	struct answer *answers;
	size_t count;
};

/* One path through the function. Its answer is known by its place in the tally. */
static long long try_path(void *context)
{
	struct tally *tally = context;
	const struct answer *answer = &tally->unit->game->answer;
	tally->run(tally->unit);
	size_t place = 0;
	while (place < tally->count && !json_equal(tally->answers[place].result, answer->result))
		place++;
	if (place == tally->count)
		APPEND(tally->answers, tally->count,
		       (struct answer){ json_incref(answer->result), answer->rank });
	return (long long)place;
}

static struct answer *lowest_left(const struct tally *tally)
{
	struct answer *lowest = NULL;
	for (size_t i = 0; i < tally->count; i++)
		if (tally->answers[i].result && (!lowest || tally->answers[i].rank < lowest->rank))
			lowest = &tally->answers[i];
	return lowest;
}

void look_up_odds(const struct unit *unit, const char *rule, const struct action *action,
		  unit_function *run)
{
	struct game *game = unit->game;
	struct tally tally = { .unit = unit, .run = run };
	struct odds odds;
	odds_init(&odds);
	event_begin(game, rule, unit->record);
	game->play.trace = NULL;
	unit_tries(unit, action);
	exact_odds(&odds, &game->dice, try_path, &tally);
	game->play.trace = &game->trace;
	for (struct answer *answer; (answer = lowest_left(&tally)); answer->result = NULL)
		if (failed(&game->error))
			json_decref(answer->result);
		else
			emit_odds(game, odds_json(rule, unit->record, answer->result), &odds,
				  answer - tally.answers);
	free(tally.answers);
	odds_free(&odds);
}

json_t *odds_json(const char *rule, const struct record *about, json_t *result)
{
	json_t *record = record_json("odds");
	set_text(record, event_rule.key, rule);
	if (about)
		set_text(record, event_unit.key, id_of(about));
	json_object_set_new(record, event_result.key, result);
	return record;
}

void emit_odds(struct game *game, json_t *record, const struct odds *odds, size_t outcome)
{
	AUTO_TEXT fraction = { 0 };
	mpz_srcptr ways = odds->outcomes[outcome].ways;
	odds_fraction(&fraction, odds, ways);
	set_number(record, "p", odds_probability(odds, ways));
	json_object_set_new(record, "fraction",
			    json_stringn_nocheck(fraction.chars, fraction.length));
	game_emit(game, record);
}

/* Half the width of Wilson's 95% interval, which does not vanish when every trial agrees. */
static double margin_of(double p, double trials)
{
	const double z = 1.96;
	return z * sqrt(p * (1 - p) / trials + z * z / (4 * trials * trials)) /
	       (1 + z * z / trials);
}

json_t *estimate_json(const char *rule, const char *result, long long times, long long trials)
{
	double p = (double)times / (double)trials;
	json_t *record = odds_json(rule, NULL, json_text(result));
	set_number(record, "p", p);
	set_whole(record, "trials", trials);
	json_object_set_new(record, "margin", json_real(margin_of(p, (double)trials)));
	return record;
}
