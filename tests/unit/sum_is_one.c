/* Exits 0 if its arguments are fractions in lowest terms that add up to exactly 1. */
#include <gmp.h>
#include <stdbool.h>

int main(int argc, char **argv)
{
	mpq_t sum, part, reduced;
	bool sound = true;
	mpq_inits(sum, part, reduced, NULL);
	for (int i = 1; i < argc && sound; i++) {
		sound = mpq_set_str(part, argv[i], 10) == 0 && mpq_sgn(part) > 0;
		mpq_set(reduced, part);
		mpq_canonicalize(reduced);
		sound = sound && mpq_equal(part, reduced);
		mpq_add(sum, sum, reduced);
	}
	sound = sound && mpq_cmp_ui(sum, 1, 1) == 0;
	mpq_clears(sum, part, reduced, NULL);
	return !sound;
}
