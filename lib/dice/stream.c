/* Every seed's rolls rest on this file: a change here breaks users' scripts. */
#include "dice/stream.h"

#include <Random123/philox.h>
#include <string.h>

/* Philox is its own hash, by the Davies-Meyer construction. */
static void absorb(uint32_t state[4], uint64_t bytes)
{
	philox4x32_ctr_t counter = { { state[0], state[1], state[2], state[3] } };
	philox4x32_key_t key = { { (uint32_t)bytes, (uint32_t)(bytes >> 32) } };
	philox4x32_ctr_t mixed = philox4x32(counter, key);
	for (int i = 0; i < 4; i++)
		state[i] ^= mixed.v[i];
}

/* The length goes first, so that "ab", "c" differs from "a", "bc". */
static void absorb_string(uint32_t state[4], const char *string)
{
	size_t length = strlen(string);
	absorb(state, length);
	for (size_t start = 0; start < length; start += 8) {
		uint64_t bytes = 0;
		for (size_t i = start; i < length && i < start + 8; i++)
			bytes = bytes << 8 | (unsigned char)string[i];
		absorb(state, bytes);
	}
}

void stream_key(struct stream *stream, const char *seed, const char *rule, const char *id)
{
	*stream = (struct stream){ 0 };
	absorb_string(stream->key, seed);
	absorb_string(stream->key, rule);
	absorb_string(stream->key, id);
}

void stream_seek(struct stream *stream, uint32_t occurrence)
{
	stream->occurrence = occurrence;
	stream->block = 0;
	stream->words_left = 0;
	stream->sixes_left = 0;
}

static uint32_t next_word(struct stream *stream)
{
	if (stream->words_left == 0) {
		philox4x32_ctr_t counter = { { stream->block++, stream->occurrence, stream->key[2],
					       stream->key[3] } };
		philox4x32_key_t key = { { stream->key[0], stream->key[1] } };
		philox4x32_ctr_t block = philox4x32(counter, key);
		memcpy(stream->words, block.v, sizeof stream->words);
		stream->words_left = 4;
	}
	return stream->words[--stream->words_left];
}

/* Lemire's method: multiply, and reject the few words that would favour some results. */
uint32_t stream_below(struct stream *stream, uint32_t count)
{
	for (;;) {
		uint64_t product = (uint64_t)next_word(stream) * count;
		uint32_t fraction = (uint32_t)product;
		if (fraction >= count || fraction >= (0 - count) % count)
			return (uint32_t)(product >> 32);
	}
}
