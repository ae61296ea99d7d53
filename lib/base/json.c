#include "base/json.h"

#include "base/encoding.h"
#include "base/names.h"
#include "base/number.h"

#include <math.h>

json_t *json_read_object(const char *bytes, size_t length, int *line, struct error *error)
{
	json_error_t fault = { .line = 1 };
	json_auto_t *value = json_loadb(
		bytes, length, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DECODE_ANY, &fault);
	if (json_is_object(value))
		return json_incref(value);
	*line = most_of(fault.line, 1);
	if (value)
		fail(error, STATUS_DATA, "not a JSON object%s",
		     json_is_array(value) ? "; unpack an array with jq -c '.[]'" : "");
	else if (!memchr(bytes, '{', length) && memchr(bytes, ',', length) &&
		 !memchr(bytes, ':', length))
		fail(error, STATUS_DATA, "not JSON; a spreadsheet comes in by wg-oob import");
	else if (json_error_code(&fault) == json_error_invalid_utf8)
		fail(error, STATUS_DATA, "column %d: not UTF-8; save the file as UTF-8",
		     fault.column + 1);
	else
		fail(error, STATUS_DATA, "column %d: bad JSON: %s", fault.column, fault.text);
	return NULL;
}

/* Quotes, backslashes, controls, and the first byte of the controls from U+0080 to U+009F. */
static bool may_need_escape(unsigned char c)
{
	static const bool marked[256] = {
		['"'] = true, ['\\'] = true, [0x7f] = true, [0xc2] = true
	};
	return marked[c] || c < ' ';
}

void json_write_string(struct text *out, const char *string, size_t length)
{
	size_t written = 0;
	/* Most strings are short and need no escape, and are copied in the same pass that shows it.
	 */
	if (out->length + length + 2 >= out->room)
		text_reserve(out, length + 2);
	char *copy = out->chars + out->length;
	for (*copy++ = '"'; written < length && !may_need_escape(string[written]); written++)
		copy[written] = string[written];
	out->length += 1 + written;
	for (size_t i = written; i < length; i++) {
		unsigned char c = string[i];
		if (!may_need_escape(c) ||
		    (c == 0xc2 && (i + 1 == length || (unsigned char)string[i + 1] >= 0xa0)))
			continue;
		text_put_bytes(out, string + written, i - written);
		if (c == 0xc2)
			c = string[++i];
		written = i + 1;
		if (c == '"' || c == '\\' || c == '\n' || c == '\t')
			text_put_bytes(out,
				       (char[]){ '\\', (char)(c == '\n'	  ? 'n'
							      : c == '\t' ? 't'
									  : c) },
				       2);
		else
			text_add(out, "\\u%04x", c);
	}
	if (written < length)
		text_put_bytes(out, string + written, length - written);
	text_put_char(out, '"');
}

static void write_members(struct text *out, json_t *object)
{
	char before = '{';
	for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {

		text_put_char(out, before);
		json_write_string(out, json_object_iter_key(at), json_object_iter_key_len(at));
		text_put_char(out, ':');
		json_write(out, json_object_iter_value(at));
		before = ',';
	}
	text_put(out, before == '{' ? "{}" : "}");
}

static void write_items(struct text *out, json_t *array)
{
	text_put_char(out, '[');
	for (size_t i = 0; i < json_array_size(array); i++) {
		if (i)
			text_put_char(out, ',');
		json_write(out, json_array_get(array, i));
	}
	text_put_char(out, ']');
}

/* jansson's own writer turns 0.1 into 0.10000000000000001, or else rounds a user's numbers. */
void json_write(struct text *out, json_t *value)
{
	if (json_is_object(value)) {
		write_members(out, value);
	} else if (json_is_array(value)) {
		write_items(out, value);
	} else if (json_is_string(value)) {
		json_write_string(out, json_string_value(value), json_string_length(value));
	} else if (json_is_integer(value)) {
		text_put_number(out, json_integer_value(value));
	} else if (json_is_real(value)) {
		struct word digits = shortest(json_real_value(value));
		text_put(out, digits.chars);
		text_put(out, strpbrk(digits.chars, ".e") ? "" : ".0");
	} else {
		text_put(out, json_is_true(value)    ? "true"
			      : json_is_false(value) ? "false"
						     : "null");
	}
}

void json_write_plain(struct text *out, json_t *value)
{
	if (json_is_string(value))
		text_put(out, json_string_value(value));
	else if (value)
		json_write(out, value);
}

void json_write_readably(struct text *out, json_t *value)
{
	if (!json_is_array(value))
		json_write_plain(out, json_is_null(value) ? NULL : value);
	for (size_t i = 0; i < json_array_size(value); i++) {
		text_put(out, i ? ", " : "");
		json_write_plain(out, json_array_get(value, i));
	}
}

json_t *json_text(const char *string)
{
	json_t *value = json_string(string);
	if (value)
		return value;
	AUTO_TEXT mended = { 0 };
	while (*string) {
		const char *start = string;
		if (utf8_next(&string) == NOT_UTF8)
			text_put(&mended, "\ufffd");
		else
			text_put_bytes(&mended, start, string - start);
	}
	return json_string(text_string(&mended));
}

json_t *json_quantity(double number)
{
	bool whole = fabs(number) < 1e15 && number == (double)(long long)number;
	return whole ? json_integer((long long)number) : json_real(number);
}

const char *text_at(const json_t *object, const char *key)
{
	return json_string_value(json_object_get(object, key));
}

int whole_at(const json_t *object, const char *key)
{
	double number = json_number_value(json_object_get(object, key));
	return fabs(number) <= 1e9 ? (int)number : 0;
}

bool flag_at(const json_t *object, const char *key)
{
	return json_is_true(json_object_get(object, key));
}

json_t *value_at(const json_t *object, const char *key)
{
	json_t *value = json_object_get(object, key);
	return json_is_null(value) ? NULL : value;
}

json_t *object_at(json_t *object, const char *key)
{
	if (!json_is_object(json_object_get(object, key)))
		json_object_set_new(object, key, json_object());
	return json_object_get(object, key);
}

json_t *array_at(json_t *object, const char *key)
{
	if (!json_is_array(json_object_get(object, key)))
		json_object_set_new(object, key, json_array());
	return json_object_get(object, key);
}

void set_text(json_t *object, const char *key, const char *string)
{
	json_object_set_new(object, key, json_text(string));
}

void set_whole(json_t *object, const char *key, long long number)
{
	json_object_set_new(object, key, json_integer(number));
}

void set_number(json_t *object, const char *key, double number)
{
	json_object_set_new(object, key, json_quantity(number));
}

void set_flag(json_t *object, const char *key, bool flag)
{
	json_object_set_new(object, key, json_boolean(flag));
}

int place_in_array(const json_t *array, const char *string)
{
	for (size_t i = 0; i < json_array_size(array); i++)
		if (equal(json_string_value(json_array_get(array, i)), string))
			return (int)i;
	return -1;
}

bool has_whole(const json_t *array, long long number)
{
	for (size_t i = 0; i < json_array_size(array); i++)
		if (json_integer_value(json_array_get(array, i)) == number)
			return true;
	return false;
}

void append_text(json_t *array, const char *string)
{
	json_array_append_new(array, json_text(string));
}

void add_once(json_t *array, const char *string)
{
	if (place_in_array(array, string) < 0)
		append_text(array, string);
}

void share_values(json_t *object, const json_t *other)
{
	const char *key;
	json_t *value;
	json_object_foreach(object, key, value)
		if (json_equal(value, json_object_get(other, key)))
			json_object_set_nocheck(object, key, json_object_get(other, key));
}

json_t *value_named(json_t *object, const char *name)
{
	const char *key;
	json_t *value;
	json_object_foreach(object, key, value)
		if (same_name(key, name))
			return value;
	return NULL;
}
