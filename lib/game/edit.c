/* Recording by hand what the base rulebook or the umpire decided. */
#include "game/commands.h"
#include "game/event.h"

struct change {
	const char *key;
	const struct field *field; /* NULL for one of the user's own */
	int sign;		   /* of += or -=, and 0 for = */
	const char *typed;
};

/* A field of the user's own is a number, true or false if it looks like one, and otherwise text. */
static json_t *any_value(const char *typed)
{
	json_t *value = json_loads(typed, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, NULL);
	return value ? value : json_text(typed);
}

static json_t *adjusted(const struct record *record, struct change change, struct error *error)
{
	json_t *old = value_at(record->json, change.key);
	double step;
	if (!parse_decimal(change.typed, &step) || step > 1e12 || step < -1e12)
		fail(error, STATUS_DATA, "\"%s\" is not a number", change.typed);
	else if (!old && change.field == &field_stands)
		fail(error, STATUS_DATA,
		     "they are worked out from the men; use men-=N, or first stands=N");
	else if (!old && !change.field)
		fail(error, STATUS_DATA, "%s has no such field", id_of(record));
	else if (old && (!json_is_number(old) || json_number_value(old) > 1e12 ||
			 json_number_value(old) < -1e12))
		fail(error, STATUS_DATA, "it is not a number now");
	if (failed(error))
		return NULL;
	long long sum = millionths_of(json_number_value(old)) + change.sign * millionths_of(step);
	json_t *value = json_quantity((double)sum / 1e6);
	if (change.field)
		field_check(change.field, value, error);
	return value;
}

static json_t *new_parent(struct game *game, struct record *record, const char *typed)
{
	struct record *parent = game_find(game, typed);
	EACH_WITHIN(each, record)
		if (each == parent)
			fail(&game->error, STATUS_DATA, "%s cannot be put under itself",
			     id_of(record));
	if (parent && record_nation(parent) != record_nation(record))
		fail(&game->error, STATUS_DATA, "%s is another nation's", id_of(parent));
	return parent ? json_text(id_of(parent)) : NULL;
}

/* NULL removes the field. */
static json_t *new_value(struct game *game, struct record *record, struct change change)
{
	const struct field *field =
		same_name(change.key, field_format.key) ? &field_format : change.field;
	if (field && field->fixed)
		fail(&game->error, STATUS_USAGE, "%s", field->fixed);
	else if ((field == &field_men || field == &field_guns) && !is_unit(record))
		fail(&game->error, STATUS_DATA, "only units have them, and %s is not one",
		     id_of(record));
	if (failed(&game->error) || (!change.sign && !*change.typed))
		return NULL;
	if (field == &field_parent)
		return new_parent(game, record, change.typed);
	if (field && field_refuse_slip(field, change.typed, STATUS_DATA, &game->error))
		return NULL;
	if (change.sign)
		return adjusted(record, change, &game->error);
	return field ? field_parse(field, change.typed, &game->error) : any_value(change.typed);
}

static void tell_change(struct game *game, const char *key, json_t *old, json_t *value)
{
	struct text *sentence = &game->trace.sentence;
	text_separate(sentence, ", ");
	text_add(sentence, "%s ", key);
	text_put(sentence, value ? "" : old ? "no longer " : "not set");
	json_write_plain(sentence, old);
	text_put(sentence, !value ? "" : old ? " to " : "now ");
	json_write_plain(sentence, value);
	json_object_set(object_at(game->event, "changes"), key, value ? value : json_null());
}

static void store(struct game *game, struct record *record, struct change change, json_t *value)
{
	json_t *old = value_at(record->json, change.key);
	if (!change.field && !old && value)
		note_to(game_reporter(game), "%s is no field of ours, and is kept as yours",
			change.key);
	tell_change(game, change.key, old, value);
	/* No dice are behind it now, and a commander so named is the user's own. */
	json_object_del(record_value(record, &field_rolls), change.key);
	if (change.field == &field_commander) {
		json_object_del(record_value(record, &field_draws), change.key);
		record_clear(record, &field_rank);
	}
	if (value)
		json_object_set(record->json, change.key, value);
	else
		json_object_del(record->json, change.key);
}

static void apply(struct game *game, struct record *record, const char *typed)
{
	size_t length = strcspn(typed, "=");
	int sign = length ? (typed[length - 1] == '+') - (typed[length - 1] == '-') : 0;
	if (!typed[length] || length <= (sign != 0)) {
		fail(&game->error, STATUS_USAGE, "\"%s\" is not FIELD=VALUE", typed);
		return;
	}
	AUTO_FREE char *spelling = trim(copy_bytes(typed, length - (sign != 0)));
	const struct field *field = field_called(&game->schema, spelling);
	struct change change = { field ? field->key : spelling, field, sign, typed + length + 1 };
	json_auto_t *value = new_value(game, record, change);
	if (failed(&game->error))
		error_place(&game->error, "%s", change.key);
	else
		store(game, record, change, value);
}

void game_edit(struct game *game, struct record *record, const char *const *changes,
	       const char *why)
{
	event_begin(game, "game-set", record);
	for (; *changes && !failed(&game->error); changes++)
		apply(game, record, *changes);
	if (why) {
		set_text(game->event, "why", why);
		tell(&game->play, ": %s", why);
	}
	answer_word(game, "set");
	event_end(game);
}
