/* What the libFuzzer targets share. Each aborts if a promise is broken. */
#pragma once

#include "base/encoding.h"
#include "record/roster.h"
#include "rules/play.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool promise)
{
	if (!promise)
		abort();
}

static inline void ignore_fault(void *context, struct error *error)
{
	(void)context;
	require(failed(error) && *error->message);
	error->status = STATUS_OK;
}

#define IGNORE_FAULTS ((struct reporter){ ignore_fault, NULL })

static inline struct tables *stock_tables(void)
{
	static struct tables *tables;
	if (!tables)
		tables = tables_new();
	return tables;
}

static inline void read_bytes(struct roster *roster, const char *bytes, size_t size)
{
	struct reader reader;
	reader_open_bytes(&reader, "input", bytes, size);
	roster_read(roster, &reader, IGNORE_FAULTS, &(struct error){ 0 });
	reader_close(&reader);
	roster_link(roster, IGNORE_FAULTS);
}

/* False if the bytes are not text. Free the text either way. */
static inline bool decode_bytes(struct text *text, const uint8_t *data, size_t size)
{
	text_put_bytes(text, (const char *)data, size);
	bool decoded = decode(text, &(struct error){ 0 });
	require(!decoded || is_utf8(text->chars));
	return decoded;
}
