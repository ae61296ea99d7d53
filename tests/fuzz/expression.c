#include "dice/chances.h"
#include "dice/roll.h"
#include "fuzz.h"

/* Large pools are slow by design, and would starve the search. */
static bool is_small(const struct expression *expression)
{
	long long size = 1;
	for (size_t i = 0; i < expression->count && size < 3000; i++)
		if (expression->terms[i].operation == TERM_POOL)
			size *= 1 + (long long)expression->terms[i].pool.count *
					    expression->terms[i].pool.die.sides;
	return size < 3000;
}

static void check_odds(const struct expression *expression, const struct roll *roll)
{
	struct odds odds;
	bool possible = false, explodes = false;
	odds_init(&odds);
	for (size_t i = 0; i < expression->count; i++)
		explodes = explodes || expression->terms[i].pool.explodes;
	if (expression_odds(&odds, expression, 1, &(struct error){ 0 })) {
		for (size_t i = 0; i < odds.count; i++)
			possible = possible || odds.outcomes[i].value == roll->total;
		insist(possible || explodes);
	}
	odds_free(&odds);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *text = copy_bytes((const char *)data, size);
	struct error error = { 0 };
	struct dice dice = { .error = &error };
	struct expression expression;
	struct roll roll = { 0 };
	stream_key(&dice.stream, text, "fuzz", "");
	if (expression_parse(&expression, text, &error) && is_small(&expression) &&
	    expression_roll(&expression, &dice, "fuzz", &roll))
		check_odds(&expression, &roll);
	expression_free(&expression);
	roll_free(&roll);
	dice_free(&dice);
	free(text);
	return 0;
}
