/* Every seed's rolls rest on this file and its header: a change here breaks users' scripts. */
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

void stream_refill(struct stream *stream)
{
	philox4x32_ctr_t counter = { { stream->block++, stream->occurrence, stream->key[2],
				       stream->key[3] } };
	philox4x32_key_t key = { { stream->key[0], stream->key[1] } };
	philox4x32_ctr_t block = philox4x32(counter, key);
	memcpy(stream->words, block.v, sizeof stream->words);
	stream->words_left = 4;
}

#define SIX(first) (first), (first) + 1, (first) + 2, (first) + 3, (first) + 4, (first) + 5
#define THIRTY_SIX(first)                                                                          \
	SIX(first), SIX((first) + 0x10), SIX((first) + 0x20), SIX((first) + 0x30),                 \
		SIX((first) + 0x40), SIX((first) + 0x50)

void stream_deal_sixes(struct stream *stream)
{
	enum { THREE_DICE = 6 * 6 * 6 };
	static const uint16_t digits[THREE_DICE] = { THIRTY_SIX(0),	THIRTY_SIX(0x100),
						     THIRTY_SIX(0x200), THIRTY_SIX(0x300),
						     THIRTY_SIX(0x400), THIRTY_SIX(0x500) };
	uint32_t all = stream_below(stream, 6U * 6 * THREE_DICE * THREE_DICE * THREE_DICE);
	uint32_t low = all % (THREE_DICE * THREE_DICE), high = all / (THREE_DICE * THREE_DICE);
	stream->sixes = digits[low % THREE_DICE] | (uint64_t)digits[low / THREE_DICE] << 12 |
			(uint64_t)digits[high % THREE_DICE] << 24 |
			(uint64_t)digits[high / THREE_DICE] << 36;
	stream->sixes_left = 11;
}
