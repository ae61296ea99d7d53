#include "sets/campaign/forces.h"

#define MONEY_LIMIT 1000000000000000LL

const struct field entry_nation = DETAIL("nation", TEXT);
const struct field entry_text = DETAIL("entry", TEXT);
const struct field entry_amount = DETAIL("amount", NUMBER);
const struct field entry_balance = DETAIL("balance", NUMBER);
const struct field entry_other = DETAIL("other_nation", TEXT);
const struct field entry_city = DETAIL("city", TEXT);
const struct field entry_place = DETAIL("place", TEXT);
const struct field event_from = DETAIL("from", TEXT);
const struct field event_hexes = DETAIL("hexes", NAMES);
const struct field event_miles = DETAIL("miles", WHOLE);
const struct field event_range = DETAIL("range", WHOLE);
const struct field event_terrain = DETAIL("terrain", TEXT);
const struct field event_across_river = DETAIL("river", FLAG);
const struct field event_men_change = DETAIL("men_change", WHOLE);
const struct field event_holder = DETAIL("holder", TEXT);
const struct field event_upkeep = DETAIL("upkeep", NUMBER);
const struct field event_manpower = DETAIL("manpower", WHOLE);
const struct field event_months = DETAIL("months", WHOLE);
const struct field event_parts = DETAIL("parts", OBJECT);
const struct field event_points = DETAIL("points", NUMBER);

/* What the verbs rely on in a nation and its forces, beyond the kind of each field. */
static bool check_member(struct game *game, const struct record *record)
{
	const char *ready = record_text(record, &field_ready);
	if (record->type == RECORD_NATION && month_now(record) < 0)
		fail(&game->error, STATUS_DATA, "date: not one such as 1805-03");
	if (ready && month_of(ready) < 0)
		fail(&game->error, STATUS_DATA, "ready: not a date such as 1805-03");
	if (is_unit(record) && item_of(record) >= ITEM_EXPEDITIONARY_ARMY)
		fail(&game->error, STATUS_DATA, "item: needs that of a unit or fortification");
	return !failed(&game->error) || error_place(&game->error, "%s", id_of(record));
}

static bool check_within(struct game *game, struct record *top)
{
	EACH_WITHIN(record, top)
		if (!check_member(game, record))
			return false;
	return true;
}

struct army all_nations(struct game *game)
{
	struct army nations = { 0 };
	EACH_MEMBER(record, &game->roster)
		if (record->type == RECORD_NATION && !failed(&game->error) &&
		    check_within(game, record))
			army_add(&nations, record);
	if (!nations.count)
		fail(&game->error, STATUS_DATA, "no nation is here; begin with wg-campaign found");
	return nations;
}

static int by_name(const void *one, const void *other)
{
	return strcmp(id_of(*(struct record *const *)one), id_of(*(struct record *const *)other));
}

struct army nations_by_name(const struct game *game)
{
	struct army nations = { 0 };
	EACH_NATION(nation, &game->roster)
		army_add(&nations, nation);
	SORT(nations.members, nations.count, by_name);
	return nations;
}

struct record *sole_player(const struct game *game)
{
	struct record *player = NULL;
	int nations = 0, players = 0;
	EACH_NATION(nation, &game->roster) {
		nations++;
		players += !record_flag(nation, &field_computer);
		player = record_flag(nation, &field_computer) ? player : nation;
	}
	return players == 1 && nations > 1 ? player : NULL;
}

struct record *nation_at_seat(const struct game *game)
{
	EACH_NATION(nation, &game->roster)
		if (game->seat.side && is_on_side(nation, game->seat.side))
			return nation;
	return NULL;
}

struct record *campaign_nation(struct game *game, const char *name)
{
	AUTO_ARMY nations = all_nations(game);
	struct record *nation = nations.count == 1 ? nations.members[0] : NULL;
	/* A side is spelled as we spell it, so --view Confederacy comes as "confederate". */
	for (size_t i = 0; i < nations.count && name; i++)
		nation = equal(side_of(nations.members[i]), name) ? nations.members[i] : nation;
	if (name && !(nation && equal(side_of(nation), name)))
		nation = record_nation(game_find(game, name));
	if (!nation)
		fail(&game->error, STATUS_USAGE, "needs --nation, with one of the nations");
	return failed(&game->error) ? NULL : nation;
}

struct record *nation_of_fighter(struct game *game, struct record *force)
{
	struct record *nation = record_nation(force);
	if (force && (!nation || nation == force))
		fail(&game->error, STATUS_USAGE, "%s is not one of a nation's forces",
		     id_of(force));
	return nation && !failed(&game->error) && check_member(game, nation) &&
			       check_within(game, force)
		       ? nation
		       : NULL;
}

struct record *nation_of_force(struct game *game, struct record *force)
{
	struct record *nation = nation_of_fighter(game, force);
	return nation && check_within(game, nation) ? nation : NULL;
}

int chosen_model(struct game *game)
{
	EACH_NATION(record, &game->roster)
		if (record_choice(record, &field_model) >= 0)
			return record_choice(record, &field_model);
	return -1;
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

struct word month_in_words(int month)
{
	static const char *const names[] = { "January",	  "February", "March",	  "April",
					     "May",	  "June",     "July",	  "August",
					     "September", "October",  "November", "December" };
	return word("%s %d", names[most_of(month, 0) % 12], month / 12);
}

int month_now(const struct record *nation)
{
	return month_of(record_text(nation, &field_date));
}

int year_now(const struct record *nation)
{
	return month_now(nation) / 12;
}

int half_levels_in(struct game *game, double tech)
{
	if (2 * tech != (int)(2 * tech))
		fail(&game->error, STATUS_USAGE, "tech: %g is not a whole or half level", tech);
	return (int)(2 * tech);
}

/* JSON's numbers carry our fifteen digits exactly, and no arithmetic is done on them. */
static money money_of(const json_t *value)
{
	double points = json_number_value(value);
	return points < 1e10 && points > -1e10 ? millionths_of(points) : 0;
}

money record_money(const struct record *record, const struct field *field)
{
	return money_of(record_value(record, field));
}

json_t *money_json(money amount)
{
	return json_loads(money_text(amount).chars, JSON_DECODE_ANY, NULL);
}

money money_in(struct game *game, double points, const char *what)
{
	if (strtod(money_text(millionths_of(points)).chars, NULL) != points)
		fail(&game->error, STATUS_USAGE, "%s: money has six decimal places at most", what);
	return millionths_of(points);
}

struct record *end_dated(struct game *game, struct record *about, const char *result)
{
	struct record *nation = record_nation(about);
	record_set_text(EVENT(game), &entry_nation, id_of(nation));
	record_set_text(EVENT(game), &event_date, date_of(month_now(nation)).chars);
	record_copy(EVENT(game), nation, &field_week);
	answer_word(game, result);
	return event_end(game);
}

struct record *announce_dated(struct game *game, const char *rule, struct record *about,
			      const char *result, const char *format, ...)
{
	event_begin(game, rule, about);
	TEXT_ADD_ARGUMENTS(&game->trace.sentence, format);
	return end_dated(game, about, result);
}

struct record *transact(struct game *game, const char *rule, struct record *about,
			const char *result, money amount, const char *format, ...)
{
	struct record *nation = record_nation(about);
	money balance = record_money(nation, &field_treasury) + amount;
	if (llabs(balance) > MONEY_LIMIT)
		fail(&game->error, STATUS_DATA,
		     "the treasury would be over the limit of 1,000,000,000 points");
	record_set(nation, &field_treasury, money_json(balance));
	event_begin(game, rule, about);
	TEXT_ADD_ARGUMENTS(&game->trace.sentence, format);
	record_set_text(EVENT(game), &entry_text, text_string(&game->trace.sentence));
	record_set(EVENT(game), &entry_amount, money_json(amount));
	record_set(EVENT(game), &entry_balance, money_json(balance));
	tell(&game->play, ": %s%s, leaving %s", amount > 0 ? "+" : "", money_text(amount).chars,
	     money_text(balance).chars);
	if (equal(result, "upkeep") || equal(result, "replaced"))
		cite(&game->play, "accounts");
	return end_dated(game, about, result);
}

static void count_unit(struct census *census, const struct record *unit, enum duty duty)
{
	census_count(census, duty, class_of(unit), men_to_be(unit));
	census->engineers += duty == DUTY_ENGINEERS;
}

struct census take_census(struct game *game, struct record *nation)
{
	struct census census = {
		.treasury = record_money(nation, &field_treasury),
		.population = record_whole(nation, &field_population),
		.at_war = record_flag(nation, &field_war),
		.has_conscription = record_has(nation, &field_conscription),
		.year = year_now(nation),
		.is_before_volunteers =
			year_now(nation) < first_volunteer_year(&game->play, id_of(nation)),
		.rifle_year = record_whole(nation, &field_rifles_from),
	};
	EACH_CHILD(force, nation) {
		int engineers_before = census.engineers;
		EACH_UNIT_IN_PLAY(unit, force)
			count_unit(&census, unit, duty_of(&game->play, item_of(unit)));
		census.crowded_engineers +=
			most_of(0, census.engineers - engineers_before -
					   play_number(&game->play, CAMPAIGN_NUMBERS,
						       "engineers-per-army"));
	}
	return census;
}

void refuse_breach(struct game *game, const char *rule, struct record *nation, const char *limit,
		   const char *breach)
{
	is_overruled(game, nation, BAR(limit, "%s", breach));
	struct record *event =
		announce_dated(game, rule, nation, "overruled",
			       "The referee overrules the %s rule: %s", limit, breach);
	record_set_text(event, &event_limit, limit);
}

void enforce_limits(struct game *game, const char *rule, struct record *nation,
		    const struct census *before)
{
	struct census after = take_census(game, nation);
	for (enum limit limit = 0; limit < LIMITS; limit++) {
		struct breach breach = check_limit(&game->play, &after, limit);
		if (breach.shortfall > check_limit(&game->play, before, limit).shortfall)
			refuse_breach(game, rule, nation, limits.list[limit], breach.text.chars);
	}
}
