#include "base/plain_json.h"

#include <stdbool.h>
#include <string.h>

enum { DEEPEST = 8, MOST_DIGITS = 18 };

struct cursor {
	const char *at, *end;
};

static bool take(struct cursor *cursor, const char *literal)
{
	size_t length = strlen(literal);
	if ((size_t)(cursor->end - cursor->at) < length || memcmp(cursor->at, literal, length) != 0)
		return false;
	cursor->at += length;
	return true;
}

/* Printable ASCII between quotes. Returns its start, or NULL. */
static const char *take_string(struct cursor *cursor, size_t *length)
{
	if (!take(cursor, "\""))
		return NULL;
	const char *start = cursor->at, *c = start;
	while (c < cursor->end && *c >= ' ' && *c <= '~' && *c != '"' && *c != '\\')
		c++;
	*length = c - start;
	cursor->at = c;
	return take(cursor, "\"") ? start : NULL;
}

static json_t *take_whole(struct cursor *cursor)
{
	const char *start = cursor->at;
	json_int_t number = 0;
	while (cursor->at < cursor->end && cursor->at - start < MOST_DIGITS && *cursor->at >= '0' &&
	       *cursor->at <= '9')
		number = 10 * number + (*cursor->at++ - '0');
	return cursor->at == start || (*start == '0' && cursor->at > start + 1)
		       ? NULL
		       : json_integer(number);
}

static json_t *take_value(struct cursor *cursor, int depth);

static bool take_member(struct cursor *cursor, json_t *object, int depth)
{
	size_t length, size = json_object_size(object);
	const char *key = take_string(cursor, &length);
	return key && take(cursor, ":") &&
	       json_object_setn_new_nocheck(object, key, length, take_value(cursor, depth)) == 0 &&
	       json_object_size(object) > size;
}

static json_t *take_contents(struct cursor *cursor, json_t *whole, int depth)
{
	bool is_object = json_is_object(whole), sound = depth < DEEPEST;
	for (bool first = true; sound && !(is_object ? take(cursor, "}") : take(cursor, "]"));
	     first = false)
		sound = (first || take(cursor, ",")) &&
			(is_object ? take_member(cursor, whole, depth + 1)
				   : json_array_append_new(whole, take_value(cursor, depth + 1)) ==
					     0);
	if (sound)
		return whole;
	json_decref(whole);
	return NULL;
}

static json_t *take_value(struct cursor *cursor, int depth)
{
	if (cursor->at < cursor->end && *cursor->at == '"') {
		size_t length;
		const char *string = take_string(cursor, &length);
		return string ? json_stringn_nocheck(string, length) : NULL;
	}
	if (take(cursor, "{"))
		return take_contents(cursor, json_object(), depth);
	if (take(cursor, "["))
		return take_contents(cursor, json_array(), depth);
	return take(cursor, "true")    ? json_true()
	       : take(cursor, "false") ? json_false()
				       : take_whole(cursor);
}

json_t *read_plain_json(const char *bytes, size_t length)
{
	struct cursor cursor = { bytes, bytes + length };
	json_t *object = take(&cursor, "{") ? take_contents(&cursor, json_object(), 0) : NULL;
	if (cursor.at == cursor.end)
		return object;
	json_decref(object);
	return NULL;
}
