/* For programs that call the rules directly: a play with typed dice, and a check on its result. */
#pragma once

#include "dice/typed.h"
#include "rules/play.h"

#include <stdio.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

/* Also fails if the rule failed, or used other dice than it was given. The rest is a printf. */
#define CHECK(condition, ...) check_that(condition, __FILE__, __LINE__, #condition, __VA_ARGS__)

static struct {
	struct play play;
	struct dice dice;
	struct error error;
	struct word typed;
	int checks, failures;
} bench;

/* A play for a rule that must roll nothing. It may cast lots, which come from the seed. */
static inline struct play *seeded(int seed)
{
	dice_free(&bench.dice);
	bench.error.status = STATUS_OK;
	bench.typed = (struct word){ "none" };
	bench.dice = (struct dice){ .error = &bench.error };
	stream_key(&bench.dice.stream, word("%d", seed).chars, "check", "");
	dice_begin(&bench.dice, 0);
	bench.play = (struct play){ .tables = bench.play.tables ? bench.play.tables : tables_new(),
				    .dice = &bench.dice,
				    .error = &bench.error };
	return &bench.play;
}

static inline struct play *no_dice(void)
{
	return seeded(0);
}

/* A play with the dice and cards of a --dice list. */
PRINTF_LIKE(1) static inline struct play *rolling(const char *format, ...)
{
	struct play *play = no_dice();
	struct text list = { 0 };
	TEXT_ADD_ARGUMENTS(&list, format);
	bench.typed = word("%s", text_string(&list));
	bench.dice.typed = typed_list(bench.typed.chars);
	text_free(&list);
	return play;
}

/* Whether the rule failed, for a check that wants it to. */
static inline bool was_refused(void)
{
	bool refused = failed(&bench.error);
	bench.error.status = STATUS_OK;
	return refused;
}

PRINTF_LIKE(5)
static inline void check_that(bool holds, const char *file, int line, const char *condition,
			      const char *format, ...)
{
	if (bench.dice.typed)
		typed_finish(bench.dice.typed, &bench.error);
	else if (bench.dice.drawn)
		fail(&bench.error, STATUS_DATA, "the rule rolled dice");
	bench.checks++;
	if (holds && !failed(&bench.error))
		return;
	struct text facts = { 0 };
	TEXT_ADD_ARGUMENTS(&facts, format);
	/* One wrong rule can fail thousands of times. */
	if (++bench.failures <= 40)
		printf("%s:%d: %s, dice %s: %s\n", file, line, text_string(&facts),
		       bench.typed.chars, failed(&bench.error) ? bench.error.message : condition);
	text_free(&facts);
}

/* The program's exit status. */
static inline int checks_done(void)
{
	dice_free(&bench.dice);
	if (bench.play.tables)
		tables_free(bench.play.tables);
	printf("%d checks, %d failed\n", bench.checks, bench.failures);
	return bench.failures || !bench.checks;
}
