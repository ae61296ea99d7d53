/*
 * A short cut for the JSON that our own tools and jq -c write: no spaces, escapes or fractions.
 * jansson's lexer is over half of a filter's time, and this takes a third as long.
 */
#pragma once

#include <jansson.h>

/* NULL for anything else, faults included: jansson is the judge of those. */
json_t *read_plain_json(const char *bytes, size_t length);
