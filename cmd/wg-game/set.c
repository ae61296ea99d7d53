#include "verbs.h"

static const struct field unit = { OPTION("member"), TEXT("UNIT"),
				   .help = "The id or name of a unit, formation or nation" };
static const struct field changes = {
	OPTION("change"), TEXT("FIELD=VALUE"), .repeats = true,
	.help = "A new value. += and -= change a number, and FIELD= removes the field"
};
static const struct field why = { OPTION("why"), TEXT("TEXT"), .help = "The reason, for the log" };

/* The tools' own bookkeeping rests on these. */
static const struct names fixed = { .list = LIST("type", "id", "format", "seed", "draws", "rolls",
						 "treasury", "date") };

/* A field of the user's own is a number, true or false if it looks like one, and otherwise text. */
static json_t *any_value(const char *typed)
{
	json_t *value = json_loads(typed, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, NULL);
	return value ? value : json_text(typed);
}

static json_t *adjusted(struct call *call, const char *key, int sign, const char *typed)
{
	json_t *old = value_at(call->record->json, key);
	double change;
	if (!parse_decimal(typed, &change) || change > 1e12 || change < -1e12)
		fail(&call->error, STATUS_DATA, "\"%s\" is not a number", typed);
	else if (!old && equal(key, "stands"))
		fail(&call->error, STATUS_DATA,
		     "they are worked out from the men; use men-=N, or first stands=N");
	else if (!old && !field_with_key(key))
		fail(&call->error, STATUS_DATA, "%s has no such field", id_of(call->record));
	else if (old && (!json_is_number(old) || json_number_value(old) > 1e12 ||
			 json_number_value(old) < -1e12))
		fail(&call->error, STATUS_DATA, "it is not a number now");
	if (failed(&call->error))
		return NULL;
	return json_quantity(
		(double)(millionths_of(json_number_value(old)) + sign * millionths_of(change)) /
		1e6);
}

static json_t *new_parent(struct call *call, const char *typed)
{
	struct record *parent = roster_find(&call->roster, typed, &call->error);
	EACH_WITHIN(each, call->record)
		if (each == parent)
			fail(&call->error, STATUS_DATA, "%s cannot be put under itself",
			     id_of(call->record));
	if (parent && record_nation(parent) != record_nation(call->record))
		fail(&call->error, STATUS_DATA, "%s is another nation's", id_of(parent));
	return parent ? json_text(id_of(parent)) : NULL;
}

static json_t *new_value(struct call *call, const char *key, int sign, const char *typed)
{
	const struct field *field = field_with_key(key);
	if (names_find(&fixed, key) >= 0)
		fail(&call->error, STATUS_USAGE, "%s",
		     equal(key, "treasury") ? "use wg-campaign pay, which keeps the ledger"
					    : "it cannot be set");
	else if ((equal(key, "men") || equal(key, "guns")) && !is_unit(call->record))
		fail(&call->error, STATUS_DATA, "only units have them, and %s is not one",
		     id_of(call->record));
	if (failed(&call->error) || (!sign && !*typed))
		return NULL;
	if (equal(key, "parent"))
		return new_parent(call, typed);
	if (field && field_refuse_slip(field, typed, STATUS_DATA, &call->error))
		return NULL;
	if (!sign)
		return field ? field_parse(field, typed, &call->error) : any_value(typed);
	json_t *value = adjusted(call, key, sign, typed);
	if (value && field)
		field_check(field, value, &call->error);
	return value;
}

/* "Out-of-ammo" is our out_of_ammo, but a user's own field keeps its spelling. */
static const char *known_spelling(const char *key)
{
	for (const struct field *const *field = known_fields; *field; field++)
		if (same_name((*field)->key, key))
			return (*field)->key;
	return key;
}

static void tell_change(struct call *call, const char *key, json_t *old, json_t *value)
{
	struct text *sentence = &call->trace.sentence;
	text_separate(sentence, ", ");
	text_add(sentence, "%s ", key);
	text_put(sentence, value ? "" : old ? "no longer " : "not set");
	json_write_plain(sentence, old);
	text_put(sentence, !value ? "" : old ? " to " : "now ");
	json_write_plain(sentence, value);
	json_object_set(object_at(call->event, "changes"), key, value ? value : json_null());
}

static void apply(struct call *call, const char *typed)
{
	size_t length = strcspn(typed, "=");
	int sign = length == 0		      ? 0
		   : typed[length - 1] == '+' ? 1
		   : typed[length - 1] == '-' ? -1
					      : 0;
	if (!typed[length] || length <= (sign != 0)) {
		fail(&call->error, STATUS_USAGE, "\"%s\" is not FIELD=VALUE", typed);
		return;
	}
	char *spelling = copy_bytes(typed, length - (sign != 0));
	const char *key = known_spelling(trim(spelling));
	json_t *json = call->record->json, *value = new_value(call, key, sign, typed + length + 1);
	if (failed(&call->error)) {
		error_place(&call->error, "%s", key);
	} else {
		if (!field_with_key(key) && !value_at(json, key) && value)
			note(call, "%s is no field of ours, and is kept as yours", key);
		tell_change(call, key, value_at(json, key), value);
		/* No dice are behind it now, and a commander so named is the user's own. */
		json_object_del(json_object_get(json, "rolls"), key);
		if (equal(key, "commander")) {
			json_object_del(json_object_get(json, "draws"), key);
			json_object_del(json, "rank");
		}
		if (value)
			json_object_set(json, key, value);
		else
			json_object_del(json, key);
	}
	json_decref(value);
	free(spelling);
}

static void set(struct call *call)
{
	struct record *record = fact_record(call, &unit);
	const char *typed;
	if (!fact_given(call, &changes))
		fail(&call->error, STATUS_USAGE, "needs FIELD=VALUE, such as men-=200");
	if (!record || failed(&call->error))
		return;
	event_begin(call, "game-set", record);
	for (size_t i = 0; (typed = fact_item(call, &changes, i)) && !failed(&call->error); i++)
		apply(call, typed);
	if (fact_given(call, &why) && !failed(&call->error)) {
		set_text(call->event, "why", fact_text(call, &why));
		tell(&call->play, ": %s", fact_text(call, &why));
	}
	answer_word(call, "set");
	event_end(call);
}

const struct verb set_verb = {
	.name = "set",
	.summary = "Record what the base rulebook or the umpire decided",
	.example = NEW_GAME
	"wg-game set -g game.jsonl U1.2.1 men-=200 disordered=true \\\n  --why \"lost the melee\"",
	.kind = VERB_PHASE,
	.needs_game = true,
	.arguments = FIELDS(&unit, &changes),
	.options = FIELDS(&why),
	.run = set,
};
