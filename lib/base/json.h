/* jansson, with a reader that is strict and a writer that leaves numbers as they were typed. */
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <jansson.h>

/* One JSON object. On failure `*line` is the line at fault, counting from 1. */
json_t *json_read_object(const char *bytes, size_t length, int *line, struct error *error);

/* Adds compact JSON, with keys in the order of insertion. */
void json_write(struct text *out, json_t *value);
void json_write_string(struct text *out, const char *string, size_t length);
/* A string without its quotes, and anything else as JSON. */
void json_write_plain(struct text *out, json_t *value);
/* A value as a reader wants it: no quotes, a list with commas, and nothing for null. */
void json_write_readably(struct text *out, json_t *value);

/* A string that is never NULL: bytes that are not UTF-8 become U+FFFD. */
json_t *json_text(const char *string);
/* An integer if the number is whole. */
json_t *json_quantity(double number);

/* A member's string, or NULL if it is anything else. */
const char *text_at(const json_t *object, const char *key);
/* A member's number, 3.0 as well as 3, or 0 if it is anything else or beyond a billion. */
int whole_at(const json_t *object, const char *key);
bool flag_at(const json_t *object, const char *key);
/* A member that is there and not null, or NULL. */
json_t *value_at(const json_t *object, const char *key);
/* The member whose key is this name, however either is spelled; or NULL. */
json_t *value_named(json_t *object, const char *name);
/* A member object or array, made if it is not there. */
json_t *object_at(json_t *object, const char *key);
json_t *array_at(json_t *object, const char *key);

/* The object may be NULL, as an event is when its rule failed. */
void set_text(json_t *object, const char *key, const char *string);
void set_whole(json_t *object, const char *key, long long number);
void set_number(json_t *object, const char *key, double number);
void set_flag(json_t *object, const char *key, bool flag);

/* The place of a string in an array, or -1. */
int place_in_array(const json_t *array, const char *string);
bool has_whole(const json_t *array, long long number);
void append_text(json_t *array, const char *string);
/* Adds a string to an array that does not have it yet. */
void add_once(json_t *array, const char *string);

/* Lets an object hold the same values as another where they are equal, and not copies. */
void share_values(json_t *object, const json_t *other);
