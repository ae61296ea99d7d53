/* Which stream a roll comes from, and what it leaves on the record. */
#include "cli/internal.h"
#include "dice/typed.h"

#include <stdio.h>
#include <sys/random.h>

/* Standard input may be the roster, so the question goes to the terminal itself. */
static bool ask_terminal(const char *prompt, struct word *answer)
{
	FILE *terminal = fopen("/dev/tty", "r+e");
	if (!terminal)
		return false;
	bool answered = fputs(prompt, terminal) >= 0 && fflush(terminal) == 0 &&
			fgets(answer->chars, sizeof answer->chars, terminal);
	(void)fclose(terminal);
	return answered;
}

void open_dice(struct call *call)
{
	refuse_both(call, &option_dice, &option_odds);
	if (fact_given(call, &option_dice)) {
		const char *list = fact_text(call, &option_dice);
		call->dice.typed =
			same_name(list, "ask") ? typed_asking(ask_terminal) : typed_list(list);
	}
}

static const char *os_seed(struct call *call)
{
	static const char letters[32] = "0123456789abcdefghjkmnpqrstvwxyz";
	unsigned char bytes[10] = { 0 };
	if (!*call->os_seed.chars) {
		if (getentropy(bytes, sizeof bytes) != 0)
			fail(&call->error, STATUS_IO,
			     "the system gives no random numbers; give --seed");
		for (size_t i = 0; i < sizeof bytes; i++)
			call->os_seed.chars[i] = letters[bytes[i] % sizeof letters];
	}
	return call->os_seed.chars;
}

const char *known_seed(struct call *call)
{
	if (fact_given(call, &option_seed))
		return json_string_value(json_object_get(call->options, option_seed.name));
	if (call->record && text_at(call->record->json, "seed"))
		return text_at(call->record->json, "seed");
	return call->roster.game ? text_at(call->roster.game->json, "seed") : NULL;
}

const char *seed_in_use(struct call *call)
{
	return known_seed(call) ? known_seed(call) : os_seed(call);
}

void roll_begin(struct call *call, const char *rule)
{
	call->rule = rule;
	call->roller = call->record ? call->record : call->roster.game;
	json_t *count =
		call->roller ? value_at(json_object_get(call->roller->json, "draws"), rule) : NULL;
	if (count && !field_check(&(struct field){ WHOLE(0, 999999999) }, count, &call->error))
		error_place(&call->error, "draws: %s", rule);
	stream_key(&call->dice.stream, seed_in_use(call), rule,
		   call->record ? id_of(call->record) : "");
	dice_begin(&call->dice, failed(&call->error) ? 1 : (uint32_t)json_number_value(count) + 1);
	trace_clear(&call->trace);
}

void roll_end(struct call *call)
{
	if (!call->roller || failed(&call->error) || !(call->dice.drawn || call->dice.lots_cast))
		return;
	json_t *json = call->roller->json;
	if (!text_at(json, "seed"))
		set_text(json, "seed", seed_in_use(call));
	set_whole(object_at(json, "draws"), call->rule, call->dice.stream.occurrence);
}

json_t *dice_json(const struct dice *dice)
{
	json_t *list = json_array();
	for (const struct draw *draw = dice->draws; draw && draw < dice->draws + dice->drawn;
	     draw++)
		json_array_append_new(list, draw->is_card
						    ? json_string(card_name(draw->value).chars)
						    : json_integer(draw->value));
	return list;
}

bool rolls_field(struct call *call, const struct field *field)
{
	json_t *value = value_at(call->record->json, field->key);
	if (value && !fact_given(call, &option_reroll)) {
		if (!failed(&call->error) && !field_check(field, value, &call->error))
			error_place(&call->error, "%s", field->key);
		return false;
	}
	roll_begin(call, field->key);
	return true;
}

void keep_rulings(struct call *call, json_t *record)
{
	for (int i = 0; i < call->trace.ruling_count; i++)
		add_once(array_at(record, "rulings"), call->trace.rulings[i]);
	for (int i = 0; i < call->trace.house_table_count; i++)
		add_once(array_at(record, "house_tables"), call->trace.house_tables[i]);
}

void keep_field(struct call *call, const struct field *field, json_t *value)
{
	json_t *record = call->record->json;
	if (failed(&call->error)) {
		json_decref(value);
		return;
	}
	json_object_set_new(record, field->key, value);
	if (call->dice.drawn)
		json_object_set_new(object_at(record, "rolls"), field->key, dice_json(&call->dice));
	else
		json_object_del(json_object_get(record, "rolls"), field->key);
	keep_rulings(call, record);
	roll_end(call);
}

void keep_name(struct call *call, const struct field *field, int place)
{
	keep_field(call, field, json_string(field->names->list[place]));
}
