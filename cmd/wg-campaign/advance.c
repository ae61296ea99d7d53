/* The calendar: a month at a time, with the accounts closed as each year ends. */
#include "forces.h"
#include "nation.h"
#include "verbs.h"

static const struct field months = { OPTION("months"), WHOLE(0, 12000),
				     .help = "Months to advance; one, unless told" };
static const struct field years = { OPTION("years"), WHOLE(0, 1000), .help = "Years to advance" };
static const struct field dry_run = {
	OPTION("dry-run"), FLAG,
	.help = "Show what would happen, in the coming year unless told, and change nothing"
};

static int number(struct call *call, const char *name)
{
	return play_number(&call->play, CAMPAIGN_NUMBERS, name);
}

static void make_regulars(struct call *call, struct record *force)
{
	bool any = false;
	EACH_UNIT(unit, force)
		if ((class_of(unit) == CLASS_VOLUNTEER || class_of(unit) == CLASS_CONSCRIPT) &&
		    !value_at(unit->json, "ready")) {
			set_text(unit->json, "class", classes.list[CLASS_REGULAR]);
			any = true;
		}
	if (any)
		record_deed(call, force, "regulars",
			    "Its volunteers and conscripts are now regulars");
}

static void close_year(struct call *call, struct record *nation)
{
	int year = year_now(nation);
	money before = money_at(nation->json, "treasury"), bill = 0;
	transact(call, nation, "income", money_at(nation->json, "income"), "Income for %d", year);
	EACH_CHILD(force, nation) {
		money upkeep = upkeep_of(&call->play, force);
		if (upkeep)
			transact(call, force, "upkeep", -upkeep, "Upkeep for %d", year);
		else if (whole_at(next_unit(force, force) ? next_unit(force, force)->json : NULL,
				  "covered") == year)
			record_deed(call, force, "covered",
				    "Taking the field covered its upkeep for %d", year);
		bill += upkeep;
		make_regulars(call, force);
	}
	money after = money_at(nation->json, "treasury");
	json_t *event = record_deed(call, nation, "year-ends",
				    "%d ends with a bill of %s, and %s in the treasury", year,
				    money_text(bill).chars, money_text(after).chars);
	if (event)
		set_money(event, "bill", bill);
	if (after < 0 && after < before && !fact_flag(call, &dry_run))
		refuse_or_overrule(
			call, nation, limits.list[LIMIT_TREASURY],
			word("%s points short at the end of %d", money_text(-after).chars, year)
				.chars);
}

static void finish_building(struct call *call, struct record *force, int now)
{
	bool whole_is_ready = false;
	EACH_WITHIN(each, force) {
		const char *ready = text_at(each->json, "ready");
		if (!ready || month_of(ready) > now)
			continue;
		json_object_del(each->json, "ready");
		json_object_del(each->json, "mobilizing");
		if (!whole_is_ready)
			record_deed(call, each, "ready", "Is ready%s",
				    flag_at(each->json, "garrison") ? ", in garrison" : "");
		whole_is_ready |= each == force;
	}
}

static void recover(struct call *call, struct record *force)
{
	json_t *json = force->json;
	const char *state = text_at(json, "state");
	if (flag_at(force_of(force)->json, "marching") ||
	    value_at(force_of(force)->json, "besieging"))
		return;
	if (same_name(state, "panicked")) {
		set_text(json, "state", "shaken");
		record_deed(call, force, "shaken", "Reaches a base, and is now only shaken");
	} else if (same_name(state, "shaken") || flag_at(json, "retreated")) {
		set_whole(json, "rested", whole_at(json, "rested") + 1);
		if (whole_at(json, "rested") < number(call, "rest-months"))
			return;
		for (const char *const *key = LIST("state", "retreated", "rested"); *key; key++)
			json_object_del(json, *key);
		record_deed(call, force, "recovered",
			    "Has rested and regrouped, and recovers its morale");
	}
}

static void press_siege(struct call *call, struct record *force)
{
	json_t *json = force->json;
	const struct record *works = map_get(&call->roster.by_id, text_at(json, "besieging"));
	if (!works) {
		json_object_del(json, "siege_months");
		if (json_object_del(json, "besieging") == 0)
			record_deed(call, force, "siege-ends", "Has nothing left to besiege");
		return;
	}
	int month = whole_at(json, "siege_months") + 1;
	bool has_engineers = false;
	EACH_UNIT(unit, force)
		has_engineers |= duty_of(&call->play, item_of(unit)) == DUTY_ENGINEERS &&
				 !value_at(unit->json, "ready");
	bool reduces = has_engineers && month >= number(call, "siege-months") &&
		       item_of(works) != ITEM_FORTIFIED_AREA;
	set_whole(json, "siege_months", month);
	record_deed(call, force, "siege", "Month %d of the siege of %s%s", month, name_of(works),
		    reduces ? ": the engineers have made a field unit of it" : "");
}

static void free_hexes(struct call *call, struct record *nation, int now)
{
	json_t *foraged = json_object_get(nation->json, "foraged"), *date;
	const char *hex;
	void *next;
	json_object_foreach_safe(foraged, next, hex, date)
		if (month_of(json_string_value(date)) + 12 <= now) {
			record_deed(call, nation, "hex-free", "%s can be foraged again", hex);
			json_object_del(foraged, hex);
		}
}

static void pass_month(struct call *call, struct record *nation)
{
	int now = month_now(nation) + 1,
	    conscription = month_of(text_at(nation->json, "conscription"));
	set_text(nation->json, "date", date_of(now).chars);
	EACH_CHILD(force, nation) {
		finish_building(call, force, now);
		EACH_WITHIN(each, force)
			recover(call, each);
		press_siege(call, force);
		if (conscription >= 0 &&
		    now - conscription >= 12 * number(call, "conscription-years"))
			make_regulars(call, force);
	}
	free_hexes(call, nation, now);
}

static void advance(struct call *call)
{
	struct army nations = all_nations(call);
	bool is_told = fact_given(call, &months) || fact_given(call, &years);
	int count = is_told ? fact_or(call, &months, 0) + 12 * fact_or(call, &years, 0)
		    : fact_flag(call, &dry_run) ? 12
						: 1;
	call->is_dry_run = fact_flag(call, &dry_run);
	if (!nations.count)
		return;
	for (int month = 0; month < count && !failed(&call->error); month++) {
		for (size_t i = 0; i < nations.count; i++)
			if (month_now(nations.members[i]) % 12 == 11)
				close_year(call, nations.members[i]);
		for (size_t i = 0; i < nations.count; i++)
			pass_month(call, nations.members[i]);
		if (call->roster.count > ROSTER_LIMIT)
			fail(&call->error, STATUS_DATA,
			     "the events would be over the limit of 1,000,000 records");
	}
	struct word date = date_of(month_now(nations.members[0]));
	json_t *event = announce(call, "campaign-advance", NULL, date.chars, "It %s %s",
				 call->is_dry_run ? "would then be" : "is now", date.chars);
	if (event)
		set_text(event, "date", date.chars);
	free(nations.members);
}

const struct verb advance_verb = {
	.name = "advance",
	.summary = "Advance every nation's calendar, and report what happens",
	.example = FRENCH_ARMY "wg-campaign advance -g europe.jsonl --dry-run\nwg-campaign advance "
			       "-g europe.jsonl --years 1",
	.kind = VERB_PHASE,
	.options = FIELDS(&months, &years, &dry_run, &force_option),
	.run = advance,
	.show = show_news_by_date,
};
