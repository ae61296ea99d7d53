#include "base/field.h"

#include "base/encoding.h"
#include "base/number.h"

static bool refuse(json_t *value, const char *wanted, struct error *error)
{
	struct text shown = { 0 };
	json_write(&shown, value);
	fail(error, STATUS_DATA, "%.60s is not %s", text_string(&shown), wanted);
	text_free(&shown);
	return false;
}

static struct word range_of(const struct field *field)
{
	return word(field->least < 0 ? "%d to %d" : "%d-%d", field->least, field->most);
}

static bool check_number(const struct field *field, json_t *value, struct error *error)
{
	const char *wanted = field->kind == FIELD_WHOLE ? "a whole number" : "a number";
	double number = json_number_value(value);
	if (!json_is_number(value))
		return refuse(value, wanted, error);
	if (number < field->least || number > field->most)
		return fail(error, STATUS_DATA, "%s is outside %s", shortest(number).chars,
			    range_of(field).chars);
	return field->kind != FIELD_WHOLE || number == (int)number || refuse(value, wanted, error);
}

bool field_check(const struct field *field, json_t *value, struct error *error)
{
	const char *text = json_string_value(value);
	switch (field->kind) {
	case FIELD_FLAG:
		return json_is_boolean(value) || refuse(value, "true or false", error);
	case FIELD_WHOLE:
	case FIELD_NUMBER:
		return check_number(field, value, error);
	case FIELD_NAMES:
		return json_is_array(value) || refuse(value, "a list", error);
	case FIELD_OBJECT:
		return json_is_object(value) || refuse(value, "an object", error);
	case FIELD_NAME:
	case FIELD_TEXT:
		break;
	}
	if (!text || strlen(text) != json_string_length(value))
		return refuse(value, "text", error);
	return field->kind == FIELD_TEXT ||
	       names_parse(field->names, text, STATUS_DATA, error) >= 0;
}

const char *field_canonical(const struct field *field, const char *text)
{
	int place = field->names && text ? names_find(field->names, text) : -1;
	return place < 0 ? text : field->names->list[place];
}

bool field_refuse_slip(const struct field *field, const char *typed, enum status status,
		       struct error *error)
{
	return field->kind == FIELD_TEXT && field->names && names_nearest(field->names, typed) &&
	       names_parse(field->names, typed, status, error) < 0;
}

static json_t *parse_names(const struct field *field, const char *typed, struct error *error)
{
	json_t *list = json_array();
	char *copy = copy_string(typed), *rest = copy;
	while (rest) {
		int place = names_parse(field->names, strsep(&rest, ","), STATUS_DATA, error);
		if (place < 0) {
			json_decref(list);
			list = NULL;
			break;
		}
		json_array_append_new(list, json_string(field->names->list[place]));
	}
	free(copy);
	return list;
}

/* What the text would be as this kind of field; text that is no such thing stays text. */
static json_t *as_typed(const struct field *field, const char *typed)
{
	const struct names flags = { LIST("false", "true"),
				     LIST("no", "false", "n", "false", "0", "false", "yes", "true",
					  "y", "true", "1", "true") };
	double number;
	json_t *object;
	if (field->kind == FIELD_FLAG && names_find(&flags, typed) >= 0)
		return json_boolean(names_find(&flags, typed));
	if ((field->kind == FIELD_WHOLE || field->kind == FIELD_NUMBER) &&
	    parse_decimal(typed, &number))
		return json_quantity(number);
	if (field->kind == FIELD_OBJECT &&
	    (object = json_loads(typed, JSON_REJECT_DUPLICATES, NULL)))
		return object;
	return json_text(field_canonical(field, typed));
}

json_t *field_parse(const struct field *field, const char *typed, struct error *error)
{
	if (field->is_path)
		return json_string_nocheck(typed);
	if (!is_utf8(typed)) {
		fail(error, STATUS_DATA, "\"%s\" is not UTF-8", typed);
		return NULL;
	}
	if (field->kind == FIELD_NAMES)
		return parse_names(field, typed, error);
	json_t *value = as_typed(field, typed);
	if (field_check(field, value, error))
		return value;
	json_decref(value);
	return NULL;
}

bool fields_set(json_t *object, const struct field *const *fields, const char *typed,
		struct error *error)
{
	const char *names[32] = { NULL }, *value = strchr(typed, '=');
	for (size_t i = 0; fields[i] && i + 1 < COUNT(names); i++)
		names[i] = fields[i]->name;
	int place = names_parse(&(struct names){ .list = names },
				word("%.*s", (int)strcspn(typed, "="), typed).chars, STATUS_USAGE,
				error);
	if (place < 0)
		return false;
	const struct field *field = fields[place];
	if (!value && field->kind != FIELD_FLAG)
		return fail(error, STATUS_USAGE, "%s needs a value, as %s=%s", field->name,
			    field->name, field->label ? field->label : "N");
	if (json_object_set_new(object, field->name,
				field_parse(field, value ? value + 1 : "true", error)) == 0)
		return true;
	error->status = STATUS_USAGE;
	return error_place(error, "%s", field->name);
}

void field_describe(struct text *out, const struct field *field)
{
	if (field->kind == FIELD_NAME || field->kind == FIELD_NAMES)
		names_join(out, field->names);
	else if (field->kind == FIELD_WHOLE || field->kind == FIELD_NUMBER)
		text_put(out, range_of(field).chars);
}
