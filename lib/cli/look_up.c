/* A look-up: on its options alone or on units of a roster, for a roll or for the odds. */
#include "cli/internal.h"
#include "dice/exact.h"

static bool is_fighting_unit(const struct record *record)
{
	return is_unit(record) && is_in_play(record);
}

static bool is_fighting_battery(const struct record *record)
{
	return is_battery(record) && is_in_play(record);
}

static bool is_commander(const struct record *record)
{
	return (has_commander(record) || has_profile(record)) && is_in_play(record);
}

const struct subject any_unit = { "a unit in play", is_fighting_unit };
const struct subject any_member = { "a unit or formation in play", is_in_play };
const struct subject any_battery = { "a battery in play", is_fighting_battery };
const struct subject any_commander = { "a command in play", is_commander };

static void pick(struct army *picked, struct record *record, const struct subject *subject)
{
	if (record->placed || !subject->fits(record))
		return;
	record->placed = true;
	army_add(picked, record);
}

struct army picked_records(struct call *call, const struct subject *subject)
{
	struct army picked = { 0 };
	const char *name;
	bool picks_all = fact_given(call, &option_all);
	refuse_both(call, &option_unit, &option_all);
	EACH_MEMBER(record, &call->roster) {
		record->placed = false;
		if (picks_all)
			pick(&picked, record, subject);
	}
	if (picks_all && !picked.count)
		fail(&call->error, STATUS_DATA, "--all: nothing in the roster is %s",
		     subject->what);

	for (size_t i = 0; (name = fact_item(call, &option_unit, i)) && !failed(&call->error);
	     i++) {
		struct record *named = roster_find(&call->roster, name, &call->error);
		bool any = false;
		EACH_WITHIN(record, named) {
			any = any || subject->fits(record);
			pick(&picked, record, subject);
			if (subject->fits(named) || (!is_in_play(named) && is_unit(named)))
				break;
		}
		if (named && !any)
			fail(&call->error, STATUS_DATA, "%s is not %s", id_of(named),
			     subject->what);
	}
	return picked;
}

json_t *lasting(struct call *call)
{
	return call->record && !call->dice.exact && !failed(&call->error)
		       ? call->record->json
		       : object_at(call->scratch, "effects");
}

json_t *look_up(struct call *call, const char *rule, struct record *record, action *run)
{
	event_begin(call, rule, record);
	run(call);
	return event_end(call);
}

struct tally {
	struct call *call;
	struct answer *answers;
	size_t count;
};

/* One path through the verb. Its answer is known by its place in the tally. */
static long long try_path(void *context)
{
	struct tally *tally = context;
	struct answer *answer = &tally->call->answer;
	tally->call->verb->run(tally->call);
	size_t place = 0;
	while (place < tally->count && !json_equal(tally->answers[place].result, answer->result))
		place++;
	if (place == tally->count)
		APPEND(tally->answers, tally->count,
		       (struct answer){ json_incref(answer->result), answer->rank });
	return (long long)place;
}

struct word rule_of(const struct call *call)
{
	return word("%s-%s", call->tool->name + strlen("wg-"), call->verb->name);
}

static void give_odds(struct call *call)
{
	struct tally tally = { .call = call };
	struct odds odds;
	odds_init(&odds);
	event_begin(call, rule_of(call).chars, call->record);
	call->play.trace = NULL;
	exact_odds(&odds, &call->dice, try_path, &tally);
	call->play.trace = &call->trace;

	for (size_t done = 0; done < tally.count; done++) {
		struct answer *first = NULL;
		for (struct answer *each = tally.answers; each < tally.answers + tally.count;
		     each++)
			if (each->result && (!first || each->rank < first->rank))
				first = each;
		if (first && !failed(&call->error))
			emit_odds(call,
				  odds_json(call, rule_of(call).chars, json_incref(first->result)),
				  &odds, first - tally.answers);
		if (first) {
			json_decref(first->result);
			first->result = NULL;
		}
	}
	free(tally.answers);
	odds_free(&odds);
}

static void give_event(struct call *call)
{
	look_up(call, rule_of(call).chars, call->record, call->verb->run);
}

void run_look_up(struct call *call)
{
	bool wants_odds = fact_given(call, &option_odds);
	action *give = wants_odds ? give_odds : give_event;
	call->is_dry_run = wants_odds;
	if (!call->verb->subject ||
	    (!fact_given(call, &option_unit) && !fact_given(call, &option_all))) {
		give(call);
		return;
	}
	struct army picked = picked_records(call, call->verb->subject);
	for (size_t i = 0; i < picked.count; i++)
		work_on(call, picked.members[i], give);
	free(picked.members);
}

json_t *odds_json(struct call *call, const char *rule, json_t *result)
{
	json_t *record = record_json("odds");
	set_text(record, "rule", rule);
	if (call->record)
		set_text(record, "unit", id_of(call->record));
	json_object_set_new(record, "result", result);
	return record;
}

void emit_odds(struct call *call, json_t *record, const struct odds *odds, size_t outcome)
{
	struct text fraction = { 0 };
	mpz_srcptr ways = odds->outcomes[outcome].ways;
	odds_fraction(&fraction, odds, ways);
	json_object_set_new(record, "p", json_quantity(odds_probability(odds, ways)));
	json_object_set_new(record, "fraction",
			    json_stringn_nocheck(fraction.chars, fraction.length));
	text_free(&fraction);
	emit(call, record);
}
