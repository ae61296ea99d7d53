#include "nation.h"

#include "forces.h"

#define MONEY_LIMIT 1000000000000000LL

const struct field nation_option = { OPTION("nation"), TEXT("NATION"),
				     .help = "Whose, if there are several" };
const struct field force_option = { OPTION("force"), FLAG,
				    .help = "Overrule a limit, and log that" };

/* Every field of a nation and its forces must be what the verbs rely on. */
static bool check_nation(struct call *call, struct record *nation)
{
	EACH_WITHIN(record, nation) {
		const char *ready = text_at(record->json, "ready");
		check_fields(record->json, known_fields, &call->error);
		if (record == nation && month_now(nation) < 0)
			fail(&call->error, STATUS_DATA, "date: not one such as 1805-03");
		if (ready && month_of(ready) < 0)
			fail(&call->error, STATUS_DATA, "ready: not a date such as 1805-03");
		if (is_unit(record) && item_of(record) >= ITEM_EXPEDITIONARY_ARMY)
			fail(&call->error, STATUS_DATA,
			     "item: needs that of a unit or fortification");
		if (failed(&call->error))
			return error_place(&call->error, "%s", id_of(record));
	}
	return true;
}

struct army all_nations(struct call *call)
{
	struct army nations = { 0 };
	EACH_MEMBER(record, &call->roster)
		if (record->type == RECORD_NATION && !failed(&call->error) &&
		    check_nation(call, record))
			army_add(&nations, record);
	if (!nations.count)
		fail(&call->error, STATUS_DATA, "no nation is here; begin with wg-campaign found");
	return nations;
}

struct record *chosen_nation(struct call *call)
{
	struct army nations = all_nations(call);
	struct record *nation = nations.count == 1 ? nations.members[0] : NULL;
	if (fact_given(call, &nation_option))
		nation = record_nation(fact_record(call, &nation_option));
	if (!nation)
		fail(&call->error, STATUS_USAGE, "needs --nation, with one of the nations");
	free(nations.members);
	return failed(&call->error) ? NULL : nation;
}

struct record *nation_of_force(struct call *call, struct record *force)
{
	struct record *nation = record_nation(force);
	if (force && (!nation || nation == force))
		fail(&call->error, STATUS_USAGE, "%s is not one of a nation's forces",
		     id_of(force));
	return nation && !failed(&call->error) && check_nation(call, nation) ? nation : NULL;
}

int month_of(const char *date)
{
	long long year, month = 1;
	if (!date || !scan_digits(&date, &year) ||
	    (skip(&date, "-") && !scan_digits(&date, &month)) || *date)
		return -1;
	return year >= 1 && year <= 99999 && month >= 1 && month <= 12
		       ? (int)(year * 12 + month - 1)
		       : -1;
}

struct word date_of(int month)
{
	return word("%04d-%02d", month / 12, month % 12 + 1);
}

int month_now(const struct record *nation)
{
	return month_of(text_at(nation->json, "date"));
}

int year_now(const struct record *nation)
{
	return month_now(nation) / 12;
}

int half_levels_in(struct call *call, double level)
{
	if (2 * level != (int)(2 * level))
		fail(&call->error, STATUS_USAGE, "tech: %g is not a whole or half level", level);
	return (int)(2 * level);
}

/* JSON's numbers carry our fifteen digits exactly, and no arithmetic is done on them. */
money money_at(const json_t *object, const char *key)
{
	double points = json_number_value(json_object_get(object, key));
	return points < 1e10 && points > -1e10 ? millionths_of(points) : 0;
}

json_t *money_json(money amount)
{
	return json_loads(money_text(amount).chars, JSON_DECODE_ANY, NULL);
}

void set_money(json_t *object, const char *key, money amount)
{
	json_object_set_new(object, key, money_json(amount));
}

money money_fact(struct call *call, const struct field *field)
{
	double points = fact_number(call, field);
	if (strtod(money_text(millionths_of(points)).chars, NULL) != points)
		fail(&call->error, STATUS_USAGE, "%s: money has six decimal places at most",
		     field->name);
	return millionths_of(points);
}

static json_t *end_deed(struct call *call, struct record *about, const char *result)
{
	struct record *nation = record_nation(about);
	set_text(call->event, "nation", id_of(nation));
	set_text(call->event, "date", date_of(month_now(nation)).chars);
	answer_word(call, result);
	return event_end(call);
}

json_t *record_deed(struct call *call, struct record *about, const char *result, const char *format,
		    ...)
{
	event_begin(call, rule_of(call).chars, about);
	TEXT_ADD_ARGUMENTS(&call->trace.sentence, format);
	return end_deed(call, about, result);
}

json_t *transact(struct call *call, struct record *about, const char *result, money amount,
		 const char *format, ...)
{
	json_t *nation = record_nation(about)->json;
	money balance = money_at(nation, "treasury") + amount;
	if (llabs(balance) > MONEY_LIMIT)
		fail(&call->error, STATUS_DATA,
		     "the treasury would be over the limit of 1,000,000,000 points");
	set_money(nation, "treasury", balance);
	event_begin(call, rule_of(call).chars, about);
	TEXT_ADD_ARGUMENTS(&call->trace.sentence, format);
	set_text(call->event, "entry", text_string(&call->trace.sentence));
	set_money(call->event, "amount", amount);
	set_money(call->event, "balance", balance);
	tell(&call->play, ": %s%s, leaving %s", amount > 0 ? "+" : "", money_text(amount).chars,
	     money_text(balance).chars);
	if (equal(result, "upkeep") || equal(result, "replaced"))
		cite(&call->play, "accounts");
	return end_deed(call, about, result);
}

static void count_unit(struct play *play, struct census *census, const struct record *unit)
{
	int men = whole_at(unit->json, "men");
	enum duty duty = duty_of(play, item_of(unit));
	enum troop_class troop_class = class_of(unit);
	census->men[troop_class] += men;
	census->infantry += duty == DUTY_INFANTRY || duty == DUTY_RIFLES ? men : 0;
	census->rifles += duty == DUTY_RIFLES ? men : 0;
	census->engineers += duty == DUTY_ENGINEERS;
	census->engineer_men += duty == DUTY_ENGINEERS && troop_class <= CLASS_ELITE ? men : 0;
}

struct census take_census(struct call *call, struct record *nation)
{
	const json_t *json = nation->json;
	struct census census = {
		.treasury = money_at(json, "treasury"),
		.population = whole_at(json, "population"),
		.at_war = flag_at(json, "war"),
		.has_conscription = value_at(json, "conscription"),
		.year = year_now(nation),
		.rifle_year = whole_at(json, "rifles_from"),
	};
	EACH_CHILD(force, nation) {
		int engineers_before = census.engineers;
		EACH_UNIT(unit, force)
			count_unit(&call->play, &census, unit);
		census.crowded_engineers +=
			most_of(0, census.engineers - engineers_before -
					   play_number(&call->play, CAMPAIGN_NUMBERS,
						       "engineers-per-army"));
	}
	return census;
}

void refuse_or_overrule(struct call *call, struct record *nation, const char *rule,
			const char *breach)
{
	if (!fact_flag(call, &force_option))
		fail(&call->error, STATUS_DATA,
		     "%s: refused by the %s rule: %s; overrule it with --force", id_of(nation),
		     rule, breach);
	json_t *event = record_deed(call, nation, "overruled",
				    "The referee overrules the %s rule: %s", rule, breach);
	if (event)
		set_text(event, "limit", rule);
}

void enforce_limits(struct call *call, struct record *nation, const struct census *before)
{
	relink(call);
	struct census after = take_census(call, nation);
	for (enum limit limit = 0; limit < LIMITS; limit++) {
		struct breach breach = check_limit(&call->play, &after, limit);
		if (breach.shortfall > check_limit(&call->play, before, limit).shortfall)
			refuse_or_overrule(call, nation, limits.list[limit], breach.text.chars);
	}
}
