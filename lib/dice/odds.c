#include "dice/odds.h"

#include "base/number.h"

void odds_init(struct odds *odds)
{
	*odds = (struct odds){ 0 };
	mpz_init_set_ui(odds->total, 1);
}

void odds_free(struct odds *odds)
{
	for (size_t i = 0; i < odds->count; i++)
		mpz_clear(odds->outcomes[i].ways);
	mpz_clear(odds->total);
	free(odds->outcomes);
	free(odds->slots);
}

static mpz_ptr append(struct odds *odds, long long value)
{
	APPEND(odds->outcomes, odds->count, (struct outcome){ .value = value });
	mpz_ptr ways = odds->outcomes[odds->count - 1].ways;
	mpz_init(ways);
	return ways;
}

/* A slot holds an outcome's place plus one, or zero. */
static size_t *slot_for(const struct odds *odds, long long value)
{
	size_t at = (size_t)((uint64_t)value * UINT64_C(0x9e3779b97f4a7c15) >> 36);
	for (;; at++) {
		size_t *slot = &odds->slots[at & (odds->slot_count - 1)];
		if (!*slot || odds->outcomes[*slot - 1].value == value)
			return slot;
	}
}

static void reindex(struct odds *odds)
{
	free(odds->slots);
	for (odds->slot_count = 16; odds->slot_count < 4 * odds->count;)
		odds->slot_count *= 2;
	odds->slots = allocate(odds->slot_count, sizeof *odds->slots);
	for (size_t i = 0; i < odds->count; i++)
		*slot_for(odds, odds->outcomes[i].value) = i + 1;
}

mpz_ptr odds_ways(struct odds *odds, long long value)
{
	if (2 * odds->count >= odds->slot_count)
		reindex(odds);
	size_t *slot = slot_for(odds, value);
	if (*slot)
		return odds->outcomes[*slot - 1].ways;
	*slot = odds->count + 1;
	return append(odds, value);
}

void odds_add_ways(struct odds *odds, long long value, mpz_srcptr ways)
{
	mpz_ptr sum = odds_ways(odds, value);
	mpz_add(sum, sum, ways);
}

void odds_add_chance(struct odds *odds, long long value, mpz_srcptr ways, mpz_srcptr total)
{
	mpz_t factor;
	mpz_init(factor);
	if (!mpz_divisible_p(odds->total, total)) {
		mpz_gcd(factor, odds->total, total);
		mpz_divexact(factor, total, factor);
		mpz_mul(odds->total, odds->total, factor);
		for (size_t i = 0; i < odds->count; i++)
			mpz_mul(odds->outcomes[i].ways, odds->outcomes[i].ways, factor);
	}
	mpz_divexact(factor, odds->total, total);
	mpz_addmul(odds_ways(odds, value), ways, factor);
	mpz_clear(factor);
}

static int by_value(const void *a, const void *b)
{
	return COMPARE(((const struct outcome *)a)->value, ((const struct outcome *)b)->value);
}

static void drop_impossible(struct odds *odds)
{
	size_t kept = 0;
	for (size_t i = 0; i < odds->count; i++)
		if (mpz_sgn(odds->outcomes[i].ways))
			odds->outcomes[kept++] = odds->outcomes[i];
		else
			mpz_clear(odds->outcomes[i].ways);
	odds->count = kept;
}

void odds_sort(struct odds *odds)
{
	drop_impossible(odds);
	SORT(odds->outcomes, odds->count, by_value);
	free(odds->slots);
	odds->slots = NULL;
	odds->slot_count = 0;
}

void odds_of_die(struct odds *odds, struct die die)
{
	for (int side = 0; side < die.sides; side++) {
		mpz_ptr ways = odds_ways(odds, die_face(die, side));
		mpz_add_ui(ways, ways, 1);
	}
	mpz_set_ui(odds->total, die.sides);
	odds_sort(odds);
}

bool odds_are_uniform(const struct odds *odds)
{
	for (size_t i = 0; i < odds->count; i++)
		if (odds->outcomes[i].value != odds->outcomes[0].value + (long long)i ||
		    mpz_cmp(odds->outcomes[i].ways, odds->outcomes[0].ways))
			return false;
	return true;
}

static void add_multiple(mpz_ptr sum, mpz_srcptr term, long times)
{
	(times < 0 ? mpz_submul_ui : mpz_addmul_ui)(sum, term, labs(times));
}

/*
 * The ways are the coefficients of A = P^n, where P is one die's polynomial. Comparing terms in
 * P A' = n P' A gives each from those before it (J. C. P. Miller's recurrence).
 */
static void next_ways(struct outcome *a, long k, const struct odds *one, long n, mpz_ptr term)
{
	for (size_t side = 1; side < one->count; side++) {
		long i = (long)(one->outcomes[side].value - one->outcomes[0].value);
		if (i > k)
			break;
		mpz_mul(term, a[k - i].ways, one->outcomes[side].ways);
		add_multiple(a[k].ways, term, (n + 1) * i - k);
	}
	mpz_mul_ui(term, one->outcomes[0].ways, k);
	mpz_divexact(a[k].ways, a[k].ways, term);
}

/* For s equal faces P is (1 - x^s) / (1 - x), and the recurrence has just three terms. */
static void next_uniform_ways(struct outcome *a, long k, long s, long n)
{
	add_multiple(a[k].ways, a[k - 1].ways, n + k - 1);
	if (k >= s)
		add_multiple(a[k].ways, a[k - s].ways, k - s - n * s);
	if (k > s)
		add_multiple(a[k].ways, a[k - s - 1].ways, n * (s - 1) - k + s + 1);
	mpz_divexact_ui(a[k].ways, a[k].ways, k);
}

void odds_of_sum(struct odds *sum, const struct odds *one, int count)
{
	mpz_pow_ui(sum->total, one->total, count);
	if (!one->count) {
		if (count == 0)
			mpz_set_ui(append(sum, 0), 1);
		return;
	}
	long long lowest = one->outcomes[0].value;
	long span = (long)(count * (one->outcomes[one->count - 1].value - lowest));
	bool uniform = odds_are_uniform(one);
	mpz_t term;
	mpz_init(term);
	mpz_pow_ui(append(sum, count * lowest), one->outcomes[0].ways, count);
	for (long k = 1; k <= span; k++) {
		append(sum, count * lowest + k);
		if (uniform)
			next_uniform_ways(sum->outcomes, k, (long)one->count, count);
		else
			next_ways(sum->outcomes, k, one, count, term);
	}
	mpz_clear(term);
	drop_impossible(sum);
}

double odds_probability(const struct odds *odds, mpz_srcptr ways)
{
	/* Dividing two exact doubles rounds to the nearest, where GMP would cut 3/5 short. */
	if (mpz_sizeinbase(odds->total, 2) <= 53)
		return mpz_get_d(ways) / mpz_get_d(odds->total);
	mpq_t chance;
	mpq_init(chance);
	mpq_set_num(chance, ways);
	mpq_set_den(chance, odds->total);
	double probability = mpq_get_d(chance);
	mpq_clear(chance);
	return probability;
}

static void put_digits(struct text *out, mpz_srcptr number)
{
	text_reserve(out, mpz_sizeinbase(number, 10) + 2);
	out->length += strlen(mpz_get_str(out->chars + out->length, 10, number));
}

/* A thousand dice have a huge total, but with few prime factors: far quicker than a full gcd. */
static void reduce(mpq_t chance, unsigned long radix)
{
	for (unsigned long common;
	     (common = mpz_gcd_ui(NULL, mpq_denref(chance),
				  mpz_gcd_ui(NULL, mpq_numref(chance), radix))) > 1;) {
		mpz_divexact_ui(mpq_numref(chance), mpq_numref(chance), common);
		mpz_divexact_ui(mpq_denref(chance), mpq_denref(chance), common);
	}
}

void odds_fraction(struct text *out, const struct odds *odds, mpz_srcptr ways)
{
	mpq_t chance;
	mpq_init(chance);
	mpq_set_num(chance, ways);
	mpq_set_den(chance, odds->total);
	if (odds->radix)
		reduce(chance, odds->radix);
	else
		mpq_canonicalize(chance);
	put_digits(out, mpq_numref(chance));
	text_put_char(out, '/');
	put_digits(out, mpq_denref(chance));
	mpq_clear(chance);
}
