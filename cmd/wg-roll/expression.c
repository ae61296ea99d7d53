#include "base/encoding.h"
#include "dice/typed.h"
#include "roll.h"

#define RULE "roll"

struct rolling {
	const char *text;
	struct expression expression;
	struct roll roll;
};

static void put_faces(struct text *out, const struct roll *roll, bool only_dropped)
{
	bool any = false;
	for (size_t i = 0; i < roll->count; i++) {
		if (only_dropped && !roll->throws[i].dropped)
			continue;
		if (any)
			text_put_char(out, ',');

		text_put_number(out, roll->throws[i].face);
		any = true;
	}
}

static void put_roll(struct text *out, const struct roll *roll)
{
	text_put_bytes(out, text_string(&roll->shown), roll->shown.length);
	if (roll->shown.length)
		text_put(out, " = ");
	text_put_number(out, roll->total);
}

/* The parts of an event's line that are the same for every roll. */
struct template
{
	struct text opening, before_occurrence;
};

static struct template make_template(struct call *call, const char *text)
{
	struct template made = { { 0 }, { 0 } };
	const char *seed = seed_in_use(call);
	if (call->wants_text) {
		text_put_safely(&made.opening, text);
		text_put(&made.opening, ": ");
		return made;
	}
	text_put(&made.opening, ",\"text\":");
	json_write_string(&made.opening, text, strlen(text));
	text_cut(&made.opening, made.opening.length - 1);
	text_put(&made.opening, ": ");

	text_put(&made.before_occurrence, "],\"seed\":");
	json_write_string(&made.before_occurrence, seed, strlen(seed));
	text_put(&made.before_occurrence, ",\"occurrence\":");
	return made;
}

static void put_line(struct text *out, const struct template *template, const struct roll *roll,
		     int occurrence)
{
	text_put(out, "{\"type\":\"event\",\"rule\":\"" RULE "\",\"result\":");
	text_put_number(out, roll->total);
	text_put_bytes(out, template->opening.chars, template->opening.length);
	put_roll(out, roll);
	text_put(out, "\",\"dice\":[");
	put_faces(out, roll, false);
	if (roll->has_dropped) {
		text_put(out, "],\"dropped\":[");
		put_faces(out, roll, true);
	}
	text_put_bytes(out, template->before_occurrence.chars, template->before_occurrence.length);
	text_put_number(out, occurrence);
	text_put_char(out, '}');
}

/* Building an object for each of a million rolls is ten times slower than filling in a line. */
static void stream_rolls(struct request request, struct rolling *rolling)
{
	struct call *call = request.call;
	struct template template = make_template(call, request.text);
	call->dice.forgetful = true;
	roll_begin(call, RULE);
	for (int occurrence = 1; occurrence <= request.count; occurrence++) {
		dice_begin(&call->dice, occurrence);
		if (!expression_roll(&rolling->expression, &call->dice, request.text,
				     &rolling->roll))
			break;
		if (call->wants_text) {
			text_put(&call->out, template.opening.chars);
			put_roll(&call->out, &rolling->roll);
		} else {
			put_line(&call->out, &template, &rolling->roll, occurrence);
		}
		text_put_char(&call->out, '\n');
		flush_some(call);
	}
	text_free(&template.opening);

	text_free(&template.before_occurrence);
}

static void roll_for_log(struct call *call, void *context)
{
	struct rolling *rolling = context;
	struct roll *roll = &rolling->roll;
	expression_roll(&rolling->expression, &call->dice, rolling->text, roll);
	tell(&call->play, "%s: ", rolling->text);
	put_roll(&call->trace.sentence, roll);
	for (size_t i = 0; i < roll->count; i++)
		if (roll->throws[i].dropped)
			json_array_append_new(array_at(call->event, "dropped"),
					      json_integer(roll->throws[i].face));
	answer_value(call, json_integer(roll->total));
}

void roll_events(struct request request, const char *rule,
		 void (*roll)(struct call *call, void *context), void *context)
{
	struct call *call = request.call;
	for (int occurrence = 1; occurrence <= request.count && !failed(&call->error);
	     occurrence++) {
		if (!call->roster.game && occurrence > 1)
			send_roster(call);
		event_begin(call, rule, NULL);
		if (!call->roster.game)
			dice_begin(&call->dice, occurrence);
		roll(call, context);
		event_end(call);
	}
}

void emit_remainder(struct request request, const char *rule, const struct odds *odds)
{
	struct odds rest;
	odds_init(&rest);
	mpz_set(rest.total, odds->total);
	mpz_ptr ways = odds_ways(&rest, 0);
	mpz_set(ways, odds->total);
	for (size_t i = 0; i < odds->count; i++)
		mpz_sub(ways, ways, odds->outcomes[i].ways);
	if (mpz_sgn(ways) > 0) {
		json_t *record = odds_json(request.call, rule, json_string("deeper"));
		set_whole(record, "depth", request.depth);
		set_text(record, "note",
			 word("\"deeper\", which the mean leaves out, is a die exploding more than "
			      "%d time%s",
			      request.depth, plural(request.depth))
				 .chars);
		emit_odds(request.call, record, &rest, 0);
	}
	odds_free(&rest);
}

static void give_odds(struct request request, const struct expression *expression)
{
	struct call *call = request.call;
	struct odds odds;
	odds_init(&odds);
	if (expression_odds(&odds, expression, request.depth, &call->error)) {
		for (size_t i = 0; i < odds.count && !failed(&call->error); i++)
			emit_odds(call, odds_json(call, RULE, json_integer(odds.outcomes[i].value)),
				  &odds, i);
		emit_remainder(request, RULE, &odds);
	}
	odds_free(&odds);
}

void roll_expression(struct request request)
{
	struct call *call = request.call;
	struct rolling rolling = { .text = request.text };
	if (expression_parse(&rolling.expression, request.text, &call->error)) {
		if (request.wants_odds)
			give_odds(request, &rolling.expression);
		else if (call->roster.game)
			roll_events(request, RULE, roll_for_log, &rolling);
		else
			stream_rolls(request, &rolling);
	}
	if (call->error.status == STATUS_USAGE && !typed_failed(call->dice.typed))
		error_place(&call->error, "%.80s", request.text);
	expression_free(&rolling.expression);
	roll_free(&rolling.roll);
}
