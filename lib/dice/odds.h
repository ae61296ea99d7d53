/* Exact odds: the ways to get each value, out of a total. */
#pragma once

#include "dice/die.h"

#include <gmp.h>

struct outcome {
	long long value;
	mpz_t ways;
};

struct odds {
	struct outcome *outcomes;
	size_t count;
	mpz_t total; /* more than the sum of the ways, where exploding dice were cut short */
	unsigned long radix; /* has all the prime factors of the total; 0 if none such is known */
	size_t *slots;	     /* a hash index from value to outcome, until odds_sort() */
	size_t slot_count;
};

/* No outcomes yet, out of a total of one. */
void odds_init(struct odds *odds);
void odds_free(struct odds *odds);

/* The ways to get a value, made zero if it is new. Good until the next call. */
mpz_ptr odds_ways(struct odds *odds, long long value);
void odds_add_ways(struct odds *odds, long long value, mpz_srcptr ways);
/* Adds the chance `ways` in `total`, raising the common total if need be. */
void odds_add_chance(struct odds *odds, long long value, mpz_srcptr ways, mpz_srcptr total);
/* Puts the outcomes in order of value and drops the impossible ones. */
void odds_sort(struct odds *odds);

/* The next two fill in odds that are fresh from odds_init(), and leave them sorted. */
void odds_of_die(struct odds *odds, struct die die);
/* The total of `count` rolls. It takes room for every value from the lowest to the highest. */
void odds_of_sum(struct odds *sum, const struct odds *one, int count);
bool odds_are_uniform(const struct odds *odds);

double odds_probability(const struct odds *odds, mpz_srcptr ways);
/* Adds a chance as a fraction in lowest terms: "3/25". */
void odds_fraction(struct text *out, const struct odds *odds, mpz_srcptr ways);
