/* Seeded random numbers: Philox, keyed by the seed, the rule, the unit and the occurrence. */
#pragma once

#include <stdint.h>

struct stream {
	uint32_t key[4];
	uint32_t occurrence, block;
	uint32_t words[4];
	int words_left;
	uint64_t sixes; /* base-6 digits not yet used, in four bits each */
	int sixes_left;
};

void stream_key(struct stream *stream, const char *seed, const char *rule, const char *id);
/* Goes to the start of one occurrence's numbers. */
void stream_seek(struct stream *stream, uint32_t occurrence);
void stream_refill(struct stream *stream);
void stream_deal_sixes(struct stream *stream);

/* A number below `count`, by Lemire's method: multiply, and reject the few unfair words. */
static inline uint32_t stream_below(struct stream *stream, uint32_t count)
{
	for (;;) {
		if (stream->words_left == 0)
			stream_refill(stream);
		uint64_t product = (uint64_t)stream->words[--stream->words_left] * count;
		uint32_t fraction = (uint32_t)product;
		if (fraction >= count || fraction >= (0 - count) % count)
			return (uint32_t)(product >> 32);
	}
}

/* A d6. Eleven come from each random word, for battles that roll hundreds. */
static inline int stream_d6(struct stream *stream)
{
	if (stream->sixes_left == 0)
		stream_deal_sixes(stream);
	int face = (int)(stream->sixes & 0xf) + 1;
	stream->sixes >>= 4;
	stream->sixes_left--;
	return face;
}

/* How many of the next so many d6 show `needed` or more, which is from 1 to 7. */
static inline int stream_hits(struct stream *stream, int count, int needed)
{
	const uint64_t ones = 0x111111111111111;
	int hits = 0;
	while (count > 0) {
		if (stream->sixes_left == 0)
			stream_deal_sixes(stream);
		int taken = count < stream->sixes_left ? count : stream->sixes_left;
		/* The sum brings each die that hits to 8 or more, and the product adds those up. */
		uint64_t marks =
			(stream->sixes + (9 - needed) * ones) >> 3 & ones >> 4 * (15 - taken);
		hits += (int)(marks * ones >> 56 & 0xf);
		stream->sixes >>= 4 * taken;
		stream->sixes_left -= taken;
		count -= taken;
	}
	return hits;
}
