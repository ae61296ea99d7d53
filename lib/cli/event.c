/* From a rule's answer and trace to an event. */
#include "cli/internal.h"

void event_begin(struct call *call, const char *rule, struct record *record)
{
	call->record = record;
	json_decref(call->event);
	call->event = record_json("event");
	set_text(call->event, "rule", rule);
	/* These two come early in the line, where a reader looks for them. */
	json_object_set_new(call->event, "result", json_null());
	json_object_set_new(call->event, "text", json_null());
	if (record) {
		set_text(call->event, "unit", id_of(record));
		if (text_at(record->json, "name"))
			set_text(call->event, "name", name_of(record));
		if (*side_of(record))
			set_text(call->event, "side", side_of(record));
	}
	if (call->roster.game)
		set_whole(call->event, "turn", current_turn(call));
	roll_begin(call, text_at(call->event, "rule"));
}

int current_turn(const struct call *call)
{
	return call->roster.game ? most_of(1, whole_at(call->roster.game->json, "turn")) : 0;
}

static void answer(struct call *call, json_t *result, double rank)
{
	json_decref(call->answer.result);
	call->answer = (struct answer){ result, rank };
}

void answer_name(struct call *call, const struct names *names, int place)
{
	answer(call, json_string(names->list[place]), place);
}

void answer_word(struct call *call, const char *result)
{
	answer_value(call, json_text(result));
}

void answer_value(struct call *call, json_t *result)
{
	answer(call, result, json_number_value(result));
}

void answer_number(struct call *call, double result)
{
	answer_value(call, json_quantity(result));
}

static void put_rulings(struct call *call, struct text *out)
{
	const struct trace *trace = &call->trace;
	struct text notes = { 0 };
	for (int supplied = 0; supplied <= 1; supplied++)
		for (int i = 0, listed = 0; i < trace->ruling_count; i++) {
			struct ruling ruling = { 0 };
			ruling_named(call->play.tables, trace->rulings[i], &ruling);
			if (ruling.supplied != supplied)
				continue;
			text_separate(&notes, listed ? ", " : "; ");
			text_add(&notes, "%s%s",
				 listed++   ? ""
				 : supplied ? "our own rule: "
					    : "ruling: ",
				 trace->rulings[i]);
		}
	for (int i = 0; i < trace->house_table_count; i++) {
		text_separate(&notes, "; ");
		text_add(&notes, "house table: %s", trace->house_tables[i]);
	}
	if (notes.length)
		text_add(out, " [%s]", notes.chars);
	text_free(&notes);
}

static void add_trace(struct call *call, json_t *event)
{
	struct trace *trace = &call->trace;
	if (trace->outcome)
		set_text(event, "outcome", trace->sentence.chars + trace->outcome);
	for (char *rest = trace->report.length ? trace->report.chars : NULL; rest;)
		json_array_append_new(array_at(event, "report"), json_text(strsep(&rest, "\n")));
	put_rulings(call, &trace->sentence);
	set_text(event, "text", text_string(&trace->sentence));
	for (const struct modifier *each = trace->modifiers;
	     each < trace->modifiers + trace->modifier_count; each++)
		json_array_append_new(array_at(event, "modifiers"),
				      json_pack("{si,so}", "value", each->value, "reason",
						json_text(each->reason.chars)));
}

json_t *event_end(struct call *call)
{
	json_t *event = call->event;
	if (failed(&call->error))
		return NULL;
	json_object_set(event, "result", call->answer.result);
	add_trace(call, event);
	json_object_set_new(event, "dice", dice_json(&call->dice));
	if (call->dice.drawn || call->dice.lots_cast || known_seed(call))
		set_text(event, "seed", seed_in_use(call));
	set_whole(event, "occurrence", call->dice.stream.occurrence);
	keep_rulings(call, event);
	roll_end(call);
	call->event = NULL;
	return roster_add(&call->roster, event)->json;
}

json_t *announce(struct call *call, const char *rule, struct record *record, const char *result,
		 const char *format, ...)
{
	event_begin(call, rule, record);
	answer_word(call, result);
	TEXT_ADD_ARGUMENTS(&call->trace.sentence, format);
	return event_end(call);
}
