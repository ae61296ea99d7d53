/* A named value and what it may be. One declaration serves a record's field and an option. */
#pragma once

#include "base/json.h"
#include "base/names.h"

enum field_kind {
	FIELD_FLAG,
	FIELD_WHOLE,
	FIELD_NUMBER,
	FIELD_NAME,  /* one of `names` */
	FIELD_NAMES, /* several of them, typed with commas between */
	FIELD_TEXT,  /* any text, made canonical if it is one of `names` */
	FIELD_OBJECT,
};

struct field {
	const char *name; /* as an option */
	const char *key;  /* in a record; NULL for a mere option */
	enum field_kind kind;
	int least, most;
	const struct names *names;
	const char *fallback; /* the default, as it would be typed */
	const char *label;    /* what --help calls the value */
	const char *help;
	const char *source; /* the command that adds it to a record */
	bool repeats;
	bool is_path;
};

#define FIELDS(...) ((const struct field *const[]){ __VA_ARGS__, NULL })

/* The parts of a declaration: { OPTION("markers"), WHOLE(0, 20), .help = "..." }. */
#define OPTION(option) .name = (option)
#define STORED(field) .name = (field), .key = (field)
#define FLAG .kind = FIELD_FLAG
#define WHOLE(from, to) .kind = FIELD_WHOLE, .least = (from), .most = (to)
#define NUMBER(from, to) .kind = FIELD_NUMBER, .least = (from), .most = (to)
#define INCHES NUMBER(0, 1000), .label = "INCHES"
#define ONE_OF(vocabulary) .kind = FIELD_NAME, .names = &(vocabulary)
#define SOME_OF(vocabulary) .kind = FIELD_NAMES, .names = &(vocabulary)
#define TEXT(what) .kind = FIELD_TEXT, .label = (what)
#define PATH(what) TEXT(what), .is_path = true

/* Failures are STATUS_DATA, and leave it to the caller to name the field. */
bool field_check(const struct field *field, json_t *value, struct error *error);
/* The canonical value of typed text, or NULL. */
json_t *field_parse(const struct field *field, const char *typed, struct error *error);
/* Sets "NAME=VALUE", or a flag's bare "NAME", in an object. Failures are STATUS_USAGE. */
bool fields_set(json_t *object, const struct field *const *fields, const char *typed,
		struct error *error);
/* A text field takes any text, but fails for what looks like a slip for one of its names. */
bool field_refuse_slip(const struct field *field, const char *typed, enum status status,
		       struct error *error);
/* The canonical spelling of a text field's value. */
const char *field_canonical(const struct field *field, const char *text);
/* "1861-1865", or "east or west". Nothing for a field that takes anything. */
void field_describe(struct text *out, const struct field *field);
