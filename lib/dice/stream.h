/* Seeded random numbers: Philox, keyed by the seed, the rule, the unit and the occurrence. */
#pragma once

#include <stdint.h>

struct stream {
	uint32_t key[4];
	uint32_t occurrence, block;
	uint32_t words[4];
	int words_left;
	uint32_t sixes; /* base-6 digits not yet used */
	int sixes_left;
};

void stream_key(struct stream *stream, const char *seed, const char *rule, const char *id);
/* Goes to the start of one occurrence's numbers. */
void stream_seek(struct stream *stream, uint32_t occurrence);
/* A number from 0 to `count` - 1, all equally likely. */
uint32_t stream_below(struct stream *stream, uint32_t count);

/* A d6. Eleven come from each random word, for battles that roll hundreds. */
static inline int stream_d6(struct stream *stream)
{
	if (stream->sixes_left == 0) {
		stream->sixes = stream_below(stream, 6U * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6);
		stream->sixes_left = 11;
	}
	int face = (int)(stream->sixes % 6) + 1;
	stream->sixes /= 6;
	stream->sixes_left--;
	return face;
}
