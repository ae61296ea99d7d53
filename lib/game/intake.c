#include "game/intake.h"

static bool rename_key(struct record *record, const char *typed, const struct field *field)
{
	json_t *value = value_at(record->json, typed);
	if (!value || record_has(record, field))
		return false;
	json_object_set(record->json, field->key, value);
	json_object_del(record->json, typed);
	return true;
}

static bool take_value(struct game *game, struct record *record, const struct field *field,
		       json_t *value, struct error *error)
{
	json_auto_t *read = field_read(field, value, error);
	if (read == value)
		return true;
	if (field->is_in_use && !field->is_in_use(game)) {
		error->status = STATUS_OK;
		return true;
	}
	if (read)
		json_object_set(record->json, field->key, read);
	return read || error_place(error, "%s", field->key);
}

/* To rename a key that is another spelling of ours upsets the order, so it then begins again. */
static bool take_values(struct game *game, struct record *record, struct error *error)
{
	const char *key;
	json_t *value;
	json_object_foreach(record->json, key, value) {
		const struct field *field = field_of(record, &game->schema, key);
		if (!field && is_member(record) && field_meant_by(key) &&
		    rename_key(record, key, field_meant_by(key)))
			return take_values(game, record, error);
		if (field && !json_is_null(value) && !take_value(game, record, field, value, error))
			return false;
	}
	return true;
}

void take_in(struct game *game, struct record *record, struct reporter reporter)
{
	struct error error;
	error.status = STATUS_OK;
	if (!has_fields(record) || take_values(game, record, &error))
		return;
	if (record == game->roster.game)
		game->roster.game = NULL;
	record_reject(record, reporter, &error);
}

void take_in_roster(struct game *game, struct reporter reporter)
{
	EACH_RECORD(record, &game->roster)
		take_in(game, record, reporter);
}
