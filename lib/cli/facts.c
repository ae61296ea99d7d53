/* A verb's facts, from its options or from the record. */
#include "cli/internal.h"

static bool takes(const struct verb *verb, const struct field *field)
{
	const struct field *options[OPTION_ROOM];
	options_of(verb, options);
	for (size_t i = 0; options[i]; i++)
		if (options[i] == field)
			return true;
	for (const struct field *const *argument = arguments_of(verb); *argument; argument++)
		if (*argument == field)
			return true;
	return false;
}

static json_t *from_option(const struct call *call, const struct field *field)
{
	json_t *value = json_object_get(call->options, field->name);
	/* Two fields may share a name, as "level" does. */
	return value && takes(call->verb, field) ? value : NULL;
}

static json_t *from_record(const struct call *call, const struct field *field)
{
	return call->record && field->key ? value_at(call->record->json, field->key) : NULL;
}

bool fact_given(const struct call *call, const struct field *field)
{
	return from_option(call, field);
}

bool fact_known(const struct call *call, const struct field *field)
{
	return from_option(call, field) || from_record(call, field);
}

static void ask_for(struct call *call, const struct field *field)
{
	struct text values = { 0 };
	struct word title = field_title(call->verb, field);
	bool is_option = takes(call->verb, field);
	field_describe(&values, field);
	if (call->record && field->key)
		fail(&call->error, STATUS_DATA, "%s: missing%s%s", field->key,
		     field->source ? word("; run %s first", field->source).chars : "",
		     is_option ? word("%s give %s", field->source ? ", or" : ";", title.chars).chars
			       : "");
	else
		fail(&call->error, STATUS_USAGE, "needs %s%s%s", title.chars,
		     values.length ? ": " : "", text_string(&values));
	text_free(&values);
}

/* NULL on failure. */
static json_t *fact(struct call *call, const struct field *field)
{
	json_t *given = from_option(call, field), *stored = from_record(call, field);
	if (failed(&call->error))
		return NULL;
	if (given && !(stored && call->verb->kind == VERB_FILTER))
		return given;
	if (stored)
		return field_check(field, stored, &call->error) ||
				       error_place(&call->error, "%s", field->key)
			       ? stored
			       : NULL;
	if (field->fallback) {
		json_object_set_new(call->scratch, "default",
				    field_parse(field, field->fallback, &call->error));
		return json_object_get(call->scratch, "default");
	}
	if (field->kind != FIELD_FLAG && field->kind != FIELD_NAMES)
		ask_for(call, field);
	return NULL;
}

bool fact_flag(struct call *call, const struct field *field)
{
	return json_is_true(fact(call, field));
}

double fact_number(struct call *call, const struct field *field)
{
	json_t *value = fact(call, field);
	return value ? json_number_value(value) : field->least;
}

int fact_whole(struct call *call, const struct field *field)
{
	return (int)fact_number(call, field);
}

int fact_name(struct call *call, const struct field *field)
{
	json_t *value = fact(call, field);
	return value ? names_find(field->names, json_string_value(value)) : 0;
}

unsigned fact_names(struct call *call, const struct field *field)
{
	unsigned places = 0;
	json_t *names = fact(call, field), *name;
	size_t i;
	json_array_foreach(names, i, name)
		places |= 1U << names_find(field->names, json_string_value(name));
	return places;
}

const char *fact_text(struct call *call, const struct field *field)
{
	if (field->fallback && !fact_known(call, field))
		return field->fallback;
	json_t *value = fact(call, field);
	return value ? field_canonical(field, json_string_value(value)) : "";
}

int fact_or(struct call *call, const struct field *field, int absent)
{
	if (!fact_known(call, field))
		return absent;
	return field->kind == FIELD_NAME ? fact_name(call, field) : fact_whole(call, field);
}

const char *fact_item(const struct call *call, const struct field *field, size_t place)
{
	json_t *items = from_option(call, field);
	return items	    ? json_string_value(json_array_get(items, place))
	       : place == 0 ? field->fallback
			    : NULL;
}

struct record *fact_record(struct call *call, const struct field *field)
{
	const char *name = fact_text(call, field);
	return failed(&call->error) ? NULL : roster_find(&call->roster, name, &call->error);
}

void refuse_both(struct call *call, const struct field *one, const struct field *other)
{
	if (fact_given(call, one) && fact_given(call, other))
		fail(&call->error, STATUS_USAGE, "give %s or %s, not both",
		     field_title(call->verb, one).chars, field_title(call->verb, other).chars);
}
