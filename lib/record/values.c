#include "record/values.h"

json_t *record_value(const struct record *record, const struct field *field)
{
	return record ? value_at(record->json, field_key(field)) : NULL;
}

bool record_has(const struct record *record, const struct field *field)
{
	return record_value(record, field);
}

const char *record_text(const struct record *record, const struct field *field)
{
	return json_string_value(record_value(record, field));
}

double record_number(const struct record *record, const struct field *field)
{
	return json_number_value(record_value(record, field));
}

int record_whole(const struct record *record, const struct field *field)
{
	return record ? whole_at(record->json, field_key(field)) : 0;
}

bool record_flag(const struct record *record, const struct field *field)
{
	return json_is_true(record_value(record, field));
}

int record_choice(const struct record *record, const struct field *field)
{
	return names_find(field->names, record_text(record, field));
}

void record_set(struct record *record, const struct field *field, json_t *value)
{
	if (!field_takes(field, value))
		bug("%s cannot hold that kind of value", field_key(field));
	json_object_set_new_nocheck(record ? record->json : NULL, field_key(field), value);
}

void record_set_text(struct record *record, const struct field *field, const char *text)
{
	record_set(record, field, json_text(text));
}

/* A number that no other record shares is changed where it lies, beside the other fields. */
void record_set_whole(struct record *record, const struct field *field, long long number)
{
	json_t *old = record_value(record, field);
	if (json_is_integer(old) && old->refcount == 1)
		json_integer_set(old, number);
	else
		record_set(record, field, json_integer(number));
}

void record_set_number(struct record *record, const struct field *field, double number)
{
	record_set(record, field, json_quantity(number));
}

void record_set_flag(struct record *record, const struct field *field, bool flag)
{
	record_set(record, field, json_boolean(flag));
}

void record_set_choice(struct record *record, const struct field *field, int place)
{
	record_set_text(record, field, field->names->list[place]);
}

void record_copy(struct record *to, const struct record *from, const struct field *field)
{
	if (to && record_has(from, field))
		json_object_set(to->json, field_key(field), record_value(from, field));
}

json_t *record_open(struct record *record, const struct field *field)
{
	return (field->kind == FIELD_OBJECT ? object_at : array_at)(record->json, field_key(field));
}

bool record_clear(struct record *record, const struct field *field)
{
	return record && json_object_del(record->json, field_key(field)) == 0;
}

bool check_fields(const struct record *record, const struct field *const *fields,
		  struct error *error)
{
	for (; *fields; fields++) {
		json_t *value = record_value(record, *fields);
		if (value && !field_check(*fields, value, error))
			return error_place(error, "%s", field_key(*fields));
	}
	return true;
}
