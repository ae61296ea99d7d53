#include "dice/chances.h"

#include "base/number.h"

/* Work is counted in nanoseconds as roughly measured, so that a refusal is the same anywhere. */
#define WORK_LIMIT 6e9
#define MEMORY_LIMIT 3e8

struct reckoner {
	int depth;
	double work;
	unsigned long radix; /* the product of the dice's totals, or 0 once that is too big */
	struct error *error;
};

static double limbs_of(const struct odds *odds)
{
	return (double)mpz_sizeinbase(odds->total, 2) / 64;
}

/* Charges in advance for steps on numbers of so many limbs, and for room to keep some of them. */
static bool afford(struct reckoner *reckoner, double steps, double limbs, double kept)
{
	reckoner->work += steps * (25 + limbs) + kept * 200;
	if (reckoner->work > WORK_LIMIT || kept * (100 + 8 * limbs) > MEMORY_LIMIT)
		fail(reckoner->error, STATUS_USAGE,
		     "exact odds are over the limit of a few seconds or 1 GiB; sample with "
		     "--count");
	return !failed(reckoner->error);
}

static void replace(struct odds *odds, struct odds *with)
{
	odds_sort(with);
	odds_free(odds);
	*odds = *with;
}

static double span_of(const struct odds *odds)
{
	return odds->count ? (double)odds->outcomes[odds->count - 1].value -
				     (double)odds->outcomes[0].value
			   : 0;
}

static double smaller(double a, double b)
{
	return a < b ? a : b;
}

static void combine(struct reckoner *reckoner, struct odds *left, const struct term *term,
		    const struct odds *right)
{
	double pairs = (double)left->count * (double)right->count;
	double values = term->operation == TERM_MULTIPLY ? pairs
			: term->operation == TERM_DIVIDE
				? smaller(pairs, 2 * (span_of(left) + (double)right->count))
				: smaller(pairs, span_of(left) + span_of(right) + 1);
	if (!afford(reckoner, pairs * (1 + smaller(limbs_of(left), limbs_of(right)) / 2),
		    limbs_of(left) + limbs_of(right), values))
		return;
	struct odds both;
	odds_init(&both);
	mpz_mul(both.total, left->total, right->total);
	for (size_t i = 0; i < left->count; i++)
		for (size_t j = 0; j < right->count; j++) {
			const struct outcome *a = &left->outcomes[i], *b = &right->outcomes[j];
			long long value;
			if (term_apply(term, a->value, b->value, &value, reckoner->error))
				mpz_addmul(odds_ways(&both, value), a->ways, b->ways);
		}
	replace(left, &both);
}

static void add_up(struct reckoner *reckoner, struct odds *sum, const struct odds *one, int count)
{
	double values = count * span_of(one) + 1;
	bool far_apart = span_of(one) > 100 * (double)one->count;
	if (far_apart || count == 1) {
		mpz_set_ui(odds_ways(sum, 0), 1);
		for (int i = 0; i < count; i++)
			combine(reckoner, sum, &(struct term){ .operation = TERM_ADD }, one);
	} else if (afford(reckoner,
			  values * (odds_are_uniform(one)
					    ? 4
					    : (double)one->count * (2 + limbs_of(one))),
			  count * limbs_of(one), values)) {
		odds_of_sum(sum, one, count);
	}
}

/* One throw, after its rerolls. */
static void throw_once(struct odds *faces, const struct pool *pool)
{
	unsigned long rerolled = 0, sides = pool->die.sides;
	odds_of_die(faces, pool->die);
	for (size_t i = 0; i < faces->count; i++)
		if (pool_rerolls(pool, faces->outcomes[i].value))
			rerolled += mpz_get_ui(faces->outcomes[i].ways);
	if (!rerolled)
		return;
	for (size_t i = 0; i < faces->count; i++) {
		bool stands = !pool_rerolls(pool, faces->outcomes[i].value);
		mpz_mul_ui(faces->outcomes[i].ways, faces->outcomes[i].ways,
			   pool->reroll_once ? stands * sides + rerolled : stands);
	}
	if (pool->reroll_once)
		mpz_mul_ui(faces->total, faces->total, sides);
	else
		mpz_sub_ui(faces->total, faces->total, rerolled);
	odds_sort(faces);
}

/* Adds the ways for a run of explosions to be followed by a face, times a factor. */
static void follow(struct odds *sums, const struct odds *run, const struct pool *pool,
		   const struct outcome *face, mpz_srcptr factor)
{
	mpz_t ways;
	mpz_init(ways);
	mpz_mul(ways, face->ways, factor);
	for (const struct outcome *sum = run->outcomes; sum < END_OF(run->outcomes, run->count);
	     sum++)
		mpz_addmul(odds_ways(sums, sum->value + pool_score(pool, face->value)), sum->ways,
			   ways);
	mpz_clear(ways);
}

/* One die's score, explosions and all: so many faces that explode, and then another. */
static void score_die(struct reckoner *reckoner, struct odds *die, const struct pool *pool)
{
	struct odds scores, run;
	int most = !pool_explodes(pool, die->outcomes[die->count - 1].value) ? 0
		   : pool->explodes_once				     ? 1
									     : reckoner->depth;
	mpz_t rest, one;
	mpz_init(rest);
	mpz_init_set_ui(one, 1);
	odds_init(&scores);
	odds_init(&run);
	mpz_set_ui(odds_ways(&run, 0), 1);
	mpz_pow_ui(scores.total, die->total, most + 1);
	for (int tops = 0; tops <= most; tops++) {
		/* The first sum of each run has been paid for. */
		double more = (double)(run.count - 1) * (double)die->count;
		struct odds longer;
		if (run.count > 1 && !afford(reckoner, more, limbs_of(&scores),
					     smaller(more, (tops + 1) * span_of(die))))
			break;
		odds_init(&longer);
		mpz_pow_ui(rest, die->total, most - tops);
		for (const struct outcome *face = die->outcomes;
		     face < END_OF(die->outcomes, die->count); face++) {
			bool goes_on =
				pool_explodes(pool, face->value) && !(pool->explodes_once && tops);
			follow(goes_on ? &longer : &scores, &run, pool, face, goes_on ? one : rest);
		}
		replace(&run, &longer);
	}
	mpz_clears(rest, one, NULL);
	odds_free(&run);
	replace(die, &scores);
}

/* The ways for `least` or more of `count` dice to tie, and the others to be worse. */
static void ways_to_tie(mpz_ptr ways, int count, int least, mpz_srcptr tying, mpz_srcptr worse)
{
	mpz_t term, power;
	mpz_inits(term, power, NULL);
	/* Add up the shorter tail of the binomial. */
	bool complement = least < count - least;
	mpz_set_ui(ways, 0);
	for (int tied = complement ? 0 : least; tied <= (complement ? least - 1 : count); tied++) {
		mpz_bin_uiui(term, count, tied);
		mpz_pow_ui(power, tying, tied);
		mpz_mul(term, term, power);
		mpz_pow_ui(power, worse, count - tied);
		mpz_addmul(ways, term, power);
	}
	if (complement) {
		mpz_add(term, tying, worse);
		mpz_pow_ui(term, term, count);
		mpz_sub(ways, term, ways);
	}
	mpz_clears(term, power, NULL);
}

/*
 * Goes through the faces from the best, taking each as the worst die kept. Then `above` dice beat
 * it and add up as an ordinary sum, and enough of the others tie with it to fill the hand.
 */
static void keep_best(struct reckoner *reckoner, struct odds *kept, const struct pool *pool,
		      const struct odds *die)
{
	struct odds better;
	mpz_t worse, ways, choices;
	mpz_inits(worse, ways, choices, NULL);
	odds_init(&better);
	mpz_set(better.total, die->total);
	double limbs = pool->count * limbs_of(die),
	       tail = least_of(pool->kept, pool->count - pool->kept + 1);
	if (afford(reckoner,
		   (double)die->count * pool->kept * (tail * (8 + limbs / 4) + (double)die->count),
		   limbs, (double)die->count))
		mpz_pow_ui(kept->total, die->total, pool->count);
	for (size_t i = 0; i < die->count; i++)
		mpz_add(worse, worse, die->outcomes[i].ways);

	for (size_t i = 0; i < die->count && !failed(reckoner->error); i++) {
		const struct outcome *face =
			&die->outcomes[pool->keeps_lowest ? i : die->count - 1 - i];
		long long score = pool_score(pool, face->value);
		mpz_sub(worse, worse, face->ways);
		for (int above = 0; above < pool->kept && !failed(reckoner->error); above++) {
			struct odds sum;
			odds_init(&sum);
			add_up(reckoner, &sum, &better, above);
			afford(reckoner, (double)sum.count * (1 + limbs_of(&sum) / 8), limbs, 0);
			ways_to_tie(ways, pool->count - above, pool->kept - above, face->ways,
				    worse);
			mpz_bin_uiui(choices, pool->count, above);
			mpz_mul(ways, ways, choices);
			for (size_t j = 0; j < sum.count; j++)
				mpz_addmul(odds_ways(kept, sum.outcomes[j].value +
								   (pool->kept - above) * score),
					   sum.outcomes[j].ways, ways);
			odds_free(&sum);
		}
		odds_add_ways(&better, score, face->ways);
		odds_sort(&better);
	}
	odds_sort(kept);
	odds_free(&better);
	mpz_clears(worse, ways, choices, NULL);
}

/* With both ends dropped, deals each face in turn to every number of the dice that are left. */
static void keep_middle(struct reckoner *reckoner, struct odds *kept, const struct pool *pool,
			const struct odds *die)
{
	int count = pool->count, end = pool->skipped + pool->kept;
	double sums = pool->kept * (pool->counts_successes ? 2 : span_of(die)) + 1;
	if (!afford(reckoner, (double)die->count * count * count * (sums + 8) / 2,
		    count * limbs_of(die), sums * count))
		return;
	AUTO_FREE struct odds *dealt = allocate(count + 1, sizeof *dealt);
	mpz_t ways, power;
	mpz_inits(ways, power, NULL);
	for (int i = 0; i <= count; i++)
		odds_init(&dealt[i]);
	mpz_set_ui(odds_ways(dealt, 0), 1);
	for (const struct outcome *face = die->outcomes + die->count; face-- > die->outcomes;)
		for (int before = count - 1; before >= 0; before--)
			for (int after = before + 1; after <= count; after++) {
				long long score =
					pool_score(pool, face->value) *
					most_of(0, least_of(after, end) -
							   most_of(before, pool->skipped));
				mpz_bin_uiui(ways, count - before, after - before);
				mpz_pow_ui(power, face->ways, after - before);
				mpz_mul(ways, ways, power);
				for (size_t i = 0; i < dealt[before].count; i++)
					mpz_addmul(
						odds_ways(&dealt[after],
							  dealt[before].outcomes[i].value + score),
						dealt[before].outcomes[i].ways, ways);
			}
	mpz_pow_ui(dealt[count].total, die->total, count);
	replace(kept, &dealt[count]);
	for (int i = 0; i < count; i++)
		odds_free(&dealt[i]);
	mpz_clears(ways, power, NULL);
}

static void pool_odds(struct reckoner *reckoner, struct odds *odds, const struct pool *pool)
{
	int throws = pool->explodes_once ? 2 : pool->explodes ? reckoner->depth + 1 : 1;
	double values = (double)pool->die.sides * throws;
	if (!afford(reckoner, values * (4 + (double)pool->rerolled_count), throws / 2.0, values))
		return;
	bool keeps = pool->kept < pool->count && pool->kept > 0;
	struct odds die;
	odds_init(&die);
	throw_once(&die, pool);
	if (!mpz_fits_ulong_p(die.total) ||
	    __builtin_mul_overflow(reckoner->radix, mpz_get_ui(die.total), &reckoner->radix))
		reckoner->radix = 0;
	/* Dice are kept by their faces, so those that are also counted are scored afterwards. */
	if (!(keeps && pool->counts_successes))
		score_die(reckoner, &die, pool);
	if (keeps)
		(pool->skipped ? keep_middle : keep_best)(reckoner, odds, pool, &die);
	else
		add_up(reckoner, odds, &die, pool->kept);
	odds_free(&die);
}

/* The most dice come first, so that the common total is found once. */
static void roll_counts(struct reckoner *reckoner, struct odds *counts, const struct term *term)
{
	struct odds all;
	unsigned long radix = reckoner->radix;
	odds_init(&all);
	for (size_t i = counts->count; i-- > 0 && !failed(reckoner->error);) {
		struct pool pool;
		struct odds some;
		if (!term_rolled_pool(term, counts->outcomes[i].value, &pool, reckoner->error))
			break;
		odds_init(&some);
		reckoner->radix = radix;
		pool_odds(reckoner, &some, &pool);
		mpz_mul(some.total, some.total, counts->total);
		afford(reckoner, (double)some.count * (4 + limbs_of(&some) / 4), limbs_of(&all),
		       (double)some.count);
		for (size_t j = 0; j < some.count && !failed(reckoner->error); j++) {
			mpz_mul(some.outcomes[j].ways, some.outcomes[j].ways,
				counts->outcomes[i].ways);
			odds_add_chance(&all, some.outcomes[j].value, some.outcomes[j].ways,
					some.total);
		}
		odds_free(&some);
	}
	replace(counts, &all);
}

static void test_totals(struct odds *totals, struct span success)
{
	struct odds passes;
	odds_init(&passes);
	mpz_set(passes.total, totals->total);
	for (size_t i = 0; i < totals->count; i++)
		odds_add_ways(&passes, span_has(success, totals->outcomes[i].value),
			      totals->outcomes[i].ways);
	replace(totals, &passes);
}

bool expression_odds(struct odds *odds, const struct expression *expression, int depth,
		     struct error *error)
{
	struct reckoner reckoner = { .depth = depth, .radix = 1, .error = error };
	struct odds *pending = allocate(PENDING_LIMIT, sizeof *pending), *next = pending;
	for (size_t i = 0; i < expression->count && !failed(error); i++) {
		const struct term *term = &expression->terms[i];
		if (term->operation == TERM_NUMBER) {
			odds_init(next);
			mpz_set_ui(odds_ways(next++, term->number), 1);
		} else if (term->operation == TERM_POOL) {
			odds_init(next);
			pool_odds(&reckoner, next++, &term->pool);
		} else if (term->operation == TERM_ROLLED_POOL) {
			roll_counts(&reckoner, next - 1, term);
		} else if (term->operation == TERM_TEST) {
			test_totals(next - 1, term->pool.success);
		} else {
			combine(&reckoner, next - 2, term, next - 1);
			odds_free(--next);
		}
	}
	/* Reducing and printing the fractions can cost more than finding them. */
	if (!failed(error) &&
	    afford(&reckoner, (double)pending->count * (60 + 6 * limbs_of(pending)),
		   limbs_of(pending), 0))
		replace(odds, --next);
	odds->radix = reckoner.radix;
	while (next > pending)
		odds_free(--next);
	free(pending);
	return !failed(error);
}
